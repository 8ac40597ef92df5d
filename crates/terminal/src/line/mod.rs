//! The front end for pipes, screen readers and the two courses: a game in appended lines.

mod course;
mod game;
mod menu;
mod narrator;

pub use self::course::course;
pub use self::game::play;
pub use self::menu::choose;
