//! Small random positions, and a plain minimax to hold each bound against.

use std::collections::{BTreeMap, HashMap};

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use super::budget::{Budget, Meter};
use super::search::Search;
use super::set::Set;
use crate::letter::{Letter, LetterSet};
use crate::{Alphabet, Lexicon, Position, Shape};

pub fn unlimited() -> Meter<'static> {
    Meter::new(Budget::UNLIMITED)
}

pub fn position(words: &[impl AsRef<str>]) -> Position {
    let shape = Shape::word(words[0].as_ref().len());
    Position::new(&Lexicon::new(&Alphabet::english(), &shape, words).unwrap())
}

/// Checks 300 seeded openings, and fails unless `check` returns true for at least `fired` of them.
pub fn for_small_openings(fired: usize, check: impl Fn(&mut Search, &Set, &mut Plain) -> bool) {
    let words = |pattern| prop::collection::vec(pattern, 2..40);
    let lists = prop_oneof![
        words("[a-h]{2}"),
        words("[a-h]{3}"),
        words("[a-h][ae][a-h]"),
        words("[b-g][ah][a-h][bc]"),
    ];
    let mut runner = TestRunner::new(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    });
    let count = std::cell::Cell::new(0);
    let result = runner.run(&lists, |words| {
        let opening = position(&words);
        let mut search = Search::new(&opening);
        let set = Set::all(&search.index);
        let has_fired = check(&mut search, &set, &mut Plain::new(&opening));
        count.set(count.get() + usize::from(has_fired));
        Ok(())
    });
    result.unwrap();
    assert!(count.get() >= fired, "fired only {} times", count.get());
}

pub fn subsets(letters: LetterSet) -> Vec<LetterSet> {
    let mut subsets = vec![LetterSet::default()];
    for letter in letters.iter() {
        subsets.extend(
            subsets
                .clone()
                .into_iter()
                .map(|subset| subset.with(letter)),
        );
    }
    subsets
}

/// The definition of par, with nothing added but a memory.
pub struct Plain {
    words: Vec<Vec<Letter>>,
    known: HashMap<Vec<usize>, u8>,
}

impl Plain {
    fn new(opening: &Position) -> Self {
        let letters = |&id| opening.lexicon().letters(id).to_vec();
        let words = opening.ids().iter().map(letters).collect();
        let known = HashMap::new();
        Self { words, known }
    }

    pub fn par(&mut self, set: &Set) -> u8 {
        self.par_without(set, LetterSet::default()).unwrap()
    }

    /// The par of the words that lack these letters, if any do.
    pub fn par_without(&mut self, set: &Set, missed: LetterSet) -> Option<u8> {
        let words = set.words().iter();
        let left = words.filter(|word| (word.letters & missed).is_empty());
        let rows: Vec<_> = left.map(|word| word.row as usize).collect();
        (!rows.is_empty()).then(|| self.minimax(rows))
    }

    fn minimax(&mut self, rows: Vec<usize>) -> u8 {
        if let Some(&par) = self.known.get(&rows) {
            return par;
        }
        let letters: LetterSet = rows.iter().flat_map(|&r| self.words[r].clone()).collect();
        let costs = letters.iter().filter_map(|letter| self.cost(&rows, letter));
        let par = costs.min().unwrap_or(0);
        self.known.insert(rows, par);
        par
    }

    /// The most that a guess can cost, unless it tells nothing.
    fn cost(&mut self, rows: &[usize], guess: Letter) -> Option<u8> {
        let mut families = BTreeMap::<Vec<bool>, Vec<usize>>::new();
        for &row in rows {
            let places = self.words[row].iter().map(|&letter| letter == guess);
            families.entry(places.collect()).or_default().push(row);
        }
        if families.len() == 1 {
            return None;
        }
        let cost =
            |(places, rows): (Vec<bool>, _)| u8::from(!places.contains(&true)) + self.minimax(rows);
        families.into_iter().map(cost).max()
    }
}
