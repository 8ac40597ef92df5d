//! What a game is stored as, beside its deal.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A command that counted, with the host's answer. A deal and its moves are the whole game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Move {
    /// What ended a learning round, and revealed its word. Nothing typed is "Show me".
    Answer {
        typed: String,
        word: String,
        places: Vec<usize>,
    },
    Letter {
        letter: char,
        places: Vec<usize>,
    },
    Word {
        word: String,
        places: Vec<usize>,
    },
    Hint {
        hint: Hint,
    },
}

impl Move {
    /// The whole answer that the player gave, if the move is one.
    pub fn typed(&self) -> Option<&str> {
        match self {
            Self::Answer { typed, .. } | Self::Word { word: typed, .. } => Some(typed),
            Self::Letter { .. } | Self::Hint { .. } => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Hint {
    /// The list's own hint.
    Clue(String),
    /// A best letter.
    Letter(char),
}
