//! A result that names no letter, so that it can be shared, and its comparison with a friend's.

use std::cmp::Ordering;

use messages::say;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::players::PlayerId;
use crate::session::{Named, Session};

/// How a game went. Links hold this, so later releases must read it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub won: bool,
    pub misses: u32,
    pub par: u32,
    pub marks: Vec<Mark>,
    // The links of release 1.1.0 and earlier have none of the following.
    #[serde(default)]
    pub hints: u32,
    #[serde(default)]
    pub practice: bool,
    pub named: Option<Named>,
    /// Lets the sender's own device recognise the result. It tells nobody else anything.
    pub seal: Option<[u8; 3]>,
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

impl Outcome {
    /// How a finished evil game went, without its marks, which take a review.
    pub fn of(session: &Session) -> Option<Self> {
        let view = session.view();
        Some(Self {
            won: view.ending?.won,
            misses: view.misses as u32,
            par: view.par?.misses as u32,
            marks: Vec::new(),
            hints: view.hints_used as u32,
            practice: view.practice,
            named: session.named(),
            seal: None,
        })
    }

    /// The seal that this player would put on the result.
    pub fn seal_by(&self, player: &PlayerId) -> [u8; 3] {
        let mut dice = dice::Dice::from_phrase(&format!("{player} {:?}", self.marks));
        [(); 3].map(|()| dice.below(256) as u8)
    }

    pub fn is_by(&self, player: &PlayerId) -> bool {
        self.seal == Some(self.seal_by(player))
    }

    /// The second score, and any help that the player had: "Named 3 of 19. 2 hints".
    pub fn details(&self) -> Vec<String> {
        let mut details = Vec::new();
        if let Some(Named { words, of }) = self.named {
            details.push(say!("named", words = words, of = of));
        }
        if self.hints > 0 {
            details.push(say!("with-hints", hints = self.hints));
        }
        if self.practice {
            details.push(say!("as-practice"));
        }
        details
    }

    fn summary(&self) -> String {
        let mut parts = vec![if self.won {
            say!("rival-won", misses = self.misses)
        } else {
            say!("rival-lost")
        }];
        parts.extend(self.details());
        parts.join(" · ")
    }

    /// A win beats a loss. Of two wins, fewer hints are better, and then fewer misses. The words
    /// that were named decide what is still level, if both results have them.
    fn against(&self, other: &Self) -> Ordering {
        let mut order = self.won.cmp(&other.won);
        if self.won && other.won {
            order = (other.hints, other.misses).cmp(&(self.hints, self.misses));
        }
        match (self.named, other.named) {
            (Some(ours), Some(theirs)) => order.then(ours.words.cmp(&theirs.words)),
            _ => order,
        }
    }
}

impl Comparison {
    pub fn new(own: &Outcome, friend: &Outcome) -> Self {
        let verdict = match own.against(friend) {
            _ if !own.won && !friend.won => say!("rival-both-lost"),
            Ordering::Greater => say!("rival-beaten"),
            Ordering::Equal => say!("rival-level"),
            Ordering::Less => say!("rival-ahead"),
        };
        Self {
            verdict,
            yours: own.summary(),
            theirs: friend.summary(),
            marks: friend.marks.clone(),
        }
    }
}
