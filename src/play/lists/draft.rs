//! A list while it is being read. Every entry passes through here, so all are tidied and checked
//! alike.

use std::borrow::Cow;

use anyhow::{Result, bail};

use super::limits::{self, CLUE_CHARS, ENTRY_CHARS};
use super::lines::is_language_key;
use super::list::{Clues, Content, Word, WordList};
use super::log::Log;
use super::marks::{self, masked};
use super::message::{Advice, Problem, Reason, Tally};
use super::names;
use super::text::{
    Span, excerpt, has_letter, is_a_to_z, is_capitalised, printable, start_of, tidy,
};
use crate::Alphabet;
use crate::alphabet::Glyph;

#[derive(Default)]
pub struct Draft {
    pub log: Log,
    pub content: Content,
    /// The languages that the file says its words and their meanings are in.
    pub stated_languages: [Option<Alphabet>; 2],
    /// The length that the file says its words have.
    pub stated_length: Option<u8>,
    pub skips_capitalised: bool,
    /// The place of each word that is not on the line after the one before.
    jumps: Vec<Jump>,
    next_line: Option<u32>,
}

#[derive(Clone, Copy)]
struct Jump {
    word: u32,
    line: u32,
    sheet: Span,
}

impl Draft {
    /// Adds an entry as a file writes it. An empty category or meaning is none.
    #[inline]
    pub fn push(&mut self, line: u32, written: &str, category: &str, meaning: &str) -> Result<()> {
        self.restore(line, written, None, category, meaning)
    }

    /// Adds an entry. Given how it was `written`, its marks have been taken off the text already.
    #[inline]
    pub fn restore(
        &mut self,
        line: u32,
        text: &str,
        written: Option<&str>,
        category: &str,
        meaning: &str,
    ) -> Result<()> {
        if is_a_to_z(text)
            && category.is_empty()
            && meaning.is_empty()
            && written.is_none_or(str::is_empty)
        {
            return self.push_word(line, text, text.len() as u8);
        }
        self.add_with_care(line, text, written, category, meaning)
    }

    fn add_with_care(
        &mut self,
        line: u32,
        text: &str,
        written: Option<&str>,
        category: &str,
        meaning: &str,
    ) -> Result<()> {
        // Tidying may shorten a text, but it need not be tried on a megabyte.
        let start = start_of(text, 4 * ENTRY_CHARS);
        let tidied = self.tidy(line, start);
        if start.len() < text.len() || start_of(&tidied, ENTRY_CHARS).len() < tidied.len() {
            return self.log.skip(
                line,
                text,
                Reason::TooLong {
                    limit: ENTRY_CHARS as u16,
                },
            );
        } else if tidied.is_empty() {
            return self.log.skip(line, meaning, Reason::NoText);
        } else if !tidied.is_ascii() && tidied.contains(char::REPLACEMENT_CHARACTER) {
            let is_damaged = text.contains(char::REPLACEMENT_CHARACTER);
            let reason = if is_damaged {
                Reason::Undecodable
            } else {
                Reason::ControlCharacter
            };
            return self.log.skip(line, text, reason);
        }
        let [category, meaning] = [category, meaning].map(|clue| self.cut(line, clue));
        let stored = written.map(|written| tidy(start_of(written, ENTRY_CHARS)));
        let written = stored.as_deref().unwrap_or(&tidied);
        let marked = marks::parse(written, !meaning.is_empty());
        let text = marked
            .as_ref()
            .filter(|_| stored.is_none())
            .map_or(&*tidied, |it| &it.text);
        let word = self.content.buffer.0.len() as u32;
        self.push_word(line, text, 0)?;
        if marked.is_none() && category.is_empty() && meaning.is_empty() {
            return Ok(());
        }

        let (marks, variants) = marked
            .as_ref()
            .map(|it| (&it.marks[..], &it.variants[..]))
            .unwrap_or_default();
        let answers = Vec::from_iter(
            [text]
                .into_iter()
                .chain(variants.iter().map(String::as_str)),
        );
        let safe = masked(&meaning, &answers);
        let mut hint = Vec::from_iter(
            [&*safe]
                .into_iter()
                .chain(marks.iter().map(String::as_str))
                .map(|it| masked(it, &answers)),
        );
        hint.retain(|part| !part.is_empty());
        for (tally, applies) in [
            (Tally::Marks, marked.is_some()),
            (Tally::Masked, safe != meaning),
        ] {
            if applies {
                self.log.tally(tally, line);
            }
        }
        let before = self.content.clues.last().map(|it| it.category);
        let written_meaning = self.content.buffer.push(&meaning)?;
        let clues = Clues {
            word,
            category: self.keep(&category, before.unwrap_or_default())?,
            written: self
                .content
                .buffer
                .push(if marked.is_some() { written } else { "" })?,
            written_meaning,
            meaning: self.keep(&safe, written_meaning)?,
            hint: self.keep(&hint.join(" "), written_meaning)?,
        };
        self.content.clues.push(clues);
        Ok(())
    }

    /// Adds a text that needs no tidying. With 0 `letters`, they are counted once the alphabet is known.
    #[inline(always)]
    pub fn push_word(&mut self, line: u32, text: &str, letters: u8) -> Result<()> {
        let words = &mut self.content.words;
        limits::check_items(words.len() + self.log.skipped.len() + 1)?;
        if self.next_line.replace(line.wrapping_add(1)) != Some(line) {
            self.jumps.push(Jump {
                word: words.len() as u32,
                line,
                sheet: self.log.sheet,
            });
        }
        let start = self.content.buffer.push(text)?.start;
        words.push(Word {
            start,
            bytes: text.len() as u16,
            letters,
        });
        Ok(())
    }

    /// A comment may state the language, as `# language: da`.
    pub fn comment(&mut self, line: u32, text: &str) {
        match text
            .split_once([':', '='])
            .filter(|it| is_language_key(it.0))
        {
            Some((_, tag)) => {
                self.stated_languages[0] = names::language(tag.trim_end_matches([',', ';']))
            }
            None => self.log.tally(Tally::Comments, line),
        }
    }

    /// Makes room for the words of a text of this size.
    pub fn reserve(&mut self, bytes: usize) {
        self.content.buffer.0.reserve(bytes);
        self.content.words.reserve(bytes / 8);
    }

    /// Says that the lines from here on are the rows of this sheet.
    pub fn start_sheet(&mut self, name: &str) -> Result<()> {
        self.log.sheet = self.log.buffer.push(&excerpt(name))?;
        self.next_line = None;
        Ok(())
    }

    /// A clue is often the same as another, and is then kept once.
    fn keep(&mut self, clue: &str, other: Span) -> Result<Span> {
        let buffer = &mut self.content.buffer;
        if buffer.get(other) == clue {
            Ok(other)
        } else {
            buffer.push(clue)
        }
    }

    fn cut<'t>(&mut self, line: u32, clue: &'t str) -> Cow<'t, str> {
        if clue.is_empty() {
            return clue.into();
        }
        let start = start_of(clue, CLUE_CHARS);
        let mut tidied = self.tidy(line, start.trim());
        if start.len() < clue.len() {
            self.log.tally(Tally::Cut, line);
            tidied.to_mut().push('…');
        }
        tidied
    }

    fn tidy<'t>(&mut self, line: u32, text: &'t str) -> Cow<'t, str> {
        let tidied = tidy(text);
        if matches!(tidied, Cow::Owned(_)) && tidied != text {
            self.log.tally(Tally::Tidied, line);
        }
        tidied
    }

    /// Keeps the entries that can be played in the alphabet.
    pub fn finish(
        mut self,
        name: &str,
        alphabet: Alphabet,
        meanings: Option<Alphabet>,
    ) -> Result<WordList> {
        let has_a_to_z = ('a'..='z').chain('A'..='Z').all(|c| alphabet.owns(c));
        let mut words = std::mem::take(&mut self.content.words);
        let (mut kept, mut dropped) = (0, Vec::new());
        for index in 0..words.len() {
            let mut word = words[index];
            let text = || self.content.text(&word);
            let letters = if word.letters > 0 && has_a_to_z {
                Some(word.letters)
            } else {
                letters(&alphabet, text())
            };
            let reason = match (letters, self.stated_length) {
                _ if self.skips_capitalised && is_capitalised(text()) => Reason::Capitalised,
                (None, _) => Reason::Unwinnable,
                (Some(letters), Some(length)) if letters != length => {
                    Reason::NotOfLength { length }
                }
                (Some(letters), _) => {
                    word.letters = letters;
                    words[kept] = word;
                    kept += 1;
                    continue;
                }
            };
            let jump = self.jumps[self.jumps.partition_point(|it| it.word as usize <= index) - 1];
            self.log.sheet = jump.sheet;
            let line = jump.line.wrapping_add(index as u32 - jump.word);
            self.log.skip(line, self.content.text(&word), reason)?;
            dropped.push(word.start);
        }
        words.truncate(kept);
        self.content.words = words;
        self.content
            .clues
            .retain(|it| dropped.binary_search(&it.word).is_err());
        self.log
            .skipped
            .sort_by_key(|skip| (skip.sheet.start, skip.line));
        if kept == 0 {
            bail!(self.nothing_plays(&alphabet));
        }
        Ok(WordList {
            name: printable(name),
            id: Default::default(),
            alphabet,
            meanings,
            content: self.content,
            log: self.log,
            first_copies: Default::default(),
        })
    }

    fn nothing_plays(&self, alphabet: &Alphabet) -> Problem {
        let Some(first) = self.log.skipped.first() else {
            return Problem::NoWords;
        };
        let advice = match first.reason {
            Reason::Capitalised => Some(Advice::Capitalised),
            Reason::TooLong { .. } => Some(Advice::Separator),
            Reason::Undecodable => Some(Advice::Encoding),
            Reason::Unwinnable if has_letter(self.log.buffer.get(first.text)) => {
                Some(Advice::Language)
            }
            _ => None,
        };
        Problem::NothingPlays {
            first: self.log.describe(first, alphabet),
            advice,
        }
    }
}

/// The value for [`Word::letters`], or `None` if the text cannot be won.
fn letters(alphabet: &Alphabet, text: &str) -> Option<u8> {
    let (mut letters, mut has_symbol, mut has_foreign) = (0_u8, false, false);
    alphabet.for_each_cell(text, |glyph, _| match glyph {
        Glyph::Letter(_) => letters = letters.saturating_add(1),
        Glyph::Symbol(_) => has_symbol = true,
        Glyph::Foreign(_) => has_foreign = true,
    });
    (letters > 0 && !has_foreign).then_some(if has_symbol { 0 } else { letters })
}
