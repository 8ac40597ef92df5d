//! The greedy bound, from which every upper bound starts.
//!
//! Any way of playing bounds par from above by its worst case. Always guessing the letter that most
//! words hold takes no search, and is seldom more than two misses worse than the best.

use super::budget::{Halt, Meter};
use super::search::{SET_COST, Search};
use super::set::Set;

impl Search {
    /// Records and returns an upper bound on par. A bound of `enough` or less is not improved,
    /// since another line of play already costs that much.
    pub fn greedy(&mut self, set: &Set, enough: u8, meter: &mut Meter) -> Result<u8, Halt> {
        let known = self.table.bounds(set);
        if known.upper <= enough {
            return Ok(known.upper);
        }
        meter.charge(6 * set.len() + SET_COST)?;
        let guess = set.counts().commonest(set.live());
        let guess = guess.expect("two words differ in some letter");
        let mut worst = enough;
        if let Some(miss) = set.miss(guess, &self.index) {
            worst = worst.max(1 + self.greedy(&miss, enough.saturating_sub(1), meter)?);
        }
        for family in set.hits(guess, worst, &self.index) {
            worst = worst.max(self.greedy(&family, worst, meter)?);
        }
        self.table.record_win(set, worst, guess)?;
        Ok(worst.min(known.upper))
    }
}

#[cfg(test)]
mod tests {
    use crate::solver::testing::{for_small_openings, unlimited};

    #[test]
    fn the_bound_is_never_below_par_and_often_beats_a_glance() {
        for_small_openings(200, |search, set, plain| {
            let at_a_glance = search.table.bounds(set).upper;
            let bound = search.greedy(set, 0, &mut unlimited()).unwrap();
            assert!(plain.par(set) <= bound && bound <= at_a_glance);
            assert_eq!(search.table.bounds(set).upper, bound);
            bound < at_a_glance
        });
    }
}
