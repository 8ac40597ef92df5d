//! Word lists, read as their owners saved them.
//!
//! Bytes are [decoded](decode), a reader in [`formats`] fills a [`Draft`](draft::Draft), and the
//! draft becomes a [`WordList`] once its [language] is known. Whatever is guessed, changed or
//! left out on the way is written down for the [`Report`].

mod bare;
pub mod built_in;
mod decode;
mod draft;
mod formats;
mod language;
mod limits;
mod log;
mod packed;
mod report;
mod table;
#[cfg(test)]
mod tests;
mod text;
pub mod upload;

use std::hash::BuildHasher;
use std::sync::OnceLock;

use crate::Alphabet;
use anyhow::{Result, anyhow};
use foldhash::HashSet;
use foldhash::fast::RandomState;
use hashbrown::HashTable;
use serde::Serialize;
use sha2::{Digest, Sha256};

pub use decode::Encoding;
pub use limits::FILE_BYTES;
use log::Log;
pub use packed::{Packed, PackedAlphabet};
pub use report::Report;
pub use table::Columns;
pub use text::printable;
use text::{Buffer, Span};

/// What the user has said about a file. The rest is told from its content.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub language: Option<Alphabet>,
    pub encoding: Option<Encoding>,
    pub columns: Option<Columns>,
    pub skip_capitalised: bool,
}

/// A word or a phrase, with its clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Entry<'a> {
    pub text: &'a str,
    pub category: Option<&'a str>,
    /// As a player sees it: with the vocabulary mark, and never with the answer.
    pub hint: Option<&'a str>,
}

impl<'a> Entry<'a> {
    /// The question for a learner: the hint without any mark.
    pub fn meaning(&self) -> Option<&'a str> {
        self.hint
    }

    /// The word as the list writes it, with its marks.
    pub fn written(&self) -> &'a str {
        self.text
    }

    /// The other whole answers that count, such as amiga for `amigo/a`.
    pub fn variants(&self) -> Vec<String> {
        Vec::new()
    }
}

/// At least one entry. Every text is in NFC, trimmed, safe to print and winnable in the list's
/// alphabet.
#[derive(Debug)]
pub struct WordList {
    name: String,
    id: OnceLock<String>,
    alphabet: Alphabet,
    buffer: Buffer,
    texts: Vec<Span>,
    /// The clues of each text, as far as the last text that has any.
    clues: Vec<Clues>,
    log: Log,
}

/// An empty span is a clue that the entry lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Clues {
    category: Span,
    hint: Span,
}

impl WordList {
    /// Reads the content of a file. An error is one line: the file, the cause and what to do.
    pub fn parse(name: &str, bytes: Vec<u8>, options: &ReadOptions) -> Result<Self> {
        Self::read(name, bytes, options).map_err(|error| blame(name, &error))
    }

    fn read(name: &str, bytes: Vec<u8>, options: &ReadOptions) -> Result<Self> {
        limits::check_size(bytes.len() as u64)?;
        let name = printable(name);
        match bare::spans(&bytes, options) {
            Some(texts) => bare::list(name, bytes, texts, options),
            None => formats::read(&name, bytes, options)?.finish(name, options),
        }
    }

    /// The file's name, without its folders.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// `en/words` or the like for a built-in list, and a SHA-256 of the content for any other.
    pub fn id(&self) -> &str {
        self.id.get_or_init(|| {
            let digest = Sha256::digest(self.pack().entries);
            digest.iter().map(|byte| format!("{byte:02x}")).collect()
        })
    }

    /// The list turned round: the meanings are the answers, and the words their meanings.
    pub fn turned(&self) -> Result<Self> {
        let mut draft = draft::Draft::default();
        for (line, entry) in (1..).zip(self.entries()) {
            if let Some(meaning) = entry.meaning() {
                draft.push(
                    line,
                    meaning,
                    entry.category.unwrap_or_default(),
                    entry.text,
                )?;
            }
        }
        draft.finish(self.name.clone(), &ReadOptions::default())
    }

    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// Every text in the file's order, duplicates too. This is the cheap way through a list.
    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.texts.iter().map(|&span| self.buffer.get(span))
    }

    /// At least those texts that are words of this many letters. In ASCII a letter is a byte, so
    /// most of a dictionary is passed over unread.
    pub fn texts_that_may_have(&self, letters: usize) -> impl Iterator<Item = &str> {
        let is_ascii = self.buffer.0.is_ascii();
        let may_fit = move |span: &&Span| !is_ascii || (span.end - span.start) as usize == letters;
        let spans = self.texts.iter().filter(may_fit);
        spans.map(|&span| self.buffer.get(span))
    }

    /// The entries in the file's order, each text once in each of its categories.
    pub fn entries(&self) -> Vec<Entry<'_>> {
        self.entries_where(&self.first_copies(), true).collect()
    }

    /// The categories, in the order of their first entries.
    pub fn categories(&self) -> Vec<&str> {
        let mut seen = HashSet::default();
        let categories = (0..self.clues.len()).filter_map(|index| self.entry(index).category);
        categories.filter(|&name| seen.insert(name)).collect()
    }

    /// Whether any entry has a category or a hint.
    pub fn has_clues(&self) -> bool {
        !self.clues.is_empty()
    }

    /// What a player should hear before a game: guesses that could be wrong, and lines left out.
    pub fn notes(&self) -> Vec<String> {
        let notes = self.log.warnings(&self.buffer, &self.alphabet).into_iter();
        notes.map(|note| format!("{}: {note}", self.name)).collect()
    }

    /// All that was understood.
    pub fn report(&self) -> Report<'_> {
        Report::of(self)
    }

    fn entry(&self, index: usize) -> Entry<'_> {
        let clues = self.clues.get(index).copied().unwrap_or_default();
        Entry {
            text: self.buffer.get(self.texts[index]),
            category: self.buffer.filled(clues.category),
            hint: self.buffer.filled(clues.hint),
        }
    }

    fn entries_where(&self, marks: &[bool], wanted: bool) -> impl Iterator<Item = Entry<'_>> {
        let indices = (0..marks.len()).filter(move |&index| marks[index] == wanted);
        indices.map(|index| self.entry(index))
    }

    /// For each text, whether it is the first of its kind. A table of indices takes a sixth of
    /// the memory of a set of entries, which the largest lists need.
    fn first_copies(&self) -> Vec<bool> {
        let key = |index: u32| {
            let entry = self.entry(index as usize);
            (entry.text, entry.category)
        };
        let hasher = RandomState::default();
        let hash = |&index: &u32| hasher.hash_one(key(index));
        let mut seen = HashTable::with_capacity(self.texts.len());
        let is_first = |index: u32| {
            let slot = seen.entry(hash(&index), |&other| key(other) == key(index), hash);
            *slot.or_insert(index).get() == index
        };
        (0..self.texts.len() as u32).map(is_first).collect()
    }
}

/// Whether words in this alphabet are written from the right.
pub fn is_right_to_left(alphabet: &Alphabet) -> bool {
    let is_from_the_right = |letter: &&char| matches!(letter, '\u{590}'..='\u{8ff}');
    2 * alphabet.letters().iter().filter(is_from_the_right).count() > alphabet.letters().len()
}

fn blame(file: &str, error: &anyhow::Error) -> anyhow::Error {
    anyhow!(printable(&format!("{file}: {error:#}")))
}
