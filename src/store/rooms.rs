//! Rooms, their pupils, and what those have played.

use std::collections::HashMap;
use std::sync::Arc;

use game::Fault;
use game::Result;
use game::class::{Play, Pupil, Results, Room, Rooms, SavedSeat, Sheet, Vote};
use game::deal::Deal;
use game::moves::Move;
use game::player::Name;
use rusqlite::{Connection, Row, params};

use super::{Database, Queries, Sql, deals, extends, json, lock, text};

/// A move only writes `active_at` when it is this far out.
const ACTIVITY_MILLIS: i64 = 60_000;

/// Each room's sheets, which every finished pupil's screen needs. Our own writes keep them up to
/// date, and anybody else's empty the cache. It is only used under the connection's lock.
#[derive(Default)]
pub struct Cache {
    data_version: i64,
    sheets: HashMap<String, Arc<Vec<Arc<Sheet>>>>,
}

impl Rooms for Database {
    fn room(&self, code: &str) -> Result<Option<Room>> {
        self.read(|store| {
            store.first(
                "SELECT state, revision, active_at FROM rooms WHERE code = ?",
                [code],
                room,
            )
        })
    }

    fn rooms(&self) -> Result<Vec<Room>> {
        self.read(|store| {
            store.all(
                "SELECT state, revision, active_at FROM rooms ORDER BY rowid DESC",
                [],
                room,
            )
        })
    }

    fn add_room(&self, room: &Room, rounds: &[Deal]) -> Result<bool> {
        let row = params![room.code, room.active_at, serde_json::to_string(room)?];
        self.write(|store| {
            let is_new = store.run("INSERT OR IGNORE INTO rooms VALUES (?, ?, ?, 0)", row)? > 0;
            if is_new {
                insert_rounds(store, &room.code, rounds)?;
            }
            Ok(is_new)
        })
    }

    fn put_room(&self, room: &Room, pupil: Option<&Pupil>) -> Result<bool> {
        let state = serde_json::to_string(room)?;
        let write = |store: &Connection| {
            if !revise(store, room, &state)? {
                return Ok(None);
            }
            let Some(pupil) = pupil else {
                return Ok(Some(0));
            };
            store.first(
                "INSERT INTO pupils VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8)
                 ON CONFLICT (id) DO UPDATE SET name = ?4, removed = ?8 RETURNING id",
                params![
                    pupil.id,
                    room.code,
                    pupil.device,
                    pupil.name.as_str(),
                    pupil.round,
                    pupil.reached,
                    pupil.browser,
                    pupil.removed
                ],
                |row| row.get(0),
            )
        };
        self.write_sheet(&room.code, write, |sheets, id| {
            let Some(pupil) = pupil.map(|pupil| Pupil {
                id,
                ..pupil.clone()
            }) else {
                return;
            };
            match sheets.iter_mut().find(|sheet| sheet.pupil.id == id) {
                Some(sheet) => Arc::make_mut(sheet).pupil = pupil,
                None => sheets.push(Arc::new(Sheet {
                    pupil,
                    plays: Vec::new(),
                })),
            }
        })
    }

    fn replace_game(
        &self,
        room: &Room,
        rounds: &[Deal],
        pupils: &[Pupil],
        filed: Option<&Results>,
    ) -> Result<bool> {
        let (code, state) = (&room.code, serde_json::to_string(room)?);
        let filed = filed.map(serde_json::to_string).transpose()?;
        self.write(|store| {
            if !revise(store, room, &state)? {
                return Ok(false);
            }
            lock(&self.sheets).sheets.remove(code);
            delete_rounds(store, code)?;
            insert_rounds(store, code, rounds)?;
            for pupil in pupils {
                store.run("DELETE FROM plays WHERE pupil = ?", [pupil.id])?;
                store.run("DELETE FROM votes WHERE pupil = ?", [pupil.id])?;
                store.run(
                    "UPDATE pupils SET reached = ?, round = ? WHERE id = ?",
                    params![pupil.reached, pupil.round, pupil.id],
                )?;
            }
            if let Some(results) = filed {
                let row = params![code, room.earlier_games, results];
                store.run("INSERT INTO filed_results VALUES (?, ?, ?)", row)?;
            }
            Ok(true)
        })
    }

    fn filed_games(&self, code: &str) -> Result<Vec<u32>> {
        let query = "SELECT game FROM filed_results WHERE room = ? ORDER BY game";
        self.read(|store| store.all(query, [code], |row| row.get(0)))
    }

    fn filed_results(&self, code: &str, game: u32) -> Result<Option<Results>> {
        let query = "SELECT results FROM filed_results WHERE room = ? AND game = ?";
        self.read(|store| store.first(query, params![code, game], |row| json(row, 0)))
    }

    fn drop_room(&self, code: &str) -> Result<()> {
        self.write(|store| {
            lock(&self.sheets).sheets.remove(code);
            delete_rounds(store, code)?;
            store.run("DELETE FROM rooms WHERE code = ?", [code])
        })?;
        self.empty_log()
    }

    fn round(&self, code: &str, round: u32) -> Result<Arc<Deal>> {
        let query = "SELECT deal FROM rounds WHERE room = ? AND number = ?";
        let digest = self.read(|store| store.first(query, params![code, round], text))?;
        self.find_deal(&digest.ok_or(Fault::NoSuchRoom)?)
    }

    fn sheets(&self, code: &str) -> Result<Arc<Vec<Arc<Sheet>>>> {
        self.read(|store| {
            let _snapshot = store.is_autocommit().then(|| store.unchecked_transaction()).transpose()?;
            let mut cache = lock(&self.sheets);
            let data_version = store.first("PRAGMA data_version", [], |row| row.get(0))?.unwrap_or_default();
            if cache.data_version != data_version {
                *cache = Cache { data_version, sheets: HashMap::new() };
            }
            if let Some(sheets) = cache.sheets.get(code) {
                return Ok(Arc::clone(sheets));
            }
            let query = "SELECT id, device, browser, name, reached, round, removed FROM pupils WHERE room = ? ORDER BY id";
            let sheet = |pupil: Pupil| {
                let query = "SELECT round, misses, hints, points, won, answer, moves FROM plays WHERE pupil = ? ORDER BY rowid";
                Ok(Arc::new(Sheet { plays: store.all(query, [pupil.id], play)?, pupil }))
            };
            let sheets = store.all(query, [code], |row| pupil(row, 0))?.into_iter().map(sheet);
            let sheets = Arc::new(sheets.collect::<Sql<_>>()?);
            cache.sheets.insert(code.to_owned(), Arc::clone(&sheets));
            Ok(sheets)
        })
    }

    fn seat(&self, device: &str) -> Result<Option<SavedSeat>> {
        let query = "SELECT state, revision, active_at, deal, ifnull(moves, '[]'),
                id, device, browser, name, reached, pupils.round, removed
            FROM pupils JOIN rooms ON code = pupils.room
            JOIN rounds ON rounds.room = code AND number = pupils.round
            LEFT JOIN plays ON pupil = id AND plays.round = number WHERE device = ?";
        let read = |row: &Row| Ok((row.try_into()?, pupil(row, 5)?));
        let Some(((state, revision, active_at, digest, moves), pupil)) =
            self.read(|store| store.first(query, [device], read))?
        else {
            return Ok(None);
        };
        let [state, digest, moves]: [String; 3] = [state, digest, moves];
        let room = Room {
            revision,
            active_at,
            ..self.parse(&state)?
        };
        Ok(Some(SavedSeat {
            room,
            pupil,
            deal: self.find_deal(&digest)?,
            moves: self.parse(&moves)?,
        }))
    }

    fn put_play(&self, room: &Room, pupil: i64, play: &Play, moves: &[Move]) -> Result<bool> {
        let moves = serde_json::to_string(moves)?;
        let row = params![
            pupil,
            play.round,
            moves,
            play.misses,
            play.hints,
            play.points,
            play.won,
            play.answer
        ];
        let write = |store: &Connection| {
            let stored = store.first(
                "SELECT active_at, ifnull((SELECT moves FROM plays WHERE pupil = ? AND round = ?), '[]')
                 FROM rooms WHERE code = ? AND revision = ?",
                params![pupil, play.round, room.code, room.revision],
                |row| Ok((row.get::<_, i64>(0)?, row.get::<_, String>(1)?)),
            )?;
            let Some((active_at, _)) = stored.filter(|(_, stored)| extends(&moves, stored)) else {
                return Ok(None);
            };
            if (room.active_at - active_at).abs() > ACTIVITY_MILLIS {
                store.run(
                    "UPDATE rooms SET active_at = ? WHERE code = ?",
                    params![room.active_at, room.code],
                )?;
            }
            store.run(
                "INSERT INTO plays VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT DO UPDATE
                 SET moves = ?3, misses = ?4, hints = ?5, points = ?6, won = ?7, answer = ?8",
                row,
            )?;
            Ok(Some(pupil))
        };
        self.write_sheet(&room.code, write, |sheets, id| {
            if let Ok(at) = sheets.binary_search_by_key(&id, |sheet| sheet.pupil.id) {
                let plays = &mut Arc::make_mut(&mut sheets[at]).plays;
                plays.retain(|other| other.round != play.round);
                plays.push(play.clone());
            }
        })
    }

    fn put_vote(&self, room: &Room, pupil: i64, vote: Vote) -> Result<bool> {
        let state = serde_json::to_string(room)?;
        let row = params![pupil, vote.round, vote.turn, vote.letter.to_string()];
        self.write(|store| {
            let is_saved = revise(store, room, &state)?;
            if is_saved {
                store.run("REPLACE INTO votes VALUES (?, ?, ?, ?)", row)?;
            }
            Ok(is_saved)
        })
    }

    fn votes(&self, pupil: i64) -> Result<Vec<Vote>> {
        let query = "SELECT round, turn, letter FROM votes WHERE pupil = ?";
        self.read(|store| store.all(query, [pupil], vote))
    }

    fn advance(&self, pupil: &Pupil) -> Result<()> {
        let update = "UPDATE pupils SET reached = ?1, round = ?2 WHERE id = ?3 AND reached < ?1";
        self.write(|store| {
            store
                .run(update, params![pupil.reached, pupil.round, pupil.id])
                .map(drop)
        })
    }
}

impl Database {
    /// `write` returns a pupil's id, or `None` if it refuses. `mirror` then makes the same
    /// change to the cached sheets.
    fn write_sheet(
        &self,
        code: &str,
        write: impl FnOnce(&Connection) -> Sql<Option<i64>>,
        mirror: impl FnOnce(&mut Vec<Arc<Sheet>>, i64),
    ) -> Result<bool> {
        self.write(|store| {
            let id = write(store)?;
            if let (Some(id), Some(sheets)) = (id, lock(&self.sheets).sheets.get_mut(code)) {
                mirror(Arc::make_mut(sheets), id);
            }
            Ok(id.is_some())
        })
    }
}

/// Saves `state` as the room's next revision, unless another has been saved since it was read.
fn revise(store: &Connection, room: &Room, state: &str) -> Sql<bool> {
    let update = "UPDATE rooms SET state = ?, active_at = ?, revision = revision + 1
        WHERE code = ? AND revision = ?";
    let row = params![state, room.active_at, room.code, room.revision];
    Ok(store.run(update, row)? > 0)
}

fn insert_rounds(store: &Connection, code: &str, rounds: &[Deal]) -> Sql<()> {
    for (number, deal) in (1..).zip(rounds) {
        deals::insert(store, deal)?;
        let row = params![code, number, deal.digest()];
        store.run("INSERT INTO rounds VALUES (?, ?, ?)", row)?;
    }
    Ok(())
}

fn delete_rounds(store: &Connection, code: &str) -> Sql<()> {
    let delete = "DELETE FROM rounds WHERE room = ? RETURNING deal";
    deals::release(store, delete, [code])
}

fn room(row: &Row) -> rusqlite::Result<Room> {
    Ok(Room {
        revision: row.get(1)?,
        active_at: row.get(2)?,
        ..json(row, 0)?
    })
}

fn pupil(row: &Row, first: usize) -> rusqlite::Result<Pupil> {
    Ok(Pupil {
        id: row.get(first)?,
        device: row.get(first + 1)?,
        browser: row.get(first + 2)?,
        name: Name::stored(row.get(first + 3)?),
        reached: row.get(first + 4)?,
        round: row.get(first + 5)?,
        removed: row.get(first + 6)?,
    })
}

fn play(row: &Row) -> rusqlite::Result<Play> {
    let (round, misses, hints, points, won, answer) = row.try_into()?;
    Ok(Play {
        round,
        misses,
        hints,
        points,
        won,
        answer,
        wrong: Play::wrong_answers(&json::<Vec<Move>>(row, 6)?),
    })
}

fn vote(row: &Row) -> rusqlite::Result<Vote> {
    Ok(Vote {
        round: row.get(0)?,
        turn: row.get(1)?,
        letter: row.get::<_, String>(2)?.chars().next().unwrap_or_default(),
    })
}
