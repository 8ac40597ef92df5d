//! The time and chance.

use game::{Client, Moment};
use jiff::ZonedDateTime;

pub fn now() -> Moment {
    moment(&ZonedDateTime::now())
}

fn moment(now: &ZonedDateTime) -> Moment {
    let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
    Moment {
        millis: now.timestamp().as_millisecond(),
        local: now.datetime(),
        minutes_left_today: midnight.map_or(0, |midnight| now.duration_until(&midnight).as_mins()),
    }
}

/// A fresh text that nobody can guess.
pub fn luck() -> String {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system gives random numbers");
    u128::from_le_bytes(bytes).to_string()
}

/// Draws that nobody can guess.
pub fn dice() -> dice::Dice {
    dice::Dice::from_phrase(&luck())
}

/// A request from a device, at this moment.
pub fn client(device: &str) -> Client {
    Client::new(device, now(), luck())
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use jiff::tz::TimeZone;

    use super::*;

    #[test]
    fn the_day_on_which_the_clocks_change_is_an_hour_shorter_or_longer() {
        let zone = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
        let hours_left = |month, day| {
            let night = date(2027, month, day).at(1, 0, 0, 0);
            moment(&night.to_zoned_datetime(zone.clone()).unwrap()).minutes_left_today / 60
        };
        assert_eq!(
            [hours_left(3, 27), hours_left(3, 28), hours_left(10, 31)],
            [23, 22, 24]
        );
    }
}
