//! One row of a file.

use crate::message::Reason;

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub line: u32,
    pub style: Style,
    /// Each is trimmed, and may be empty.
    pub cells: Vec<String>,
}

/// What the file itself says about a row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Style {
    #[default]
    Plain,
    /// It has a bullet or a number, or is in a document's table.
    Item,
    Bold,
    /// It is marked as a table's header.
    Header,
    /// It is no word: a heading of the document, a comment or a damaged record.
    Other(Reason),
}

impl Row {
    pub fn new(line: u32, style: Style, cells: &[impl AsRef<str>]) -> Self {
        let cells = cells
            .iter()
            .map(|cell| cell.as_ref().trim().to_owned())
            .collect();
        Self { line, style, cells }
    }

    /// Makes a row that is no word.
    pub fn other(line: u32, reason: Reason, text: &str) -> Self {
        Self::new(line, Style::Other(reason), &[text])
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// Iterates over the cells that hold something, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        let cells = self.cells.iter().map(String::as_str).enumerate();
        cells.filter(|(_, cell)| !cell.is_empty())
    }

    /// Counts the cells that hold something.
    pub fn width(&self) -> usize {
        self.filled().count()
    }

    /// Returns the first cell that holds something.
    pub fn first(&self) -> &str {
        self.filled().next().unwrap_or_default().1
    }

    /// Whether the file has said that it is no word.
    pub fn is_other(&self) -> bool {
        matches!(self.style, Style::Other(_))
    }
}
