//! The server's limits, which `docs/teachers.md` states.

use std::time::Duration;

pub const SECOND: Duration = Duration::from_secs(1);
pub const HOUR: Duration = Duration::from_hours(1);

pub const UPLOAD_BYTES: usize = 8 << 20;
/// A request that carries a list that has been read, from a player and from the teacher.
pub const LIST_BYTES: [usize; 2] = [1 << 20, 4 * UPLOAD_BYTES];
/// For every other request.
pub const REQUEST_BYTES: usize = 16 << 10;
pub const REQUEST_TIME: Duration = Duration::from_mins(2);
/// How long a page's question "what has changed?" is held before it gets the same again.
pub const WATCH_TIME: Duration = Duration::from_secs(20);
/// How long a connection may stay open without a request.
pub const IDLE_TIME: Duration = Duration::from_mins(1);

pub const NEWCOMERS_AN_HOUR: u32 = 50_000;
/// The browsers' games that can be gone back to.
pub const BROWSER_GAMES: u32 = 200_000;

pub const SEARCHES: usize = 12;
/// So that one heavy list leaves the other searches free.
pub const SEARCHES_ON_ONE_LIST: usize = 2;
/// A move among no more words than this waits at no gate.
pub const LIGHT_WORDS: usize = 2_000;
pub const QUEUE: usize = 10_000;
/// The searches, and some for the store.
pub const THREADS: usize = SEARCHES + 4;

pub const WRONG_CODES_A_MINUTE: u32 = 30;
