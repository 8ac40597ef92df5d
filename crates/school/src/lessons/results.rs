//! How a class is ranked, and which words it found hardest.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use game::moves::Move;
use game::session::Session;
use game::text::to_tenths;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const HARDEST_SHOWN: usize = 10;
const WRONG_ANSWERS_SHOWN: usize = 4;

/// What follows from the moves of one round. It spares the leaderboard from replaying them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Play {
    pub round: u32,
    pub misses: u32,
    pub hints: u32,
    pub points: Option<f64>,
    /// Once the round is over.
    pub won: Option<bool>,
    /// Once the round is over.
    pub answer: Option<String>,
    /// The whole answers that were typed in vain.
    pub wrong: Vec<String>,
}

/// A line of the leaderboard. It counts finished rounds, and gives no answer away. It is also
/// stored, with the results of a finished game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Standing {
    /// From 1. Equal pupils share a place.
    pub place: usize,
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
#[derive(Debug, Serialize, Deserialize)]
pub struct Results {
    pub rounds: u32,
    pub has_points: bool,
    /// The best first.
    pub pupils: Vec<(Standing, Vec<Play>)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct HardWord {
    pub answer: String,
    pub played: usize,
    pub lost: usize,
    pub misses: u32,
    pub clue: Option<String>,
    /// What was typed for it and how often, the commonest first.
    pub wrong: Vec<(String, u32)>,
}

impl Play {
    pub fn of(round: u32, game: &Session) -> Self {
        let view = game.view();
        Self {
            round,
            misses: view.misses as u32,
            hints: view.hints_used as u32,
            points: view.points,
            won: view.ending.as_ref().map(|ending| ending.won),
            answer: view.ending.map(|ending| ending.answer),
            wrong: Self::wrong_answers(game.moves()),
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

impl Standing {
    /// The sums over some finished rounds, for nobody in particular and with no place yet.
    pub fn totals(plays: &[Play]) -> Self {
        let mut totals = Self::default();
        for play in plays.iter().filter(|play| play.won.is_some()) {
            totals.won += usize::from(play.won == Some(true));
            totals.points += play.points.unwrap_or_default();
            totals.misses += play.misses;
            totals.hints += play.hints;
        }
        totals.points = to_tenths(totals.points);
        totals
    }
}

/// What a pupil is ranked by. Lower is better.
///
/// Rounds finished come before misses, or it would pay to stop playing.
pub fn rank(plays: &[Play]) -> impl Ord + use<> {
    let totals = Standing::totals(plays);
    let finished = plays.iter().filter(|play| play.won.is_some()).count();
    let tenths = (totals.points * 10.0).round() as i64;
    (
        Reverse((totals.won, tenths, finished)),
        totals.misses,
        totals.hints,
    )
}

/// Finds the answers that were lost most often, and then those that cost the most misses.
pub fn hardest_words<'a>(
    plays: impl IntoIterator<Item = &'a Play>,
    clue: impl Fn(u32, &str) -> Option<String>,
) -> Vec<HardWord> {
    let mut by_answer = BTreeMap::<&str, Vec<&Play>>::new();
    for play in plays {
        if let Some(answer) = &play.answer {
            by_answer.entry(answer).or_default().push(play);
        }
    }
    let mut words = Vec::new();
    for (answer, plays) in by_answer {
        words.push(HardWord {
            answer: answer.to_owned(),
            played: plays.len(),
            lost: plays.iter().filter(|play| play.won == Some(false)).count(),
            // The plays of a match between teams come from the page, so they may hold anything.
            misses: plays
                .iter()
                .map(|play| play.misses)
                .fold(0, u32::saturating_add),
            clue: clue(plays[0].round, answer),
            wrong: commonest(plays.iter().flat_map(|play| &play.wrong)),
        });
    }
    words.retain(|word| word.misses > 0);
    words.sort_by_key(|word| Reverse((word.lost, word.misses)));
    words.truncate(HARDEST_SHOWN);
    words
}

fn commonest<'a>(typed: impl Iterator<Item = &'a String>) -> Vec<(String, u32)> {
    let mut counts = BTreeMap::<String, u32>::new();
    for answer in typed {
        *counts.entry(answer.to_lowercase()).or_default() += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.truncate(WRONG_ANSWERS_SHOWN);
    counts
}
