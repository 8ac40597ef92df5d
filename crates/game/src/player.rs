//! Who plays.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Fault;
use output::printable;
use unicode_normalization::UnicodeNormalization;

/// A name that shows, is safe to print, and fits on a board. The default stands for none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name(String);

impl Name {
    pub const LIMIT: usize = 40;
    /// What records hold for no name. It is not wording, and never changes.
    const NONE: &str = "Player";

    /// As [`FromStr`], but a text that shows nothing is no name.
    pub fn or_none(typed: &str) -> Result<Self, Fault> {
        if key(&printable(typed)).is_empty() {
            Ok(Self::default())
        } else {
            typed.parse()
        }
    }

    /// A name from the store, which may have been let in under looser rules.
    pub fn stored(name: String) -> Self {
        Self(name)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_none(&self) -> bool {
        self.is(Self::NONE)
    }

    /// Whether people would take the two for one name.
    pub fn is(&self, other: &str) -> bool {
        self.0 == other || self.key() == key(other)
    }

    /// The same for all names that are one name.
    pub fn key(&self) -> String {
        key(&self.0)
    }
}

/// Going to upper case first makes ς equal to σ, and ß to ss.
fn key(name: &str) -> String {
    let plain: String = name.nfkc().filter(|&c| !is_blank(c)).collect();
    plain
        .to_uppercase()
        .to_lowercase()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

/// Characters that are neither spaces nor controls, and still draw nothing.
fn is_blank(character: char) -> bool {
    matches!(character,
        '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}'
        | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{ffa0}'
        | '\u{1d173}'..='\u{1d17a}' | '\u{e0100}'..='\u{e01ef}')
}

impl Default for Name {
    fn default() -> Self {
        Self(Self::NONE.to_owned())
    }
}

impl FromStr for Name {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let name = printable(typed).trim().to_owned();
        let fits = name.chars().count() <= Self::LIMIT && !key(&name).is_empty();
        fits.then_some(Self(name))
            .ok_or(Fault::BadName { most: Self::LIMIT })
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// Somebody who plays on a device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// What their games and progress are kept under. It never changes, whatever they are called.
    #[serde(default)]
    pub id: String,
    pub name: Name,
    /// Tells browsers apart, since anyone can type any name.
    pub device: String,
}

impl Player {
    pub const TERMINAL: &str = "";
    /// The same in every browser without a server, so that an export belongs in any of them.
    pub const BROWSER: &str = "browser";

    /// The player of this name on a device that knows nobody yet.
    pub fn new(device: &str, name: Name) -> Self {
        Self {
            id: name.key(),
            name,
            device: device.to_owned(),
        }
    }

    /// Whether a game that `other` began on this device counts as this player's too. A missing
    /// name may be anybody's, so leaving it out wins no second try at the daily game.
    pub fn owns(&self, other: &Self) -> bool {
        self.id == other.id || self.name.is_none() || other.name.is_none()
    }
}
