//! What a front end shows, as data with every sentence, stroke and decision ready, so that the
//! page and the terminals hold no rule. `page/types.d.ts` is made from these types.

mod class;
mod game;
mod home;
mod host;
mod invitation;
mod key_move;
mod lesson;
pub mod picture;
mod players;
mod review;
mod scores;
mod share;
mod study;
#[cfg(test)]
mod types;

pub use class::{InClass, RoomEntry, RoomLine, TeamsRequest, TeamsScreen, Wall, Welcome};
pub use game::{Bar, DailyEnding, Screen, chart, daily_lines};
pub use home::{Catalogue, Home, OpenGame, Options, Unfinished, labels};
pub use host::{HostScreen, Mood};
pub use invitation::{Invitation, Shareable};
pub use key_move::{KeyMove, Split, WordGroup};
pub use lesson::{Asking, Feedback, Lesson, Summary, Tone};
pub use players::Players;
pub use review::{ReviewScreen, StepLine};
pub use scores::{Calendar, CalendarDay, ScoresScreen, TopTen, Wins};
pub use share::{Comparison, Share};
pub use study::{Due, Study};

/// A value for a menu.
#[derive(serde::Serialize, ts_rs::TS)]
pub struct Item {
    pub id: String,
    pub name: String,
}
