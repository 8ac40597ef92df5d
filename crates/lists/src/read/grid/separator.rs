//! What stands between the cells of a row.

use rules::unicode::is_mark;

use crate::list::grammar::is_article;
use crate::scripts;
use crate::text::is_invisible;

const DASHES: [&str; 11] = [
    " - ", " – ", " — ", " -- ", " -> ", " --> ", " → ", " − ", "=>", "=", "→",
];
/// The straight quote, and the curly ones that word processors make of it in various languages.
pub const QUOTES: [char; 7] = ['"', '“', '”', '„', '‟', '«', '»'];

/// The value of `--separator`.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Separator {
    #[default]
    None,
    /// As in CSV, where a cell may be empty.
    Delimiter(u8),
    /// Any dash between spaces, an arrow or `=`.
    Dash,
    /// `hund (dog)`
    Brackets,
    /// `Animals: cat, dog`
    Group,
    /// Whichever each line has: a tab, a dash, `=`, a colon or a wide gap.
    Mixed,
    /// `der Hund dog`: where the script changes, or else after the first word that is no article.
    AfterTerm,
    Text(String),
}

/// A cell, and the rest of its row.
type Halves<'t> = Option<(&'t str, &'t str)>;

impl Separator {
    pub(crate) fn text(between: &str) -> Self {
        Self::Text(between.into())
    }

    pub(crate) fn is_in(&self, line: &str) -> bool {
        self.split(line, 0).is_some()
    }

    /// Splits a row into at most `width` trimmed cells, which keep their quotes.
    pub(crate) fn cells<'t>(&self, row: &'t str, width: usize) -> Vec<&'t str> {
        let is_table = matches!(self, Self::Delimiter(_));
        let mut rest = if is_table { row } else { row.trim() };
        let mut cells = Vec::new();
        // A line without a colon continues the words of the group above.
        if *self == Self::Group && at_colon(rest).is_none() && !rest.ends_with(':') {
            cells.push("");
        }
        while cells.len() + 1 < width {
            let (quoted, after) = rest.split_at(quoted_length(rest).unwrap_or_default());
            let Some((unquoted, next)) = self.split(after, cells.len()) else {
                break;
            };
            cells.push(rest[..quoted.len() + unquoted.len()].trim());
            rest = if is_table { next } else { next.trim_start() };
        }
        cells.push(rest.trim());
        cells
    }

    /// Cuts a text at the first separator. `column` is that of the cell with which it starts.
    pub(crate) fn split<'t>(&self, text: &'t str, column: usize) -> Halves<'t> {
        let is_first = column == 0;
        match self {
            Self::Delimiter(byte) => text.split_once(char::from(*byte)),
            Self::Text(between) if between == ":" => at_colon(text),
            Self::Text(between) => text.split_once(between),
            Self::Brackets if is_first => text.strip_suffix(')')?.split_once(" ("),
            Self::Group if is_first => at_colon(text),
            Self::Group => text.split_once(','),
            Self::Dash if is_first => at_dash(text).or_else(|| at_half_spaced_dash(text)),
            Self::Dash => at_dash(text),
            Self::Mixed if is_first => {
                at_plain_separator(text).or_else(|| at_half_spaced_dash(text))
            }
            Self::Mixed => text.split_once('\t'),
            Self::AfterTerm if is_first => scripts::at_change(text).or_else(|| after_term(text)),
            Self::None | Self::Brackets | Self::AfterTerm => None,
        }
    }
}

/// Whether a character is neither a part of a word nor the punctuation of a sentence.
pub fn is_sign(c: char) -> bool {
    !c.is_alphanumeric()
        && !c.is_whitespace()
        && !is_mark(c)
        && !is_invisible(c)
        && !c.is_control()
        && !"()[]{}\"'’‘´`“”„«».,;!?¿¡…¨\u{fffd}".contains(c)
}

/// Whether a line has a tab, a dash, an equals sign, a colon or a wide gap between two texts.
pub fn has_plain_separator(line: &str) -> bool {
    at_plain_separator(line).is_some()
}

fn at_plain_separator(text: &str) -> Halves<'_> {
    text.split_once('\t')
        .or_else(|| at_dash(text))
        .or_else(|| at_colon(text))
        .or_else(|| text.split_once("   "))
}

/// Splits at a colon, unless it closes a heading such as `Animals:` or is in a time.
fn at_colon(text: &str) -> Halves<'_> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut halves = text
        .match_indices([':', '：'])
        .map(|(at, colon)| (&text[..at], &text[at + colon.len()..]));
    halves.find(|(before, after)| {
        !(after.is_empty() || before.ends_with(is_digit) && after.starts_with(is_digit))
    })
}

/// Splits at the first of the [`DASHES`]. At the end of a line, one needs no space after it.
fn at_dash(text: &str) -> Halves<'_> {
    for (at, _) in text.match_indices([' ', '=', '→']) {
        let (before, after) = text.split_at(at);
        if let Some(rest) = DASHES.iter().find_map(|dash| after.strip_prefix(dash)) {
            return Some((before, rest));
        }
        if DASHES.iter().any(|dash| dash.trim_end() == after) {
            return Some((before, ""));
        }
    }
    None
}

/// Splits `Tür -door` and `Tür- door`, but not the plural in `Tür, -en`.
fn at_half_spaced_dash(text: &str) -> Halves<'_> {
    let mut halves = ["- ", " -", "– ", " –"]
        .iter()
        .filter_map(|dash| text.split_once(dash));
    halves.find(|(word, meaning)| {
        word.ends_with(char::is_alphabetic) && word.len() > 2 && meaning.len() > 2
    })
}

/// Splits after the first word that is no article, as in `der Hund dog` and `schnell fast`.
fn after_term(text: &str) -> Halves<'_> {
    let (first, rest) = text.split_once(' ')?;
    if !is_article(first) {
        return Some((first, rest));
    }
    let (_, rest) = rest.trim_start().split_once(' ')?;
    Some(text.split_at(text.len() - rest.len()))
}

/// Measures the quoted text that `text` starts with. Two quotes together stand for one within it.
fn quoted_length(text: &str) -> Option<usize> {
    let mut rest = text.trim_start_matches(' ').strip_prefix('"')?;
    loop {
        (_, rest) = rest.split_once('"')?;
        match rest.strip_prefix('"') {
            Some(more) => rest = more,
            None => return Some(text.len() - rest.len()),
        }
    }
}

pub fn is_quoted(cell: &str) -> bool {
    quoted_length(cell) == Some(cell.len())
}

/// Strips the quotes around a cell, unless it only starts and ends with quotations.
pub fn unquoted(cell: &str) -> String {
    let inside = cell
        .strip_prefix(QUOTES)
        .and_then(|rest| rest.strip_suffix(QUOTES));
    match inside {
        Some(inside) if is_quoted(cell) || !inside.contains(QUOTES) => {
            inside.trim().replace("\"\"", "\"")
        }
        _ => cell.to_owned(),
    }
}
