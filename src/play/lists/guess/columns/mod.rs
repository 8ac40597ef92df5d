//! Ranks the ways to read a table's columns: the best one, and its close variations.

mod body;
mod header;
mod headerless;
mod lone;

use super::table::{Header, Table};
use crate::play::lists::layout::{Cells, Columns, Layout, Lone, Role, Separator};
use crate::play::lists::lines;
use crate::play::lists::names::Name;
use crate::play::lists::part::Part;
use crate::play::lists::text::share;
use body::Body;
use lone::lone_cells;

pub fn rank(table: &Table, layout: &Layout, part: &Part) -> Vec<(Columns, f64)> {
    let body = Body::of(table.body());
    let header = table
        .rows
        .get(table.titles)
        .filter(|_| table.header != Header::Absent);
    let is_typed = !matches!(layout.separator, Separator::Delimiter(_)) && part.cells.is_none();
    let mut ranked = match header.and_then(|header| body.named(header)) {
        Some(roles) => vec![(Cells::Roles(roles).into(), 1.0)],
        None if table.rows.iter().all(|row| row.width() <= 1) || body.columns.is_empty() => {
            vec![(Cells::Words.into(), 1.0)]
        }
        None => {
            let headings = table.rows.iter().filter(|row| row.is_heading()).count();
            let is_spaced = |line: &str| line.contains(", ") || line.contains("; ");
            let is_loose = is_typed
                || matches!(layout.separator, Separator::Delimiter(b',' | b';'))
                    && share(lines::content(&part.text).take(20), is_spaced) >= 0.5;
            let mut ranked = body.by_rows(matches!(
                layout.separator,
                Separator::Delimiter(b',' | b';')
            ));
            if body.marks.is_none() {
                ranked.extend(body.by_cells(headings, is_loose, layout));
            }
            ranked
        }
    };
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));

    // What follows varies the best reading in one way each.
    let (mut best, fit) = ranked.remove(0);
    let is_sure = table.header == Header::Sure;
    if best.cells == Cells::Words
        || best.roles().contains(&Role::Hint) && !best.roles().contains(&Role::Category)
    {
        let mut lone = lone_cells(
            table,
            &best,
            layout,
            part.cells.is_none() && !is_sure && best.cells != Cells::Words,
        );
        lone.sort_by(|a, b| b.1.total_cmp(&a.1));
        best.lone = lone[0].0;
        ranked.extend(lone[1..].iter().map(|&(lone, it)| {
            (
                Columns {
                    lone,
                    ..best.clone()
                },
                fit * it.min(0.99),
            )
        }));
    }
    let has_named_roles = header.is_some_and(|it| {
        it.filled()
            .any(|cell| Name::of(cell).role == Some(Role::Text))
    });
    if let Some(swapped) = swapped(&best).filter(|_| !has_named_roles) {
        let texts = body
            .columns
            .iter()
            .find(|it| best.roles().get(it.at) == Some(&Role::Text));
        let is_quiz = texts.is_some_and(|it| it.share(|cell| cell.contains("___")) > 0.5);
        ranked.push((swapped, fit * if is_quiz { 1.1 } else { 0.52 }));
    }
    let has_doubtful_top = table.header == Header::Likely
        && !(part.is_table && body.columns.len() == 1)
        || table.titles > 0
            && (!is_sure || table.rows[0].width() >= table.rows[table.titles].width());
    if has_doubtful_top && best.cells != Cells::Categories && best.lone != Lone::Heading {
        ranked.push((
            Columns {
                header: Some(false),
                ..best.clone()
            },
            fit * 0.6,
        ));
    }
    if header.is_none()
        && body.columns.len() > 1
        && body.first_row_stands_out()
        && !best.roles().is_empty()
    {
        ranked.push((
            Columns {
                header: Some(true),
                ..best.clone()
            },
            fit * if body.rows.len() > 2 && body.rows[0].first().contains(char::is_lowercase) {
                1.05
            } else {
                0.9
            },
        ));
    }
    ranked.insert(0, (best, fit));
    ranked
}

/// The words as the hints, and the first hints as the words.
pub fn swapped(columns: &Columns) -> Option<Columns> {
    let mut roles = columns.roles().to_vec();
    let all = |role| Vec::from_iter((0..roles.len()).filter(|&at| roles[at] == role));
    let (texts, hints) = (all(Role::Text), all(Role::Hint));
    texts
        .iter()
        .zip(&hints)
        .for_each(|(&text, &hint)| roles.swap(text, hint));
    (!hints.is_empty()).then(|| Columns {
        cells: Cells::Roles(roles),
        ..columns.clone()
    })
}
