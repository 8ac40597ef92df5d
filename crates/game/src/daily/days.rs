//! What a player has done with each day's game. Only the first try at today's counts.

use std::collections::BTreeMap;

use jiff::civil::Date;
use messages::say;
use serde::{Deserialize, Serialize};

use crate::players::PlayerId;
use crate::scores::Record;
use crate::storage::Transaction;
use crate::{Error, Result, Solo, text};

/// One player's daily game of one date and language.
#[derive(Default, Serialize, Deserialize)]
pub struct Day {
    /// The id of their first game.
    pub first_try: Option<String>,
    pub result: Option<DailyResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DailyResult {
    pub won: bool,
    pub over_par: i64,
    pub is_practice: bool,
}

impl Day {
    pub fn load(tx: &Transaction, player: &PlayerId, language: &str, date: Date) -> Result<Self> {
        tx.get_or_default(&key(player, language, &date.to_string()))
    }

    pub fn save(
        &self,
        tx: &mut Transaction,
        player: &PlayerId,
        language: &str,
        date: Date,
    ) -> Result<()> {
        tx.put(&key(player, language, &date.to_string()), self)
    }

    /// Makes a finished game its day's result, unless the day has one that counts as much.
    pub fn count(tx: &mut Transaction, player: &PlayerId, game: &Record) -> Result<()> {
        let Some(date) = game.daily else {
            return Ok(());
        };
        let mut day = Self::load(tx, player, &game.language, date)?;
        if day
            .result
            .is_none_or(|earlier| earlier.is_practice && !game.is_practice())
        {
            day.result = Some(DailyResult {
                won: game.won,
                over_par: game.over_par().unwrap_or_default(),
                is_practice: game.is_practice(),
            });
        }
        day.save(tx, player, &game.language, date)
    }
}

impl DailyResult {
    /// The result in one word: "+2", "par" or "lost".
    pub fn outcome(self) -> String {
        if self.won {
            text::over_par(self.over_par)
        } else {
            say!("lost")
        }
    }
}

impl Solo<'_> {
    pub fn day(&self, language: &str, date: Date) -> Result<Day> {
        Day::load(self.tx, &self.player.id, language, date)
    }

    /// The days that the player has begun in the month of `date`.
    pub fn month(&self, language: &str, date: Date) -> Result<BTreeMap<Date, Day>> {
        let month = date.strftime("%Y-%m-").to_string();
        let mut days = BTreeMap::new();
        for (number, day) in self.tx.scan(&key(&self.player.id, language, &month))? {
            let date = format!("{month}{number}").parse().map_err(Error::invalid)?;
            days.insert(date, day);
        }
        Ok(days)
    }
}

fn key(player: &PlayerId, language: &str, date: &str) -> String {
    player.key(&format!("daily/{language}/{date}"))
}
