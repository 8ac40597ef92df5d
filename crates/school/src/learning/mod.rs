//! Learning a list. A sitting asks each word until it comes with no help, and a test asks it once.

mod deck;
mod host;
mod mastery;
mod memory;
mod paper;
mod plan;
mod progress;
mod recap;
mod round;
mod schedule;
mod screen;
mod set_work;
mod sitting;
mod sittings;
mod study;

pub use deck::{Card, Deck, MOST_TESTED, Setting};
pub use mastery::{Mastery, WordState};
pub use memory::{Memories, Subject, Trace};
pub use paper::Paper;
pub use plan::{LearningPlan, Scope};
pub use progress::Progress;
pub use recap::{Summary, WordResult};
pub use round::{Command, Grade, Learnt, ROUND, Round, RoundRecord, Rung};
pub use screen::SittingScreen;
pub use set_work::{IS_IN_PLATFORM, answers, keep_all_answers, refuse_during_test, test_under_way};
pub use sitting::{Climb, Score, Sitting, SittingWord};
pub use sittings::{begin, begin_homework, dismiss, next, open_sittings, play, resume, settle};
pub use study::{Study, Waiting};
