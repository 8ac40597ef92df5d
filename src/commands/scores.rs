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
use output::cell;
use school::learning::{Learnt, ROUND, RoundRecord};
use serde::Serialize;
use serde_json::{Map, Value, json};
use terminal::Profile;

use crate::cli;

/// What the history calls the game of a sitting's round.
const LEARN: &str = "learn";

/// A finished game, or a round of a sitting.
struct HistoryLine {
    number: u64,
    player: Player,
    record: Record,
    is_round: bool,
    learnt: Option<Learnt>,
}

/// A game on a board.
#[derive(Serialize)]
struct NamedScore {
    name: String,
    #[serde(flatten)]
    score: Score,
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
            history_json(&lines)
        } else if args.csv {
            Ok(history_csv(&lines)?)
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

fn top_ten(tx: &Transaction, board: Board) -> game::Result<Vec<NamedScore>> {
    let mut top = Vec::new();
    for Ranking { player, score, .. } in Ranking::top_ten(tx, board)? {
        let name = english_name(&Player::load(tx, &player)?);
        top.push(NamedScore { name, score });
    }
    Ok(top)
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
    let header = [
        "board", "place", "name", "points", "misses", "par", "over_par", "list", "date",
    ];
    let mut rows = Vec::new();
    for board in Board::all() {
        for (place, NamedScore { name, score }) in (1_usize..).zip(top_ten(tx, board)?) {
            rows.push([
                board.id(),
                place.to_string(),
                name,
                cell(score.points),
                score.misses.to_string(),
                cell(score.par),
                cell(score.over_par),
                score.list,
                score.date.to_string(),
            ]);
        }
    }
    Ok(output::csv(b',', &header, rows)?)
}

fn history_json(lines: &[HistoryLine]) -> game::Result<String> {
    let mut objects = Vec::new();
    for line in lines {
        let mut fields: Map<String, Value> = serde_json::from_value(json!(line.record))?;
        fields.insert("game".to_owned(), json!(line.game()));
        fields.shift_insert(1, "name".to_owned(), json!(english_name(&line.player)));
        if let Some(learnt) = &line.learnt {
            fields.insert("learnt".to_owned(), json!(learnt));
        }
        objects.push(fields);
    }
    Ok(serde_json::to_string_pretty(&objects)?)
}

fn history_csv(lines: &[HistoryLine]) -> Result<String> {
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
        "named",
        "hand",
    ];
    output::csv(b',', &header, lines.iter().map(HistoryLine::csv_row))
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
    fn game(&self) -> String {
        if self.is_round {
            LEARN.to_owned()
        } else {
            text::id(self.record.game)
        }
    }

    fn csv_row(&self) -> [String; 18] {
        let record = &self.record;
        [
            self.game(),
            english_name(&self.player),
            record.won.to_string(),
            record.date.to_string(),
            cell(record.daily),
            record.list.clone(),
            record.language.clone(),
            cell(record.category.as_ref()),
            cell(record.difficulty.map(text::id)),
            record.answer.clone(),
            record.lives.to_string(),
            record.misses.to_string(),
            record.hints.to_string(),
            cell(record.points),
            cell(record.par),
            self.guesses(),
            cell(record.named),
            cell(record.hand),
        ]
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
