//! `hangman scores`: the top tens and statistics, or every game.

use anyhow::Result;
use game::moves::Move;
use game::screen::ScoresScreen;
use game::session::Record;
use game::solo::{Scores, Statistics};
use game::{id, wording};
use messages::say;

use crate::store::{Database, Whose};
use crate::{cli, line, system};
use output::cell;

pub fn run(args: &cli::Scores) -> Result<()> {
    let store = Database::open()?;
    let games = store.history(args.name.as_ref().map_or(Whose::Everybody, Whose::Named))?;
    let scores = || Scores::new(&store, Statistics::of(&games, system::now().today()));
    let csv = |table: String| {
        output::print(
            if args.bom {
                output::for_excel(&table)
            } else {
                table
            }
            .trim_end(),
        )
    };
    match (args.history, args.json, args.csv) {
        (true, true, _) => output::json(&games),
        (true, _, true) => csv(history_csv(&games)?),
        (true, ..) => output::print(history_table(&games)),
        (false, true, _) => output::json(&scores()?),
        (false, _, true) => csv(boards_csv(&scores()?)?),
        (false, ..) => output::print(line::scores(&ScoresScreen::new(&scores()?))),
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
            id(game.game),
            game.name.clone(),
            game.won.to_string(),
            game.date.to_string(),
            cell(game.daily),
            game.list.clone(),
            game.language.clone(),
            cell(game.category.as_ref()),
            cell(game.difficulty.map(id)),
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
        let score = wording::scores::score(&game.clone().into());
        [
            wording::date(game.date),
            wording::board(game.board()),
            wording::name(&game.name),
            if game.won { say!("won") } else { say!("lost") },
            cell(Some(score).filter(|_| game.won || game.points.is_some())),
            game.answer.clone(),
            guesses(game),
        ]
    };
    let header = [
        say!("date-column"),
        say!("page-game"),
        say!("name"),
        say!("result-column"),
        say!("score-column"),
        say!("page-answer"),
        say!("guesses-column"),
    ];
    output::table(header, &games.iter().map(row).collect::<Vec<_>>())
}

fn guesses(game: &Record) -> String {
    let guesses = game.moves.iter().filter_map(|made| match made {
        Move::Letter { letter, .. } => Some(letter.to_string()),
        Move::Word { word, .. } | Move::Answer { typed: word, .. } => Some(format!("[{word}]")),
        Move::Hint { .. } => None,
    });
    guesses.collect::<Vec<_>>().join(" ")
}
