use crate::alphabet::{Glyph, composed};
use crate::{Alphabet, Error};

/// What a player sees before the first guess: how many cells there are, and which of them hold
/// spaces, digits or punctuation.
///
/// ```
/// # use hangman_rules as evil_hangman;
/// use evil_hangman::{Alphabet, Shape};
///
/// let english = Alphabet::english();
/// assert_eq!(Shape::of(&english, "café")?, Shape::word(4));
/// assert_eq!(Shape::of(&english, "t-shirt")?, Shape::of(&english, "x-rayed")?);
/// assert_eq!(Shape::of(&english, "R2-D2")?.letters(), 2);
/// # Ok::<(), evil_hangman::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    letters: usize,
    /// Each cell that holds no letter, with what it holds.
    symbols: Vec<(usize, char)>,
}

impl Shape {
    /// This many letters and nothing else.
    pub fn word(letters: usize) -> Self {
        let symbols = Vec::new();
        Self { letters, symbols }
    }

    /// The shape of a word or a phrase.
    ///
    /// # Errors
    /// If `text` could not be won: it has no letter, or one that the alphabet lacks.
    pub fn of(alphabet: &Alphabet, text: &str) -> Result<Self, Error> {
        let mut shape = Self::word(0);
        let mut foreign = None;
        alphabet.for_each_cell(&composed(text), |glyph, _| match glyph {
            Glyph::Letter(_) => shape.letters += 1,
            Glyph::Symbol(symbol) => shape.symbols.push((shape.cells(), symbol)),
            Glyph::Foreign(letter) => foreign = foreign.or(Some(letter)),
        });
        match foreign {
            Some(letter) => Err(alphabet.foreign(letter)),
            None if shape.letters == 0 => Err(Error::NoLetters),
            None => Ok(shape),
        }
    }

    /// The number of cells that hold a letter.
    pub fn letters(&self) -> usize {
        self.letters
    }

    /// Whether every cell holds a letter.
    pub fn is_word(&self) -> bool {
        self.symbols.is_empty()
    }

    pub(crate) fn cells(&self) -> usize {
        self.letters + self.symbols.len()
    }

    pub(crate) fn symbol_at(&self, cell: usize) -> Option<char> {
        let found = self.symbols.binary_search_by_key(&cell, |&(at, _)| at);
        found.ok().map(|index| self.symbols[index].1)
    }
}
