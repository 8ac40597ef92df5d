//! A list while it is being read. Every format's entries pass through here, so all are tidied
//! and checked alike.

use std::borrow::Cow;

use crate::{Alphabet, Shape};
use anyhow::{Result, bail};

use super::limits::{self, CLUE_CHARS, ENTRY_CHARS};
use super::log::{Log, Reason, Skip};
use super::text::{Buffer, Span, excerpt, has_letter, is_capitalised, start_of, tidy};
use super::{Clues, ReadOptions, WordList, language};

#[derive(Default)]
pub struct Draft {
    pub log: Log,
    /// The code of the language that the file says it is in.
    pub stated_language: Option<String>,
    /// The length that the file says its words have.
    pub stated_length: Option<u8>,
    buffer: Buffer,
    records: Vec<Record>,
    /// The index of each sheet's first record, and the sheet's name.
    sheets: Vec<(usize, Span)>,
}

struct Record {
    line: u32,
    text: Span,
    clues: Clues,
}

impl Draft {
    /// Adds an entry. An empty category or hint is none.
    pub fn push(&mut self, line: u32, text: &str, category: &str, hint: &str) -> Result<()> {
        // Tidying may shorten a text, but it need not be tried on a megabyte.
        let (text, whole) = (start_of(text.trim(), 4 * ENTRY_CHARS), text.trim());
        let tidied = self.tidy(line, text);
        if text.len() < whole.len() || start_of(&tidied, ENTRY_CHARS).len() < tidied.len() {
            return self.skip(line, text, Reason::TooLong);
        }
        if tidied.is_empty() {
            return self.skip(line, hint, Reason::NoText);
        }
        if tidied.contains(char::REPLACEMENT_CHARACTER) {
            return match text.contains(char::REPLACEMENT_CHARACTER) {
                true => self.skip(line, text, Reason::Undecodable),
                false => self.skip(line, text, Reason::ControlCharacter),
            };
        }
        let text = self.buffer.push(&tidied)?;
        let before = self.records.last().map(|record| record.clues);
        let before = before.unwrap_or_default();
        let clues = Clues {
            category: self.clue(line, category, before.category)?,
            hint: self.clue(line, hint, before.hint)?,
        };
        self.check_room()?;
        self.records.push(Record { line, text, clues });
        Ok(())
    }

    /// Leaves out a record, and keeps the reason.
    pub fn skip(&mut self, line: u32, text: &str, reason: Reason) -> Result<()> {
        self.check_room()?;
        self.log.skipped.push(Skip {
            line,
            sheet: self.sheet_of(self.records.len()),
            text: self.buffer.push(&excerpt(text))?,
            reason,
        });
        Ok(())
    }

    /// Says that the lines from here on are the rows of this sheet.
    pub fn start_sheet(&mut self, name: &str) -> Result<()> {
        self.log.sheet = format!("sheet {}: ", excerpt(name));
        let name = self.buffer.push(&excerpt(name))?;
        self.sheets.push((self.records.len(), name));
        Ok(())
    }

    /// Chooses the alphabet, and keeps the entries that can be played in it.
    pub fn finish(mut self, name: String, options: &ReadOptions) -> Result<WordList> {
        let alphabet = match &options.language {
            Some(given) => given.clone(),
            None => {
                let texts = (self.records.iter()).map(|record| self.buffer.get(record.text));
                language::choose(texts, self.stated_language.as_deref(), &mut self.log)?
            }
        };
        let (mut texts, mut clues) = (Vec::with_capacity(self.records.len()), Vec::new());
        for (index, record) in self.records.iter().enumerate() {
            if let Some(reason) = self.objection(record, &alphabet, options) {
                self.log.skipped.push(Skip {
                    line: record.line,
                    sheet: self.sheet_of(index),
                    text: record.text,
                    reason,
                });
                continue;
            }
            if record.clues != Clues::default() {
                clues.resize(texts.len(), Clues::default());
                clues.push(record.clues);
            }
            texts.push(record.text);
        }
        let place = |skip: &Skip| (skip.sheet.start, skip.line, skip.text.start);
        self.log.skipped.sort_unstable_by_key(place);
        if texts.is_empty() {
            return self.refuse(&alphabet);
        }
        Ok(WordList {
            name,
            id: Default::default(),
            alphabet,
            buffer: self.buffer,
            texts,
            clues,
            log: self.log,
        })
    }

    fn objection(
        &self,
        record: &Record,
        alphabet: &Alphabet,
        options: &ReadOptions,
    ) -> Option<Reason> {
        let text = self.buffer.get(record.text);
        if options.skip_capitalised && is_capitalised(text) {
            return Some(Reason::Capitalised);
        }
        let Ok(shape) = Shape::of(alphabet, text) else {
            return Some(Reason::Unwinnable);
        };
        let length = self.stated_length?;
        (shape != Shape::word(length.into())).then_some(Reason::NotOfLength(length))
    }

    fn refuse(&self, alphabet: &Alphabet) -> Result<WordList> {
        let Some(first) = self.log.skipped.first() else {
            bail!("there are no words in it; write one word or phrase a line");
        };
        let advice = match first.reason {
            Reason::Capitalised => "leave out --skip-capitalised",
            Reason::TooLong => "write one entry a line, or split lines with --columns words",
            Reason::Undecodable => "name the file's encoding with --encoding",
            Reason::Unwinnable if has_letter(self.buffer.get(first.text)) => {
                "name the file's language with --lang"
            }
            _ => "correct the file",
        };
        let first = first.describe(&self.buffer, alphabet);
        bail!("{first}, and no other entry can be played; {advice}")
    }

    /// Neighbours often share a category, which is then kept once.
    fn clue(&mut self, line: u32, clue: &str, before: Span) -> Result<Span> {
        if clue.is_empty() {
            return Ok(Span::default());
        }
        let start = start_of(clue, CLUE_CHARS);
        let mut tidied = self.tidy(line, start.trim());
        if start.len() < clue.len() {
            self.log.tally("long hints or categories cut", line);
            tidied.to_mut().push('…');
        }
        if self.buffer.get(before) == tidied {
            return Ok(before);
        }
        self.buffer.push(&tidied)
    }

    fn tidy<'t>(&mut self, line: u32, text: &'t str) -> Cow<'t, str> {
        let tidied = tidy(text);
        if tidied != text {
            let what = "texts tidied (loose accents, odd spaces or unprintable characters)";
            self.log.tally(what, line);
        }
        tidied
    }

    fn sheet_of(&self, record: usize) -> Span {
        let begun = self.sheets.partition_point(|&(first, _)| first <= record);
        let sheet = self.sheets[..begun].last();
        sheet.map(|&(_, name)| name).unwrap_or_default()
    }

    fn check_room(&self) -> Result<()> {
        limits::check_items(self.records.len() + self.log.skipped.len() + 1)
    }
}
