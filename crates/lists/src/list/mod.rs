//! A word list, whatever it was read from.
//!
//! Every list is built as a `draft`, which checks each `entry` and parses its word as a `term`.
//! The entries are stored as `content`, and the `log` says which rows did not become one.
//! A list is saved and sent in its `packed` form, from which the `built_in` lists are loaded too.

mod bare;
pub mod built_in;
pub mod content;
pub mod draft;
pub mod entry;
pub mod grammar;
pub mod log;
pub mod masks;
pub mod packed;
pub mod term;

use std::sync::OnceLock;

use itertools::Itertools;
use rules::Alphabet;

use content::Content;
use entry::Entry;
use log::Log;

/// A list of at least one entry. Every text is in NFC, trimmed, safe to print and winnable in the
/// list's alphabet.
#[derive(Clone, Debug)]
pub struct WordList {
    pub(crate) name: String,
    id: OnceLock<String>,
    pub(crate) alphabet: Alphabet,
    /// The alphabet of the meanings, if it is known.
    meanings: Option<Alphabet>,
    pub(crate) content: Content,
    pub(crate) log: Log,
    /// For each word, whether it repeats another. It is found on first use, as games seldom ask.
    is_duplicate: OnceLock<Vec<bool>>,
}

impl WordList {
    /// Returns the file's name, without its folders.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// Returns the alphabet of the meanings, or else that of the words.
    pub fn meanings_alphabet(&self) -> &Alphabet {
        self.meanings.as_ref().unwrap_or(&self.alphabet)
    }

    /// Iterates over every text in the file's order, duplicates too. This is much cheaper than
    /// [`entries`](Self::entries).
    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.content
            .words
            .iter()
            .map(|word| self.content.text(word))
    }

    /// Iterates over the texts that are single words of this many letters, without reading the
    /// others. It may yield a few more, since lengths are stored only up to 255 and a phrase as 0.
    pub fn texts_that_may_have(&self, letters: usize) -> impl Iterator<Item = &str> {
        let letters = u8::try_from(letters).unwrap_or(u8::MAX);
        self.content
            .words
            .iter()
            .filter(move |word| word.letters == letters)
            .map(|word| self.content.text(word))
    }

    /// Returns the entries in the file's order, each text once in each of its categories.
    pub fn entries(&self) -> Vec<Entry<'_>> {
        self.unique_entries().collect()
    }

    /// Returns the categories, in the order of their first entries.
    pub fn categories(&self) -> Vec<&str> {
        let Content { buffer, clues, .. } = &self.content;
        let names = clues
            .iter()
            .filter_map(|clues| buffer.filled(clues.category));
        names.dedup().unique().collect()
    }

    /// Whether any entry has a category or a meaning.
    pub fn has_clues(&self) -> bool {
        let Content { buffer, clues, .. } = &self.content;
        clues
            .iter()
            .flat_map(|clues| [clues.category, clues.meaning])
            .any(|clue| buffer.filled(clue).is_some())
    }

    pub(crate) fn unique_entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.entries_by_duplication(false)
    }

    pub(crate) fn duplicates(&self) -> impl Iterator<Item = Entry<'_>> {
        self.entries_by_duplication(true)
    }

    fn entries_by_duplication(&self, wanted: bool) -> impl Iterator<Item = Entry<'_>> {
        let is_duplicate = self
            .is_duplicate
            .get_or_init(|| self.content.find_duplicates());
        (0..)
            .zip(is_duplicate)
            .filter(move |&(_, &is_duplicate)| is_duplicate == wanted)
            .map(|(index, _)| self.content.entry(index))
    }
}
