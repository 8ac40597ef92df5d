use std::cmp::Reverse;

use foldhash::HashMap;

use super::Par;
use super::budget::{Meter, Spent};
use super::index::Index;
use crate::Position;
use crate::letter::{Letter, LetterSet};

/// A reachable set's first word, the letters placed alike in all its words, and all its letters.
type Key = (u32, LetterSet, LetterSet);

#[derive(Clone, Copy)]
struct Bounds {
    lower: u8,
    upper: u8,
    best: Option<Letter>,
}

pub(super) struct Search {
    opening: Position,
    index: Index,
    table: HashMap<Key, Bounds>,
}

impl Search {
    pub fn new(opening: &Position) -> Self {
        Self {
            opening: opening.clone(),
            index: Index::new(opening),
            table: HashMap::default(),
        }
    }

    /// `None` unless letters alone lead from the opening to this position's words.
    pub fn par(&mut self, position: &Position, meter: &mut Meter) -> Option<Par> {
        let words = self.locate(position)?;
        let key = self.key(&words);
        let mut bounds = self.bounds(&words, key);
        while bounds.lower < bounds.upper && self.wins(&words, bounds.upper - 1, meter).is_ok() {
            bounds = self.bounds(&words, key);
        }
        let best = bounds.best.or(self.ranked(&words, key).first().copied());
        let best = best.or((key.2 - position.guessed()).iter().next());
        Some(Par {
            lower: bounds.lower,
            upper: bounds.upper,
            best: best.map(|letter| position.lexicon().alphabet().plain(letter)),
        })
    }

    fn locate(&self, position: &Position) -> Option<Vec<u32>> {
        let find = |id| self.opening.ids().binary_search(id).ok().map(|i| i as u32);
        let words: Vec<u32> = position.ids().iter().map(find).collect::<Option<_>>()?;
        if !position.lexicon().is(self.opening.lexicon()) {
            return None;
        }
        let (first, alike, all) = self.key(&words);
        let fits = |&word: &u32| {
            let agrees = |l| self.index.places(l, word) == self.index.places(l, first);
            (self.index.letters[word as usize] - all).is_empty() && alike.iter().all(agrees)
        };
        let named = (0..self.index.letters.len() as u32).filter(fits).count();
        (named == words.len()).then_some(words)
    }

    fn key(&self, words: &[u32]) -> Key {
        let letters = words.iter().map(|&word| self.index.letters[word as usize]);
        let first = self.index.letters[words[0] as usize];
        let (common, all) = letters.fold((first, first), |(c, a), l| (c & l, a | l));
        let is_alike = |&letter: &Letter| {
            let places = self.index.places(letter, words[0]);
            words
                .iter()
                .all(|&w| self.index.places(letter, w) == places)
        };
        (words[0], common.iter().filter(is_alike).collect(), all)
    }

    fn bounds(&self, words: &[u32], key: Key) -> Bounds {
        self.table.get(&key).copied().unwrap_or(Bounds {
            lower: 0,
            upper: words.len().min((key.2 - key.1).len()).saturating_sub(1) as u8,
            best: None,
        })
    }

    fn ranked(&self, words: &[u32], key: Key) -> Vec<Letter> {
        let mut counts = [0; Letter::LIMIT];
        for &word in words {
            for letter in (self.index.letters[word as usize] - key.1).iter() {
                counts[letter.index()] += 1;
            }
        }
        let mut letters = Vec::from_iter((key.2 - key.1).iter());
        letters.sort_by_key(|letter| Reverse(counts[letter.index()]));
        letters
    }

    /// Whether the player can finish these words with at most this many misses.
    fn wins(&mut self, words: &[u32], misses: u8, meter: &mut Meter) -> Result<bool, Spent> {
        meter.charge(words.len() + 30)?;
        let key = self.key(words);
        let mut bounds = self.bounds(words, key);
        if misses < bounds.lower || bounds.upper <= misses {
            return Ok(bounds.upper <= misses);
        }
        let mut best = None;
        for letter in self.ranked(words, key) {
            let lacks = |&word: &u32| !self.index.letters[word as usize].contains(letter);
            let (miss, mut hits): (Vec<_>, Vec<_>) = words.iter().copied().partition(lacks);
            if !miss.is_empty() && (misses == 0 || !self.wins(&miss, misses - 1, meter)?) {
                continue;
            }
            let places = |&word: &u32| self.index.places(letter, word);
            hits.sort_by_key(places);
            let families = hits.chunk_by(|a, b| places(a) == places(b));
            best = Some(letter);
            for family in Vec::from_iter(families) {
                if !self.wins(family, misses, meter)? {
                    best = None;
                    break;
                }
            }
            break;
        }
        match best {
            Some(_) => (bounds.upper, bounds.best) = (misses, best),
            None => bounds.lower = misses + 1,
        }
        self.table.insert(key, bounds);
        Ok(best.is_some())
    }
}
