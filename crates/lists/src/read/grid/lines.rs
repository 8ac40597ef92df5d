//! Recognising what people type on a line: comments, headings, numbers and bullets.

use crate::limits::SAMPLE;
use crate::text::{has_letter, leading_number, share};

const SAMPLE_BYTES: usize = 1 << 18;
const BULLETS: [char; 9] = ['•', '◦', '▪', '‣', '●', '○', '·', '☐', '\u{f0b7}'];

/// Returns the start of a text, from which its format is detected.
pub fn head(text: &str) -> &str {
    first_lines(text, SAMPLE)
}

/// Returns about `count` lines of a text, not counting comments and blank lines at its top.
pub fn first_lines(text: &str, count: usize) -> &str {
    let text = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let is_preamble = |line: &&str| line.trim().is_empty() || comment(line).is_some();
    let preamble = text.lines().take_while(is_preamble).count();
    let end = memchr::memchr_iter(b'\n', text.as_bytes()).nth(preamble + count);
    &text[..end.unwrap_or(text.len())]
}

/// Returns the text of a comment, which follows `#` or `//`.
pub fn comment(line: &str) -> Option<&str> {
    let rest = line.strip_prefix('#').or_else(|| line.strip_prefix("//"))?;
    // A table's first column may be called `#`.
    if rest.starts_with([',', ';', '\t', '|']) {
        return None;
    }
    Some(rest.trim())
}

/// Iterates over the trimmed lines that are neither blank nor comments.
pub fn content(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && comment(line).is_none())
}

pub fn is_language_key(key: &str) -> bool {
    ["language", "lang", "locale"]
        .iter()
        .any(|known| key.trim().eq_ignore_ascii_case(known))
}

/// Returns the name in a heading such as `Animals:` or `[Animals]`.
pub fn heading(line: &str) -> Option<&str> {
    let bracketed = || {
        line.strip_prefix('[')?
            .strip_suffix(']')
            .filter(|name| !name.contains(']'))
    };
    let name = line.strip_suffix(':').or_else(bracketed)?;
    has_letter(name).then(|| name.trim())
}

/// Whether a line is a heading such as `[Animals]`, which no separator may cut.
pub fn is_bracketed_heading(line: &str) -> bool {
    line.starts_with('[') && heading(line).is_some()
}

/// Strips `1.`, `1)`, `(1)`, `a)` or a bullet from a line, or returns `None` if it has none.
pub fn unbulleted(line: &str) -> Option<&str> {
    if let Some(rest) = line.strip_prefix(BULLETS) {
        return Some(rest.trim());
    }
    let lettered = || line.strip_prefix(char::is_alphabetic)?.strip_prefix(')');
    if let Some(rest) = line.strip_prefix(['-', '–', '*', '+']).or_else(lettered)
        && rest.starts_with(char::is_whitespace)
    {
        return Some(rest.trim());
    }
    // `-ing` is an ending, and `-window` an item.
    if let Some(rest) = line.strip_prefix('-')
        && rest.starts_with(char::is_alphabetic)
        && rest.chars().count() > 3
    {
        return Some(rest.trim());
    }
    let (_, rest) = leading_number(line.strip_prefix('(').unwrap_or(line))?;
    let rest = rest.strip_prefix(['.', ')', ':'])?;
    // `1.5` and `12:30` are no list numbers.
    if leading_number(rest).is_some() {
        return None;
    }
    Some(rest.trim())
}

/// Strips the bullet from a line of a list that [is bulleted](are_bulleted), where a bare hyphen
/// or number counts too.
pub fn item(line: &str) -> Option<&str> {
    unbulleted(line)
        .or(line.strip_prefix('-'))
        .or_else(|| Some(counted(line)?.1.trim()))
}

/// Whether most lines have bullets or numbers. Bare numbers must count up, as in `1 cat`, `2 dog`,
/// so that `101 Dalmatians` stays whole.
pub fn are_bulleted(lines: &[&str]) -> bool {
    let number = |line: &str| counted(line)?.0.parse::<u32>().ok().map(u64::from);
    let counts_on =
        |pair: &[&str]| number(pair[0]).is_some_and(|first| Some(first + 1) == number(pair[1]));
    let bulleted = lines
        .iter()
        .filter(|line| unbulleted(line).is_some())
        .count();
    bulleted >= lines.len().min(2) && 2 * bulleted > lines.len()
        || share(lines.windows(2), counts_on) > 0.5
}

/// Splits `1 cat` into its number and the rest.
fn counted(line: &str) -> Option<(&str, &str)> {
    leading_number(line).filter(|(_, rest)| rest.starts_with(char::is_whitespace))
}
