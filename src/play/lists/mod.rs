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

use std::fs::File;
use std::hash::BuildHasher;
use std::io::{self, Read};
use std::path::Path;

use crate::Alphabet;
use anyhow::{Result, anyhow, ensure};
use foldhash::HashSet;
use foldhash::fast::RandomState;
use hashbrown::HashTable;
use serde::Serialize;

pub use decode::Encoding;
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
    pub hint: Option<&'a str>,
}

/// At least one entry. Every text is in NFC, trimmed, safe to print and winnable in the list's
/// alphabet.
#[derive(Debug)]
pub struct WordList {
    name: String,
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
    /// Reads a file. An error is one line: the file, the cause and what to do.
    pub fn open(path: &Path, options: &ReadOptions) -> Result<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        load(path)
            .and_then(|bytes| Self::read(&name, bytes, options))
            .map_err(|error| blame(&path.to_string_lossy(), &error))
    }

    /// Reads the content of a file, as [`open`](Self::open) does.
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

fn load(path: &Path) -> Result<Vec<u8>> {
    let unreadable = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => anyhow!("there is no such file; check its name and folder"),
        _ => anyhow!("the file cannot be read: {error}"),
    };
    ensure!(!path.is_dir(), "this is a folder; name a file in it");
    let file = File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_err(unreadable)?.len();
    limits::check_size(size)?;
    // A pipe or a device has no size, and may have no end.
    let mut limited = file.take(limits::FILE_BYTES + 1);
    let mut bytes = Vec::with_capacity(size as usize);
    limited.read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

fn blame(file: &str, error: &anyhow::Error) -> anyhow::Error {
    anyhow!(printable(&format!("{file}: {error:#}")))
}
