//! After an evil game, the host owns up.

use std::collections::HashSet;

use evil_hangman::{Family, Guess, Par, Position, Status};
use serde::Serialize;

use super::{Session, Turn};

const DUCKED_SHOWN: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Review {
    /// The number of words at the opening.
    pub words: usize,
    pub steps: Vec<Step>,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Step {
    pub turn: Turn,
    pub outline: String,
    pub words: usize,
    /// Some words that the guess would have hit, had the host held one of them.
    pub ducked: Vec<String>,
    /// The misses that the guess certainly added to those that perfect play needs. A miss that
    /// could not be avoided gives nothing away.
    pub gave_away: u64,
    /// A letter that would have given nothing away.
    pub better: Option<char>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Won,
    /// From this move on, counted from 1, a perfect host could not be beaten.
    LostAt(usize),
    /// The same, but the search could not show that the game was winnable just before.
    LostBy(usize),
    /// There were no more lives than par.
    NeverWinnable,
}

impl Review {
    /// The height of a bar for this many words, from 0 to 1. The scale is logarithmic, since most
    /// of the words go in the first few moves.
    pub fn share_left(&self, words: usize) -> f64 {
        (words as f64).ln_1p() / (self.words as f64).ln_1p()
    }
}

impl Verdict {
    /// The move to blame, counted from 1.
    pub fn lost_at(self) -> Option<usize> {
        match self {
            Self::LostAt(number) | Self::LostBy(number) => Some(number),
            Self::Won | Self::NeverWinnable => None,
        }
    }
}

impl Session {
    /// Once an evil game is over. It takes a search for each move.
    pub fn review(&mut self) -> Option<Review> {
        if !self.is_over() || !self.deal.terms.mode.is_evil() {
            return None;
        }
        let game = self.game.clone();
        let replies = game.turns();
        let mut positions = vec![game.opening()];
        positions.extend(replies.iter().map(Family::position));
        let pars: Vec<Par> = positions.iter().map(|at| self.par(at)).collect();
        let step = |(at, reply)| step(positions[at], reply, pars[at], pars[at + 1]);
        Some(Review {
            words: game.opening().words().len(),
            steps: replies.iter().enumerate().map(step).collect(),
            verdict: match game.status() {
                Status::Won => Verdict::Won,
                _ => find_the_loss(game.lives(), replies, &pars),
            },
        })
    }
}

fn step(before: &Position, reply: &Family, par_before: Par, par_after: Par) -> Step {
    let cost = u64::from(reply.is_miss()) + par_after.lower();
    let gave_away = cost.saturating_sub(par_before.upper());
    let is_better = |&best: &char| gave_away > 0 && *reply.guess() != Guess::Letter(best);
    Step {
        turn: Turn::of(reply),
        outline: reply.position().to_string(),
        words: reply.position().words().len(),
        ducked: ducked(before, reply),
        gave_away,
        better: par_before.best().filter(is_better),
    }
}

/// In the list's order, which puts common words first in the built-in lists.
fn ducked(before: &Position, reply: &Family) -> Vec<String> {
    let families = before.families(reply.guess()).unwrap_or_default();
    let dodged: HashSet<&str> = families
        .iter()
        .filter(|family| !family.is_miss() && family.places() != reply.places())
        .flat_map(|family| family.position().words().take(DUCKED_SHOWN))
        .collect();
    let in_order = before.words().filter(|word| dodged.contains(word));
    in_order.take(DUCKED_SHOWN).map(str::to_owned).collect()
}

/// The last move before which the game may still have been won. An earlier slip does not count
/// if the greedy host handed the game back.
fn find_the_loss(lives: u64, replies: &[Family], pars: &[Par]) -> Verdict {
    let mut verdict = Verdict::NeverWinnable;
    let mut lives_left = lives;
    for (at, (reply, par)) in replies.iter().zip(pars).enumerate() {
        if par.upper() < lives_left {
            verdict = Verdict::LostAt(at + 1);
        } else if par.lower() < lives_left {
            verdict = Verdict::LostBy(at + 1);
        }
        lives_left -= u64::from(reply.is_miss());
    }
    verdict
}
