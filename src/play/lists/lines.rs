//! Lines as people type them: comments, headings, numbers and bullets.

use anyhow::Result;

use super::limits::SAMPLE;
use super::text::{has_letter, leading_number, share};

const SAMPLE_BYTES: usize = 1 << 18;
const BULLETS: [char; 9] = ['•', '◦', '▪', '‣', '●', '○', '·', '☐', '\u{f0b7}'];

/// The start of a text, from which its layout is told.
pub fn head(text: &str) -> &str {
    let text = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    // Comments and blank lines at the top tell nothing.
    let is_idle = |line: &&str| line.trim().is_empty() || comment(line).is_some();
    let idle = text.lines().take_while(is_idle).count();
    &text[..memchr::memchr_iter(b'\n', text.as_bytes())
        .nth(idle + SAMPLE)
        .unwrap_or(text.len())]
}

/// Visits each line with its number. Words are too short for `memchr` to pay, so the line ends
/// are found 64 bytes at a time.
#[inline]
pub fn for_each_line<'t>(
    text: &'t str,
    mut visit: impl FnMut(u32, &'t str) -> Result<()>,
) -> Result<()> {
    let (blocks, rest) = text.as_bytes().as_chunks::<64>();
    let mut last = [0; 64];
    last[..rest.len()].copy_from_slice(rest);
    last[rest.len()] = b'\n';
    let (mut start, mut number) = (0, 1);
    for (offset, block) in (0..).step_by(64).zip(blocks.iter().chain([&last])) {
        let mut ends = line_ends(block);
        while ends != 0 {
            let end = offset + ends.trailing_zeros() as usize;
            visit(number, &text[start..end])?;
            (start, number, ends) = (end + 1, number + 1, ends & (ends - 1));
        }
    }
    Ok(())
}

/// A bit for each `\n`.
#[inline]
fn line_ends(block: &[u8; 64]) -> u64 {
    let flags = block.map(|byte| u8::from(byte == b'\n'));
    // The product gathers the lowest bit of each byte in the top one.
    let gather =
        |eight: [u8; 8]| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags
        .as_chunks()
        .0
        .iter()
        .rev()
        .fold(0, |ends, &eight| ends << 8 | gather(eight))
}

#[inline(always)]
pub fn trimmed(text: &str) -> &str {
    match text.as_bytes() {
        [b'!'..=b'~', .., b'!'..=b'~'] => text,
        [b'!'..=b'~', .., b'!'..=b'~', b'\r'] => &text[..text.len() - 1],
        _ => text.trim(),
    }
}

/// What follows `#` or `//`. A table's first column may be called `#`.
#[inline(always)]
pub fn comment(line: &str) -> Option<&str> {
    let rest = match line.as_bytes() {
        [b'#', ..] => &line[1..],
        [b'/', b'/', ..] => &line[2..],
        _ => return None,
    };
    (!rest.starts_with([',', ';', '\t', '|'])).then(|| rest.trim())
}

/// The trimmed lines that are neither blank nor comments.
pub fn content(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines()
        .map(trimmed)
        .filter(|line| !line.is_empty() && comment(line).is_none())
}

pub fn is_language_key(key: &str) -> bool {
    ["language", "lang", "locale"]
        .iter()
        .any(|it| key.trim().eq_ignore_ascii_case(it))
}

/// The name in `Animals:` or `[Animals]`.
#[inline]
pub fn heading(line: &str) -> Option<&str> {
    let bracketed = || {
        line.strip_prefix('[')?
            .strip_suffix(']')
            .filter(|it| !it.contains(']'))
    };
    let name = line.strip_suffix(':').or_else(bracketed)?;
    has_letter(name).then(|| name.trim())
}

/// What follows `1.`, `1)`, `(1)`, `a)` or a bullet.
pub fn unbulleted(line: &str) -> Option<&str> {
    let dashed = || line.strip_prefix(['-', '–', '*', '+']);
    let lettered = || line.strip_prefix(char::is_alphabetic)?.strip_prefix(')');
    let numbered = || {
        let (_, rest) = leading_number(line.strip_prefix('(').unwrap_or(line))?;
        let rest = rest.strip_prefix(['.', ')', ':'])?;
        (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some(rest)
    };
    let spaced = (dashed().or_else(lettered)).filter(|rest| rest.starts_with(char::is_whitespace));
    line.strip_prefix(BULLETS)
        .or(spaced)
        .or_else(numbered)
        .map(str::trim)
}

/// The same, in a list that [is bulleted](are_bulleted).
pub fn item(line: &str) -> Option<&str> {
    unbulleted(line).or_else(|| Some(counted(line)?.1.trim()))
}

/// A bare number is a bullet only in `1 cat`, `2 dog`, and not in `101 Dalmatians`.
pub fn are_bulleted(lines: &[&str]) -> bool {
    let number = |line: &str| counted(line)?.0.parse::<u32>().ok().map(u64::from);
    let counts_on =
        |pair: &[&str]| number(pair[0]).is_some_and(|it| Some(it + 1) == number(pair[1]));
    let bulleted = lines
        .iter()
        .filter(|line| unbulleted(line).is_some())
        .count();
    bulleted >= lines.len().min(2) && 2 * bulleted > lines.len()
        || share(lines.windows(2), counts_on) > 0.5
}

fn counted(line: &str) -> Option<(&str, &str)> {
    leading_number(line).filter(|(_, rest)| rest.starts_with(char::is_whitespace))
}
