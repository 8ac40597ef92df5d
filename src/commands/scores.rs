//! `hangman scores`: the top tens and statistics, or every game.
//!
//! Scripts read the JSON and the CSV, so their fields never change, and are never translated.

use anyhow::Result;
use game::moves::Move;
use game::players::{Name, Player};
use game::scores::{Board, Ranking, Record, Score, ScoresScreen, Statistics, Totals, history};
use game::storage::Transaction;
use game::{Solo, text};
use messages::{Locale, say};
use school::learning::{Learnt, ROUND, RoundRecord};
use serde_json::{Map, Value, json};
use terminal::Profile;

use crate::cli;

/// What the history calls the game of a sitting's round.
const LEARN: &str = "learn";
const BOARD_COLUMNS: &str = "board,place,name,points,misses,par,over_par,list,date";
const HISTORY_COLUMNS: &str = "game,name,won,date,daily,list,language,category,difficulty,answer,\
    lives,misses,hints,points,par,guesses,named,hand";

/// A finished game, or a round of a sitting.
struct HistoryLine {
    number: u64,
    player: Player,
    record: Record,
    is_round: bool,
    learnt: Option<Learnt>,
}

pub fn run(args: &cli::Scores) -> Result<()> {
    let text = Profile::open_or_fail()?.read(|solo| report(solo, args))?;
    if args.bom {
        return output::print(output::for_excel(text.trim_end()));
    }
    output::print(text.trim_end())
}

fn report(solo: &Solo, args: &cli::Scores) -> game::Result<String> {
    let mut lines = lines(solo.tx)?;
    if let Some(name) = &args.name {
        lines.retain(|line| name.is_like(&Name::unchecked(english_name(&line.player))));
    }
    if args.history {
        return if args.json {
            let objects: Vec<_> = lines.iter().map(HistoryLine::fields).collect();
            Ok(serde_json::to_string_pretty(&objects)?)
        } else if args.csv {
            history_csv(&lines)
        } else {
            Ok(history_table(&lines))
        };
    }

    let mut totals = Totals::default();
    for line in lines.iter().filter(|line| !line.is_round) {
        totals.add(&line.record);
    }
    let statistics = totals.on(solo.today());
    if args.json {
        boards_json(solo.tx, &statistics)
    } else if args.csv {
        boards_csv(solo.tx)
    } else {
        Ok(terminal::report::scores(&ScoresScreen::new(
            solo.tx,
            &statistics,
        )?))
    }
}

/// Reads everybody's games and rounds, oldest first.
fn lines(tx: &Transaction) -> game::Result<Vec<HistoryLine>> {
    let mut lines = Vec::new();
    for kind in [history::GAME, ROUND] {
        // A game's record reads as that of a round in which nothing was learnt.
        for row in history::all::<RoundRecord>(tx, kind)? {
            lines.push(HistoryLine {
                number: row.number,
                player: Player::load(tx, &row.player)?,
                record: row.record.game,
                is_round: kind == ROUND,
                learnt: row.record.learnt,
            });
        }
    }
    lines.sort_by_key(|line| line.number);
    Ok(lines)
}

fn english_name(player: &Player) -> String {
    Locale::default().during(|| player.label())
}

/// Gives a board's games, each as an object.
fn top_ten(tx: &Transaction, board: Board) -> game::Result<Vec<Value>> {
    let mut top = Vec::new();
    for Ranking { player, score, .. } in Ranking::top_ten(tx, board)? {
        top.push(with_name(json!(score), 0, &Player::load(tx, &player)?));
    }
    Ok(top)
}

/// Puts a player's name among an object's fields.
fn with_name(mut object: Value, place: usize, player: &Player) -> Value {
    if let Some(fields) = object.as_object_mut() {
        fields.shift_insert(place, "name".to_owned(), json!(english_name(player)));
    }
    object
}

fn boards_json(tx: &Transaction, statistics: &Statistics) -> game::Result<String> {
    let mut boards = Map::new();
    for board in Board::all() {
        boards.insert(board.id(), json!(top_ten(tx, board)?));
    }
    Ok(format!(
        "{:#}",
        json!({ "boards": boards, "statistics": statistics })
    ))
}

fn boards_csv(tx: &Transaction) -> game::Result<String> {
    let mut games = Vec::new();
    for board in Board::all() {
        for (place, mut game) in (1..).zip(top_ten(tx, board)?) {
            game["board"] = json!(board.id());
            game["place"] = json!(place);
            games.push(game);
        }
    }
    csv(BOARD_COLUMNS, games)
}

fn history_csv(lines: &[HistoryLine]) -> game::Result<String> {
    let games = lines.iter().map(|line| {
        let mut game = line.fields();
        game["guesses"] = json!(line.guesses());
        game
    });
    csv(HISTORY_COLUMNS, games)
}

/// Writes a row for each object, with the fields that the header names.
fn csv(header: &str, objects: impl IntoIterator<Item = Value>) -> game::Result<String> {
    let columns: Vec<_> = header.split(',').collect();
    let cell = |field: &Value| match field {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string().trim_end_matches(".0").to_owned(),
    };
    let row = |object: Value| columns.iter().map(move |&column| cell(&object[column]));
    Ok(output::csv(b',', &columns, objects.into_iter().map(row))?)
}

fn history_table(lines: &[HistoryLine]) -> String {
    let header = [
        say!("date-column"),
        say!("page-game"),
        say!("name"),
        say!("result-column"),
        say!("score-column"),
        say!("page-answer"),
        say!("guesses-column"),
    ];
    let rows: Vec<_> = lines.iter().map(HistoryLine::table_row).collect();
    output::table(header, &rows)
}

impl HistoryLine {
    fn fields(&self) -> Value {
        let mut fields = with_name(json!(self.record), 1, &self.player);
        if self.is_round {
            fields["game"] = json!(LEARN);
        }
        if let Some(learnt) = &self.learnt {
            fields["learnt"] = json!(learnt);
        }
        fields
    }

    fn table_row(&self) -> [String; 7] {
        let record = &self.record;
        let game = if self.is_round {
            say!("mode", mode = LEARN)
        } else {
            record.board().name()
        };
        // A lost game has no score against par.
        let score = if record.won || record.points.is_some() {
            Score::of(record).figure()
        } else {
            String::new()
        };
        [
            text::date(record.date),
            game,
            self.player.label(),
            if record.won {
                say!("won")
            } else {
                say!("lost")
            },
            score,
            record.answer.clone(),
            self.guesses(),
        ]
    }

    fn guesses(&self) -> String {
        let mut guesses = Vec::new();
        for made in &self.record.moves {
            if let Move::Letter { letter, .. } = made {
                guesses.push(letter.to_string());
            } else if let Some(typed) = made.typed() {
                guesses.push(format!("[{typed}]"));
            }
        }
        guesses.join(" ")
    }
}
