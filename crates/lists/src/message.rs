//! The messages about a list. Each variant's name and fields select a text in `locales/`.
//!
//! Only [`Advice`] names command-line flags, so that a web page can leave it out.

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
        Document { format: &'static str },
        AnkiPackage,
        Picture,
        Binary,
        NotKvtml,
        NotAWorkbook,
        DamagedWorkbook { cause: String },
        DamagedJson { cause: String },
        DamagedXml { cause: String },
        BloatedXml,
        NoWords,
        NoMeanings,
        NothingPlays { first: Note, #[serde(skip)] advice: Option<Advice> },
        NoSuchSheet { name: String, sheets: String },
        UnknownLanguage { known: String },
        UnknownEncoding,
        UnknownRole,
        NoTextColumn,
        EmptySeparator,
    }
}

messages! {
    /// Something that was guessed or changed while a file was read.
    pub enum Note: "list" {
        InSheet { sheet: String, note: Box<Note> },
        ReadAs { reading: Description },
        UnusedColumns { columns: String, count: usize },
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
        Cut { line: u32 },
        Skipped { line: u32, text: String, reason: Box<Note> },
        Because { reason: Reason },
        ForeignLetter { letter: char, script: &'static str, language: String },
    }
}

messages! {
    /// Why a row is not taken as a word.
    #[derive(Copy)]
    pub enum Reason: "list" {
        Topic,
        Heading,
        Prose,
        Hidden,
        Removed,
        TooLong { limit: u16 },
        ControlCharacter,
        Undecodable,
        Capitalised,
        /// It has no letter, or one that the alphabet lacks.
        Unwinnable,
        NotOfLength { length: u8 },
        NoText,
        MissingQuote,
        NotAPuzzle,
        NotAString,
    }
}

messages! {
    /// Describes one aspect of a layout to the user. Columns count from 1.
    pub enum Description: "list" {
        WholeLines,
        SplitAt { separator: String },
        FirstRowIsAHeader,
        FirstSheet { sheet: String },
        LoneCellsAreSections,
        LoneCellsAreHeadings,
        LoneCellsAreHints,
        Words,
        CategoryColumns,
        CategoryRows,
        /// A column that the layout lacks is 0.
        Roles { word: String, hint: usize, category: usize },
    }
}

messages! {
    /// What could fix a problem. All but the last are for a terminal.
    #[derive(Copy)]
    pub enum Advice: "list-advice" {
        Language,
        Encoding,
        Separator,
        Sheet,
        Capitalised,
        TextFile,
        PasteBox,
    }
}

impl Problem {
    pub fn advice(&self) -> Option<Advice> {
        match self {
            Self::Document { .. } => Some(Advice::TextFile),
            Self::Binary => Some(Advice::Encoding),
            Self::NothingPlays { advice, .. } => *advice,
            _ => None,
        }
    }
}

impl Note {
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

/// Formats a message, followed by the advice if there is any.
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

/// Returns the name of an alphabet's language, in the language of the interface.
pub fn language_name(alphabet: &rules::Alphabet) -> String {
    say!(
        "language",
        code = alphabet.code(),
        english = alphabet.name()
    )
}
