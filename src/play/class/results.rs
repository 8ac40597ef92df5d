//! How a class is ranked, and what it found hardest.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use std::sync::Arc;

use serde::Serialize;

use super::Pupil;
use crate::play::session::{Session, to_tenths};

const HARDEST_SHOWN: usize = 10;

/// A pupil with the rounds begun, in the order of play.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub pupil: Pupil,
    pub plays: Vec<Play>,
}

/// What follows from the moves of one round. It spares the leaderboard from replaying them.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub round: u32,
    pub misses: u32,
    pub hints: u32,
    pub points: Option<f64>,
    /// Once the game is over.
    pub won: Option<bool>,
    pub answer: Option<String>,
}

/// A line of the leaderboard. It counts finished rounds, and gives no answer away.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HardWord {
    pub answer: String,
    pub played: u32,
    pub lost: u32,
    pub misses: u32,
}

impl Play {
    pub(super) fn of(round: u32, session: &Session) -> Self {
        let view = session.view();
        Self {
            round,
            misses: view.misses as u32,
            hints: view.hints_used as u32,
            points: view.points,
            won: view.ending.map(|ending| ending.won),
            answer: Some(session.word().to_owned()),
        }
    }
}

impl Sheet {
    /// The rounds won, the points in tenths, the misses and the hints, of the finished rounds.
    fn totals(&self) -> (usize, i64, u32, u32) {
        let finished = self.plays.iter().filter(|play| play.won.is_some());
        let points: f64 = finished.clone().filter_map(|play| play.points).sum();
        (
            finished
                .clone()
                .filter(|play| play.won == Some(true))
                .count(),
            (points * 10.0).round() as i64,
            finished.clone().map(|play| play.misses).sum(),
            finished.map(|play| play.hints).sum(),
        )
    }

    /// Lower is better: by rounds won, then points, then the fewest misses, then the fewest hints.
    fn rank(&self) -> impl Ord + use<> {
        let (won, tenths, misses, hints) = self.totals();
        (Reverse((won, tenths)), misses, hints)
    }

    fn standing(&self, place: usize) -> Standing {
        let (won, tenths, misses, hints) = self.totals();
        Standing {
            place,
            id: self.pupil.id,
            name: self.pupil.name.to_string(),
            rounds: self.plays.iter().map(|play| play.won).collect(),
            won,
            points: to_tenths(tenths as f64 / 10.0),
            misses,
            hints,
        }
    }
}

pub fn leaderboard(sheets: &[Sheet]) -> Vec<Standing> {
    let mut ranked = Vec::from_iter(sheets.iter().map(|sheet| (sheet.rank(), sheet)));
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

/// The answers that were lost most often, then those that cost the most misses.
pub fn hardest_words(sheets: &[Sheet]) -> Vec<HardWord> {
    let mut words = BTreeMap::<&str, HardWord>::new();
    for play in sheets.iter().flat_map(|sheet| &sheet.plays) {
        let Some(answer) = &play.answer else { continue };
        let word = words.entry(answer).or_default();
        word.answer.clone_from(answer);
        word.played += 1;
        word.lost += u32::from(play.won == Some(false));
        word.misses += play.misses;
    }
    let mut words: Vec<_> = words.into_values().filter(|word| word.misses > 0).collect();
    words.sort_by_key(|word| Reverse((word.lost, word.misses)));
    words.truncate(HARDEST_SHOWN);
    words
}
