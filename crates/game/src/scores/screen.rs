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
        let bar = |(over_par, wins)| Wins {
            label: text::over_par(over_par),
            wins,
        };
        Ok(Self {
            boards,
            summary,
            histogram: statistics.histogram().into_iter().map(bar).collect(),
        })
    }
}

impl TopTen {
    /// Shows a board's top ten. `game` is the id of the game to mark in it.
    pub fn new(tx: &Transaction, board: Board, game: Option<&str>) -> Result<Self> {
        let top = Ranking::top_ten(tx, board)?;
        let mut rows = Vec::new();
        let mut own_place = None;
        for (place, ranking) in (1..).zip(&top) {
            if game == Some(&ranking.game) {
                own_place = Some(place);
            }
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
            place: own_place,
            has_rivals: top.windows(2).any(|pair| pair[0].player != pair[1].player),
        })
    }
}
