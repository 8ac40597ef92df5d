//! A player's daily games. Only the first try at today's counts.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::{Date, Time};

use super::Solo;
use crate::session::Session;
use crate::store::SavedGame;
use crate::tally::{DailyResult, LatestDailies, Month, Tally};
use crate::{Result, deal};
use lists::WordList;

/// Where a player stands with the daily games of one language.
#[derive(Clone, Debug, PartialEq)]
pub struct Day {
    pub date: Date,
    /// The first try at each day that was asked about.
    pub tries: BTreeMap<Date, Tried>,
    pub streak: usize,
    pub minutes_to_next: i64,
    pub results: BTreeMap<Date, DailyResult>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tried {
    pub game: String,
    pub is_over: bool,
}

/// First tries are kept for good, so that the calendar can lead back to each.
pub(super) fn is_first_try(game: &SavedGame) -> bool {
    game.id.starts_with("daily/")
}

impl Solo<'_> {
    /// Today's try, and the latest results that counted.
    pub fn day(&self, language: &str) -> Day {
        let LatestDailies(results) = self.tally_or_empty(&LatestDailies::key_of(language));
        self.days(language, [self.now.today()], results)
    }

    /// The tries and results in the month of `day`, practice included.
    pub fn month(&self, language: &str, day: Date) -> Day {
        let Month(results) = self.tally_or_empty(&Month::key_of(language, day));
        let dates = day.first_of_month().series(1.day());
        self.days(language, dates.take(day.days_in_month() as usize), results)
    }

    /// This player's first try at a day's game.
    pub fn tried(&self, language: &str, date: Date) -> Option<Tried> {
        let games = self.tolerate(
            self.store
                .games_under(&self.first_try_prefix(language, date)),
        )?;
        let games = games
            .into_iter()
            .filter(|game| self.player.owns(&game.player));
        let game = games.min_by_key(|game| game.player.id != self.player.id)?;
        Some(Tried {
            game: game.id,
            is_over: game.is_over,
        })
    }

    /// The first try, its continuation, or practice.
    pub(super) fn daily(&self, date: Date, list: &WordList) -> Result<Session> {
        let language = list.alphabet().code();
        let tried = self.tried(language, date);
        if let Some(open) = tried.as_ref().filter(|tried| !tried.is_over) {
            let mut session = self.game(&open.game)?;
            self.sign(&mut session);
            return Ok(session);
        }
        // A server drops its oldest games, so a result can outlive its first try.
        let Month(results) = self.tally_or_empty(&Month::key_of(language, date));
        let is_first =
            tried.is_none() && results.get(&date).is_none_or(|result| result.is_practice);
        let mut session = self.session(deal::daily(date, list)?);
        session.practice = !is_first || date != self.now.today();
        if is_first {
            // The id is fixed, so that two tabs that begin at once make one game.
            session.id = self.first_try_prefix(language, date) + &self.player.id;
        }
        Ok(session)
    }

    fn days(
        &self,
        language: &str,
        dates: impl IntoIterator<Item = Date>,
        mut results: BTreeMap<Date, DailyResult>,
    ) -> Day {
        let today = self.now.today();
        let tried = |date| Some((date, self.tried(language, date)?));
        let tries: BTreeMap<_, _> = dates.into_iter().filter_map(tried).collect();
        // A first try decides its day, even if it was played under another name.
        for (&date, tried) in tries.iter().filter(|(_, tried)| tried.is_over) {
            let record = self.tolerate(self.store.record(&tried.game)).flatten();
            results.extend(record.map(|record| (date, (&record).into())));
        }
        results.retain(|&date, _| date <= today);
        let since_midnight = self.now.local.time().duration_since(Time::midnight());
        Day {
            date: today,
            tries,
            streak: self.statistics().daily_streak,
            minutes_to_next: 24 * 60 - since_midnight.as_mins(),
            results,
        }
    }

    fn first_try_prefix(&self, language: &str, date: Date) -> String {
        format!("daily/{date}/{language}/{}/", self.player.device)
    }

    pub(super) fn tally_or_empty<T: Tally>(&self, key: &str) -> T {
        self.tolerate(self.tally(key)).flatten().unwrap_or_default()
    }
}
