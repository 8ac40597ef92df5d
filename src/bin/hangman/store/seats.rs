//! A pupil's place in a room: joining it, and playing its rounds.

use std::time::Duration;

use anyhow::Result;
use rusqlite::{OptionalExtension, Row, params};

use super::games::Saved;
use super::rooms::{ROOM_COLUMNS, Room, find_room};
use super::{Store, millis_ago};
use crate::session::{Player, Session};

/// Where a pupil is.
#[derive(Clone, Debug)]
pub struct Seat {
    pub room: Room,
    pub pupil: i64,
    /// From 1.
    pub round: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    Joined,
    Closed,
    Full,
    NameTaken,
}

impl Store {
    /// A device that has joined before keeps its seat, so a repeated request is harmless.
    pub fn join(&self, code: &str, player: &Player, capacity: u32) -> Result<Admission> {
        let (device, name) = (&player.device, player.name.as_str());
        self.write(|store| {
            let (present, is_seated): (u32, bool) = store.query_row(
                "SELECT count(*), count(*) FILTER (WHERE device = ?) FROM pupils WHERE room = ?",
                [device, code],
                |row| row.try_into(),
            )?;
            let insert =
                "INSERT OR IGNORE INTO pupils (room, device, name, round) VALUES (?, ?, ?, 1)";
            Ok(if is_seated {
                Admission::Joined
            } else if find_room(store, code)?.is_none_or(|room| room.closed) {
                Admission::Closed
            } else if present >= capacity {
                Admission::Full
            } else if store.execute(insert, [code, device, name])? == 0 {
                Admission::NameTaken
            } else {
                Admission::Joined
            })
        })
    }

    /// A device's seat, and its game in the round that it has reached.
    pub fn seat(&self, device: &str) -> Result<Option<(Seat, Session)>> {
        let query = format!(
            "SELECT {ROOM_COLUMNS}, pupils.id AS pupil, pupils.round, device, name, deal,
                 code || '/' || number AS id, FALSE AS practice, ifnull(moves, '[]') AS moves
             FROM pupils
             JOIN rooms ON code = pupils.room
             JOIN rounds ON rounds.room = code AND number = pupils.round
             LEFT JOIN plays ON plays.pupil = pupils.id AND plays.round = number
             WHERE device = ?"
        );
        let read = |row: &Row| {
            let (room, pupil, round) = (Room::of(row)?, row.get("pupil")?, row.get("round")?);
            Ok((Seat { room, pupil, round }, Saved::of(row)?))
        };
        let found = self.read(|store| {
            Ok(store
                .prepare_cached(&query)?
                .query_row([device], read)
                .optional()?)
        })?;
        found
            .map(|(seat, saved)| Ok((seat, self.restore(saved)?)))
            .transpose()
    }

    /// Saves a pupil's game. False if the room has closed or the pupil was removed meanwhile.
    pub fn keep_play(&self, seat: &Seat, session: &Session) -> Result<bool> {
        let (view, moves) = (session.view(), serde_json::to_string(session.moves())?);
        let (won, answer) = view
            .ending
            .map(|ending| (ending.won, ending.answer))
            .unzip();
        let (misses, hints) = (view.misses as i64, view.hints_used as i64);
        self.write(|store| {
            let mut touch = store.prepare_cached(
                "UPDATE rooms SET active_at = ?
                 WHERE NOT closed AND code = (SELECT room FROM pupils WHERE id = ?)",
            )?;
            let is_welcome = touch.execute([millis_ago(Duration::ZERO), seat.pupil])? > 0;
            if is_welcome {
                let row = params![
                    seat.pupil,
                    seat.round,
                    moves,
                    misses,
                    hints,
                    view.points,
                    won,
                    answer
                ];
                store
                    .prepare_cached("REPLACE INTO plays VALUES (?, ?, ?, ?, ?, ?, ?, ?)")?
                    .execute(row)?;
            }
            Ok(is_welcome)
        })
    }

    pub fn next_round(&self, seat: &Seat) -> Result<()> {
        let advance = "UPDATE pupils SET round = ? WHERE id = ?";
        self.write(|store| Ok(store.execute(advance, params![seat.round + 1, seat.pupil])?))?;
        Ok(())
    }
}
