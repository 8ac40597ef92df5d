//! Each screen keeps its own focus and half-typed text, draws itself, and turns an input into an
//! [`Action`].

mod end;
mod lesson;
pub mod menu;
mod play;
mod review;
mod scores;

use game::api::Request;
use game::deal::{ListId, Settings};
use game::player::Name;
use game::screen::Screen;
use game::session::Command;
use messages::say;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Wrap};

use super::input::{Arrow, Input};
use super::widgets::SMALLEST;
pub use end::End;
pub use lesson::Sitting;
pub use play::Play;
pub use scores::Scoreboard;

pub enum Action {
    /// A request whose reply is a game.
    Open(Request),
    /// The game that the menu's choices stand for.
    Begin(Settings),
    Play(Command),
    Sign {
        game: String,
        name: Name,
    },
    /// A request that changes the name or the player, and the key to act on once it has.
    Player(Request, Option<Input>),
    AddList(String),
    RemoveList(ListId),
    Scores,
    ToggleCount,
    Copy(String),
    /// Also after a change in the menu.
    Menu,
    Quit,
}

/// In place of any screen, with the outline if a game is on.
pub fn too_small(game: Option<&Screen>) -> Paragraph<'static> {
    let (width, height) = (SMALLEST.width, SMALLEST.height);
    let plea = say!("screen-too-small", width = width, height = height);
    let lines = [Some(plea), game.map(|game| game.view.outline())]
        .into_iter()
        .flatten();
    Paragraph::new(lines.map(Line::raw).collect::<Vec<_>>()).wrap(Wrap { trim: false })
}

/// Tabs that the left and right arrows go round, over a text that the others scroll.
#[derive(Default)]
struct Tabs {
    chosen: usize,
    scroll: u16,
}

impl Tabs {
    fn choose(&mut self, chosen: usize) {
        *self = Self { chosen, scroll: 0 };
    }

    fn press(&mut self, arrow: Arrow, count: usize) {
        match arrow {
            Arrow::Left | Arrow::Right => self.choose(arrow.step(self.chosen, count)),
            Arrow::Up => self.scroll = self.scroll.saturating_sub(1),
            Arrow::Down => self.scroll += 1,
        }
    }
}
