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
use super::plan::{LessonPlan, Rules};
use super::results::Results;
use super::room::{Pupil, Room, RoomState};
use super::round::LessonRound;
use super::together::Together;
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
        let room = Room {
            state: tx
                .get(&key(code, "state"))?
                .ok_or(SchoolFault::NoSuchRoom)?,
            rounds: tx
                .get(&key(code, "rounds"))?
                .ok_or(SchoolFault::NoSuchRoom)?,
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

    /// The code of the room in which a token has its seat. `seat` is the token's digest.
    pub fn code_of_seat(tx: &Transaction, seat: &str) -> Result<String> {
        Ok(tx.get(&seat_key(seat))?.ok_or(SchoolFault::NoSeat)?)
    }

    /// Opens a room, and returns its code.
    pub fn open(
        &self,
        tx: &mut Transaction,
        plan: &LessonPlan,
        rounds: Arc<Vec<LessonRound>>,
        now: Moment,
        dice: &mut Dice,
    ) -> Result<String> {
        let codes: Vec<String> = tx.get_or_default(CODES)?;
        if codes.len() >= MOST_ROOMS {
            return Err(SchoolFault::TooManyRooms { most: MOST_ROOMS }.into());
        }
        let mut code = random_code(dice);
        while codes.contains(&code) {
            code = random_code(dice);
        }
        let state = RoomState {
            code: code.clone(),
            key: dice.token(),
            list: rounds[0].deal.terms.list.clone(),
            list_id: Some(plan.settings.list.clone()),
            rules: plan.rules,
            opened: now.today(),
            opened_at: Some(now.millis),
            active_at: now.millis,
            earlier_games: 0,
            filed_games: Vec::new(),
            closed_by_teacher: false,
            together: Together::default(),
        };
        let pupils = Vec::new();
        self.add(
            tx,
            Room {
                state,
                rounds,
                pupils,
            },
            dice,
        )?;
        Ok(code)
    }

    /// Stores a room whose code is new.
    pub fn add(&self, tx: &mut Transaction, room: Room, dice: &mut Dice) -> Result<()> {
        let mut codes: Vec<String> = tx.get_or_default(CODES)?;
        codes.push(room.state.code.clone());
        tx.put(CODES, &codes)?;
        self.save(tx, None, room, dice).map(drop)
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

    /// Replaces a room's game. The pupils keep their seats, and the old game's results are filed.
    pub fn next_game(
        &self,
        tx: &mut Transaction,
        code: &str,
        plan: &LessonPlan,
        rounds: Arc<Vec<LessonRound>>,
        now: Moment,
        dice: &mut Dice,
    ) -> Result<()> {
        let before = self.get(tx, code)?;
        let mut room = Room::clone(&before);
        room.state.closed_by_teacher = true;
        let results = Marker::new(&room, now)?.final_results();
        let state = &mut room.state;
        state.earlier_games += 1;
        if results.pupils.iter().any(|(_, plays)| !plays.is_empty()) {
            state.filed_games.push(state.earlier_games);
            Self::file_results(tx, code, state.earlier_games, &results)?;
        }
        // A door that was locked stays locked.
        let locked = plan.rules.locked || state.rules.locked;
        state.rules = Rules {
            locked,
            ..plan.rules
        };
        state.list_id = Some(plan.settings.list.clone());
        state.list.clone_from(&rounds[0].deal.terms.list);
        state.active_at = state.active_at.max(now.millis);
        state.closed_by_teacher = false;
        state.together = Together::default();
        room.rounds = rounds;
        for pupil in room.pupils.iter_mut().map(Arc::make_mut) {
            pupil.is_waiting = false;
            pupil.reached = 1;
            pupil.moves.clear();
            pupil.plays.clear();
            pupil.votes.clear();
        }
        self.save(tx, Some(&before), room, dice).map(drop)
    }

    pub fn file_results(
        tx: &mut Transaction,
        code: &str,
        game: u32,
        results: &Results,
    ) -> Result<()> {
        tx.put(&key(code, &format!("results/{game}")), results)
    }

    /// The results of an earlier game, under the names that its pupils have now.
    pub fn filed_results(&self, tx: &Transaction, code: &str, game: u32) -> Result<Results> {
        let filed = tx.get(&key(code, &format!("results/{game}")))?;
        let mut results: Results = filed.ok_or(Fault::NoSuchGame)?;
        let room = self.get(tx, code)?;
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

    /// Writes what differs from `before`. Whatever is still shared with that has not changed.
    fn save(
        &self,
        tx: &mut Transaction,
        before: Option<&Room>,
        room: Room,
        dice: &mut Dice,
    ) -> Result<Arc<Room>> {
        let code = &room.state.code;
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
                tx.put(&key(code, &format!("pupil/{}", pupil.id)), pupil)?;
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

fn random_code(dice: &mut Dice) -> String {
    let character = |_| char::from(CODE_CHARACTERS[dice.below(CODE_CHARACTERS.len())]);
    (0..CODE_LENGTH).map(character).collect()
}

fn key(code: &str, rest: &str) -> String {
    format!("room/{code}/{rest}")
}

fn seat_key(seat: &str) -> String {
    format!("seat/{seat}")
}
