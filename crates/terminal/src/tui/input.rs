//! What a terminal event means. Most mean nothing, and cost nothing.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use output::printable;

#[derive(PartialEq)]
pub enum Input {
    Char(char),
    Paste(String),
    Left,
    Right,
    Up,
    Down,
    Enter,
    Escape,
    Backspace,
    Delete,
}

impl Input {
    pub fn of(event: Event) -> Option<Self> {
        match event {
            // Windows also reports releases.
            Event::Key(key) if key.kind == KeyEventKind::Press => Self::of_key(key),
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
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::Up => Self::Up,
            KeyCode::Down => Self::Down,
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

    /// Steps to the option beside `current` in the direction of an arrow, going round. If that is
    /// no option, it takes the first.
    pub fn cycle<T: Clone + PartialEq>(&self, options: &[T], current: &T) -> T {
        let index = match options.iter().position(|option| option == current) {
            Some(index) if matches!(self, Self::Left | Self::Up) => index + options.len() - 1,
            Some(index) => index + 1,
            None => 0,
        };
        options[index % options.len()].clone()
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
