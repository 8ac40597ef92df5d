//! The top tens and the player's statistics, as `hangman scores` prints them.

use messages::say;
use ratatui::text::Line;

use crate::tui::action::Action;
use crate::tui::input::{Arrow, Input};
use crate::tui::widgets::{Legend, Page};

pub struct Scoreboard {
    text: String,
    scroll: u16,
}

impl Scoreboard {
    pub fn new(text: String) -> Self {
        Self { text, scroll: 0 }
    }

    pub fn press(&mut self, input: &Input) -> Option<Action> {
        match input {
            Input::Escape | Input::Enter => return Some(Action::Menu),
            Input::Arrow(Arrow::Up) => self.scroll = self.scroll.saturating_sub(1),
            Input::Arrow(Arrow::Down) => self.scroll += 1,
            _ => {}
        }
        None
    }

    pub fn draw(&mut self, page: &mut Page) {
        let keys = [
            Legend::arrows("↑↓", say!("key-more")),
            Legend::key(Input::Escape, say!("key-menu")),
        ];
        let body = page.frame(&say!("page-scores"), &keys);
        let lines = self.text.lines().map(Line::raw).collect();
        page.scrolled(lines, &mut self.scroll, body);
    }
}
