//! What a round scores, and what a game adds up to.

use game::moves::Move;
use game::session::Session;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// For a word that is solved with no miss and no hint.
pub const WORD_POINTS: u32 = 20;

/// What follows from the moves of one round. It spares the leaderboard from replaying them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Play {
    pub round: u32,
    pub misses: u32,
    pub hints: u32,
    /// Once the round is over.
    pub won: Option<bool>,
    /// Once the round is over.
    pub answer: Option<String>,
    /// The whole answers that were typed in vain.
    pub wrong: Vec<String>,
}

/// A line of the leaderboard. It gives no answer away. It is also
/// stored, with the results of a finished game.
#[derive(Serialize, Deserialize, TS)]
pub struct Standing {
    /// From 1. Equal pupils share a place, and no points earn none.
    pub place: Option<usize>,
    pub id: u32,
    pub name: String,
    /// Won, lost, or still open.
    pub rounds: Vec<Option<bool>>,
    pub won: usize,
    pub points: f64,
    pub misses: u32,
    pub hints: u32,
}

/// A game's marks, which outlast the game.
#[derive(Serialize, Deserialize)]
pub struct Results {
    pub rounds: u32,
    /// The evil games of release 1.1 had none.
    pub has_points: bool,
    /// The best first.
    pub pupils: Vec<(Standing, Vec<Play>)>,
}

impl Play {
    pub fn of(round: u32, game: &Session) -> Self {
        let view = game.view();
        let wrong = game.moves().iter().filter_map(|made| match made {
            Move::Word { word, places } if places.is_empty() => Some(word.clone()),
            _ => None,
        });
        Self {
            round,
            misses: view.misses as u32,
            hints: view.hints_used as u32,
            won: view.ending.as_ref().map(|ending| ending.won),
            answer: view.ending.map(|ending| ending.answer),
            wrong: wrong.collect(),
        }
    }

    /// Only a solved word scores, and nothing is ever taken away, so that trying cannot hurt.
    pub fn points(&self) -> u32 {
        if self.won != Some(true) {
            return 0;
        }
        let unhelped = WORD_POINTS.saturating_sub(self.misses).max(1);
        unhelped.checked_shr(self.hints).unwrap_or(0)
    }
}
