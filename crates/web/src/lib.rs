//! The page's requests, served in a Web Worker. JSON goes in and comes out.

// `cargo run` builds every crate of the workspace, and the program has no use for this one.
#![cfg(target_family = "wasm")]

#[cfg(not(feature = "reader"))]
mod games;

use game::{Error, Result};
use messages::assets::{self, Missing};
use messages::{Locale, Message};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Outcome<T> {
    Reply(T),
    Error(Message),
    /// What to supply before asking again.
    Missing(&'static str),
}

#[wasm_bindgen]
pub fn supply(path: String, text: String) {
    assets::supply(path, text);
}

#[cfg(feature = "reader")]
#[wasm_bindgen]
pub fn read(locale: &str, request: &[u8]) -> String {
    answer(locale, || Ok(lists::editor::answer(request)?))
}

fn answer<T: Serialize>(locale: &str, work: impl FnOnce() -> Result<T>) -> String {
    let locale = Locale::of(locale).unwrap_or_default();
    let result = locale.during(|| {
        locale.load()?;
        work()
    });
    let outcome = match result {
        Ok(reply) => Outcome::Reply(reply),
        Err(Error::Missing(Missing(path))) => Outcome::Missing(path),
        Err(Error::Fault(message)) => Outcome::Error(message),
        Err(Error::Busy(text) | Error::Store(text)) => Outcome::Error(Message {
            code: "store".to_owned(),
            text,
        }),
    };
    serde_json::to_string(&outcome).expect("its keys are strings")
}
