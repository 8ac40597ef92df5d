//! The first rows of a grid, and what stands above their entries: titles, and perhaps a header.

use anyhow::Result;

use crate::Alphabet;
use crate::play::lists::cells::Item;
use crate::play::lists::layout::{Cells, Columns, Layout, Role, Separator};
use crate::play::lists::lines::{are_bulleted, heading, item};
use crate::play::lists::names::{Name, is_header, is_text_heading};
use crate::play::lists::part::Part;
use crate::play::lists::rows::Plan;
use crate::play::lists::text::{is_capitalised, share, start_of, word_count};

/// Cells further right are not looked at.
pub const WIDEST: usize = 256;
/// The most rows above a header.
const TITLE_ROWS: usize = 10;

pub struct Row {
    line: u32,
    pub cells: Vec<String>,
    /// Whether an empty line comes before it.
    pub follows_gap: bool,
}

pub struct Table {
    pub rows: Vec<Row>,
    /// How many rows are titles.
    pub titles: usize,
    /// Whether the next row names the columns.
    pub header: Header,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Header {
    Sure,
    /// It has one known name, which could also be a word to guess.
    Likely,
    Absent,
}

impl Row {
    pub fn get(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
    }

    pub fn width(&self) -> usize {
        self.filled().count()
    }

    pub fn first(&self) -> &str {
        self.filled().next().unwrap_or_default()
    }

    pub fn is_heading(&self) -> bool {
        self.width() == 1 && heading(self.first()).is_some()
    }
}

impl Table {
    pub fn of(part: &Part, layout: &Layout) -> Result<Self> {
        let mut rows = Vec::<Row>::new();
        let lines_a_row = layout.separator != Separator::Text("\n".into());
        part.grid().head().visit(layout, |line, item| {
            if let Item::Row(filled) = item {
                let mut cells = Vec::new();
                for &(column, text) in filled.iter().filter(|it| (it.0 as usize) < WIDEST) {
                    cells.resize(column as usize, String::new());
                    cells.push(start_of(text, 500).into());
                }
                let follows_gap = lines_a_row
                    && rows
                        .last()
                        .is_some_and(|last| line.saturating_sub(last.line) > 1);
                rows.push(Row {
                    line,
                    cells,
                    follows_gap,
                });
            }
            Ok(())
        })?;
        let is_table = part.is_table || layout.separator != Separator::None;
        let titles = count_titles(&rows, is_table).max(count_above_numbers(&rows));
        let is_sure = |&at: &usize| {
            let may_be_here = at <= titles
                || starts_a_table(&rows, at)
                || at == titles + 1 && rows[at].filled().all(is_capitalised);
            rows[at].width() > 1 && (part.has_header || may_be_here && is_header(rows[at].filled()))
        };
        let sure = (0..rows.len().min(TITLE_ROWS + 1)).find(is_sure);
        let likely = || {
            (0..rows.len().min(titles + 1))
                .find(|&at| is_likely_header(&rows[at], &rows[at + 1..], is_table))
        };
        let (titles, header) = (sure.map(|at| (at, Header::Sure)))
            .or_else(|| Some((likely()?, Header::Likely)))
            .unwrap_or((titles, Header::Absent));
        Ok(Self {
            rows,
            titles,
            header,
        })
    }

    /// The rows under the titles and the header.
    pub fn body(&self) -> &[Row] {
        &self.rows[self.titles + usize::from(self.header != Header::Absent)..]
    }

    /// Whether the header names this language over the hints, and not over the words.
    pub fn has_hints_in(&self, language: &Alphabet, columns: &Columns) -> bool {
        let is_named = |role| {
            let at = columns.roles().iter().position(|&it| it == role);
            at.is_some_and(|at| {
                Name::of(self.rows[self.titles].get(at)).language == Some(language.code())
            })
        };
        self.header != Header::Absent && is_named(Role::Hint) && !is_named(Role::Text)
    }

    pub fn plan(&self, layout: Layout, columns: Columns, part: &Part) -> Plan {
        let is_typed = part.columns.is_none();
        let may_have_top = columns.header.unwrap_or(is_typed);
        let is_named = self.header != Header::Absent && columns.cells != Cells::Rows;
        let has_header =
            columns.cells == Cells::Categories || columns.header.unwrap_or(is_typed && is_named);
        let titles = if may_have_top { self.titles } else { 0 };
        let body = self
            .rows
            .get(titles + usize::from(has_header)..)
            .unwrap_or_default();
        let column = |role| columns.roles().iter().position(|&it| it == role);
        let text = |row| column(Role::Text).map_or_else(|| Row::first(row), |at| row.get(at));
        Plan {
            titles,
            has_header,
            has_headings: is_typed,
            is_bulleted: is_typed
                && columns.cells != Cells::Rows
                && are_bulleted(&Vec::from_iter(
                    body.iter().filter(|it| !it.is_heading()).map(text),
                )),
            fills_down: is_typed
                && column(Role::Category).is_some_and(|at| is_written_once(at, body.iter())),
            layout: Layout { columns, ..layout },
        }
    }
}

/// Whether a column names each group of rows once, on the first of them.
pub fn is_written_once<'r>(column: usize, rows: impl Iterator<Item = &'r Row>) -> bool {
    let cells = Vec::from_iter(rows.map(|row| row.get(column)));
    cells.first().is_some_and(|first| !first.is_empty())
        && share(&cells, |cell| cell.is_empty()) > 0.25
        && !cells
            .windows(2)
            .any(|pair| pair[0] == pair[1] && !pair[0].is_empty())
}

/// Whether a row is wider than all above it, or a gap sets it apart from them.
fn starts_a_table(rows: &[Row], at: usize) -> bool {
    rows[..at].iter().all(|row| row.width() < rows[at].width())
        || rows[..=at].iter().any(|row| row.follows_gap)
}

/// In a glossary, `word, ord` and `back, ryg` are entries. A category may be called `Words`, but
/// then it comes again, and a list of languages has more of them.
fn is_likely_header(row: &Row, below: &[Row], is_table: bool) -> bool {
    let Some(next) = below.first() else {
        return false;
    };
    let stands_out = is_capitalised(row.first()) && !is_capitalised(next.first());
    if row.width() == 1 && !is_table && !stands_out {
        return false;
    }
    let names = Vec::from_iter(row.filled().map(Name::of));
    let has_languages = || {
        below
            .iter()
            .take(10)
            .any(|row| row.filled().any(|cell| Name::of(cell).language.is_some()))
    };
    let has_one_name = match names[..] {
        [only] => {
            (only.role == Some(Role::Text) || only.language.is_some() && stands_out && is_table)
                && share(below, |row| row.width() == 1) > 0.5
        }
        _ if names.iter().filter(|it| it.role.is_some()).count() == 1 => {
            names[0].role != Some(Role::Hint)
        }
        _ if names.iter().filter(|it| it.is_known()).count() == 1 => {
            row.filled().all(is_capitalised) && !has_languages()
        }
        _ => row.width() > 2 && names.iter().all(|it| it.role == Some(Role::Text)),
    };
    let is_repeated = |(column, text): (usize, &String)| {
        !text.is_empty() && below.iter().any(|row| row.get(column) == text)
    };
    has_one_name && !row.cells.iter().enumerate().any(is_repeated)
}

/// The rows that a gap sets apart from a numbered list, whatever dashes they have.
fn count_above_numbers(rows: &[Row]) -> usize {
    let firsts = Vec::from_iter(rows.iter().map(Row::first));
    let above = firsts.iter().position(|text| item(text).is_some());
    let is_title = |&above: &usize| {
        (1..=2).contains(&above)
            && rows[above].follows_gap
            && rows[..above].iter().any(|row| row.width() > 1)
            && are_bulleted(&firsts[above..])
    };
    above.filter(is_title).unwrap_or_default()
}

/// The lone cells above a table, unless they look like entries that lack a hint.
fn count_titles(rows: &[Row], is_table: bool) -> usize {
    let is_wide = share(rows, |row| row.width() > 1) >= 0.5;
    let is_title = |pair: &[Row]| {
        let (title, next) = (pair[0].first(), &pair[1]);
        let stands_out =
            title.contains(' ') || is_capitalised(title) && !is_capitalised(next.first());
        let is_above_words = || {
            word_count(title) >= 3 && share(&rows[1..], |row| word_count(row.first()) == 1) > 0.8
        };
        match is_wide {
            _ if heading(title).is_some() => false,
            true => next.follows_gap || next.width() > 2 || stands_out,
            false if next.follows_gap => {
                is_table && stands_out
                    || is_above_words()
                    || stands_out && is_text_heading(next.first())
            }
            false => {
                stands_out && (is_table || title.contains(' ')) && is_text_heading(next.first())
            }
        }
    };
    let lone = rows.iter().take_while(|row| row.width() == 1).count();
    let mut pairs = rows
        .windows(2)
        .take(lone.min(if is_wide { TITLE_ROWS } else { 2 }));
    pairs.rposition(is_title).map_or(0, |last| last + 1)
}
