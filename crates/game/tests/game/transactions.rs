//! What a request may write, and what happens when two write at once.

use game::Fault;
use game::session::{Command, ExpectedState};
use game::settings::{Mode, Settings};
use serde_json::json;

use crate::device::{Device, code};

#[test]
fn a_request_that_fails_writes_nothing() {
    let device = Device::new("fail");
    let failed = device.try_run::<()>(|solo| {
        solo.begin(&Settings::default())?;
        Err(Fault::NoSuchGame.into())
    });
    assert_eq!(code(failed), "no-such-game");
    assert!(device.texts().is_empty());
}

#[test]
fn settings_out_of_all_bounds_are_played_or_refused() {
    let device = Device::new("bounds");
    let list = device.keep("pets", "en", "cat|cot|dog");
    for mode in Mode::ALL {
        for (field, value) in [
            ("lives", json!(0)),
            ("lives", json!(u64::MAX)),
            ("length", json!(0)),
            ("length", json!(u64::MAX)),
            ("seed", json!(u64::MAX)),
            ("category", json!("")),
            ("turned", json!(true)),
            ("date", json!("9999-12-31")),
            ("date", json!("-009999-01-01")),
        ] {
            let list = if mode == Mode::Daily { "en" } else { &list.0 };
            let settings = json!({"mode": mode, "list": list, field: value});
            device
                .try_ask(json!({"ask": "options", "settings": settings}))
                .ok();
            let Ok(screen) = device.try_ask(json!({"ask": "begin", "settings": settings})) else {
                continue;
            };
            let id = screen["state"]["game"].as_str().unwrap();
            device.guess(
                &device.run(|solo| solo.game(id)),
                "qjzxwvkfybhmpgudclotnraise",
            );
            for ask in ["show", "review", "next"] {
                device.try_ask(json!({"ask": ask, "game": id})).ok();
            }
        }
    }
    for month in ["9999-12-31", "-009999-01-01"] {
        device.ask(json!({"ask": "calendar", "language": "en/", "month": month}));
    }
}

#[test]
fn of_two_tabs_that_move_at_once_one_is_told_and_can_move_again() {
    let device = Device::new("tabs");
    let game = device.begin(Mode::Classic, &device.keep("pets", "en", "cat"));
    let expected = ExpectedState::of(&game.session);
    let mut attempts = 0;
    let (shown, refusal) = device.run(|solo| {
        let outcome = solo.play(&expected, &Command::Letter("c".into()));
        attempts += 1;
        if attempts == 1 {
            device.guess(&game, "a");
        }
        outcome
    });
    assert_eq!(attempts, 2);
    assert!(refusal.is_some());
    assert_eq!(shown.session.view().outline(), "_a_");
    assert_eq!(device.guess(&shown, "c").session.view().outline(), "ca_");
}

#[test]
fn two_games_that_end_at_once_are_both_counted() {
    let device = Device::new("both");
    let list = device.keep("pets", "en", "cat");
    let one = device.begin(Mode::Classic, &list);
    let mut other = Some(device.begin(Mode::Classic, &list));
    device.run(|solo| {
        solo.play(
            &ExpectedState::of(&one.session),
            &Command::Word("cat".into()),
        )?;
        if let Some(other) = other.take() {
            device.guess(&other, "cat");
        }
        Ok(())
    });
    assert_eq!(device.statistics().won, 2);
    assert_eq!(device.top_names().len(), 2);
    assert_eq!(device.store.scan("record/").unwrap().len(), 2);
}
