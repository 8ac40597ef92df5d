//! Who plays.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::lists::printable;

/// A name that is safe to print and fits on a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    pub const LIMIT: usize = 40;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Default for Name {
    fn default() -> Self {
        Self("Player".to_owned())
    }
}

impl FromStr for Name {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let name = printable(typed).trim().to_owned();
        match name.chars().count() {
            1..=Self::LIMIT => Ok(Self(name)),
            _ => Err(format!("A name has 1 to {} characters.", Self::LIMIT)),
        }
    }
}

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        typed.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub name: Name,
    /// Tells browsers apart, since anyone can type any name.
    pub device: String,
}

impl Player {
    pub const TERMINAL: &str = "";

    pub fn at_terminal(name: Name) -> Self {
        let device = Self::TERMINAL.to_owned();
        Self { name, device }
    }
}
