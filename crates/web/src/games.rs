//! The games, on a copy in memory of what the browser has stored.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use game::scores::history;
use game::storage::{Changes, Commit, Memory, Store, Texts, Transaction};
use game::{Client, Result, Solo};
use messages::Locale;
use messages::assets::Missing;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::answer;

#[cfg(feature = "archive")]
const MEMORY_PER_BYTE_IMPORTED: usize = 16;

thread_local! {
    static STORE: RefCell<Arc<dyn Store>> = RefCell::new(Arc::new(Memory::default()));
}

/// What the page says of the browser with each call.
#[derive(Deserialize)]
struct Browser {
    locale: String,
    now: game::Moment,
    /// A fresh random text.
    luck: String,
    may_forget: bool,
}

/// What a call gave, and what the page has to store. `None` removes a key.
#[derive(Serialize)]
struct Transacted<T> {
    value: T,
    changes: BTreeMap<String, Option<String>>,
}

/// A store that lacks the history, which can be long and which play never reads.
struct WithoutHistory(Memory);

impl Store for WithoutHistory {
    fn get(&self, key: &str) -> Result<Option<String>> {
        self.0.get(key)
    }

    fn scan(&self, prefix: &str) -> Result<Texts> {
        if prefix.starts_with(history::PREFIX) || history::PREFIX.starts_with(prefix) {
            return Err(Missing(history::PREFIX).into());
        }
        self.0.scan(prefix)
    }

    fn commit(&self, changes: &Changes) -> Result<Commit> {
        self.0.commit(changes)
    }
}

/// Replaces the store by an object of texts. Without the history, a call that needs it says that
/// `record/` is missing.
#[wasm_bindgen]
pub fn load(texts: &str, has_history: bool) {
    let memory = Memory::new(serde_json::from_str(texts).expect("the page sends strings"));
    if has_history {
        STORE.set(Arc::new(memory));
    } else {
        STORE.set(Arc::new(WithoutHistory(memory)));
    }
}

#[cfg(not(feature = "archive"))]
#[wasm_bindgen]
pub fn serve(browser: &str, envelope: &str) -> String {
    transact(browser, |solo| {
        school::api::serve(solo, serde_json::from_str(envelope)?)
    })
}

#[cfg(feature = "archive")]
#[wasm_bindgen]
pub fn serve_teacher(browser: &str, envelope: &str) -> String {
    transact(browser, |solo| {
        school::markbook::api::serve(solo, serde_json::from_str(envelope)?)
    })
}

#[cfg(feature = "archive")]
#[wasm_bindgen]
pub fn export_progress(browser: &str, settings: &str) -> String {
    transact(browser, |solo| {
        school::learning::refuse_during_test(solo)?;
        archive::export(solo.tx, serde_json::from_str(settings)?)
    })
}

/// Gives a message on what was added, and the file's settings for the page.
#[cfg(feature = "archive")]
#[wasm_bindgen]
pub fn import_progress(browser: &str, file: &str) -> String {
    // The memory is grown in one step. V8 collects its garbage at each, and thousands of small
    // steps make the import of a long history quadratic.
    let mut room = Vec::<u8>::new();
    room.try_reserve(file.len().saturating_mul(MEMORY_PER_BYTE_IMPORTED))
        .ok();
    drop(std::hint::black_box(room));
    transact(browser, |solo| {
        let imported = archive::import(solo, file)?;
        Ok((imported.to_string(), imported.settings))
    })
}

#[cfg(feature = "archive")]
#[wasm_bindgen]
pub fn adopt_local_storage(browser: &str, stored: &str) -> String {
    transact(browser, |solo| {
        archive::adopt_local_storage(solo, &serde_json::from_str(stored)?)
    })
}

/// For the script that builds the site.
#[wasm_bindgen]
pub fn labels() -> String {
    game::labels::script(Locale::all())
}

fn transact<T: Serialize>(browser: &str, work: impl FnOnce(&mut Solo) -> Result<T>) -> String {
    let browser: Browser = serde_json::from_str(browser).expect("the page sends these fields");
    let client = Client {
        may_forget: browser.may_forget,
        ..Client::new(Client::BROWSER, browser.now, browser.luck)
    };
    answer(&browser.locale, || {
        let mut tx = STORE.with_borrow(Transaction::new);
        let value = client.run(&mut tx, work)?;
        // Nothing else writes to this copy. The page finds out whether another tab came first.
        tx.commit()?;
        let changes = tx.into_changes().written;
        Ok(Transacted { value, changes })
    })
}
