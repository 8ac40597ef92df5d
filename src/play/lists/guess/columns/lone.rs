//! Whether a row of one cell is an entry, a heading or the rest of a hint.

use crate::play::lists::guess::table::{Header, Table};
use crate::play::lists::layout::{Cards, Columns, Layout, Lone, Role};
use crate::play::lists::text::{is_capitalised, share, word_count};

/// How well the rows that have only a word fit each kind of [`Lone`].
pub fn lone_cells(
    table: &Table,
    columns: &Columns,
    layout: &Layout,
    may_continue: bool,
) -> Vec<(Lone, f64)> {
    let (rows, mut ranked) = (table.body(), vec![(Lone::Entry, 1.0)]);
    let (lone, wide): (Vec<_>, Vec<_>) = (0..rows.len())
        .filter(|&at| !rows[at].is_heading())
        .partition(|&at| rows[at].width() == 1);
    if lone.is_empty()
        || lone.len() > wide.len()
        || matches!(layout.cards, Cards::BlankLine | Cards::Lines(_))
    {
        return ranked;
    }
    let text = columns
        .roles()
        .iter()
        .position(|&role| role == Role::Text)
        .unwrap_or_default();
    let traits: [fn(&str) -> bool; 3] = [
        is_capitalised,
        |it| it.contains(|c: char| c.is_ascii_digit() || c == ':'),
        |it| it == it.to_uppercase(),
    ];
    let traits = traits.map(|it| (share(&wide, |&at| it(rows[at].get(text))) < 0.3).then_some(it));
    let stands_out = |&at: &usize| {
        rows[at].follows_gap || traits.iter().flatten().any(|it| it(rows[at].first()))
    };
    let opens = lone[0] == 0 || table.titles > 0;
    let leads = |count| {
        lone.iter()
            .all(|&at| (1..=count).all(|it| rows.get(at + it).is_some_and(|row| row.width() > 1)))
    };
    let is_marked = share(&lone, stands_out) > 0.7;
    let is_several = lone.len() + table.titles > 1;
    if leads(1) && (is_marked || opens || table.header != Header::Sure) {
        ranked.push((
            Lone::Heading,
            if opens
                && (is_marked && (is_several || rows[0].first().contains(':'))
                    || lone.len() > 1 && leads(2))
            {
                1.2
            } else {
                0.7
            },
        ));
    }
    if may_continue && lone[0] > 0 {
        let longest = wide
            .iter()
            .map(|&at| word_count(rows[at].get(text)))
            .max()
            .unwrap_or_default();
        let are_long = lone.len() > 1
            && lone
                .iter()
                .all(|&at| word_count(rows[at].first()) > longest);
        ranked.push((
            Lone::Continued,
            if are_long || layout.cards != Cards::Line {
                1.1
            } else {
                0.6
            },
        ));
    }
    ranked
}
