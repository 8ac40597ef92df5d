//! Running sums of a player's finished games, so that no request has to read their history.
//!
//! A store adds each game to the tallies as it records it. They follow from the records alone, so
//! a migration or an import works them out afresh.

mod daily;
mod totals;
mod word;

use std::collections::BTreeMap;

pub use daily::{DailyResult, LatestDailies, Month};
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use totals::{Statistics, Totals};
pub use word::{Homographs, OldWord, Trace};

use super::session::Record;

/// A sum whose size has a bound, however many games are added to it.
pub trait Tally: Default + Serialize + DeserializeOwned {
    /// Which of a player's tallies the game adds to, if any. No two types share a key.
    fn key(game: &Record) -> Option<String>;

    fn add(&mut self, game: &Record);
}

/// A device's items, as texts by their keys.
pub type Items = BTreeMap<String, String>;

pub const PREFIX: &str = "tally/";

/// The key of the item that holds one of a player's tallies.
pub fn item_key(player: &str, key: &str) -> String {
    format!("{PREFIX}{player}\t{key}")
}

/// The items that change when a player finishes a game. `read` gives an item's present text.
pub fn add<E: From<serde_json::Error>>(
    player: &str,
    game: &Record,
    read: &dyn Fn(&str) -> Result<Option<String>, E>,
) -> Result<Items, E> {
    let changed = [
        add_to::<Totals, E>,
        add_to::<Month, E>,
        add_to::<LatestDailies, E>,
        add_to::<Homographs, E>,
        add_to::<OldWord, E>,
    ]
    .map(|add_to| add_to(player, game, read).transpose());
    changed.into_iter().flatten().collect()
}

/// All the tallies of some games, which come oldest first, each with the players it counts for.
pub fn of_all<'a>(
    games: impl Iterator<Item = (&'a [String], &'a Record)>,
) -> serde_json::Result<Items> {
    let mut items = Items::new();
    for (players, game) in games {
        for player in players {
            let changed = add(player, game, &|key| {
                serde_json::Result::Ok(items.get(key).cloned())
            })?;
            items.extend(changed);
        }
    }
    Ok(items)
}

fn add_to<T: Tally, E: From<serde_json::Error>>(
    player: &str,
    game: &Record,
    read: &dyn Fn(&str) -> Result<Option<String>, E>,
) -> Result<Option<(String, String)>, E> {
    let Some(key) = T::key(game).map(|key| item_key(player, &key)) else {
        return Ok(None);
    };
    let mut tally = match read(&key)? {
        Some(json) => serde_json::from_str(&json)?,
        None => T::default(),
    };
    tally.add(game);
    Ok(Some((key, serde_json::to_string(&tally)?)))
}
