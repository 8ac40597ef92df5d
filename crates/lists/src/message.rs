//! All that is said about a list. Only [`Advice`] names flags, which a page does not have.

use serde::Serialize;

use messages::{messages, say};

messages! {
    /// Why a file or an option is refused.
    pub enum Problem: "list" {
        TooLarge { mib: u64 },
        TooLargeUnpacked { mib: u64 },
        TooMuchText { mib: usize },
        TooManyItems { limit: usize },
        TooManySheets { limit: usize },
        TooDeep { limit: usize },
        TooManySigns { count: usize },
        TooManyAccents { count: usize },
        Document,
        Picture,
        Binary,
        NotKvtml,
        NotAWorkbook,
        DamagedWorkbook { cause: String },
        DamagedJson { cause: String },
        DamagedXml { cause: String },
        BloatedXml,
        UnclosedQuotes,
        NoWords,
        NoMeanings,
        NothingPlays { first: Note, #[serde(skip)] advice: Option<Advice> },
        NoSuchSheet { name: String, sheets: String },
        EmptyColumn { column: u32 },
        UnknownOption { name: String },
        UnknownLanguage { known: String },
        UnknownEncoding,
        UnknownRole,
        NoTextColumn,
        EmptySeparator,
    }
}

messages! {
    /// What was guessed or changed on the way.
    pub enum Note: "list" {
        InSheet { sheet: String, note: Box<Note> },
        ReadAs { reading: Way },
        Title { line: u32, text: String },
        Header { line: u32, text: String },
        UnusedColumns { columns: String, count: usize },
        LongRows { columns: String, count: usize },
        GuessedEncoding { encoding: &'static str },
        StatedLanguage { language: String },
        GuessedLanguage { language: String },
        DerivedAlphabet { letters: String },
        StatedLength { length: u8 },
        StatedCount { count: String },
        OnlyStems,
        HiddenSheet { sheet: String },
        AsideSheet { sheet: String },
        NoSheets,
        Uncalculated,
        Tally { what: Tally, count: usize, line: u32 },
        Skipped { line: u32, sheet: String, text: String, reason: Box<Note> },
        SkippedLine { line: u32, text: String, reason: Box<Note> },
        Because { reason: Reason },
        ForeignLetter { letter: char, script: &'static str, language: String },
    }
}

messages! {
    /// Why a record is left out.
    #[derive(Copy)]
    pub enum Reason: "list" {
        TooLong { limit: u16 },
        ControlCharacter,
        Undecodable,
        Capitalised,
        /// It has no letter, or one that the alphabet lacks.
        Unwinnable,
        NotOfLength { length: u8 },
        NoText,
        EmptyHeading,
        MissingQuote,
        NotAPuzzle,
        NotAString,
    }
}

messages! {
    /// One thing about a layout. Columns count from 1.
    pub enum Way: "list" {
        WholeLines,
        SplitAt { separator: String },
        CardsSplitAt { cards: String, separator: String },
        LinesOfACard,
        FirstRowIsAHeader,
        EveryRowIsRead,
        LoneCellsAreEntries,
        LoneCellsAreSections,
        LoneCellsAreHeadings,
        LoneCellsAreHints,
        Words,
        CategoryColumns,
        CategoryRows,
        SideBySide { columns: String },
        Word { word: usize },
        WordAndHint { word: usize, hint: usize },
        WordAndCategory { word: usize, category: usize },
        WordCategoryAndHint { word: usize, category: usize, hint: usize },
    }
}

messages! {
    /// What to type in a terminal.
    #[derive(Copy)]
    pub enum Advice: "list-advice" {
        Language,
        Encoding,
        Separator,
        Sheet,
        Capitalised,
    }
}

/// Something that is done to many lines and told once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tally {
    Comments,
    Headings,
    Bullets,
    RepeatedHeaders,
    FilledDown,
    Marks,
    Masked,
    Joined,
    Cut,
    Tidied,
    Markup,
    IgnoredKeys,
    Unhinted,
}

impl Problem {
    pub fn advice(&self) -> Option<Advice> {
        match self {
            Self::Binary => Some(Advice::Encoding),
            Self::NothingPlays { advice, .. } => *advice,
            _ => None,
        }
    }
}

impl Note {
    pub fn without_place(&self) -> &Self {
        match self {
            Self::InSheet { note, .. } => note,
            note => note,
        }
    }

    pub fn advice(&self) -> Option<Advice> {
        match self {
            Self::GuessedEncoding { .. } => Some(Advice::Encoding),
            Self::StatedLanguage { .. }
            | Self::GuessedLanguage { .. }
            | Self::DerivedAlphabet { .. } => Some(Advice::Language),
            Self::HiddenSheet { .. } | Self::AsideSheet { .. } => Some(Advice::Sheet),
            _ => None,
        }
    }
}

/// A message as a terminal shows it.
pub fn advised(message: &impl ToString, advice: Option<Advice>) -> String {
    match advice {
        Some(advice) => say!(
            "list-advised",
            what = message.to_string(),
            advice = advice.to_string()
        ),
        None => message.to_string(),
    }
}
