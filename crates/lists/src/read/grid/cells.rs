//! The cells of a row, and how a typed row is cut into them.

use super::layout::Separator;
use super::lines::is_bracketed_heading;
use crate::list::marks::is_article;
use crate::text::is_invisible;
use rules::unicode::is_mark;

const DASHES: [&str; 9] = [" - ", " – ", " — ", " -- ", " -> ", " → ", " − ", "=>", "="];

/// A column number, from 0, and the text there, which is trimmed and not empty.
pub type Cell<'a> = (u32, &'a str);

/// A cell, and the rest of its row.
type Halves<'t> = Option<(&'t str, &'t str)>;

/// What one record of a grid turns out to be.
pub enum Item<'a> {
    /// At least one cell, from left to right.
    Row(&'a [Cell<'a>]),
    Comment(&'a str),
    /// A line with a quote that is never closed.
    Unclosed(&'a str),
}

/// Splits a row that a person typed into at most `width` cells, and appends them to `cells`.
pub fn split_row<'t>(row: &'t str, separator: &Separator, width: usize, cells: &mut Vec<Cell<'t>>) {
    let mut push = |column: usize, text: &'t str| {
        let text = unquoted(text.trim());
        if !text.is_empty() {
            cells.push((column as u32, text));
        }
    };
    let mut rest = row;
    let mut column = 0;
    if !is_bracketed_heading(row) {
        // A line without a colon continues the words of the group above.
        if *separator == Separator::Group && !row.contains(':') {
            column = 1;
        }
        while column + 1 < width
            && let Some((cell, next)) = separator.split(rest, column)
        {
            push(column, cell);
            rest = next.trim_start_matches(' ');
            column += 1;
        }
    }
    push(column, rest);
}

impl Separator {
    pub fn is_in(&self, line: &str) -> bool {
        self.split(line, 0).is_some()
    }

    fn split<'t>(&self, text: &'t str, column: usize) -> Halves<'t> {
        let is_first = column == 0;
        match self {
            Self::Delimiter(byte) => text.split_once(char::from(*byte)),
            Self::Text(between) if between == ":" => at_colon(text),
            Self::Text(between) => text.split_once(between),
            Self::Brackets if is_first => text.strip_suffix(')')?.split_once(" ("),
            Self::Group => text.split_once(if is_first { ':' } else { ',' }),
            Self::Dash if is_first => at_dash(text).or_else(|| at_half_spaced_dash(text)),
            Self::Dash => at_dash(text),
            Self::Mixed if is_first => at_plain_separator(text)
                .or_else(|| at_half_spaced_dash(text))
                .or_else(|| at_only_hyphen(text)),
            Self::Mixed => text.trim_start().split_once('\t'),
            Self::AfterTerm if is_first => after_term(text),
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
        && !"()[]{}\"'’‘“”„«».,;!?¿¡…¨\u{fffd}".contains(c)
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

/// Splits at a colon, unless it ends the line as in the heading `Animals:`.
fn at_colon(text: &str) -> Halves<'_> {
    text.split_once(':').filter(|(_, rest)| !rest.is_empty())
}

/// Splits at the first of the [`DASHES`]. At the end of a line, one needs no space after it.
fn at_dash(text: &str) -> Halves<'_> {
    for (at, _) in text.match_indices([' ', '=']) {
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
    halves.find(are_words)
}

/// Splits `Hund-pes`, but not `t-shirt` or `mother-in-law`.
fn at_only_hyphen(text: &str) -> Halves<'_> {
    const HYPHENS: [char; 3] = ['-', '–', '—'];
    let halves = text.rsplit_once(HYPHENS).filter(are_words);
    halves.filter(|(word, _)| !word.trim_start_matches(HYPHENS).contains(HYPHENS))
}

fn are_words((word, meaning): &(&str, &str)) -> bool {
    word.ends_with(char::is_alphabetic) && word.len() > 2 && meaning.len() > 2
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

/// Strips the double quotes around a cell, unless it has more of them inside.
pub fn unquoted(cell: &str) -> &str {
    match cell.as_bytes() {
        [b'"', inside @ .., b'"'] if !inside.contains(&b'"') => cell[1..cell.len() - 1].trim(),
        _ => cell,
    }
}
