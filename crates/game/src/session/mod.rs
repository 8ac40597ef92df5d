//! One game as every front end plays it: a [`Command`] goes in, and a [`View`] comes out.

mod coach;
mod hand;
mod play;
mod view;

pub use hand::Named;
pub use play::{Command, ExpectedState, LONGEST_GUESS, Refusal, Session};
pub use view::{Ending, Key, KeyState, Tile, TileKind, Turn, View};
