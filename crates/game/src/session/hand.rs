//! The host's words as cards, and the player's calls, which turn them face up.
//!
//! A call is no move. It costs nothing, and the host's replies and par never depend on it.

use std::collections::{HashMap, HashSet};

use output::printable;
use rules::{Cell, Family, Guess, Position};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::play::{Refusal, Session};
use crate::moves::Call;

/// A word that lies face up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Card {
    pub word: String,
    /// Whether the player called it.
    pub is_named: bool,
    /// The guess that removed it, counted from 1. The host still holds a card without one.
    #[serde(skip)]
    pub swept_by: Option<usize>,
}

/// The second score of an evil game: how many words of the opening hand were called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Named {
    pub words: usize,
    pub of: usize,
}

impl Session {
    /// Turns a word face up if the host holds it, and wins if it is the last. Otherwise it says why
    /// the word is not in the hand.
    pub fn call(&mut self, typed: &str) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let word = self.whole_answer(printable(typed).trim(), true)?;
        let position = self.game().position();
        let spellings = spellings_in(position, &word);
        let Some(first) = spellings.first().cloned() else {
            return Err(self.why_not_held(word));
        };
        let is_last = spellings.len() == position.words().len();
        let is_new = self.calls.iter().all(|call| call.word != first);
        if is_new {
            let turns = self.game().turns().len();
            let calls = spellings.into_iter().map(|word| Call { word, turns });
            self.calls.extend(calls);
        }
        if is_last {
            self.guess_word(first)
        } else if is_new {
            Ok(())
        } else {
            Err(Refusal::FaceUp { word: first })
        }
    }

    /// The second score, in an evil game that the player has played.
    pub fn named(&self) -> Option<Named> {
        if self.deal().terms.par.is_none() || self.is_shown {
            return None;
        }
        Some(Named {
            words: self.calls.len(),
            of: self.game().opening().words().len(),
        })
    }

    /// The call that turned a card up since the last guess, if there is one.
    pub fn latest_call(&self) -> Option<&Call> {
        let turns = self.game().turns().len();
        self.calls.last().filter(|call| call.turns == turns)
    }

    /// The cards that the player has named, in the order of the calls.
    pub fn named_cards(&self) -> Vec<Card> {
        self.cards(self.calls.iter().map(|call| call.word.as_str()).collect())
    }

    /// The opening hand, in the list's order. Of the cards that one guess swept away, or that are
    /// left, it has the first `most` and any other that was named.
    pub(crate) fn turn_over(&self, most: usize) -> Vec<Card> {
        let mut cards = self.cards(self.game().opening().words().collect());
        let mut in_pile = HashMap::new();
        cards.retain(|card| {
            let count = in_pile.entry(card.swept_by).or_insert(0);
            *count += 1;
            *count <= most || card.is_named
        });
        cards
    }

    fn cards(&self, words: Vec<&str>) -> Vec<Card> {
        if words.is_empty() {
            return Vec::new();
        }
        let mut swept_by: HashMap<&str, _> = words.iter().map(|&word| (word, None)).collect();
        let mut before = self.game().opening();
        for (number, reply) in (1..).zip(self.game().turns()) {
            for word in before.words_ruled_out(reply.position()) {
                if let Some(guess) = swept_by.get_mut(word) {
                    *guess = Some(number);
                }
            }
            before = reply.position();
        }
        let named: HashSet<&str> = self.calls.iter().map(|call| call.word.as_str()).collect();
        let card = |word: &str| Card {
            word: word.to_owned(),
            is_named: named.contains(word),
            swept_by: swept_by[word],
        };
        words.into_iter().map(card).collect()
    }

    fn why_not_held(&self, word: String) -> Refusal {
        let once_held = spellings_in(self.game().opening(), &word);
        let cards = self.cards(once_held.iter().map(String::as_str).collect());
        if let Some(card) = cards.first()
            && let Some(number) = card.swept_by
        {
            return Refusal::ThrownAway {
                word: card.word.clone(),
                number,
                guess: self.game().turns()[number - 1].guess().to_string(),
            };
        }
        self.misfit(&word).unwrap_or(Refusal::NotHeld { word })
    }

    /// Finds the first letter of a word that the tiles rule out. The word has the right length.
    fn misfit(&self, word: &str) -> Option<Refusal> {
        let alphabet = self.deal().alphabet();
        let position = self.game().position();
        let mut tiles = position.outline();
        tiles.retain(|cell| !matches!(cell, Cell::Symbol(_)));
        let letters = alphabet.letters_of(word).ok()?;
        let word = word.to_owned();
        for (place, (tile, typed)) in (1..).zip(tiles.into_iter().zip(letters)) {
            let letter = alphabet.plain(typed);
            match tile {
                Cell::Letter(shown) if alphabet.letter(&shown) != Ok(letter) => {
                    return Some(Refusal::OtherLetterShown { word, place, shown });
                }
                Cell::Hidden if position.is_revealed(letter) => {
                    return Some(Refusal::LetterAllShown { word, letter });
                }
                Cell::Hidden if position.is_guessed(letter) => {
                    return Some(Refusal::LetterMissed { word, letter });
                }
                _ => {}
            }
        }
        None
    }
}

/// The words of a position that have the letters of `word`. Capitals and accents may differ.
fn spellings_in(position: &Position, word: &str) -> Vec<String> {
    let families = position.families(&Guess::Word(word.to_owned()));
    let hit = families.iter().flatten().find(|family| !family.is_miss());
    let words = hit
        .into_iter()
        .map(Family::position)
        .flat_map(Position::words);
    words.map(str::to_owned).collect()
}
