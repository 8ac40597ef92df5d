//! Small values as the interface's language writes them.

use jiff::civil::Date;
use lists::built_in;
use messages::say;
use serde::Serialize;
use ts_rs::TS;

/// A value for a menu.
#[derive(Serialize, TS)]
pub struct Item {
    pub id: String,
    pub name: String,
}

/// The name that a plain enum's value has in JSON, CSV, flags and messages.
pub fn id(value: impl Serialize) -> String {
    let value = serde_json::to_value(value).unwrap_or_default();
    value.as_str().unwrap_or_default().to_owned()
}

/// Translates the name of a built-in list, which records hold in English. Other names are kept.
pub fn list_name(stored: &str) -> String {
    match built_in::language_of(stored) {
        Some(alphabet) => say!("built-in-list", language = lists::language_name(alphabet)),
        None => stored.to_owned(),
    }
}

pub fn date(date: Date) -> String {
    say!(
        "date",
        iso = date.to_string(),
        year = date.year().to_string(),
        month = date.month(),
        day = date.day()
    )
}

/// Rounds to one decimal. Adding zero turns -0.0 into 0.0.
pub fn to_tenths(number: f64) -> f64 {
    (number * 10.0).round() / 10.0 + 0.0
}

/// Writes a number with one decimal.
pub fn tenths(number: f64) -> String {
    format!("{number:.1}").replace('.', &say!("decimal-point"))
}

/// Writes misses against par as in golf: "+2", "par" or "-1".
pub fn over_par(over: i64) -> String {
    if over == 0 {
        say!("on-par")
    } else {
        format!("{over:+}")
    }
}

/// Writes ascending numbers in short: "2 to 5, 8".
pub fn ranges(numbers: &[usize]) -> String {
    let mut parts = Vec::new();
    for run in numbers.chunk_by(|number, next| number + 1 == *next) {
        match run {
            [first, _, .., last] => parts.push(say!("range", first = first, last = last)),
            _ => parts.extend(run.iter().map(usize::to_string)),
        }
    }
    parts.join(", ")
}
