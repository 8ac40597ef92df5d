//! What a terminal event means. Most mean nothing, and cost nothing.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use output::printable;
use ratatui::layout::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Char(char),
    Paste(String),
    Arrow(Arrow),
    Enter,
    Escape,
    Backspace,
    Delete,
    Click(Position),
    /// A click on the tab with this index.
    Tab(usize),
    /// A click on the menu's row with this index.
    Row(usize),
    /// A click on the host's cards.
    Hand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

impl Input {
    pub fn of(event: Event) -> Option<Self> {
        match event {
            // Windows also reports releases.
            Event::Key(key) if key.kind == KeyEventKind::Press => Self::of_key(key),
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                Some(Self::Click(Position::new(mouse.column, mouse.row)))
            }
            Event::Paste(text) => Some(Self::Paste(printable(&text))),
            _ => None,
        }
    }

    fn of_key(key: KeyEvent) -> Option<Self> {
        // Windows reports AltGr, which types many letters, as both at once.
        let held = |modifier| key.modifiers.contains(modifier);
        let is_chord = held(KeyModifiers::CONTROL) != held(KeyModifiers::ALT);
        Some(match key.code {
            KeyCode::Char(typed) if !is_chord && !typed.is_control() => Self::Char(typed),
            KeyCode::F(1) => Self::Char('?'),
            KeyCode::Left => Self::Arrow(Arrow::Left),
            KeyCode::Right => Self::Arrow(Arrow::Right),
            KeyCode::Up => Self::Arrow(Arrow::Up),
            KeyCode::Down => Self::Arrow(Arrow::Down),
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Escape,
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Delete => Self::Delete,
            _ => return None,
        })
    }

    /// Types into a text field of at most `limit` characters.
    pub fn edit(&self, field: &mut String, limit: usize) {
        let room = limit.saturating_sub(field.chars().count());
        match self {
            Self::Char(typed) if room > 0 => field.push(*typed),
            Self::Paste(text) => field.extend(text.chars().take(room)),
            Self::Backspace => {
                field.pop();
            }
            _ => {}
        }
    }
}

impl Arrow {
    /// Steps to the next of `count` places, going round.
    pub fn step(self, from: usize, count: usize) -> usize {
        match self {
            Self::Right | Self::Down => (from + 1) % count,
            Self::Left | Self::Up => (from + count - 1) % count,
        }
    }

    /// Steps to the option beside `current`, going round. If that is no option, it takes the first.
    pub fn cycle<T: Clone + PartialEq>(self, options: &[T], current: &T) -> T {
        let index = match options.iter().position(|option| option == current) {
            Some(index) => self.step(index, options.len()),
            None => 0,
        };
        options[index].clone()
    }

    pub fn is_sideways(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }
}

pub fn is_interrupt(event: &Event) -> bool {
    let key = event.as_key_press_event();
    key.is_some_and(|key| key.code == KeyCode::Char('c') && key.modifiers == KeyModifiers::CONTROL)
}

/// Turns keys that came in one instant into a paste, which a Windows console does not mark.
pub fn mark_paste(burst: Vec<Event>) -> Vec<Event> {
    let typed = |event: &Event| event.as_key_press_event()?.code.as_char();
    let text: String = burst.iter().filter_map(typed).collect();
    if text.chars().count() >= 3 {
        vec![Event::Paste(text)]
    } else {
        burst
    }
}
