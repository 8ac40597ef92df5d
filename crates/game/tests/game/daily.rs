//! First tries and streaks.

use serde_json::json;

use crate::device::{Device, LOSING};

#[test]
fn a_streak_is_the_days_in_a_row_that_were_played_on_the_day() {
    let device = Device::new("streak");
    device.lose_daily();
    for (day, name) in [(1, "Ann"), (2, "ANN"), (4, "ann"), (5, "Ann")] {
        device.day.set(day);
        device.choose(name);
        device.lose_daily();
    }
    device.day.set(3);
    let put_aside = device.begin_daily();
    device.day.set(6);
    device.guess(&put_aside, LOSING);

    let statistics = device.statistics();
    assert_eq!(statistics.played, 5);
    assert_eq!(statistics.daily_streak, 2);
    assert_eq!(statistics.longest_daily_streak, 3);
    device.day.set(5);
    assert!(device.begin_daily().session.practice);
    device.choose("Bo");
    assert!(!device.begin_daily().session.practice);
}

#[test]
fn practice_does_not_pass_for_the_days_result() {
    let device = Device::new("practice");
    device.lose_daily();
    let mut practice = device.begin_daily();
    practice.session.play_perfectly();
    let turns = practice.session.view().turns;
    let letters: String = turns.into_iter().map(|turn| turn.guess).collect();
    assert!(device.guess(&practice, &letters).record.unwrap().won);

    let calendar = device.ask(json!({"ask": "calendar", "language": "en"}));
    assert_eq!(calendar["days"][0]["won"], false);
    assert_eq!(device.statistics().played, 1);
}

#[test]
fn an_old_first_try_leaves_the_games_at_hand_and_stays_in_the_calendar() {
    let device = Device::new("calendar");
    let daily = device.lose_daily().session;
    let list = device.keep("pets", "en", "cat");
    for _ in 0..7 {
        device.win_classic(&list);
    }
    let at_hand = device.run(|solo| solo.saved_games());
    assert!(at_hand.iter().all(|game| game.id != daily.id));
    let opened = device.run(|solo| solo.open_daily("en", None));
    assert_eq!(opened.session.moves(), daily.moves());
}

#[test]
fn the_chart_has_the_days_that_counted_across_the_turn_of_a_month() {
    let device = Device::new("chart");
    for day in [28, 30] {
        device.day.set(day);
        device.lose_daily();
    }
    device.day.set(31);
    let past = device.run(|solo| solo.open_daily("en", "2027-01-30".parse().ok()));
    device.guess(&past, LOSING);

    let screen = device.ask(json!({"ask": "show", "game": device.lose_daily().session.id}));
    let chart = screen["aftermath"]["daily"]["chart"].as_array().unwrap();
    let dates: Vec<_> = chart.iter().map(|day| &day["date"]).collect();
    assert_eq!(dates, ["2027-01-29", "2027-01-31", "2027-02-01"]);
}
