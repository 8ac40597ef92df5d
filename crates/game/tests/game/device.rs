//! A browser with a store in memory, a made-up clock and seeded luck.
//!
//! The tests of the crates that build on this one share the file. Each supplies its own `serve`.
#![allow(dead_code)]

use std::cell::Cell;
use std::sync::Arc;

use game::games::SoloGame;
use game::players::Name;
use game::scores::{Board, Statistics, TopTen};
use game::session::{Command, ExpectedState};
use game::settings::{ListId, Mode, Settings};
use game::storage::{Memory, Store, Texts, Transaction, transact};
use game::{Client, Error, Moment, Result, Solo};
use jiff::ToSpan;
use jiff::civil::{Date, date};
use lists::Packed;
use serde_json::{Value, json};

/// Guessed in this order, the letters lose any daily game.
pub const LOSING: &str = "qjzxwvkfybhmpgudclotnraise";
const FIRST_DAY: Date = date(2027, 1, 1);

pub struct Device {
    pub store: Arc<dyn Store>,
    /// Counted from 1 January 2027.
    pub day: Cell<i32>,
    seed: String,
    requests: Cell<i64>,
}

impl Device {
    /// Two devices need different seeds, or they would draw the same ids.
    pub fn new(seed: &str) -> Self {
        Self::with_texts(seed, Texts::new())
    }

    pub fn with_texts(seed: &str, texts: Texts) -> Self {
        Self {
            store: Arc::new(Memory::new(texts)),
            day: Cell::new(0),
            seed: seed.to_owned(),
            requests: Cell::new(0),
        }
    }

    pub fn today(&self) -> Date {
        FIRST_DAY + self.day.get().days()
    }

    pub fn set_date(&self, date: Date) {
        self.day.set((date - FIRST_DAY).get_days());
    }

    /// The client for one more request, a second after the last.
    pub fn client(&self) -> Client {
        let requests = self.requests.get() + 1;
        self.requests.set(requests);
        let midnight = self.today().duration_since(date(1970, 1, 1)).as_secs();
        let now = Moment {
            millis: (midnight + requests) * 1000,
            local: self.today().at(12, 0, 0, 0),
            minutes_left_today: 12 * 60,
        };
        Client::new(Client::BROWSER, now, format!("{} {requests}", self.seed))
    }

    pub fn try_run<T>(&self, mut work: impl FnMut(&mut Solo) -> Result<T>) -> Result<T> {
        let client = self.client();
        transact(&self.store, |tx| client.run(tx, &mut work))
    }

    #[track_caller]
    pub fn run<T>(&self, work: impl FnMut(&mut Solo) -> Result<T>) -> T {
        self.try_run(work).unwrap()
    }

    /// Sends a request as the page does, and returns what its reply holds.
    pub fn try_ask(&self, request: Value) -> Result<Value> {
        self.try_run(|solo| serve_json(solo, &request))
    }

    #[track_caller]
    pub fn ask(&self, request: Value) -> Value {
        self.try_ask(request).unwrap()
    }

    /// Whether a request writes anything, even if it then fails.
    pub fn would_write(&self, request: &Value) -> bool {
        let mut tx = Transaction::new(&self.store);
        self.client()
            .run(&mut tx, |solo| serve_json(solo, request))
            .ok();
        tx.has_writes()
    }

    pub fn texts(&self) -> Texts {
        self.store.scan("").unwrap()
    }

    /// Goes on as the player of this name, as `--name` does.
    pub fn choose(&self, player: &str) {
        self.run(|solo| solo.choose_player(name(player)));
    }

    pub fn rename(&self, player: &str) {
        self.run(|solo| solo.rename(name(player)));
    }

    pub fn keep(&self, name: &str, language: &str, entries: &str) -> ListId {
        self.run(|solo| solo.add_list(&packed(name, language, entries), None))
    }

    pub fn edit(&self, list: &ListId, name: &str, language: &str, entries: &str) {
        self.run(|solo| solo.edit_list(list, &packed(name, language, entries), None));
    }

    pub fn list_names(&self) -> Vec<String> {
        let labels = self.run(|solo| solo.lists());
        labels.into_iter().map(|label| label.name).collect()
    }

    pub fn begin(&self, mode: Mode, list: &ListId) -> SoloGame {
        self.run(|solo| solo.begin(&Settings::new(mode, list.clone())))
    }

    pub fn begin_daily(&self) -> SoloGame {
        self.begin(Mode::Daily, &ListId::default())
    }

    /// Guesses some letters, of which those that do not count are passed over.
    pub fn guess(&self, game: &SoloGame, letters: &str) -> SoloGame {
        self.run(|solo| {
            for letter in letters.chars() {
                let expected = ExpectedState::of(&solo.game(&game.session.id)?.session);
                solo.play(&expected, &Command::Letter(letter.into()))?;
            }
            solo.game(&game.session.id)
        })
    }

    pub fn lose_daily(&self) -> SoloGame {
        self.guess(&self.begin_daily(), LOSING)
    }

    pub fn win_classic(&self, list: &ListId) -> SoloGame {
        let game = self.begin(Mode::Classic, list);
        self.guess(&game, game.session.word())
    }

    pub fn statistics(&self) -> Statistics {
        self.run(|solo| solo.statistics())
    }

    /// The names in the classic game's top ten.
    pub fn top_names(&self) -> Vec<String> {
        let top = self.run(|solo| TopTen::new(solo.tx, Board::Other(Mode::Classic), None));
        top.rows.into_iter().map(|[_, name, ..]| name).collect()
    }
}

fn serve_json(solo: &mut Solo, request: &Value) -> Result<Value> {
    let page = json!({"player": solo.player.id, "picture": "gallows", "site": ""});
    let reply = crate::serve(solo, page, request.clone())?;
    Ok(reply.as_object().unwrap().values().next().unwrap().clone())
}

pub fn name(text: &str) -> Name {
    text.parse().unwrap()
}

/// Makes a list of `word`, `word=meaning` or `word=meaning=category`, with `|` between them.
pub fn packed(name: &str, language: &str, entries: &str) -> Packed {
    let mut lines = String::new();
    for entry in entries.split('|') {
        let mut cells: Vec<&str> = entry.split('=').collect();
        cells.resize(3, "");
        lines += &format!("{}\t{}\t{}\n", cells[0], cells[2], cells[1]);
    }
    let meanings = json!({"language": "en", "letters": ""});
    let list = json!({"name": name, "language": language, "letters": "", "meanings": meanings, "entries": lines});
    serde_json::from_value(list).unwrap()
}

/// The code with which a request was refused.
#[track_caller]
pub fn code<T>(result: Result<T>) -> String {
    match result {
        Err(Error::Fault(message)) => message.code,
        Err(other) => panic!("it failed otherwise: {other}"),
        Ok(_) => panic!("it was not refused"),
    }
}
