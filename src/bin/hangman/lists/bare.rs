//! A short cut for the lists that are largest and need least: nothing but words of a to z, one
//! a line. The file itself becomes the buffer. The result is what the long way would give.

use anyhow::Result;
use evil_hangman::Alphabet;

use super::limits::{self, ENTRY_CHARS};
use super::log::Log;
use super::table::is_text_heading;
use super::text::{Buffer, Span};
use super::{ReadOptions, WordList};

/// The words of `bytes`, unless anything about them needs a closer look.
pub fn spans(bytes: &[u8], options: &ReadOptions) -> Option<Vec<Span>> {
    let has_a_to_z = |alphabet: &Alphabet| ('a'..='z').all(|letter| alphabet.owns(letter));
    let is_usual = options.encoding.is_none()
        && options.columns.is_none()
        && options.language.as_ref().is_none_or(has_a_to_z);
    if !is_usual || !bytes.chunks(4096).all(is_bare) {
        return None;
    }
    let lines = memchr::memchr_iter(b'\n', bytes).count() + 1;
    limits::check_items(lines).ok()?;
    let mut spans = Vec::with_capacity(lines);
    let (mut start, mut returns) = (0, 0);
    for newline in memchr::memchr_iter(b'\n', bytes).chain([bytes.len()]) {
        let has_return = newline > start && bytes[newline - 1] == b'\r';
        let end = newline - usize::from(has_return);
        if end - start > ENTRY_CHARS {
            return None;
        }
        if end > start {
            let (start, end) = (start as u32, end as u32);
            spans.push(Span { start, end });
        }
        returns += usize::from(has_return);
        start = newline + 1;
    }
    let first = spans.first()?;
    let first = str::from_utf8(&bytes[first.start as usize..first.end as usize]).ok()?;
    let has_lone_return = returns < memchr::memchr_iter(b'\r', bytes).count();
    (!has_lone_return && !is_text_heading(first)).then_some(spans)
}

/// It has no early exit, so that the compiler can test many bytes at once.
fn is_bare(chunk: &[u8]) -> bool {
    let allowed = |byte: u8| byte.is_ascii_lowercase() | (byte == b'\n') | (byte == b'\r');
    chunk.iter().fold(true, |all, &byte| all & allowed(byte))
}

pub fn list(
    name: String,
    bytes: Vec<u8>,
    texts: Vec<Span>,
    options: &ReadOptions,
) -> Result<WordList> {
    Ok(WordList {
        name,
        alphabet: options.language.clone().unwrap_or_else(Alphabet::english),
        buffer: Buffer(String::from_utf8(bytes)?),
        texts,
        clues: Vec::new(),
        log: Log::new("plain", "UTF-8"),
    })
}
