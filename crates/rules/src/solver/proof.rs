//! A certificate of both bounds, in the format of `docs/solver.md`.
//!
//! `scripts/check_proof.py` verifies it from the words alone.

use std::collections::BTreeSet;
use std::io::{self, Write};

use foldhash::HashMap;

use super::index::Pattern;
use super::journal::{Journal, StepId};
use super::search::Search;
use super::set::Set;
use super::{Par, Solver};
use crate::Position;
use crate::alphabet::{Glyph, composed};
use crate::letter::LetterSet;

/// Bounds on the par of a position in which no whole word has been denied, with the reasons.
pub struct Proof {
    par: Par,
    search: Search,
}

impl Proof {
    /// Searches exactly as [`Solver::par_until`] does.
    pub fn find(position: &Position, stop: impl FnMut() -> bool) -> Self {
        let mut solver = Solver::new(position);
        solver.main.journal = Journal::kept();
        Self {
            par: solver.par_until(position, stop),
            search: solver.main,
        }
    }

    /// The bounds that it proves.
    pub fn par(&self) -> Par {
        self.par
    }

    /// Writes the certificate. `list` has the texts that the position's words were chosen from.
    pub fn write<'a>(
        &self,
        list: impl Iterator<Item = &'a str>,
        out: impl Write,
    ) -> io::Result<()> {
        let search = &self.search;
        let all = Set::all(&search.index);
        let mut writer = Writer {
            search,
            letters: all.letters(),
            numbers: HashMap::default(),
            out,
        };
        writer.claim(&all, self.par, list)?;
        let guessed = search.index.opening().guessed();
        writer.strategy(&all, guessed, self.par.upper)?;
        if let Some(last) = search.table.bounds(&all).loss().step {
            writer.argument(last)?;
        }
        writer.out.flush()
    }
}

struct Writer<'a, Out> {
    search: &'a Search,
    /// The letters that are in some word of the opening.
    letters: LetterSet,
    /// The number in the proof of each step that has been written.
    numbers: HashMap<StepId, usize>,
    out: Out,
}

impl<Out: Write> Writer<'_, Out> {
    /// Writes the header, which says which words are meant and what their bounds are.
    fn claim<'a>(
        &mut self,
        all: &Set,
        par: Par,
        list: impl Iterator<Item = &'a str>,
    ) -> io::Result<()> {
        let opening = self.search.index.opening();
        let shape = opening.lexicon().shape();
        let cells = (0..shape.cells()).map(|cell| shape.symbol_at(cell).unwrap_or('_'));
        let folds = self.folds(list);
        let start = self.position(all, opening.guessed());
        writeln!(self.out, "hangman-proof 1")?;
        writeln!(self.out, "folds{folds}")?;
        writeln!(self.out, "shape {}", cells.collect::<String>())?;
        writeln!(self.out, "start {start}")?;
        writeln!(self.out, "words {}", all.len())?;
        writeln!(self.out, "bounds {} {}", par.lower, par.upper)
    }

    /// Writes the player's guess wherever counting the words does not show that `misses` are
    /// enough.
    fn strategy(&mut self, set: &Set, guessed: LetterSet, misses: u8) -> io::Result<()> {
        if set.len() - 1 <= misses.into() {
            return Ok(());
        }
        let Search { table, index, .. } = self.search;
        let any = || set.counts().commonest(set.live());
        let guess = table.bounds(set).best.or_else(any);
        let guess = guess.expect("two words differ in some letter");
        let letter = index.opening().lexicon().alphabet().plain(guess);
        writeln!(self.out, "guess {} {letter}", self.position(set, guessed))?;
        if let Some(miss) = set.miss(guess, index) {
            self.strategy(&miss, guessed.with(guess), misses - 1)?;
        }
        for family in set.hits(guess, misses, index) {
            self.strategy(&family, guessed.with(guess), misses)?;
        }
        Ok(())
    }

    /// Writes a step after those that it rests on, each of them once, and returns its number.
    fn argument(&mut self, id: StepId) -> io::Result<usize> {
        if let Some(&number) = self.numbers.get(&id) {
            return Ok(number);
        }
        let step = self.search.journal.step(id);
        let alphabet = self.search.index.opening().lexicon().alphabet();
        let mut answers = String::new();
        for &(letter, answer) in &step.answers {
            answers += &format!(" {}:{}", alphabet.plain(letter), self.argument(answer)?);
        }
        let number = self.numbers.len() + 1;
        let forced = step.forced;
        let words = self.name(step.pattern, self.letters - step.letters);
        writeln!(self.out, "force {number} {words} {forced}{answers}")?;
        self.numbers.insert(id, number);
        Ok(number)
    }

    /// Formats what a player who has guessed these letters knows of a set.
    fn position(&self, set: &Set, guessed: LetterSet) -> String {
        let sample = set.words()[0];
        let letters = guessed & set.letters();
        self.name(Pattern { sample, letters }, guessed - letters)
    }

    /// Formats a pattern and its absent letters, as `_a_s eo`, or as `_a_s -` if none is absent.
    fn name(&self, pattern: Pattern, absent: LetterSet) -> String {
        let opening = self.search.index.opening();
        let alphabet = opening.lexicon().alphabet();
        let sample = opening.ids()[pattern.sample.row as usize];
        let cell = |&letter| {
            if pattern.letters.contains(letter) {
                alphabet.plain(letter)
            } else {
                '_'
            }
        };
        let mut name: String = opening.lexicon().letters(sample).iter().map(cell).collect();
        name.push(' ');
        name.extend(absent.iter().map(|letter| alphabet.plain(letter)));
        if absent.is_empty() {
            name.push('-');
        }
        name
    }

    /// Formats each character of the list that is not read as its own small form, as in ` é=e
    /// œ=oe`.
    fn folds<'a>(&self, list: impl Iterator<Item = &'a str>) -> String {
        let alphabet = self.search.index.opening().lexicon().alphabet();
        let mut characters: BTreeSet<_> = ('A'..='Z').collect();
        for text in list.filter(|text| !text.is_ascii()) {
            characters.extend(composed(text).chars());
        }
        let fold = |character: char| {
            let mut letters = String::new();
            alphabet.for_each_cell(&character.to_string(), |glyph, _| {
                if let Glyph::Letter(letter) = glyph {
                    letters.push(alphabet.plain(letter));
                }
            });
            let is_plain = letters.is_empty() || letters.chars().eq(character.to_lowercase());
            (!is_plain).then(|| format!(" {character}={letters}"))
        };
        characters.into_iter().filter_map(fold).collect()
    }
}
