//! Judging a word that was asked for by its meaning, in a sitting or in a lesson.

mod question;
mod spelling;

pub use question::{Attempt, Question, Remark};
pub use spelling::{Closeness, Fit, Piece};
