//! The game screen.

mod draw;
mod state;

pub use state::Play;
