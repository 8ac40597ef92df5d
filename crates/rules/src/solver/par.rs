/// What is known of a position's par, and a guess that achieves the upper bound.
///
/// ```
/// # use hangman_rules as evil_hangman;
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
    pub(super) lower: u8,
    pub(super) upper: u8,
    pub(super) best: Option<char>,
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

    /// An unguessed letter that achieves the upper bound, unless nothing is hidden. Letters that
    /// many words hold are tried first.
    pub fn best(&self) -> Option<char> {
        self.best
    }
}
