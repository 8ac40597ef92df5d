//! What happened to a file on its way to being a list.

use std::fmt;

use crate::{Alphabet, Shape};

use super::limits::ENTRY_CHARS;
use super::text::{Buffer, Span, excerpt, printable};

/// The most notes of one kind that a game prints. A workbook can have one for every sheet.
const WARNINGS_IN_A_GAME: usize = 4;

#[derive(Debug, Default)]
pub struct Log {
    pub format: &'static str,
    pub encoding: &'static str,
    pub skipped: Vec<Skip>,
    /// What each note starts with while one of several sheets is read.
    pub sheet: String,
    /// Guesses that could be wrong, which a player hears of.
    warnings: Vec<String>,
    /// The rest, which only a report shows.
    remarks: Vec<String>,
    tallies: Vec<Tally>,
}

/// Something that is done to many lines and told once.
#[derive(Debug)]
struct Tally {
    what: &'static str,
    first_line: u32,
    count: usize,
}

/// A record that did not become an entry.
#[derive(Clone, Copy, Debug)]
pub struct Skip {
    pub line: u32,
    pub sheet: Span,
    pub text: Span,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    TooLong,
    ControlCharacter,
    Undecodable,
    Capitalised,
    /// It has no letter, or one that the alphabet lacks.
    Unwinnable,
    /// It lacks the length on line 1.
    NotOfLength(u8),
    NoText,
    EmptyHeading,
    MissingQuote,
    NotAPuzzle,
    NotAString,
}

impl Log {
    pub fn new(format: &'static str, encoding: &'static str) -> Self {
        Self {
            format,
            encoding,
            ..Self::default()
        }
    }

    pub fn warn(&mut self, note: impl AsRef<str>) {
        self.warnings
            .push(self.sheet.clone() + &printable(note.as_ref()));
    }

    pub fn remark(&mut self, note: impl AsRef<str>) {
        self.remarks
            .push(self.sheet.clone() + &printable(note.as_ref()));
    }

    /// Counts one more of `what`, which is a plural such as "comment lines ignored".
    pub fn tally(&mut self, what: &'static str, line: u32) {
        match self.tallies.iter_mut().find(|tally| tally.what == what) {
            Some(tally) => tally.count += 1,
            None => self.tallies.push(Tally {
                what,
                first_line: line,
                count: 1,
            }),
        }
    }

    /// The notes for a game. Skipping what the user asked to skip needs none.
    pub fn warnings(&self, buffer: &Buffer, alphabet: &Alphabet) -> Vec<String> {
        let mut notes = Vec::from_iter(self.warnings.iter().take(WARNINGS_IN_A_GAME).cloned());
        if self.warnings.len() > WARNINGS_IN_A_GAME {
            notes.push("there are more notes; run hangman check to see them".into());
        }
        let mut skipped = (self.skipped.iter()).filter(|skip| skip.reason != Reason::Capitalised);
        if let Some(first) = skipped.next() {
            let first = first.describe(buffer, alphabet);
            notes.push(match skipped.count() {
                0 => format!("skipped {first}; run hangman check for details"),
                more => format!("skipped {first}, and {more} more; run hangman check to see them"),
            });
        }
        notes
    }

    /// The notes for a report, which lists the skipped lines by themselves.
    pub fn notes(&self) -> Vec<String> {
        let notes = self.warnings.iter().chain(&self.remarks).cloned();
        notes
            .chain(self.tallies.iter().map(Tally::to_string))
            .collect()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let from = if self.count == 1 { "on" } else { "from" };
        let (what, count, line) = (self.what, self.count, self.first_line);
        write!(out, "{what}: {count}, {from} line {line}")
    }
}

impl Skip {
    /// The place, the text and the reason.
    pub fn describe(&self, buffer: &Buffer, alphabet: &Alphabet) -> String {
        let place = match buffer.filled(self.sheet) {
            Some(sheet) => format!("line {} of sheet {sheet}", self.line),
            None => format!("line {}", self.line),
        };
        let reason = self.explain(buffer, alphabet);
        match buffer.filled(self.text) {
            Some(text) => format!("{place} ({}): {reason}", excerpt(text)),
            None => format!("{place}: {reason}"),
        }
    }

    pub fn explain(&self, buffer: &Buffer, alphabet: &Alphabet) -> String {
        match self.reason {
            Reason::TooLong => format!("it is longer than the limit of {ENTRY_CHARS} characters"),
            Reason::ControlCharacter => "it holds a control character".into(),
            Reason::Undecodable => "it holds a character that an encoding has damaged".into(),
            Reason::Capitalised => "it is capitalised".into(),
            Reason::Unwinnable => {
                let error = Shape::of(alphabet, buffer.get(self.text)).err();
                error.map(|error| error.to_string()).unwrap_or_default()
            }
            Reason::NotOfLength(length) => format!("it is not a word of {length} letters"),
            Reason::NoText => "the place for its word is empty".into(),
            Reason::EmptyHeading => "it is a heading with nothing under it".into(),
            Reason::MissingQuote => "a closing quote is missing".into(),
            Reason::NotAPuzzle => r#"it is not "Category" "Word or phrase", each in quotes"#.into(),
            Reason::NotAString => "it is not a string".into(),
        }
    }
}
