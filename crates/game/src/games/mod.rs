//! The games of a player who is alone: beginning them, playing them and keeping them.

mod begin;
mod saved;
mod screen;

pub use saved::{Origin, SavedGame, SoloGame, count, drop_oldest};
pub use screen::{Aftermath, SoloScreen};
