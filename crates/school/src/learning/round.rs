//! One round of a sitting or a test: a word that is asked for by its meaning.

use std::sync::Arc;

use game::Result;
use game::deal::{Deal, Hints, Opponent, Terms};
use game::moves::Move;
use game::scores::Record;
use game::session::{self, LONGEST_GUESS, Refusal, Session};
use game::settings::Mode;
use messages::Message;
use output::printable;
use rs_fsrs::Rating;
use rules::{Alphabet, Shape};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::deck::{Card, Setting};
use super::memory::Subject;
use crate::Objection;
use crate::answers::Closeness;

/// The kind of a [`RoundRecord`] in the history.
pub const ROUND: &str = "round";

/// What a learner does with a word.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "LearnersCommand")]
pub enum Command {
    /// The word, or one letter of it.
    Answer(String),
    Hint,
    /// Ends the round without an answer.
    Show,
}

/// How much of its word a round shows at first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rung {
    /// About half of the letters.
    Half,
    /// Only the blanks. It is in the history, and no round starts with it now.
    Blanks,
    /// Nothing.
    #[default]
    Recall,
    /// Nothing, and there is one attempt and no help.
    Test,
}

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

/// A round as it is stored. It has its own copy of the word, so that it outlives a correction.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    pub card: Card,
    pub rung: Rung,
    /// Whether it is over, and its word will come back.
    pub returns: bool,
    pub deal: Arc<Deal>,
    pub moves: Vec<Move>,
}

/// What the history keeps of a round: the classic game that it was played as, and its outcome.
#[derive(Serialize, Deserialize)]
pub struct RoundRecord {
    #[serde(flatten)]
    pub game: Record,
    pub learnt: Option<Learnt>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Learnt {
    #[serde(flatten)]
    pub subject: Subject,
    pub rung: Rung,
    pub grade: Grade,
}

impl Rung {
    pub fn shows_blanks(self) -> bool {
        matches!(self, Self::Half | Self::Blanks)
    }
}

impl Grade {
    /// What the scheduler is told. A synonym says nothing about the word that was meant.
    pub fn rating(self) -> Option<Rating> {
        match self {
            Self::Right => Some(Rating::Good),
            Self::Slipped => Some(Rating::Hard),
            Self::Missed => Some(Rating::Again),
            Self::Synonym => None,
        }
    }
}

impl Round {
    /// Deals the round that asks for a card.
    pub fn new(setting: &Setting, card: &Card, rung: Rung) -> Result<Self> {
        // A number has no letters to guess, so its game is on the list's word, and is never shown.
        let answer = card.question.answer();
        let secret = if has_letters(answer) {
            answer
        } else {
            &card.subject.word
        };
        // A meaning may have letters that its language lacks.
        let mut alphabet = setting.alphabet.unpack()?;
        if Shape::of(&alphabet, secret).is_err() {
            alphabet = Alphabet::derive([secret])?;
        }
        let opponent = Opponent::Honest {
            secret: secret.to_owned(),
        };
        let mut terms = Terms::new(Mode::Classic, &setting.list, opponent, None);
        terms.category.clone_from(&card.category);
        terms.hints = Hints::PlacedLetter;
        if rung == Rung::Half {
            terms.placed = half_of(secret, &alphabet)?;
        }
        Ok(Self {
            card: card.clone(),
            rung,
            returns: false,
            deal: Arc::new(Deal::of_secret(terms, &alphabet)?),
            moves: Vec::new(),
        })
    }

    /// Whether the answer has letters to help with.
    pub fn has_letters(&self) -> bool {
        has_letters(self.card.question.answer())
    }

    /// Whether the round has one attempt, and no help.
    pub fn is_one_shot(&self) -> bool {
        self.rung == Rung::Test || !self.has_letters()
    }

    /// Carries out a command in this round's game. A refusal changes nothing.
    pub fn apply(&self, game: &mut Session, command: &Command) -> Result<(), Message> {
        if game.is_over() {
            return Err(Refusal::GameOver.into());
        }
        match command {
            Command::Answer(typed) => self.answer(game, printable(typed).trim()),
            Command::Hint if self.is_one_shot() => Err(Objection::NoHints.into()),
            Command::Hint => Ok(game.apply(&session::Command::Hint)?),
            Command::Show => Ok(game.reveal("")?),
        }
    }

    fn answer(&self, game: &mut Session, typed: &str) -> Result<(), Message> {
        if typed.chars().count() > LONGEST_GUESS {
            return Err(Refusal::NoWord.into());
        }
        let is_right = self.card.question.judge(typed).closeness == Closeness::Right;
        if is_right || self.is_one_shot() {
            return Ok(game.reveal(typed)?);
        }
        let alphabet = self.deal.alphabet();
        if alphabet.letter(typed).is_ok() && alphabet.letter(game.word()).is_err() {
            return Ok(game.guess_letter(typed)?);
        }
        let word = self.card.question.whole_answer(game, typed, false)?;
        if game.has_same_letters(&word, game.word()) {
            return Ok(game.reveal(typed)?);
        }
        match game.guess_word(word) {
            // Whoever gives the same wrong answer again has no better one.
            Err(Refusal::RepeatedWord) => Ok(game.reveal("")?),
            outcome => Ok(outcome?),
        }
    }

    /// Whether a letter has been guessed or given.
    pub fn has_used_letters(&self) -> bool {
        self.moves.iter().any(|made| made.typed().is_none())
    }

    /// Whether the round starts with blanks. Without a meaning, they are all there is to go on.
    pub fn starts_with_blanks(&self) -> bool {
        self.rung.shows_blanks() || self.card.question.meaning.is_none()
    }

    /// Whether the word is shown. It is after any wrong answer, but for a first near miss.
    pub fn shows_word(&self, game: &Session) -> bool {
        match &self.card.question.attempts(game)[..] {
            [] => game.is_over(),
            [only] => game.is_over() || only.closeness == Closeness::Wrong,
            _ => true,
        }
    }

    /// Whether the learner came to the word, as against having it shown.
    pub fn is_found(&self, game: &Session) -> bool {
        match self.moves.last() {
            Some(Move::Reveal { .. }) if self.is_one_shot() => {
                self.grade(game) == Some(Grade::Right)
            }
            Some(Move::Reveal { typed, .. }) => !typed.is_empty(),
            _ => game.game().status() == rules::Status::Won,
        }
    }

    /// Grades the round, or returns `None` while it is open.
    pub fn grade(&self, game: &Session) -> Option<Grade> {
        if !game.is_over() {
            return None;
        }
        let was_shown = self.moves.last()?.typed() == Some("");
        // Where blanks show from the start, filling them in is no extra help.
        let is_faultless = game.game().misses() == 0 && game.hints().next().is_none();
        let was_helped = self.has_used_letters() && !(self.starts_with_blanks() && is_faultless);
        if was_shown || was_helped {
            return Some(Grade::Missed);
        }
        let attempts = self.card.question.attempts(game);
        let worst = attempts.iter().map(|attempt| attempt.closeness).max();
        let has_synonym = attempts
            .iter()
            .any(|attempt| self.card.question.is_synonym(&attempt.typed));
        Some(if worst.is_none_or(|worst| worst == Closeness::Right) {
            Grade::Right
        } else if self.rung == Rung::Test && has_synonym {
            Grade::Synonym
        } else if worst == Some(Closeness::Wrong) || attempts.len() > 2 {
            Grade::Missed
        } else {
            Grade::Slipped
        })
    }
}

fn has_letters(text: &str) -> bool {
    text.contains(rules::unicode::is_letter)
}

/// Letters from all along a word that fill up to half of its places.
fn half_of(word: &str, alphabet: &Alphabet) -> Result<Vec<char>> {
    let letters = alphabet.letters_of(word)?;
    let mut placed = Vec::new();
    let mut places_left = letters.len() / 2;
    for letter in letters.iter().step_by(2).chain(&letters) {
        let places = letters.iter().filter(|&other| other == letter).count();
        if places <= places_left && !placed.contains(&alphabet.plain(*letter)) {
            placed.push(alphabet.plain(*letter));
            places_left -= places;
        }
    }
    Ok(placed)
}
