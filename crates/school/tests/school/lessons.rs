//! Rooms, and matches between teams.

use std::sync::Arc;

use game::session::{Command, ExpectedState};
use game::settings::{Mode, Settings};
use game::{Result, Solo};
use school::lessons::{LessonPlan, Rooms};
use serde_json::json;

use crate::device::Device;

fn win(solo: &mut Solo, rooms: &Rooms, code: &str, seat: &str) -> Result<()> {
    let now = solo.now;
    let (_, objection) = rooms.change(solo.tx, code, &mut solo.dice, |room| {
        let expected = ExpectedState::of(&room.game_of(room.seated(seat)?)?);
        room.play(
            seat,
            &expected,
            &Command::Word("cat".into()),
            now,
            &mut None,
        )
    })?;
    assert_eq!(objection, None);
    Ok(())
}

#[test]
fn two_pupils_who_move_at_once_are_both_counted() {
    let server = Device::new("room");
    let plan = LessonPlan {
        settings: Settings::new(Mode::Classic, server.keep("pets", "en", "cat")),
        rounds: 1,
        ..LessonPlan::default()
    };
    let rooms = Rooms::default();
    let code = server.run(|solo| {
        let now = solo.now;
        let list = solo.list_for(&plan.settings)?;
        let rounds = Arc::new(plan.deal(&list, &mut solo.dice)?);
        let code = rooms.open(solo.tx, plan.rules, rounds, now, &mut solo.dice)?;
        for name in ["Ann", "Ben"] {
            rooms.change(solo.tx, &code, &mut solo.dice, |room| {
                room.admit(name, None, name, now)
            })?;
        }
        Ok(code)
    });

    let mut attempts = 0;
    server.run(|solo| {
        win(solo, &rooms, &code, "Ann")?;
        attempts += 1;
        if attempts == 1 {
            server.run(|solo| win(solo, &rooms, &code, "Ben"));
        }
        Ok(())
    });
    assert_eq!(attempts, 2);
    // Both as it is remembered, and as a server that has just started reads it.
    for rooms in [rooms, Rooms::default()] {
        let results = server.run(|solo| rooms.get(solo.tx, &code)?.results(solo.now));
        let wins: Vec<_> = results.pupils.iter().map(|(line, _)| line.won).collect();
        assert_eq!(wins, [1, 1]);
    }
}

#[test]
fn a_match_whose_numbers_are_out_of_all_bounds_is_still_shown() {
    let device = Device::new("teams");
    let list = device.keep("pets", "en", "cat|cot|cut");
    let plan = json!({"settings": {"mode": "evil", "list": list, "blank": true}, "rounds": 1});
    let first = device.ask(json!({"ask": "teams", "teams": {"begin": plan}}));
    let mut round = first["rounds"][0].clone();
    round["deal"]["terms"]["par"]["misses"] = json!(1_u64 << 63);
    let mut state = first["state"].clone();
    let play = json!({"round": 0, "misses": u32::MAX, "hints": 0, "answer": "cat", "wrong": []});
    state["finished"] = json!([[play, null], [play, null]]);
    state["scores"] = json!([u32::MAX, u32::MAX]);
    for act in [
        json!({"act": "guess", "command": {"letter": "z"}}),
        json!({"act": "guess", "command": {"letter": "c"}}),
        json!({"act": "stop"}),
        json!({"act": "stop"}),
    ] {
        let step = json!({"round": round, "state": state, "act": act});
        state = device.ask(json!({"ask": "teams", "teams": {"step": step}}))["state"].take();
    }
}
