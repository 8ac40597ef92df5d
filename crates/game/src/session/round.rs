//! One round of a sitting or a test: a word that is asked for by its meaning.

use serde::{Deserialize, Serialize};

use super::spelling::{self, Closeness, Piece};
use super::{Command, LONGEST_GUESS, Refusal, Session};
use crate::deal::{Rung, Subject};
use crate::moves::{Hint, Move};
use output::printable;
use rules::{Cell, Guess};

/// What a finished round says of its word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    /// At the first attempt, with no more help than the round began with.
    Right,
    /// Only an accent, a capital, the article or a letter or two were wrong.
    Slipped,
    Missed,
    /// A test was answered with another of the list's words that has this meaning.
    Synonym,
}

/// What the record of a learning round adds to its word's progress.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Learnt {
    #[serde(flatten)]
    pub subject: Subject,
    pub rung: Rung,
    pub grade: Grade,
}

/// A whole answer that a learner has typed.
pub struct Attempt {
    pub typed: String,
    pub closeness: Closeness,
    /// The right answer that it is closest to.
    closest: String,
}

impl Attempt {
    pub fn differences(&self) -> Vec<Piece> {
        spelling::differences(&self.typed, &self.closest)
    }
}

impl Session {
    /// The move that a command makes in a round on this rung.
    pub(super) fn learn(&mut self, rung: Rung, command: &Command) -> Result<Move, Refusal> {
        let typed = match command {
            _ if self.is_over() => return Err(Refusal::GameOver),
            Command::Show => return self.close(""),
            Command::Hint if rung == Rung::Test => return Err(Refusal::NoHints),
            Command::Hint => return self.give_letter(),
            Command::Letter(typed) if rung != Rung::Test => return self.guess_letter(typed.trim()),
            Command::Letter(typed) | Command::Word(typed) | Command::Answer(typed) => {
                printable(typed)
            }
        };
        let typed = typed.trim();
        if typed.chars().count() > LONGEST_GUESS {
            return Err(Refusal::NoWord);
        }
        if rung == Rung::Test || self.attempt(typed).closeness == Closeness::Right {
            return self.close(typed);
        }
        let alphabet = self.deal.alphabet();
        if alphabet.letter(typed).is_ok() && alphabet.letter(self.word()).is_err() {
            return self.guess_letter(typed);
        }
        let word = self.whole_answer(typed, false)?;
        if alphabet.letters_of(&word) == alphabet.letters_of(self.word()) {
            return self.close(typed);
        }
        match self.guess(&Guess::Word(word.clone())) {
            // Whoever gives the same wrong answer again has no better one.
            Err(Refusal::RepeatedWord) => self.close(""),
            places => Ok(Move::Word {
                word,
                places: places?,
            }),
        }
    }

    /// Ends the round on what was typed, and reveals the word.
    fn close(&mut self, typed: &str) -> Result<Move, Refusal> {
        let word = self.word().to_owned();
        Ok(Move::Answer {
            typed: typed.to_owned(),
            places: self.guess(&Guess::Word(word.clone()))?,
            word,
        })
    }

    /// The first letter that is still hidden.
    fn give_letter(&mut self) -> Result<Move, Refusal> {
        let cells = self
            .game
            .outline()
            .into_iter()
            .zip(self.spell_out(self.word()).unwrap_or_default());
        let mut hidden = cells.filter(|(cell, _)| *cell == Cell::Hidden);
        let letter =
            self.unused_letter(&hidden.next().unwrap_or((Cell::Hidden, String::new())).1)?;
        if self.deal.terms.places_hints() {
            self.guess(&Guess::Letter(letter))?;
        }
        Ok(Move::Hint {
            hint: Hint::Letter(letter),
        })
    }

    pub(super) fn attempt(&self, typed: &str) -> Attempt {
        let terms = &self.deal.terms;
        let minds_case = terms
            .question
            .as_ref()
            .is_some_and(|question| question.minds_case);
        let judge = |typed: &str| {
            let answers = terms.variants.iter().map(String::as_str);
            let judged = |answer| (spelling::closeness(typed, answer, minds_case), answer);
            answers
                .map(judged)
                .fold(judged(self.word()), |best, other| {
                    if other.0 < best.0 { other } else { best }
                })
        };
        let (closeness, closest) = judge(typed);
        let lists_right_answers = || {
            let mut parts = typed.split([',', ';', '/']);
            parts.all(|part| judge(part.trim()).0 == Closeness::Right)
        };
        Attempt {
            typed: typed.to_owned(),
            closeness: if lists_right_answers() {
                Closeness::Right
            } else {
                closeness
            },
            closest: closest.to_owned(),
        }
    }

    /// The whole answers so far, in order.
    pub fn attempts(&self) -> Vec<Attempt> {
        let typed = self.moves.iter().filter_map(Move::typed);
        let typed = typed.filter(|typed| !typed.is_empty());
        typed.map(|typed| self.attempt(typed)).collect()
    }

    /// Whether a letter has been guessed or given.
    pub fn has_used_letters(&self) -> bool {
        self.moves.iter().any(|made| made.typed().is_none())
    }

    /// A near miss may be put right once. After any other wrong answer the word is shown.
    pub fn shows_word(&self) -> bool {
        match &self.attempts()[..] {
            _ if self.is_over() => true,
            [] => false,
            [only] => only.closeness == Closeness::Wrong,
            _ => true,
        }
    }

    /// Whether the word was revealed without having been found.
    pub(super) fn is_given_up(&self) -> bool {
        match self.moves.last() {
            Some(Move::Answer { typed, .. }) if self.deal.terms.rung() != Some(Rung::Test) => {
                typed.is_empty()
            }
            Some(Move::Answer { .. }) => self.grade() != Some(Grade::Right),
            _ => false,
        }
    }

    pub(super) fn learnt(&self) -> Option<Learnt> {
        let (subject, rung) = self.deal.terms.question.as_ref()?.lesson.clone()?;
        let grade = self.grade()?;
        Some(Learnt {
            subject,
            rung,
            grade,
        })
    }

    /// Once a learning round is over.
    pub fn grade(&self) -> Option<Grade> {
        let (terms, attempts) = (&self.deal.terms, self.attempts());
        let rung = terms.rung().filter(|_| self.is_over())?;
        let question = terms.question.as_ref()?;
        let was_shown = self.moves.last()?.typed() == Some("");
        // Where blanks show from the start, filling them in is no extra help.
        let has_blanks = rung.shows_blanks() || question.meaning.is_none();
        let is_faultless = self.game.misses() == 0 && self.hints().next().is_none();
        let was_helped = self.has_used_letters() && !(has_blanks && is_faultless);
        let is_synonym = |attempt: &Attempt| {
            let mut synonyms = question.synonyms.iter();
            synonyms
                .any(|word| spelling::closeness(&attempt.typed, word, false) == Closeness::Right)
        };
        let worst = attempts.iter().map(|attempt| attempt.closeness).max();
        Some(match worst {
            _ if was_helped || was_shown => Grade::Missed,
            None | Some(Closeness::Right) => Grade::Right,
            _ if rung == Rung::Test && attempts.iter().any(is_synonym) => Grade::Synonym,
            Some(Closeness::Wrong) => Grade::Missed,
            Some(_) if attempts.len() > 2 => Grade::Missed,
            Some(_) => Grade::Slipped,
        })
    }
}
