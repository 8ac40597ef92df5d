//! Recognising what people type on a line: comments, headings, numbers and bullets.

use super::separator::is_sign;
use crate::limits::SAMPLED_ROWS;
use crate::text::{has_letter, leading_number, share};

const SAMPLE_BYTES: usize = 1 << 18;
const BULLETS: [char; 10] = ['•', '◦', '▪', '‣', '●', '○', '·', '☐', '➢', '\u{f0b7}'];

/// Returns the start of a text, from which its format is told. Comments at its top do not count.
pub fn head(text: &str) -> &str {
    let text = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let is_preamble = |line: &&str| line.trim().is_empty() || comment(line).is_some();
    let preamble = text.lines().take_while(is_preamble).count();
    let end = memchr::memchr_iter(b'\n', text.as_bytes()).nth(preamble + SAMPLED_ROWS);
    &text[..end.unwrap_or(text.len())]
}

/// Returns the text of a comment, which follows `#` or `//`.
pub fn comment(line: &str) -> Option<&str> {
    let line = line.trim_start();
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

/// Returns the language in a comment such as `# language: da`.
pub fn stated_language(line: &str) -> Option<&str> {
    let (key, tag) = comment(line)?.split_once([':', '='])?;
    is_language_key(key).then(|| tag.trim_end_matches([',', ';']))
}

/// Returns the name in a heading such as `Animals:` or `[Animals]`.
pub fn heading(line: &str) -> Option<&str> {
    let bracketed = || {
        line.strip_prefix('[')?
            .strip_suffix(']')
            .filter(|name| !name.contains(']'))
    };
    let name = line.strip_suffix([':', '：']).or_else(bracketed)?;
    has_letter(name).then(|| name.trim())
}

/// Whether a line is a heading such as `[Animals]`, which no separator may cut.
pub fn is_bracketed_heading(line: &str) -> bool {
    line.starts_with('[') && heading(line).is_some()
}

/// Strips `1.`, `1)`, `(1)`, `a)` or a bullet from a line, or returns `None` if it has none.
fn unbulleted(line: &str) -> Option<&str> {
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
        && rest.chars().take_while(|c| c.is_alphabetic()).count() > 3
    {
        return Some(rest);
    }
    let (_, rest) = leading_number(line.strip_prefix('(').unwrap_or(line))?;
    let rest = rest.strip_prefix(['.', ')', '、'])?;
    // `1.5` is no list number.
    leading_number(rest).is_none().then(|| rest.trim())
}

/// Strips the bullet from a line of a list that [is bulleted](are_bulleted), where a bare hyphen
/// or number counts too.
pub fn item(line: &str) -> Option<&str> {
    unbulleted(line)
        .or(line.strip_prefix('-'))
        .or_else(|| Some(counted(line)?.1))
}

/// Whether most lines have bullets or numbers. Bare numbers must count up, as in `1 cat`, `2 dog`,
/// so that `101 Dalmatians` stays whole.
pub fn are_bulleted(lines: &[&str]) -> bool {
    let numbers: Vec<_> = lines
        .iter()
        .filter_map(|line| Some(counted(line)?.0))
        .collect();
    let counts_up = share(numbers.windows(2), |pair| pair[0] + 1 == pair[1]) > 0.5;
    let bullets = lines.iter().filter_map(|line| unbulleted(line)).count();
    let items = if counts_up {
        bullets + numbers.len()
    } else {
        bullets
    };
    items >= lines.len().min(2) && 2 * items >= lines.len()
}

/// Splits `1 cat` into its number and the rest. A separator after the number makes it a cell.
fn counted(line: &str) -> Option<(u64, &str)> {
    let (digits, rest) = leading_number(line)?;
    let rest = rest.strip_prefix(' ')?;
    let number: u32 = digits.parse().ok()?;
    let is_cell = rest.starts_with(|c: char| is_sign(c) || c.is_whitespace() || ",;".contains(c));
    (!is_cell).then_some((number.into(), rest))
}
