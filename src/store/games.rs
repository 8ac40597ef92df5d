//! The games of players who are alone, and what their devices keep.

use std::sync::Arc;

use game::deal::Deal;
use game::player::{Name, Player};
use game::session::{Board, Record};
use game::store::{Save, SavedGame, Store, TOP_TEN};
use game::{Result, tally};
use rusqlite::{Connection, Row, params};

use super::{Database, Queries, Sql, deals, extends, json, lock, text};

macro_rules! select_games {
    ($rest:literal) => {
        concat!("SELECT id, player, name, device, practice, origin, deal, moves, is_over FROM recent_games ", $rest)
    };
}

/// The games that a history holds.
#[derive(Clone, Copy)]
pub enum Whose<'a> {
    Everybody,
    /// On any device.
    Named(&'a Name),
}

fn saved_game(row: &Row) -> rusqlite::Result<SavedGame> {
    Ok(SavedGame {
        id: row.get(0)?,
        player: Player {
            id: row.get(1)?,
            name: Name::stored(row.get(2)?),
            device: row.get(3)?,
        },
        practice: row.get(4)?,
        origin: json(row, 5)?,
        deal: row.get(6)?,
        moves: json(row, 7)?,
        is_over: row.get(8)?,
    })
}

impl Database {
    /// In the order in which the games ended.
    pub fn history(&self, whose: Whose) -> Result<Vec<Record>> {
        let records = self.read(|store| match whose {
            Whose::Everybody => store.all("SELECT record FROM games ORDER BY number", [], text),
            Whose::Named(name) => {
                let mut spellings = store.all("SELECT DISTINCT name FROM games", [], text)?;
                spellings.retain(|spelling| name.is(spelling));
                let query = "SELECT record FROM games WHERE name IN (SELECT value FROM json_each(?)) ORDER BY number";
                store.all(query, [serde_json::to_string(&spellings)?], text)
            }
        })?;
        records.iter().map(|json| self.parse(json)).collect()
    }

    /// Quicker than the whole game.
    pub fn deal_of(&self, game: &str) -> Result<Option<Arc<Deal>>> {
        let digest = self.read(|store| {
            store.first("SELECT deal FROM recent_games WHERE id = ?", [game], text)
        })?;
        digest.map(|digest| self.find_deal(&digest)).transpose()
    }

    pub fn knows(&self, device: &str) -> Result<bool> {
        let query = "SELECT device FROM recent_games WHERE device = ? LIMIT 1";
        Ok(self
            .read(|store| store.first(query, [device], text))?
            .is_some())
    }

    /// Drops the browsers' games that were taken up longest ago. Their records stay. It goes by
    /// number and not by age, so that a wrong clock drops none.
    pub fn limit_browser_games(&self, most: u32) -> Result<()> {
        let oldest = "DELETE FROM recent_games WHERE id IN (
            SELECT id FROM recent_games WHERE device != '' ORDER BY moved_at DESC LIMIT -1 OFFSET ?) RETURNING deal";
        self.write(|store| deals::release(store, oldest, [most]))
    }
}

impl Store for Database {
    fn game(&self, id: &str) -> Result<Option<SavedGame>> {
        self.read(|store| store.first(select_games!("WHERE id = ?"), [id], saved_game))
    }

    fn games(&self, device: &str) -> Result<Vec<SavedGame>> {
        let query = select_games!(
            "INDEXED BY recent_games_at_hand WHERE device = ? AND NOT is_archived ORDER BY moved_at DESC"
        );
        self.read(|store| store.all(query, [device], saved_game))
    }

    fn games_under(&self, prefix: &str) -> Result<Vec<SavedGame>> {
        let query = select_games!("WHERE id >= ? AND id < ?");
        self.read(|store| store.all(query, starting_with(prefix), saved_game))
    }

    fn put_game(
        &self,
        game: &SavedGame,
        deal: &Arc<Deal>,
        record: Option<&Record>,
    ) -> Result<Save> {
        let SavedGame { id, player, .. } = game;
        let (name, moves) = (player.name.as_str(), serde_json::to_string(&game.moves)?);
        lock(&self.deals).keep(deal);
        self.write(|store| {
            let query = "SELECT deal, moves,
                    NOT is_archived AND moved_at = (SELECT max(moved_at) FROM recent_games WHERE device = ?)
                FROM recent_games WHERE id = ?";
            let stored: Option<(String, String, bool)> = store.first(query, [&player.device, id], |row| row.try_into())?;
            match stored {
                Some((deal, stored, _)) if deal != game.deal || !extends(&moves, &stored) => return Ok(Save::Conflict),
                // Most saves are of the device's latest game, and need touch no index.
                Some((.., true)) => {
                    let update = "UPDATE recent_games SET player = ?, name = ?, moves = ?, is_over = ? WHERE id = ?";
                    store.run(update, params![player.id, name, moves, game.is_over, id])?;
                }
                _ => {
                    deals::insert(store, deal)?;
                    put_as_latest(store, game, &moves)?;
                }
            }
            if let Some(record) = record {
                put_record(store, game, record)?;
            }
            Ok(Save::Saved)
        })
    }

    fn archive_game(&self, id: &str) -> Result<()> {
        let update = "UPDATE recent_games SET is_archived = TRUE WHERE id = ?";
        self.write(|store| store.run(update, [id]).map(drop))
    }

    fn drop_game(&self, id: &str) -> Result<()> {
        self.write(|store| {
            deals::release(
                store,
                "DELETE FROM recent_games WHERE id = ? RETURNING deal",
                [id],
            )
        })
    }

    fn deal(&self, digest: &str) -> Result<Arc<Deal>> {
        self.find_deal(digest)
    }

    fn record(&self, id: &str) -> Result<Option<Record>> {
        self.read(|store| {
            store.first("SELECT record FROM games WHERE id = ?", [id], |row| {
                json(row, 0)
            })
        })
    }

    fn top_ten(&self, board: Board) -> Result<Vec<(String, Record)>> {
        let query = "SELECT id, record FROM games WHERE board = ? AND merit IS NOT NULL
                     ORDER BY merit DESC, number DESC LIMIT ?";
        let read = |row: &Row| Ok((row.get(0)?, row.get::<_, String>(1)?));
        let top = self.read(|store| store.all(query, params![board.id(), TOP_TEN as i64], read))?;
        top.into_iter()
            .map(|(id, json)| Ok((id, self.parse(&json)?)))
            .collect()
    }

    fn relabel(&self, player: &Player) -> Result<()> {
        let values = [player.name.as_str(), &player.device, &player.id];
        self.write(|store| {
            store.run(
                "UPDATE recent_games SET name = ?1 WHERE device = ?2 AND player = ?3",
                values,
            )?;
            let records = "UPDATE games SET name = ?1, record = json_set(record, '$.name', ?1)
                WHERE device = ?2 AND player = ?3 AND name != ?1";
            store.run(records, values).map(drop)
        })
    }

    fn item(&self, device: &str, key: &str) -> Result<Option<String>> {
        self.read(|store| item(store, device, key))
    }

    fn put_item(&self, device: &str, key: &str, text: Option<&str>) -> Result<()> {
        let change = self.write(|store| match text {
            Some(text) => store.run("REPLACE INTO items VALUES (?, ?, ?)", [device, key, text]),
            None => store.run(
                "DELETE FROM items WHERE device = ? AND key = ?",
                [device, key],
            ),
        });
        change.map(drop)
    }

    fn keys(&self, device: &str, prefix: &str) -> Result<Vec<String>> {
        let query = "SELECT key FROM items WHERE device = ? AND key >= ? AND key < ? ORDER BY key";
        let [from, to] = starting_with(prefix);
        self.read(|store| store.all(query, [device, &from, &to], text))
    }
}

/// The game comes after the device's others, even if the clock was set back.
fn put_as_latest(store: &Connection, game: &SavedGame, moves: &str) -> Sql<usize> {
    let (player, origin) = (&game.player, serde_json::to_string(&game.origin)?);
    let now = jiff::Timestamp::now().as_millisecond();
    store.run(
        "INSERT INTO recent_games VALUES (?1, ?2, ?3, ?4, ?5, ?6,
            (SELECT max(?7, ifnull(max(moved_at), 0) + 1) FROM recent_games WHERE device = ?2), ?8, ?9, ?10, FALSE)
         ON CONFLICT (id) DO UPDATE SET name = ?3, moves = ?6, moved_at = excluded.moved_at,
            is_over = ?9, player = ?10, is_archived = FALSE",
        params![game.id, player.device, player.name.as_str(), game.practice, game.deal, moves, now, origin, game.is_over, player.id],
    )
}

fn put_record(store: &Connection, game: &SavedGame, record: &Record) -> Sql<usize> {
    let SavedGame { id, player, .. } = game;
    let counted_for = store.first("SELECT player FROM games WHERE id = ?", [id], text)?;
    if counted_for.as_ref() != Some(&player.id) {
        for (key, text) in tally::add(&player.id, record, &|key| item(store, &player.device, key))?
        {
            store.run(
                "REPLACE INTO items VALUES (?, ?, ?)",
                [&player.device, &key, &text],
            )?;
        }
    }
    let (board, json) = (record.board().id(), serde_json::to_string(record)?);
    store.run(
        "INSERT INTO games (id, device, name, board, merit, record, player) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
         ON CONFLICT (id) DO UPDATE SET name = ?3, record = ?6, player = ?7",
        params![id, player.device, player.name.as_str(), board, record.merit(), json, player.id],
    )
}

fn item(store: &Connection, device: &str, key: &str) -> Sql<Option<String>> {
    store.first(
        "SELECT text FROM items WHERE device = ? AND key = ?",
        [device, key],
        text,
    )
}

/// The bounds of the texts with this prefix. Unlike `LIKE`, a range is found through an index.
fn starting_with(prefix: &str) -> [String; 2] {
    [prefix.to_owned(), format!("{prefix}{}", char::MAX)]
}
