//! A list that has been read.

use std::hash::BuildHasher;
use std::sync::OnceLock;

use foldhash::HashSet;
use foldhash::fast::RandomState;
use hashbrown::HashTable;
use serde::Serialize;

use super::log::Log;
use super::marks::{self, Marked, Style};
use super::text::{Buffer, Span};
use rules::Alphabet;

/// At least one entry. Every text is in NFC, trimmed, safe to print and winnable in the list's
/// alphabet.
#[derive(Clone, Debug)]
pub struct WordList {
    pub(super) name: String,
    pub(super) id: OnceLock<String>,
    pub(super) alphabet: Alphabet,
    /// The alphabet of the meanings, if it is known.
    pub(super) meanings: Option<Alphabet>,
    pub(super) content: Content,
    pub(super) log: Log,
    /// For each word, whether it is the first of its kind.
    pub(super) first_copies: OnceLock<Vec<bool>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Content {
    pub buffer: Buffer,
    pub words: Vec<Word>,
    /// The clues of those words that have any, in the same order.
    pub clues: Vec<Clues>,
}

/// A text in the buffer. A dictionary has a million, so it is small.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Word {
    pub start: u32,
    pub bytes: u16,
    /// How many letters it has, if it is nothing but letters, or else 0. It stops at 255.
    pub letters: u8,
}

/// An empty span is a clue that the entry lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clues {
    /// The word's place among all the words.
    pub word: u32,
    pub category: Span,
    pub written: Span,
    pub written_meaning: Span,
    pub meaning: Span,
    pub hint: Span,
}

/// A word or a phrase, with its clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Entry<'a> {
    pub text: &'a str,
    pub category: Option<&'a str>,
    /// As a player sees it: with the vocabulary mark, and never with the answer.
    pub hint: Option<&'a str>,
    #[serde(skip)]
    meaning: Option<&'a str>,
    #[serde(skip)]
    written: &'a str,
    #[serde(skip)]
    pub(super) written_meaning: &'a str,
}

impl<'a> Entry<'a> {
    /// The question for a learner: the hint without any mark.
    pub fn meaning(&self) -> Option<&'a str> {
        self.meaning
    }

    /// The word as the list writes it, with its marks.
    pub fn written(&self) -> &'a str {
        self.written
    }

    /// The other whole answers that count, such as amiga for `amigo/a`.
    pub fn variants(&self) -> Vec<String> {
        self.marked().variants
    }

    /// What the list says beside the word, each in its brackets: `(m)`, `(-e)`, `(sang, sung)`.
    pub fn marks(&self) -> Vec<String> {
        self.marked().marks
    }

    pub(super) fn marked(&self) -> Marked {
        let (has_meaning, style) = (
            !self.written_meaning.is_empty(),
            Style::that_left(self.text),
        );
        let written = Some(self.written).filter(|&written| written != self.text);
        let marked = written.and_then(|written| marks::parse(written, has_meaning, style));
        marked.unwrap_or_default()
    }
}

impl Word {
    pub fn span(&self) -> Span {
        let (start, end) = (self.start, self.start + u32::from(self.bytes));
        Span { start, end }
    }
}

impl Content {
    #[inline]
    pub fn text(&self, word: &Word) -> &str {
        self.buffer.get(word.span())
    }

    pub fn word_and_meaning(&self, clues: &Clues) -> (&str, &str) {
        let word = &self.words[clues.word as usize];
        (self.text(word), self.buffer.get(clues.written_meaning))
    }

    pub fn entry(&self, index: usize) -> Entry<'_> {
        let found = self
            .clues
            .binary_search_by_key(&(index as u32), |clues| clues.word);
        let clues = found.map(|at| self.clues[at]).unwrap_or_default();
        let text = self.text(&self.words[index]);
        Entry {
            text,
            category: self.buffer.filled(clues.category),
            hint: self.buffer.filled(clues.hint),
            meaning: self.buffer.filled(clues.meaning),
            written: self.buffer.filled(clues.written).unwrap_or(text),
            written_meaning: self.buffer.get(clues.written_meaning),
        }
    }
}

impl WordList {
    /// The file's name, without its folders.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// Every text in the file's order, duplicates too. This is the cheap way through a list.
    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.content
            .words
            .iter()
            .map(|word| self.content.text(word))
    }

    /// At least those texts that are words of this many letters. The others are not looked at.
    pub fn texts_that_may_have(&self, letters: usize) -> impl Iterator<Item = &str> {
        let letters = u8::try_from(letters).unwrap_or(u8::MAX);
        let words = self
            .content
            .words
            .iter()
            .filter(move |word| word.letters == letters);
        words.map(|word| self.content.text(word))
    }

    /// The entries in the file's order, each text once in each of its categories.
    pub fn entries(&self) -> Vec<Entry<'_>> {
        self.unique_entries().collect()
    }

    /// The categories, in the order of their first entries.
    pub fn categories(&self) -> Vec<&str> {
        let (mut seen, Content { buffer, clues, .. }) = (HashSet::default(), &self.content);
        let categories = clues
            .iter()
            .filter_map(|clues| buffer.filled(clues.category));
        categories.filter(|&name| seen.insert(name)).collect()
    }

    /// Whether any entry has a category or a meaning.
    pub fn has_clues(&self) -> bool {
        let none = Span::default();
        self.content
            .clues
            .iter()
            .any(|clues| clues.category != none || clues.written_meaning != none)
    }

    pub(super) fn unique_entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let firsts = (0..)
            .zip(self.are_first())
            .filter(|&(_, &is_first)| is_first);
        firsts.map(|(index, _)| self.content.entry(index))
    }

    pub(super) fn duplicates(&self) -> impl Iterator<Item = Entry<'_>> {
        let copies = (0..)
            .zip(self.are_first())
            .filter(|&(_, &is_first)| !is_first);
        copies.map(|(index, _)| self.content.entry(index))
    }

    fn are_first(&self) -> &[bool] {
        self.first_copies
            .get_or_init(|| first_copies(&self.content))
    }
}

/// One table of all the words would miss the cache on each. So they are dealt into piles by their
/// hashes, and each pile is searched with a small table.
fn first_copies(content: &Content) -> Vec<bool> {
    let key = |index: u32| {
        let entry = content.entry(index as usize);
        (entry.text, entry.category)
    };
    let (count, hasher) = (content.words.len(), RandomState::default());
    let mut piles = vec![Vec::new(); (count / 8192).next_power_of_two()];
    for index in 0..count as u32 {
        let hash = hasher.hash_one(key(index));
        let pile = hash as usize & (piles.len() - 1);
        piles[pile].push(((hash >> 32) as u32, index));
    }
    // A word that comes both without clues and with them is kept where it has them.
    let has_clues = |index: u32| {
        content
            .clues
            .binary_search_by_key(&index, |clues| clues.word)
            .is_ok()
    };
    let (mut is_first, mut seen) = (vec![true; count], HashTable::new());
    let spread = |&(hash, _): &(u32, u32)| u64::from(hash) * 0x1_0000_0001;
    for pile in piles {
        seen.clear();
        for word in pile {
            let is_same = |other: &(u32, u32)| other.0 == word.0 && key(other.1) == key(word.1);
            let first = seen
                .entry(spread(&word), is_same, spread)
                .or_insert(word)
                .into_mut();
            if *first != word {
                let is_fuller = has_clues(word.1) && !has_clues(first.1);
                let copy = if is_fuller {
                    std::mem::replace(first, word)
                } else {
                    word
                };
                is_first[copy.1 as usize] = false;
            }
        }
    }
    is_first
}
