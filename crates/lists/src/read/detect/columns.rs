//! Giving the columns of a table their roles.

use itertools::Itertools;

use crate::list::grammar::{is_grammar, is_suffix};
use crate::read::grid::Row;
use crate::read::names::{Name, folded};
use crate::read::roles::Role;
use crate::scripts;
use crate::text::{has_digit, has_letter, is_capitalised, share, start_of, word_count};

/// Cells further right get no role.
pub const WIDEST: usize = 256;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Words,
    Numbers,
    /// Genders, articles or endings.
    Marks,
    /// Sounds or codes.
    Other,
}

struct Column<'r> {
    at: usize,
    name: Name,
    kind: Kind,
    /// The cells that hold something.
    cells: Vec<&'r str>,
    /// The share of the rows that have a cell here.
    filled: f64,
}

/// Gives each column its role, by its name in the header if that is known, and else by its place.
/// The words are in the column of this `language`, if there is one.
pub fn roles(rows: &[&Row], names: &[Name], language: Option<&str>) -> Vec<Role> {
    let width = rows
        .iter()
        .map(|row| row.cells.len())
        .max()
        .unwrap_or_default();
    let mut columns: Vec<_> = (0..width.min(WIDEST))
        .map(|at| Column::of(rows, at, names))
        .collect();
    columns.retain(|column| !column.cells.is_empty());
    let Some(first_words) = word_column(&columns, language) else {
        return vec![Role::Text];
    };
    let period = period(&columns, first_words, names).unwrap_or(width);
    let end = columns[0].at + period;
    columns.retain(|column| column.at < end);

    let is_pair = columns.len() == 2;
    let category = (columns.len() > 1)
        .then(|| category_column(&columns, rows))
        .flatten();
    columns.retain(|column| Some(column.at) != category);
    let words = word_column(&columns, language).unwrap_or(&columns[0]);
    let others = || columns.iter().filter(|column| column.at != words.at);
    let marks = others().find(|column| column.kind == Kind::Marks);
    let meanings = others()
        .filter(|column| column.kind == Kind::Words || is_pair && column.kind != Kind::Marks)
        .filter(|column| column.name.role != Some(Role::Skip) || column.is_varied_text())
        .min_by_key(|column| {
            let rank = match column.name.role {
                Some(Role::Skip) => 2,
                _ if column.name.is_known() => 0,
                _ => 1,
            };
            let has_gaps = column.filled < 0.8;
            (
                rank,
                column.echoes(words, rows),
                has_gaps,
                column.at < words.at,
            )
        });

    let mut roles = vec![Role::Skip; width];
    let picked = [
        (category, Role::Category),
        (marks.map(|column| column.at), Role::Mark),
        (meanings.map(|column| column.at), Role::Meaning),
        (Some(words.at), Role::Text),
    ];
    for (first, role) in picked {
        for at in (first.unwrap_or(width)..width).step_by(period) {
            roles[at] = role;
        }
    }
    while roles.last() == Some(&Role::Skip) {
        roles.pop();
    }
    roles
}

/// Finds the first column of words, passing over those whose name or script speaks against it.
fn word_column<'c>(columns: &'c [Column], language: Option<&str>) -> Option<&'c Column<'c>> {
    let is_any_named = columns
        .iter()
        .any(|column| column.name.role == Some(Role::Text));
    columns.iter().min_by_key(|column| {
        let rank = match (column.name.role, column.name.language) {
            (Some(Role::Category | Role::Skip), _) => 4,
            (Some(Role::Meaning), _) => 3,
            (_, Some(named)) if Some(named) == language => 0,
            (None, None) if is_any_named => 2,
            _ => 1,
        };
        // A game has no keyboard for Chinese, so such a list is played from its other side.
        let is_playable = share(&column.cells, |cell| scripts::is_known(cell)) > 0.7;
        let is_unfit = !column.is_varied_text() || column.filled < 0.5;
        (column.kind != Kind::Words, is_unfit, !is_playable, rank)
    })
}

/// Finds the column of topics. Its header says so, or it is filled in blocks.
fn category_column(columns: &[Column], rows: &[&Row]) -> Option<usize> {
    let named = columns
        .iter()
        .find(|column| column.name.role == Some(Role::Category));
    let is_in_blocks = |column: &&Column| {
        let is_first = column.at == columns[0].at;
        let blocks = column.cells.iter().dedup().count();
        // Two words often share a meaning, and one word often has two.
        let is_name = columns.len() > 2 || is_first && is_capitalised(column.cells[0]);
        let least_size = if is_name { 2 } else { 4 };
        let is_repeated = column.filled > 0.9
            && blocks * least_size <= rows.len()
            && blocks < 2 * column.cells.iter().unique().count()
            && (is_first || blocks > 1);
        is_repeated || is_first && column.filled <= 0.5 && is_written_once(rows, column.at)
    };
    let mut unnamed = columns.iter().filter(|column| !column.name.is_known());
    let found =
        named.or_else(|| unnamed.find(|column| column.kind == Kind::Words && is_in_blocks(column)));
    found.map(|column| column.at)
}

/// Finds after how many columns the entries come again, if they stand side by side: under a
/// repeated header, or beyond an empty column.
fn period(columns: &[Column], words: &Column, names: &[Name]) -> Option<usize> {
    let column = |at: usize| columns.iter().find(|column| column.at == at);
    let has_words = |at: usize| column(at).is_some_and(|column| column.kind == Kind::Words);
    let next = columns.iter().find(|other| {
        let is_repeat = if words.name.is_known() {
            other.name == words.name
        } else {
            names.is_empty() && column(other.at.saturating_sub(1)).is_none()
        };
        is_repeat && other.at > words.at + 1 && has_words(other.at) && has_words(other.at + 1)
    })?;
    has_words(words.at + 1).then_some(next.at - words.at)
}

/// Whether a column names each group of rows once, on the first of them.
pub fn is_written_once(rows: &[&Row], column: usize) -> bool {
    let cells: Vec<_> = rows.iter().map(|row| row.cell(column)).collect();
    let is_repeated = |pair: &[&str]| pair[0] == pair[1] && !pair[0].is_empty();
    cells.first().is_some_and(|first| !first.is_empty())
        && share(&cells, |cell| cell.is_empty()) > 0.25
        && !cells.windows(2).any(is_repeated)
}

/// Whether a cell holds words, and not a number, a mark, a sound in brackets or a code.
pub fn is_word(cell: &str) -> bool {
    let is_sound = cell.starts_with(['/', '[', '{']) && cell.ends_with(['/', ']', '}']);
    let is_code = has_digit(cell) && cell.is_ascii() && word_count(cell) == 1;
    has_letter(cell) && !is_mark(cell) && !is_sound && !is_code
}

fn is_mark(cell: &str) -> bool {
    // Each word of `il y a` is an article in some language.
    is_grammar(cell.trim_matches(['(', ')'])) && word_count(cell) < 3 || is_suffix(cell)
}

impl<'r> Column<'r> {
    fn of(rows: &[&'r Row], at: usize, names: &[Name]) -> Self {
        let mut cells: Vec<_> = rows.iter().map(|row| row.cell(at)).collect();
        cells.retain(|cell| !cell.is_empty());
        let is_number = |cell: &str| has_digit(cell) && !has_letter(cell);
        let kind = if share(&cells, |cell| is_number(cell)) > 0.75 {
            Kind::Numbers
        } else if cells.len() > 1 && share(&cells, |cell| is_mark(cell)) > 0.8 {
            Kind::Marks
        } else if share(&cells, |cell| is_word(cell) || is_number(cell)) > 0.3 {
            Kind::Words
        } else {
            Kind::Other
        };
        Self {
            at,
            name: names.get(at).copied().unwrap_or_default(),
            kind,
            filled: cells.len() as f64 / rows.len() as f64,
            cells,
        }
    }

    /// Whether it has letters, and more than a few labels that come again and again.
    fn is_varied_text(&self) -> bool {
        self.kind != Kind::Numbers && 3 * self.cells.iter().unique().count() > self.cells.len()
    }

    /// Whether most cells are forms of their row's word, or sentences that use it.
    fn echoes(&self, words: &Self, rows: &[&Row]) -> bool {
        let is_echo = |row: &&Row| {
            let word = folded(start_of(row.cell(words.at), 40));
            let longest = word
                .split(' ')
                .max_by_key(|part| part.len())
                .unwrap_or_default();
            let stem = start_of(longest, 4);
            stem.len() > 2 && folded(start_of(row.cell(self.at), 200)).contains(stem)
        };
        share(rows, is_echo) > 0.6 * self.filled
    }
}
