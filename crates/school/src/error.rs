//! Why a request cannot be served, or a command does not count, beyond the game's own reasons.

use messages::messages;

messages! {
    pub enum SchoolFault: "fault" {
        NothingDue { date: String },
        NoMistakes,
        TestTooLong { most: usize },

        TestUnderWay,
        TestLeftOpen { name: String },
        NoSuchHomework,
        NoWordsChosen,
        WordsGone,
        NeedsMeaning { word: String },
        NeedsName { most: usize },
        TooManyWords { most: usize },
        BadPupil { line: usize, most: usize },
        PupilTwice { name: String },
        TooMany { most: usize },
        TooManyHandIns,
        NotProgress,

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

messages! {
    /// Why a command did not count. It cost nothing.
    pub enum Objection: "refusal" {
        NeedsArticle,
        Synonym { word: String },
        NoHints,
        VoteOver,
        NoVotes,
    }
}

impl From<SchoolFault> for game::Error {
    fn from(fault: SchoolFault) -> Self {
        Self::Fault(fault.into())
    }
}
