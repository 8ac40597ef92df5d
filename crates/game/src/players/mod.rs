//! Who plays. Everything of a player's is kept under an id, and a name is only a label.

mod name;
mod player;
mod roster;

pub use name::Name;
pub use player::{Player, PlayerId};
pub use roster::Roster;
