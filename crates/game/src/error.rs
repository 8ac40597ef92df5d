//! Why a request cannot be served.

use messages::assets::Missing;
use messages::{Message, messages};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Every failure of a request, by what a front end has to do about it.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The request breaks a rule, and the message says which.
    #[error("{}", .0.text)]
    Fault(Message),
    /// A browser has to download an asset, and ask again.
    #[error(transparent)]
    Missing(#[from] Missing),
    /// Another program is writing to the store. The same request may succeed in a moment.
    #[error("{0}")]
    Busy(String),
    /// The store has failed. The text may name its file, so a server keeps it from visitors.
    #[error("{0}")]
    Store(String),
}

messages! {
    /// The rules that a player's request can break.
    pub enum Fault: "fault" {
        BadName { most: usize },
        NameInUse { name: String },
        NoSuchPlayer,
        OnlyPlayer,
        PlayerChanged,

        NoBuiltInList { language: String, codes: String },
        NoSuchList,
        TooManyLists { most: usize },
        NoCategories { list: String },
        NoSuchCategory { list: String, category: String, known: String },
        NoSuchLength { list: String, length: usize, known: String },
        OnlyPhrases { list: String, length: usize },

        NoSuchGame,
        NothingToReview,
        NoSuchTurn { turns: usize },
        DamagedDeal,

        DamagedLink,
        NewerLink,
        LinkTooLarge,
        NotAWord { language: String },
    }
}

impl Error {
    /// Refuses a word list, a position or some JSON that is not sound.
    pub fn invalid(cause: impl ToString) -> Self {
        Self::Fault(Message {
            code: "invalid".to_owned(),
            text: cause.to_string(),
        })
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault.into())
    }
}

/// The readers of word lists pass on their libraries' errors, which are of many types.
impl From<anyhow::Error> for Error {
    fn from(error: anyhow::Error) -> Self {
        match error.downcast() {
            Ok(missing) => Self::Missing(missing),
            Err(error) => Self::invalid(format!("{error:#}")),
        }
    }
}

impl From<rules::Error> for Error {
    fn from(error: rules::Error) -> Self {
        Self::invalid(error)
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::invalid(error)
    }
}
