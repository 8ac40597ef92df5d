//! The cells of a row, and how a typed row is cut into them.

use super::layout::Separator;
use super::lines::{heading, trimmed};

const DASHES: [&str; 9] = [" - ", " – ", " — ", " -- ", " -> ", " → ", " − ", "=>", "="];

/// A column, from 0, and the text in it, which is trimmed and not empty.
pub type Cell<'a> = (u32, &'a str);

pub enum Item<'a> {
    /// At least one cell, from left to right.
    Row(&'a [Cell<'a>]),
    Comment(&'a str),
    /// A line with a quote that is never closed.
    Unclosed(&'a str),
}

/// Cuts a row that a person typed into at most `width` cells.
pub fn cut<'t>(row: &'t str, separator: &Separator, width: usize, cells: &mut Vec<Cell<'t>>) {
    let (mut rest, mut column) = (row, 0);
    let mut push = |column: usize, text: &'t str| {
        let text = unquoted(trimmed(text));
        if !text.is_empty() {
            cells.push((column as u32, text));
        }
    };
    if !(row.starts_with('[') && heading(row).is_some()) {
        // A group's words may go on in the next line.
        column = usize::from(*separator == Separator::Group && !row.contains(':'));
        while column + 1 < width
            && let Some((cell, next)) = split_once(rest, separator, column)
        {
            push(column, cell);
            (rest, column) = (next.trim_start_matches(' '), column + 1);
        }
    }
    push(column, rest);
}

fn split_once<'t>(
    text: &'t str,
    separator: &Separator,
    column: usize,
) -> Option<(&'t str, &'t str)> {
    match separator {
        Separator::None => None,
        Separator::Delimiter(byte) => text.split_once(char::from(*byte)),
        Separator::Text(between) => text
            .split_once(between)
            .filter(|it| !it.1.is_empty() || between != ":"),
        Separator::Brackets => text
            .strip_suffix(')')?
            .split_once(" (")
            .filter(|_| column == 0),
        Separator::Group => text.split_once(if column == 0 { ':' } else { ',' }),
        Separator::Dash => at_dash(text).or_else(|| at_hasty_dash(text).filter(|_| column == 0)),
    }
}

fn at_dash(text: &str) -> Option<(&str, &str)> {
    text.match_indices([' ', '=']).find_map(|(at, _)| {
        let (before, after) = text.split_at(at);
        let is_last = DASHES.iter().any(|dash| dash.trim_end() == after);
        let rest = DASHES.iter().find_map(|dash| after.strip_prefix(dash));
        Some((before, rest.or(is_last.then_some(""))?))
    })
}

/// `Tür -door` and `Tür- door`, but not the plural in `Tür, -en`.
fn at_hasty_dash(text: &str) -> Option<(&str, &str)> {
    let halves = text.split_once("- ").or_else(|| text.split_once(" -"));
    halves.filter(|(word, hint)| {
        word.ends_with(char::is_alphabetic) && word.len() > 2 && hint.len() > 2
    })
}

#[inline(always)]
pub fn unquoted(cell: &str) -> &str {
    match cell.as_bytes() {
        [b'"', inside @ .., b'"'] if !inside.contains(&b'"') => cell[1..cell.len() - 1].trim(),
        _ => cell,
    }
}
