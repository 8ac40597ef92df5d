//! Telling the layout of a part from its first rows.
//!
//! The reading is literal: every row is a word, unless the file itself says otherwise. Three
//! questions are settled in turn, and none is opened again. `separator` finds where the rows are
//! cut, `top` finds the titles and the header, and `columns` gives the columns their roles. Any
//! cleverer reading is left to `offers`, for a person to choose.

pub mod columns;
pub mod offers;
mod separator;
mod top;

use super::grid::{Cards, Part, Row, Separator};
use super::layout::{Habits, Layout};
use super::names::Name;
use super::options::ReadOptions;
use super::roles::{Arrangement, Columns, LoneCell, Role};
use crate::text::{is_capitalised, share, word_count};

/// Finds the layout of a part, as far as neither the options nor the format state it. `language`
/// is that of the words in the earlier sheets.
pub fn layout(part: &Part, options: &ReadOptions, language: Option<&str>) -> Layout {
    let stated = options.columns.as_ref().or(part.columns.as_ref());
    let mut layout = Layout {
        cut: separator::cut(part, options),
        columns: stated.cloned().unwrap_or_default(),
        ..Layout::default()
    };
    let rows = part.sample(&layout.cut);
    if part.columns.is_none() {
        layout.habits = Habits::of(&rows);
    }
    if part.columns.is_none() || layout.columns.header == Some(true) {
        top::find(&rows, part.is_table, &mut layout);
    }
    let body = full_rows(&rows, &layout);
    if stated.is_none() {
        layout.columns.arrangement = arrangement(&body, part, &layout);
        layout.columns.lone = lone_cells(&rows, &layout);
        if layout.columns.arrangement == Arrangement::Categories {
            layout.columns.header = Some(true);
            top::find(&rows, part.is_table, &mut layout);
        }
    }
    if !matches!(layout.columns.arrangement, Arrangement::Roles(_)) {
        return layout;
    }

    layout.cut.width = width(&body, &layout);
    let rows = part.sample(&layout.cut);
    let body = full_rows(&rows, &layout);
    let header = layout.header.iter().flat_map(|header| &header.cells);
    let names: Vec<_> = header.map(|cell| Name::of(cell)).collect();
    if stated.is_none() {
        layout.columns.arrangement = Arrangement::Roles(columns::roles(&body, &names, language));
    }
    let first = |role| layout.columns.first(role);
    layout.languages = [Role::Text, Role::Meaning].map(|role| names.get(first(role)?)?.language);
    let words = rows
        .iter()
        .skip(layout.top_rows)
        .filter(|row| !row.is_other());
    let words: Vec<_> = words.collect();
    layout.fills_down = part.columns.is_none()
        && first(Role::Category).is_some_and(|at| columns::is_written_once(&words, at));
    layout
}

/// Picks the rows that show what the columns hold: those under the header that have all their cells.
fn full_rows<'r>(rows: &'r [Row], layout: &Layout) -> Vec<&'r Row> {
    let body = rows.iter().skip(layout.top_rows);
    let is_full = |row: &&Row| {
        !layout.habits.is_wide || row.width() > 1 || row.cell(0).is_empty() && row.cells.len() == 2
    };
    let is_word = |row: &&Row| !row.is_other() && !layout.is_topic(row, false);
    body.filter(is_full).filter(is_word).collect()
}

/// Tells the few arrangements that are plain to see from that of a word a row, whose roles it
/// leaves empty.
fn arrangement(body: &[&Row], part: &Part, layout: &Layout) -> Arrangement {
    if layout.cut.separator == Separator::Group {
        return Arrangement::Rows;
    }
    if layout.header.is_none() && body.iter().all(|row| row.cells.len() < 2) {
        return Arrangement::Words;
    }
    let is_short_word = |(_, cell): (usize, &str)| columns::is_word(cell) && word_count(cell) <= 3;
    let are_short_words = share(body.iter().flat_map(|row| row.filled()), is_short_word) > 0.9;
    if layout.header.is_none() && are_short_words && median_width(body) > 2 {
        let capitals = |rows: &[&Row]| {
            share(rows.iter().flat_map(|row| row.filled()), |(_, cell)| {
                is_capitalised(cell)
            })
        };
        if body.len() == 1 || separator::is_spaced_comma(&layout.cut.separator, &part.text) {
            return Arrangement::Words;
        }
        if capitals(&body[..1]) == 1.0 && capitals(&body[1..]) < 0.25 {
            return Arrangement::Categories;
        }
    }
    Arrangement::Roles(Vec::new())
}

/// Takes lone cells for topics only if the list is in sections, each after an empty line and under
/// such a cell.
fn lone_cells(rows: &[Row], layout: &Layout) -> LoneCell {
    // Between cards on one line, a piece without a separator can only be the rest of a meaning.
    if let Cards::Text(_) = layout.cut.cards {
        return LoneCell::Continued;
    }
    let mut lone = 0;
    let mut sections = 0;
    for (at, pair) in rows.windows(2).enumerate() {
        let [row, next] = [&pair[0], &pair[1]];
        if row.width() == 1 && !row.is_other() && next.width() > 1 {
            let follows_gap = at == 0 || rows[at - 1].line + 1 < row.line;
            let is_over_words = at > 0 || row.line + 1 == next.line;
            lone += 1;
            sections += usize::from(follows_gap && is_over_words);
        }
    }
    if sections > 1 && 2 * sections > lone && !layout.habits.has_gaps {
        LoneCell::Section
    } else {
        LoneCell::Entry
    }
}

/// Finds how many cells a row of a text has, so that a separator in its last is only punctuation.
fn width(body: &[&Row], layout: &Layout) -> Option<usize> {
    let stated = layout.columns.roles().len();
    let usual = match (&layout.cut.separator, &layout.header) {
        (Separator::Delimiter(_), Some(header)) => header.cells.len(),
        (Separator::Delimiter(_), None) => {
            // A program gives every row the same number of cells, and a person does not.
            let is_even = body
                .windows(2)
                .all(|pair| pair[0].cells.len() == pair[1].cells.len());
            let starts = body.iter().filter_map(|row| Some(row.filled().next()?.0));
            if is_even && stated == 0 && body.first()?.cells.len() > 2 || median_width(body) > 2 {
                return None;
            }
            starts.min()? + 2
        }
        _ if stated > 0 => 2,
        _ => median_width(body).max(2),
    };
    Some(usual.max(stated))
}

/// Returns the usual number of filled cells in a row, or the smaller of two.
fn median_width(rows: &[&Row]) -> usize {
    let mut widths: Vec<_> = rows.iter().map(|row| row.width()).collect();
    widths.sort_unstable();
    let middle = widths.len().saturating_sub(1) / 2;
    widths.get(middle).copied().unwrap_or_default()
}

impl Layout {
    /// Returns the columns as a flag must state them for this layout.
    fn stated_columns(&self) -> Columns {
        let mut columns = self.columns.clone();
        columns.header = self.header.as_ref().map(|_| true);
        // With `words` and no separator, a line would be split at its spaces.
        if columns.arrangement == Arrangement::Words && self.cut.separator == Separator::None {
            columns.arrangement = Arrangement::Roles(vec![Role::Text]);
        }
        columns
    }
}
