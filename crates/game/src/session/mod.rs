//! One game as every front end plays it: a [`Command`] goes in and a [`View`] comes out.

mod answer;
mod coach;
mod record;
mod review;
mod round;
mod slip;
mod spelling;
mod view;

use std::sync::Arc;

use serde::Deserialize;
use ts_rs::TS;

use super::Result;
use super::deal::Deal;
use super::moves::{Hint, Move};
use super::origin::Origin;
use super::player::Player;
pub use answer::Remark;
pub use coach::Coach;
use output::printable;
pub use record::{Board, Record, Score, Unranked};
pub use review::{Better, Mark, Review, Step, Verdict};
pub use round::{Attempt, Grade, Learnt};
use rules::{Budget, Error, Game, Guess, Position, Solver, Status};
pub use slip::{Slip, Tip};
pub use spelling::{Closeness, Fit, Piece};
pub use view::{Ending, Key, KeyState, Tile, TileKind, Turn, View, to_tenths};

/// No entry is longer, so no longer guess could be right.
pub const LONGEST_GUESS: usize = 200;

/// What a player asks for, as it was typed.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    Letter(String),
    Word(String),
    /// A whole answer from a text box, where one of the wrong length is a slip of the thumb.
    Answer(String),
    Hint,
    /// Ends a learning round without an answer.
    Show,
}

/// The state of a game that a page saw when it sent a request.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct ExpectedState {
    pub game: String,
    pub moves: usize,
}

messages::messages! {
    /// Why a command did not count. It cost nothing.
    pub enum Refusal: "refusal" {
        RepeatedLetter { letter: String },
        /// The opening shows it, so the player has not guessed it before.
        PlacedLetter { letter: String },
        NotOneLetter,
        ForeignLetter { letter: char, script: &'static str, language: String },
        RepeatedWord,
        NoWord,
        WrongLength { typed: usize, letters: usize },
        NeedsArticle,
        Synonym { word: String },
        GameOver,
        NoHints,
        /// The game has moves that the player had not seen.
        PlayedElsewhere,
        VoteOver,
        NoVotes,
    }
}

pub struct Session {
    pub id: String,
    pub player: Player,
    /// Whether the game stays out of the top tens, the statistics and the streak.
    pub practice: bool,
    pub origin: Origin,
    deal: Arc<Deal>,
    game: Game,
    moves: Vec<Move>,
    /// Made for the first hint or the review, and never shared with the host.
    solver: Option<Solver>,
}

impl Session {
    pub fn new(id: String, player: Player, deal: Arc<Deal>) -> Self {
        Self {
            id,
            player,
            practice: false,
            origin: Origin::default(),
            game: deal.game(),
            deal,
            moves: Vec::new(),
            solver: None,
        }
    }

    /// Puts stored moves in place of the session's own.
    pub fn replay(mut self, moves: Vec<Move>) -> Result<Self> {
        (self.game, self.moves) = (self.deal.after(&moves)?, moves);
        Ok(self)
    }

    /// Carries out a command, which may take a search. A refusal changes nothing.
    pub fn apply(&mut self, command: &Command) -> Result<(), Refusal> {
        let made = match command {
            _ if let Some(rung) = self.deal.terms.rung() => self.learn(rung, command)?,
            Command::Show => return Err(Refusal::NoHints),
            Command::Letter(typed) => self.guess_letter(typed.trim())?,
            // A learner has one box, for a letter or the word.
            Command::Word(typed) | Command::Answer(typed)
                if self.is_a_learners_letter(typed.trim()) =>
            {
                self.guess_letter(typed.trim())?
            }
            Command::Word(typed) => self.guess_word(printable(typed).trim(), false)?,
            Command::Answer(typed) => self.guess_word(printable(typed).trim(), true)?,
            Command::Hint => Move::Hint { hint: self.hint()? },
        };
        // Asking again for the same hint is not another move.
        if self.moves.last() != Some(&made) {
            self.moves.push(made);
        }
        Ok(())
    }

    pub fn deal(&self) -> &Arc<Deal> {
        &self.deal
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn is_over(&self) -> bool {
        self.game.status() != Status::Open
    }

    /// The answer, or while the game is open one that still fits.
    pub fn word(&self) -> &str {
        let fitting = || self.game.position().words().next().unwrap_or_default();
        self.deal.terms.secret().unwrap_or_else(fitting)
    }

    /// The letter that `typed` stands for, if it can still be guessed.
    pub fn unused_letter(&self, typed: &str) -> Result<char, Refusal> {
        let found = self
            .deal
            .alphabet()
            .letter(typed)
            .map_err(|error| self.refusal(error))?;
        let letter = typed.to_owned();
        if self.is_over() {
            Err(Refusal::GameOver)
        } else if self.game.opening().is_guessed(found) {
            Err(Refusal::PlacedLetter { letter })
        } else if self.game.position().is_guessed(found) {
            Err(Refusal::RepeatedLetter { letter })
        } else {
            Ok(found)
        }
    }

    /// Plays the rest of the game as a perfect player would.
    pub fn play_perfectly(&mut self) {
        while let Ok(letter) = self.best_letter() {
            self.apply(&Command::Letter(letter.into()))
                .expect("a best letter is unused");
        }
    }

    fn is_a_learners_letter(&self, typed: &str) -> bool {
        self.deal.terms.question.is_some() && self.deal.alphabet().letter(typed).is_ok()
    }

    fn guess_letter(&mut self, typed: &str) -> Result<Move, Refusal> {
        let letter = self.unused_letter(typed)?;
        let places = self.guess(&Guess::Letter(letter))?;
        Ok(Move::Letter { letter, places })
    }

    fn guess_word(&mut self, typed: &str, checks_length: bool) -> Result<Move, Refusal> {
        let word = self.whole_answer(typed, checks_length)?;
        let places = self.guess(&Guess::Word(word.clone()))?;
        Ok(Move::Word { word, places })
    }

    fn guess(&mut self, guess: &Guess) -> Result<Vec<usize>, Refusal> {
        let played = self.deal.play(&mut self.game, guess);
        played.map_err(|error| self.refusal(error))?;
        let reply = self.game.turns().last();
        Ok(reply.map_or_else(Vec::new, |reply| reply.places().to_vec()))
    }

    fn refusal(&self, error: Error) -> Refusal {
        match error {
            Error::ForeignLetter { letter, kind, .. } => Refusal::ForeignLetter {
                letter,
                script: ["Greek", "Latin", "Cyrillic"]
                    .into_iter()
                    .find(|script| kind.contains(script))
                    .unwrap_or("other"),
                language: super::wording::language(self.deal.alphabet()),
            },
            Error::NotOneLetter => Refusal::NotOneLetter,
            Error::Repeated => Refusal::RepeatedWord,
            Error::GameOver => Refusal::GameOver,
            _ => Refusal::NoWord,
        }
    }

    fn hint(&mut self) -> Result<Hint, Refusal> {
        let terms = &self.deal.terms;
        let clue = terms.secret().and_then(|secret| terms.clues.get(secret));
        match clue.filter(|_| terms.question.is_none() && !self.is_over()) {
            Some(clue) => Ok(Hint::Clue(clue.clone())),
            None => self.best_letter().map(Hint::Letter),
        }
    }

    fn best_letter(&mut self) -> Result<char, Refusal> {
        let position = (!self.is_over()).then(|| self.game.position().clone());
        position
            .and_then(|position| self.par(&position).best())
            .ok_or(Refusal::GameOver)
    }

    /// The solver first repeats the search that set the lives. So its letters keep that promise
    /// even where par is not proved.
    fn par(&mut self, position: &Position) -> rules::Par {
        let opening = self.game.opening();
        let solver = self.solver.get_or_insert_with(|| {
            let mut solver = Solver::new(opening);
            solver.par(opening, Budget::REPLY);
            solver
        });
        solver.par(position, Budget::REPLY)
    }

    fn hints(&self) -> impl DoubleEndedIterator<Item = &Hint> {
        self.moves.iter().filter_map(|made| match made {
            Move::Hint { hint } => Some(hint),
            _ => None,
        })
    }
}

impl ExpectedState {
    pub fn is_of(&self, session: &Session) -> bool {
        session.id == self.game && session.moves.len() == self.moves
    }

    /// What to say of a command that quotes an earlier state: nothing, if it made the last move,
    /// since the request has then only been sent twice.
    pub fn objection(&self, session: &Session, command: &Command) -> Option<Refusal> {
        let is_repeat = match (session.moves.get(self.moves..), command) {
            (Some([Move::Letter { letter, .. }]), Command::Letter(typed)) => {
                session.deal.alphabet().letter(typed) == Ok(*letter)
            }
            (Some([made]), Command::Word(typed) | Command::Answer(typed)) => {
                made.typed() == Some(typed.trim())
            }
            (Some([made]), Command::Show) => made.typed() == Some(""),
            (made, _) => matches!((made, command), (Some([Move::Hint { .. }]), Command::Hint)),
        };
        (session.id != self.game || !is_repeat).then_some(Refusal::PlayedElsewhere)
    }
}
