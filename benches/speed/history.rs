//! A move and the first page on the server, after a long history and after none.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::Result;
use dice::digest;
use jiff::ToSpan;
use rusqlite::{Connection, params};
use serde_json::{Value, json};

use crate::browser::Browser;
use crate::lists::Lists;
use crate::process;
use crate::report::{Report, percentile};
use crate::serve::Server;

const TOKEN: &str = "00000000000000000000000000000001";
const ROUNDS_A_DAY: usize = 100;
const WORDS_MET: usize = 2_000;
const WORDS_IN_LIST: usize = 40;
const SAMPLES: usize = 300;

/// `HANGMAN_ROUNDS` may name another length of history.
pub fn run(_: &Lists, report: &mut Report) -> Result<()> {
    let rounds = env::var("HANGMAN_ROUNDS").map_or(Ok(100_000), |rounds| rounds.parse())?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let measure = |rounds| {
        let folder = process::empty_folder()?;
        write_history(&folder, rounds)?;
        let server = Server::start_in(&folder)?;
        runtime.block_on(medians(&server.address))
    };
    let (none, long) = (measure(0)?, measure(rounds)?);
    for (at, what) in ["A letter in a learning round", "The first page"]
        .iter()
        .enumerate()
    {
        report.time(&format!("{what}, with no history"), none[at], None);
        report.multiple(&format!("  after {rounds} rounds"), long[at], none[at], 2.0);
    }
    Ok(())
}

fn word(number: usize) -> String {
    let letter = |place| char::from(b'a' + (number / place % 26) as u8);
    format!("word{}", String::from_iter([1, 26, 676].map(letter)))
}

/// A store of format 2, in which each day up to yesterday has a daily game and its rounds.
fn write_history(folder: &Path, rounds: usize) -> Result<()> {
    let file = folder.join("hangman.db");
    fs::create_dir_all(folder)?;
    fs::write(
        &file,
        include_bytes!("../../tests/fixtures/stores/shared-device/hangman.db"),
    )?;
    let (mut connection, device) = (Connection::open(file)?, digest(TOKEN));
    let store = connection.transaction()?;
    let record = |board: &str| -> Result<Value> {
        let query = "SELECT record FROM games WHERE board = ?";
        let json: String = store.query_row(query, [board], |row| row.get(0))?;
        Ok(serde_json::from_str(&json)?)
    };
    let (mut round, mut daily) = (record("learn")?, record("daily")?);
    let insert = |id: &str, record: &Value| {
        let insert =
            "INSERT INTO games (id, device, name, board, record) VALUES (?, ?, 'Player', ?, ?)";
        store.execute(
            insert,
            params![id, device, record["game"].as_str(), record.to_string()],
        )
    };
    let (today, days) = (jiff::ZonedDateTime::now().date(), rounds / ROUNDS_A_DAY);
    for day in 0..days {
        let date = today - ((days - day) as i64).days();
        (round["date"], daily["date"], daily["daily"]) = (json!(date), json!(date), json!(date));
        for number in day * ROUNDS_A_DAY..(day + 1) * ROUNDS_A_DAY {
            round["answer"] = word(number % WORDS_MET).into();
            insert(&number.to_string(), &round)?;
        }
        let id = format!("daily/{date}/en/{device}/player");
        insert(&id, &daily)?;
        store.execute(
            "INSERT INTO recent_games SELECT ?, ?, 'Player', practice, deal, moves, ?, origin, is_over
             FROM recent_games WHERE id LIKE 'daily/%' AND is_over LIMIT 1",
            params![id, device, day as i64],
        )?;
    }
    Ok(store.commit()?)
}

/// The median times of a letter and of the first page.
async fn medians(address: &str) -> Result<[Duration; 2]> {
    let mut browser = Browser::open(address, TOKEN).await?;
    let entries: String = (0..WORDS_IN_LIST)
        .map(|number| format!("{}\t\tmeaning {number}\n", word(number)))
        .collect();
    let list = json!({"name": "words", "language": "en", "letters": 'a'..='z'.collect::<String>(), "entries": entries});
    let begin = json!({"ask": "begin", "settings": {"mode": "learn", "list": "own/words", "scope": "everything"}});
    ask(&mut browser, json!({"ask": "keep-list", "list": list})).await?;
    ask(&mut browser, begin.clone()).await?;

    let (mut letters, mut pages) = (Vec::new(), Vec::new());
    for _ in 0..SAMPLES {
        pages.push(ask(&mut browser, json!({"ask": "home", "language": "en"})).await?);
    }
    while letters.len() < SAMPLES {
        ask(&mut browser, begin.clone()).await?;
        for letter in "word".chars().chain('a'..='z') {
            if browser.field("ending") != "null" {
                break;
            }
            let moves: usize = browser.field("moves").parse()?;
            let quote = json!({"game": browser.field("game"), "moves": moves});
            let play = json!({"ask": "play", "quote": quote, "command": {"letter": letter}});
            let time = ask(&mut browser, play).await?;
            letters.extend((browser.field("objection") == "null").then_some(time));
        }
    }
    Ok([letters, pages].map(|mut times| {
        times.sort();
        *percentile(&times, 50)
    }))
}

async fn ask(browser: &mut Browser, request: Value) -> Result<Duration> {
    let envelope = json!({"name": "", "picture": "gallows", "site": "", "request": request});
    let (body, start) = (envelope.to_string(), Instant::now());
    browser.send("POST /api/ask", &body).await?;
    Ok(start.elapsed())
}
