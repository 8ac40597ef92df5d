//! What a player chooses before a game.

use std::ops::RangeInclusive;

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use evil_hangman::{Alphabet, Host, Ties};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Pool;
use crate::lists::{WordList, built_in};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    #[default]
    Daily,
    Evil,
    Puzzle,
    Classic,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Daily, Self::Evil, Self::Puzzle, Self::Classic];

    pub fn is_evil(self) -> bool {
        matches!(self, Self::Daily | Self::Evil)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    /// The greedy host; an ordinary player wins about 2 games in 3
    Easy,
    /// The perfect host; about 1 game in 3
    #[default]
    Normal,
    /// The perfect host; about 1 game in 8
    Hard,
    /// The perfect host and par + 1 lives: it can always be won, but only just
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum EvilHost {
    /// Keeps the largest family of words
    Greedy,
    /// Keeps the family that forces the most misses
    Perfect,
}

impl EvilHost {
    pub fn with(self, rule: TieRule) -> Host {
        match self {
            Self::Greedy => Host::Greedy(rule.into()),
            Self::Perfect => Host::Perfect(rule.into()),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum TieRule {
    /// The fewest letters revealed, then those furthest right
    #[default]
    Rightmost,
    /// The fewest letters revealed, then the pattern that sorts first, blanks before letters
    FewestFirst,
    /// The pattern that sorts first, whatever it reveals
    First,
}

impl From<TieRule> for Ties {
    fn from(rule: TieRule) -> Self {
        match rule {
            TieRule::Rightmost => Self::Rightmost,
            TieRule::FewestFirst => Self::FewestFirst,
            TieRule::First => Self::First,
        }
    }
}

/// What the misses build.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Picture {
    /// The traditional figure
    #[default]
    Gallows,
    /// A rocket, and no word of hanging
    Neutral,
}

/// Everything that decides a draw. A daily game heeds only `date`.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// In place of the difficulty's own host.
    pub host: Option<EvilHost>,
    pub ties: TieRule,
    pub length: Option<usize>,
    pub category: Option<String>,
    pub lives: Option<u64>,
    pub seed: Option<u64>,
    /// Start an evil game with no letter placed.
    pub blank: bool,
    /// Today, if absent.
    pub date: Option<Date>,
}

impl Settings {
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            ..Self::default()
        }
    }

    /// Fails as a draw from `list` would, but before the player has been asked anything.
    pub fn check(&self, list: &WordList) -> Result<()> {
        if self.mode == Mode::Daily {
            return Ok(());
        }
        let pool = Pool::new(list, self.category.as_deref())?;
        match self.length {
            Some(length) if !pool.lengths().contains(&length) => Err(pool.lacks_length(length)),
            _ => Ok(()),
        }
    }

    /// The list that serves this game when the player names no file.
    pub fn built_in_list(&self, alphabet: &Alphabet) -> Result<std::sync::Arc<WordList>> {
        let code = alphabet.code();
        let list = match (self.mode, &self.category) {
            (Mode::Daily, _) | (Mode::Evil, None) => built_in::evil_words(code),
            (Mode::Classic, None) => built_in::words(code),
            _ => built_in::puzzles(code).or_else(|| built_in::words(code)),
        };
        list.ok_or_else(|| {
            anyhow!(
                "there is no built-in {} list: name a file of your own, or use --lang {}",
                alphabet.name(),
                built_in::LANGUAGES.join("|"),
            )
        })?
    }
}

/// The local calendar date.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}
