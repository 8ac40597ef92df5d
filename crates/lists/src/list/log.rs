//! The record of what was assumed while a list was read, and of the rows that are not words.

use anyhow::Result;

use crate::limits;
use crate::message::{Note, Reason, language_name};
use crate::scripts;
use crate::text::{Buffer, Span, excerpt};
use rules::{Alphabet, Error, Shape};

#[derive(Clone, Debug, Default)]
pub struct Log {
    pub format: &'static str,
    pub encoding: &'static str,
    /// Guesses that could be wrong, which are shown before a game.
    pub warnings: Vec<Note>,
    /// Other notes, which only a report shows.
    pub remarks: Vec<Note>,
    /// The other readings that are offered, the likeliest first.
    pub alternatives: Vec<Alternative>,
    /// The rows that are not words: topics, headings, and those that are left out.
    pub skipped: Vec<Skip>,
    /// The name of each sheet that holds something, and whether it is read.
    pub sheets: Vec<(String, bool)>,
    /// The sheet that is being read, if there are several.
    pub sheet: Span,
    /// The texts of `skipped`, and the names of sheets.
    pub buffer: Buffer,
}

/// Another way to read the file.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Alternative {
    pub reading: String,
    /// The flags that select it.
    pub args: Vec<String>,
}

/// A record that did not become an entry.
#[derive(Clone, Copy, Debug)]
pub struct Skip {
    pub line: u32,
    pub sheet: Span,
    pub text: Span,
    pub reason: Reason,
}

impl Skip {
    /// Whether it is neither a topic nor a heading.
    pub fn is_left_out(&self) -> bool {
        !matches!(self.reason, Reason::Topic | Reason::Heading)
    }
}

impl Log {
    pub fn warn(&mut self, note: Note) {
        self.warnings.push(self.in_sheet(self.sheet, note));
    }

    pub fn remark(&mut self, note: Note) {
        self.remarks.push(self.in_sheet(self.sheet, note));
    }

    /// Adds a sheet's name to a note, if the file has several sheets.
    fn in_sheet(&self, sheet: Span, note: Note) -> Note {
        match self.buffer.filled(sheet) {
            Some(sheet) => Note::InSheet {
                sheet: sheet.into(),
                note: note.into(),
            },
            None => note,
        }
    }

    /// Records that a row is no word, or fails if there are too many.
    pub fn skip(&mut self, line: u32, text: &str, reason: Reason) -> Result<()> {
        limits::check_items(self.skipped.len() + 1)?;
        let text = match reason {
            // The letter that explains the skip may be anywhere in the text.
            Reason::Unwinnable | Reason::Capitalised => self.buffer.push(text)?,
            _ => self.buffer.push(&excerpt(text))?,
        };
        self.skipped.push(Skip {
            line,
            sheet: self.sheet,
            text,
            reason,
        });
        Ok(())
    }

    /// Iterates over the rows that are neither words nor topics or headings.
    pub fn left_out(&self) -> impl Iterator<Item = &Skip> {
        self.skipped.iter().filter(|skip| skip.is_left_out())
    }

    /// Describes a skipped line in full: its place, its text and the reason.
    pub fn describe(&self, skip: &Skip, alphabet: &Alphabet) -> Note {
        let note = Note::Skipped {
            line: skip.line,
            text: excerpt(self.buffer.get(skip.text)),
            reason: self.explain(skip, alphabet).into(),
        };
        self.in_sheet(skip.sheet, note)
    }

    /// Gives the reason for a skipped line, naming the foreign letter if there is one.
    pub fn explain(&self, skip: &Skip, alphabet: &Alphabet) -> Note {
        if skip.reason == Reason::Unwinnable
            && let Err(Error::ForeignLetter { letter, .. }) =
                Shape::of(alphabet, self.buffer.get(skip.text))
        {
            return Note::ForeignLetter {
                letter,
                script: scripts::name(letter),
                language: language_name(alphabet),
            };
        }
        Note::Because {
            reason: skip.reason,
        }
    }
}
