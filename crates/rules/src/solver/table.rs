//! What has been proved about each set.

use foldhash::HashMap;

use super::budget::Halt;
use super::journal::StepId;
use super::set::Set;
use super::verdict::Loss;
use crate::letter::{Letter, LetterSet};

/// The most sets that a table holds. It is as many as fit in 2²⁰ buckets, or 43 MB.
const CAPACITY: usize = 917_000;

/// Bounds on a set's par, with the reason for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub lower: u8,
    /// The parts of [`loss`](Self::loss). Kept whole, its padding would make the table larger.
    critical: LetterSet,
    step: Option<StepId>,
    pub upper: u8,
    /// The guess that achieves `upper`, or `None` if every live letter does.
    pub best: Option<Letter>,
}

impl Bounds {
    /// What holds without a search. A miss on a live letter uses up a word and a live letter, and
    /// there is nothing to miss until there are two of each.
    fn at_a_glance(set: &Set) -> Self {
        Self {
            lower: 0,
            critical: LetterSet::default(),
            step: None,
            upper: set.len().min(set.live().len()).saturating_sub(1) as u8,
            best: None,
        }
    }

    /// The loss at `lower - 1` misses.
    pub fn loss(self) -> Loss {
        let Self { critical, step, .. } = self;
        Loss { critical, step }
    }

    pub fn is_proved(self) -> bool {
        self.lower == self.upper
    }
}

/// Names a set exactly, so no hash has to be trusted: its words are all those of the opening that
/// agree with the first on the placed letters, and use no letters but these.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    first: u32,
    placed: LetterSet,
    letters: LetterSet,
}

impl Key {
    fn of(set: &Set) -> Self {
        Self {
            first: set.words()[0].row,
            placed: set.placed(),
            letters: set.letters(),
        }
    }
}

/// The bounds of the sets of one opening. A best guess is never forgotten, so the table holds the
/// whole strategy behind each of its upper bounds.
pub(super) struct Table {
    known: HashMap<Key, Bounds>,
    capacity: usize,
}

impl Table {
    pub fn new() -> Self {
        Self::with_capacity(CAPACITY)
    }

    pub fn with_capacity(capacity: usize) -> Self {
        let known = HashMap::default();
        Self { known, capacity }
    }

    pub fn bounds(&self, set: &Set) -> Bounds {
        let known = self.known.get(&Key::of(set)).copied();
        known.unwrap_or_else(|| Bounds::at_a_glance(set))
    }

    /// Notes that after this guess the player can finish with at most `misses`.
    pub fn record_win(&mut self, set: &Set, misses: u8, guess: Letter) -> Result<(), Halt> {
        let bounds = self.entry(set)?;
        if misses < bounds.upper {
            bounds.upper = misses;
            bounds.best = Some(guess);
        }
        Ok(())
    }

    /// Notes that the host can force more than `misses`.
    pub fn record_loss(&mut self, set: &Set, misses: u8, loss: Loss) -> Result<(), Halt> {
        let bounds = self.entry(set)?;
        bounds.lower = misses + 1;
        bounds.critical = loss.critical;
        bounds.step = loss.step;
        Ok(())
    }

    fn entry(&mut self, set: &Set) -> Result<&mut Bounds, Halt> {
        if self.known.len() >= self.capacity {
            self.make_room()?;
        }
        let entry = self.known.entry(Key::of(set));
        Ok(entry.or_insert_with(|| Bounds::at_a_glance(set)))
    }

    /// Forgets the sets that have only a lower bound, unless that would free too little to go on.
    fn make_room(&mut self) -> Result<(), Halt> {
        let has_guess = |bounds: &Bounds| bounds.best.is_some();
        let guesses = self.known.values().filter(|bounds| has_guess(bounds));
        if guesses.count() > self.capacity / 4 * 3 {
            return Err(Halt::Stopped);
        }
        // `retain` would leave tombstones, which make the map grow.
        let kept: Vec<_> = self
            .known
            .drain()
            .filter(|(_, bounds)| has_guess(bounds))
            .collect();
        self.known.extend(kept);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::testing::{for_small_openings, unlimited};

    #[test]
    fn a_table_that_is_too_small_keeps_to_its_size_and_stays_right() {
        const SMALL: usize = 12;
        for_small_openings(10, |search, set, plain| {
            search.narrow(set, &mut unlimited());
            let overflows = search.table.known.len() > SMALL;
            search.table = Table::with_capacity(SMALL);
            let bounds = search.narrow(set, &mut unlimited());
            assert!((bounds.lower..=bounds.upper).contains(&plain.par(set)));
            assert!(search.table.known.len() <= SMALL);
            overflows && bounds.is_proved()
        });
    }
}
