//! Lines as people type them: comments, headings, numbers and bullets.

use super::limits::SAMPLE;
use super::text::{has_letter, leading_number, share};

const SAMPLE_BYTES: usize = 1 << 18;
const BULLETS: [char; 9] = ['•', '◦', '▪', '‣', '●', '○', '·', '☐', '\u{f0b7}'];

/// The start of a text, from which its format is told.
pub fn head(text: &str) -> &str {
    first_lines(text, SAMPLE)
}

pub fn first_lines(text: &str, count: usize) -> &str {
    let text = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    // Comments and blank lines at the top tell nothing.
    let is_idle = |line: &&str| line.trim().is_empty() || comment(line).is_some();
    let idle = text.lines().take_while(is_idle).count();
    &text[..memchr::memchr_iter(b'\n', text.as_bytes())
        .nth(idle + count)
        .unwrap_or(text.len())]
}

/// The lines of a text that are still to be read, with their numbers.
pub struct Lines<'t> {
    pub rest: &'t str,
    pub number: u32,
}

impl<'t> Lines<'t> {
    pub fn of(text: &'t str) -> Self {
        Self {
            rest: text,
            number: 1,
        }
    }
}

impl<'t> Iterator for Lines<'t> {
    type Item = (u32, &'t str);

    fn next(&mut self) -> Option<Self::Item> {
        let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
        let next = (!self.rest.is_empty()).then_some((self.number, line));
        (self.rest, self.number) = (rest, self.number + 1);
        next
    }
}

/// What follows `#` or `//`. A table's first column may be called `#`.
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
        .map(str::trim)
        .filter(|line| !line.is_empty() && comment(line).is_none())
}

pub fn is_language_key(key: &str) -> bool {
    ["language", "lang", "locale"]
        .iter()
        .any(|known| key.trim().eq_ignore_ascii_case(known))
}

/// The name in `Animals:` or `[Animals]`.
pub fn heading(line: &str) -> Option<&str> {
    let bracketed = || {
        line.strip_prefix('[')?
            .strip_suffix(']')
            .filter(|name| !name.contains(']'))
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
    // `-ing` is an ending, and `-window` an item.
    let is_word = |rest: &&str| rest.starts_with(char::is_alphabetic) && rest.chars().count() > 3;
    line.strip_prefix(BULLETS)
        .or(spaced)
        .or_else(|| line.strip_prefix('-').filter(is_word))
        .or_else(numbered)
        .map(str::trim)
}

/// The same, in a list that [is bulleted](are_bulleted).
pub fn item(line: &str) -> Option<&str> {
    (unbulleted(line).or(line.strip_prefix('-'))).or_else(|| Some(counted(line)?.1.trim()))
}

/// A bare number is a bullet only in `1 cat`, `2 dog`, and not in `101 Dalmatians`.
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

fn counted(line: &str) -> Option<(&str, &str)> {
    leading_number(line).filter(|(_, rest)| rest.starts_with(char::is_whitespace))
}
