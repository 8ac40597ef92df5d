//! Where a table's entries begin, and what its columns hold.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Result, ensure};
use foldhash::{HashMap, HashSet};

use super::{Columns, Name, Role, Row, is_header, is_text_heading};
use crate::lists::draft::Draft;
use crate::lists::formats::outline::heading;
use crate::lists::limits::SAMPLE;
use crate::lists::text::{has_letter, is_capitalised, share};

/// The most rows above a header.
const TITLE_ROWS: usize = 10;

pub struct Plan {
    /// The index of the header row.
    pub header: Option<usize>,
    /// The index of the first row of entries.
    pub body: usize,
    pub layout: Layout,
}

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

impl Plan {
    /// Plans from the first rows, of which there is at least one, and logs what it decides.
    pub fn new(rows: &[Row], given: Option<&Columns>, draft: &mut Draft) -> Result<Self> {
        let named = find_header(rows);
        let top = named.unwrap_or_else(|| count_titles(rows));
        let below = &rows[top + usize::from(named.is_some())..];
        let layout = match (given, named) {
            (Some(Columns::Categories), _) => Layout::Categories,
            (Some(Columns::Words | Columns::Lines), _) => Layout::Words,
            (Some(Columns::Roles { roles, .. }), _) => from_option(roles, below)?,
            (None, Some(_)) => from_header(rows[top], below, draft),
            (None, None) => from_content(below),
        };
        let has_header = named.is_some()
            || layout == Layout::Categories
            || matches!(
                given,
                Some(Columns::Roles {
                    has_header: true,
                    ..
                })
            );

        for row in &rows[..top] {
            let (line, title) = (row.line(), row.excerpt());
            let note = format!("line {line} ({title}) is read as a title");
            match has_header {
                true => draft.log.remark(note),
                false => draft.log.warn(note),
            }
        }
        if has_header {
            let (line, header) = (rows[top].line(), rows[top].excerpt());
            draft
                .log
                .remark(format!("line {line} ({header}) is the header"));
        }
        let is_sure = given.is_some()
            || named.is_some() && is_header(&texts(rows[top]))
            || rows[top..].iter().all(|row| row.cells.len() == 1);
        match is_sure {
            true => draft.log.remark(layout.to_string()),
            false => draft
                .log
                .warn(format!("{layout}; use --columns to change that")),
        }
        Ok(Self {
            header: has_header.then_some(top),
            body: top + usize::from(has_header),
            layout,
        })
    }
}

fn texts(row: Row<'_>) -> Vec<&str> {
    row.texts().take(SAMPLE).collect()
}

/// One known name makes a header only of the first row after the titles, since it may be a word.
fn find_header(rows: &[Row]) -> Option<usize> {
    let top = count_titles(rows);
    let is_narrower = |at: usize| {
        rows[..at]
            .iter()
            .all(|row| row.cells.len() < rows[at].cells.len())
    };
    let is_apart = |at: usize| (1..=at).any(|at| rows[at].line() > rows[at - 1].line() + 1);
    let is_sure = |&at: &usize| {
        is_header(&texts(rows[at])) && (at <= top + 1 || is_narrower(at) || is_apart(at))
    };
    let has_role = |row: Row| {
        row.texts()
            .take(SAMPLE)
            .any(|cell| Name::of(cell).role.is_some())
    };
    let is_likely = |&at: &usize| match rows[at].cells {
        [_] => is_text_heading(texts(rows[at])[0]) && rows.iter().all(|row| row.cells.len() == 1),
        _ => {
            has_role(rows[at])
                && !rows[at]
                    .cells()
                    .any(|cell| is_repeated(cell, &rows[at + 1..]))
        }
    };
    let mut candidates = 0..rows.len().min(TITLE_ROWS + 1);
    let likely = || (0..=top).find(is_likely).filter(|at| at + 1 < rows.len());
    candidates.find(is_sure).or_else(likely)
}

/// A category may be called `Words`, but then it comes again.
fn is_repeated((column, text): (u32, &str), below: &[Row]) -> bool {
    below.iter().any(|row| row.get(column) == text)
}

/// The lone cells above a table, unless they look like entries that lack a hint.
fn count_titles(rows: &[Row]) -> usize {
    let is_lone = |row: &Row| row.cells.len() == 1;
    let is_wide = share(rows, |row| !is_lone(row)) >= 0.5;
    let is_title = |pair: &[Row]| {
        let (title, next) = (texts(pair[0])[0], texts(pair[1])[0]);
        let is_apart = pair[1].line() > pair[0].line() + 1;
        let stands_out = title.contains(' ') || is_capitalised(title) && !is_capitalised(next);
        match is_wide {
            true => is_apart || heading(title).is_none() && stands_out || pair[1].cells.len() > 2,
            false => stands_out && (is_apart || is_text_heading(next)),
        }
    };
    let lone = rows.iter().take_while(|row| is_lone(row)).count();
    let reach = if is_wide { TITLE_ROWS } else { 2 };
    let mut pairs = rows.windows(2).take(lone.min(reach));
    pairs.rposition(is_title).map_or(0, |last| last + 1)
}

fn from_option(roles: &[Option<Role>], rows: &[Row]) -> Result<Layout> {
    let find = |role| {
        (0..)
            .zip(roles)
            .find(|named| *named.1 == Some(role))
            .map(|named| named.0)
    };
    let text = find(Role::Text).unwrap_or_default();
    ensure!(
        rows.is_empty() || rows.iter().any(|row| !row.get(text).is_empty()),
        "--columns puts the text in column {}, which is empty; count the columns from the left",
        text + 1
    );
    Ok(Roles::layout(
        text,
        find(Role::Category),
        find(Role::Hint),
        rows,
    ))
}

fn from_header(header: Row, rows: &[Row], draft: &mut Draft) -> Layout {
    let names = header
        .cells()
        .take(SAMPLE)
        .map(|(column, cell)| (column, Name::of(cell)));
    let names = BTreeMap::from_iter(names);
    let find = |test: &dyn Fn(&Name) -> bool| {
        names
            .iter()
            .find(|named| test(named.1))
            .map(|named| *named.0)
    };
    let [text, mut category, mut hint] =
        [Role::Text, Role::Category, Role::Hint].map(|role| find(&|name| name.role == Some(role)));
    let is_named = |column: &u32| [text, category, hint].contains(&Some(*column));
    let mut others = word_columns(rows);
    others.retain(|column| !is_named(column));
    // Of the columns without a role, those named after a language come first.
    others.sort_by_key(|column| names.get(column).is_none_or(|name| name.language.is_none()));

    let is_complete = text.is_some() && (category.is_some() || hint.is_some());
    if category.is_none() && !is_complete && others.len() > usize::from(text.is_none()) {
        category = take_category(&mut others, rows);
    }
    let mut others = others.into_iter();
    let Some(text) = text.or_else(|| others.next()) else {
        return from_content(rows);
    };
    let is_language = |column: &u32| {
        names
            .get(column)
            .is_some_and(|name| name.language.is_some())
    };
    hint = hint.or(others
        .next()
        .filter(|column| !is_complete || is_language(column)));
    if let Some(code) = names.get(&text).and_then(|name| name.language) {
        draft.stated_language.get_or_insert(code.into());
    }
    Roles::layout(text, category, hint, rows)
}

fn from_content(rows: &[Row]) -> Layout {
    let mut columns = word_columns(rows);
    let category = (columns.len() > 1)
        .then(|| take_category(&mut columns, rows))
        .flatten();
    match (category, &columns[..]) {
        (None, [_, _, _, ..]) if rows.len() == 1 => Layout::Words,
        (None, [_, _, _, ..]) => Layout::Categories,
        (_, [text, rest @ ..]) => Roles::layout(*text, category, rest.first().copied(), rows),
        (_, []) => Layout::Words,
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
        .collect()
}

/// Removes the column whose values repeat most, if over a third of them do.
fn take_category(columns: &mut Vec<u32>, rows: &[Row]) -> Option<u32> {
    // A row that is there twice says nothing about its columns.
    let cells = |row: &Row<'_>| Vec::from_iter(columns.iter().map(|&at| row.get(at).to_owned()));
    let distinct = HashSet::from_iter(rows.iter().map(cells));
    let repeats = |index: usize| {
        let values = distinct
            .iter()
            .map(|row| &row[index])
            .filter(|cell| !cell.is_empty());
        let mut counts = HashMap::<&str, usize>::default();
        values
            .clone()
            .for_each(|value| *counts.entry(value).or_default() += 1);
        let repeated = values.filter(|value| counts[value.as_str()] > 1).count();
        (repeated * 3 > distinct.len()).then(|| {
            (
                repeated - counts.values().filter(|&&n| n > 1).count(),
                index,
            )
        })
    };
    let most = (0..columns.len())
        .rev()
        .filter_map(repeats)
        .max_by_key(|found| found.0);
    let index = most.map(|found| found.1).or_else(|| {
        let is_grouping = is_written_once(columns[0], rows) && columns.len() > 1;
        is_grouping.then_some(0)
    })?;
    Some(columns.remove(index))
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
    fn layout(text: u32, category: Option<u32>, hint: Option<u32>, rows: &[Row]) -> Layout {
        let fills_down =
            category.is_some_and(|column| column < text && is_written_once(column, rows));
        Layout::Roles(Self {
            text,
            category,
            hint,
            fills_down,
        })
    }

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
                write!(out, "column {} is read as the word", roles.text + 1)?;
                for (column, role) in [(roles.category, "category"), (roles.hint, "hint")] {
                    if let Some(column) = column {
                        write!(out, ", column {} as the {role}", column + 1)?;
                    }
                }
                Ok(())
            }
        }
    }
}
