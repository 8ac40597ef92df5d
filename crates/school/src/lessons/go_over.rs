//! Which words a class found hardest.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use ts_rs::TS;

use super::results::Play;
use crate::answers::{AnswerKey, Closeness, commonest};

const MOST_WORDS: usize = 10;

#[derive(Serialize, TS)]
pub struct GoOver {
    /// Those that were lost most often, and then those that cost the most misses.
    words: Vec<HardWord>,
    /// Whether anybody has missed, even if no word was settled to go over.
    has_missed: bool,
}

#[derive(Serialize, TS)]
struct HardWord {
    answer: String,
    played: usize,
    lost: usize,
    misses: u32,
    clue: Option<String>,
    /// The near misses that were typed for it and how often, the commonest first.
    wrong: Vec<(String, u32)>,
    /// All that was typed for it in vain. It may be anything, so it is not for the projector.
    typed: BTreeSet<String>,
}

impl GoOver {
    /// `clue` takes the number of a round and its answer.
    pub fn new(plays: &[Play], clue: impl Fn(u32, &str) -> Option<String>) -> Self {
        let has_slip = |play: &Play| play.misses > 0 || !play.wrong.is_empty();
        let mut by_answer = BTreeMap::<&str, Vec<&Play>>::new();
        for play in plays {
            if let Some(answer) = &play.answer {
                by_answer.entry(answer).or_default().push(play);
            }
        }
        by_answer.retain(|_, plays| plays.iter().copied().any(has_slip));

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
        words.sort_by_key(|word| Reverse((word.lost, word.misses)));
        words.truncate(MOST_WORDS);
        Self {
            words,
            has_missed: plays.iter().any(has_slip),
        }
    }
}
