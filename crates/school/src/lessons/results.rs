//! What a round scores, and which words a class found hardest.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use game::moves::Move;
use game::session::Session;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::answers::{AnswerKey, Closeness, commonest};

const HARDEST_SHOWN: usize = 10;
/// For a word that is solved with no miss and no hint.
pub const WORD_POINTS: u32 = 20;

/// What follows from the moves of one round. It spares the leaderboard from replaying them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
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
#[derive(Debug, Serialize, Deserialize)]
pub struct Results {
    pub rounds: u32,
    /// The evil games of release 1.1 had none.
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
    /// The near misses that were typed for it and how often, the commonest first.
    pub wrong: Vec<(String, u32)>,
    /// All that was typed for it in vain. It may be anything, so it is not for the projector.
    pub typed: BTreeSet<String>,
}

impl Play {
    pub fn of(round: u32, game: &Session) -> Self {
        let view = game.view();
        Self {
            round,
            misses: view.misses as u32,
            hints: view.hints_used as u32,
            won: view.ending.as_ref().map(|ending| ending.won),
            answer: view.ending.map(|ending| ending.answer),
            wrong: Self::wrong_answers(game.moves()),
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

    pub fn wrong_answers(moves: &[Move]) -> Vec<String> {
        let wrong = moves.iter().filter_map(|made| match made {
            Move::Word { word, places } if places.is_empty() => Some(word.clone()),
            _ => None,
        });
        wrong.collect()
    }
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
        let key = AnswerKey::of_text(answer);
        let wrong = plays.iter().flat_map(|play| &play.wrong);
        let typed: Vec<_> = wrong.map(|typed| typed.to_lowercase()).collect();
        let is_near = |typed: &&String| key.judge(typed).0 != Closeness::Wrong;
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
            wrong: commonest(typed.iter().filter(is_near)),
            typed: typed.into_iter().collect(),
        });
    }
    words.retain(|word| word.misses > 0 || !word.typed.is_empty());
    words.sort_by_key(|word| Reverse((word.lost, word.misses)));
    words.truncate(HARDEST_SHOWN);
    words
}
