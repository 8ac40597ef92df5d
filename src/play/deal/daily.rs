//! The day's game, which follows from the date and the language alone.

use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use jiff::civil::Date;

use super::settings::EVIL_LENGTHS;
use super::{Deal, Mode, Settings, evil};
use crate::play::dice::Dice;
use crate::play::lists::{WordList, built_in};

/// Today's game in each language, with room for some other days.
const DEALS_KEPT: usize = 32;

/// The list that a language's daily games are drawn from.
pub fn list(code: &str) -> Option<Result<Arc<WordList>>> {
    built_in::evil_words(code)
}

/// Everybody shares one deal, and with it the host's replies.
pub fn daily(date: Date, list: &WordList) -> Result<Arc<Deal>> {
    static RECENT: Mutex<Vec<Arc<Deal>>> = Mutex::new(Vec::new());
    let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
    let is_it = |deal: &Arc<Deal>| deal.terms.date == Some(date) && deal.terms.list == list.name();
    let deal = match recent.iter().position(is_it) {
        Some(at) => recent.remove(at),
        None => Arc::new(draw(date, list)?),
    };
    recent.insert(0, Arc::clone(&deal));
    recent.truncate(DEALS_KEPT);
    Ok(deal)
}

/// It is never of yesterday's length.
fn draw(date: Date, list: &WordList) -> Result<Deal> {
    let lengths = Vec::from_iter(EVIL_LENGTHS);
    let day = date.since(Date::ZERO)?.get_days().unsigned_abs() as usize;
    let settings = Settings {
        length: Some(lengths[day % lengths.len()]),
        date: Some(date),
        ..Settings::new(Mode::Daily)
    };
    let phrase = format!("{date} {}", list.alphabet().code());
    evil::draw(&settings, list, &mut Dice::from_phrase(&phrase))
}
