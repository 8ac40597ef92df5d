//! The mid end for a Web Worker. JSON goes in and comes out; `page/site/worker.js` is the caller.

#[cfg(not(feature = "reader"))]
mod games;

use game::{Error, Result};
use messages::Locale;
use messages::assets::{self, Missing};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Outcome<T> {
    Reply(T),
    Error(String),
    /// An asset to supply before asking again.
    Missing(&'static str),
}

#[wasm_bindgen]
pub fn supply(path: String, text: String) {
    assets::supply(path, text);
}

#[cfg(feature = "reader")]
#[wasm_bindgen]
pub fn read(locale: &str, upload: &str, bytes: Vec<u8>) -> String {
    use lists::upload;
    answer(locale, || {
        Ok(upload::read(&serde_json::from_str(upload)?, bytes)?)
    })
}

fn answer<T: Serialize>(locale: &str, work: impl FnOnce() -> Result<T>) -> String {
    let locale = Locale::of(locale).unwrap_or_default();
    let outcome = locale.during(
        || match locale.load().map_err(Into::into).and_then(|_| work()) {
            Ok(reply) => Outcome::Reply(reply),
            Err(Error::Missing(Missing(path))) => Outcome::Missing(path),
            Err(error) => Outcome::Error(error.to_string()),
        },
    );
    serde_json::to_string(&outcome).expect("its keys are strings")
}
