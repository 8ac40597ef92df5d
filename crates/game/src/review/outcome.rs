//! A result that names no letter, so that it can be shared, and its comparison with a friend's.

use std::cmp::Ordering;

use messages::say;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How a game went. Links hold this, so later releases must read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub won: bool,
    pub misses: u32,
    pub par: u32,
    pub marks: Vec<Mark>,
}

/// A turn without its letter. The names are short because links hold them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub enum Mark {
    #[serde(rename = "h")]
    Hit,
    /// One that gave nothing away.
    #[serde(rename = "m")]
    Miss,
    /// A hit or a miss that gave a miss away.
    #[serde(rename = "b")]
    Blunder,
}

/// A finished game beside the result in the link that led to it.
#[derive(Serialize, TS)]
pub struct Comparison {
    verdict: String,
    yours: String,
    theirs: String,
    /// The friend's.
    marks: Vec<Mark>,
}

impl Comparison {
    pub fn new(won: bool, misses: u64, friend: &Outcome) -> Self {
        let their_misses = u64::from(friend.misses);
        let verdict = if !won && !friend.won {
            say!("rival-both-lost")
        } else {
            match won.cmp(&friend.won).then(their_misses.cmp(&misses)) {
                Ordering::Greater => say!("rival-beaten"),
                Ordering::Equal => say!("rival-level"),
                Ordering::Less => say!("rival-ahead"),
            }
        };
        Self {
            verdict,
            yours: summary(won, misses),
            theirs: summary(friend.won, their_misses),
            marks: friend.marks.clone(),
        }
    }
}

fn summary(won: bool, misses: u64) -> String {
    if won {
        say!("rival-won", misses = misses)
    } else {
        say!("rival-lost")
    }
}
