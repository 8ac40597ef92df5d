//! A list while it is being built. Every entry passes through here, so all are tidied and checked
//! alike.
//!
//! Call [`Draft::add`] for each entry, and then [`Draft::finish`].

use std::borrow::Cow;

use anyhow::{Result, ensure};
use foldhash::HashMap;

use super::WordList;
use super::bare;
use super::content::{Clues, Content, Word};
use super::log::Log;
use super::term::{Marks, Term};
use crate::limits::{self, CLUE_CHARS, ENTRY_CHARS};
use crate::message::{Advice, Note, Problem, Reason};
use crate::text::{Lines, Span, excerpt, has_letter, is_capitalised, printable, start_of, tidy};
use rules::{Alphabet, Glyph};

#[derive(Default)]
pub struct Draft {
    pub log: Log,
    pub content: Content,
    /// The languages that the file says its words and their meanings are in.
    pub stated_languages: [Option<Alphabet>; 2],
    /// The length that the file says its words have.
    pub stated_length: Option<u8>,
    pub skips_capitalised: bool,
    /// Where the words came from. A line number for each word would slow a dictionary down.
    runs: Vec<Run>,
    /// The line that would continue the last run.
    next_line: Option<u32>,
}

/// The start of a run of words that are on consecutive lines.
#[derive(Clone, Copy)]
struct Run {
    word: u32,
    line: u32,
    sheet: Span,
}

impl Draft {
    /// Adds the coming lines for as long as each is a bare word. This is much faster than `add`.
    pub fn add_bare_words(&mut self, lines: &mut Lines) -> Result<()> {
        let text = lines.rest;
        let start = self.content.buffer.0.len();
        let words = &mut self.content.words;
        let first = words.len();
        let mut end = 0;
        while let Some(word) = bare::first_line(&text[end..]) {
            words.push(Word {
                start: (start + end) as u32,
                bytes: word.bytes as u16,
                letters: if word.is_a_to_z { word.bytes as u8 } else { 0 },
            });
            limits::check_items(words.len())?;
            end += word.line_bytes;
        }
        let count = (words.len() - first) as u32;
        if count > 0 {
            self.content.buffer.push(&text[..end])?;
            self.record_lines(first, lines.number, count);
            lines.rest = &text[end..];
            lines.number += count;
        }
        Ok(())
    }

    /// Adds an entry, or logs why it is left out.
    ///
    /// A stored entry gives its `answer`, which must not change with the parser, since players'
    /// progress belongs to it. Any other is parsed here.
    pub fn add(
        &mut self,
        line: u32,
        answer: Option<&str>,
        written: &str,
        category: &str,
        meaning: &str,
    ) -> Result<()> {
        // Tidying may shorten a text, but it need not be tried on a megabyte.
        let start = start_of(written, 4 * ENTRY_CHARS);
        let tidied = tidy(start);
        let category = self.tidy_clue(line, category);
        let meaning = self.tidy_clue(line, meaning);
        let text = match answer {
            Some(answer) => tidy(start_of(answer, 4 * ENTRY_CHARS)),
            None => Term::parse(&tidied, Marks::of(&tidied, &meaning))
                .text
                .into(),
        };
        if start.len() < written.len() || text.chars().count() > ENTRY_CHARS {
            let limit = ENTRY_CHARS as u16;
            return self.log.skip(line, written, Reason::TooLong { limit });
        }
        if text.is_empty() {
            return self.log.skip(line, &meaning, Reason::NoText);
        }
        if written.contains(char::REPLACEMENT_CHARACTER) {
            return self.log.skip(line, written, Reason::Undecodable);
        }
        // Tidying puts this character in the place of a control character.
        if text.contains(char::REPLACEMENT_CHARACTER)
            || tidied.contains(char::REPLACEMENT_CHARACTER)
        {
            return self.log.skip(line, written, Reason::ControlCharacter);
        }
        let index = self.content.words.len();
        limits::check_items(index + self.log.skipped.len() + 1)?;
        self.record_lines(index, line, 1);
        let start = self.content.buffer.push(&text)?.start;
        self.content.words.push(Word {
            start,
            bytes: text.len() as u16,
            letters: 0,
        });

        let written = if tidied == text { "" } else { &tidied };
        if [written, &category, &meaning] != [""; 3] {
            let clues = Clues {
                word: index as u32,
                category: self.content.buffer.push(&category)?,
                written: self.content.buffer.push(written)?,
                meaning: self.content.buffer.push(&meaning)?,
            };
            self.content.clues.push(clues);
        }
        Ok(())
    }

    /// Records that `count` words, from this one on, are on this line and those after it.
    fn record_lines(&mut self, word: usize, line: u32, count: u32) {
        if self.next_line != Some(line) {
            self.runs.push(Run {
                word: word as u32,
                line,
                sheet: self.log.sheet,
            });
        }
        self.next_line = Some(line.wrapping_add(count));
    }

    /// Returns the sheet and the line that a word came from.
    fn place_of(&self, word: u32) -> (Span, u32) {
        let run = self.runs[self.runs.partition_point(|run| run.word <= word) - 1];
        (run.sheet, run.line.wrapping_add(word - run.word))
    }

    /// Appends the meanings of a word's later copies to its first copy in the same category.
    fn join_meanings(&mut self) -> Result<()> {
        let content = &self.content;
        let mut firsts = HashMap::default();
        let mut joined = HashMap::<usize, String>::default();
        for (at, clues) in content.clues.iter().enumerate() {
            let text = content.text(&content.words[clues.word as usize]);
            let meaning = content.buffer.get(clues.meaning);
            let category = content.buffer.get(clues.category);
            let first = *firsts.entry((text, category)).or_insert(at);
            let own = content.buffer.get(content.clues[first].meaning);
            let known = joined.get(&first).map_or(own, String::as_str);
            if meaning.is_empty()
                || known == meaning
                || known.split("; ").any(|part| part == meaning)
            {
                continue;
            }
            let all = [known, meaning].join(if known.is_empty() { "" } else { "; " });
            if all.chars().count() <= CLUE_CHARS {
                joined.insert(first, all);
            } else {
                let (_, line) = self.place_of(clues.word);
                self.log.warn(Note::Cut { line });
            }
        }
        for (first, all) in joined {
            self.content.clues[first].meaning = self.content.buffer.push(&all)?;
        }
        Ok(())
    }

    /// Makes room for the words of a text of this size.
    pub fn reserve(&mut self, bytes: usize) {
        self.content.buffer.0.reserve(bytes);
        self.content.words.reserve(bytes / 8);
    }

    /// Records that the lines from here on are the rows of this sheet.
    pub fn start_sheet(&mut self, name: &str) -> Result<()> {
        self.log.sheet = self.log.buffer.push(&excerpt(name))?;
        self.next_line = None;
        Ok(())
    }

    /// Tidies a category or a meaning, and truncates it if it is too long.
    fn tidy_clue<'t>(&mut self, line: u32, clue: &'t str) -> Cow<'t, str> {
        let start = start_of(clue, CLUE_CHARS);
        let mut tidied = tidy(start.trim());
        if start.len() < clue.len() {
            self.log.warn(Note::Cut { line });
            tidied.to_mut().push('…');
        }
        tidied
    }

    /// Builds the list from the entries that can be played in the alphabet, or fails if none can.
    pub fn finish(
        mut self,
        name: &str,
        alphabet: Alphabet,
        meanings: Option<Alphabet>,
    ) -> Result<WordList> {
        self.join_meanings()?;
        self.remove_unplayable(&alphabet)?;
        self.log
            .skipped
            .sort_by_key(|skip| (skip.sheet.start, skip.line));
        ensure!(!self.content.words.is_empty(), self.why_empty(&alphabet));
        Ok(WordList {
            name: printable(name),
            id: Default::default(),
            alphabet,
            meanings,
            content: self.content,
            log: self.log,
            is_duplicate: Default::default(),
        })
    }

    /// Moves the words that cannot be played to the log, and counts the letters of the others.
    fn remove_unplayable(&mut self, alphabet: &Alphabet) -> Result<()> {
        let has_a_to_z = ('a'..='z').chain('A'..='Z').all(|c| alphabet.owns(c));
        let mut words = std::mem::take(&mut self.content.words);
        let mut removed = Vec::new();
        for index in 0..words.len() {
            let word = words[index];
            match self.check_word(&word, alphabet, has_a_to_z) {
                Ok(letters) => words[index - removed.len()] = Word { letters, ..word },
                Err(reason) => {
                    let (sheet, line) = self.place_of(index as u32);
                    self.log.sheet = sheet;
                    self.log.skip(line, self.content.text(&word), reason)?;
                    removed.push(index as u32);
                }
            }
        }
        words.truncate(words.len() - removed.len());
        self.content.words = words;

        self.content
            .clues
            .retain(|clues| removed.binary_search(&clues.word).is_err());
        for clues in &mut self.content.clues {
            clues.word -= removed.partition_point(|&word| word < clues.word) as u32;
        }
        Ok(())
    }

    /// Returns the value for [`Word::letters`], or the reason to skip the word.
    #[inline(always)]
    fn check_word(&self, word: &Word, alphabet: &Alphabet, has_a_to_z: bool) -> Result<u8, Reason> {
        if self.skips_capitalised && is_capitalised(self.content.text(word)) {
            return Err(Reason::Capitalised);
        }
        // The fast path has already counted a word of ASCII letters.
        let letters = if word.letters > 0 && has_a_to_z {
            word.letters
        } else {
            count_letters(alphabet, self.content.text(word)).ok_or(Reason::Unwinnable)?
        };
        match self.stated_length {
            Some(length) if letters != length => Err(Reason::NotOfLength { length }),
            _ => Ok(letters),
        }
    }

    fn why_empty(&self, alphabet: &Alphabet) -> Problem {
        let Some(first) = self.log.left_out().next() else {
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

/// Returns the value for [`Word::letters`], or `None` if the text cannot be won.
fn count_letters(alphabet: &Alphabet, text: &str) -> Option<u8> {
    let mut letters = 0_u8;
    let mut has_symbol = false;
    let mut has_foreign = false;
    alphabet.for_each_cell(text, |glyph, _| match glyph {
        Glyph::Letter(_) => letters = letters.saturating_add(1),
        Glyph::Symbol(_) => has_symbol = true,
        Glyph::Foreign(_) => has_foreign = true,
    });
    if letters == 0 || has_foreign {
        return None;
    }
    Some(if has_symbol { 0 } else { letters })
}
