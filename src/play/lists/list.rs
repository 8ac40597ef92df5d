//! A list that has been read.

use std::hash::BuildHasher;
use std::sync::OnceLock;

use foldhash::HashSet;
use foldhash::fast::RandomState;
use hashbrown::HashTable;
use serde::Serialize;

use super::log::Log;
use super::marks;
use super::text::{Buffer, Span};
use crate::Alphabet;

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
    /// The `start` of the word.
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
        let marked = Some(self.written).filter(|&written| written != self.text);
        let marked = marked.and_then(|it| marks::parse(it, !self.written_meaning.is_empty()));
        marked.unwrap_or_default().variants
    }
}

impl Content {
    #[inline]
    pub fn text(&self, word: &Word) -> &str {
        &self.buffer.0[word.start as usize..][..word.bytes.into()]
    }

    fn entry(&self, word: &Word) -> Entry<'_> {
        let found = self.clues.binary_search_by_key(&word.start, |it| it.word);
        let clues = found.map(|at| self.clues[at]).unwrap_or_default();
        let text = self.text(word);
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
        self.copies(true).collect()
    }

    /// The categories, in the order of their first entries.
    pub fn categories(&self) -> Vec<&str> {
        let (mut seen, Content { buffer, clues, .. }) = (HashSet::default(), &self.content);
        let categories = clues.iter().filter_map(|it| buffer.filled(it.category));
        categories.filter(|&name| seen.insert(name)).collect()
    }

    /// Whether any entry has a category or a meaning.
    pub fn has_clues(&self) -> bool {
        let none = Span::default();
        self.content
            .clues
            .iter()
            .any(|it| it.category != none || it.written_meaning != none)
    }

    /// The first copy of each entry, or all the others.
    pub(super) fn copies(&self, first: bool) -> impl Iterator<Item = Entry<'_>> {
        let is_first = self
            .first_copies
            .get_or_init(|| first_copies(&self.content));
        let words = self.content.words.iter().zip(is_first);
        words
            .filter(move |it| *it.1 == first)
            .map(|it| self.content.entry(it.0))
    }
}

/// One table of all the words would miss the cache on each. So they are dealt into piles by their
/// hashes, and each pile is searched with a small table.
fn first_copies(content: &Content) -> Vec<bool> {
    let key = |index: u32| {
        let entry = content.entry(&content.words[index as usize]);
        (entry.text, entry.category)
    };
    let (count, hasher) = (content.words.len(), RandomState::default());
    let mut piles = vec![Vec::new(); (count / 8192).next_power_of_two()];
    for index in 0..count as u32 {
        let hash = hasher.hash_one(key(index));
        let pile = hash as usize & (piles.len() - 1);
        piles[pile].push(((hash >> 32) as u32, index));
    }
    let (mut is_first, mut seen) = (vec![true; count], HashTable::new());
    let spread = |&(hash, _): &(u32, u32)| u64::from(hash) * 0x1_0000_0001;
    for pile in piles {
        seen.clear();
        for word in pile {
            let is_same = |other: &(u32, u32)| other.0 == word.0 && key(other.1) == key(word.1);
            if *seen
                .entry(spread(&word), is_same, spread)
                .or_insert(word)
                .get()
                != word
            {
                is_first[word.1 as usize] = false;
            }
        }
    }
    is_first
}
