//! A teacher's rooms: opening, closing and deleting them, and reading their results.

use std::time::Duration;

use anyhow::Result;
use rusqlite::{OptionalExtension, Row, Transaction, params};
use serde::Serialize;

use super::{Store, deals, millis_ago};
use crate::dice::{self, Dice};
use crate::session::class::{Play, Pupil, Rules};
use crate::session::{Board, Deal, today, wording};

/// No vowels, so that a code spells nothing, and nothing that looks like something else.
const CODE_CHARACTERS: &[u8] = b"BCDFGHJKMNPQRSTVWXZ23456789";
const CODE_LENGTH: usize = 6;

/// What [`Room::of`] reads.
pub(super) const ROOM_COLUMNS: &str =
    "code, key, game, list, evil, rooms.hints, neutral, closed, opened,
    (SELECT count(*) FROM rounds WHERE rounds.room = code) AS rounds";

#[derive(Clone, Debug, Serialize)]
pub struct Room {
    pub code: String,
    /// Too long to guess, so whoever has it is exempt from the limit on wrong codes.
    #[serde(skip)]
    pub key: String,
    /// Its name in words, such as "Evil, hard".
    pub game: String,
    pub list: String,
    pub evil: bool,
    #[serde(flatten)]
    pub rules: Rules,
    pub rounds: u32,
    pub closed: bool,
    pub opened: String,
}

impl Room {
    pub(super) fn of(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            code: row.get("code")?,
            key: row.get("key")?,
            game: row.get("game")?,
            list: row.get("list")?,
            evil: row.get("evil")?,
            rules: Rules {
                hints: row.get("hints")?,
                neutral: row.get("neutral")?,
            },
            rounds: row.get("rounds")?,
            closed: row.get("closed")?,
            opened: row.get("opened")?,
        })
    }
}

impl Store {
    /// It is made once, so the teacher's link outlives a restart.
    pub fn teacher_secret(&self) -> Result<String> {
        self.write(|store| {
            store.execute(
                "INSERT OR IGNORE INTO teacher VALUES (1, ?)",
                [dice::token()?],
            )?;
            Ok(store.query_row("SELECT secret FROM teacher", [], |row| row.get(0))?)
        })
    }

    /// Opens a room with these rounds, of which there is at least one, and returns its code.
    pub fn open_room(&self, rounds: &[Deal], rules: Rules) -> Result<String> {
        let terms = &rounds[0].terms;
        let game = wording::board(Board::of(terms.mode, terms.difficulty));
        self.write(|store| {
            let (code, now) = (unused_code(store)?, millis_ago(Duration::ZERO));
            let (key, evil, date) = (dice::token()?, terms.mode.is_evil(), today().to_string());
            store.execute(
                "INSERT INTO rooms VALUES (?, ?, ?, ?, ?, ?, ?, FALSE, ?, ?)",
                params![
                    code,
                    key,
                    game,
                    terms.list,
                    evil,
                    rules.hints,
                    rules.neutral,
                    date,
                    now
                ],
            )?;
            for (number, deal) in (1..).zip(rounds) {
                let row = params![code, number, deals::insert(store, deal)?];
                store.execute("INSERT INTO rounds VALUES (?, ?, ?)", row)?;
            }
            Ok(code)
        })
    }

    /// The newest first.
    pub fn rooms(&self) -> Result<Vec<Room>> {
        self.read(|store| {
            let query = format!("SELECT {ROOM_COLUMNS} FROM rooms ORDER BY rowid DESC");
            Ok(store
                .prepare(&query)?
                .query_map([], Room::of)?
                .collect::<Result<_, _>>()?)
        })
    }

    pub fn room(&self, code: &str) -> Result<Option<Room>> {
        self.read(|store| find_room(store, code))
    }

    /// Everybody in a room, in the order in which they joined.
    pub fn pupils(&self, code: &str) -> Result<Vec<Pupil>> {
        self.read(|store| {
            let mut pupils = store.prepare_cached("SELECT id, name FROM pupils WHERE room = ? ORDER BY id")?;
            let mut plays = store.prepare_cached(
                "SELECT misses, hints, points, won, answer FROM plays WHERE pupil = ? ORDER BY round",
            )?;
            let pupil = |row: &Row| {
                let id = row.get("id")?;
                let plays = plays.query_map([id], play)?.collect::<Result<_, _>>()?;
                let name = row.get("name")?;
                Ok(Pupil { id, name, plays })
            };
            Ok(pupils.query_map([code], pupil)?.collect::<Result<_, _>>()?)
        })
    }

    /// With all of that pupil's results.
    pub fn remove_pupil(&self, code: &str, id: i64) -> Result<()> {
        let delete = "DELETE FROM pupils WHERE room = ? AND id = ?";
        self.write(|store| Ok(store.execute(delete, params![code, id])?))?;
        Ok(())
    }

    pub fn close_room(&self, code: &str) -> Result<()> {
        let close = "UPDATE rooms SET closed = TRUE WHERE code = ?";
        self.write(|store| Ok(store.execute(close, [code])?))?;
        Ok(())
    }

    /// Their results stay until the teacher deletes them.
    pub fn close_idle_rooms(&self, idle: Duration) -> Result<()> {
        let close = "UPDATE rooms SET closed = TRUE WHERE NOT closed AND active_at < ?";
        self.write(|store| Ok(store.execute(close, [millis_ago(idle)])?))?;
        Ok(())
    }

    /// Leaves no trace of the pupils in the file or its log.
    pub fn delete_room(&self, code: &str) -> Result<()> {
        self.write(|store| {
            deals::release(
                store,
                "DELETE FROM rounds WHERE room = ? RETURNING deal",
                [code],
            )?;
            Ok(store.execute("DELETE FROM rooms WHERE code = ?", [code])?)
        })?;
        self.empty_log()
    }
}

pub(super) fn find_room(store: &Transaction, code: &str) -> Result<Option<Room>> {
    let mut query =
        store.prepare_cached(&format!("SELECT {ROOM_COLUMNS} FROM rooms WHERE code = ?"))?;
    Ok(query.query_row([code], Room::of).optional()?)
}

fn unused_code(store: &Transaction) -> Result<String> {
    let mut dice = Dice::new(None)?;
    loop {
        let character = |_| char::from(CODE_CHARACTERS[dice.below(CODE_CHARACTERS.len())]);
        let code: String = (0..CODE_LENGTH).map(character).collect();
        if find_room(store, &code)?.is_none() {
            return Ok(code);
        }
    }
}

fn play(row: &Row) -> rusqlite::Result<Play> {
    Ok(Play {
        misses: row.get("misses")?,
        hints: row.get("hints")?,
        points: row.get("points")?,
        won: row.get("won")?,
        answer: row.get("answer")?,
    })
}
