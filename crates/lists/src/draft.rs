//! A list while it is being read. Every entry passes through here, so all are tidied and checked
//! alike.

use std::borrow::Cow;

use anyhow::{Result, bail};
use foldhash::HashMap;

use super::limits::{self, CLUE_CHARS, ENTRY_CHARS};
use super::lines::{Lines, is_language_key};
use super::list::{Clues, Content, Word, WordList};
use super::log::Log;
use super::marks::{self, Style};
use super::masks::masked;
use super::message::{Advice, Problem, Reason, Tally};
use super::rows::Sink;
use super::text::{Span, excerpt, has_letter, is_capitalised, printable, start_of, tidy};
use super::{bare, names};
use rules::Alphabet;
use rules::Glyph;

#[derive(Default)]
pub struct Draft {
    pub log: Log,
    pub content: Content,
    /// The languages that the file says its words and their meanings are in.
    pub stated_languages: [Option<Alphabet>; 2],
    /// The length that the file says its words have.
    pub stated_length: Option<u8>,
    pub skips_capitalised: bool,
    /// Whether its words lost their marks when it was first read.
    pub is_restored: bool,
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

impl Sink for Draft {
    fn log(&mut self) -> &mut Log {
        &mut self.log
    }

    fn entry(&mut self, line: u32, text: &str, category: &str, meaning: &str) -> Result<()> {
        self.add(line, text, "", category, meaning)
    }

    /// A comment may state the language, as `# language: da`.
    fn comment(&mut self, line: u32, text: &str) {
        match text.split_once([':', '=']) {
            Some((key, tag)) if is_language_key(key) => {
                self.stated_languages[0] = names::language(tag.trim_end_matches([',', ';']));
            }
            _ => self.log.tally(Tally::Comments, line),
        }
    }

    fn bare_words(&mut self, lines: &mut Lines) -> Result<()> {
        let (text, start) = (lines.rest, self.content.buffer.0.len());
        let first = self.content.words.len();
        let (words, mut end) = (&mut self.content.words, 0);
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
            self.note_lines(first, lines.number, count);
            (lines.rest, lines.number) = (&text[end..], lines.number + count);
        }
        Ok(())
    }
}

impl Draft {
    /// Adds an entry. `written` is the text with the marks that it has lost, if it has lost any.
    pub fn add(
        &mut self,
        line: u32,
        text: &str,
        written: &str,
        category: &str,
        meaning: &str,
    ) -> Result<()> {
        // Tidying may shorten a text, but it need not be tried on a megabyte.
        let start = start_of(text, 4 * ENTRY_CHARS);
        let tidied = self.tidy(line, start);
        if start.len() < text.len() || start_of(&tidied, ENTRY_CHARS).len() < tidied.len() {
            let limit = ENTRY_CHARS as u16;
            return self.log.skip(line, text, Reason::TooLong { limit });
        } else if tidied.is_empty() {
            return self.log.skip(line, meaning, Reason::NoText);
        } else if text.contains(char::REPLACEMENT_CHARACTER) {
            return self.log.skip(line, text, Reason::Undecodable);
        } else if tidied.contains(char::REPLACEMENT_CHARACTER) {
            return self.log.skip(line, text, Reason::ControlCharacter);
        }
        let index = self.content.words.len();
        limits::check_items(index + self.log.skipped.len() + 1)?;
        self.note_lines(index, line, 1);
        let start = self.content.buffer.push(&tidied)?.start;
        self.content.words.push(Word {
            start,
            bytes: tidied.len() as u16,
            letters: 0,
        });

        let may_have_marks = !self.is_restored && tidied.contains(['(', '[', '{', '/', ',']);
        if may_have_marks || [written, category, meaning] != [""; 3] {
            let [category, meaning] = [category, meaning].map(|clue| self.cut(line, clue));
            let above = self.content.clues.last().map(|clues| clues.category);
            let clues = Clues {
                word: index as u32,
                category: self.keep(&category, above.unwrap_or_default())?,
                written: self
                    .content
                    .buffer
                    .push(&tidy(start_of(written, ENTRY_CHARS)))?,
                written_meaning: self.content.buffer.push(&meaning)?,
                ..Clues::default()
            };
            self.content.clues.push(clues);
        }
        Ok(())
    }

    /// Says that `count` words, from this one on, are on this line and those after it.
    fn note_lines(&mut self, word: usize, line: u32, count: u32) {
        if self.next_line.replace(line.wrapping_add(count)) != Some(line) {
            let (word, sheet) = (word as u32, self.log.sheet);
            self.jumps.push(Jump { word, line, sheet });
        }
    }

    /// The sheet and the line of a word.
    fn place_of(&self, word: u32) -> (Span, u32) {
        let jump = self.jumps[self.jumps.partition_point(|jump| jump.word <= word) - 1];
        (jump.sheet, jump.line.wrapping_add(word - jump.word))
    }

    /// Once all entries are in: takes the marks off the words, and makes the hints.
    pub fn settle(&mut self) -> Result<()> {
        if !self.is_restored {
            self.take_marks()?;
        }
        self.join_meanings()?;
        (0..self.content.clues.len()).try_for_each(|at| self.make_hint(at))
    }

    fn take_marks(&mut self) -> Result<()> {
        let content = &self.content;
        let style = Style::of(
            content
                .clues
                .iter()
                .map(|clues| content.word_and_meaning(clues)),
        );
        for at in 0..self.content.clues.len() {
            let clues = self.content.clues[at];
            let (written, meaning) = self.content.word_and_meaning(&clues);
            if let Some(marked) = marks::parse(written, !meaning.is_empty(), style) {
                let word = &mut self.content.words[clues.word as usize];
                self.content.clues[at].written = word.span();
                word.start = self.content.buffer.push(&marked.text)?.start;
                word.bytes = marked.text.len() as u16;
                self.log.tally(Tally::Marks, self.place_of(clues.word).1);
            }
        }
        Ok(())
    }

    /// The first copy of a word in a category gets the meanings of the later ones.
    fn join_meanings(&mut self) -> Result<()> {
        let content = &self.content;
        let mut firsts = HashMap::default();
        let mut joined = HashMap::<usize, String>::default();
        for (at, clues) in content.clues.iter().enumerate() {
            let (text, meaning) = content.word_and_meaning(clues);
            let first = *firsts
                .entry((text, content.buffer.get(clues.category)))
                .or_insert(at);
            let own = content.buffer.get(content.clues[first].written_meaning);
            let known = joined.get(&first).map_or(own, String::as_str);
            if meaning.is_empty()
                || known == meaning
                || known.split("; ").any(|part| part == meaning)
            {
                continue;
            }
            let all = [known, meaning].join(if known.is_empty() { "" } else { "; " });
            let fits = all.chars().count() <= CLUE_CHARS;
            self.log.tally(
                if fits { Tally::Joined } else { Tally::Cut },
                self.place_of(clues.word).1,
            );
            joined.extend(fits.then_some((first, all)));
        }
        for (first, all) in joined {
            self.content.clues[first].written_meaning = self.content.buffer.push(&all)?;
        }
        Ok(())
    }

    fn make_hint(&mut self, at: usize) -> Result<()> {
        let clues = self.content.clues[at];
        let entry = self.content.entry(clues.word as usize);
        let marked = entry.marked();
        let variants = marked.variants.iter().map(String::as_str);
        let answers: Vec<_> = [entry.text].into_iter().chain(variants).collect();
        let safe = masked(entry.written_meaning, &answers).into_owned();
        let marks = marked.marks.iter().map(|mark| masked(mark, &answers));
        let mut hint: Vec<_> = [Cow::from(&safe)].into_iter().chain(marks).collect();
        hint.retain(|part| !part.is_empty());
        let hint = hint.join(" ");
        // A translation that is spelt like its word is still its meaning.
        let is_translation = safe.is_empty()
            || entry
                .written_meaning
                .split([',', ';'])
                .any(|part| masked(part, &answers).is_empty());
        if safe != entry.written_meaning {
            self.log.tally(Tally::Masked, self.place_of(clues.word).1);
        }
        self.content.clues[at].hint = self.keep(&hint, clues.written_meaning)?;
        self.content.clues[at].meaning = if is_translation {
            clues.written_meaning
        } else {
            self.keep(&safe, clues.written_meaning)?
        };
        Ok(())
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

    /// Keeps the [settled](Self::settle) entries that can be played in the alphabet.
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
            let (sheet, line) = self.place_of(index as u32);
            self.log.sheet = sheet;
            self.log.skip(line, self.content.text(&word), reason)?;
            dropped.push(index as u32);
        }
        words.truncate(kept);
        self.content.words = words;
        self.content.clues.retain_mut(|clues| {
            let place = dropped.binary_search(&clues.word);
            place.map_err(|before| clues.word -= before as u32).is_err()
        });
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
