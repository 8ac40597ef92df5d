//! Keeping rooms in the store.
//!
//! A room has a key for each pupil, so that a move writes little, and a revision that every change
//! replaces. Two changes at once therefore conflict, and one is worked out again.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use dice::Dice;
use game::storage::Transaction;
use game::{Fault, Moment, Result};
use parking_lot::Mutex;

use super::marks::Marker;
use super::plan::LessonPlan;
use super::results::Results;
use super::room::{Pupil, Room};
use super::round::LessonRound;
use crate::SchoolFault;

const MOST_ROOMS: usize = 100;
/// No vowels, so that a code spells nothing, and nothing that looks like something else.
const CODE_CHARACTERS: &[u8] = b"BCDFGHJKMNPQRSTVWXZ23456789";
const CODE_LENGTH: usize = 6;
/// A revision is remembered before it is committed, so the latest may never come to be.
const REVISIONS_REMEMBERED: usize = 8;
const CODES: &str = "rooms";

/// The latest revisions of a room, the newest first.
type Revisions = VecDeque<(String, Arc<Room>)>;

/// Reads and writes rooms. It remembers them by revision, which spares a move from reading 500
/// pupils, and cannot go stale.
#[derive(Default)]
pub struct Rooms(Mutex<HashMap<String, Revisions>>);

impl Rooms {
    /// The room that has this code, if there is one.
    pub fn find(&self, tx: &Transaction, code: &str) -> Result<Option<Arc<Room>>> {
        let Some(revision) = tx.get::<String>(&key(code, "revision"))? else {
            return Ok(None);
        };
        if let Some(revisions) = self.0.lock().get(code)
            && let Some((_, room)) = revisions.iter().find(|(known, _)| *known == revision)
        {
            return Ok(Some(Arc::clone(room)));
        }
        let mut pupils: Vec<Arc<Pupil>> = tx.values(&key(code, "pupil/"))?;
        pupils.sort_by_key(|pupil| pupil.id);
        let state = tx.get(&key(code, "state"))?;
        let rounds = tx.get(&key(code, "rounds"))?;
        let (state, rounds) = state.zip(rounds).ok_or(SchoolFault::NoSuchRoom)?;
        let room = Room {
            state,
            rounds,
            pupils,
        };
        Ok(Some(self.remember(revision, room)))
    }

    pub fn get(&self, tx: &Transaction, code: &str) -> Result<Arc<Room>> {
        Ok(self.find(tx, code)?.ok_or(SchoolFault::NoSuchRoom)?)
    }

    /// Every room, the newest first.
    pub fn all(&self, tx: &Transaction) -> Result<Vec<Arc<Room>>> {
        let codes: Vec<String> = tx.get_or_default(CODES)?;
        codes.iter().rev().map(|code| self.get(tx, code)).collect()
    }

    /// The room in which a token has its seat. `seat` is the token's digest.
    pub fn of_seat(&self, tx: &Transaction, seat: &str) -> Result<Arc<Room>> {
        let code: String = tx.get(&seat_key(seat))?.ok_or(SchoolFault::NoSeat)?;
        self.get(tx, &code)
    }

    /// Begins a game in the room with this code, or else in a new room. Returns the room's code.
    pub fn begin_game(
        &self,
        tx: &mut Transaction,
        code: Option<&str>,
        plan: &LessonPlan,
        rounds: Arc<Vec<LessonRound>>,
        now: Moment,
        dice: &mut Dice,
    ) -> Result<String> {
        let before = code.map(|code| self.get(tx, code)).transpose()?;
        let mut room = match &before {
            Some(before) => file_game(tx, Room::clone(before), now)?,
            None => empty_room(tx, now, dice)?,
        };
        room.begin(plan, rounds, now);
        Ok(self
            .save(tx, before.as_deref(), room, dice)?
            .state
            .code
            .clone())
    }

    /// Changes a room, and saves what differs. Returns it with what `change` returned.
    pub fn change<T>(
        &self,
        tx: &mut Transaction,
        code: &str,
        dice: &mut Dice,
        change: impl FnOnce(&mut Room) -> Result<T>,
    ) -> Result<(Arc<Room>, T)> {
        let before = self.get(tx, code)?;
        let mut room = Room::clone(&before);
        let value = change(&mut room)?;
        Ok((self.save(tx, Some(&before), room, dice)?, value))
    }

    /// The results of an earlier game, or else of the present one, under the pupils' present names.
    pub fn results(
        &self,
        tx: &Transaction,
        code: &str,
        game: Option<u32>,
        now: Moment,
    ) -> Result<Results> {
        let room = self.get(tx, code)?;
        let Some(game) = game else {
            return Ok(Marker::new(&room, now)?.results());
        };
        let mut results: Results = tx.get(&results_key(code, game))?.ok_or(Fault::NoSuchGame)?;
        for (line, _) in &mut results.pupils {
            if let Some(pupil) = room.pupils.iter().find(|pupil| pupil.id == line.id) {
                line.name = pupil.name.to_string();
            }
        }
        Ok(results)
    }

    /// Deletes a room with its pupils and results, if it is still there.
    pub fn delete(&self, tx: &mut Transaction, code: &str) -> Result<()> {
        let Some(room) = self.find(tx, code)? else {
            return Ok(());
        };
        for pupil in &room.pupils {
            tx.remove(&seat_key(&pupil.seat))?;
        }
        let mut codes: Vec<String> = tx.get_or_default(CODES)?;
        codes.retain(|other| other != code);
        tx.put(CODES, &codes)?;
        self.0.lock().remove(code);
        tx.remove_all(&key(code, ""))
    }

    /// Writes what differs from `before`, which a new room lacks. Whatever is still shared with
    /// that has not changed.
    pub fn save(
        &self,
        tx: &mut Transaction,
        before: Option<&Room>,
        room: Room,
        dice: &mut Dice,
    ) -> Result<Arc<Room>> {
        let code = &room.state.code;
        if before.is_none() {
            let mut codes: Vec<String> = tx.get_or_default(CODES)?;
            codes.push(code.clone());
            tx.put(CODES, &codes)?;
        }
        if before.is_none_or(|before| before.state != room.state) {
            tx.put(&key(code, "state"), &room.state)?;
        }
        if before.is_none_or(|before| !Arc::ptr_eq(&before.rounds, &room.rounds)) {
            tx.put(&key(code, "rounds"), &room.rounds)?;
        }
        for (place, pupil) in room.pupils.iter().enumerate() {
            let earlier = before.and_then(|before| before.pupils.get(place));
            if earlier.is_none() {
                if tx.text(&seat_key(&pupil.seat))?.is_some() {
                    return Err(SchoolFault::SeatTaken.into());
                }
                tx.put(&seat_key(&pupil.seat), code)?;
            }
            if earlier.is_none_or(|earlier| !Arc::ptr_eq(earlier, pupil)) {
                tx.overwrite(&key(code, &format!("pupil/{}", pupil.id)), pupil)?;
            }
        }
        if !tx.has_writes() {
            return Ok(Arc::new(room));
        }
        let revision = dice.id();
        tx.put(&key(code, "revision"), &revision)?;
        Ok(self.remember(revision, room))
    }

    fn remember(&self, revision: String, room: Room) -> Arc<Room> {
        let room = Arc::new(room);
        let mut all = self.0.lock();
        let revisions = all.entry(room.state.code.clone()).or_default();
        revisions.push_front((revision, Arc::clone(&room)));
        revisions.truncate(REVISIONS_REMEMBERED);
        room
    }
}

/// A room with a new code, which has no game yet.
fn empty_room(tx: &Transaction, now: Moment, dice: &mut Dice) -> Result<Room> {
    let codes: Vec<String> = tx.get_or_default(CODES)?;
    if codes.len() >= MOST_ROOMS {
        return Err(SchoolFault::TooManyRooms { most: MOST_ROOMS }.into());
    }
    let mut room = Room::default();
    let state = &mut room.state;
    while state.code.is_empty() || codes.contains(&state.code) {
        let character = |_| char::from(CODE_CHARACTERS[dice.below(CODE_CHARACTERS.len())]);
        state.code = (0..CODE_LENGTH).map(character).collect();
    }
    state.key = dice.token();
    state.opened = now.today();
    state.opened_at = Some(now.millis);
    Ok(room)
}

/// Ends a room's game, and files its results if anybody played.
fn file_game(tx: &mut Transaction, mut room: Room, now: Moment) -> Result<Room> {
    room.state.closed_by_teacher = true;
    let results = Marker::new(&room, now)?.results();
    let state = &mut room.state;
    state.earlier_games += 1;
    if results.pupils.iter().any(|(_, plays)| !plays.is_empty()) {
        state.filed_games.push(state.earlier_games);
        tx.put(&results_key(&state.code, state.earlier_games), &results)?;
    }
    Ok(room)
}

fn results_key(code: &str, game: u32) -> String {
    format!("room/{code}/results/{game}")
}

fn key(code: &str, rest: &str) -> String {
    format!("room/{code}/{rest}")
}

fn seat_key(seat: &str) -> String {
    format!("seat/{seat}")
}
