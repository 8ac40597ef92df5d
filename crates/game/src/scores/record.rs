//! A finished game, and the top ten that it competes in.

use jiff::civil::Date;
use messages::say;
use serde::{Deserialize, Serialize};

use crate::moves::Move;
use crate::session::Session;
use crate::settings::{Difficulty, Mode};
use crate::text;

/// What is kept of a finished game for ever. With its player's name, it is also a row of
/// `scores --history --json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub game: Mode,
    pub won: bool,
    /// The local date on which the game ended.
    pub date: Date,
    /// The day that a daily game was drawn for.
    pub daily: Option<Date>,
    /// The list's name.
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
    /// The words that were called, and the size of the opening hand.
    pub named: Option<usize>,
    pub hand: Option<usize>,
    pub unranked: Option<Unranked>,
    pub moves: Vec<Move>,
}

/// Why a game cannot be compared with others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unranked {
    /// A seed, lives, a blank opening or a host of the player's choosing.
    Custom,
    /// A second try, or another day's daily game.
    Practice,
    Hint,
}

/// The games that share a top ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    Evil(Difficulty),
    Other(Mode),
}

impl Board {
    pub fn of(mode: Mode, difficulty: Option<Difficulty>) -> Self {
        match mode {
            Mode::Evil => Self::Evil(difficulty.unwrap_or_default()),
            other => Self::Other(other),
        }
    }

    pub fn all() -> Vec<Self> {
        let mut all = vec![Self::Other(Mode::Daily)];
        all.extend(Difficulty::ALL.map(Self::Evil));
        all.extend([Mode::Puzzle, Mode::Classic].map(Self::Other));
        all
    }

    /// Its name in the store, in JSON and in CSV.
    pub fn id(self) -> String {
        match self {
            Self::Evil(level) => format!("evil-{}", text::id(level)),
            Self::Other(mode) => text::id(mode),
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Evil(level) => say!("heading-evil", level = level.name()),
            Self::Other(mode) => mode.name(),
        }
    }
}

impl Record {
    /// The record of a game that has ended today, or `None` while it is open.
    pub fn of(session: &Session, today: Date) -> Option<Self> {
        // Every move is saved, and this spares each the making of a view.
        if !session.is_over() {
            return None;
        }
        let view = session.view();
        let terms = &session.deal().terms;
        let ending = view.ending?;
        let unranked = if session.practice {
            Some(Unranked::Practice)
        } else if !terms.ranked {
            Some(Unranked::Custom)
        } else if view.hints_used > 0 {
            Some(Unranked::Hint)
        } else {
            None
        };
        Some(Self {
            game: view.mode,
            won: ending.won,
            date: today,
            daily: view.date,
            list: terms.list.clone(),
            language: view.language,
            category: view.category,
            difficulty: view.difficulty,
            opening: session.game().opening().to_string(),
            answer: ending.answer,
            lives: view.lives,
            misses: view.misses,
            hints: view.hints_used,
            points: view.points,
            par: view.par.map(|par| par.misses),
            par_proved: view.par.map(|par| par.proved),
            named: session.named().map(|named| named.words),
            hand: session.named().map(|named| named.of),
            unranked,
            moves: session.moves().to_vec(),
        })
    }

    /// The board for games of this kind, whether or not this one is ranked.
    pub fn board(&self) -> Board {
        Board::of(self.game, self.difficulty)
    }

    /// Misses against par, as in golf.
    pub fn over_par(&self) -> Option<i64> {
        Some(self.misses.cast_signed() - self.par?.cast_signed())
    }

    pub fn is_practice(&self) -> bool {
        self.unranked == Some(Unranked::Practice)
    }
}
