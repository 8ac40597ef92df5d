//! How a class is ranked, and what it found hardest.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

const HARDEST_SHOWN: usize = 10;

/// What the teacher decides for everybody in a room.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    pub hints: bool,
    /// The neutral picture, whatever a pupil has chosen.
    pub neutral: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    pub id: i64,
    pub name: String,
    /// The rounds begun, in order.
    pub plays: Vec<Play>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub misses: u32,
    pub hints: u32,
    pub points: Option<f64>,
    /// Once the game is over, like `answer`.
    pub won: Option<bool>,
    pub answer: Option<String>,
}

/// A line of the leaderboard. It counts finished rounds, and gives no answer away.
#[derive(Clone, Debug, PartialEq, Serialize)]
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
pub struct HardWord {
    pub answer: String,
    pub played: u32,
    pub lost: u32,
    pub misses: u32,
}

/// By rounds won, then points, then the fewest misses, then the fewest hints.
pub fn leaderboard(pupils: &[Pupil]) -> Vec<Standing> {
    let merit = |it: &Standing| {
        let tenths = (it.points * 10.0).round() as i64;
        (Reverse((it.won, tenths)), it.misses, it.hints)
    };
    let mut board: Vec<Standing> = pupils.iter().map(standing).collect();
    board.sort_by_key(merit);
    let mut place = 1;
    for equals in board.chunk_by_mut(|a, b| merit(a) == merit(b)) {
        equals
            .iter_mut()
            .for_each(|standing| standing.place = place);
        place += equals.len();
    }
    board
}

fn standing(pupil: &Pupil) -> Standing {
    let finished = pupil.plays.iter().filter(|play| play.won.is_some());
    let points: f64 = finished.clone().filter_map(|play| play.points).sum();
    Standing {
        place: 0,
        id: pupil.id,
        name: pupil.name.clone(),
        rounds: pupil.plays.iter().map(|play| play.won).collect(),
        won: finished
            .clone()
            .filter(|play| play.won == Some(true))
            .count(),
        points: super::view::to_tenths(points),
        misses: finished.clone().map(|play| play.misses).sum(),
        hints: finished.map(|play| play.hints).sum(),
    }
}

/// The answers that were lost most often, then those that cost the most misses.
pub fn hardest_words(pupils: &[Pupil]) -> Vec<HardWord> {
    let mut words = BTreeMap::<&str, HardWord>::new();
    for play in pupils.iter().flat_map(|pupil| &pupil.plays) {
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
