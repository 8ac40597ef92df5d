//! What players call a day's game. The first of January 2026 has number 1.

use jiff::Span;
use jiff::civil::{Date, date};
use messages::say;

use crate::text;

const EVE_OF_GAME_ONE: Date = date(2025, 12, 31);

/// The number of a day's game. It is below 1 for a day before the first.
pub fn of(day: Date) -> i32 {
    (day - EVE_OF_GAME_ONE).get_days()
}

/// The day that has this number.
pub fn day(number: i32) -> Option<Date> {
    let days = Span::new().try_days(number).ok()?;
    EVE_OF_GAME_ONE.checked_add(days).ok()
}

/// What every screen calls a day's game. One that is older than the numbers has only its date.
pub fn heading(day: Date) -> String {
    match of(day) {
        number @ 1.. => say!(
            "daily-numbered",
            number = number.to_string(),
            date = text::date(day)
        ),
        _ => say!("heading-daily", date = text::date(day)),
    }
}
