//! The games that a class plays, one after another.

use std::collections::HashSet;
use std::iter;

use anyhow::{Result, bail, ensure};

use super::{Deal, Pool, Seen};
use crate::lists::WordList;
use crate::session::{Mode, Settings, wording};

/// The evil openings that may be drawn in vain before a list counts as too small.
const SPARE_DRAWS: usize = 40;

/// No round gives a later one away: no honest answer comes twice, and no evil opening.
pub fn deal_rounds(
    settings: &Settings,
    list: &WordList,
    rounds: usize,
    limit: usize,
) -> Result<Vec<Deal>> {
    ensure!(
        settings.mode != Mode::Daily,
        "A room plays evil, puzzle or classic."
    );
    let entries = Pool::new(list, settings.category.as_deref())?
        .entries()
        .len();
    let most = limit.min(entries);
    ensure!(
        (1..=most).contains(&rounds),
        "Choose from 1 to {most} rounds for this list."
    );
    let mut seen = Seen::new();
    let draws = iter::repeat_with(|| Deal::draw(settings, list, &mut seen));
    match settings.mode.is_evil() {
        true => distinct_openings(draws, rounds),
        false => draws.take(rounds).collect(),
    }
}

/// An opening of one word is passed over too, since its host has nothing to dodge among.
fn distinct_openings(
    draws: impl Iterator<Item = Result<Deal>>,
    rounds: usize,
) -> Result<Vec<Deal>> {
    let (mut deals, mut outlines) = (Vec::new(), HashSet::new());
    for deal in draws.take(rounds + SPARE_DRAWS) {
        let deal = deal?;
        if deal.opening().words().len() > 1 && outlines.insert(deal.opening().to_string()) {
            deals.push(deal);
        }
        if deals.len() == rounds {
            return Ok(deals);
        }
    }
    bail!(
        "This list is too small for {}: the host needs hundreds of words of one length. Choose \
         Puzzle or Classic, fewer rounds, or a built-in list.",
        wording::count(rounds as u64, "evil round", "different evil rounds")
    )
}
