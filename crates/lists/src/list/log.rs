//! The record of what was assumed while a list was read, and of the rows that are not words.

use anyhow::Result;

use crate::limits;
use crate::message::{Description, Note, Reason, language_name};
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
#[derive(Clone, Debug)]
pub struct Alternative {
    pub reading: Description,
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

impl Log {
    pub fn warn(&mut self, note: Note) {
        self.warnings.push(self.with_sheet(note));
    }

    pub fn remark(&mut self, note: Note) {
        self.remarks.push(self.with_sheet(note));
    }

    /// Adds the current sheet's name to a note, if the file has several sheets.
    fn with_sheet(&self, note: Note) -> Note {
        match self.buffer.filled(self.sheet) {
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
        let is_left_out = |skip: &&Skip| !matches!(skip.reason, Reason::Topic | Reason::Heading);
        self.skipped.iter().filter(is_left_out)
    }

    /// Describes a skipped line in full: its place, its text and the reason.
    pub fn describe(&self, skip: &Skip, alphabet: &Alphabet) -> Note {
        let line = skip.line;
        let text = excerpt(self.buffer.get(skip.text));
        let reason = self.explain(skip, alphabet).into();
        match self.buffer.filled(skip.sheet).map(String::from) {
            Some(sheet) => Note::Skipped {
                line,
                sheet,
                text,
                reason,
            },
            None => Note::SkippedLine { line, text, reason },
        }
    }

    /// Gives the reason for a skipped line, naming the foreign letter if there is one.
    pub fn explain(&self, skip: &Skip, alphabet: &Alphabet) -> Note {
        if skip.reason == Reason::Unwinnable
            && let Err(Error::ForeignLetter { letter, .. }) =
                Shape::of(alphabet, self.buffer.get(skip.text))
        {
            return Note::ForeignLetter {
                letter,
                script: scripts::of(letter).map_or("other", |script| script.name),
                language: language_name(alphabet),
            };
        }
        Note::Because {
            reason: skip.reason,
        }
    }
}
