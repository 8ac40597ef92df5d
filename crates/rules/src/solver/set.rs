//! The words that are left at some point of a search, and the ways to narrow them.

use std::cmp::Reverse;

use super::index::{Index, Pattern, Word};
use crate::Position;
use crate::letter::{Letter, LetterSet};

/// All those of the opening's words that fit some pattern and lack some letters, in the opening's
/// order. It is never empty. Par depends on the words alone, not on the guesses that led to them.
pub(super) struct Set {
    words: Vec<Word>,
    /// The letters that are in some word.
    letters: LetterSet,
    /// The letters that are in every word.
    common: LetterSet,
    /// The letters that are in the same cells of every word, whether guessed or not.
    placed: LetterSet,
}

impl Set {
    /// Makes a set of some words. `placed` has the letters that are known to be placed, which saves
    /// checking them.
    fn new(words: Vec<Word>, mut placed: LetterSet, index: &Index) -> Self {
        let first = words[0];
        let mut letters = first.letters;
        let mut common = first.letters;
        for word in &words {
            letters = letters | word.letters;
            common = common & word.letters;
        }
        for letter in (common - placed).iter() {
            let places = index.places(first, letter);
            let agrees = |&word| index.places(word, letter) == places;
            if words.iter().all(agrees) {
                placed = placed.with(letter);
            }
        }
        Self {
            words,
            letters,
            common,
            placed,
        }
    }

    /// The set of all the opening's words.
    pub fn all(index: &Index) -> Self {
        Self::new(index.words().to_vec(), LetterSet::default(), index)
    }

    /// A position's words, if they are a `Set` of this index. A denied word usually leaves a gap
    /// that no pattern explains.
    pub fn find(position: &Position, index: &Index) -> Option<Self> {
        if !position.lexicon().is(index.opening().lexicon()) {
            return None;
        }
        let mut unseen = index.opening().ids().iter().zip(index.words());
        let word_for = |id| Some(*unseen.find(|&(other, _)| other == id)?.1);
        let words = position.ids().iter().map(word_for).collect::<Option<_>>()?;
        let set = Self::new(words, LetterSet::default(), index);
        let belongs =
            |word: &&Word| word.letters.is_subset(set.letters) && index.fits(**word, set.pattern());
        (index.words().iter().filter(belongs).count() == set.len()).then_some(set)
    }

    pub fn words(&self) -> &[Word] {
        &self.words
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn letters(&self) -> LetterSet {
        self.letters
    }

    pub fn placed(&self) -> LetterSet {
        self.placed
    }

    /// The letters that tell some words from others. No other guess is any use.
    pub fn live(&self) -> LetterSet {
        self.letters - self.placed
    }

    /// The live letters that cannot miss.
    pub fn free(&self) -> LetterSet {
        self.common - self.placed
    }

    /// All that the words agree on.
    pub fn pattern(&self) -> Pattern {
        Pattern {
            sample: self.words[0],
            letters: self.placed,
        }
    }

    /// The family that is left if this letter misses.
    pub fn miss(&self, letter: Letter, index: &Index) -> Option<Self> {
        self.narrowed(self.placed, index, |word| !word.letters.contains(letter))
    }

    /// The families in which this letter hits, largest first. Those with too few words to force
    /// more than `misses` are left out.
    pub fn hits(&self, letter: Letter, misses: u8, index: &Index) -> Vec<Self> {
        let mut hits = select(&self.words, |word| word.letters.contains(letter));
        hits.sort_by_key(|&word| index.places(word, letter));
        let mut families: Vec<_> = hits
            .chunk_by(|&a, &b| index.places(a, letter) == index.places(b, letter))
            .filter(|family| family.len() - 1 > misses.into())
            .map(|family| Self::new(family.to_vec(), self.placed.with(letter), index))
            .collect();
        families.sort_by_key(|family| Reverse(family.len()));
        families
    }

    /// The words that also fit this pattern.
    pub fn fitting(&self, pattern: Pattern, index: &Index) -> Option<Self> {
        let letters = pattern.letters - self.placed;
        let rest = Pattern { letters, ..pattern };
        self.narrowed(self.placed | letters, index, |word| index.fits(word, rest))
    }

    fn narrowed(
        &self,
        placed: LetterSet,
        index: &Index,
        keep: impl Fn(Word) -> bool,
    ) -> Option<Self> {
        let words = select(&self.words, keep);
        (!words.is_empty()).then(|| Self::new(words, placed, index))
    }

    pub fn counts(&self) -> Counts {
        let mut counts = [0; Letter::LIMIT];
        for word in &self.words {
            for letter in (word.letters - self.placed).iter() {
                counts[letter.index()] += 1;
            }
        }
        Counts(counts)
    }
}

/// Filters words without a branch, since the processor cannot predict which words hold a letter.
fn select(words: &[Word], keep: impl Fn(Word) -> bool) -> Vec<Word> {
    let mut selected = words.to_vec();
    let mut count = 0;
    for &word in words {
        selected[count] = word;
        count += usize::from(keep(word));
    }
    selected.truncate(count);
    selected
}

/// How many words of a set hold each live letter.
pub(super) struct Counts([u32; Letter::LIMIT]);

impl Counts {
    /// The letter in most words, and of those the first in the alphabet.
    pub fn commonest(&self, letters: LetterSet) -> Option<Letter> {
        let count = |letter: &Letter| Reverse(self.0[letter.index()]);
        letters.iter().min_by_key(count)
    }
}
