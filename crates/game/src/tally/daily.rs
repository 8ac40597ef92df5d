//! How a player's daily games went.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Tally;
use crate::session::Record;

/// As many as the chart after a daily game shows.
const LATEST_KEPT: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DailyResult {
    pub won: bool,
    pub over_par: i64,
    pub is_practice: bool,
}

/// Each day's first finished game, in one language and month.
#[derive(Default, Serialize, Deserialize)]
pub struct Month(pub BTreeMap<Date, DailyResult>);

/// The latest games in one language that were not practice.
#[derive(Default, Serialize, Deserialize)]
pub struct LatestDailies(pub BTreeMap<Date, DailyResult>);

impl From<&Record> for DailyResult {
    fn from(game: &Record) -> Self {
        Self {
            won: game.won,
            over_par: game.over_par().unwrap_or_default(),
            is_practice: game.is_practice(),
        }
    }
}

impl Month {
    pub fn key_of(language: &str, day: Date) -> String {
        format!("month/{language}/{}", day.first_of_month())
    }
}

impl Tally for Month {
    fn key(game: &Record) -> Option<String> {
        Some(Self::key_of(&game.language, game.daily?))
    }

    fn add(&mut self, game: &Record) {
        if let Some(day) = game.daily {
            self.0.entry(day).or_insert(game.into());
        }
    }
}

impl LatestDailies {
    pub fn key_of(language: &str) -> String {
        format!("dailies/{language}")
    }
}

impl Tally for LatestDailies {
    fn key(game: &Record) -> Option<String> {
        (game.daily.is_some() && !game.is_practice()).then(|| Self::key_of(&game.language))
    }

    fn add(&mut self, game: &Record) {
        if let Some(day) = game.daily {
            self.0.entry(day).or_insert(game.into());
        }
        if self.0.len() > LATEST_KEPT {
            self.0.pop_first();
        }
    }
}
