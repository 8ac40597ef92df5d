//! The answers that the search gives.

use super::journal::StepId;
use crate::letter::LetterSet;

/// Whether the player can finish a set with at most so many misses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Won,
    Lost(Loss),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Loss {
    pub critical: LetterSet,
    /// Where the journal has the argument, if one is kept.
    pub step: Option<StepId>,
}
