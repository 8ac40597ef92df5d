//! When words come back, also under a wrong clock.

use jiff::civil::date;
use school::learning::{LearningPlan, Scope};
use serde_json::{Value, json};

use crate::device::{Device, code};
use crate::learner::{many, prompt};

#[test]
fn a_week_of_learning_brings_a_missed_word_back_sooner() {
    let pupil = Device::new("week");
    let plan = pupil.plan("many", "en", &many(23));
    let sit = |day, scope| {
        pupil.day.set(day);
        let mut asked: Vec<String> = Vec::new();
        pupil.sit(
            &LearningPlan {
                scope,
                ..plan.clone()
            },
            |round| {
                let is_slip = day == 0 && prompt(round) == "ac" && !asked.contains(&"ac".into());
                asked.push(prompt(round).to_owned());
                if is_slip {
                    pupil.know(&pupil.answer(round, "x"))
                } else {
                    pupil.know(round)
                }
            },
        );
        asked
    };
    assert_eq!(sit(0, Scope::Due).len(), 23);
    let second = sit(1, Scope::Due);
    assert_eq!(second[0], "ac");
    assert_eq!(second.len(), 4);
    pupil.day.set(2);
    assert_eq!(
        code(pupil.try_ask(json!({"ask": "learn", "plan": plan}))),
        "nothing-due"
    );
    assert!(sit(3, Scope::Due).contains(&"aa".into()));
    assert_eq!(sit(4, Scope::Mistakes), ["ac"]);
    assert_eq!(sit(4, Scope::Everything).len(), 20);
    assert_eq!(pupil.progress(&plan).known, 23);
}

#[test]
fn every_word_comes_up_again_before_a_test() {
    let pupil = Device::new("eve");
    let mut plan = pupil.plan("many", "en", &many(3));
    let due = || pupil.ask(json!({"ask": "waiting"}))["due"][0]["text"].clone();
    for day in [0, 3] {
        pupil.day.set(day);
        pupil.know_all(&plan);
    }
    pupil.day.set(6);
    assert_eq!(due(), Value::Null);
    plan.test_date = Some(date(2027, 1, 8));
    pupil.ask(json!({"ask": "keep-plan", "plan": plan}));
    assert_eq!(due(), "3 words are due");
    pupil.know_all(&plan);
    assert_eq!(due(), Value::Null);
}

#[test]
fn a_word_learnt_under_a_clock_that_ran_ahead_is_due_until_it_is_practised() {
    let pupil = Device::new("ahead");
    let plan = pupil.plan("many", "en", &many(1));
    pupil.day.set(365);
    pupil.know_all(&plan);
    pupil.day.set(0);
    let before = pupil.texts();
    assert_eq!(pupil.progress(&plan).due, 1);
    assert_eq!(pupil.texts(), before);
    pupil.know_all(&plan);
    assert_eq!(pupil.progress(&plan).next, date(2027, 1, 4));
}

/// The gap after a word's second round, if something happens in between with the clock at 2020.
fn gap_after(in_2020: impl Fn(&Device, &LearningPlan)) -> i32 {
    let pupil = Device::new("behind");
    let plan = pupil.plan("many", "en", &many(1));
    pupil.know_all(&plan);
    pupil.set_date(date(2020, 1, 1));
    in_2020(&pupil, &plan);
    pupil.day.set(1);
    assert_eq!(pupil.progress(&plan).due, 0);
    pupil.day.set(3);
    pupil.know_all(&plan);
    (pupil.progress(&plan).next - pupil.today()).get_days()
}

#[test]
fn a_clock_that_was_behind_once_leaves_the_next_gap_as_it_would_have_been() {
    let look = |pupil: &Device, plan: &LearningPlan| {
        pupil.ask(json!({"ask": "home", "language": "en"}));
        pupil.ask(json!({"ask": "waiting"}));
        pupil.ask(json!({"ask": "study", "list": plan.list}));
    };
    assert_eq!(gap_after(|_, _| {}), 11);
    assert_eq!(gap_after(look), 11);
    assert_eq!(gap_after(|pupil, plan| drop(pupil.know_all(plan))), 11);
}
