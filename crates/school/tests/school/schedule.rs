//! When words come back, also under a wrong clock.

use std::collections::HashSet;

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
    assert_eq!(sit(0, Scope::Due).len(), 16);
    let second = sit(1, Scope::Due);
    assert!(second.contains(&"ac".into()) && !second.contains(&"aa".into()));
    assert_eq!(second.len(), 10);
    pupil.day.set(2);
    assert_eq!(
        code(pupil.try_ask(json!({"ask": "learn", "plan": plan}))),
        "nothing-due"
    );
    assert!(sit(3, Scope::Due).contains(&"aa".into()));
    assert_eq!(sit(4, Scope::Mistakes), ["ac"]);
    assert_eq!(sit(4, Scope::Everything).len(), 23);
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
    assert_eq!(due(), "3 words to go over today, about a minute.");
    let end = pupil.know_all(&plan);
    assert_eq!(due(), Value::Null);
    assert_eq!(
        end["summary"]["outlook"][1],
        "Nothing more is due before your test."
    );
}

/// Has one sitting, and returns its rounds and how many of its words were new. A learner who is
/// not `flawless` needs to be shown each new word.
fn sit_once(pupil: &Device, plan: &LearningPlan, is_flawless: bool) -> (usize, usize) {
    let before = pupil.progress(plan);
    let unseen = before.entries.iter().filter(|word| word.rounds == 0);
    let mut unseen: HashSet<_> = unseen.filter_map(|word| word.meaning.as_deref()).collect();
    let mut rounds = 0;
    if before.has_words_in(Scope::Due) {
        pupil.sit(plan, |round| {
            rounds += 1;
            if unseen.remove(prompt(round)) && !is_flawless {
                return pupil.command(round, json!("show"));
            }
            pupil.know(round)
        });
    }
    (rounds, before.new - unseen.len())
}

#[test]
fn one_sitting_a_day_gets_through_600_words_in_a_term() {
    let pupil = Device::new("term");
    let plan = pupil.plan("many", "en", &many(600));
    let mut unseen = 600;
    for day in 0..70 {
        pupil.day.set(day);
        let (rounds, new) = sit_once(&pupil, &plan, true);
        assert!(
            rounds <= 56 && new >= unseen.min(5),
            "day {day}: {rounds} rounds, {new} new"
        );
        unseen -= new;
    }
    assert_eq!(pupil.progress(&plan).known, 600);
}

#[test]
fn a_term_of_weekly_tests_spreads_each_weeks_words_before_its_eve() {
    let pupil = Device::new("tests");
    let mut plan = pupil.plan("many", "en", &many(480));
    for week in 0..12 {
        pupil.day.set(7 * week + 4);
        plan.test_date = Some(pupil.today());
        plan.categories = (1..=4)
            .map(|unit| format!("U{}", 4 * week + unit))
            .collect();
        let days = [0, 1, 2, 3].map(|day| {
            pupil.day.set(7 * week + day);
            sit_once(&pupil, &plan, false)
        });
        assert_eq!(days.map(|(_, new)| new), [14, 13, 13, 0]);
        assert!(days.iter().all(|&(rounds, _)| rounds <= 56), "{days:?}");
        assert_eq!((days[3].0, pupil.progress(&plan).known), (40, 40));
    }
}

#[test]
fn a_browser_that_may_forget_is_asked_for_a_visit_and_no_gap_is_shortened() {
    let pupil = Device::new("safari");
    let plan = pupil.plan("many", "en", &many(1));
    for day in [0, 3] {
        pupil.day.set(day);
        pupil.know_all(&plan);
    }
    let progress = pupil.progress(&plan);
    assert!(
        progress
            .outlook(pupil.today(), false)
            .starts_with("Come back in 11 days")
    );
    assert!(
        progress
            .outlook(pupil.today(), true)
            .contains("Open this page within a week")
    );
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
