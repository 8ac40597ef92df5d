//! A short cut for the lists that are largest and need least: nothing but words of a to z, one
//! a line. The file itself becomes the buffer. The result is what the long way would give.

use crate::Alphabet;
use anyhow::Result;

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
    let mut spans = Vec::with_capacity(bytes.len() / 8);
    let (mut start, mut longest) = (0, 0);
    for (offset, block) in (0..).step_by(64).zip(blocks(bytes)) {
        let mut ends = line_ends(&block);
        while ends != 0 {
            let end = offset + ends.trailing_zeros();
            if end > start {
                spans.push(Span { start, end });
                longest = longest.max(end - start);
            }
            start = end + 1;
            ends &= ends - 1;
        }
    }
    limits::check_items(spans.len()).ok()?;
    let first = spans.first()?;
    let first = str::from_utf8(&bytes[first.start as usize..first.end as usize]).ok()?;
    (longest as usize <= ENTRY_CHARS && !is_text_heading(first)).then_some(spans)
}

/// The bytes in blocks of 64. The last is filled up with at least one line end.
fn blocks(bytes: &[u8]) -> impl Iterator<Item = [u8; 64]> {
    let (whole, rest) = bytes.as_chunks();
    let mut last = [b'\n'; 64];
    last[..rest.len()].copy_from_slice(rest);
    whole.iter().copied().chain([last])
}

/// A bit for each byte that is not a letter. Words are too short for `memchr` to pay.
fn line_ends(block: &[u8; 64]) -> u64 {
    let eights = block.as_chunks().0.iter().rev();
    eights.fold(0, |ends, &eight| {
        // Only letters have bit 6, and the product gathers one bit of each byte in the top one.
        let flags = (!u64::from_le_bytes(eight) >> 6) & 0x0101_0101_0101_0101;
        (ends << 8) | (flags.wrapping_mul(0x0102_0408_1020_4080) >> 56)
    })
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
        id: Default::default(),
        alphabet: options.language.clone().unwrap_or_else(Alphabet::english),
        buffer: Buffer(String::from_utf8(bytes)?),
        texts,
        clues: Vec::new(),
        log: Log::new("plain", "UTF-8"),
    })
}
