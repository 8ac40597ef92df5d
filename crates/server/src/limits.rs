//! The server's limits, which `docs/lessons.md` states.

use std::time::Duration;

pub const HOUR: Duration = Duration::from_hours(1);

pub const UPLOAD_BYTES: usize = 8 << 20;
/// A player's request, which may carry a list that has been read.
pub const PLAYERS_REQUEST_BYTES: usize = 1 << 20;
/// The same from the teacher.
pub const TEACHERS_REQUEST_BYTES: usize = 4 * UPLOAD_BYTES;
/// Every other request.
pub const REQUEST_BYTES: usize = 16 << 10;

pub const REQUEST_TIME: Duration = Duration::from_mins(2);
/// How long a page's question "what has changed?" is held before it gets the same again.
pub const WATCH_TIME: Duration = Duration::from_secs(20);
/// How long a connection may stay open without a request.
pub const IDLE_TIME: Duration = Duration::from_mins(1);
/// How soon a request is tried again while another program is writing to the store.
pub const RETRY: Duration = Duration::from_millis(100);

pub const NEWCOMERS_AN_HOUR: u32 = 50_000;
pub const WRONG_CODES_A_MINUTE: u32 = 30;
/// The games that can be gone back to.
pub const GAMES_KEPT: usize = 200_000;

pub const THREADS_IN_A_LANE: usize = 4;
/// A move among no more words than this is worked out on the request's own thread.
pub const LIGHT_WORDS: usize = 2_000;
/// The requests that may wait for a lane.
pub const QUEUE: usize = 10_000;
