//! Why a request cannot be served. A fault changes nothing.

crate::messages! {
    pub enum Fault: "fault" {
        BadName { most: usize },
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

        NoSuchGame,
        NothingToReview,
        NoSuchTurn { turns: usize },
        DamagedDeal,

        DamagedLink,
        NewerLink,
        LinkTooLarge,
        NotAWord { language: String },
        NotProgress,

        GameNotForRooms,
        WrongRounds { most: usize },
        TooFewOpenings { rounds: usize },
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
