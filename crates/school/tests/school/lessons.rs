//! Rooms, and matches between teams.

use std::sync::Arc;

use dice::Dice;
use game::session::{Command, ExpectedState};
use game::settings::{Mode, Settings};
use game::{Result, Solo};
use school::lessons::{LessonPlan, Marker, Room, Rooms, Rules};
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
        let rounds = Arc::new(plan.deal(solo)?);
        let code = rooms.begin_game(solo.tx, None, &plan, rounds, now, &mut solo.dice)?;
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
        let results =
            server.run(|solo| Ok(Marker::new(&*rooms.get(solo.tx, &code)?, solo.now)?.results()));
        let wins: Vec<_> = results.pupils.iter().map(|(line, _)| line.won).collect();
        assert_eq!(wins, [1, 1]);
    }
}

const WORD: &str = "planets";

/// The places in a room where each pupil gives some commands: a letter, or `?` to follow a hint.
/// Whoever has none counts as last.
fn places(rules: Rules, scripts: &[String]) -> Vec<usize> {
    let server = Device::new("podium");
    let list = server.keep("one", "en", WORD);
    let plan = LessonPlan {
        settings: Settings::new(Mode::Classic, list),
        rounds: 1,
        rules,
        ..LessonPlan::default()
    };
    server.run(|solo| {
        let now = solo.now;
        let rooms = Rooms::default();
        let rounds = Arc::new(plan.deal(solo)?);
        let code = rooms.begin_game(solo.tx, None, &plan, rounds, now, &mut solo.dice)?;
        let mut room = Room::clone(&*rooms.get(solo.tx, &code)?);
        let seats: Vec<_> = (0..scripts.len()).map(|seat| seat.to_string()).collect();
        for seat in &seats {
            room.admit(seat, None, seat, now)?;
        }
        for turn in 0..scripts.iter().map(String::len).max().unwrap_or(0) {
            for (seat, script) in seats.iter().zip(scripts) {
                let mut play = |command| {
                    let expected = ExpectedState::of(&room.game_of(room.seated(seat)?)?);
                    room.play(seat, &expected, &command, now, &mut None)?;
                    room.game_of(room.seated(seat)?)
                };
                let mut letter = script.chars().nth(turn);
                if letter == Some('?') {
                    letter = play(Command::Hint)?
                        .hints()
                        .last()
                        .map(|hint| json!(hint)["letter"].as_str().unwrap().parse().unwrap());
                }
                letter
                    .map(|letter| play(Command::Letter(letter.into())))
                    .transpose()?;
            }
        }
        room.state.closed_by_teacher = true;
        let marker = Marker::new(&room, now)?;
        Ok(room
            .present()
            .map(|pupil| marker.mark(pupil).0.place.unwrap_or(scripts.len()))
            .collect())
    })
}

#[test]
fn knowing_more_never_ranks_a_pupil_lower_and_neither_does_trying() {
    let mut dice = Dice::from_phrase("podium");
    let letters: Vec<char> = "planetsplanetsqxzjkw".chars().collect();
    let mut is_ever_better = [false; 2];
    for case in 0..300 {
        let rules = Rules {
            together: case % 2 == 0,
            ..Rules::default()
        };
        let script: String = (0..1 + dice.below(24))
            .map(|_| *dice.pick(&letters).unwrap())
            .collect();
        let gives_up = script[..dice.below(script.len())].to_owned();
        let knows_more = script.replacen(|letter| !WORD.contains(letter), "s", 1);
        let [giving_up, usual, knowing] =
            places(rules, &[gives_up, script.clone(), knows_more])[..]
        else {
            panic!("there are three pupils");
        };
        assert!(
            knowing <= usual && usual <= giving_up,
            "{script}, {rules:?}"
        );
        is_ever_better[0] |= knowing < usual;
        is_ever_better[1] |= usual < giving_up;
    }
    assert_eq!(is_ever_better, [true, true]);
}

#[test]
fn following_hints_ranks_below_solving_with_misses_and_stopping_gains_nothing() {
    let rules = Rules {
        hints: true,
        ..Rules::default()
    };
    let scripts = ["???????", "qxzjkplanets", "qxzjk", "qxzjkw"].map(str::to_owned);
    assert_eq!(places(rules, &scripts), [4, 1, 4, 4]);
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
    state["finished"] = json!([play, play]);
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
