//! A file as rows of cells, and the `layout` that says how to split and read them.
//!
//! A text is split as it is read, so a dictionary is never copied into a table.

pub mod cells;
mod delimited;
pub mod layout;
pub mod lines;
pub mod part;

use anyhow::Result;

use crate::limits::{self, MEASURED_ROWS};
use crate::text::{Buffer, Lines, Span};
use cells::{Cell, Item, split_row};
use layout::{Cards, Layout, Separator};
use lines::{comment, first_lines};

/// A sparse table, in which one far-away cell costs no more than another.
#[derive(Default)]
pub struct Sheet {
    pub buffer: Buffer,
    /// The cells, row by row.
    pub cells: Vec<SheetCell>,
}

#[derive(Clone, Copy)]
pub struct SheetCell {
    pub line: u32,
    pub column: u32,
    pub text: Span,
}

impl Sheet {
    /// Adds a cell. One that is not to the right of the last, on its line, starts a row.
    pub fn push(&mut self, line: u32, column: u32, text: &str) -> Result<()> {
        limits::check_items(self.cells.len() + 1)?;
        let text = self.buffer.push(text.trim())?;
        self.cells.push(SheetCell { line, column, text });
        Ok(())
    }

    /// Adds a row. Its first cell is stored even if empty, since rows may share a line.
    pub fn push_row(&mut self, line: u32, cells: &[&str]) -> Result<()> {
        for (column, text) in (0..).zip(cells) {
            if column == 0 || !text.is_empty() {
                self.push(line, column, text)?;
            }
        }
        Ok(())
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| self.buffer.get(cell.text))
    }

    pub fn grid(&self) -> Grid<'_> {
        Grid::Sheet(&self.buffer, &self.cells)
    }
}

/// A borrowed text or sheet, which can be visited row by row.
#[derive(Clone, Copy)]
pub enum Grid<'a> {
    Text(&'a str),
    Sheet(&'a Buffer, &'a [SheetCell]),
}

impl Grid<'_> {
    /// Returns the first rows, on which layouts are tried.
    pub fn head(self) -> Self {
        match self {
            Self::Text(text) => Self::Text(first_lines(text, MEASURED_ROWS)),
            Self::Sheet(buffer, cells) => {
                let count: usize = rows(cells).take(MEASURED_ROWS).map(<[_]>::len).sum();
                Self::Sheet(buffer, &cells[..count.min(100 * MEASURED_ROWS)])
            }
        }
    }

    /// Visits each row with its line. With a separator, each cell of a sheet is a row of its own.
    pub fn visit(
        self,
        layout: &Layout,
        mut visit: impl FnMut(u32, Item) -> Result<()>,
    ) -> Result<()> {
        let mut cells = Vec::new();
        let text = match self {
            Self::Text(text) => text,
            Self::Sheet(buffer, all) if layout.separator == Separator::None => {
                for row in rows(all) {
                    cells.clear();
                    cells.extend(
                        row.iter()
                            .filter_map(|cell| Some((cell.column, buffer.filled(cell.text)?))),
                    );
                    if !cells.is_empty() {
                        visit(row[0].line, Item::Row(&cells))?;
                    }
                }
                return Ok(());
            }
            Self::Sheet(buffer, all) => {
                for cell in all {
                    visit_card(
                        cell.line,
                        buffer.get(cell.text),
                        layout,
                        &mut cells,
                        &mut visit,
                    )?;
                }
                return Ok(());
            }
        };
        if layout.cards == Cards::Line
            && let Separator::Delimiter(delimiter) = layout.separator
        {
            return delimited::for_each_row(text, delimiter, layout.columns.roles().len(), visit);
        }
        let card = |(line, card)| visit_card(line, card, layout, &mut cells, &mut visit);
        match &layout.cards {
            Cards::Line => Lines::of(text).try_for_each(card),
            Cards::Text(between) => (1..).zip(text.split(between)).try_for_each(card),
            Cards::BlankLine => for_each_block(text, None, card),
            &Cards::Lines(lines) => for_each_block(text, Some(lines.into()), card),
        }
    }
}

fn rows(cells: &[SheetCell]) -> impl Iterator<Item = &[SheetCell]> {
    cells.chunk_by(|left, right| left.line == right.line && left.column < right.column)
}

/// Splits a typed row and visits it, with `cells` as scratch space. What follows the layout's last
/// column stays in that column.
pub fn visit_card<'t>(
    line: u32,
    card: &'t str,
    layout: &Layout,
    cells: &mut Vec<Cell<'t>>,
    visit: &mut impl FnMut(u32, Item) -> Result<()>,
) -> Result<()> {
    let card = card.trim();
    if let Some(comment) = comment(card)
        && !card.contains('\n')
    {
        return visit(line, Item::Comment(comment));
    }
    let width = match layout.columns.roles().len() {
        0 => limits::ITEMS + 1,
        roles => roles.max(2),
    };
    cells.clear();
    split_row(card, &layout.separator, width, cells);
    if cells.is_empty() {
        return Ok(());
    }
    visit(line, Item::Row(cells))
}

/// Visits each run of `size` lines, or else each paragraph, and the comments between them.
fn for_each_block<'t>(
    text: &'t str,
    size: Option<usize>,
    mut visit: impl FnMut((u32, &'t str)) -> Result<()>,
) -> Result<()> {
    let mut first = 0;
    let mut start = 0;
    let mut end = 0;
    let mut lines = 0;
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        if lines == 0 {
            first = number;
            start = end;
        }
        end += line.len();
        let is_blank = line.trim().is_empty();
        let is_comment = lines == 0 && comment(line).is_some();
        if !is_blank {
            lines += 1;
        }
        if is_comment || size.map_or(is_blank, |size| lines == size) || end == text.len() {
            visit((first, &text[start..end]))?;
            lines = 0;
        }
    }
    Ok(())
}
