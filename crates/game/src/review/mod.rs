//! After an evil game, the host owns up: which move gave a miss away, and what was better.

mod analysis;
mod key_move;
mod outcome;
mod screen;
mod sentences;
mod slip;
mod step;

pub use analysis::{Review, Verdict};
pub use key_move::{KeyMove, Split, WordGroup};
pub use outcome::{Comparison, Mark, Outcome};
pub use screen::{Pile, ReviewScreen, StepLine};
