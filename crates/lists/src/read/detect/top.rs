//! Finding the rows above the entries: titles, and a header.

use itertools::Itertools;

use super::columns::is_word;
use crate::read::grid::{Row, Style};
use crate::read::layout::{Habits, Layout};
use crate::read::names::{Name, is_title};
use crate::read::roles::{Arrangement, Role};
use crate::text::{has_digit, has_letter, is_capitalised, share};

/// The most rows above the entries, apart from those that the file marks.
const MOST_ROWS: usize = 10;

/// Sets the layout's top rows and header.
pub fn find(rows: &[Row], is_table: bool, layout: &mut Layout) {
    let habits = layout.habits;
    let columns = &layout.columns;
    let stated = match columns.arrangement {
        Arrangement::Categories => Some(true),
        Arrangement::Lines | Arrangement::Rows => Some(columns.header == Some(true)),
        _ => columns.header,
    };
    if stated == Some(false) {
        return;
    }
    let is_above = |&at: &usize| {
        rows[at].is_other() || layout.is_topic(&rows[at], false) || is_a_title(rows, at, &habits)
    };
    let titles = (0..rows.len()).take_while(is_above).count();

    // Rows that are narrower than the header can stand between it and the titles.
    let mut candidates = Vec::new();
    let mut widest = 0;
    for (at, row) in rows.iter().enumerate().skip(titles).take(MOST_ROWS) {
        if !row.is_other() && (row.width() > widest || row.style == Style::Header) {
            widest = row.width();
            candidates.push(at);
        }
    }
    candidates.retain(|&at| !habits.is_wide || rows[at].width() > 1);
    let found = candidates
        .iter()
        .find(|&&at| is_header(&rows[at], &rows[at + 1..], is_table));
    let header = found.or(candidates.first().filter(|_| stated == Some(true)));
    layout.top_rows = header.map_or(titles, |at| at + 1);
    layout.header = header.map(|&at| rows[at].clone());
}

/// Whether one of the first rows is a title. It takes two signs, since any one of them may be found
/// in a word that lacks its meaning.
fn is_a_title(rows: &[Row], at: usize, habits: &Habits) -> bool {
    let row = &rows[at];
    let Some(next) = rows.get(at + 1) else {
        return false;
    };
    let text = row.first();
    let is_lone = habits.is_wide && row.width() == 1;
    let has_number = |(_, cell)| has_digit(cell) && has_letter(cell);
    let is_set_apart = next.line > row.line + 1 && !habits.has_gaps;
    let is_numbered = is_capitalised(text) && row.filled().any(has_number);
    let looks = [is_lone, is_set_apart, is_numbered];
    let signs = looks.into_iter().filter(|&sign| sign).count();
    row.style != Style::Item && (signs > 1 || signs == 1 && is_title(text))
}

/// Whether a row names the columns of the rows below it.
fn is_header(row: &Row, below: &[Row], is_table: bool) -> bool {
    let column = |at: usize| {
        let full = below
            .iter()
            .filter(|other| other.width() > 1 || row.width() == 1);
        full.map(move |other| other.cell(at))
            .filter(|cell| !cell.is_empty())
    };
    let is_unlike_its_column = |(at, cell): (usize, &str)| {
        is_capitalised(cell)
            && share(column(at), |other| other.starts_with(char::is_lowercase)) > 0.7
    };
    // No entry has a word where the others have numbers, genders or sounds.
    let is_over_no_words = |(at, cell): (usize, &str)| {
        is_word(cell) && column(at).count() > 2 && share(column(at), is_word) < 0.1
    };
    let unlike = row
        .filled()
        .filter(|&cell| is_unlike_its_column(cell))
        .count();
    if row.style == Style::Header {
        return true;
    }
    // A plain list of words gets no further, and so needs no table of names.
    if row.width() == 1 && !is_table {
        return unlike == 1 && Name::of(row.first()).role == Some(Role::Text);
    }
    let names = row.filled().map(|(_, cell)| Name::of(cell));
    let known: Vec<_> = names.filter(|name| name.is_known()).collect();
    // `Deutsch - German` and `frase - sentence` are words with their meanings.
    let mut pairs = known.iter().tuple_combinations();
    let are_different = pairs.any(|(one, other)| one.is_unlike(other));
    match (row.width(), &known[..]) {
        (1, [name]) => name.role == Some(Role::Text) || name.language.is_some(),
        // `es - it` is two words, although it could be two languages.
        (2, _) if !is_table && row.filled().all(|(_, cell)| cell.len() == 2) => false,
        (2, [name]) => name.role.is_some_and(|role| role != Role::Skip) && unlike == 2,
        (..=2, _) => are_different,
        (_, [_]) if unlike > 1 => true,
        _ => {
            let has_no_number = |(_, cell)| has_letter(cell) || !has_digit(cell);
            are_different || row.filled().any(is_over_no_words) && row.filled().all(has_no_number)
        }
    }
}
