//! Tables as people make them, whether they come as text or in a workbook.

mod columns;
mod layout;
mod names;
mod top;

use std::collections::BTreeSet;

use anyhow::Result;

use super::draft::Draft;
use super::formats::outline::Outline;
use super::limits::{self, SAMPLE};
use super::log::{Log, Reason};
use super::text::{Buffer, Span, excerpt};
pub use columns::{Columns, Role};
use layout::{Layout, Roles};
pub use names::{Name, is_header, is_text_heading};
use top::{Header, Top};

/// The cells that hold something, row by row. So one far-away cell costs no more than another.
#[derive(Default)]
pub struct Table {
    buffer: Buffer,
    cells: Vec<Cell>,
}

#[derive(Clone, Copy)]
struct Cell {
    line: u32,
    column: u32,
    text: Span,
}

/// At least one cell, from left to right.
#[derive(Clone, Copy)]
struct Row<'a> {
    buffer: &'a Buffer,
    cells: &'a [Cell],
}

impl<'a> Row<'a> {
    fn line(self) -> u32 {
        self.cells[0].line
    }

    /// Each cell's column and text.
    fn cells(self) -> impl Iterator<Item = (u32, &'a str)> + Clone {
        (self.cells.iter()).map(|cell| (cell.column, self.buffer.get(cell.text)))
    }

    fn width(self) -> usize {
        self.cells.len()
    }

    /// The texts of the first cells.
    fn sample(self) -> Vec<&'a str> {
        self.cells().take(SAMPLE).map(|(_, text)| text).collect()
    }

    fn get(self, column: u32) -> &'a str {
        let found = self.cells.binary_search_by_key(&column, |cell| cell.column);
        found.map_or("", |index| self.buffer.get(self.cells[index].text))
    }

    fn excerpt(self) -> String {
        excerpt(&Vec::from_iter(self.cells().take(20).map(|(_, text)| excerpt(text))).join(", "))
    }
}

impl Table {
    /// Adds a cell, to the right of the last one or on a later line.
    pub fn push(&mut self, line: u32, column: u32, text: &str) -> Result<()> {
        let text = text.trim();
        if !text.is_empty() {
            limits::check_items(self.cells.len() + 1)?;
            let text = self.buffer.push(text)?;
            self.cells.push(Cell { line, column, text });
        }
        Ok(())
    }

    pub fn push_row(
        &mut self,
        line: u32,
        cells: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<()> {
        (0..)
            .zip(cells)
            .try_for_each(|(column, text)| self.push(line, column, text.as_ref()))
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// Adds the entries to a draft. Those without a category of their own get `category`.
    pub fn read(&self, category: &str, given: Option<&Columns>, draft: &mut Draft) -> Result<()> {
        let sample = Vec::from_iter(self.rows().take(SAMPLE));
        if sample.is_empty() {
            return Ok(());
        }
        let top = Top::of(&sample);
        let is_named = top.header != Header::Absent;
        let (titles, rest) = sample.split_at(top.titles);
        let (first, below) = (rest[0], &rest[usize::from(is_named)..]);
        let layout = match given {
            Some(columns) => Layout::given(columns, below)?,
            None if is_named => Layout::named(first, below),
            None => Layout::guessed(below),
        };
        let has_header =
            is_named || layout == Layout::Categories || given.is_some_and(Columns::has_header);
        let header = has_header.then_some(first);
        let is_sure = given.is_some() || top.is_beyond_doubt(&sample);
        explain(titles, header, layout, is_sure, &mut draft.log);

        let rows = self.rows().skip(top.titles + usize::from(has_header));
        match layout {
            Layout::Roles(roles) => read_rows(rows, header, roles, category, draft),
            Layout::Categories => read_cells(rows, header, category, draft),
            Layout::Words => read_cells(rows, None, category, draft),
        }
    }

    fn rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        let rows = self.cells.chunk_by(|a, b| a.line == b.line);
        rows.map(|cells| Row {
            buffer: &self.buffer,
            cells,
        })
    }
}

/// A player hears of a guess, in one line. A report has the details.
fn explain(titles: &[Row], header: Option<Row>, layout: Layout, is_sure: bool, log: &mut Log) {
    let mut describe = |row: &Row, role| {
        let (line, cells) = (row.line(), row.excerpt());
        log.remark(format!("line {line} ({cells}) is read as {role}"));
    };
    titles.iter().for_each(|row| describe(row, "a title"));
    header.iter().for_each(|row| describe(row, "the header"));

    let advice = "use --columns to change that";
    match header.as_ref().or(titles.last()) {
        _ if is_sure => log.remark(layout.to_string()),
        Some(row) => log.warn(format!("below line {}, {layout}; {advice}", row.line())),
        None => log.warn(format!("{layout}; {advice}")),
    }
}

/// An entry a row.
fn read_rows<'a>(
    rows: impl Iterator<Item = Row<'a>> + Clone,
    header: Option<Row>,
    roles: Roles,
    category: &'a str,
    draft: &mut Draft,
) -> Result<()> {
    if let Some(code) = header.and_then(|header| Name::of(header.get(roles.text)).language) {
        draft.stated_language.get_or_insert(code.into());
    }
    let sample = rows.clone().take(SAMPLE).map(|row| row.get(roles.text));
    let mut outline = Outline::new(&Vec::from_iter(sample), category);
    let mut unused = BTreeSet::new();
    let mut above = "";
    for row in rows {
        if header.is_some_and(|header| row.cells().eq(header.cells())) {
            draft.log.tally("repeated headers ignored", row.line());
            continue;
        }
        let cell = |column: Option<u32>| column.map_or("", |column| row.get(column));
        let (text, mut category) = (row.get(roles.text), cell(roles.category));
        if roles.fills_down && category.is_empty() {
            draft
                .log
                .tally("categories taken from the row above", row.line());
            category = above;
        }
        above = category;
        if text.is_empty() {
            draft.skip(row.line(), &row.excerpt(), Reason::NoText)?;
            continue;
        }
        outline.push(draft, row.line(), text, category, cell(roles.hint))?;
        let others = row.cells().filter(|&(column, _)| !roles.uses(column));
        let room = SAMPLE.saturating_sub(unused.len());
        unused.extend(others.map(|(column, _)| column).take(room));
    }
    explain_unused(&unused, header, &mut draft.log);
    outline.finish(draft)
}

/// A cell beyond the header may be the rest of a text that lacks its quotes.
fn explain_unused(columns: &BTreeSet<u32>, header: Option<Row>, log: &mut Log) {
    let Some(&last) = columns.last() else { return };
    let numbers = Vec::from_iter(columns.iter().map(|&at| (u64::from(at) + 1).to_string()));
    let note = format!("columns not used: {}", excerpt(&numbers.join(", ")));
    if header.is_some_and(|header| header.cells().all(|(column, _)| column < last)) {
        log.warn(note + "; some rows have more cells than the header");
    } else {
        log.remark(note);
    }
}

/// An entry a cell, in the category that the header gives its column.
fn read_cells<'a>(
    rows: impl Iterator<Item = Row<'a>>,
    header: Option<Row>,
    category: &str,
    draft: &mut Draft,
) -> Result<()> {
    for row in rows {
        for (column, text) in row.cells() {
            let named = header.map(|header| header.get(column));
            let category = named.filter(|name| !name.is_empty()).unwrap_or(category);
            draft.push(row.line(), text, category, "")?;
        }
    }
    Ok(())
}
