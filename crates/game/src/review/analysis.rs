//! Searching each position of a finished evil game, to find the moves that mattered.

use rules::{Budget, Family, Guess, Par, Solver, Status, Ties};

use super::outcome::Mark;
use super::slip::{Slip, worst_move};
use super::step::{Step, step};
use crate::deal::Opponent;
use crate::session::{Card, Session};
use crate::settings::EvilHost;

/// The cards that are shown for one guess. No daily game has a larger hand.
const CARDS_SHOWN: usize = 400;

#[derive(Clone, Debug)]
pub struct Review {
    /// The number of words at the opening.
    pub words: usize,
    /// The opening's par.
    pub par: u64,
    pub steps: Vec<Step>,
    /// The opening hand, or some of each pile of a very large one.
    pub cards: Vec<Card>,
    pub verdict: Verdict,
    /// The move that mattered most, of those that a person can learn from.
    pub slip: Option<Slip>,
    /// The misses that were given away, and that a greedy host did not take.
    pub handed_back: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Each move without its letter.
    pub fn marks(&self) -> Vec<Mark> {
        let mark = |step: &Step| match (step.gave_away, step.turn.is_miss()) {
            (1.., _) => Mark::Blunder,
            (0, true) => Mark::Miss,
            (0, false) => Mark::Hit,
        };
        self.steps.iter().map(mark).collect()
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
    /// Reviews a finished evil game, which takes a search for each move. Any other has no review.
    pub fn review(&mut self) -> Option<Review> {
        if !self.is_over() || !self.deal().terms.mode.is_evil() {
            return None;
        }
        let game = self.game().clone();
        let replies = game.turns();
        let mut positions = vec![game.opening()];
        positions.extend(replies.iter().map(Family::position));
        let pars: Vec<Par> = positions.iter().map(|at| self.par(at)).collect();
        let mut steps = Vec::<Step>::new();
        for (at, reply) in replies.iter().enumerate() {
            let misses = steps.last().map_or(0, |step| step.misses);
            let pars = [pars[at], pars[at + 1]];
            steps.push(step(positions[at], reply, pars, misses, game.lives()));
        }
        let verdict = match game.status() {
            Status::Won => Verdict::Won,
            _ => find_the_loss(game.lives(), replies, &pars),
        };

        let explain = |number: usize| {
            let step = &steps[number - 1];
            let before = positions[number - 1];
            let letter = Guess::Letter(step.better?);
            let (better, _) =
                Solver::reply(before, &letter, Ties::default(), Budget::REPLY).ok()?;
            let forced = step.misses + pars[number].lower();
            Some(Slip {
                number,
                before: before.clone(),
                played: replies[number - 1].clone(),
                better,
                forced,
                forced_after_better: forced - step.gave_away,
            })
        };

        let gave_away: u64 = steps.iter().map(|step| step.gave_away).sum();
        let opponent = &self.deal().terms.opponent;
        let is_greedy = matches!(
            opponent,
            Opponent::Evil {
                host: EvilHost::Greedy,
                ..
            }
        );
        let handed_back = if is_greedy && verdict == Verdict::Won {
            let over_par = game.misses().saturating_sub(pars[0].upper());
            gave_away.saturating_sub(over_par)
        } else {
            0
        };
        Some(Review {
            words: game.opening().words().len(),
            par: pars[0].upper(),
            cards: self.turn_over(CARDS_SHOWN),
            slip: worst_move(&steps, verdict.lost_at()).and_then(explain),
            steps,
            verdict,
            handed_back,
        })
    }
}

/// Finds the last move before which the game may still have been won. An earlier slip does not
/// count if the greedy host handed the game back.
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
