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
    pub chart: Vec<Bar>,
}

#[derive(Serialize, TS)]
pub struct Bar {
    pub day: i8,
    pub won: bool,
    pub over_par: i64,
    pub label: String,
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
struct CalendarDay {
    date: String,
    is_future: bool,
    is_today: bool,
    is_begun: bool,
    /// Whether the day's result does not count.
    is_practice: bool,
    won: Option<bool>,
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
        let today = solo.today();
        let mut days = solo.month(language, today.saturating_sub(1.month()))?;
        days.extend(solo.month(language, today)?);
        let mut chart = Vec::new();
        for (date, day) in days.range(..=today) {
            if let Some(game) = day.result
                && !game.is_practice
            {
                chart.push(Bar {
                    day: date.day(),
                    won: game.won,
                    over_par: game.over_par,
                    label: game.outcome(),
                });
            }
        }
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
        let mut begun = solo.month(language, first)?;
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
                outcome: result.map(DailyResult::outcome),
            }
        };
        let dates = first.series(1.day()).take_while(|&date| date < next);
        Ok(Self {
            previous: first.saturating_sub(1.month()).to_string(),
            next: (next <= today).then(|| next.to_string()),
            offset: first.weekday().to_monday_zero_offset(),
            days: dates.map(entry).collect(),
        })
    }
}
