//! The whole class on one board. Each pupil votes for a letter, and the commonest is guessed.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Pupil, Vote};
use crate::moves::Move;
use crate::session::{Command, Refusal, Session};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Together {
    /// The moves of each round before this one.
    pub past: Vec<Vec<Move>>,
    pub moves: Vec<Move>,
    /// Each pupil's vote on the next guess.
    pub votes: BTreeMap<i64, char>,
    /// The votes for each letter at the latest guess, the winner first.
    pub spread: Vec<(char, usize)>,
}

impl Together {
    /// From 1.
    pub fn round(&self) -> u32 {
        self.past.len() as u32 + 1
    }

    /// The moves of each round that has begun, with its number.
    pub fn rounds(&self) -> impl Iterator<Item = (u32, &Vec<Move>)> {
        (1..).zip(self.past.iter().chain([&self.moves]))
    }

    pub fn awaits(&self, pupil: &Pupil) -> bool {
        !pupil.removed && !self.votes.contains_key(&pupil.id)
    }

    pub(super) fn vote(&mut self, pupil: i64, letter: char) -> Vote {
        self.votes.insert(pupil, letter);
        let is_guess = |made: &&Move| !matches!(made, Move::Hint { .. });
        Vote {
            round: self.round(),
            turn: self.moves.iter().filter(is_guess).count() as u32,
            letter,
        }
    }

    pub(super) fn end_vote_if_all_in<'a>(
        &mut self,
        board: &mut Session,
        mut pupils: impl Iterator<Item = &'a Pupil>,
    ) -> Result<(), Refusal> {
        if self.votes.is_empty() || pupils.any(|pupil| self.awaits(pupil)) {
            return Ok(());
        }
        self.end_vote(board)
    }

    /// Guesses the letter with the most votes; of equals, the first in the alphabet.
    pub(super) fn end_vote(&mut self, board: &mut Session) -> Result<(), Refusal> {
        let count = |letter| self.votes.values().filter(|&&vote| vote == letter).count();
        let letters = board.deal().alphabet().letters();
        let mut spread: Vec<_> = letters
            .iter()
            .map(|&letter| (letter, count(letter)))
            .collect();
        spread.retain(|&(_, votes)| votes > 0);
        spread.sort_by_key(|&(_, votes)| Reverse(votes));
        let &(winner, _) = spread.first().ok_or(Refusal::NoVotes)?;
        self.play(board, &Command::Letter(winner.into()))?;
        self.spread = spread;
        Ok(())
    }

    pub(super) fn play(&mut self, board: &mut Session, command: &Command) -> Result<(), Refusal> {
        board.apply(command)?;
        self.moves = board.moves().to_vec();
        if *command != Command::Hint {
            self.votes.clear();
            self.spread.clear();
        }
        Ok(())
    }

    pub(super) fn next_round(&mut self, board: &Session, rounds: u32) -> Result<(), Refusal> {
        if !board.is_over() || self.round() >= rounds {
            return Err(Refusal::GameOver);
        }
        self.past.push(std::mem::take(&mut self.moves));
        self.spread.clear();
        Ok(())
    }
}
