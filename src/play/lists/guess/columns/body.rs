//! A table's columns of words, and what their cells have in common.

use foldhash::{HashMap, HashSet};

use crate::play::lists::guess::table::{Row, is_written_once};
use crate::play::lists::layout::Role;
use crate::play::lists::lines::unbulleted;
use crate::play::lists::marks::{is_grammar, is_suffix};
use crate::play::lists::names::is_article;
use crate::play::lists::text::{has_letter, is_capitalised, share, word_count};

/// A column of words, rather than of numbers.
pub struct Column<'t> {
    pub at: usize,
    pub cells: Vec<&'t str>,
}

impl Column<'_> {
    pub fn share(&self, test: fn(&str) -> bool) -> f64 {
        share(self.cells.iter().copied(), test)
    }

    pub fn words(&self) -> f64 {
        self.cells
            .iter()
            .map(|cell| word_count(cell))
            .sum::<usize>() as f64
            / self.cells.len() as f64
    }
}

/// The rows that tell what the columns hold.
pub struct Body<'t> {
    pub rows: Vec<&'t Row>,
    pub columns: Vec<Column<'t>>,
    /// The column of genders or articles.
    pub marks: Option<usize>,
}

impl<'t> Body<'t> {
    pub fn of(rows: &'t [Row]) -> Self {
        let mut rows = Vec::from_iter(rows.iter().filter(|row| !row.is_heading()));
        let column = |at, rows: &[&'t Row]| Column {
            at,
            cells: rows
                .iter()
                .map(|row| row.get(at))
                .filter(|it| !it.is_empty())
                .collect(),
        };
        let width = rows
            .iter()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or_default();
        let mut columns = Vec::from_iter((0..width).map(|at| column(at, &rows)));
        let counts = Vec::from_iter(columns.iter().map(|it| it.cells.len()));
        let is_stray = |at: usize| {
            counts[at] == 1
                && at > 0
                && counts[at - 1] == 0
                && counts[..at].iter().any(|&it| it > 0)
        };
        columns.retain(|it| {
            !is_stray(it.at)
                && it.share(has_letter) >= 0.5
                && it.share(|cell| unbulleted(&format!("{cell} ")) == Some("")) < 0.5
        });
        let is_mark = |it: &Column| {
            it.cells.len() > 1
                && it.share(|cell| {
                    is_article(cell) || cell.len() < 6 && (is_grammar(cell) || is_suffix(cell))
                }) > 0.9
        };
        let marks = columns
            .iter()
            .position(is_mark)
            .filter(|_| !columns.iter().all(is_mark) && rows.len() > 2);
        let marks = marks.map(|index| columns.remove(index).at);
        // A row that is there twice says nothing about its columns.
        let mut seen = HashSet::default();
        rows.retain(|row| seen.insert(Vec::from_iter(columns.iter().map(|it| row.get(it.at)))));
        let columns = columns.into_iter().map(|it| column(it.at, &rows)).collect();
        Self {
            rows,
            columns,
            marks,
        }
    }

    pub fn roles(&self, text: usize, hints: &[usize], category: Option<usize>) -> Vec<Role> {
        let named = [
            (Some(text), Role::Text),
            (category, Role::Category),
            (self.marks, Role::Mark),
        ];
        let mut roles = Vec::new();
        for (at, role) in named
            .into_iter()
            .rev()
            .filter_map(|it| Some((it.0?, it.1)))
            .chain(hints.iter().map(|&at| (at, Role::Hint)))
        {
            roles.resize(roles.len().max(at + 1), Role::Skip);
            roles[at] = role;
        }
        roles
    }

    pub fn is_common(&self, column: &Column) -> bool {
        2 * column.cells.len() > self.rows.len()
    }

    /// Capitals all along the first row, and in some column nowhere else.
    pub fn first_row_stands_out(&self) -> bool {
        let is_small = |it: &Column| {
            it.cells.len() > 1 && share(&it.cells[1..], |cell| is_capitalised(cell)) < 0.2
        };
        let is_top = |it: &Column| {
            is_capitalised(self.rows[0].get(it.at)) && !it.cells[1..].contains(&it.cells[0])
        };
        let is_capitals = |it: &Column| it.cells.len() > 1 && it.share(is_capitalised) > 0.9;
        let small = self.columns.iter().filter(|it| is_small(it)).count();
        let stands_out = 2 * small > self.columns.len()
            || small > 0
                && self.columns.len() > 2
                && self
                    .columns
                    .iter()
                    .all(|it| is_small(it) || is_capitals(it));
        stands_out && self.columns.iter().all(is_top)
    }

    /// A category is shared by many rows, or written once above them. So may a meaning be shared,
    /// but by few, and it has no capital.
    pub fn category_fit(&self, column: &Column) -> f64 {
        let mut sizes = HashMap::<&str, usize>::default();
        column
            .cells
            .iter()
            .for_each(|cell| *sizes.entry(cell).or_default() += 1);
        let sharing: usize = sizes.values().filter(|&&size| size > 1).sum();
        let (rows, is_first) = (self.rows.len(), column.at == self.columns[0].at);
        let is_named = column.share(is_capitalised) > 0.9;
        let is_few = sizes.len() * if is_first { 2 } else { 3 } <= rows;
        match 3 * sharing > rows {
            true if is_few || is_named || self.columns.len() > 2 => 0.9 + 0.01 / sizes.len() as f64,
            true => 0.6,
            false
                if is_first
                    && sizes.len() > 1
                    && is_written_once(column.at, self.rows.iter().copied())
                    && self.is_common(&self.columns[1]) =>
            {
                0.9
            }
            false if is_first && is_named && self.columns[1].share(is_capitalised) < 0.5 => 0.43,
            false => 0.0,
        }
    }
}
