//! The record of what was guessed, changed and skipped while a list was read.

use anyhow::Result;

use crate::limits;
use crate::message::{Description, Note, Reason, Tally, language_name};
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
    remarks: Vec<Note>,
    /// A [`Note::Tally`] for each kind of change that was made.
    tallies: Vec<Note>,
    /// The other plausible layouts, the likeliest first.
    pub alternatives: Vec<OtherLayout>,
    pub skipped: Vec<Skip>,
    /// The name of each sheet that holds something, and whether it is read.
    pub sheets: Vec<(String, bool)>,
    /// The sheet that is being read, if there are several.
    pub sheet: Span,
    /// The texts of `skipped`, and the names of sheets.
    pub buffer: Buffer,
}

/// A layout that was not used, but scored nearly as well as the one that was.
#[derive(Clone, Debug)]
pub struct OtherLayout {
    /// What sets apart the layout that was used.
    pub chosen: Description,
    pub description: Description,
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

    /// Counts one more change of a kind. Only the line of the first is kept.
    pub fn tally(&mut self, tally: Tally, line: u32) {
        for note in &mut self.tallies {
            if let Note::Tally { what, count, .. } = note
                && *what == tally
            {
                *count += 1;
                return;
            }
        }
        self.tallies.push(Note::Tally {
            what: tally,
            count: 1,
            line,
        });
    }

    /// Records that a line was left out, or fails if too many have been.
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

    /// Iterates over the warnings, the remarks and the tallies.
    pub fn notes(&self) -> impl Iterator<Item = &Note> {
        self.warnings
            .iter()
            .chain(&self.remarks)
            .chain(&self.tallies)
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
