//! Decides whether some host, correct or with given bugs, could have printed a transcript.
//!
//! A host's outlines must appear in order. Others may lie between them, so a list of every family
//! does no harm: the families of the next guess show which one was kept.

use std::collections::BTreeSet;
use std::convert::identity;

use itertools::Itertools;
use rules::{Alphabet, Guess, Host, Lexicon, Position, Shape, Ties};

use super::Bug;
use crate::play::{Script, Transcript, fits, is_vowel};

pub struct Referee<'a> {
    pub script: &'a Script,
    pub transcript: &'a Transcript,
    pub lives: usize,
    pub ties: Option<Ties>,
    /// The host's bugs. Each may show at any turn, or never.
    pub bugs: &'a [Bug],
}

/// A set of a word's cells, one bit each.
type Places = u32;
type Words<'a> = Vec<&'a str>;

/// A point in one of the games that the host may have played.
struct State<'a> {
    words: Words<'a>,
    outline: String,
    turn: usize,
    misses: usize,
    /// The lives that bugs may have taken, beside the misses.
    doubtful_lives: usize,
    /// The index in the transcript of the last outline that was matched.
    matched: usize,
}

impl Referee<'_> {
    /// Searches the games that the host may have played for one that matches the transcript.
    pub fn accepts(&self) -> bool {
        self.accepts_from(State {
            words: self.script.words.iter().map(String::as_str).collect(),
            outline: "_".repeat(self.script.length()),
            turn: 0,
            misses: 0,
            doubtful_lives: self.has(Bug::LifeTooFew).into(),
            matched: 0,
        })
    }

    fn accepts_from(&self, mut state: State) -> bool {
        let shown = self.transcript.find(&state.outline, state.matched);
        state.matched = shown.unwrap_or(state.matched);
        // A game's last outline need not be printed.
        if self.may_end(&state) {
            return true;
        }
        if shown.is_none() || state.misses == self.lives + usize::from(self.has(Bug::LifeTooMany)) {
            return false;
        }
        let Some(&letter) = self.script.guesses.get(state.turn) else {
            return true;
        };
        if self.script.guesses[..state.turn].contains(&letter) {
            state.turn += 1;
            state.doubtful_lives += usize::from(self.has(Bug::RepeatCosts));
            return self.accepts_from(state);
        }
        self.replies(&state.words, letter)
            .into_iter()
            .any(|(places, words)| {
                let cells = state.outline.char_indices();
                let outline =
                    cells.map(|(at, cell)| if places >> at & 1 == 1 { letter } else { cell });
                let extra_cost = if places == 0 {
                    is_vowel(letter) && self.has(Bug::VowelsCostTwo)
                } else {
                    self.has(Bug::HitCosts)
                };
                self.accepts_from(State {
                    words,
                    outline: outline.collect(),
                    turn: state.turn + 1,
                    misses: state.misses + usize::from(places == 0),
                    doubtful_lives: state.doubtful_lives + usize::from(extra_cost),
                    matched: state.matched,
                })
            })
    }

    /// Returns whether the game may be over in this state, and the transcript agrees.
    fn may_end(&self, state: &State) -> bool {
        let is_won =
            !state.outline.contains('_') || self.has(Bug::EarlyWin) && state.words.len() == 1;
        let may_be_lost = state.misses + state.doubtful_lives >= self.lives;
        (is_won || may_be_lost && self.accepts_final_word(state)) && !self.plays_on(state)
    }

    fn accepts_final_word(&self, state: &State) -> bool {
        self.has(Bug::NoFinalWord)
            || self.transcript.count_mentions(&state.words, state.matched) > 0
            || self.has(Bug::WrongFinalWord)
                && self
                    .transcript
                    .count_mentions(&self.script.words, state.matched)
                    > 0
    }

    /// Returns whether a later outline adds a later guess to this state's outline.
    fn plays_on(&self, state: &State) -> bool {
        let guessed = &self.script.guesses[..state.turn];
        self.transcript.outlines[state.matched..]
            .iter()
            .any(|seen| {
                seen.text
                    .contains(|cell| cell != '_' && !guessed.contains(&cell))
                    && fits(&state.outline, &seen.text)
                    && seen.fits_any(&state.words)
            })
    }

    /// Returns each reply that the host may give: the places it reveals, and the words it keeps.
    fn replies<'w>(&self, words: &[&'w str], letter: char) -> BTreeSet<(Places, Words<'w>)> {
        let places = |word: &str| word.match_indices(letter).map(|(at, _)| 1 << at).sum();
        let group_by = |key: fn(Places) -> Places| {
            words
                .iter()
                .copied()
                .into_group_map_by(|word| key(places(word)))
        };
        let largest_by = |key| {
            group_by(key)
                .into_iter()
                .max_set_by_key(|(_, group)| group.len())
        };
        let first_place = |places: Places| places & places.wrapping_neg();

        let mut replies = largest_by(identity);
        if let Some(ties) = self.ties
            && !self.has(Bug::OtherTieRule)
        {
            let preferred = preferred_places(words, letter, ties);
            replies.retain(|&(places, _)| Some(places) == preferred);
        }
        // Groups in which a bug has merged several families. Their keys do not matter.
        let mut merged = Vec::new();
        for bug in self.bugs {
            match bug {
                Bug::AlwaysMisses => {
                    let mut families = group_by(identity);
                    match families.remove_entry(&0) {
                        Some(miss) => replies.push(miss),
                        None => replies.extend(families),
                    }
                }
                Bug::GroupsByCount => {
                    merged.extend(largest_by(Places::count_ones));
                    merged.extend(largest_by(|places| places.min(1)));
                }
                Bug::FirstOccurrence => {
                    merged.extend(largest_by(first_place));
                    replies.extend(largest_by(first_place));
                    for (places, family) in largest_by(identity) {
                        replies.push((first_place(places), family));
                    }
                }
                Bug::KeysCollide | Bug::SmallFamily => merged.push((0, words.to_vec())),
                _ => {}
            }
        }
        // A merged group may be shown as any one of its words.
        for (_, group) in merged {
            for shown in group.iter().map(|word| places(word)).unique() {
                replies.push((shown, group.clone()));
            }
        }
        replies.into_iter().collect()
    }

    fn has(&self, bug: Bug) -> bool {
        self.bugs.contains(&bug)
    }
}

/// Returns the places that our own greedy host reveals under a tie rule.
fn preferred_places(words: &[&str], letter: char, ties: Ties) -> Option<Places> {
    let family = Host::Greedy(ties)
        .reply(&opening(words).ok()?, &Guess::Letter(letter))
        .ok()?;
    Some(family.places().iter().map(|at| 1 << at).sum())
}

/// Returns the opening position of a game on these words.
pub fn opening(words: &[impl AsRef<str>]) -> Result<Position, rules::Error> {
    let shape = Shape::word(words[0].as_ref().len());
    let lexicon = Lexicon::new(
        &Alphabet::english(),
        &shape,
        words.iter().map(AsRef::as_ref),
    )?;
    Ok(Position::new(&lexicon))
}
