//! The losses that a search has argued, kept only if a proof is wanted.
//!
//! The table has the player's whole strategy, but not the host's: it overwrites and forgets lower
//! bounds. A set that is lost because a subset is needs no step here, as it cites the subset's.

use std::num::NonZeroU32;

use super::budget::Halt;
use super::index::Pattern;
use super::set::Set;
use crate::letter::{Letter, LetterSet};

/// The most steps that a journal holds, in about 250 MB.
const CAPACITY: usize = 2_000_000;

/// A step's place in the journal, from 1.
pub(super) type StepId = NonZeroU32;

/// A set that is lost by the three conditions in [`search`](super::search).
pub(super) struct Step {
    pub pattern: Pattern,
    pub letters: LetterSet,
    /// The misses that the host can force.
    pub forced: u8,
    /// Each live critical letter, with the earlier step that holds once it has missed.
    pub answers: Vec<(Letter, StepId)>,
}

/// The steps of the argument so far. The default journal keeps nothing and gives out no ids, so
/// the search has none to collect.
#[derive(Default)]
pub(super) struct Journal(Option<Vec<Step>>);

impl Journal {
    pub fn kept() -> Self {
        Self(Some(Vec::new()))
    }

    /// Notes that the host can force more than `misses`.
    pub fn record(
        &mut self,
        set: &Set,
        misses: u8,
        answers: Vec<(Letter, StepId)>,
    ) -> Result<Option<StepId>, Halt> {
        let Some(steps) = &mut self.0 else {
            return Ok(None);
        };
        if steps.len() == CAPACITY {
            return Err(Halt::Stopped);
        }
        steps.push(Step {
            pattern: set.pattern(),
            letters: set.letters(),
            forced: misses + 1,
            answers,
        });
        Ok(StepId::new(steps.len() as u32))
    }

    pub fn step(&self, id: StepId) -> &Step {
        &self.0.as_ref().expect("it gave out the id")[id.get() as usize - 1]
    }
}
