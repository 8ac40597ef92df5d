//! What a table's columns hold.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Result, ensure};
use foldhash::{HashMap, HashSet};

use super::{Columns, Name, Role, Row};
use crate::play::lists::limits::SAMPLE;
use crate::play::lists::text::{has_letter, share};

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Roles(Roles),
    Categories,
    Words,
}

/// The column of each part of an entry.
#[derive(Clone, Copy, PartialEq)]
pub struct Roles {
    pub text: u32,
    pub category: Option<u32>,
    pub hint: Option<u32>,
    /// Whether a category is written only on the first of its rows, as in merged cells.
    pub fills_down: bool,
}

impl Layout {
    /// The layout that the user asked for.
    pub fn given(columns: &Columns, rows: &[Row]) -> Result<Self> {
        let roles = match columns {
            Columns::Roles { roles, .. } => roles,
            Columns::Categories => return Ok(Self::Categories),
            Columns::Words | Columns::Lines => return Ok(Self::Words),
        };
        let find = |role| Some(roles.iter().position(|&named| named == Some(role))? as u32);
        let text = find(Role::Text).unwrap_or_default();
        ensure!(
            rows.is_empty() || rows.iter().any(|row| !row.get(text).is_empty()),
            "--columns puts the text in column {}, which is empty; count the columns from the left",
            text + 1
        );
        Ok(Self::roles(
            text,
            find(Role::Category),
            find(Role::Hint),
            rows,
        ))
    }

    /// The layout that a header names. What it leaves out is told from the other columns.
    pub fn named(header: Row, rows: &[Row]) -> Self {
        let name = |column: u32| Name::of(header.get(column));
        let find = |role| {
            let mut columns = header.cells().take(SAMPLE).map(|(column, _)| column);
            columns.find(|&column| name(column).role == Some(role))
        };
        let [text, mut category, hint] = [Role::Text, Role::Category, Role::Hint].map(find);
        let mut others = word_columns(rows);
        others.retain(|&column| ![text, category, hint].contains(&Some(column)));
        others.sort_by_key(|&column| name(column).language.is_none());

        // Beside two known names, an unknown one is more likely the teacher's own notes.
        let is_complete = text.is_some() && (category.is_some() || hint.is_some());
        if is_complete {
            others.retain(|&column| name(column).language.is_some());
        } else if category.is_none() && others.len() > usize::from(text.is_none()) {
            category = take_category(&mut others, rows);
        }
        let mut others = others.into_iter();
        match text.or_else(|| others.next()) {
            Some(text) => Self::roles(text, category, hint.or(others.next()), rows),
            None => Self::guessed(rows),
        }
    }

    /// The layout that the cells suggest.
    pub fn guessed(rows: &[Row]) -> Self {
        let mut columns = word_columns(rows);
        let category = (columns.len() > 1)
            .then(|| take_category(&mut columns, rows))
            .flatten();
        match (category, &columns[..]) {
            (None, [_, _, _, ..]) if rows.len() == 1 => Self::Words,
            (None, [_, _, _, ..]) => Self::Categories,
            (_, [text, rest @ ..]) => Self::roles(*text, category, rest.first().copied(), rows),
            (_, []) => Self::Words,
        }
    }

    fn roles(text: u32, category: Option<u32>, hint: Option<u32>, rows: &[Row]) -> Self {
        let fills_down = category.is_some_and(|at| is_written_once(at, rows));
        Self::Roles(Roles {
            text,
            category,
            hint,
            fills_down,
        })
    }
}

/// The columns from the left, without those of numbers and those of one stray cell.
fn word_columns(rows: &[Row]) -> Vec<u32> {
    let mut columns = BTreeMap::<u32, Vec<&str>>::new();
    for (column, text) in rows.iter().flat_map(|row| row.cells().take(SAMPLE)) {
        columns.entry(column).or_default().push(text);
    }
    let has_neighbour = |column: u32| column == 0 || columns.contains_key(&(column - 1));
    let is_first = |column| columns.keys().next() == Some(&column);
    let holds_words = |&(&column, cells): &(&u32, &Vec<&str>)| {
        let is_stray = cells.len() == 1 && !has_neighbour(column) && !is_first(column);
        !is_stray && share(cells, |cell| has_letter(cell)) >= 0.5
    };
    columns
        .iter()
        .filter(holds_words)
        .map(|(&column, _)| column)
        .take(SAMPLE)
        .collect()
}

/// Removes the column that holds the categories, if one of these does.
fn take_category(columns: &mut Vec<u32>, rows: &[Row]) -> Option<u32> {
    // A row that is there twice says nothing about its columns.
    let mut seen = HashSet::default();
    let is_new = |row: &&Row<'_>| {
        seen.insert(Vec::from_iter(
            columns.iter().map(|&at| row.get(at).to_owned()),
        ))
    };
    let distinct = Vec::from_iter(rows.iter().filter(is_new));
    let counts = |index: usize| Some((count_categories(columns[index], &distinct)?, index));
    let index = match (0..columns.len()).filter_map(counts).min() {
        Some((_, fewest)) => fewest,
        None if columns.len() > 1 && is_written_once(columns[0], rows) => 0,
        None => return None,
    };
    Some(columns.remove(index))
}

/// The number of values in a column, if over a third of the rows share theirs with another.
fn count_categories(column: u32, rows: &[&Row]) -> Option<usize> {
    let mut sizes = HashMap::<&str, usize>::default();
    for value in rows
        .iter()
        .map(|row| row.get(column))
        .filter(|value| !value.is_empty())
    {
        *sizes.entry(value).or_default() += 1;
    }
    let sharing: usize = sizes.values().filter(|&&size| size > 1).sum();
    (3 * sharing > rows.len()).then_some(sizes.len())
}

/// Whether a column names each group of rows once, on the first of them.
fn is_written_once(column: u32, rows: &[Row]) -> bool {
    let cells = rows.iter().map(|row| row.get(column));
    let names = Vec::from_iter(cells.filter(|cell| !cell.is_empty()));
    rows.first().is_some_and(|row| !row.get(column).is_empty())
        && names.len() > 1
        && names.len() * 2 <= rows.len()
        && HashSet::from_iter(&names).len() == names.len()
}

impl Roles {
    pub fn uses(self, column: u32) -> bool {
        [Some(self.text), self.category, self.hint].contains(&Some(column))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Categories => write!(out, "each column is read as a category, named at its top"),
            Self::Words => write!(out, "each cell is read as a word"),
            Self::Roles(roles) => {
                write!(
                    out,
                    "column {} is read as the word",
                    u64::from(roles.text) + 1
                )?;
                for (column, role) in [(roles.category, "category"), (roles.hint, "hint")] {
                    if let Some(column) = column {
                        write!(out, ", column {} as the {role}", u64::from(column) + 1)?;
                    }
                }
                Ok(())
            }
        }
    }
}
