//! What a run of finished games adds up to.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::Serialize;

use crate::play::deal::Mode;
use crate::play::session::Record;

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

impl Statistics {
    /// Practice and learning do not count.
    pub fn of(games: &[Record], today: Date) -> Self {
        let games = games
            .iter()
            .filter(|game| !game.is_practice() && game.game != Mode::Learn);
        let wins = games.clone().filter(|game| game.won);
        let mut over_par = BTreeMap::new();
        for over in wins.clone().filter_map(Record::over_par) {
            *over_par.entry(over).or_default() += 1;
        }
        let days = games
            .clone()
            .filter_map(|game| game.daily)
            .filter(|&day| day <= today);
        let days = Vec::from_iter(days.collect::<BTreeSet<_>>());
        let follows = |day: &Date, next: &Date| day.tomorrow().is_ok_and(|after| after == *next);
        let is_alive = |day: &Date| *day == today || follows(day, &today);
        let streaks = days.chunk_by(follows);
        let current = streaks.clone().rfind(|streak| streak.iter().any(is_alive));
        Self {
            played: games.count(),
            won: wins.count(),
            daily_streak: current.map_or(0, <[_]>::len),
            longest_daily_streak: streaks.map(<[_]>::len).max().unwrap_or_default(),
            over_par,
        }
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
