//! What a player chooses before a game.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::ListId;
use rules::{Host, Ties};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    #[default]
    Daily,
    Evil,
    Puzzle,
    Classic,
    Learn,
}

impl Mode {
    /// The games that any list serves, and that have top tens.
    pub const GAMES: [Self; 4] = [Self::Daily, Self::Evil, Self::Puzzle, Self::Classic];

    pub fn is_evil(self) -> bool {
        matches!(self, Self::Daily | Self::Evil)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
    Flawless,
}

/// `docs/difficulty.md` has the simulation that chose these numbers.
impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Flawless];

    /// The lives beyond par + 1.
    pub fn slack(self) -> u64 {
        match self {
            Self::Easy => 8,
            Self::Normal => 5,
            Self::Hard => 3,
            Self::Flawless => 0,
        }
    }

    pub fn host(self) -> EvilHost {
        match self {
            Self::Easy => EvilHost::Greedy,
            Self::Normal | Self::Hard | Self::Flawless => EvilHost::Perfect,
        }
    }
}

/// The word lengths that an evil game is drawn from.
pub const EVIL_LENGTHS: RangeInclusive<usize> = 6..=8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum EvilHost {
    Greedy,
    Perfect,
}

impl EvilHost {
    pub fn with(self, rule: Ties) -> Host {
        match self {
            Self::Greedy => Host::Greedy(rule),
            Self::Perfect => Host::Perfect(rule),
        }
    }
}

/// What the misses build.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Picture {
    #[default]
    Gallows,
    Neutral,
}

/// The words that a sitting takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Scope {
    /// Those that are due, and then new ones.
    #[default]
    Due,
    Everything,
    Mistakes,
}

impl Scope {
    pub const ALL: [Self; 3] = [Self::Due, Self::Everything, Self::Mistakes];
}

/// Everything that decides a draw. Each game heeds what it has a use for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Settings {
    pub mode: Mode,
    #[ts(type = "string")]
    pub list: ListId,
    pub difficulty: Difficulty,
    /// In place of the difficulty's own host.
    pub host: Option<EvilHost>,
    #[ts(type = "string")]
    pub ties: Ties,
    pub length: Option<usize>,
    pub category: Option<String>,
    pub lives: Option<u64>,
    pub seed: Option<u64>,
    /// Start an evil game with no letter placed.
    pub blank: bool,
    /// The day of a daily game. Today, if absent.
    #[ts(type = "string | null")]
    pub date: Option<Date>,
    /// Ask for the meanings, by their words.
    pub turned: bool,
    pub scope: Scope,
    /// Show an honest answer's meaning from the start, as learning always does.
    pub meaning: bool,
    /// More categories to learn, beside any `category`.
    pub categories: Vec<String>,
    /// Ask each word once, and give a mark.
    pub test: bool,
    /// The day before which every word comes up again.
    #[ts(type = "string | null")]
    pub test_date: Option<Date>,
}

impl Settings {
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            ..Self::default()
        }
    }

    /// The categories to learn. None at all stands for the whole list.
    pub fn units(&self) -> impl Iterator<Item = &String> {
        self.category.iter().chain(&self.categories)
    }

    /// The game to play after this one. It is not the same game again, even with a seed or a date.
    pub fn next(&self) -> Self {
        match self.mode {
            Mode::Daily => Self {
                list: self.list.clone(),
                ..Self::new(Mode::Evil)
            },
            _ => Self {
                seed: self.seed.map(|seed| seed.wrapping_add(1)),
                ..self.clone()
            },
        }
    }
}
