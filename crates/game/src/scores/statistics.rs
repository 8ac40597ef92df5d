//! What one player's finished games add up to.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::record::Record;
use crate::players::PlayerId;
use crate::storage::Transaction;
use crate::{Result, Solo};

const KEY: &str = "totals";

/// Running sums, to which games can be added in any order, since an import adds older ones.
#[derive(Default, Serialize, Deserialize)]
pub struct Totals {
    played: usize,
    won: usize,
    over_par: BTreeMap<i64, usize>,
    /// The first and last day of each run of daily games, in order.
    streaks: Vec<(Date, Date)>,
    #[serde(default)]
    named: NamedWords,
}

/// The second score, summed over the evil games that had one.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NamedWords {
    pub words: usize,
    /// The words in all those opening hands.
    pub of: usize,
    /// The most in one game.
    pub best: usize,
}

/// The totals as they stand on one day. It is also part of `scores --json`.
#[derive(Debug, PartialEq, Serialize)]
pub struct Statistics {
    pub played: usize,
    pub won: usize,
    /// The days in a row whose daily game was finished, up to today or yesterday.
    pub daily_streak: usize,
    pub longest_daily_streak: usize,
    /// The number of evil wins at each count of misses against par.
    pub over_par: BTreeMap<i64, usize>,
    pub named: NamedWords,
}

impl Solo<'_> {
    pub fn statistics(&self) -> Result<Statistics> {
        let totals: Totals = self.tx.get_or_default(&self.player.id.key(KEY))?;
        Ok(totals.on(self.today()))
    }
}

impl Totals {
    /// Adds a game to the totals that are stored for a player.
    pub fn count(tx: &mut Transaction, player: &PlayerId, game: &Record) -> Result<()> {
        let key = player.key(KEY);
        let mut totals: Self = tx.get_or_default(&key)?;
        totals.add(game);
        tx.put(&key, &totals)
    }

    /// Adds a game, unless it was practice.
    pub fn add(&mut self, game: &Record) {
        if game.is_practice() {
            return;
        }
        self.played += 1;
        if game.won {
            self.won += 1;
            if let Some(over) = game.over_par() {
                *self.over_par.entry(over).or_default() += 1;
            }
        }
        if let Some((named, hand)) = game.named.zip(game.hand) {
            self.named.words += named;
            self.named.of += hand;
            self.named.best = self.named.best.max(named);
        }
        if let Some(day) = game.daily {
            self.add_day(day);
        }
    }

    /// The statistics as they stand on a day.
    pub fn on(self, today: Date) -> Statistics {
        let mut daily_streak = 0;
        let mut longest_daily_streak = 0;
        for (first, last) in self.streaks {
            // A wrong clock may have left days in the future, which do not count yet.
            if first > today {
                break;
            }
            let days = (last.min(today) - first).get_days() as usize + 1;
            longest_daily_streak = days.max(longest_daily_streak);
            if day_after(last) >= today {
                daily_streak = days;
            }
        }
        Statistics {
            played: self.played,
            won: self.won,
            daily_streak,
            longest_daily_streak,
            over_par: self.over_par,
            named: self.named,
        }
    }

    fn add_day(&mut self, day: Date) {
        let mut joined = (day, day);
        let mut others = Vec::new();
        for &(first, last) in &self.streaks {
            if first <= day_after(day) && day <= day_after(last) {
                joined = (joined.0.min(first), joined.1.max(last));
            } else {
                others.push((first, last));
            }
        }
        others.push(joined);
        others.sort();
        self.streaks = others;
    }
}

fn day_after(day: Date) -> Date {
    day.tomorrow().unwrap_or(day)
}

impl Statistics {
    /// The share of games that were won, in whole per cent.
    pub fn win_rate(&self) -> usize {
        (self.won * 100 + self.played / 2)
            .checked_div(self.played)
            .unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn streaks_are_those_that_counting_the_days_gives(played: Vec<bool>, wrong_clock: bool) {
            let day = |number: usize| Date::constant(2027, 1, 1) + (number as i64).days();
            let mut totals = Totals::default();
            let today = day(played.len());
            for number in (0..played.len()).filter(|&number| played[number]) {
                totals.add_day(day(number));
                if wrong_clock {
                    totals.add_day(day(999));
                }
            }
            let streaks = played.split(|played| !played).map(<[_]>::len);
            let found = totals.on(today);
            prop_assert_eq!(Some(found.daily_streak), streaks.clone().next_back());
            prop_assert_eq!(Some(found.longest_daily_streak), streaks.max());
        }
    }
}
