//! Sittings and tests.

use std::collections::HashSet;

use school::learning::LearningPlan;
use serde_json::{Value, json};

use crate::device::{Device, code};
use crate::learner::{about, as_test, many, plan_for, prompt};

/// The blanks that a learner sees.
fn cue(round: &Value) -> String {
    let tiles = round["blanks"]["tiles"].as_array().into_iter().flatten();
    tiles.map(|tile| tile["text"].as_str().unwrap()).collect()
}

fn unfinished(pupil: &Device) -> Value {
    pupil.ask(json!({"ask": "waiting"}))["unfinished"].take()
}

#[test]
fn a_shown_word_returns_with_fewer_letters_and_is_known_only_at_the_top() {
    let pupil = Device::new("ladder");
    let plan = pupil.plan("fr", "fr", "la pomme=apple");
    let mut cues = Vec::new();
    let end = pupil.sit(&plan, |round| {
        assert_eq!(pupil.progress(&plan).known, 0);
        cues.push(cue(round));
        match cues.len() {
            1 => pupil.command(round, json!("show")),
            _ => pupil.answer(round, "la pomme"),
        }
    });
    assert_eq!(cues, ["", "l_ p___e", ""]);
    assert_eq!(end["summary"]["outlook"][0], "1 of 1 known");
}

#[test]
fn four_words_take_turns_and_none_comes_twice_running() {
    let pupil = Device::new("turns");
    let plan = pupil.plan("many", "en", &many(12));
    let mut on_ladder = HashSet::new();
    let mut most = 0;
    let mut last = String::new();
    pupil.sit(&plan, |round| {
        assert_ne!(prompt(round), last);
        last = prompt(round).to_owned();
        if on_ladder.insert(last.clone()) {
            most = most.max(on_ladder.len());
            return pupil.command(round, json!("show"));
        }
        if cue(round).is_empty() {
            on_ladder.remove(&last);
        }
        pupil.know(round)
    });
    assert_eq!(most, 4);
    assert_eq!(pupil.progress(&plan).known, 12);
}

#[test]
fn only_a_right_first_answer_makes_a_word_known() {
    for (word, answers, is_known) in [
        ("die Tür", &["Die Tür"][..], true),
        ("die Tür", &["Tür", "die Tür"], true),
        ("die Tür", &["die tür"], false),
        ("die Tür", &["die Tuer"], false),
        ("die Tür", &["die Tur", "die Tür"], false),
        ("die Tür", &["der Tür", "die Tür"], false),
        ("die Tür", &["das Fenster", "die Tür"], false),
        ("die Tür", &["t", "die Tür"], false),
        ("das Café", &["das Cafe"], false),
        ("o", &["o"], true),
    ] {
        let pupil = Device::new("known");
        let plan = pupil.plan("de", "de", &format!("{word}=thing"));
        let mut round = pupil.learn(&plan);
        for typed in answers {
            round = pupil.answer(&round, typed);
        }
        assert_eq!(round["is_round_over"], true, "{answers:?}");
        assert_ne!(round["feedback"]["tone"], "plain", "{answers:?}");
        assert_eq!(round["returns"].is_null(), is_known, "{answers:?}");
        assert_eq!(pupil.progress(&plan).known == 1, is_known, "{answers:?}");
    }
}

#[test]
fn a_near_miss_is_kept_to_be_put_right_and_a_second_shows_the_word() {
    let pupil = Device::new("near");
    let round = pupil.learn(&pupil.plan("fr", "fr", "la pomme=apple"));
    let round = pupil.answer(&round, "la pome");
    assert_eq!(round["feedback"]["keeps"], "la pome");
    assert_eq!(round["answer"], Value::Null);
    let round = pupil.answer(&round, "la pomm");
    assert_eq!(round["answer"], "la pomme");
    assert_eq!(round["feedback"]["keeps"], Value::Null);
}

#[test]
fn a_sitting_can_be_finished_by_hints_alone_and_teaches_nothing_then() {
    let pupil = Device::new("hints");
    let plan = pupil.plan("fr", "fr", "la pomme=apple|l'été=summer");
    let hinted = pupil.command(&pupil.learn(&plan), json!("hint"));
    assert!(
        ["__ p____", "_'é_é"].contains(&cue(&hinted).as_str()),
        "{}",
        cue(&hinted)
    );
    pupil.sit(&plan, |round| {
        let mut round = round.clone();
        while round["is_round_over"] == false {
            round = pupil.command(&round, json!("hint"));
        }
        round
    });
    assert_eq!(pupil.progress(&plan).known, 0);
}

#[test]
fn a_command_that_is_sent_twice_is_played_once_and_in_silence() {
    for command in [
        json!({"answer": "p"}),
        json!({"answer": "la pome"}),
        json!("hint"),
        json!("show"),
    ] {
        let pupil = Device::new("twice");
        let round = pupil.learn(&pupil.plan("fr", "fr", "la pomme=apple"));
        let first = pupil.command(&round, command.clone());
        assert_eq!(pupil.command(&round, command), first);
    }
}

#[test]
fn progress_belongs_to_the_language_the_spelling_and_the_direction() {
    let pupil = Device::new("homographs");
    let known = |plan: LearningPlan| pupil.progress(&plan).known;
    let turned = |plan| LearningPlan {
        turned: true,
        ..plan
    };
    pupil.answer(&pupil.learn(&pupil.plan("a", "fr", "pain=bread")), "pain");
    assert_eq!(known(pupil.plan("b", "en", "pain=douleur")), 0);
    assert_eq!(known(pupil.plan("renamed", "fr", "pain=loaf")), 1);
    assert_eq!(known(pupil.plan("misjudged", "it", "pain=bread")), 1);
    assert_eq!(known(turned(pupil.plan("a", "fr", "pain=bread"))), 0);

    let german = turned(pupil.plan("c", "de", "Hund=dog, hound"));
    pupil.answer(&pupil.learn(&german), "hound");
    assert_eq!(known(turned(pupil.plan("c", "de", "Hund=a dog"))), 1);
    assert_eq!(known(turned(pupil.plan("d", "fr", "chien=dog, hound"))), 0);

    let twins = as_test(&pupil.plan("e", "de", "sie=she|Sie=you"));
    let end = pupil.sit(&twins, |round| pupil.answer(round, "Sie"));
    assert_eq!(end["summary"]["heading"], "Mark: 1 of 2");
}

#[test]
fn a_test_asks_the_chosen_units_once_and_leads_to_its_mistakes() {
    let pupil = Device::new("test");
    let mut plan = as_test(&pupil.plan("many", "en", &many(40)));
    plan.categories = vec!["U1".into(), "u2".into(), "U4".into()];
    let mut asked = 0;
    let end = pupil.sit(&plan, |round| {
        asked += 1;
        assert!(pupil.command(round, json!("hint"))["objection"].is_string());
        let after = match prompt(round) {
            "aa" => pupil.answer(round, "ж"),
            "ab" => pupil.command(round, json!("show")),
            _ => pupil.know(round),
        };
        assert!(cue(round).is_empty() && after["feedback"].is_null() && after["answer"].is_null());
        after
    });
    assert_eq!(asked, 30);
    assert_eq!(end["summary"]["heading"], "Mark: 28 of 30");
    let words = end["summary"]["words"].as_array().unwrap();
    let missed = words.iter().find(|word| word["word"] == "waa").unwrap();
    assert_eq!(missed["typed"], json!(["ж"]));
    assert_eq!(unfinished(&pupil), json!([]));
    assert_eq!(pupil.next_word(&end)["count"], "0 of 2 done");
}

#[test]
fn a_sitting_outlives_leaving_between_rounds_but_not_its_list() {
    let pupil = Device::new("leave");
    let plan = pupil.plan("many", "en", &many(3));
    pupil.know(&pupil.learn(&plan));
    assert_eq!(pupil.learn(&plan)["count"], "1 of 3 done");
    pupil.ask(json!({"ask": "remove-list", "list": plan.list}));
    assert_eq!(unfinished(&pupil), json!([]));
}

#[test]
fn a_list_that_has_lost_its_meanings_can_be_removed_after_a_test() {
    let pupil = Device::new("bare");
    let plan = as_test(&pupil.plan("many", "en", &many(2)));
    pupil.know_all(&plan);
    pupil.edit(&plan.list, "many", "en", "waa|wab");
    pupil.ask(json!({"ask": "remove-list", "list": plan.list}));
    assert!(pupil.list_names().is_empty());
}

#[test]
fn a_sitting_on_a_built_in_list_can_be_gone_back_to() {
    let pupil = Device::new("built in");
    let round = pupil.learn(&plan_for("en".into()));
    assert_eq!(unfinished(&pupil)[0]["sitting"], round["id"]);
}

#[test]
fn a_sitting_goes_on_after_its_words_are_respelt_and_its_list_is_renamed() {
    let pupil = Device::new("respelt");
    let plan = pupil.plan("draft", "en", "xaa=aa|xab=ab|xac=ac");
    let open = pupil.learn(&plan);
    pupil.edit(&plan.list, "Unit 1", "en", &many(3));
    assert_eq!(unfinished(&pupil)[0]["name"], "Unit 1");

    // The round on show keeps its own copy of the word.
    pupil.ask(about("sitting", &open));
    let done = pupil.answer(&open, &format!("x{}", prompt(&open)));
    let end = pupil.finish(&pupil.next_word(&done), |round| pupil.know(round));
    assert_eq!(end["id"], open["id"]);
    let words = end["summary"]["words"].as_array().unwrap();
    assert_eq!(words.iter().filter(|word| word["right"] == true).count(), 3);
}

#[test]
fn one_players_sitting_cannot_be_found_by_another() {
    let device = Device::new("apart");
    device.choose("Ann");
    let plan = device.plan("many", "en", &many(3));
    let anns = device.learn(&plan);
    device.choose("Ben");
    for ask in ["sitting", "next-word"] {
        assert_eq!(code(device.try_ask(about(ask, &anns))), "no-such-game");
    }
    assert!(!device.would_write(&about("dismiss-sitting", &anns)));
    assert_eq!(unfinished(&device), json!([]));
    assert_ne!(device.learn(&plan)["id"], anns["id"]);
}

#[test]
fn forty_new_words_make_five_minutes_in_which_every_right_answer_counts() {
    let pupil = Device::new("bored");
    let plan = pupil.plan("many", "en", &many(40));
    let study = pupil.ask(json!({"ask": "study", "list": plan.list}));
    assert_eq!(study["outlook"], "14 new words today, about five minutes.");
    let mut seen = HashSet::new();
    let mut rounds = 0;
    let mut moods = HashSet::new();
    let end = pupil.sit(&plan, |round| {
        rounds += 1;
        if seen.insert(prompt(round).to_owned()) {
            let shown = pupil.command(round, json!("show"));
            assert_eq!(shown["done"], round["done"]);
            return shown;
        }
        let after = pupil.know(round);
        assert!(after["done"].as_f64() > round["done"].as_f64());
        let held = |screen: &Value| screen["host"]["held"].as_u64().unwrap();
        assert_eq!(held(round) - held(&after), u64::from(cue(round).is_empty()));
        moods.insert(after["host"]["mood"].to_string());
        after
    });
    assert_eq!(
        (rounds, &end["done"], &end["host"]["mood"]),
        (42, &json!(1.0), &json!("caught"))
    );
    assert!(moods.contains("\"cornered\""), "{moods:?}");
    assert_eq!(end["summary"]["heading"], "You won 14 cards");
    let words = end["summary"]["words"].as_array().unwrap();
    assert!(words.iter().all(|word| word["state"] == "learnt"));
}

#[test]
fn a_sitting_ends_even_if_nothing_is_learnt() {
    let pupil = Device::new("lost");
    let plan = pupil.plan("many", "en", &many(40));
    let mut rounds = 0;
    pupil.sit(&plan, |round| {
        rounds += 1;
        pupil.command(round, json!("show"))
    });
    assert!(rounds <= 70, "{rounds}");
}

#[test]
fn a_meaning_that_is_a_number_is_asked_and_learnt_like_any_other() {
    let pupil = Device::new("numbers");
    let plan = LearningPlan {
        turned: true,
        ..pupil.plan("fr", "fr", "seize=16")
    };
    let wrong = pupil.answer(&pupil.learn(&plan), "17");
    assert_eq!(
        (&wrong["answer"], &wrong["feedback"]["tone"]),
        (&json!("16"), &json!("plain"))
    );
    let again = pupil.next_word(&wrong);
    assert!(again["blanks"].is_null());
    assert_eq!(
        pupil.answer(&again, "16")["summary"]["heading"],
        "You won 1 card"
    );
}

#[test]
fn the_keys_are_the_letters_that_the_list_uses() {
    let pupil = Device::new("keys");
    let round = pupil.learn(&pupil.plan("fr", "fr", "l'été=summer|le garçon=boy"));
    assert_eq!(round["keys"], json!(["ç", "é"]));
}
