use foldhash::HashMap;

use crate::Position;
use crate::letter::{Letter, LetterSet};

/// The opening's words, laid out for splitting. A word is its place in the opening.
pub(super) struct Index {
    pub letters: Vec<LetterSet>,
    /// For each letter and word, an id for the cells that hold the letter; 0 for none.
    columns: Vec<u32>,
}

impl Index {
    pub fn new(opening: &Position) -> Self {
        let (lexicon, count) = (opening.lexicon(), opening.ids().len());
        let mut columns = vec![0; count * lexicon.alphabet().letters().len()];
        let mut ids: HashMap<(u32, usize), u32> = HashMap::default();
        let mut letters = Vec::new();
        for (word, &id) in opening.ids().iter().enumerate() {
            for (cell, letter) in lexicon.letters(id).iter().enumerate() {
                let places = &mut columns[letter.index() * count + word];
                let next = ids.len() as u32 + 1;
                *places = *ids.entry((*places, cell)).or_insert(next);
            }
            letters.push(lexicon.letters(id).iter().copied().collect());
        }
        Self { letters, columns }
    }

    pub fn places(&self, letter: Letter, word: u32) -> u32 {
        self.columns[letter.index() * self.letters.len() + word as usize]
    }
}
