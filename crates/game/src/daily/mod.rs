//! The day's game, which is the same for everybody, and each player's days.

mod days;
pub mod number;
mod rota;
mod screen;

pub use days::{DailyResult, Day};
pub use rota::deal;
pub use screen::{Calendar, DailyEnding, Today};
