//! The server's limits, which `docs/teachers.md` states.

use std::time::Duration;

pub const HOUR: Duration = Duration::from_hours(1);

pub const UPLOAD_BYTES: usize = 8 << 20;
/// For every request but an upload.
pub const REQUEST_BYTES: usize = 16 << 10;
pub const REQUEST_TIME: Duration = Duration::from_mins(2);

pub const ROOMS: usize = 100;
pub const ROUNDS: usize = 30;
pub const PUPILS_IN_A_ROOM: u32 = 500;
pub const SOLO_PLAYERS_AN_HOUR: u32 = 2000;
/// After this long without a move, a room closes and a browser's unfinished game is dropped.
pub const IDLE: Duration = Duration::from_hours(14 * 24);

pub const SEARCHES: usize = 12;
/// So that one heavy list leaves the other searches free.
pub const SEARCHES_ON_ONE_LIST: usize = 2;
pub const QUEUE: usize = 600;
/// The searches, and as many again for the store.
pub const THREADS: usize = 2 * SEARCHES;

pub const WRONG_CODES_A_MINUTE: u32 = 30;
