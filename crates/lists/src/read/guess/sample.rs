//! The first rows of a part, cut in one way, and what each column holds.

use anyhow::Result;
use foldhash::HashSet;

use crate::limits::{CLUE_CHARS, MEASURED_ROWS};
use crate::list::marks::{is_grammar, is_suffix};
use crate::read::grid::cells::Item;
use crate::read::grid::layout::{Cards, Layout, Separator};
use crate::read::grid::lines::{heading, unbulleted};
use crate::read::grid::part::Part;
use crate::read::grid::{Grid, Sheet};
use crate::read::habits::Habits;
use crate::read::names::Name;
use crate::text::{has_letter, share, start_of, word_count};

/// Cells further right are not looked at.
const WIDEST: usize = 256;
/// The most rows above the entries.
pub const TOP_ROWS: usize = 11;

pub struct Sample<'p> {
    pub part: &'p Part<'p>,
    /// How the rows were split. The layout's columns are not yet chosen.
    pub split: Layout,
    pub rows: Vec<Row>,
    pub columns: Vec<Column>,
    /// The median number of cells in a row.
    pub width: usize,
    /// The share of the rows that follow an empty line.
    pub gaps: f64,
    sheet: Sheet,
}

pub struct Row {
    pub line: u32,
    pub cells: Vec<String>,
    pub follows_gap: bool,
    /// What each cell would mean in a header. Only the top rows have them.
    pub names: Vec<Name>,
}

pub struct Column {
    pub habits: Habits,
    /// How many rows have a cell here.
    pub filled: usize,
    /// How many different short texts it has, each of which could be an answer.
    pub terms: usize,
    /// Whether it has words, rather than numbers, bullets or marks.
    pub has_words: bool,
    /// Whether it has only genders, articles or endings.
    pub has_marks: bool,
}

impl Row {
    pub fn get(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// Iterates over the cells that hold something, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        let cells = self.cells.iter().map(String::as_str).enumerate();
        cells.filter(|(_, cell)| !cell.is_empty())
    }

    pub fn width(&self) -> usize {
        self.filled().count()
    }

    pub fn first(&self) -> (usize, &str) {
        self.filled().next().unwrap_or_default()
    }

    /// Counts the cells that are known names of columns.
    pub fn known_names(&self) -> usize {
        self.names.iter().filter(|name| name.is_known()).count()
    }

    pub fn is_heading(&self) -> bool {
        self.width() == 1 && heading(self.first().1).is_some()
    }
}

impl<'p> Sample<'p> {
    pub fn of(part: &'p Part<'p>, split: Layout) -> Result<Self> {
        let mut rows = Vec::<Row>::new();
        let mut sheet = Sheet::default();
        part.grid().head().visit(&split, |line, item| {
            let Item::Row(filled) = item else {
                return Ok(());
            };
            if rows.len() == MEASURED_ROWS {
                return Ok(());
            }
            let mut cells = Vec::new();
            for &(column, text) in filled.iter().filter(|cell| (cell.0 as usize) < WIDEST) {
                cells.resize(column as usize, String::new());
                cells.push(start_of(text, CLUE_CHARS).into());
                sheet.push(line, column, start_of(text, CLUE_CHARS))?;
            }
            let mut names = Vec::new();
            if rows.len() < TOP_ROWS {
                names.extend(cells.iter().map(|cell| Name::of(cell)));
            }
            rows.push(Row {
                line,
                names,
                cells,
                follows_gap: rows
                    .last()
                    .is_some_and(|last| line.saturating_sub(last.line) > 1),
            });
            Ok(())
        })?;
        let widths = rows.iter().filter(|row| !row.is_heading()).map(Row::width);
        let mut widths: Vec<_> = widths.collect();
        widths.sort_unstable();
        let width = widths.get(widths.len() / 2).copied().unwrap_or_default();
        // A lone cell may be a heading.
        let is_typical = |row: &&Row| !row.is_heading() && (width < 2 || row.width() > 1);
        let typical: Vec<_> = rows.iter().filter(is_typical).collect();
        let columns = rows.iter().map(|row| row.cells.len()).max();
        Ok(Self {
            part,
            split,
            columns: (0..columns.unwrap_or(1))
                .map(|at| Column::of(&typical, at))
                .collect(),
            width,
            gaps: share(&rows, |row| row.follows_gap),
            rows,
            sheet,
        })
    }

    /// Whether a person typed the cuts, so that what follows the last column stays in it.
    pub fn is_typed(&self) -> bool {
        match (&self.split.cards, &self.split.separator) {
            (Cards::Line, Separator::None) => false,
            (Cards::Line, Separator::Delimiter(_)) => self.part.cells.is_some(),
            _ => true,
        }
    }

    /// Returns the grid to try a layout on, and how to split it.
    pub fn grid(&self) -> (Grid<'_>, Layout) {
        if self.is_typed() {
            (self.part.grid().head(), self.split.clone())
        } else {
            (self.sheet.grid(), Layout::default())
        }
    }
}

impl Column {
    fn of(rows: &[&Row], at: usize) -> Self {
        let cells = rows.iter().map(|row| row.get(at));
        let all: Vec<_> = cells.filter(|cell| !cell.is_empty()).collect();
        // The first row may be a header.
        let starts_in_first_row = rows.len() > 1 && !rows[0].get(at).is_empty();
        let cells = if starts_in_first_row { &all[1..] } else { &all };
        let is_mark = |cell: &str| cell.len() < 6 && (is_grammar(cell) || is_suffix(cell));
        let is_bullet = |cell: &str| cell.len() < 4 && unbulleted(&format!("{cell} ")) == Some("");
        let is_word = |cell: &str| has_letter(cell) && !is_bullet(cell);
        let has_marks = cells.len() > 1 && share(cells, |cell| is_mark(cell)) > 0.8;
        let terms = all.iter().filter(|cell| word_count(cell) <= 3);
        let terms = terms.filter(|cell| !has_marks && cell.starts_with(char::is_alphabetic));
        Self {
            habits: Habits::of(cells),
            filled: all.len(),
            terms: terms.collect::<HashSet<_>>().len(),
            has_words: !has_marks && share(cells, |cell| is_word(cell)) >= 0.5,
            has_marks,
        }
    }
}
