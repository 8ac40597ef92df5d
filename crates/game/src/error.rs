//! Why a request cannot be served.

use messages::assets::Missing;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Every failure of the mid end, by what a front end has to do about it.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The request breaks a rule. Nothing has changed.
    #[error(transparent)]
    Fault(#[from] Fault),
    /// A browser has to download an asset, and ask again.
    #[error(transparent)]
    Missing(#[from] Missing),
    /// The store has failed. The text may name its file, so a server keeps it from visitors.
    #[error("{0}")]
    Store(String),
    /// A word list, a position or some JSON is not sound. The text says why.
    #[error("{0}")]
    Invalid(String),
}

/// Fails with `fault` unless the condition holds.
pub fn ensure(condition: bool, fault: Fault) -> Result<(), Fault> {
    condition.then_some(()).ok_or(fault)
}

/// The readers of word lists pass on their libraries' errors, of many types.
impl From<anyhow::Error> for Error {
    fn from(error: anyhow::Error) -> Self {
        match error.downcast() {
            Ok(missing) => Self::Missing(missing),
            Err(error) => Self::Invalid(format!("{error:#}")),
        }
    }
}

impl From<rules::Error> for Error {
    fn from(error: rules::Error) -> Self {
        Self::Invalid(error.to_string())
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Invalid(error.to_string())
    }
}

impl From<jiff::Error> for Error {
    fn from(error: jiff::Error) -> Self {
        Self::Invalid(error.to_string())
    }
}

messages::messages! {
    pub enum Fault: "fault" {
        BadName { most: usize },
        NameInUse { name: String },
        NoBuiltInList { language: String, codes: String },
        NoSuchList,
        TooManyLists { most: usize },
        NoCategories { list: String },
        NoSuchCategory { list: String, category: String, known: String },
        NoSuchLength { list: String, length: usize, known: String },
        OnlyPhrases { list: String, length: usize },
        NoSuchLengthIn { list: String, length: usize, category: String, known: String },
        OnlyPhrasesIn { list: String, length: usize, category: String },
        NothingDue { date: String },
        NoMistakes,
        TestTooLong { most: usize },

        NoSuchGame,
        NothingToReview,
        NoSuchTurn { turns: usize },
        DamagedDeal,

        DamagedLink,
        NewerLink,
        LinkTooLarge,
        TooManyHandIns,
        NotAWord { language: String },
        NotProgress,
        NewerProgress,

        GameNotForRooms,
        WrongRounds { most: usize },
        TooFewOpenings { rounds: usize },
        NoneOfTheWords,
        NotStarted,
        TooManyRooms { most: usize },
        NoSuchRoom,
        NoSuchCode,
        RoomClosed,
        RoomLocked,
        RoomFull { most: usize },
        NameTaken,
        Removed,
        NoSeat,
        SeatTaken,
    }
}
