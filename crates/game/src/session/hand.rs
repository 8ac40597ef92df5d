//! The host's words as cards, and the player's calls, which turn them face up.
//!
//! A call is no move. It costs nothing, and the host's replies and par never depend on it.

use output::printable;
use rules::{Cell, Guess, Position};
use serde::{Deserialize, Serialize};

use super::play::{Refusal, Session};
use crate::moves::Call;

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
        let is_new = !self.has_named(&first);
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

    pub fn has_named(&self, word: &str) -> bool {
        self.calls.iter().any(|call| call.word == word)
    }

    /// The named words that the host held in a position of this game, the latest first.
    pub fn named_in(&self, position: &Position) -> Vec<String> {
        let named = self.calls.iter().rev().map(|call| call.word.clone());
        named.filter(|word| holds(position, word)).collect()
    }

    fn why_not_held(&self, word: String) -> Refusal {
        if let Some(card) = spellings_in(self.game().opening(), &word).first() {
            for (number, reply) in (1..).zip(self.game().turns()) {
                if !holds(reply.position(), card) {
                    return Refusal::ThrownAway {
                        word: card.clone(),
                        number,
                        guess: reply.guess().to_string(),
                    };
                }
            }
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

fn holds(position: &Position, card: &str) -> bool {
    position.words().any(|word| word == card)
}

/// The words of a position that have the letters of `word`. Capitals and accents may differ.
fn spellings_in(position: &Position, word: &str) -> Vec<String> {
    let families = position.families(&Guess::Word(word.to_owned()));
    match families.iter().flatten().find(|family| !family.is_miss()) {
        Some(hit) => hit.position().words().map(str::to_owned).collect(),
        None => Vec::new(),
    }
}
