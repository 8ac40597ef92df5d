//! The time for rooms, which close after two idle weeks.

use std::sync::LazyLock;
use std::time::Instant;

use game::Moment;
use store::system;

const WEEK_MILLIS: u64 = 7 * 24 * 60 * 60 * 1000;

/// Ignores a leap of the clock while the program runs, so that setting the date, rightly or
/// wrongly, closes no lesson.
pub fn now() -> Moment {
    static START: LazyLock<(i64, Instant)> =
        LazyLock::new(|| (system::now().millis, Instant::now()));
    let (at_start, started) = *START;
    without_leap(
        system::now(),
        at_start + started.elapsed().as_millis() as i64,
    )
}

/// A difference of less than a week is taken for time that the computer spent asleep.
fn without_leap(mut now: Moment, expected: i64) -> Moment {
    if now.millis.abs_diff(expected) >= WEEK_MILLIS {
        now.millis = expected;
    }
    now
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_night_asleep_counts_and_a_leap_of_a_year_does_not() {
        const DAY: i64 = 24 * 60 * 60 * 1000;
        let seen = |millis| without_leap(Moment { millis, ..now() }, 0).millis;
        assert_eq!([DAY, 365 * DAY, -365 * DAY].map(seen), [DAY, 0, 0]);
    }
}
