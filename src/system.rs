//! What the mid end is given from outside: the time and chance.

use std::sync::LazyLock;
use std::time::Instant;

use dice::Dice;
use game::Moment;

const WEEK_MILLIS: u64 = 7 * 24 * 60 * 60 * 1000;

pub fn now() -> Moment {
    let now = jiff::ZonedDateTime::now();
    Moment {
        millis: now.timestamp().as_millisecond(),
        local: now.datetime(),
    }
}

/// The time for rooms, which close after two idle weeks. It ignores a leap of the clock while the
/// program runs, so that setting the date, rightly or wrongly, closes no lesson.
pub fn steady_now() -> Moment {
    static START: LazyLock<(i64, Instant)> = LazyLock::new(|| (now().millis, Instant::now()));
    let (at_start, started) = *START;
    without_leap(now(), at_start + started.elapsed().as_millis() as i64)
}

/// A smaller difference is taken for time that the computer spent asleep.
fn without_leap(now: Moment, expected: i64) -> Moment {
    if now.millis.abs_diff(expected) < WEEK_MILLIS {
        now
    } else {
        Moment {
            millis: expected,
            ..now
        }
    }
}

/// Draws that nobody can guess.
pub fn dice() -> Dice {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system gives random numbers");
    Dice::from_phrase(&u128::from_le_bytes(bytes).to_string())
}

pub fn data_folder() -> anyhow::Result<std::path::PathBuf> {
    Ok(crate::store::data_folder()?)
}

#[test]
fn a_night_asleep_counts_and_a_leap_of_a_year_does_not() {
    const DAY: i64 = 24 * 60 * 60 * 1000;
    let seen = |millis| without_leap(Moment { millis, ..now() }, 0).millis;
    assert_eq!([DAY, 365 * DAY, -365 * DAY].map(seen), [DAY, 0, 0]);
}
