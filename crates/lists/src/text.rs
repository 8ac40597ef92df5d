//! Keeping text, and making it fit to show.

use std::borrow::Cow;

use anyhow::Result;
use unicode_normalization::UnicodeNormalization;

use super::limits;
pub use output::{is_invisible, printable};
use rules::unicode;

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

    pub fn filled(&self, span: Span) -> Option<&str> {
        Some(self.get(span)).filter(|text| !text.is_empty())
    }
}

/// The text as it is played: printable, in NFC, with single spaces between its words.
pub fn tidy(text: &str) -> Cow<'_, str> {
    let mut before = ' ';
    let is_clean = text
        .chars()
        .all(|c| match (std::mem::replace(&mut before, c), c) {
            (_, '!'..='~' | 'À'..='˿') => true,
            (before, ' ') => before != ' ',
            _ => !(c.is_whitespace() || c.is_control() || is_invisible(c)),
        });
    if is_clean && before != ' ' {
        return unicode::composed(text);
    }
    let composed: String = printable(text).nfc().collect();
    Cow::Owned(composed.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// At most the first `characters` of a text.
pub fn start_of(text: &str, characters: usize) -> &str {
    if text.len() <= characters {
        return text;
    }
    let end = text.char_indices().nth(characters);
    end.map_or(text, |(end, _)| &text[..end])
}

/// Enough of a text to know it by in a message.
pub fn excerpt(text: &str) -> String {
    let start = start_of(text, 40);
    let rest = if start.len() < text.len() { "…" } else { "" };
    printable(start) + rest
}

/// A letter without its case and accents.
pub fn bare(character: char) -> char {
    if character.is_ascii() {
        return character.to_ascii_lowercase();
    }
    unicode::small([character].into_iter().nfd().next().unwrap_or(character))
}

pub fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

/// The digits that a line starts with, and the rest.
pub fn leading_number(line: &str) -> Option<(&str, &str)> {
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    (digits > 0).then(|| line.split_at(digits))
}

pub fn has_letter(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

pub fn is_capitalised(text: &str) -> bool {
    let first = text.chars().find(|c| c.is_alphabetic());
    first.is_some_and(char::is_uppercase)
}

/// The part of `items` that passes a test, from 0 to 1. Of no items, it is 0.
pub fn share<T>(items: impl IntoIterator<Item = T>, mut test: impl FnMut(T) -> bool) -> f64 {
    mean(items, |item| f64::from(test(item)))
}

/// Of no items, it is 0.
pub fn mean<T>(items: impl IntoIterator<Item = T>, mut value: impl FnMut(T) -> f64) -> f64 {
    let (mut sum, mut count) = (0.0, 0_u32);
    for item in items {
        (sum, count) = (sum + value(item), count + 1);
    }
    sum / f64::from(count.max(1))
}

/// Finds the lines of places in a text, which are asked for in rising order.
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
