//! Top tens, statistics and the lines to share, in words.

use crate::deal::Picture;
use crate::session::{Board, Mark, Score, View};
use crate::solo::{Day, Statistics};
use crate::tally::DailyResult;
use messages::say;

pub fn heading(board: Board) -> String {
    say!("top-ten-heading", board = super::board(board))
}

pub fn columns(board: Board) -> [String; 5] {
    let figure = match board {
        Board::Daily | Board::Evil(_) => say!("to-par"),
        _ => say!("points"),
    };
    [
        "#".to_owned(),
        say!("name"),
        figure,
        say!("date-column"),
        say!("list"),
    ]
}

/// A game's figure on its board.
pub fn score(score: &Score) -> String {
    score
        .over_par
        .map(super::over_par)
        .or(score.points.map(super::tenths))
        .unwrap_or_default()
}

/// A daily game in one word: "+2", "par" or "lost".
pub fn outcome(game: &DailyResult) -> String {
    if game.won {
        super::over_par(game.over_par)
    } else {
        say!("lost")
    }
}

/// A board under its [`columns`].
pub fn rows(top: &[Score]) -> Vec<[String; 5]> {
    let row = |(place, entry): (usize, &Score)| {
        [
            place.to_string(),
            super::name(&entry.name),
            score(entry),
            super::date(entry.date),
            super::list(&entry.list),
        ]
    };
    (1..).zip(top).map(row).collect()
}

pub fn summary(statistics: &Statistics) -> [String; 2] {
    [
        say!(
            "statistics-played",
            played = statistics.played,
            won = statistics.won,
            rate = statistics.win_rate()
        ),
        say!(
            "statistics-streak",
            streak = statistics.daily_streak,
            longest = statistics.longest_daily_streak
        ),
    ]
}

/// Once today's game is over.
pub fn today(day: &Day) -> Option<String> {
    day.results
        .get(&day.date)
        .map(|game| say!("today-done", outcome = outcome(game)))
}

pub fn streak(day: &Day) -> String {
    say!("streak", days = day.streak)
}

pub fn next_daily(day: &Day) -> String {
    if !day.results.contains_key(&day.date) {
        return say!("daily-waiting");
    }
    say!(
        "next-daily",
        hours = day.minutes_to_next / 60,
        minutes = day.minutes_to_next % 60
    )
}

pub fn marks(marks: &[Mark]) -> String {
    let symbol = |mark: &Mark| match mark {
        Mark::Hit => '●',
        Mark::Miss => '○',
        Mark::Blunder => '✕',
    };
    marks.iter().map(symbol).collect()
}

pub fn legend(marks: &[Mark]) -> String {
    let count = |kind| marks.iter().filter(|&&mark| mark == kind).count();
    say!(
        "share-legend",
        hits = count(Mark::Hit),
        misses = count(Mark::Miss),
        blunders = count(Mark::Blunder)
    )
}

/// A finished evil game in three lines that name no letter.
pub fn share(view: &View, picture: Picture, turns: &[Mark]) -> Option<[String; 3]> {
    let (won, target) = (view.ending.as_ref()?.won, view.par?);
    let (misses, par, hints) = (view.misses, super::par(target), view.hints_used);
    Some([
        format!(
            "{} {} ({})",
            super::title(picture),
            super::heading(view),
            view.language
        ),
        if won {
            say!(
                "share-won",
                misses = misses,
                par = par,
                hints = hints,
                over = format!("{:+}", target.exceeded_by(misses))
            )
        } else {
            say!("share-lost", misses = misses, par = par, hints = hints)
        },
        marks(turns),
    ])
}
