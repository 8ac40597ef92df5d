//! Finished games and rounds.

use std::collections::{BTreeMap, BTreeSet};

use game::daily::{DailyResult, Day};
use game::games;
use game::scores::{Totals, history};
use game::storage::Transaction;
use game::{Result, Solo};
use jiff::ToSpan;
use jiff::civil::Date;
use school::learning::ROUND;
use serde_json::{Value, json};

use super::device::Device;
use super::ids::NewIds;
use super::shapes::OldRecord;
use super::texts::{Row, UNNAMED, id_of_name};

/// Says whom each record from before players had ids counts for, its own player first.
///
/// A name was the key then, and a game without one counted for everybody on its device.
pub fn find_owners(records: &mut [(String, Row<OldRecord>)]) {
    let mut everybody = BTreeMap::<String, BTreeSet<String>>::new();
    let mut unnamed = Vec::new();
    for (_, row) in records.iter_mut().filter(|(_, row)| row.players.is_empty()) {
        let id = id_of_name(&row.value.name);
        row.players.push(id.clone());
        if id == UNNAMED {
            unnamed.push(row);
        } else {
            everybody.entry(row.device.clone()).or_default().insert(id);
        }
    }
    for row in unnamed {
        row.players
            .extend(everybody.get(&row.device).cloned().unwrap_or_default());
    }
}

/// Adds a record to the history of its own player, and to the sums of all whom it counts for.
pub fn convert(tx: &mut Transaction, id: &str, row: &Row<OldRecord>, ids: &NewIds) -> Result<()> {
    let owner = &ids.players[&row.players[0]];
    let round = row.value.parse()?;
    if row.value.is_round() {
        return history::add(tx, ROUND, owner, id, &round);
    }
    let record = round.game;
    games::count(tx, owner, id, &record)?;
    for heir in row.players[1..]
        .iter()
        .filter_map(|old| ids.players.get(old))
    {
        Totals::count(tx, heir, &record)?;
        Day::count(tx, heir, &record)?;
    }
    Ok(())
}

/// Takes over the sums that a store of format 3 had, where they hold more than the records show.
/// That format did not say who else a game without a name had counted for.
pub fn convert_sums(solo: &mut Solo, device: &Device, old_id: &str) -> Result<()> {
    let player = solo.player.id.clone();
    for (key, text) in device.items_under(&format!("tally/{old_id}\tmonth/")) {
        let language = key.split('/').next().unwrap_or_default();
        for (date, result) in serde_json::from_str::<BTreeMap<Date, DailyResult>>(text)? {
            let mut day = solo.day(language, date)?;
            day.result.get_or_insert(result);
            day.save(solo.tx, &player, language, date)?;
        }
    }

    let Some(text) = device.items.get(format!("tally/{old_id}\ttotals").as_str()) else {
        return Ok(());
    };
    let mut totals: Value = serde_json::from_str(text)?;
    if totals["played"].as_u64() <= Some(solo.statistics()?.played as u64) {
        return Ok(());
    }
    // Of its oldest streaks it kept only the longest one's length, which now needs some dates.
    if let Some(days @ 1..) = totals["longest_old"].as_i64()
        && let Some(streaks) = totals["streaks"].as_array_mut()
    {
        let last = Date::ZERO.saturating_add((days.min(36_500) - 1).days());
        streaks.insert(0, json!([Date::ZERO, last]));
    }
    solo.tx.put(
        &player.key("totals"),
        &serde_json::from_value::<Totals>(totals)?,
    )
}
