//! Helpers for storing, cleaning and measuring text.

use std::borrow::Cow;

use anyhow::Result;
use itertools::Itertools;
use rules::unicode;
use unicode_normalization::UnicodeNormalization;

use crate::limits;
pub use output::{is_invisible, printable};

/// Many short strings in one allocation.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Buffer(pub String);

/// A string's place in a [`Buffer`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Buffer {
    /// Appends a text and returns its span, or fails if the buffer would pass its size limit.
    #[inline]
    pub fn push(&mut self, text: &str) -> Result<Span> {
        if text.is_empty() {
            return Ok(Span::default());
        }
        limits::check_text(self.0.len() + text.len())?;
        let start = self.0.len() as u32;
        self.0.push_str(text);
        let end = self.0.len() as u32;
        Ok(Span { start, end })
    }

    #[inline]
    pub fn get(&self, span: Span) -> &str {
        &self.0[span.start as usize..span.end as usize]
    }

    /// Returns the text of a span, or `None` if it is empty.
    pub fn filled(&self, span: Span) -> Option<&str> {
        non_empty(self.get(span))
    }
}

pub fn non_empty(text: &str) -> Option<&str> {
    if text.is_empty() { None } else { Some(text) }
}

/// Makes a text printable, composes it to NFC, and leaves single spaces between its words.
pub fn tidy(text: &str) -> Cow<'_, str> {
    // Most text is in these ranges, which need no look-up in Unicode's tables.
    let is_printable = |c| matches!(c, ' '..='~' | 'À'..='˿' | 'Ά'..='џ');
    if text.chars().all(is_printable) && text.trim() == text && !text.contains("  ") {
        return unicode::composed(text);
    }
    let composed: String = printable(text).nfc().collect();
    Cow::Owned(composed.split_whitespace().join(" "))
}

/// Truncates a text to at most this many characters.
pub fn start_of(text: &str, characters: usize) -> &str {
    if text.len() <= characters {
        return text;
    }
    let end = text.char_indices().nth(characters);
    end.map_or(text, |(end, _)| &text[..end])
}

/// Shortens a text and makes it printable, for quoting in a message.
pub fn excerpt(text: &str) -> String {
    let start = start_of(text, 40);
    let rest = if start.len() < text.len() { "…" } else { "" };
    printable(start) + rest
}

/// Removes a letter's case and accents.
pub fn base_letter(character: char) -> char {
    if character.is_ascii() {
        return character.to_ascii_lowercase();
    }
    unicode::small([character].into_iter().nfd().next().unwrap_or(character))
}

pub fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

/// Splits a line into its leading digits and the rest, if it starts with a digit.
pub fn leading_number(line: &str) -> Option<(&str, &str)> {
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    (digits > 0).then(|| line.split_at(digits))
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

pub fn has_letter(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

pub fn is_capitalised(text: &str) -> bool {
    let first = text.chars().find(|c| c.is_alphabetic());
    first.is_some_and(char::is_uppercase)
}

pub fn is_sentence(text: &str) -> bool {
    text.ends_with(['.', '!', '?'])
}

/// Replaces each `open`, the next `close` and what is between them.
pub fn replace_between(
    text: &str,
    open: &str,
    close: &str,
    with: fn(&str) -> &'static str,
) -> String {
    let mut replaced = String::new();
    let mut rest = text;
    while let Some((before, opened)) = rest.split_once(open)
        && let Some((inside, after)) = opened.split_once(close)
    {
        replaced.extend([before, with(inside)]);
        rest = after;
    }
    replaced + rest
}

/// Returns the fraction of the items that pass a test, or 0 if there are none.
pub fn share<T>(items: impl IntoIterator<Item = T>, mut test: impl FnMut(T) -> bool) -> f64 {
    mean(items, |item| f64::from(test(item)))
}

/// Returns the average value of the items, or 0 if there are none.
pub fn mean<T>(items: impl IntoIterator<Item = T>, mut value: impl FnMut(T) -> f64) -> f64 {
    let mut sum = 0.0;
    let mut count = 0_u32;
    for item in items {
        sum += value(item);
        count += 1;
    }
    sum / f64::from(count.max(1))
}

/// An iterator over numbered lines. Its fields are public so that a caller can skip ahead.
pub struct Lines<'t> {
    pub rest: &'t str,
    /// The number of the next line, from 1.
    pub number: u32,
}

impl<'t> Lines<'t> {
    pub fn of(rest: &'t str) -> Self {
        Self { rest, number: 1 }
    }
}

impl<'t> Iterator for Lines<'t> {
    type Item = (u32, &'t str);

    fn next(&mut self) -> Option<Self::Item> {
        if self.rest.is_empty() {
            return None;
        }
        let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
        self.rest = rest;
        self.number += 1;
        Some((self.number - 1, line))
    }
}

/// Converts byte offsets in a text to line numbers. The offsets must come in rising order.
pub struct LineCounter<'a> {
    text: &'a [u8],
    counted: usize,
    line: u32,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text: text.as_bytes(),
            counted: 0,
            line: 1,
        }
    }

    pub fn at(&mut self, offset: usize) -> u32 {
        if let Some(passed) = self.text.get(self.counted..offset) {
            self.line += memchr::memchr_iter(b'\n', passed).count() as u32;
            self.counted = offset;
        }
        self.line
    }
}
