//! Par: the misses that a perfect host can force from a perfect player.
//!
//! Everything rests on one yes/no question, asked in `search`: can the player finish these words
//! with at most this many misses? `docs/solver.md` is the guide.

mod budget;
mod cover;
mod greedy;
mod index;
mod journal;
mod par;
pub mod proof;
mod reply;
mod search;
mod set;
mod table;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod traps;
mod verdict;

use std::fmt;

use crate::{Error, Family, Guess, Position, Ties};
pub use budget::Budget;
use budget::Meter;
pub use par::Par;
pub(crate) use reply::hardest;
use search::Search;
use set::Set;

/// Finds par, and remembers what it proved for the positions that follow.
///
/// The same calls give the same results on every machine. Beyond an index of the opening's words,
/// a solver holds about 45 MB at most, and as much again once a whole word has been denied.
///
/// ```
/// # use hangman_rules as evil_hangman;
/// use evil_hangman::{Alphabet, Budget, Guess, Lexicon, Position, Shape, Solver};
///
/// let lexicon = Lexicon::new(&Alphabet::english(), &Shape::word(3), ["act", "cat", "sun"])?;
/// let opening = Position::new(&lexicon);
/// let mut solver = Solver::new(&opening);
/// assert_eq!(solver.par(&opening, Budget::REPLY).upper(), 1);
///
/// let later = opening.after(&Guess::Letter('t'), &[2])?;
/// assert_eq!(solver.par(&later, Budget::REPLY).upper(), 0);
/// # Ok::<(), evil_hangman::Error>(())
/// ```
pub struct Solver {
    /// For the positions that letters alone lead to from the opening.
    main: Search,
    /// For the latest other position, and those that letters lead to from it.
    detour: Option<Search>,
}

impl Solver {
    /// A solver that is quickest on this position and those that follow from it.
    pub fn new(opening: &Position) -> Self {
        Self {
            main: Search::new(opening),
            detour: None,
        }
    }

    /// The best bounds on any position's par that the budget buys.
    ///
    /// An upper bound is a promise, proved or not: a player who plays on by this solver's
    /// [`Par::best`], asked on any budget, misses no more often than that against any host. After a
    /// denied word, the promise lasts until the solver is asked about another line of play.
    pub fn par(&mut self, position: &Position, budget: Budget) -> Par {
        self.solve(position, &mut Meter::new(budget))
    }

    /// As [`par`](Self::par), but goes on until par is proved or `stop` returns true. It is asked
    /// every millisecond or so, which lets a caller with a clock set a time limit.
    pub fn par_until(&mut self, position: &Position, mut stop: impl FnMut() -> bool) -> Par {
        self.solve(position, &mut Meter::until(&mut stop))
    }

    /// The family that forces the most misses, counting this one, and whether the budget was
    /// enough to prove that. [`Host::Perfect`](crate::Host::Perfect) asks with [`Budget::REPLY`].
    ///
    /// It starts from nothing, so that no earlier call can change a reply.
    ///
    /// # Errors
    /// As [`Position::families`].
    pub fn reply(
        position: &Position,
        guess: &Guess,
        ties: Ties,
        budget: Budget,
    ) -> Result<(Family, bool), Error> {
        let mut families = position.families(guess)?;
        ties.rank(&mut families);
        let (hardest, is_proved) = hardest(&families, budget);
        Ok((families.swap_remove(hardest), is_proved))
    }

    fn solve(&mut self, position: &Position, meter: &mut Meter) -> Par {
        let (search, set) = self.search_for(position);
        let bounds = search.narrow(&set, meter);
        let hidden = set.letters() - position.guessed();
        let best = bounds.best.or_else(|| {
            let counts = set.counts();
            counts.commonest(set.live()).or(counts.commonest(hidden))
        });
        Par {
            lower: bounds.lower,
            upper: bounds.upper,
            best: best.map(|letter| position.lexicon().alphabet().plain(letter)),
        }
    }

    /// Finds a search that holds a position, or starts one. If both do, it takes the one with the
    /// lower upper bound, so that no bound that was promised earlier gets worse.
    fn search_for(&mut self, position: &Position) -> (&mut Search, Set) {
        let upper = |search: &Search| {
            let set = Set::find(position, &search.index)?;
            Some((search.table.bounds(&set).upper, set))
        };
        match (upper(&self.main), self.detour.as_ref().and_then(upper)) {
            (Some((_, set)), None) => (&mut self.main, set),
            (Some((main, set)), Some((detour, _))) if main <= detour => (&mut self.main, set),
            (_, Some((_, set))) => (self.detour.as_mut().expect("it holds the set"), set),
            (None, None) => {
                let search = self.detour.insert(Search::new(position));
                let set = Set::all(&search.index);
                (search, set)
            }
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let opening = self.main.index.opening();
        out.debug_tuple("Solver").field(opening).finish()
    }
}
