//! One game as every front end plays it: a [`Command`] goes in, and a [`View`] comes out.

mod coach;
mod play;
mod view;

pub use coach::Coach;
pub use play::{Command, ExpectedState, LONGEST_GUESS, Refusal, Session};
pub(crate) use view::DUCKED_SHOWN;
pub use view::{Ending, Key, KeyState, Tile, TileKind, Turn, View};
