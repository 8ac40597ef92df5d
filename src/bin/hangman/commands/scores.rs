//! `hangman scores`: the top tens and statistics, or every game.

use anyhow::Result;

use crate::cli;
use crate::line;
use crate::output::{self, cell};
use crate::session::{Move, Record, wording};
use crate::store::{Scores, Store};

pub fn run(args: &cli::Scores) -> Result<()> {
    let (store, name) = (Store::open()?, args.name.as_ref());
    match (args.history, args.json, args.csv) {
        (true, true, _) => output::json(&store.history(name)?),
        (true, _, true) => output::print(history_csv(&store.history(name)?)?.trim_end()),
        (true, ..) => output::print(history_table(&store.history(name)?)),
        (false, true, _) => output::json(&store.scores(name)?),
        (false, _, true) => output::print(boards_csv(&store.scores(name)?)?.trim_end()),
        (false, ..) => output::print(line::scores(&store.scores(name)?)),
    }
}

fn boards_csv(scores: &Scores) -> Result<String> {
    let header = [
        "board", "place", "name", "points", "misses", "par", "over_par", "list", "date",
    ];
    let rows = scores.boards.iter().flat_map(|(board, top)| {
        (1..).zip(top).map(|(place, score): (usize, _)| {
            [
                board.id().to_owned(),
                place.to_string(),
                score.name.clone(),
                cell(score.points),
                score.misses.to_string(),
                cell(score.par),
                cell(score.over_par),
                score.list.clone(),
                score.date.to_string(),
            ]
        })
    });
    output::csv(b',', &header, rows)
}

fn history_csv(games: &[Record]) -> Result<String> {
    let header = [
        "game",
        "name",
        "won",
        "date",
        "daily",
        "list",
        "language",
        "category",
        "difficulty",
        "answer",
        "lives",
        "misses",
        "hints",
        "points",
        "par",
        "guesses",
    ];
    let row = |game: &Record| {
        [
            wording::mode(game.game).to_lowercase(),
            game.name.clone(),
            game.won.to_string(),
            game.date.to_string(),
            cell(game.daily),
            game.list.clone(),
            game.language.clone(),
            cell(game.category.as_ref()),
            cell(game.difficulty.map(wording::difficulty)),
            game.answer.clone(),
            game.lives.to_string(),
            game.misses.to_string(),
            game.hints.to_string(),
            cell(game.points),
            cell(game.par),
            guesses(game),
        ]
    };
    output::csv(b',', &header, games.iter().map(row))
}

fn history_table(games: &[Record]) -> String {
    let row = |game: &Record| {
        let score = wording::score(&game.clone().into());
        [
            game.date.to_string(),
            wording::board(game.board()),
            game.name.clone(),
            if game.won { "won" } else { "lost" }.to_owned(),
            cell(Some(score).filter(|_| game.won || game.points.is_some())),
            game.answer.clone(),
            guesses(game),
        ]
    };
    let header = [
        "Date", "Game", "Name", "Result", "Score", "Answer", "Guesses",
    ];
    output::table(header, &Vec::from_iter(games.iter().map(row)))
}

fn guesses(game: &Record) -> String {
    let guesses = game.moves.iter().filter_map(|made| match made {
        Move::Letter { letter, .. } => Some(letter.to_string()),
        Move::Word { word, .. } => Some(format!("[{word}]")),
        Move::Hint { .. } => None,
    });
    guesses.collect::<Vec<_>>().join(" ")
}
