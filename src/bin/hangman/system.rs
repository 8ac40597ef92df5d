//! What the mid end is given from outside: the time and chance. Also the data folder.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use evil_hangman::play::Moment;
use evil_hangman::play::dice::Dice;
use evil_hangman::say;

pub fn now() -> Moment {
    let now = jiff::ZonedDateTime::now();
    Moment {
        millis: now.timestamp().as_millisecond(),
        local: now.datetime(),
    }
}

/// Draws that nobody can guess.
pub fn dice() -> Dice {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system gives random numbers");
    Dice::from_phrase(&u128::from_le_bytes(bytes).to_string())
}

pub fn data_folder() -> Result<PathBuf> {
    match env::var_os("HANGMAN_DATA_DIR") {
        Some(folder) if !folder.is_empty() => Ok(folder.into()),
        _ => etcetera::base_strategy::choose_native_strategy()
            .map(|platform| platform.data_dir().join("hangman"))
            .with_context(|| say!("no-home-folder")),
    }
}
