//! CSV, TSV, Quizlet's exports, and `word - hint` lines.
//!
//! The cells are split here, not by the `csv` crate, which lets a missing quote swallow the
//! lines after it without a word, and takes a quote after a space for text.

use std::borrow::Cow;

use anyhow::Result;

use super::separator::{Separator, stated};
use super::{Source, take_comment};
use crate::play::lists::draft::Draft;
use crate::play::lists::limits;
use crate::play::lists::log::Reason;
use crate::play::lists::table::{Columns, Table};
use crate::play::lists::text::share;

pub fn read(
    source: &Source,
    separator: Separator,
    columns: Option<&Columns>,
    draft: &mut Draft,
) -> Result<()> {
    let mut table = Table::default();
    match separator {
        Separator::Pair(_) | Separator::Brackets => {
            draft.log.format = "pairs";
            source.for_each_line(draft, |_, number, line| {
                let (left, right) = separator.split(line).unwrap_or((line, ""));
                table.push_row(number, [left, right])
            })?;
        }
        Separator::Cells(separator) => match quizlet_separator(source) {
            Some(separator) => {
                draft.log.format = "quizlet";
                for (number, card) in (1..).zip(source.text.split(';')) {
                    table.push_row(number, card.splitn(2, separator))?;
                }
            }
            None => {
                draft.log.format = if separator == '\t' { "tsv" } else { "csv" };
                fill(&mut table, source, separator, draft)?;
            }
        },
    }
    table.read("", columns, draft)
}

/// Quizlet can put all cards on one line, with semicolons between them.
fn quizlet_separator(source: &Source) -> Option<char> {
    let [line] = source.sample[..] else {
        return None;
    };
    let cards = line.split_terminator(';');
    let splits_cards = |&within: &char| share(cards.clone(), |card| card.contains(within)) > 0.7;
    let found = ['\t', ','].into_iter().find(splits_cards);
    found.filter(|_| cards.count() > 1)
}

fn fill(table: &mut Table, source: &Source, separator: char, draft: &mut Draft) -> Result<()> {
    let width = full_width(&source.sample, separator);
    let mut rows = Rows::new(source.text, separator);
    while let Some(line) = rows.peek_line() {
        if line.is_empty() || stated(line).is_some() || take_comment(draft, rows.line, line) {
            rows.skip_line();
            continue;
        }
        let number = rows.line;
        let Some(mut cells) = rows.next_row()? else {
            draft.skip(number, line, Reason::MissingQuote)?;
            continue;
        };
        if width.is_some_and(|width| rejoin(&mut cells, width, separator)) {
            draft
                .log
                .tally("rows with a separator kept as punctuation", number);
        }
        table.push_row(number, cells)?;
    }
    Ok(())
}

/// The most cells in a row, in a file that seldom has a space after its separators.
fn full_width(sample: &[&str], separator: char) -> Option<usize> {
    let cells = |line| Rows::new(line, separator).next_row().ok().flatten();
    let rows = Vec::from_iter(sample.iter().copied().filter_map(cells));
    let is_tight = |cell: &Cow<str>| cell.starts_with(|c| c != ' ');
    let mostly_tight = share(&rows, |row| row[1..].iter().any(is_tight)) > 0.5;
    let width =
        |row: &Vec<Cow<str>>| row.len() - row[1..].iter().filter(|cell| continues(cell)).count();
    let widest = rows.iter().map(width).max();
    widest.filter(|_| mostly_tight && separator != '\t')
}

fn continues(cell: &str) -> bool {
    cell.starts_with(' ') && !cell.trim().is_empty()
}

/// Mends `Sayings,Easy come, easy go`, where a writer left out the quotes. Says whether it did.
fn rejoin(cells: &mut Vec<Cow<str>>, width: usize, separator: char) -> bool {
    let loose = cells.iter().skip(1).filter(|cell| continues(cell)).count();
    if loose == 0 || cells.len() - loose != width {
        return false;
    }
    cells.dedup_by(|cell, before| {
        if continues(cell) {
            before
                .to_mut()
                .extend([separator].into_iter().chain(cell.chars()));
        }
        continues(cell)
    });
    true
}

/// A line that is one quoted cell, without its quotes.
pub fn unquoted(line: &str) -> Option<Cow<'_, str>> {
    let (cell, rest) = quoted(line.strip_prefix('"')?)?;
    rest.is_empty().then_some(cell)
}

/// The text up to a closing quote, in which `""` is a quote, and what follows.
fn quoted(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let mut end = text.find('"')?;
    while text[end + 1..].starts_with('"') {
        end += 2 + text[end + 2..].find('"')?;
    }
    let cell = match &text[..end] {
        cell if cell.contains('"') => Cow::Owned(cell.replace("\"\"", "\"")),
        cell => Cow::Borrowed(cell),
    };
    Some((cell, &text[end + 1..]))
}

/// The rows of a text, as RFC 4180 has them.
pub struct Rows<'a> {
    rest: &'a str,
    separator: char,
    /// The line that the next row starts on.
    pub line: u32,
}

impl<'a> Rows<'a> {
    pub fn new(rest: &'a str, separator: char) -> Self {
        Self {
            rest,
            separator,
            line: 1,
        }
    }

    /// The next line, trimmed.
    pub fn peek_line(&self) -> Option<&'a str> {
        self.rest.lines().next().map(str::trim)
    }

    pub fn skip_line(&mut self) {
        self.rest = self.rest.split_once('\n').map_or("", |(_, rest)| rest);
        self.line += 1;
    }

    /// The next row's cells, or none if a quote in it is never closed.
    pub fn next_row(&mut self) -> Result<Option<Vec<Cow<'a, str>>>> {
        let mut cells = Vec::new();
        while let Some(cell) = self.next_cell() {
            cells.push(cell);
            limits::check_items(cells.len())?;
            let Some(rest) = self.rest.strip_prefix(self.separator) else {
                self.skip_line();
                return Ok(Some(cells));
            };
            self.rest = rest;
        }
        self.skip_line();
        Ok(None)
    }

    fn next_cell(&mut self) -> Option<Cow<'a, str>> {
        let (text, ends) = (self.rest, [self.separator, '\n']);
        let is_padding = |c| c == ' ' && c != self.separator;
        let opened = text.trim_start_matches(is_padding).strip_prefix('"');
        if let Some((cell, rest)) = opened.and_then(quoted) {
            let rest = rest.trim_start_matches(is_padding);
            if rest.is_empty() || rest.starts_with(ends) {
                self.line += cell.matches('\n').count() as u32;
                self.rest = rest;
                return Some(cell);
            }
        }
        // Quizlet quotes nothing, so `"Hello," she said` is a cell as it stands.
        let (cell, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
        if opened.is_some() && cell.matches('"').count() == 1 {
            return None;
        }
        self.rest = rest;
        Some(Cow::Borrowed(cell))
    }
}
