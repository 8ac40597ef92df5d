//! One game as every front end plays it: a [`Command`] goes in and a [`View`] comes out.

pub mod class;
mod deal;
pub mod picture;
mod player;
mod record;
mod review;
mod settings;
mod statistics;
mod view;
pub mod wording;

use std::sync::Arc;

use anyhow::Result;
use evil_hangman::{Budget, Error, Game, Guess, Position, Solver, Status};
use serde::{Deserialize, Serialize};

use crate::lists::printable;
pub use deal::{Deal, Opponent, Par, Pool, Seen, deal_rounds};
pub use player::{Name, Player};
pub use record::{Board, Record, Score, Unranked};
pub use review::{Review, Step, Verdict};
pub use settings::{Difficulty, EvilHost, Mode, Picture, Settings, TieRule, today};
pub use statistics::Statistics;
pub use view::{Ending, Key, KeyState, Tile, TileKind, Turn, View};

/// No entry is longer, so no longer guess could be right.
pub const LONGEST_GUESS: usize = 200;

/// What a player asks for, as it was typed.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    Letter(String),
    Word(String),
    Hint,
}

/// A command that counted, with the host's answer. A deal and its moves are the whole game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Move {
    Letter { letter: char, places: Vec<usize> },
    Word { word: String, places: Vec<usize> },
    Hint { hint: Hint },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hint {
    /// The list's own hint.
    Clue(String),
    /// A best letter.
    Letter(char),
}

/// Why a command did not count. It cost nothing, and prints as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    RepeatedLetter(String),
    /// The opening shows it, so the player has not guessed it before.
    PlacedLetter(String),
    RepeatedWord,
    NoWord,
    Other(Error),
}

pub struct Session {
    pub id: String,
    pub player: Player,
    /// A second try at a daily game, which enters no top ten.
    pub practice: bool,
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
            game: deal.game(),
            deal,
            moves: Vec::new(),
            solver: None,
        }
    }

    /// Repeats stored moves, without any search.
    pub fn replay(mut self, moves: Vec<Move>) -> Result<Self> {
        for stored in moves {
            match &stored {
                Move::Letter { letter, places } => {
                    self.game.replay(&Guess::Letter(*letter), places)?;
                }
                Move::Word { word, places } => {
                    self.game.replay(&Guess::Word(word.clone()), places)?;
                }
                Move::Hint { .. } => {}
            }
            self.moves.push(stored);
        }
        Ok(self)
    }

    /// Carries out a command, which may take a search. A refusal changes nothing.
    pub fn apply(&mut self, command: &Command) -> Result<(), Refusal> {
        let made = match command {
            Command::Letter(typed) => self.guess_letter(typed.trim())?,
            Command::Word(typed) => self.guess_word(printable(typed).trim())?,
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

    fn guess_letter(&mut self, typed: &str) -> Result<Move, Refusal> {
        let letter = self.deal.alphabet().letter(typed).map_err(Refusal::Other)?;
        match self.guess(&Guess::Letter(letter)) {
            Ok(places) => Ok(Move::Letter { letter, places }),
            Err(Error::Repeated) if self.game.opening().is_guessed(letter) => {
                Err(Refusal::PlacedLetter(typed.to_owned()))
            }
            Err(Error::Repeated) => Err(Refusal::RepeatedLetter(typed.to_owned())),
            Err(error) => Err(Refusal::Other(error)),
        }
    }

    fn guess_word(&mut self, typed: &str) -> Result<Move, Refusal> {
        if typed.chars().count() > LONGEST_GUESS {
            return Err(Refusal::NoWord);
        }
        let word = typed.to_owned();
        match self.guess(&Guess::Word(word.clone())) {
            Ok(places) => Ok(Move::Word { word, places }),
            Err(Error::Repeated) => Err(Refusal::RepeatedWord),
            Err(Error::NoLetters) => Err(Refusal::NoWord),
            Err(error) => Err(Refusal::Other(error)),
        }
    }

    fn guess(&mut self, guess: &Guess) -> Result<Vec<usize>, Error> {
        self.deal.play(&mut self.game, guess)?;
        let reply = self.game.turns().last();
        Ok(reply.map_or_else(Vec::new, |reply| reply.places().to_vec()))
    }

    fn hint(&mut self) -> Result<Hint, Refusal> {
        let over = Refusal::Other(Error::GameOver);
        if self.is_over() {
            return Err(over);
        }
        if let Opponent::Honest { secret } = &self.deal.terms.opponent
            && let Some(clue) = self.deal.terms.hints.get(secret)
        {
            return Ok(Hint::Clue(clue.clone()));
        }
        let position = self.game.position().clone();
        self.par(&position).best().map(Hint::Letter).ok_or(over)
    }

    /// The solver first repeats the search that set the lives. So its letters keep that promise
    /// even where par is not proved.
    fn par(&mut self, position: &Position) -> evil_hangman::Par {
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
