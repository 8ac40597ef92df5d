//! What a run of finished games adds up to.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Tally;
use crate::deal::Mode;
use crate::session::Record;

/// More than one, since a wrong clock may have left streaks in the future.
const STREAKS_KEPT: usize = 8;

/// Practice and learning do not count.
#[derive(Default, Serialize, Deserialize)]
pub struct Totals {
    played: usize,
    won: usize,
    over_par: BTreeMap<i64, usize>,
    /// The first and last days of the latest streaks, in order.
    streaks: Vec<(Date, Date)>,
    /// The longest streak before those.
    longest_old: usize,
}

/// The totals as they stand on one day.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Statistics {
    pub played: usize,
    pub won: usize,
    /// The days in a row whose daily game was finished, up to today or yesterday.
    pub daily_streak: usize,
    pub longest_daily_streak: usize,
    /// The number of evil wins at each count of misses against par.
    pub over_par: BTreeMap<i64, usize>,
}

impl Totals {
    pub const KEY: &str = "totals";

    pub fn statistics(self, today: Date) -> Statistics {
        let so_far = self.streaks.iter().filter(|&&(first, _)| first <= today);
        let so_far: Vec<_> = so_far
            .map(|&(first, last)| (first, last.min(today)))
            .collect();
        let current = so_far.last().filter(|(_, last)| day_after(*last) >= today);
        Statistics {
            played: self.played,
            won: self.won,
            daily_streak: current.map_or(0, days),
            longest_daily_streak: so_far.iter().map(days).fold(self.longest_old, usize::max),
            over_par: self.over_par,
        }
    }

    fn add_day(&mut self, day: Date) {
        self.streaks.push((day, day));
        self.streaks.sort();
        self.streaks.dedup_by(|(first, last), (_, earlier_last)| {
            let joins = *first <= day_after(*earlier_last);
            if joins {
                *earlier_last = (*last).max(*earlier_last);
            }
            joins
        });
        if self.streaks.len() > STREAKS_KEPT {
            self.longest_old = self.longest_old.max(days(&self.streaks.remove(0)));
        }
    }
}

impl Tally for Totals {
    fn key(game: &Record) -> Option<String> {
        (!game.is_practice() && game.game != Mode::Learn).then(|| Self::KEY.to_owned())
    }

    fn add(&mut self, game: &Record) {
        self.played += 1;
        self.won += usize::from(game.won);
        if let Some(over) = game.over_par().filter(|_| game.won) {
            *self.over_par.entry(over).or_default() += 1;
        }
        if let Some(day) = game.daily {
            self.add_day(day);
        }
    }
}

fn day_after(day: Date) -> Date {
    day.tomorrow().unwrap_or(day)
}

fn days(&(first, last): &(Date, Date)) -> usize {
    (last.duration_since(first).as_hours() / 24) as usize + 1
}

impl Statistics {
    pub fn of(games: &[Record], today: Date) -> Self {
        let mut totals = Totals::default();
        let counted = games.iter().filter(|game| Totals::key(game).is_some());
        counted.for_each(|game| totals.add(game));
        totals.statistics(today)
    }

    /// In whole per cent.
    pub fn win_rate(&self) -> usize {
        (self.won * 100 + self.played / 2)
            .checked_div(self.played)
            .unwrap_or_default()
    }

    /// Every count of misses against par from the best win to the worst, with its wins.
    pub fn histogram(&self) -> Vec<(i64, usize)> {
        let (best, worst) = (
            self.over_par.keys().next(),
            self.over_par.keys().next_back(),
        );
        let span = best
            .zip(worst)
            .into_iter()
            .flat_map(|(&best, &worst)| best..=worst);
        span.map(|over| (over, self.over_par.get(&over).copied().unwrap_or_default()))
            .collect()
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
            let (mut totals, today) = (Totals::default(), day(played.len()));
            for number in (0..played.len()).filter(|&number| played[number]) {
                totals.add_day(day(number));
                if wrong_clock {
                    totals.add_day(day(999));
                }
            }
            let streaks = played.split(|played| !played).map(<[_]>::len);
            let found = totals.statistics(today);
            prop_assert_eq!(Some(found.daily_streak), streaks.clone().next_back());
            prop_assert_eq!(Some(found.longest_daily_streak), streaks.max());
        }
    }
}
