//! Each screen keeps its own focus and half-typed text, draws itself, and turns an input into an
//! [`Action`](super::action::Action).

mod end;
mod menu;
mod play;
mod review;
mod scores;

pub use end::End;
pub use menu::{Menu, Survey};
pub use play::Play;
pub use scores::Scoreboard;
