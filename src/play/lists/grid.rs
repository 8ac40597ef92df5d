//! Rows of cells. Those of a text are cut as they are read, so a dictionary is never copied
//! into a table.

use anyhow::Result;

use super::cells::{Item, cut, unquoted};
use super::delimited;
use super::layout::{Cards, Layout, Separator};
use super::limits::{self, SAMPLE};
use super::lines::{comment, for_each_line, head, trimmed};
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
        let mut filled = (0..).zip(cells).filter(|it| it.0 == 0 || !it.1.is_empty());
        filled.try_for_each(|(column, text)| self.push(line, column, text))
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
    pub fn head(self) -> Self {
        match self {
            Self::Text(text) => Self::Text(head(text)),
            Self::Cells(buffer, cells) => {
                Self::Cells(buffer, &cells[..cells.len().min(4 * SAMPLE)])
            }
        }
    }

    /// Visits each row with its line. What is typed after the last column stays in that column.
    pub fn visit(
        self,
        layout: &Layout,
        mut visit: impl FnMut(u32, Item) -> Result<()>,
    ) -> Result<()> {
        let mut cells = Vec::new();
        let text = match self {
            Self::Text(text) => text,
            Self::Cells(buffer, all) => {
                return all
                    .chunk_by(|a, b| a.0 == b.0 && a.1 < b.1)
                    .try_for_each(|row| {
                        cells.clear();
                        cells.extend(
                            row.iter()
                                .filter_map(|it| Some((it.1, buffer.filled(it.2)?))),
                        );
                        if cells.is_empty() {
                            Ok(())
                        } else {
                            visit(row[0].0, Item::Row(&cells))
                        }
                    });
            }
        };
        let width = match layout.columns.roles().len() {
            0 => limits::ITEMS + 1,
            roles => roles.max(2),
        };
        if (&layout.cards, &layout.separator) == (&Cards::Line, &Separator::None) {
            return for_each_line(
                text,
                #[inline(always)]
                |line, row| {
                    let row = trimmed(row);
                    let cell = [(0, unquoted(row))];
                    match comment(row) {
                        Some(comment) => visit(line, Item::Comment(comment)),
                        None if cell[0].1.is_empty() => Ok(()),
                        None => visit(line, Item::Row(&cell)),
                    }
                },
            );
        }
        let mut card = |line, card| {
            let card = trimmed(card);
            if let Some(comment) = comment(card).filter(|_| !card.contains('\n')) {
                return visit(line, Item::Comment(comment));
            }
            cells.clear();
            cut(card, &layout.separator, width, &mut cells);
            if cells.is_empty() {
                Ok(())
            } else {
                visit(line, Item::Row(&cells))
            }
        };
        match (&layout.cards, &layout.separator) {
            (Cards::Line, &Separator::Delimiter(delimiter)) => {
                delimited::for_each_row(text, delimiter, layout.columns.roles().len(), visit)
            }
            (Cards::Line, _) => for_each_line(text, card),
            (Cards::Text(between), _) => (1..)
                .zip(text.split(between))
                .try_for_each(|it| card(it.0, it.1)),
            (Cards::BlankLine, _) => for_each_block(text, None, card),
            (&Cards::Lines(lines), _) => for_each_block(text, Some(lines.into()), card),
        }
    }
}

/// Visits each run of `size` lines, or else each paragraph, and the comments between them.
fn for_each_block<'t>(
    text: &'t str,
    size: Option<usize>,
    mut visit: impl FnMut(u32, &'t str) -> Result<()>,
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
            visit(first, &text[start..end])?;
            lines = 0;
        }
    }
    Ok(())
}
