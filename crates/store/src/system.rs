//! The time and chance.

use game::{Client, Moment};

pub fn now() -> Moment {
    let now = jiff::ZonedDateTime::now();
    Moment {
        millis: now.timestamp().as_millisecond(),
        local: now.datetime(),
    }
}

/// A fresh text that nobody can guess.
pub fn luck() -> String {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system gives random numbers");
    u128::from_le_bytes(bytes).to_string()
}

/// Draws that nobody can guess.
pub fn dice() -> dice::Dice {
    dice::Dice::from_phrase(&luck())
}

/// A request from a device, at this moment.
pub fn client(device: &str) -> Client {
    Client::new(device, now(), luck())
}
