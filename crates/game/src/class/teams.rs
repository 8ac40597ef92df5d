//! Two teams take turns on one board. Nothing is stored: the page holds the deals and the state,
//! and undoes a step by going back to the state before it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{HardWord, Play, Together, hardest_words};
use crate::Result;
use crate::deal::Deal;
use crate::player::Player;
use crate::session::{Command, Refusal, Session};

/// For the guess that completes the answer. Any other right letter earns one point.
pub const FINISH_POINTS: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Teams {
    rounds: u32,
    board: Together,
    /// Whether the second team is to guess.
    is_seconds_turn: bool,
    pub scores: [u32; 2],
    /// Each finished round, with its answer's clue.
    finished: Vec<(Play, Option<String>)>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "act", rename_all = "kebab-case")]
pub enum TeamAct {
    Guess {
        command: Command,
    },
    Pass,
    NextRound,
    /// Ends the game before its last round.
    Stop,
}

impl Teams {
    pub fn new(rounds: u32) -> Self {
        Self {
            rounds,
            ..Self::default()
        }
    }

    /// From 1.
    pub fn round(&self) -> u32 {
        self.board.round()
    }

    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    /// The team that is to guess: 0 or 1.
    pub fn turn(&self) -> usize {
        self.is_seconds_turn.into()
    }

    pub fn is_over(&self) -> bool {
        self.round() > self.rounds
    }

    /// The rounds that the class has won, and lost.
    pub fn won_and_lost(&self) -> (usize, usize) {
        let is_won = |(play, _): &&(Play, _)| play.won == Some(true);
        let won = self.finished.iter().filter(is_won).count();
        (won, self.finished.len() - won)
    }

    /// `deal` is that of the present round.
    pub fn board(&self, deal: Arc<Deal>) -> Result<Session> {
        let id = format!("teams/{}", self.round());
        Session::new(id, Player::default(), deal).replay(self.board.moves.clone())
    }

    /// A refusal changes nothing, so the same team guesses again.
    pub fn act(&mut self, board: &mut Session, act: &TeamAct) -> Result<(), Refusal> {
        match act {
            _ if self.is_over() => return Err(Refusal::GameOver),
            TeamAct::Guess { command } => self.guess(board, command)?,
            TeamAct::Pass => self.is_seconds_turn ^= true,
            TeamAct::NextRound => {
                self.board
                    .next_round(board, self.rounds.saturating_add(1))?;
                // The first guess is the best chance, so the teams take turns to have it.
                self.is_seconds_turn = self.round().is_multiple_of(2);
            }
            TeamAct::Stop => self.rounds = self.round() - 1,
        }
        Ok(())
    }

    pub fn words_to_go_over(&self) -> Result<Vec<HardWord>> {
        let clue = |play: &Play| {
            let same = self.finished.iter().find(|(other, _)| other == play);
            Ok(same.and_then(|(_, clue)| clue.clone()))
        };
        hardest_words(self.finished.iter().map(|(play, _)| play), clue)
    }

    fn guess(&mut self, board: &mut Session, command: &Command) -> Result<(), Refusal> {
        if *command == Command::Hint {
            return Err(Refusal::NoHints);
        }
        self.board.play(board, command)?;
        let view = board.view();
        let points = match &view.ending {
            Some(ending) if ending.won => FINISH_POINTS,
            _ => u32::from(view.turns.last().is_some_and(|turn| !turn.is_miss())),
        };
        let score = &mut self.scores[usize::from(self.is_seconds_turn)];
        *score = score.saturating_add(points);
        match view.ending {
            Some(ending) => (self.finished).push((Play::of(self.round(), board), ending.clue)),
            None => self.is_seconds_turn ^= true,
        }
        Ok(())
    }
}
