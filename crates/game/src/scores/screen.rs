//! The top tens and the statistics, as they are shown.

use messages::say;
use serde::Serialize;
use ts_rs::TS;

use super::record::Board;
use super::statistics::{NamedWords, Statistics};
use super::top_ten::Ranking;
use crate::players::Player;
use crate::settings::Mode;
use crate::storage::Transaction;
use crate::{Result, text};

#[derive(Serialize, TS)]
pub struct ScoresScreen {
    /// Those that are not empty.
    pub boards: Vec<TopTen>,
    pub summary: Vec<String>,
    /// Every count of misses against par, from the best win to the worst.
    pub histogram: Vec<Wins>,
}

#[derive(Serialize, TS)]
pub struct TopTen {
    pub heading: String,
    pub columns: [String; 5],
    pub rows: Vec<[String; 5]>,
    /// The row of the game that has just ended, counted from 1.
    pub place: Option<usize>,
    /// Whether more than one player is in it.
    pub has_rivals: bool,
}

/// The number of wins at one count of misses against par.
#[derive(Serialize, TS)]
pub struct Wins {
    pub label: String,
    pub wins: usize,
}

impl ScoresScreen {
    /// Everybody's top tens, beside somebody's statistics.
    pub fn new(tx: &Transaction, statistics: &Statistics) -> Result<Self> {
        let mut boards = Vec::new();
        for board in Board::all() {
            boards.push(TopTen::new(tx, board, None)?);
        }
        boards.retain(|board| !board.rows.is_empty());
        let played = say!(
            "statistics-played",
            played = statistics.played,
            won = statistics.won,
            rate = statistics.win_rate()
        );
        let streak = say!(
            "statistics-streak",
            streak = statistics.daily_streak,
            longest = statistics.longest_daily_streak
        );
        let mut summary = vec![played, streak];
        let NamedWords { words, of, best } = statistics.named;
        if of > 0 {
            summary.push(say!(
                "statistics-named",
                words = words,
                of = of,
                best = best
            ));
        }
        let mut histogram = Vec::new();
        let scores = statistics.over_par.keys();
        if let Some((&best, &worst)) = scores.clone().min().zip(scores.max()) {
            histogram.extend((best..=worst).map(|over| Wins {
                label: text::over_par(over),
                wins: *statistics.over_par.get(&over).unwrap_or(&0),
            }));
        }
        Ok(Self {
            boards,
            summary,
            histogram,
        })
    }
}

impl TopTen {
    /// Shows a board's top ten. `game` is the id of the game to mark in it.
    pub fn new(tx: &Transaction, board: Board, game: Option<&str>) -> Result<Self> {
        let top = Ranking::top_ten(tx, board)?;
        let mut rows = Vec::new();
        for (place, ranking) in (1..).zip(&top) {
            rows.push([
                place.to_string(),
                Player::load(tx, &ranking.player)?.label(),
                ranking.score.figure(),
                text::date(ranking.score.date),
                text::list_name(&ranking.score.list),
            ]);
        }
        let figure = match board {
            Board::Evil(_) | Board::Other(Mode::Daily) => say!("to-par"),
            Board::Other(_) => say!("points"),
        };
        Ok(Self {
            heading: say!("top-ten-heading", board = board.name()),
            columns: [
                "#".to_owned(),
                say!("name"),
                figure,
                say!("date-column"),
                say!("list"),
            ],
            rows,
            place: top
                .iter()
                .position(|ranking| game == Some(&ranking.game))
                .map(|at| at + 1),
            has_rivals: top.windows(2).any(|pair| pair[0].player != pair[1].player),
        })
    }
}
