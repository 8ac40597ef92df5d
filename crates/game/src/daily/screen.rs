//! A player's daily games as they are shown: today's, the latest, and a month of them.

use jiff::ToSpan;
use jiff::civil::Date;
use messages::say;
use serde::Serialize;
use ts_rs::TS;

use super::days::DailyResult;
use super::number;
use crate::{Result, Solo};

/// The daily games that the ending's chart goes back.
const DAYS_CHARTED: usize = 14;

/// Where a player stands with today's game.
#[derive(Serialize, TS)]
pub struct Today {
    pub heading: String,
    pub is_begun: bool,
    /// How it went, once it is over.
    pub result: Option<String>,
    pub streak: usize,
    /// The streak in words, and when the next game comes.
    pub lines: [String; 2],
}

#[derive(Serialize, TS)]
pub struct DailyEnding {
    /// As in [`Today`].
    pub lines: [String; 2],
    /// The latest results of this month and the last that counted, oldest first.
    pub chart: Vec<CalendarDay>,
}

/// One month. Dates are in ISO form.
#[derive(Serialize, TS)]
pub struct Calendar {
    previous: String,
    next: Option<String>,
    /// The first day's place in a week that starts on Monday, from 0.
    offset: i8,
    days: Vec<CalendarDay>,
}

#[derive(Serialize, TS)]
pub struct CalendarDay {
    date: String,
    is_future: bool,
    is_today: bool,
    is_begun: bool,
    /// Whether the day's result does not count.
    is_practice: bool,
    won: Option<bool>,
    over_par: Option<i64>,
    outcome: Option<String>,
}

impl Today {
    pub fn new(solo: &Solo, language: &str) -> Result<Self> {
        let day = solo.day(language, solo.today())?;
        let streak = solo.statistics()?.daily_streak;
        let next = if day.result.is_some() {
            let mut minutes = solo.now.minutes_left_today;
            // A friend's link may have brought tomorrow's game early.
            let tomorrow = solo.day(language, solo.today().saturating_add(1.day()))?;
            if tomorrow.result.is_some() {
                minutes += 24 * 60;
            }
            say!("next-daily", hours = minutes / 60, minutes = minutes % 60)
        } else {
            say!("daily-waiting")
        };
        Ok(Self {
            heading: number::heading(solo.today()),
            is_begun: day.first_try.is_some(),
            result: day
                .result
                .map(|game| say!("today-done", outcome = game.outcome())),
            streak,
            lines: [say!("streak", days = streak), next],
        })
    }
}

impl DailyEnding {
    pub fn new(solo: &Solo, language: &str) -> Result<Self> {
        let mut chart = days_of(solo, language, solo.today().saturating_sub(1.month()))?;
        chart.extend(days_of(solo, language, solo.today())?);
        chart.retain(|day| day.outcome.is_some() && !day.is_practice);
        Ok(Self {
            lines: Today::new(solo, language)?.lines,
            chart: chart.split_off(chart.len().saturating_sub(DAYS_CHARTED)),
        })
    }
}

impl Calendar {
    /// The month of a date, or else this one.
    pub fn new(solo: &Solo, language: &str, month: Option<Date>) -> Result<Self> {
        let today = solo.today();
        let first = month.unwrap_or(today).min(today).first_of_month();
        let next = first.saturating_add(1.month());
        Ok(Self {
            previous: first.saturating_sub(1.month()).to_string(),
            next: (next <= today).then(|| next.to_string()),
            offset: first.weekday().to_monday_zero_offset(),
            days: days_of(solo, language, first)?,
        })
    }
}

/// Each day in the month of a date.
fn days_of(solo: &Solo, language: &str, month: Date) -> Result<Vec<CalendarDay>> {
    let today = solo.today();
    let mut begun = solo.month(language, month)?;
    begun.retain(|&date, _| date <= today);
    let entry = |date: Date| {
        let result = begun.get(&date).and_then(|day| day.result);
        CalendarDay {
            date: date.to_string(),
            is_future: date > today,
            is_today: date == today,
            is_begun: begun.contains_key(&date),
            is_practice: result.is_some_and(|game| game.is_practice),
            won: result.map(|game| game.won),
            over_par: result.map(|game| game.over_par),
            outcome: result.map(DailyResult::outcome),
        }
    };
    let dates = month.first_of_month().series(1.day());
    Ok(dates
        .take(month.days_in_month() as usize)
        .map(entry)
        .collect())
}
