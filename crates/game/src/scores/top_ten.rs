//! The best wins of everybody who shares a store.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::record::{Board, Record};
use crate::players::PlayerId;
use crate::storage::Transaction;
use crate::{Result, text};

const PLACES: usize = 10;

/// What a top ten shows of a game. It has no answer and no moves, so it spoils no daily game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub points: Option<f64>,
    pub misses: u64,
    pub par: Option<u64>,
    pub over_par: Option<i64>,
    pub list: String,
    pub date: Date,
}

/// A line of a top ten. The player's name is looked up when it is shown.
#[derive(Serialize, Deserialize)]
pub struct Ranking {
    pub game: String,
    pub player: PlayerId,
    pub score: Score,
}

impl Score {
    pub fn of(record: &Record) -> Self {
        Self {
            points: record.points,
            misses: record.misses,
            par: record.par,
            over_par: record.over_par(),
            list: record.list.clone(),
            date: record.date,
        }
    }

    /// The misses against par, or else the points.
    pub fn figure(&self) -> String {
        match self.over_par {
            Some(over) => text::over_par(over),
            None => self.points.map(text::tenths).unwrap_or_default(),
        }
    }

    /// Higher is better.
    fn merit(&self) -> f64 {
        let under_par = -self.over_par.unwrap_or_default();
        self.points.unwrap_or(under_par as f64)
    }
}

impl Ranking {
    /// A board's top ten, the best first.
    pub fn top_ten(tx: &Transaction, board: Board) -> Result<Vec<Self>> {
        tx.get_or_default(&key(board))
    }

    /// Enters a game in its top ten, if it is a ranked win and good enough.
    pub fn enter(
        tx: &mut Transaction,
        player: &PlayerId,
        game: &str,
        record: &Record,
    ) -> Result<()> {
        if !record.won || record.unranked.is_some() {
            return Ok(());
        }
        let score = Score::of(record);
        let mut top = Self::top_ten(tx, record.board())?;
        // Of two equals the newer is first, so that a full board of clean wins admits another.
        let is_ahead =
            |other: &Self| (other.score.merit(), other.score.date) > (score.merit(), score.date);
        let place = top.partition_point(is_ahead);
        let ranking = Self {
            game: game.to_owned(),
            player: player.clone(),
            score,
        };
        top.insert(place, ranking);
        top.truncate(PLACES);
        tx.put(&key(record.board()), &top)
    }

    /// Empties every top ten, so that they can be filled again from the history.
    pub fn clear(tx: &mut Transaction) -> Result<()> {
        Board::all()
            .into_iter()
            .try_for_each(|board| tx.remove(&key(board)))
    }
}

fn key(board: Board) -> String {
    format!("top/{}", board.id())
}
