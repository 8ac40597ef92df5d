//! What a game is stored as, beside its deal.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A command that counted, with the host's reply. A deal and its moves are the whole game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Move {
    /// The game was ended by showing its word, after the player had typed `typed` or nothing.
    Reveal {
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
            Self::Reveal { typed, .. } | Self::Word { word: typed, .. } => Some(typed),
            Self::Letter { .. } | Self::Hint { .. } => None,
        }
    }

    pub fn is_hint(&self) -> bool {
        matches!(self, Self::Hint { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Hint {
    /// What the list says about the answer.
    Clue(String),
    Letter(char),
}

/// A word that the player called while the host held it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    /// As the list spells it.
    pub word: String,
    /// The number of guesses that had been made.
    pub turns: usize,
}
