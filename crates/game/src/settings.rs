//! What a player chooses before a game.

use std::fmt;

use jiff::civil::Date;
use messages::say;
use rules::{Alphabet, Host, Ties};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::text::id;

/// Everything that decides a draw. Each game heeds what it has a use for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Settings {
    pub mode: Mode,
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
    /// Take the list's meanings for the answers, and its words for their clues.
    pub turned: bool,
    /// Show the meaning of an honest game's secret from the start.
    pub shows_meaning: bool,
}

impl Settings {
    pub fn new(mode: Mode, list: ListId) -> Self {
        Self {
            mode,
            list,
            ..Self::default()
        }
    }

    /// The game to play after this one. It is not the same game again, even with a seed or a date.
    pub fn next(&self) -> Self {
        match self.mode {
            Mode::Daily => Self::new(Mode::Evil, self.list.clone()),
            _ => Self {
                seed: self.seed.map(|seed| seed.wrapping_add(1)),
                ..self.clone()
            },
        }
    }
}

/// Names a word list: a language's code for its built-in lists, and a random id for any other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct ListId(pub String);

impl ListId {
    /// The id of a list that is read from a file and not kept. `path` is the file's full path.
    pub fn of_file(path: &str) -> Self {
        Self(dice::id_of(path))
    }

    /// Whether it has the form of the ids that we make for lists that are not built in.
    pub fn is_random(&self) -> bool {
        dice::is_id(&self.0)
    }

    /// The language's code, if the list is built in.
    pub fn language(&self) -> Option<&str> {
        let is_built_in = Alphabet::for_language(&self.0).is_some();
        is_built_in.then_some(&self.0)
    }
}

impl Default for ListId {
    fn default() -> Self {
        Self::from("en")
    }
}

impl From<&str> for ListId {
    fn from(id: &str) -> Self {
        Self(id.to_owned())
    }
}

impl fmt::Display for ListId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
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

    pub fn name(self) -> String {
        say!("mode", mode = id(self))
    }

    /// One sentence on what the game is like.
    pub fn pitch(self) -> String {
        say!("pitch", mode = id(self))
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

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Flawless];

    /// The lives beyond par + 1. `docs/difficulty.md` has the simulation that chose them.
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

    pub fn name(self) -> String {
        say!("difficulty", level = id(self))
    }

    pub fn pitch(self) -> String {
        say!("difficulty-pitch", level = id(self))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum EvilHost {
    Greedy,
    Perfect,
}

impl EvilHost {
    pub fn with(self, ties: Ties) -> Host {
        match self {
            Self::Greedy => Host::Greedy(ties),
            Self::Perfect => Host::Perfect(ties),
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

impl Picture {
    pub const ALL: [Self; 2] = [Self::Gallows, Self::Neutral];

    /// What the game is called with this picture.
    pub fn title(self) -> String {
        say!("title", picture = id(self))
    }
}
