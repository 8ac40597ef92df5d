//! Top tens and statistics. Both are derived from the finished games.

use anyhow::Result;
use rusqlite::Transaction;
use serde::{Serialize, Serializer};

use super::Store;
use crate::session::{Board, Name, Record, Score, Statistics, today};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Scores {
    /// Every board, with its best game first.
    #[serde(serialize_with = "by_id")]
    pub boards: Vec<(Board, Vec<Score>)>,
    pub statistics: Statistics,
}

impl Store {
    /// The boards are everybody's; the statistics are for one name, or for all.
    pub fn scores(&self, name: Option<&Name>) -> Result<Scores> {
        let boards = Board::all().map(|board| Ok((board, self.board(board)?)));
        Ok(Scores {
            boards: boards.collect::<Result<_>>()?,
            statistics: Statistics::of(&self.history(name)?, today()),
        })
    }

    pub fn board(&self, board: Board) -> Result<Vec<Score>> {
        let top = self.read(|store| top_ten(store, board))?;
        Ok(top.into_iter().map(|(_, record)| record.into()).collect())
    }

    /// Every finished game of one name, or of all, oldest first.
    pub fn history(&self, name: Option<&Name>) -> Result<Vec<Record>> {
        self.read(|store| {
            let query = "SELECT record FROM games WHERE ?1 IS NULL OR name = ?1 ORDER BY number";
            let mut query = store.prepare(query)?;
            let rows = query.query_map([name.map(Name::as_str)], |row| row.get::<_, String>(0))?;
            rows.map(|json| Ok(serde_json::from_str(&json?)?)).collect()
        })
    }
}

/// Each game with its id. Of two equal games the newer is first, so a full board of clean wins
/// still admits another.
pub(super) fn top_ten(store: &Transaction, board: Board) -> Result<Vec<(String, Record)>> {
    let mut query = store.prepare_cached(
        "SELECT id, record FROM games WHERE board = ? AND merit IS NOT NULL
         ORDER BY merit DESC, number DESC LIMIT 10",
    )?;
    let rows = query.query_and_then([board.id()], |row| {
        Ok((
            row.get(0)?,
            serde_json::from_str(&row.get::<_, String>(1)?)?,
        ))
    })?;
    rows.collect()
}

fn by_id<S: Serializer>(boards: &[(Board, Vec<Score>)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(boards.iter().map(|(board, top)| (board.id(), top)))
}
