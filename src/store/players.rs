//! The part of the migration to format 3 that SQL cannot do: giving players their ids and tallies.

use game::player::{Name, Player};
use game::session::Record;
use game::store::roster::{self, Roster};
use game::tally;
use rusqlite::{Connection, params};

use super::sql::{Queries, Sql, json, text};

pub fn identify(store: &Connection) -> Sql<()> {
    for device in store.all("SELECT DISTINCT device FROM games", [], text)? {
        let query = "SELECT record FROM games WHERE device = ? ORDER BY number";
        let records: Vec<Record> = store.all(query, [&device], |row| json(row, 0))?;
        let roster = Roster::of_old_records(&device, records.iter());
        let owners: Vec<_> = records
            .iter()
            .map(|record| roster.owners_of_old(record))
            .collect();
        let games = owners.iter().map(Vec::as_slice).zip(&records);
        for (key, text) in tally::of_all(games)? {
            store.run(
                "REPLACE INTO items VALUES (?, ?, ?)",
                [&device, &key, &text],
            )?;
        }
    }
    let query = "SELECT device, name FROM games GROUP BY device, name ORDER BY min(number)";
    let mut names: Vec<(String, String)> = store.all(query, [], |row| row.try_into())?;
    let query = "SELECT DISTINCT device, name FROM recent_games";
    names.extend(store.all(query, [], |row| <(String, String)>::try_from(row))?);
    for (device, name) in names {
        let player = Player::new(&device, Name::stored(name));
        let (id, name) = (&player.id, player.name.as_str());
        for update in [
            "UPDATE games INDEXED BY games_by_device SET player = ? WHERE device = ? AND name = ?",
            "UPDATE recent_games SET player = ? WHERE device = ? AND name = ?",
        ] {
            store.run(update, params![id, device, name])?;
        }
        let item = params![device, roster::item_key(&player), name];
        store.run("INSERT OR IGNORE INTO items VALUES (?, ?, ?)", item)?;
    }
    Ok(())
}
