//! The mid end: all that lies between the rules of one game and a front end.
//!
//! It has no file, clock, randomness, thread or SQL, so it runs in a browser as it does in a
//! terminal. It serves this package's own programs, and is no part of the library's promise.

#![allow(missing_docs)]

pub mod api;
pub mod class;
pub mod daily_number;
pub mod deal;
pub mod edition;
mod error;
pub mod link;
pub mod moves;
pub mod origin;
pub mod player;
pub mod screen;
pub mod session;
mod short_link;
pub mod solo;
pub mod store;
pub mod tally;
pub mod wording;

pub use error::{Error, Fault, Result, ensure};
use jiff::civil::{Date, DateTime};

/// The time, as it comes in with each request.
#[derive(Clone, Copy, Debug, serde::Deserialize)]
pub struct Moment {
    /// Since 1970.
    pub millis: i64,
    /// On the wall clock.
    pub local: DateTime,
}

impl Moment {
    pub fn today(self) -> Date {
        self.local.date()
    }
}

/// The name that a plain enum's value has in JSON, CSV, flags and messages.
pub fn id(value: impl serde::Serialize) -> String {
    let value = serde_json::to_value(value).unwrap_or_default();
    value.as_str().unwrap_or_default().to_owned()
}
