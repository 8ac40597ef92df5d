//! The order in which a store is converted.

use std::collections::BTreeMap;
use std::sync::Arc;

use dice::Dice;
use game::players::Player;
use game::storage::{Memory, Store, Texts, Transaction};
use game::{Client, Moment, Result};

use super::device::Device;
use super::shapes::OldGame;
use super::texts::{rows, under};
use super::{games, memories, records, rooms};

/// Returns the texts of today's format that hold all that the `old` ones did.
pub fn upgrade(old: &Texts, now: Moment, dice: &mut Dice) -> Result<Texts> {
    let empty: Arc<dyn Store> = Arc::new(Memory::default());
    let tx = &mut Transaction::new(&empty);

    let mut all_records = rows(old, "record/")?;
    records::find_owners(&mut all_records);
    let mut all_games = rows::<OldGame>(old, "archived/")?;
    all_games.extend(rows(old, "game/")?);

    let mut devices = BTreeMap::<&str, Device>::new();
    for (id, row) in &all_records {
        devices
            .entry(&row.device)
            .or_default()
            .records
            .push((id, row));
    }
    for (_, row) in &all_games {
        devices.entry(&row.device).or_default().games.push(row);
    }
    for (key, text) in under(old, "item/") {
        let (name, rest) = key.split_once('/').unwrap_or((key, ""));
        devices.entry(name).or_default().items.insert(rest, text);
    }
    if old.contains_key("preferences") {
        devices.entry(Client::TERMINAL).or_default();
    }

    for (name, device) in &mut devices {
        device.add_players(tx, name, dice)?;
    }
    // The history and the top tens run across devices, so the records are counted in one order.
    for (id, row) in &all_records {
        records::convert(tx, id, row, &devices[row.device.as_str()].ids)?;
    }
    for (name, device) in &mut devices {
        // A device that has only lists gets its first player here.
        Client::new(name, now, dice.token()).run(tx, |solo| {
            device.convert_lists(solo)?;
            device.convert_notes(solo)?;
            for (old_id, id) in &device.ids.players {
                let player = Player::load(solo.tx, id)?;
                let solo = &mut solo.as_player(player);
                records::convert_sums(solo, device, old_id)?;
                device.convert_met(solo, old_id)?;
                memories::convert(solo, device, old_id)?;
                games::convert(solo, old, device, old_id)?;
            }
            device.choose_current(solo, old)?;
            device.ids.save(solo)
        })?;
    }

    rooms::convert(tx, old, dice)?;
    if let Some(secret) = old.get("teacher") {
        tx.put("teacher-secret", secret)?;
    }
    tx.texts("")
}
