//! How settings name a word list.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Stores, links and requests hold its written form: `""`, `"da"`, `"0"` or `"own/Unit 3"`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum ListId {
    /// The built-in English lists, unless a front end remembers a choice.
    #[default]
    Unchosen,
    /// The built-in lists of the language with this code.
    BuiltIn(String),
    /// A file that the command line names, counted from 0.
    File(usize),
    /// The list that the device keeps under this name.
    Own(String),
}

impl ListId {
    pub const OWN_PREFIX: &str = "own/";

    /// The language's code, if the list is built in.
    pub fn language(&self) -> Option<&str> {
        match self {
            Self::Unchosen => Some("en"),
            Self::BuiltIn(code) => Some(code),
            Self::File(_) | Self::Own(_) => None,
        }
    }

    pub fn is_built_in(&self) -> bool {
        self.language().is_some()
    }

    pub fn is_own(&self) -> bool {
        matches!(self, Self::Own(_))
    }
}

impl From<&str> for ListId {
    fn from(written: &str) -> Self {
        match (written.strip_prefix(Self::OWN_PREFIX), written.parse()) {
            (Some(name), _) => Self::Own(name.to_owned()),
            (_, Ok(number)) => Self::File(number),
            _ if written.is_empty() => Self::Unchosen,
            _ => Self::BuiltIn(written.to_owned()),
        }
    }
}

impl From<String> for ListId {
    fn from(written: String) -> Self {
        written.as_str().into()
    }
}

impl From<ListId> for String {
    fn from(id: ListId) -> Self {
        id.to_string()
    }
}

impl fmt::Display for ListId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unchosen => Ok(()),
            Self::BuiltIn(code) => write!(out, "{code}"),
            Self::File(number) => write!(out, "{number}"),
            Self::Own(name) => write!(out, "{}{name}", Self::OWN_PREFIX),
        }
    }
}
