//! Par: the misses that a perfect host can force from a perfect player.

mod budget;
mod index;
mod search;

use std::fmt;

use crate::{Family, Position};
pub use budget::Budget;
use budget::Meter;
use search::Search;

/// What is known of a position's par, and a guess that achieves the upper bound.
///
/// ```
/// use evil_hangman::{Alphabet, Budget, Lexicon, Position, Shape, Solver};
///
/// let lexicon = Lexicon::new(&Alphabet::english(), &Shape::word(4), ["bill", "fill", "hill"])?;
/// let opening = Position::new(&lexicon);
/// let par = Solver::new(&opening).par(&opening, Budget::UNLIMITED);
/// assert_eq!((par.lower(), par.upper(), par.is_proved()), (2, 2, true));
/// assert_eq!(par.best(), Some('b'));
/// # Ok::<(), evil_hangman::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    lower: u8,
    upper: u8,
    best: Option<char>,
}

impl Par {
    /// A perfect host forces at least this many misses.
    pub fn lower(&self) -> u64 {
        self.lower.into()
    }

    /// A perfect player misses at most this many times.
    pub fn upper(&self) -> u64 {
        self.upper.into()
    }

    /// Whether the bounds meet.
    pub fn is_proved(&self) -> bool {
        self.lower == self.upper
    }

    /// An unguessed letter that achieves the upper bound, unless nothing is hidden.
    pub fn best(&self) -> Option<char> {
        self.best
    }
}

/// Finds par, and remembers what it proved for the positions that follow.
///
/// ```
/// use evil_hangman::{Alphabet, Budget, Lexicon, Position, Shape, Solver};
///
/// let lexicon = Lexicon::new(&Alphabet::english(), &Shape::word(3), ["act", "cat", "sun"])?;
/// let opening = Position::new(&lexicon);
/// assert_eq!(Solver::new(&opening).par(&opening, Budget::REPLY).upper(), 1);
/// # Ok::<(), evil_hangman::Error>(())
/// ```
pub struct Solver {
    search: Search,
    detour: Option<Search>,
}

impl Solver {
    /// A solver for this position and those that follow from it.
    pub fn new(opening: &Position) -> Self {
        Self {
            search: Search::new(opening),
            detour: None,
        }
    }

    /// The best bounds that the budget buys.
    pub fn par(&mut self, position: &Position, budget: Budget) -> Par {
        let meter = &mut Meter::new(budget);
        if let Some(par) = self.search.par(position, meter) {
            return par;
        }
        let known = self.detour.as_mut().and_then(|it| it.par(position, meter));
        known.unwrap_or_else(|| {
            let search = self.detour.insert(Search::new(position));
            search.par(position, meter).expect("it is the opening")
        })
    }

    pub(crate) fn hardest(families: &[Family], budget: Budget) -> (usize, bool) {
        let (mut kept, mut most, mut proved) = (0, 0, true);
        for (index, family) in families.iter().enumerate() {
            let share = budget.share(index as u32 + 1);
            let par = Self::new(family.position()).par(family.position(), share);
            let cost = par.upper() + u64::from(family.is_miss());
            proved &= par.is_proved();
            if cost > most && (index == 0 || par.is_proved()) {
                (kept, most) = (index, cost);
            }
        }
        (kept, proved)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Solver").finish_non_exhaustive()
    }
}
