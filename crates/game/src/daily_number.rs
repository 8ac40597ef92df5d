//! What players call a day's game. The first of January 2026 has number 1.

use jiff::Span;
use jiff::civil::{Date, date};

const EVE_OF_GAME_ONE: Date = date(2025, 12, 31);

pub fn of(day: Date) -> i32 {
    (day - EVE_OF_GAME_ONE).get_days()
}

/// The day that has this number.
pub fn day(number: i32) -> Option<Date> {
    let days = Span::new().try_days(number).ok()?;
    EVE_OF_GAME_ONE.checked_add(days).ok()
}
