//! The top tens, the statistics, and the calendar of daily games.

use jiff::ToSpan;
use jiff::civil::Date;
use serde::Serialize;
use ts_rs::TS;

use super::OpenGame;
use crate::Result;
use crate::session::{Board, Score};
use crate::solo::{Scores, Solo};
use crate::wording::{self, scores};

#[derive(Serialize, TS)]
pub struct ScoresScreen {
    pub boards: Vec<TopTen>,
    pub summary: [String; 2],
    pub histogram: Vec<Wins>,
}

#[derive(Serialize, TS)]
pub struct TopTen {
    /// The kind of game, in a word or two.
    pub name: String,
    pub heading: String,
    pub columns: [String; 5],
    pub rows: Vec<[String; 5]>,
    /// The row of the game that has just ended, counted from 1.
    pub place: Option<usize>,
    /// Whether more than one name is in it.
    pub has_rivals: bool,
}

#[derive(Serialize, TS)]
pub struct Wins {
    pub over_par: i64,
    pub label: String,
    pub wins: usize,
}

/// One month. Dates are in ISO form.
#[derive(Serialize, TS)]
pub struct Calendar {
    pub previous: String,
    pub next: Option<String>,
    /// The first day's place in a week that starts on Monday, from 0.
    pub offset: i8,
    pub days: Vec<CalendarDay>,
}

#[derive(Serialize, TS)]
pub struct CalendarDay {
    pub date: String,
    pub is_future: bool,
    pub is_today: bool,
    /// Whether the day's result does not count.
    pub is_practice: bool,
    /// The first try, if it is stored.
    pub game: Option<String>,
    pub opens: OpenGame,
    pub won: Option<bool>,
    pub outcome: Option<String>,
}

impl ScoresScreen {
    pub fn new(all: &Scores) -> Self {
        let filled = all.boards.iter().filter(|(_, top)| !top.is_empty());
        let top_ten = |(board, top): &(_, Vec<_>)| TopTen::new(*board, top, None);
        let bar = |(over_par, wins)| Wins {
            over_par,
            label: wording::over_par(over_par),
            wins,
        };
        Self {
            boards: filled.map(top_ten).collect(),
            summary: scores::summary(&all.statistics),
            histogram: all.statistics.histogram().into_iter().map(bar).collect(),
        }
    }
}

impl TopTen {
    pub fn new(board: Board, top: &[Score], place: Option<usize>) -> Self {
        Self {
            name: match board {
                Board::Evil(difficulty) => wording::difficulty(difficulty),
                other => wording::board(other),
            },
            heading: scores::heading(board),
            columns: scores::columns(board),
            rows: scores::rows(top),
            place,
            has_rivals: top.windows(2).any(|pair| pair[0].name != pair[1].name),
        }
    }
}

impl Calendar {
    pub fn new(solo: &Solo, language: &str, month: Option<Date>) -> Result<Self> {
        let today = solo.now.today();
        let first = month.unwrap_or(today).min(today).first_of_month();
        let day = solo.month(language, first);
        let next = first.checked_add(1.month())?;
        let entry = |date: Date| CalendarDay {
            date: date.to_string(),
            is_future: date > day.date,
            is_today: date == day.date,
            is_practice: day.results.get(&date).is_some_and(|game| game.is_practice),
            game: day.tries.get(&date).map(|tried| tried.game.clone()),
            opens: OpenGame::daily(&day, language, date),
            won: day.results.get(&date).map(|game| game.won),
            outcome: day.results.get(&date).map(scores::outcome),
        };
        Ok(Self {
            previous: first.saturating_sub(1.month()).to_string(),
            next: (next <= day.date).then(|| next.to_string()),
            offset: first.weekday().to_monday_zero_offset(),
            days: first
                .series(1.day())
                .take_while(|&date| date < next)
                .map(entry)
                .collect(),
        })
    }
}
