//! The yes/no search: can the player finish a set with at most so many misses?
//!
//! To prove "no" by refuting every letter would visit every subset of the alphabet. Instead each
//! loss names its *critical* letters, and promises that no others matter:
//!
//! > Let the player first guess any `j` letters that are not critical, with `j ≤ misses + 1`. The
//! > host can say "miss" to all of them, and still force more than `misses` in all.
//!
//! A set is lost in that sense once three things hold:
//!
//! 1. Its placed letters are critical.
//! 2. Every [cover](super::cover) of `misses + 1` letters or fewer has a critical letter.
//! 3. For each live critical letter, the miss family is lost at `misses - 1`, and the critical
//!    letters of that loss are critical here too.
//!
//! For let the host say "miss" until the player guesses a live critical letter. By 2 it can, and
//! the player cannot finish without one. Then it says "miss" again. Misses leave the same words in
//! any order, so it is as if that letter had come first, and the promise in 3 does the rest.

use super::budget::{Halt, Meter};
use super::cover;
use super::index::{Index, Pattern};
use super::journal::Journal;
use super::set::Set;
use super::table::{Bounds, Table};
use super::traps::Traps;
use super::verdict::{Loss, Verdict};
use crate::Position;
use crate::letter::Letter;

/// What it costs to look into a set, beyond the words visited.
pub(super) const SET_COST: usize = 100;
/// The work that the upper bound gets before the lower bound has its first turn.
const FIRST_ALLOWANCE: u64 = 4_000_000;

/// All that is known about the sets of one opening.
pub(super) struct Search {
    pub index: Index,
    pub table: Table,
    pub traps: Traps,
    pub journal: Journal,
}

impl Search {
    pub fn new(opening: &Position) -> Self {
        Self {
            index: Index::new(opening),
            table: Table::new(),
            traps: Traps::default(),
            journal: Journal::default(),
        }
    }

    /// Brings a set's bounds together, as far as the meter allows.
    pub fn narrow(&mut self, set: &Set, meter: &mut Meter) -> Bounds {
        // A halt is no failure: the table has all that was proved before it.
        let _ = self.prove(set, meter);
        self.table.bounds(set)
    }

    /// Lowers the upper bound until a loss proves it. Where that is slow, the lower bound gets
    /// short turns too, so that a search that is cut off has something to say on both sides.
    fn prove(&mut self, set: &Set, meter: &mut Meter) -> Result<(), Halt> {
        self.greedy(set, self.table.bounds(set).lower, meter)?;
        let mut allowance = FIRST_ALLOWANCE;
        while !self.table.bounds(set).is_proved() {
            meter.allow(allowance, |meter| {
                self.ask(set, |known| known.upper - 1, meter)
            })?;
            meter.allow(allowance / 4, |meter| {
                self.ask(set, |known| known.lower, meter)
            })?;
            allowance = allowance.saturating_mul(2);
        }
        Ok(())
    }

    /// Decides a set at one number of misses after another, until its par is proved.
    fn ask(&mut self, set: &Set, next: fn(Bounds) -> u8, meter: &mut Meter) -> Result<(), Halt> {
        loop {
            let bounds = self.table.bounds(set);
            if bounds.is_proved() {
                return Ok(());
            }
            self.decide(set, next(bounds), meter)?;
        }
    }

    /// Decides whether the player can finish a set with at most `misses`, and records that in the
    /// table.
    pub fn decide(&mut self, set: &Set, misses: u8, meter: &mut Meter) -> Result<Verdict, Halt> {
        let known = self.table.bounds(set);
        if misses >= known.upper {
            return Ok(Verdict::Won);
        }
        if misses < known.lower {
            return Ok(Verdict::Lost(known.loss()));
        }
        meter.charge(2 * set.len() + SET_COST)?;
        let verdict = self.choose_guess(set, misses, meter)?;
        if let Verdict::Lost(loss) = verdict {
            self.table.record_loss(set, misses, loss)?;
        }
        Ok(verdict)
    }

    /// Looks for a guess that the player can afford to miss, among the critical letters alone.
    fn choose_guess(&mut self, set: &Set, misses: u8, meter: &mut Meter) -> Result<Verdict, Halt> {
        let counts = set.counts();
        if let Some(free) = counts.commonest(set.free()) {
            return self.commit(set, free, misses, meter);
        }
        let mut critical = set.placed();
        let mut tried = set.placed();
        let mut won_traps = Vec::new();
        let mut answers = Vec::new();
        loop {
            if critical == tried {
                let Some(cover) = cover::find(set, misses + 1, critical, &counts, meter)? else {
                    self.traps.remember(set.pattern(), &self.index);
                    let step = self.journal.record(set, misses, answers)?;
                    return Ok(Verdict::Lost(Loss { critical, step }));
                };
                critical = critical.with(counts.commonest(cover).expect("a set has words"));
            }
            if let Some(lost) = self.spring_trap(set, misses, &mut won_traps, meter)? {
                return Ok(lost);
            }
            let guess = counts.commonest(critical - tried).expect("one is left");
            tried = tried.with(guess);
            meter.charge(set.len())?;
            // With no free letter, a cover has two letters or more. So `misses` is not 0.
            let miss = set.miss(guess, &self.index).expect("no letter is free");
            let Verdict::Lost(loss) = self.decide(&miss, misses - 1, meter)? else {
                return self.commit(set, guess, misses, meter);
            };
            critical = critical | loss.critical;
            answers.extend(loss.step.map(|step| (guess, step)));
        }
    }

    /// Settles a set by a guess that the player can afford to miss. If all its hits are won, so is
    /// the set. If one is lost, no other guess can help, since that family is a subset.
    fn commit(
        &mut self,
        set: &Set,
        guess: Letter,
        misses: u8,
        meter: &mut Meter,
    ) -> Result<Verdict, Halt> {
        meter.charge(3 * set.len())?;
        for family in set.hits(guess, misses, &self.index) {
            if let lost @ Verdict::Lost(_) = self.decide(&family, misses, meter)? {
                return Ok(lost);
            }
        }
        self.table.record_win(set, misses, guess)?;
        Ok(Verdict::Won)
    }

    /// The loss of a trap within this set, if one is found. Those in `won` are not tried again.
    pub fn spring_trap(
        &mut self,
        set: &Set,
        misses: u8,
        won: &mut Vec<Pattern>,
        meter: &mut Meter,
    ) -> Result<Option<Verdict>, Halt> {
        for trap in self.traps.within(set, &self.index) {
            if won.contains(&trap) {
                continue;
            }
            meter.charge(set.len())?;
            if let Some(subset) = set.fitting(trap, &self.index)
                && let lost @ Verdict::Lost(_) = self.decide(&subset, misses, meter)?
            {
                self.traps.remember(trap, &self.index);
                return Ok(Some(lost));
            }
            won.push(trap);
        }
        Ok(None)
    }
}
