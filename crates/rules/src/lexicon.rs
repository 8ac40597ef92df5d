use std::fmt;
use std::sync::Arc;

use foldhash::{HashSet, HashSetExt};

use crate::alphabet::{Glyph, composed};
use crate::letter::{Block, Letter};
use crate::{Alphabet, Error, Shape};

/// A word's place in its lexicon.
pub(crate) type WordId = u32;

/// The most letters that room is made for at once. Growing by steps touches twice the memory.
const FIRST_ROOM: usize = 1 << 20;
const PADDING: [Letter; Block::LETTERS] = [Letter::new(0); Block::LETTERS];

/// The words of a list that have one [`Shape`], in the list's order. It is never empty.
///
/// Spellings that fold alike are one word, spelled as the first. Clones share their data.
///
/// ```
/// # use hangman_rules as evil_hangman;
/// use evil_hangman::{Alphabet, Lexicon, Shape};
///
/// let french = Alphabet::for_language("fr").unwrap();
/// let lexicon = Lexicon::new(&french, &Shape::word(4), ["côté", "Cote", "cœur", "œil"])?;
/// assert!(lexicon.words().eq(["côté", "œil"]));
/// # Ok::<(), evil_hangman::Error>(())
/// ```
#[derive(Clone)]
pub struct Lexicon(Arc<Words>);

struct Words {
    alphabet: Alphabet,
    shape: Shape,
    /// One row of `shape.letters()` letters for each word, and then padding for the last [`Block`].
    letters: Vec<Letter>,
    spellings: Spellings,
}

/// Many short strings in one allocation.
struct Spellings {
    text: String,
    ends: Vec<u32>,
}

impl Spellings {
    fn with_capacity(bytes: usize) -> Self {
        Self {
            text: String::with_capacity(bytes),
            ends: Vec::with_capacity(bytes / 8),
        }
    }

    fn push(&mut self, spelling: &str) {
        self.text.push_str(spelling);
        let end = u32::try_from(self.text.len()).expect("a list is under 4 GB");
        self.ends.push(end);
    }

    fn get(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start as usize..self.ends[index] as usize]
    }
}

impl Lexicon {
    /// Keeps those of `words` that have this shape in this alphabet.
    ///
    /// # Errors
    /// If none has.
    pub fn new(
        alphabet: &Alphabet,
        shape: &Shape,
        words: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, Error> {
        let words = words.into_iter();
        let count = words.size_hint().1.unwrap_or(0);
        let room = count.saturating_mul(shape.letters()).min(FIRST_ROOM);
        let mut kept = Words {
            alphabet: alphabet.clone(),
            shape: shape.clone(),
            letters: Vec::with_capacity(room + PADDING.len()),
            spellings: Spellings::with_capacity(room),
        };
        for word in words {
            kept.push_if_it_fits(word.as_ref());
        }
        if kept.letters.is_empty() {
            return Err(Error::NoWordFits);
        }
        kept.letters.extend(PADDING);
        kept.letters.shrink_to_fit();
        kept.spellings.text.shrink_to_fit();
        kept.spellings.ends.shrink_to_fit();
        Ok(Self(Arc::new(kept.without_repeats())))
    }

    /// The alphabet that the words are guessed in.
    pub fn alphabet(&self) -> &Alphabet {
        &self.0.alphabet
    }

    /// The shape that all the words have.
    pub fn shape(&self) -> &Shape {
        &self.0.shape
    }

    /// The words as the list spells them.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        self.ids().map(|word| self.spelling(word))
    }

    /// Whether one is a clone of the other, so that their word ids mean the same.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub(crate) fn ids(&self) -> std::ops::Range<WordId> {
        0..self.0.spellings.ends.len() as WordId
    }

    pub(crate) fn spelling(&self, word: WordId) -> &str {
        self.0.spellings.get(word as usize)
    }

    /// A word's letters, without the cells that hold anything else.
    pub(crate) fn letters(&self, word: WordId) -> &[Letter] {
        let length = self.0.shape.letters();
        &self.0.letters[word as usize * length..][..length]
    }

    /// Returns a function that gives a word's letters from the place `start` on, as many as a block
    /// holds.
    pub(crate) fn blocks(&self, start: usize) -> impl Fn(WordId) -> Block {
        self.0.blocks(start)
    }
}

impl Words {
    fn blocks(&self, start: usize) -> impl Fn(WordId) -> Block {
        let length = self.shape.letters();
        let letters = &self.letters[start..];
        let read = Block::reader(length - start);
        move |word| read(&letters[word as usize * length..])
    }

    fn push_if_it_fits(&mut self, word: &str) {
        // An ASCII word has a cell a byte, which settles most of a dictionary at a glance.
        let has_length = word.len() == self.shape.cells();
        if has_length && self.shape.is_word() && self.alphabet.push_ascii(word, &mut self.letters) {
            self.spellings.push(word);
        } else if has_length || !word.is_ascii() {
            self.push_cell_by_cell(word);
        }
    }

    fn push_cell_by_cell(&mut self, word: &str) {
        let word = composed(word);
        let start = self.letters.len();
        let mut cells = 0;
        let mut fits = true;
        self.alphabet.for_each_cell(&word, |glyph, _| {
            match glyph {
                Glyph::Letter(letter) => self.letters.push(letter),
                Glyph::Symbol(symbol) => fits &= self.shape.symbol_at(cells) == Some(symbol),
                Glyph::Foreign(_) => fits = false,
            }
            cells += 1;
        });
        let letters = self.letters.len() - start;
        if fits && cells == self.shape.cells() && letters == self.shape.letters() && letters > 0 {
            self.spellings.push(&word);
        } else {
            self.letters.truncate(start);
        }
    }

    fn without_repeats(self) -> Self {
        let count = self.spellings.ends.len();
        // A dictionary is usually in order, and that is far cheaper to see than to hash it.
        let beginnings = (0..count as WordId).map(self.blocks(0));
        if beginnings.is_sorted_by(|earlier, later| earlier < later) {
            return self;
        }
        let rows = self.letters.chunks_exact(self.shape.letters()).take(count);
        let mut seen = HashSet::with_capacity(rows.len());
        let mut letters = Vec::with_capacity(self.letters.len());
        let mut spellings = Spellings::with_capacity(self.spellings.text.len());
        for (index, row) in rows.enumerate() {
            if seen.insert(row) {
                letters.extend_from_slice(row);
                spellings.push(self.spellings.get(index));
            }
        }
        letters.extend(PADDING);
        Self {
            letters,
            spellings,
            ..self
        }
    }
}

impl fmt::Debug for Lexicon {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_list().entries(self.words()).finish()
    }
}
