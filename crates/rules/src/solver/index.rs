//! The opening's words, laid out for splitting.

use foldhash::HashMap;

use crate::Position;
use crate::letter::{Letter, LetterSet};

/// Names the cells in which a word holds some letter. Equal ids mean equal cells, at any length.
pub(super) type Places = u32;

/// One of the opening's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Word {
    pub letters: LetterSet,
    /// Its place in the opening.
    pub row: u32,
}

/// The words that hold each of `letters` exactly where `sample` holds it, such as `_a__s`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pattern {
    pub sample: Word,
    pub letters: LetterSet,
}

pub(super) struct Index {
    opening: Position,
    words: Vec<Word>,
    /// A column for each letter of the alphabet, with a row for each word.
    places: Vec<Places>,
}

impl Index {
    pub fn new(opening: &Position) -> Self {
        let lexicon = opening.lexicon();
        let rows = opening.ids().len();
        let mut places = vec![0; rows * lexicon.alphabet().letters().len()];
        let mut names = PlaceNames::new(lexicon.shape().letters());
        let mut words = Vec::with_capacity(rows);
        for (&id, row) in opening.ids().iter().zip(0..) {
            let mut letters = LetterSet::default();
            for (&letter, cell) in lexicon.letters(id).iter().zip(0..) {
                let so_far = &mut places[letter.index() * rows + row as usize];
                *so_far = if letters.contains(letter) {
                    names.extend(*so_far, cell)
                } else {
                    cell
                };
                letters = letters.with(letter);
            }
            words.push(Word { letters, row });
        }
        Self {
            opening: opening.clone(),
            words,
            places,
        }
    }

    /// What [`new`](Self::new) costs, in visits.
    pub fn cost(opening: &Position) -> usize {
        opening.ids().len() * opening.lexicon().shape().letters() * 2
    }

    pub fn opening(&self) -> &Position {
        &self.opening
    }

    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// Where a word holds one of its letters.
    pub fn places(&self, word: Word, letter: Letter) -> Places {
        self.places[letter.index() * self.words.len() + word.row as usize]
    }

    pub fn fits(&self, word: Word, pattern: Pattern) -> bool {
        let agrees = |letter| self.places(word, letter) == self.places(pattern.sample, letter);
        pattern.letters.is_subset(word.letters) && pattern.letters.iter().all(agrees)
    }
}

/// Names sets of cells as they are met. A single cell is named by its number.
struct PlaceNames {
    cells: u32,
    several: HashMap<(Places, u32), Places>,
}

impl PlaceNames {
    fn new(cells: usize) -> Self {
        Self {
            cells: cells as u32,
            several: HashMap::default(),
        }
    }

    /// The name for some earlier cells together with this one.
    fn extend(&mut self, earlier: Places, cell: u32) -> Places {
        let unused = self.cells + self.several.len() as u32;
        *self.several.entry((earlier, cell)).or_insert(unused)
    }
}
