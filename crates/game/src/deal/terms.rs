//! The terms that a game is played on.

use std::collections::BTreeMap;

use jiff::civil::Date;
use messages::say;
use rules::Ties;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::settings::{Difficulty, EvilHost, Mode};

const USUAL_LIVES: u64 = 6;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Terms {
    pub mode: Mode,
    /// The list's name.
    pub list: String,
    pub category: Option<String>,
    pub opponent: Opponent,
    pub lives: u64,
    /// The letters that show from the start.
    pub placed: Vec<char>,
    /// The list's clue for each answer that could come up.
    pub clues: BTreeMap<String, String>,
    /// Other whole answers that count as an honest game's secret.
    pub variants: Vec<String>,
    pub hints: Hints,
    pub difficulty: Option<Difficulty>,
    pub par: Option<Target>,
    /// The day of a daily game.
    pub date: Option<Date>,
    /// Whether a win can be compared with others.
    pub ranked: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Opponent {
    Honest { secret: String },
    Evil { host: EvilHost, ties: Ties },
}

/// What a player gets by asking for a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hints {
    /// The secret's clue if it has one, and otherwise a best letter.
    Clue,
    /// A best letter, which the player may then guess.
    NamedLetter,
    /// The first hidden letter after any article, put in its places.
    PlacedLetter,
}

/// The opening's par: the misses that perfect play needs at most, and no fewer if it is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Target {
    pub misses: u64,
    pub proved: bool,
}

impl Terms {
    /// Terms with nothing placed, no clue and no ranking. Without `lives`, there are six.
    pub fn new(mode: Mode, list: &str, opponent: Opponent, lives: Option<u64>) -> Self {
        Self {
            mode,
            list: list.to_owned(),
            category: None,
            opponent,
            lives: lives.unwrap_or(USUAL_LIVES),
            placed: Vec::new(),
            clues: BTreeMap::new(),
            variants: Vec::new(),
            hints: Hints::Clue,
            difficulty: None,
            par: None,
            date: None,
            ranked: false,
        }
    }

    /// An honest game's answer.
    pub fn secret(&self) -> Option<&str> {
        match &self.opponent {
            Opponent::Honest { secret } => Some(secret),
            Opponent::Evil { .. } => None,
        }
    }

    /// The list's clue for an honest game's answer.
    pub fn clue(&self) -> Option<&String> {
        self.clues.get(self.secret()?)
    }

    /// The secret and the other answers that count. A host that cheats has none.
    pub fn answers(&self) -> Vec<&str> {
        let variants = self.variants.iter().map(String::as_str);
        self.secret().into_iter().chain(variants).collect()
    }
}

impl Target {
    /// How far `misses` are over par. Under par, it is negative.
    pub fn exceeded_by(self, misses: u64) -> i64 {
        misses
            .cast_signed()
            .saturating_sub(self.misses.cast_signed())
    }

    /// "3", or "at most 3".
    pub fn text(self) -> String {
        if self.proved {
            self.misses.to_string()
        } else {
            say!("par-at-most", par = self.misses)
        }
    }
}
