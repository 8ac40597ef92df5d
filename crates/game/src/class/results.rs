//! How a class is ranked.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Pupil;
use crate::moves::Move;
use crate::session::{Session, to_tenths};

/// A pupil with the rounds begun, in the order of play.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub pupil: Pupil,
    pub plays: Vec<Play>,
}

/// What follows from the moves of one round. It spares the leaderboard from replaying them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Play {
    pub round: u32,
    pub misses: u32,
    pub hints: u32,
    pub points: Option<f64>,
    /// Once the game is over.
    pub won: Option<bool>,
    /// An evil host has none until then.
    pub answer: Option<String>,
    /// The whole answers that were typed in vain.
    pub wrong: Vec<String>,
}

/// A line of the leaderboard. It counts finished rounds, and gives no answer away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Standing {
    /// From 1. Equal pupils share a place.
    pub place: usize,
    pub id: i64,
    pub name: String,
    /// Won, lost, or still open.
    pub rounds: Vec<Option<bool>>,
    pub won: usize,
    pub points: f64,
    pub misses: u32,
    pub hints: u32,
}

/// A game's mark book, which outlasts the game.
#[derive(Debug, Serialize, Deserialize)]
pub struct Results {
    pub rounds: u32,
    pub has_points: bool,
    pub pupils: Vec<(Standing, Vec<Play>)>,
}

/// The sums over a pupil's finished rounds.
#[derive(Default)]
struct Totals {
    finished: usize,
    won: usize,
    points: f64,
    misses: u32,
    hints: u32,
}

impl Play {
    pub(super) fn of(round: u32, session: &Session) -> Self {
        let view = session.view();
        let secret = session.deal().terms.secret().map(str::to_owned);
        Self {
            round,
            misses: view.misses as u32,
            hints: view.hints_used as u32,
            points: view.points,
            won: view.ending.as_ref().map(|ending| ending.won),
            answer: view.ending.map(|ending| ending.answer).or(secret),
            wrong: Self::wrong_answers(session.moves()),
        }
    }

    pub fn wrong_answers(moves: &[Move]) -> Vec<String> {
        let wrong = moves.iter().filter_map(|made| match made {
            Move::Word { word, places } if places.is_empty() => Some(word.clone()),
            _ => None,
        });
        wrong.collect()
    }
}

impl Results {
    pub(super) fn has_plays(&self) -> bool {
        self.pupils.iter().any(|(_, plays)| !plays.is_empty())
    }
}

impl Sheet {
    fn totals(&self) -> Totals {
        let mut totals = Totals::default();
        for play in self.plays.iter().filter(|play| play.won.is_some()) {
            totals.finished += 1;
            totals.won += usize::from(play.won == Some(true));
            totals.points += play.points.unwrap_or_default();
            totals.misses += play.misses;
            totals.hints += play.hints;
        }
        totals
    }

    /// Lower is better. Rounds finished come before misses, or it would pay to stop playing.
    fn rank(&self) -> impl Ord + use<> {
        let totals = self.totals();
        let tenths = (totals.points * 10.0).round() as i64;
        let merits = (totals.won, tenths, totals.finished);
        (Reverse(merits), totals.misses, totals.hints)
    }

    fn standing(&self, place: usize) -> Standing {
        let totals = self.totals();
        Standing {
            place,
            id: self.pupil.id,
            name: self.pupil.name.to_string(),
            rounds: self.plays.iter().map(|play| play.won).collect(),
            won: totals.won,
            points: to_tenths(totals.points),
            misses: totals.misses,
            hints: totals.hints,
        }
    }
}

pub fn leaderboard(sheets: &[Sheet]) -> Vec<Standing> {
    let mut ranked: Vec<_> = sheets.iter().map(|sheet| (sheet.rank(), sheet)).collect();
    ranked.sort_by(|one, other| one.0.cmp(&other.0));
    let place = |rank| 1 + ranked.partition_point(|(other, _)| other < rank);
    ranked
        .iter()
        .map(|(rank, sheet)| sheet.standing(place(rank)))
        .collect()
}

/// One line of the [`leaderboard`], without the work of the others.
pub fn standing_among(own: &Sheet, all: &[Arc<Sheet>]) -> Standing {
    let rank = own.rank();
    own.standing(
        1 + all
            .iter()
            .filter(|other| !other.pupil.removed && other.rank() < rank)
            .count(),
    )
}
