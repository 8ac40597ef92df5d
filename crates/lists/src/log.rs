//! What happened to a file on its way to being a list.

use std::borrow::Cow;

use anyhow::Result;

use super::message::{Note, Reason, Tally, Way};
use super::text::{Buffer, Span, excerpt};
use super::{limits, scripts};
use rules::{Alphabet, Error, Shape};

#[derive(Clone, Debug, Default)]
pub struct Log {
    pub format: &'static str,
    pub encoding: &'static str,
    /// Guesses that could be wrong, which a player hears of.
    pub warnings: Vec<Note>,
    /// The rest, which only a report shows.
    pub remarks: Vec<Note>,
    pub doubt: Option<Doubt>,
    pub skipped: Vec<Skip>,
    /// The name of each sheet that holds something, and whether it is read.
    pub sheets: Vec<(String, bool)>,
    /// The sheet that is being read, if there are several.
    pub sheet: Span,
    /// The texts of `skipped`, and the names of sheets.
    pub buffer: Buffer,
}

/// The layout that was used, and the others that are plausible with the flags that select them.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub chosen: Way,
    pub others: Vec<(Way, Vec<String>)>,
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
        self.warnings.push(self.placed(note));
    }

    pub fn remark(&mut self, note: Note) {
        self.remarks.push(self.placed(note));
    }

    fn placed(&self, note: Note) -> Note {
        match self.buffer.filled(self.sheet) {
            Some(sheet) => Note::InSheet {
                sheet: sheet.into(),
                note: note.into(),
            },
            None => note,
        }
    }

    /// Tallies stand first among the remarks, so that a workbook's many others are not searched.
    pub fn tally(&mut self, tally: Tally, line: u32) {
        for remark in &mut self.remarks {
            match remark {
                Note::Tally { what, count, .. } if *what == tally => return *count += 1,
                Note::Tally { .. } => {}
                _ => break,
            }
        }
        self.remarks.insert(
            0,
            Note::Tally {
                what: tally,
                count: 1,
                line,
            },
        );
    }

    pub fn skip(&mut self, line: u32, text: &str, reason: Reason) -> Result<()> {
        limits::check_items(self.skipped.len() + 1)?;
        // The whole text is kept where its letters explain the skip.
        let is_whole = matches!(reason, Reason::Unwinnable | Reason::Capitalised);
        let text = if is_whole {
            Cow::from(text)
        } else {
            excerpt(text).into()
        };
        let (sheet, text) = (self.sheet, self.buffer.push(&text)?);
        self.skipped.push(Skip {
            line,
            sheet,
            text,
            reason,
        });
        Ok(())
    }

    /// Every note: the warnings, the remarks and the tallies.
    pub fn notes(&self) -> impl Iterator<Item = &Note> {
        let tallies = self
            .remarks
            .partition_point(|note| matches!(note, Note::Tally { .. }));
        let (tallies, remarks) = self.remarks.split_at(tallies);
        self.warnings
            .iter()
            .chain(remarks)
            .chain(tallies.iter().rev())
    }

    /// The place, the text and the reason.
    pub fn describe(&self, skip: &Skip, alphabet: &Alphabet) -> Note {
        let (line, text) = (skip.line, excerpt(self.buffer.get(skip.text)));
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

    pub fn explain(&self, skip: &Skip, alphabet: &Alphabet) -> Note {
        match (skip.reason, Shape::of(alphabet, self.buffer.get(skip.text))) {
            (Reason::Unwinnable, Err(Error::ForeignLetter { letter, .. })) => Note::ForeignLetter {
                letter,
                script: scripts::of(letter).map_or("other", |script| script.name),
                language: crate::language_name(alphabet),
            },
            (reason, _) => Note::Because { reason },
        }
    }
}
