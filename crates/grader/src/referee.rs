//! Whether some host, correct or with given bugs, could have printed what was read.
//!
//! A host's outlines must appear in order. Others may lie between them, so a list of every family
//! does no harm: the families of the next guess show which one was kept.

use std::collections::{BTreeMap, BTreeSet};

use rules::{Alphabet, Guess, Lexicon, Position, Shape, Ties};

use super::checks::Bug;
use super::reading::{Reading, fits};
use super::script::Script;

pub struct Referee<'a> {
    pub script: &'a Script,
    pub lives: usize,
    pub ties: Option<Ties>,
    /// Each may show at any turn, or never.
    pub bugs: &'a [Bug],
    pub reading: &'a Reading,
}

/// A set of a word's cells, one bit each.
type Places = u32;
type Words<'a> = Vec<&'a str>;

struct State<'a> {
    words: Words<'a>,
    outline: String,
    turn: usize,
    misses: usize,
    /// The lives that bugs may have taken as well.
    doubtful: usize,
    /// Where in the reading the last outline was found.
    read: usize,
}

impl Referee<'_> {
    pub fn accepts(&self) -> bool {
        self.accepts_from(State {
            words: self.script.words.iter().map(String::as_str).collect(),
            outline: "_".repeat(self.script.length()),
            turn: 0,
            misses: 0,
            doubtful: self.has(Bug::LifeTooFew).into(),
            read: 0,
        })
    }

    fn accepts_from(&self, mut state: State) -> bool {
        let shown = self.reading.find(&state.outline, state.read);
        state.read = shown.unwrap_or(state.read);
        if self.may_end(&state) {
            return true;
        }
        if shown.is_none() || state.misses == self.lives + usize::from(self.has(Bug::LifeTooMany)) {
            return false;
        }
        let (earlier, later) = self.script.guesses.split_at(state.turn);
        let Some(&letter) = later.first() else {
            return true;
        };
        if earlier.contains(&letter) {
            state.turn += 1;
            state.doubtful += usize::from(self.has(Bug::RepeatCosts));
            return self.accepts_from(state);
        }
        let mut replies = self.replies(&state.words, letter).into_iter();
        replies.any(|(places, words)| {
            let cells = state.outline.chars().enumerate();
            let outline = cells.map(|(at, cell)| if places >> at & 1 == 1 { letter } else { cell });
            self.accepts_from(State {
                words,
                outline: outline.collect(),
                turn: state.turn + 1,
                misses: state.misses + usize::from(places == 0),
                doubtful: state.doubtful + usize::from(places != 0 && self.has(Bug::HitCosts)),
                read: state.read,
            })
        })
    }

    fn may_end(&self, state: &State) -> bool {
        let names = |words: &[&str]| self.reading.names(words, state.read);
        let names_a_word = || {
            self.has(Bug::NoFinalWord)
                || names(&state.words)
                || self.has(Bug::WrongFinalWord)
                    && self.reading.names(&self.script.words, state.read)
        };
        let is_won =
            !state.outline.contains('_') || self.has(Bug::EarlyWin) && state.words.len() == 1;
        let may_lose = state.misses + state.doubtful >= self.lives;
        (is_won || may_lose && names_a_word()) && !self.plays_on(state)
    }

    /// Whether an outline adds a later guess to this state's.
    fn plays_on(&self, state: &State) -> bool {
        let earlier = &self.script.guesses[..state.turn];
        self.reading.outlines[state.read..].iter().any(|seen| {
            seen.text
                .contains(|cell| cell != '_' && !earlier.contains(&cell))
                && fits(&state.outline, &seen.text)
                && state.words.iter().any(|word| fits(&seen.text, word))
        })
    }

    /// Each answer that the host may give: the places that it reveals, and the words that it keeps.
    fn replies<'w>(&self, words: &[&'w str], letter: char) -> BTreeSet<(Places, Words<'w>)> {
        let places = |word: &str| word.match_indices(letter).map(|(at, _)| 1 << at).sum();
        let groups = |key: fn(Places) -> Places| {
            let mut groups = BTreeMap::<Places, Words>::new();
            for word in words {
                groups.entry(key(places(word))).or_default().push(word);
            }
            groups
        };
        let largest = |key| {
            let mut groups = groups(key);
            let size = groups.values().map(Vec::len).max();
            groups.retain(|_, group| Some(group.len()) == size);
            groups
        };
        let first = |places: Places| places & places.wrapping_neg();

        let mut replies = BTreeSet::from_iter(largest(|places| places));
        if let Some(ties) = self.ties.filter(|_| !self.has(Bug::OtherTieRule)) {
            let preferred = preferred(words, letter, ties);
            replies.retain(|&(places, _)| Some(places) == preferred);
        }
        // Words that do not belong together may be shown as any one of them.
        let mut merged = Vec::new();
        for bug in self.bugs {
            match bug {
                Bug::AlwaysMisses => {
                    let mut families = groups(|places| places);
                    let miss = families.remove_entry(&0);
                    replies.extend(miss.map_or(families, |miss| [miss].into()));
                }
                Bug::GroupsByCount => {
                    merged.extend(largest(Places::count_ones).into_values());
                    merged.extend(largest(|places| places.min(1)).into_values());
                }
                Bug::FirstOccurrence => {
                    merged.extend(largest(first).into_values());
                    let kept = largest(first).into_iter().chain(largest(|places| places));
                    replies.extend(kept.map(|(places, words)| (first(places), words)));
                }
                Bug::KeysCollide | Bug::SmallFamily => merged.push(words.to_vec()),
                _ => {}
            }
        }
        for group in merged {
            let shown: BTreeSet<_> = group.iter().map(|word| places(word)).collect();
            replies.extend(shown.into_iter().map(|places| (places, group.clone())));
        }
        replies
    }

    fn has(&self, bug: Bug) -> bool {
        self.bugs.contains(&bug)
    }
}

/// The places that the library's greedy host reveals.
fn preferred(words: &[&str], letter: char, ties: Ties) -> Option<Places> {
    let host = rules::Host::Greedy(ties);
    let family = host.reply(&opening(words).ok()?, &Guess::Letter(letter));
    Some(family.ok()?.places().iter().map(|at| 1 << at).sum())
}

pub fn opening(words: &[impl AsRef<str>]) -> Result<Position, rules::Error> {
    let shape = Shape::word(words[0].as_ref().len());
    let words = words.iter().map(AsRef::as_ref);
    let lexicon = Lexicon::new(&Alphabet::english(), &shape, words)?;
    Ok(Position::new(&lexicon))
}
