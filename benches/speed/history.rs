//! A move and the first page on the server, after a long history and after none.

use std::env;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use game::daily::Day;
use game::games::{self, SavedGame};
use game::scores::{Record, history};
use game::session::{Command, ExpectedState};
use game::storage::{Store, Transaction};
use game::{Solo, deal};
use jiff::ToSpan;
use jiff::civil::Date;
use school::learning::{Grade, Learnt, Memories, ROUND, RoundRecord, Rung, Subject};
use serde_json::{Value, json};
use store::{Database, system};

use crate::browser::Browser;
use crate::lists::Lists;
use crate::process;
use crate::report::{Report, percentile};
use crate::serve::Server;

pub const TOKEN: &str = "00000000000000000000000000000001";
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

pub fn word(number: usize) -> String {
    let letter = |place| char::from(b'a' + (number / place % 26) as u8);
    format!("word{}", String::from_iter([1, 26, 676].map(letter)))
}

pub fn meaning(number: usize) -> String {
    format!("meaning {number}")
}

/// Makes a store in which each day up to yesterday has a daily game and its rounds.
///
/// Playing them all would take minutes, so one game is played, and its record is copied.
fn write_history(folder: &Path, rounds: usize) -> Result<()> {
    let store: Arc<dyn Store> = Arc::new(Database::open_in(folder)?);
    let mut tx = Transaction::new(&store);
    system::client(&dice::digest(TOKEN)).run(&mut tx, |solo| {
        let model = play_daily(solo)?;
        let record = model.record.as_ref().expect("the game is over");
        let days = rounds / ROUNDS_A_DAY;
        for day in 0..days {
            let date = solo.today() - ((days - day) as i64).days();
            add_daily(solo, &model, record, date)?;
            for number in day * ROUNDS_A_DAY..(day + 1) * ROUNDS_A_DAY {
                add_round(solo, record, date, number)?;
            }
        }
        Ok(())
    })?;
    tx.commit()?;
    Ok(())
}

/// Plays today's game to its end.
fn play_daily(solo: &mut Solo) -> game::Result<SavedGame> {
    let mut session = solo.open_daily("en", None)?.session;
    for letter in 'a'..='z' {
        let command = Command::Letter(letter.into());
        session = solo.play(&ExpectedState::of(&session), &command)?.0.session;
    }
    Ok(solo.saved_game(&session.id)?.expect("every move is saved"))
}

fn add_daily(solo: &mut Solo, model: &SavedGame, record: &Record, date: Date) -> game::Result<()> {
    let record = Record {
        date,
        daily: Some(date),
        ..record.clone()
    };
    let id = solo.dice.id();
    let day = Day {
        first_try: Some(id.clone()),
        result: None,
    };
    day.save(solo.tx, &solo.player.id, "en", date)?;
    games::count(solo.tx, &solo.player.id, &id, &record)?;

    let dealt = deal::load(solo.tx, &model.deal)?;
    deal::keep(solo.tx, &dealt)?;
    solo.put_away(&SavedGame {
        id,
        record: Some(record),
        ..model.clone()
    })
}

fn add_round(solo: &mut Solo, record: &Record, date: Date, number: usize) -> game::Result<()> {
    let subject = Subject {
        word: word(number % WORDS_MET),
        language: "en".to_owned(),
        meaning: Some(meaning(number % WORDS_MET)),
        is_turned: false,
    };
    let rating = Grade::Right.rating().expect("a right answer is rated");
    Memories::update(solo, &subject, |trace| trace.add(date, rating, true))?;
    let round = RoundRecord {
        game: Record {
            date,
            daily: None,
            answer: subject.word.clone(),
            ..record.clone()
        },
        learnt: Some(Learnt {
            subject,
            rung: Rung::Recall,
            grade: Grade::Right,
        }),
    };
    history::add(solo.tx, ROUND, &solo.player.id, &number.to_string(), &round)
}

/// Adds a list of made-up words with meanings, and returns its id.
pub async fn add_list(browser: &mut Browser, words: usize) -> Result<String> {
    let entries: String = (0..words)
        .map(|number| format!("{}\t\t{}\n", word(number), meaning(number)))
        .collect();
    let words = json!({"name": "words", "language": "en", "letters": "", "entries": entries});
    browser
        .ask(&json!({"ask": "add-list", "words": words}))
        .await?;
    Ok(browser.field("list").to_owned())
}

/// The median times of a letter and of the first page.
async fn medians(address: &str) -> Result<[Duration; 2]> {
    let mut browser = Browser::open(address, TOKEN).await?;
    let list = add_list(&mut browser, WORDS_IN_LIST).await?;
    let plan = json!({"list": list, "scope": "everything"});
    let learn = json!({"ask": "learn", "plan": plan});
    browser.ask(&learn).await?;

    let mut pages = Vec::new();
    for _ in 0..SAMPLES {
        // The first page makes both requests.
        let start = Instant::now();
        browser
            .ask(&json!({"ask": "home", "language": "en"}))
            .await?;
        browser.ask(&json!({"ask": "waiting"})).await?;
        pages.push(start.elapsed());
    }

    let mut letters = Vec::new();
    while letters.len() < SAMPLES {
        browser.ask(&learn).await?;
        let asked = (0..WORDS_IN_LIST).find(|&number| browser.field("prompt") == meaning(number));
        let asked = word(asked.context("a word of the list is asked")?);
        for letter in ["w", "o", "r", "d"] {
            let request = answer(&browser, letter)?;
            let start = Instant::now();
            browser.ask(&request).await?;
            let time = start.elapsed();
            // A letter that was on show from the start does not count.
            if browser.field("objection") == "null" {
                letters.push(time);
            }
        }
        browser.ask(&answer(&browser, &asked)?).await?;
    }
    Ok([letters, pages].map(|mut times| {
        times.sort();
        *percentile(&times, 50)
    }))
}

/// The request that types something into the sitting that was shown last.
pub fn answer(browser: &Browser, typed: &str) -> Result<Value> {
    let sitting = &browser.json()?["sitting"];
    Ok(json!({
        "ask": "answer",
        "list": sitting["plan"]["list"],
        "sitting": sitting["id"],
        "expected": sitting["state"],
        "command": {"answer": typed},
    }))
}
