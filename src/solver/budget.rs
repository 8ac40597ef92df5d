/// How much a search may do. Work is counted in words visited, never in time, so a budget buys
/// the same answer on every machine.
///
/// ```
/// use evil_hangman::Budget;
///
/// assert!(Budget::work(1_000) < Budget::REPLY && Budget::REPLY < Budget::UNLIMITED);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Budget(u64);

impl Budget {
    /// What the perfect host spends on a reply at most: too short a pause to give it away.
    pub const REPLY: Self = Self(20_000_000);
    /// Enough to prove par, however long that takes.
    pub const UNLIMITED: Self = Self(u64::MAX);

    /// This many visits to a word.
    pub const fn work(visits: u64) -> Self {
        Self(visits)
    }

    pub(super) fn share(self, rank: u32) -> Self {
        Self(self.0 / u64::from(rank) / u64::from(rank + 1))
    }
}

/// The budget ran out before the answer was known.
pub(super) struct Spent;

/// What is left of a budget.
pub(super) struct Meter(u64);

impl Meter {
    pub fn new(budget: Budget) -> Self {
        Self(budget.0)
    }

    pub fn charge(&mut self, visits: usize) -> Result<(), Spent> {
        self.0 = self.0.checked_sub(visits as u64).ok_or(Spent)?;
        Ok(())
    }
}
