//! The subset bound, and the subsets that are worth trying.
//!
//! A host may keep to any subset of the words, so a set is lost wherever a subset of it is. A
//! *trap* is a pattern, such as `_a_es`, whose words were lost somewhere else in the search. They
//! are often lost here too, and far fewer than the whole set.

use super::index::{Index, Pattern};
use super::set::Set;

/// The traps that are remembered.
const KEPT: usize = 32;
/// The traps that are looked at before each guess.
const TRIED: usize = 4;

/// The patterns that were lost most recently, the latest first.
#[derive(Default)]
pub(super) struct Traps(Vec<Pattern>);

impl Traps {
    pub fn remember(&mut self, trap: Pattern, index: &Index) {
        let is_same = |old: &Pattern| old.letters == trap.letters && index.fits(old.sample, trap);
        self.0.retain(|old| !is_same(old));
        self.0.truncate(KEPT - 1);
        self.0.insert(0, trap);
    }

    /// The latest traps that add letters of this set to its own pattern.
    pub fn within(&self, set: &Set, index: &Index) -> Vec<Pattern> {
        let narrows = |trap: &Pattern| {
            set.placed().is_subset(trap.letters)
                && trap.letters != set.placed()
                && trap.letters.is_subset(set.letters())
                && index.fits(trap.sample, set.pattern())
        };
        self.0.iter().copied().filter(narrows).take(TRIED).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::testing::{for_small_openings, unlimited};

    #[test]
    fn a_trap_springs_exactly_when_its_words_are_lost_and_then_so_is_the_set() {
        for_small_openings(100, |search, set, plain| {
            let sample = set.words()[set.len() / 2];
            let Some(letter) = set.counts().commonest(sample.letters & set.live()) else {
                return false;
            };
            let letters = set.placed().with(letter);
            let trap = Pattern { sample, letters };
            let par = plain.par(&set.fitting(trap, &search.index).unwrap());
            assert!(par <= plain.par(set));
            for misses in 0..=par {
                search.traps = Traps::default();
                search.traps.remember(trap, &search.index);
                let sprung = search.spring_trap(set, misses, &mut Vec::new(), &mut unlimited());
                assert_eq!(sprung.unwrap().is_some(), misses < par);
            }
            par > 0
        });
    }
}
