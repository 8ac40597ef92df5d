//! After an evil game, the host owns up: which move gave a miss away, and what was better.

mod key_move;
mod outcome;
mod screen;
mod step;
mod verdict;

pub use key_move::Split;
pub use outcome::{Comparison, Mark, Outcome};
pub use screen::{Pile, ReviewScreen};
