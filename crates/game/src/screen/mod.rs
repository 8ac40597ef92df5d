//! Any game as it is shown, with every sentence and stroke ready, so that no front end holds a rule.

mod game;
mod hand;
mod host;
pub mod picture;
pub mod sentences;
pub mod spoken;

pub use game::{Screen, Text};
pub use hand::HandScreen;
pub use host::{HostScreen, Mood};
