//! Rows of cells. Those of a text are cut as they are read, so a dictionary is never copied
//! into a table.

use anyhow::Result;

use super::cells::{Cell, Item, cut};
use super::delimited;
use super::layout::{Cards, Layout, Separator};
use super::limits::{self, MEASURED_ROWS};
use super::lines::{Lines, comment, first_lines};
use super::text::{Buffer, Span};

/// The cells that hold something, row by row. So one far-away cell costs no more than another.
#[derive(Default)]
pub struct Sheet {
    pub buffer: Buffer,
    /// Each one's line, column and text.
    pub cells: Vec<(u32, u32, Span)>,
}

impl Sheet {
    /// Adds a cell. One that is not to the right of the last, on its line, starts a row.
    pub fn push(&mut self, line: u32, column: u32, text: &str) -> Result<()> {
        limits::check_items(self.cells.len() + 1)?;
        self.cells
            .push((line, column, self.buffer.push(text.trim())?));
        Ok(())
    }

    pub fn push_row(&mut self, line: u32, cells: &[&str]) -> Result<()> {
        let mut filled = (0..)
            .zip(cells)
            .filter(|&(at, text)| at == 0 || !text.is_empty());
        filled.try_for_each(|(column, text)| self.push(line, column, text))
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|&(_, _, text)| self.buffer.get(text))
    }

    pub fn grid(&self) -> Grid<'_> {
        Grid::Cells(&self.buffer, &self.cells)
    }
}

#[derive(Clone, Copy)]
pub enum Grid<'a> {
    Text(&'a str),
    Cells(&'a Buffer, &'a [(u32, u32, Span)]),
}

impl Grid<'_> {
    /// As much as a layout is tried on.
    pub fn head(self) -> Self {
        match self {
            Self::Text(text) => Self::Text(first_lines(text, MEASURED_ROWS)),
            Self::Cells(buffer, cells) => {
                let count: usize = rows(cells).take(MEASURED_ROWS).map(<[_]>::len).sum();
                Self::Cells(buffer, &cells[..count.min(100 * MEASURED_ROWS)])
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
        if let (Self::Cells(buffer, all), Separator::None) = (self, &layout.separator) {
            for row in rows(all) {
                cells.clear();
                cells.extend(
                    row.iter()
                        .filter_map(|&(_, at, text)| Some((at, buffer.filled(text)?))),
                );
                if !cells.is_empty() {
                    visit(row[0].0, Item::Row(&cells))?;
                }
            }
            return Ok(());
        }
        let mut card = |(line, card)| visit_card(line, card, layout, &mut cells, &mut visit);
        match (self, &layout.cards, &layout.separator) {
            (Self::Cells(buffer, all), ..) => all
                .iter()
                .try_for_each(|&(line, _, text)| card((line, buffer.get(text)))),
            (Self::Text(text), Cards::Line, &Separator::Delimiter(delimiter)) => {
                delimited::for_each_row(text, delimiter, layout.columns.roles().len(), visit)
            }
            (Self::Text(text), Cards::Line, _) => Lines::of(text).try_for_each(card),
            (Self::Text(text), Cards::Text(between), _) => {
                (1..).zip(text.split(between)).try_for_each(card)
            }
            (Self::Text(text), Cards::BlankLine, _) => for_each_block(text, None, card),
            (Self::Text(text), &Cards::Lines(lines), _) => {
                for_each_block(text, Some(lines.into()), card)
            }
        }
    }
}

fn rows(cells: &[(u32, u32, Span)]) -> impl Iterator<Item = &[(u32, u32, Span)]> {
    cells.chunk_by(|left, right| left.0 == right.0 && left.1 < right.1)
}

/// Visits a typed row, cut into `cells`. What follows the last column stays in that column.
pub fn visit_card<'t>(
    line: u32,
    card: &'t str,
    layout: &Layout,
    cells: &mut Vec<Cell<'t>>,
    visit: &mut impl FnMut(u32, Item) -> Result<()>,
) -> Result<()> {
    let card = card.trim();
    if let Some(comment) = comment(card).filter(|_| !card.contains('\n')) {
        return visit(line, Item::Comment(comment));
    }
    let width = match layout.columns.roles().len() {
        0 => limits::ITEMS + 1,
        roles => roles.max(2),
    };
    cells.clear();
    cut(card, &layout.separator, width, cells);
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
    let (mut first, mut start, mut end, mut lines) = (0, 0, 0, 0);
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        if lines == 0 {
            (first, start) = (number, end);
        }
        end += line.len();
        let is_blank = line.trim().is_empty();
        let is_comment = lines == 0 && comment(line).is_some();
        lines += usize::from(!is_blank);
        if is_comment || size.map_or(is_blank, |size| lines == size) || end == text.len() {
            visit((first, &text[start..end]))?;
            lines = 0;
        }
    }
    Ok(())
}
