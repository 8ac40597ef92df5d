//! A finished game, and the top ten that it competes in.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Learnt, Session};
use crate::deal::{Difficulty, Mode, Target};
use crate::moves::Move;

/// What is kept of a finished game for ever. It is also a row of `scores --history --json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub game: Mode,
    pub name: String,
    pub won: bool,
    /// The local date on which the game ended.
    pub date: Date,
    /// The day that a daily game was drawn for.
    pub daily: Option<Date>,
    pub list: String,
    pub language: String,
    pub category: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub opening: String,
    pub answer: String,
    pub lives: u64,
    pub misses: u64,
    pub hints: usize,
    pub points: Option<f64>,
    /// The upper bound, where `par_proved` is false.
    pub par: Option<u64>,
    pub par_proved: Option<bool>,
    /// Why the game cannot be compared with others, if so.
    pub unranked: Option<Unranked>,
    pub moves: Vec<Move>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub learnt: Option<Learnt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unranked {
    /// A seed, lives, a blank opening or a host of the player's choosing.
    Custom,
    /// A second try, or another day's daily game.
    Practice,
    Hint,
}

/// A line of a top ten. It has no answer and no moves, so it spoils no daily game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Score {
    pub name: String,
    pub points: Option<f64>,
    pub misses: u64,
    pub par: Option<u64>,
    pub over_par: Option<i64>,
    pub list: String,
    pub date: Date,
}

/// A top ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    Daily,
    Evil(Difficulty),
    Puzzle,
    Classic,
    /// Always empty.
    Learn,
}

impl Board {
    pub fn of(mode: Mode, difficulty: Option<Difficulty>) -> Self {
        match mode {
            Mode::Daily => Self::Daily,
            Mode::Evil => Self::Evil(difficulty.unwrap_or_default()),
            Mode::Puzzle => Self::Puzzle,
            Mode::Classic => Self::Classic,
            Mode::Learn => Self::Learn,
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let evil = Difficulty::ALL.map(Self::Evil);
        let honest = [Self::Puzzle, Self::Classic];
        [Self::Daily].into_iter().chain(evil).chain(honest)
    }

    /// Its name in the store and in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Daily => "daily",
            Self::Evil(Difficulty::Easy) => "evil-easy",
            Self::Evil(Difficulty::Normal) => "evil-normal",
            Self::Evil(Difficulty::Hard) => "evil-hard",
            Self::Evil(Difficulty::Flawless) => "evil-flawless",
            Self::Puzzle => "puzzle",
            Self::Classic => "classic",
            Self::Learn => "learn",
        }
    }
}

impl Record {
    /// The board for games of this kind, whether or not this one is ranked.
    pub fn board(&self) -> Board {
        Board::of(self.game, self.difficulty)
    }

    /// Misses against par, as in golf.
    pub fn over_par(&self) -> Option<i64> {
        self.par.map(|par| over(self.misses, par))
    }

    pub fn is_practice(&self) -> bool {
        self.unranked == Some(Unranked::Practice)
    }

    /// What ranks a win that can be compared. Higher is better.
    pub fn merit(&self) -> Option<f64> {
        let merit = self.points.or(self.over_par().map(|over| -over as f64));
        merit.filter(|_| self.won && self.unranked.is_none())
    }
}

impl From<Record> for Score {
    fn from(record: Record) -> Self {
        Self {
            over_par: record.over_par(),
            name: record.name,
            points: record.points,
            misses: record.misses,
            par: record.par,
            list: record.list,
            date: record.date,
        }
    }
}

impl Target {
    pub fn exceeded_by(self, misses: u64) -> i64 {
        over(misses, self.misses)
    }
}

fn over(misses: u64, par: u64) -> i64 {
    misses.cast_signed() - par.cast_signed()
}

impl Session {
    /// A daily game may run past midnight, but it cannot be put aside for a day.
    pub fn is_late(&self, today: Date) -> bool {
        let is_late = |day: Date| day != today && day.tomorrow().ok() != Some(today);
        self.deal.terms.date.is_some_and(is_late)
    }

    /// Once the game is over.
    pub fn record(&self, today: Date) -> Option<Record> {
        let view = self.is_over().then(|| self.view())?;
        let ending = view.ending?;
        let unranked = [
            (self.practice || self.is_late(today), Unranked::Practice),
            (!self.deal.terms.ranked, Unranked::Custom),
            (view.hints_used > 0, Unranked::Hint),
        ];
        Some(Record {
            game: view.mode,
            name: self.player.name.to_string(),
            won: ending.won,
            date: today,
            daily: view.date,
            list: self.deal.terms.list.clone(),
            language: view.language,
            category: view.category,
            difficulty: view.difficulty,
            opening: self.game.opening().to_string(),
            answer: ending.answer,
            lives: view.lives,
            misses: view.misses,
            hints: view.hints_used,
            points: view.points,
            par: view.par.map(|par| par.misses),
            par_proved: view.par.map(|par| par.proved),
            unranked: unranked
                .into_iter()
                .find_map(|(applies, why)| applies.then_some(why)),
            moves: self.moves.clone(),
            learnt: self.learnt(),
        })
    }
}
