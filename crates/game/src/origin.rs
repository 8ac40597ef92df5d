//! Where a game came from.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::deal::{Rung, Settings};

/// Where a game came from, and so what follows it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub settings: Option<Settings>,
    pub sitting: Option<Sitting>,
    /// Whether the program played it to its end, so that the result is not the player's.
    #[serde(default)]
    pub is_shown: bool,
    /// The game from whose review it was begun.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub review_of: Option<String>,
}

/// What each round of a sitting or a test hands on to the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sitting {
    pub(super) id: String,
    pub(super) round: usize,
    pub words: Vec<String>,
    /// The words still to do, the round's own first.
    pub queue: Vec<String>,
    /// The words that were not right at the first asking.
    pub hard: Vec<String>,
    pub(super) climbs: BTreeMap<String, Climb>,
    /// The time before this round, and when this one began.
    pub(super) seconds: u32,
    pub(super) millis: Option<i64>,
}

/// A hard word's way up the ladder.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Climb {
    /// That of its next round.
    pub rung: Rung,
    pub rounds: usize,
    /// Its first wrong answers.
    pub typed: Vec<String>,
}
