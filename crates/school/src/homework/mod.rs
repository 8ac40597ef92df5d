//! What a teacher and a pupil both have of a homework: its record, and the tries at it.

pub mod code;
mod hand_in;
mod record;
mod tries;

pub use hand_in::HandIn;
pub use record::Homework;
pub use tries::{Answer, Try, word_key};
