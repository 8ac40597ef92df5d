//! What a player is called.

use std::fmt;
use std::str::FromStr;

use output::printable;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::Fault;

/// A name that shows, is safe to print, and fits on a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name(String);

impl Name {
    pub const LIMIT: usize = 40;

    /// Takes a name that is known to be sound, or that an earlier release let in.
    pub fn unchecked(name: String) -> Self {
        Self(name)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// A text that is the same for all names that people would take for one.
    pub fn folded(&self) -> String {
        let visible: String = self.0.nfkc().filter(|&c| !is_blank(c)).collect();
        // Going to upper case first makes ς equal to σ, and ß to ss.
        let small = visible.to_uppercase().to_lowercase();
        small.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self == other || self.folded() == other.folded()
    }
}

/// Characters that are neither spaces nor controls, and still draw nothing.
fn is_blank(character: char) -> bool {
    matches!(character,
        '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}'
        | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{ffa0}'
        | '\u{1d173}'..='\u{1d17a}' | '\u{e0100}'..='\u{e01ef}')
}

impl FromStr for Name {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let name = Self(printable(typed).trim().to_owned());
        if name.0.chars().count() > Self::LIMIT || name.folded().is_empty() {
            return Err(Fault::BadName { most: Self::LIMIT });
        }
        Ok(name)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}
