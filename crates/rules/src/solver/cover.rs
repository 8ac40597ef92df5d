//! The cover bound, from which every lower bound starts.
//!
//! A *cover* is some letters of which every word holds at least one. Let the host say "miss"
//! whenever it can. The player's guesses up to the first hit then form a cover, and all but the
//! last were misses. So if no cover has `n` letters or fewer, the host forces `n` misses.

use super::budget::{Halt, Meter};
use super::set::{Counts, Set};
use crate::letter::LetterSet;

/// What a step costs beyond the words that it visits.
const STEP_COST: usize = 8;

/// A cover of at most `size` letters, none of them `barred`, if there is one.
pub(super) fn find(
    set: &Set,
    size: u8,
    barred: LetterSet,
    counts: &Counts,
    meter: &mut Meter,
) -> Result<Option<LetterSet>, Halt> {
    let mut stack = Vec::with_capacity(4 * set.len());
    stack.extend(set.words().iter().map(|word| word.letters));
    Covering { stack, counts }.extend(0, size, barred, meter)
}

struct Covering<'a> {
    /// The letters of the words that are still uncovered, for each level of the recursion.
    stack: Vec<LetterSet>,
    counts: &'a Counts,
}

impl Covering<'_> {
    /// Covers the words from `start` to the top of the stack.
    ///
    /// Some letter of the shortest word must be in the cover. Order does not matter, so a letter
    /// that has failed is barred from then on. That is what makes this far cheaper than play.
    fn extend(
        &mut self,
        start: usize,
        size: u8,
        mut barred: LetterSet,
        meter: &mut Meter,
    ) -> Result<Option<LetterSet>, Halt> {
        let end = self.stack.len();
        meter.charge(end - start + STEP_COST)?;
        let words = self.stack[start..].iter().map(|&word| word - barred);
        if disjoint(words.clone()) > size.into() {
            return Ok(None);
        }
        let Some(shortest) = words.min_by_key(|word| word.len()) else {
            return Ok(Some(LetterSet::default()));
        };
        while let Some(letter) = self.counts.commonest(shortest - barred) {
            meter.charge(end - start)?;
            self.push_those(start, |word| !word.contains(letter));
            if let Some(cover) = self.extend(end, size - 1, barred, meter)? {
                return Ok(Some(cover.with(letter)));
            }
            self.stack.truncate(end);
            barred = barred.with(letter);
        }
        Ok(None)
    }

    /// Pushes a copy of the words from `start` on that pass a test. Like `set::select`, it has no
    /// branch.
    fn push_those(&mut self, start: usize, keep: impl Fn(LetterSet) -> bool) {
        let end = self.stack.len();
        self.stack.extend_from_within(start..);
        let copy = &mut self.stack[end..];
        let mut count = 0;
        for at in 0..copy.len() {
            let word = copy[at];
            copy[count] = word;
            count += usize::from(keep(word));
        }
        self.stack.truncate(end + count);
    }
}

/// Counts some words that share no letter. A cover needs a letter for each.
fn disjoint(words: impl Iterator<Item = LetterSet>) -> usize {
    let mut used = LetterSet::default();
    let mut count = 0;
    for word in words {
        if (word & used).is_empty() {
            used = used | word;
            count += 1;
        }
    }
    count
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::testing::{for_small_openings, subsets, unlimited};

    fn search(set: &Set, size: u8, barred: LetterSet) -> Option<LetterSet> {
        find(set, size, barred, &set.counts(), &mut unlimited()).unwrap()
    }

    #[test]
    fn a_cover_is_found_whenever_there_is_one() {
        for_small_openings(100, |_, set, _| {
            let barred: LetterSet = set.letters().iter().step_by(4).collect();
            let covers = |cover: LetterSet| {
                let mut words = set.words().iter();
                words.all(|word| !(word.letters & cover).is_empty())
            };
            let mut all = subsets(set.letters() - barred);
            all.retain(|&cover| covers(cover));
            for size in 0..8 {
                let fits = |cover: &LetterSet| cover.len() <= size.into();
                match search(set, size, barred) {
                    Some(cover) => assert!(fits(&cover) && all.contains(&cover)),
                    None => assert!(!all.iter().any(fits)),
                }
            }
            !all.is_empty()
        });
    }

    #[test]
    fn the_bound_never_exceeds_par_and_often_meets_it() {
        for_small_openings(50, |_, set, plain| {
            let has_cover = |&size: &u8| search(set, size, set.placed()).is_some();
            let bound = (1..9).find(has_cover).map_or(0, |smallest| smallest - 1);
            assert!(bound <= plain.par(set));
            bound >= 2 && bound == plain.par(set)
        });
    }
}
