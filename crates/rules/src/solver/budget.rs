//! Counting work, and stopping when there has been enough.

/// The visits between two questions to a caller's `stop`.
const POLL_EVERY: u64 = 250_000;

/// How much a search may do. Work is counted in visits to a word, never in time, so a budget buys
/// the same answer on every machine.
///
/// ```
/// # use hangman_rules as evil_hangman;
/// use evil_hangman::Budget;
///
/// assert!(Budget::work(1_000) < Budget::REPLY && Budget::REPLY < Budget::UNLIMITED);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Budget(u64);

impl Budget {
    /// The most that the perfect host spends on a reply: too short a pause to give it away.
    pub const REPLY: Self = Self(30_000_000);
    /// No limit but the solver's cap on memory.
    pub const UNLIMITED: Self = Self(u64::MAX);

    /// This many visits to a word.
    pub const fn work(visits: u64) -> Self {
        Self(visits)
    }
}

/// Why a search ended without an answer. All that it proved on the way is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    /// The allowance of [`Meter::allow`] is used up, and another question gets its turn.
    Paused,
    /// The budget or the memory is used up, or the caller said stop.
    Stopped,
}

/// The work done in one call.
pub(super) struct Meter<'a> {
    done: u64,
    pause_at: u64,
    /// The end of the budget, which moves on for as long as `stop` returns false.
    stop_at: u64,
    stop: Option<&'a mut dyn FnMut() -> bool>,
}

impl<'a> Meter<'a> {
    pub fn new(budget: Budget) -> Self {
        Self {
            done: 0,
            pause_at: u64::MAX,
            stop_at: budget.0,
            stop: None,
        }
    }

    pub fn until(stop: &'a mut dyn FnMut() -> bool) -> Self {
        Self {
            stop: Some(stop),
            ..Self::new(Budget(POLL_EVERY))
        }
    }

    /// Pays for visits before they are made.
    pub fn charge(&mut self, visits: usize) -> Result<(), Halt> {
        self.done += visits as u64;
        if self.done > self.stop_at {
            if self.stop.as_mut().is_none_or(|stop| stop()) {
                return Err(Halt::Stopped);
            }
            self.stop_at = self.done + POLL_EVERY;
        }
        if self.done > self.pause_at {
            return Err(Halt::Paused);
        }
        Ok(())
    }

    /// Runs a job until it ends or has made this many visits. Only [`Halt::Stopped`] is passed on.
    pub fn allow(
        &mut self,
        visits: u64,
        job: impl FnOnce(&mut Self) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        self.pause_at = self.done.saturating_add(visits);
        let ended = job(self);
        self.pause_at = u64::MAX;
        match ended {
            Err(Halt::Paused) => Ok(()),
            other => other,
        }
    }

    #[cfg(test)]
    pub fn done(&self) -> u64 {
        self.done
    }
}
