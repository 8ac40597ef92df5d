//! Top tens and statistics in words.

use super::{count, score};
use crate::session::{Board, Score, Statistics};

pub const PITCH: &str = "The top tens and your statistics";
pub const NONE_YET: &str = "No ranked win yet.";

pub fn heading(board: Board) -> String {
    format!("Top ten: {}", super::board(board))
}

pub fn columns(board: Board) -> [&'static str; 5] {
    let figure = match board {
        Board::Daily | Board::Evil(_) => "To par",
        Board::Puzzle | Board::Classic => "Points",
    };
    ["#", "Name", figure, "Date", "List"]
}

/// A board under [`columns`].
pub fn rows(top: &[Score]) -> Vec<[String; 5]> {
    let row = |(place, entry): (usize, &Score)| {
        let (name, list) = (entry.name.clone(), entry.list.clone());
        [
            place.to_string(),
            name,
            score(entry),
            entry.date.to_string(),
            list,
        ]
    };
    (1..).zip(top).map(row).collect()
}

pub fn summary(statistics: &Statistics) -> [String; 2] {
    let played = count(statistics.played as u64, "game", "games");
    let streak = count(statistics.daily_streak as u64, "day", "days");
    [
        format!(
            "{played}, {} won ({}%)",
            statistics.won,
            statistics.win_rate()
        ),
        format!(
            "Daily streak: {streak} (longest {})",
            statistics.longest_daily_streak
        ),
    ]
}

pub const HISTOGRAM: &str = "Evil wins, by misses against par";
