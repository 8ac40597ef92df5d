//! What stands above a table's entries: titles, and perhaps a header.

use super::{Name, Role, Row, is_header, is_text_heading};
use crate::play::lists::formats::outline::heading;
use crate::play::lists::text::{is_capitalised, share};

/// The most rows above a header.
const TITLE_ROWS: usize = 10;

pub struct Top {
    /// How many rows are titles.
    pub titles: usize,
    /// Whether the next row names the columns.
    pub header: Header,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Header {
    Sure,
    /// It has one known name, which could also be a word to guess.
    Likely,
    Absent,
}

impl Top {
    pub fn of(rows: &[Row]) -> Self {
        let titles = count_titles(rows);
        let sure = (0..rows.len().min(TITLE_ROWS + 1)).find(|&at| {
            is_header(&rows[at].sample()) && (at <= titles + 1 || starts_a_table(rows, at))
        });
        let likely = || (0..=titles).find(|&at| is_likely_header(rows[at], &rows[at + 1..]));
        let (titles, header) = (sure.map(|at| (at, Header::Sure)))
            .or_else(|| Some((likely()?, Header::Likely)))
            .unwrap_or((titles, Header::Absent));
        Self { titles, header }
    }

    /// Whether the rows can be read in only one way: they have one column, or a sure header
    /// with nothing above it that could be an entry.
    pub fn is_beyond_doubt(&self, rows: &[Row]) -> bool {
        let (titles, rest) = rows.split_at(self.titles);
        match self.header {
            Header::Sure => titles.iter().all(|title| title.width() < rest[0].width()),
            _ => titles.is_empty() && rest.iter().all(|row| row.width() == 1),
        }
    }
}

/// Whether a row is wider than all above it, or a gap sets it apart from the first.
fn starts_a_table(rows: &[Row], at: usize) -> bool {
    rows[..at].iter().all(|row| row.width() < rows[at].width())
        || rows[..=at].windows(2).any(has_gap)
}

fn has_gap(pair: &[Row]) -> bool {
    pair[1].line() - pair[0].line() > 1
}

/// In a glossary, `word, ord` and `back, ryg` are entries. A category may be called `Words`, but
/// then it comes again.
fn is_likely_header(row: Row, below: &[Row]) -> bool {
    let cells = row.sample();
    let roles = Vec::from_iter(cells.iter().map(|cell| Name::of(cell).role));
    let is_repeated = |(column, text)| below.iter().any(|row| row.get(column) == text);
    let has_one_name = match cells[..] {
        [only] => is_text_heading(only) && share(below, |row| row.width() == 1) > 0.5,
        _ => roles.iter().flatten().count() == 1 && roles[0] != Some(Role::Hint),
    };
    has_one_name && !below.is_empty() && !row.cells().take(cells.len()).any(is_repeated)
}

/// The lone cells above a table, unless they look like entries that lack a hint.
fn count_titles(rows: &[Row]) -> usize {
    let is_wide = share(rows, |row| row.width() > 1) >= 0.5;
    let is_title = |pair: &[Row]| {
        let (title, next) = (pair[0].sample()[0], pair[1].sample()[0]);
        let stands_out = title.contains(' ') || is_capitalised(title) && !is_capitalised(next);
        if is_wide {
            has_gap(pair) || pair[1].width() > 2 || stands_out && heading(title).is_none()
        } else {
            stands_out && (has_gap(pair) || is_text_heading(next))
        }
    };
    let lone = rows.iter().take_while(|row| row.width() == 1).count();
    let reach = if is_wide { TITLE_ROWS } else { 2 };
    let mut pairs = rows.windows(2).take(lone.min(reach));
    pairs.rposition(is_title).map_or(0, |last| last + 1)
}
