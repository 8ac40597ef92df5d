//! Judging a word that was asked for by its meaning, in a sitting or in a lesson.

mod agreement;
mod differences;
mod judge;
mod question;
mod spelling;
mod tally;

pub use differences::{Fit, Piece};
pub use judge::{AnswerKey, Closeness};
pub use question::{Attempt, Question, Remark, Synonyms};
pub use tally::commonest;
