//! Lists that come by a link, and the tries at them.

use game::links::codec;
use game::settings::Mode;
use school::homework::ListLink;
use school::learning::{LearningPlan, Scope};
use serde_json::{Value, json};

use crate::device::{Device, code, packed};
use crate::learner::{as_test, many, prompt};

fn words(device: &Device, plan: &LearningPlan) -> String {
    let (list, _) = device.run(|solo| solo.list(&plan.list));
    list.texts().collect::<Vec<_>>().join(" ")
}

/// A link as anybody could make it.
fn made_up_link(id: Value, entries: &str) -> String {
    let list =
        json!({"list": packed("Unit 1", "en", entries), "settings": {"mode": "learn"}, "id": id});
    codec::write(&json!({ "list": list })).unwrap()
}

#[test]
fn a_list_that_is_renamed_or_edited_and_sent_again_is_one_list() {
    let teacher = Device::new("teacher");
    let pupil = Device::new("pupil");
    let plan = teacher.plan("Unit 1", "en", "waa=aa|wab=ab");
    let first_link = teacher.link_to(&plan);
    pupil.day.set(1);
    pupil.follow(&first_link);

    teacher.edit(&plan.list, "Animals", "en", "wxa=xa|wxb=xb");
    pupil.follow(&teacher.link_to(&plan));
    pupil.follow(&first_link);
    assert_eq!(pupil.list_names(), ["Animals"]);
    assert_eq!(words(&pupil, &plan), "wxa wxb");

    pupil.edit(&plan.list, "Mine", "en", "wxa=xa|wxb=xb");
    pupil.follow(&teacher.link_to(&plan));
    assert_eq!(pupil.list_names(), ["Mine"]);
}

#[test]
fn a_list_from_a_link_replaces_none_of_the_same_name() {
    let pupil = Device::new("pupil");
    let own = pupil.keep("Unit 1", "en", "cat");
    for seed in ["one teacher", "another"] {
        let teacher = Device::new(seed);
        let link = teacher.link_to(&teacher.plan("Unit 1", "en", &many(3)));
        pupil.follow(&link);
        pupil.follow(&link);
    }
    assert_eq!(pupil.list_names(), ["Unit 1", "Unit 1 (2)", "Unit 1 (3)"]);
    assert_eq!(pupil.begin(Mode::Classic, &own).session.word(), "cat");
}

#[test]
fn a_link_with_an_id_continues_a_list_that_came_without_one() {
    let pupil = Device::new("pupil");
    pupil.follow(&made_up_link(Value::Null, &many(3)));
    pupil.follow(&made_up_link(json!("0123456789abcdef"), &many(4)));
    assert_eq!(pupil.list_names(), ["Unit 1"]);
}

#[test]
fn a_link_whose_id_could_reach_other_keys_is_refused_and_writes_nothing() {
    let pupil = Device::new("pupil");
    for id in ["", "en", "0123456789abcdef/try"] {
        let link = made_up_link(json!(id), &many(3));
        assert_eq!(
            code(pupil.try_ask(json!({"ask": "follow-link", "link": link}))),
            "damaged-link"
        );
    }
    assert!(pupil.texts().is_empty());
}

#[test]
fn a_link_to_one_unit_holds_no_word_of_another() {
    let teacher = Device::new("teacher");
    let mut plan = teacher.plan("Term", "en", "cat=pet=A|sekret=hidden=B");
    teacher.edit(&plan.list, "Term", "en", "cat=pet=A|secret=hidden=B");
    plan.categories = vec!["A".into()];
    let (link, _) = ListLink::read(&teacher.link_to(&plan)).unwrap();
    assert!(!json!(link).to_string().contains("secret"));
}

#[test]
fn a_try_stays_when_its_pupil_takes_a_name_and_after_many_sittings() {
    let teacher = Device::new("teacher");
    let pupil = Device::new("pupil");
    let plan = teacher.plan("Unit 1", "en", &many(2));
    let first = pupil.follow(&teacher.link_to(&as_test(&plan)));
    pupil.finish(&first, |round| pupil.answer(round, "no"));
    pupil.rename("Ann");
    assert_eq!(pupil.tries(&plan.list).len(), 1);

    for _ in 0..30 {
        pupil.know_all(&LearningPlan {
            scope: Scope::Everything,
            ..plan.clone()
        });
    }
    let tries = pupil.tries(&plan.list);
    assert_eq!(tries.len(), 31);
    assert_eq!(tries[0]["id"], first["id"]);
    assert_eq!(tries[0]["answers"][0]["typed"], json!(["no"]));

    pupil.ask(json!({"ask": "hand-in", "list": plan.list}));
    assert_eq!(pupil.tries(&plan.list).len(), 31);
    pupil.know_all(&as_test(&plan));
    assert_eq!(pupil.tries(&plan.list).len(), 1);
}

#[test]
fn a_platform_carries_progress_to_another_device_in_twelve_characters_a_word() {
    let teacher = Device::new("teacher");
    let plan = teacher.plan("many", "en", &many(5));
    let link = teacher.link_to(&plan);
    let exchange = |device: &Device, progress: &str| {
        device.try_ask(json!({"ask": "homework", "link": link, "progress": progress}))
    };
    let pupil = Device::new("pupil");
    exchange(&pupil, "").unwrap();
    pupil.sit(&as_test(&plan), |round| match prompt(round) {
        "aa" => pupil.answer(round, "no"),
        _ => pupil.know(round),
    });
    let state = exchange(&pupil, "").unwrap();
    let progress = state["progress"].as_str().unwrap();
    assert_eq!(progress.len(), 5 * 12);

    let elsewhere = Device::new("elsewhere");
    assert_eq!(code(exchange(&elsewhere, &progress[1..])), "not-progress");
    exchange(&elsewhere, progress).unwrap();
    let [here, there] = [&pupil, &elsewhere].map(|device| {
        device.day.set(3);
        device.know_all(&plan);
        let entries = device.progress(&plan).entries.into_iter();
        entries
            .map(|word| (word.state, word.due))
            .collect::<Vec<_>>()
    });
    assert_eq!(here, there);
}
