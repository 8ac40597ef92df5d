//! The one place where a layout is guessed.
//!
//! Each way to [`split`] a text, and each way to read the [`columns`] that result, gets a number
//! for how well the first rows fit it. The best is used, and the close ones are offered.

mod columns;
mod split;
mod table;

use anyhow::{Result, bail};

use super::draft::Draft;
use super::layout::{Cells, Columns, Layout, Role};
use super::lines::head;
use super::list::Content;
use super::message::Problem;
use super::options::ReadOptions;
use super::part::Part;
use super::rows::{self, Plan};
use crate::Alphabet;
pub use table::Table;

/// A layout that fits at least this well, beside the best, is plausible.
const CLOSE: f64 = 0.5;
const ALTERNATIVES: usize = 3;

/// The best plan, and then the plausible ones that give other entries. Where a header names the
/// `language` of the sheets before, its column holds the words.
pub fn plans(part: &Part, options: &ReadOptions, language: Option<&Alphabet>) -> Result<Vec<Plan>> {
    let given = options.columns.as_ref().or(part.columns.as_ref());
    let splits = match part.cells {
        Some(_) => vec![(Layout::default(), 1.0)],
        None => split::rank(head(&part.text), part, options),
    };
    let mut plans = Vec::new();
    for (index, (layout, split_fit)) in close_ones(splits).into_iter().enumerate() {
        let table = Table::of(part, &layout)?;
        let plan = |columns: Columns| {
            let is_reversed = language.is_some_and(|it| table.has_hints_in(it, &columns));
            let turned = columns::swapped(&columns).filter(|_| is_reversed);
            table.plan(layout.clone(), turned.unwrap_or(columns), part)
        };
        if let Some(columns) = given {
            let text = columns.roles().iter().position(|&role| role == Role::Text);
            let is_empty = |&at: &usize| {
                !table.rows.is_empty()
                    && at < table::WIDEST
                    && table.rows.iter().all(|row| row.get(at).is_empty())
            };
            if let Some(at) = text.filter(is_empty).filter(|_| options.columns.is_some()) {
                bail!(Problem::EmptyColumn {
                    column: at as u32 + 1
                });
            }
            let other = part
                .other_columns
                .as_ref()
                .filter(|_| options.columns.is_none());
            return Ok([columns]
                .into_iter()
                .chain(other)
                .cloned()
                .map(plan)
                .collect());
        }
        let ranked = match layout.columns.cells {
            Cells::Rows => vec![(layout.columns.clone(), 1.0)],
            _ => close_ones(columns::rank(&table, &layout, part)),
        };
        // Of another split, only the best reading is of interest.
        for (columns, fit) in ranked
            .into_iter()
            .take(if index == 0 { usize::MAX } else { 1 })
        {
            plans.push((plan(columns), split_fit * fit));
        }
    }
    let mut plans = Vec::from_iter(close_ones(plans).into_iter().map(|it| it.0));
    if plans.len() > 1 {
        let mut seen = Vec::new();
        plans.retain(|plan| {
            let content = trial(part, plan);
            let is_new = seen.is_empty() || !content.words.is_empty() && !seen.contains(&content);
            seen.push(content);
            is_new
        });
    }
    plans.truncate(1 + ALTERNATIVES);
    Ok(plans)
}

/// The best and those close to it, in order, each with its fit as a part of the best's.
fn close_ones<T>(mut ranked: Vec<(T, f64)>) -> Vec<(T, f64)> {
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    let best = ranked.first().map_or(1.0, |it| it.1);
    ranked.iter_mut().for_each(|it| it.1 /= best);
    ranked.retain(|it| it.1 >= CLOSE);
    ranked
}

/// What a plan makes of the first rows.
fn trial(part: &Part, plan: &Plan) -> Content {
    let mut draft = Draft::default();
    let read = rows::read(part.grid().head(), plan, "", &mut draft);
    read.map(|()| draft.content).unwrap_or_default()
}
