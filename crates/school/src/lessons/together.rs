//! A board that the whole class plays on, one round after another.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use game::moves::Move;
use game::session::{Command, Refusal, Session};
use messages::Message;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::round::LessonRound;
use crate::Objection;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Together {
    /// The moves of each round before this one.
    pub past: Vec<Vec<Move>>,
    pub moves: Vec<Move>,
    /// Each pupil's vote on the next guess, by their id.
    pub votes: BTreeMap<u32, char>,
    /// The votes for each letter at the latest guess, the winner first.
    pub spread: Vec<(char, usize)>,
}

/// A pupil's say in one of the class's guesses.
#[derive(Clone, Serialize, Deserialize)]
pub struct Vote {
    pub round: u32,
    /// The guesses of that round before it.
    pub turn: usize,
    pub letter: char,
}

#[derive(Clone, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum BoardStep {
    EndVote,
    Guess(Command),
    NextRound,
}

impl Together {
    /// From 1.
    pub fn round(&self) -> u32 {
        self.past.len() as u32 + 1
    }

    /// Guesses the letter with the most votes. Of equals, it is the first in the alphabet.
    pub fn end_vote(&mut self, round: &LessonRound, board: &mut Session) -> Result<(), Message> {
        let count = |letter| self.votes.values().filter(|&&vote| vote == letter).count();
        let letters = round.deal.alphabet().letters().iter();
        let mut spread: Vec<_> = letters.map(|&letter| (letter, count(letter))).collect();
        spread.retain(|&(_, votes)| votes > 0);
        spread.sort_by_key(|&(_, votes)| Reverse(votes));
        let &(winner, _) = spread.first().ok_or(Objection::NoVotes)?;
        self.play(round, board, &Command::Letter(winner.into()))?;
        self.spread = spread;
        Ok(())
    }

    pub fn play(
        &mut self,
        round: &LessonRound,
        board: &mut Session,
        command: &Command,
    ) -> Result<(), Message> {
        round.apply(board, command)?;
        self.moves = board.moves().to_vec();
        if *command != Command::Hint {
            self.votes.clear();
            self.spread.clear();
        }
        Ok(())
    }

    /// Leaves a finished round, unless its number is `last`.
    pub fn next_round(&mut self, board: &Session, last: u32) -> Result<(), Message> {
        if !board.is_over() || self.round() >= last {
            return Err(Refusal::GameOver.into());
        }
        self.past.push(std::mem::take(&mut self.moves));
        self.spread.clear();
        Ok(())
    }
}
