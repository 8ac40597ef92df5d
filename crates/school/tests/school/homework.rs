//! Lists that come by a link, and the tries at them.

use game::links::codec;
use game::settings::Mode;
use school::learning::LearningPlan;
use school::links::ListLink;
use serde_json::{Value, json};

use crate::device::{Device, code, packed};
use crate::learner::{about, as_test, many, prompt};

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
    let old = pupil.try_ask(json!({"ask": "follow-link", "link": first_link}));
    assert_eq!(code(old), "words-gone");
    assert_eq!(pupil.list_names(), ["Animals"]);
    assert_eq!(words(&pupil, &plan), "wxa wxb");

    pupil.edit(&plan.list, "Mine", "en", "wxa=xa|wxb=xb");
    let game = teacher
        .ask(json!({"ask": "link-to-game", "settings": {"mode": "classic", "list": plan.list}}));
    pupil.follow(&game["link"].as_str().unwrap().replace("#/open/", ""));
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
        let followed = pupil.try_ask(json!({"ask": "follow-link", "link": link}));
        assert_eq!(code(followed), "damaged-link");
    }
    assert!(pupil.texts().is_empty());
}

#[test]
fn a_link_to_one_unit_holds_no_word_of_another_and_nothing_of_the_class() {
    let teacher = Device::new("teacher");
    let mut plan = teacher.plan("Term", "en", "cat=pet=A|sekret=hidden=B");
    teacher.edit(&plan.list, "Term", "en", "cat=pet=A|secret=hidden=B");
    plan.categories = vec!["A".into()];
    let class =
        teacher.ask(json!({"ask": "save-class", "class": "", "name": "7b", "register": "Ana"}));
    let link = ListLink::read(&teacher.link(&teacher.set(&plan, json!({"class": class})))).unwrap();
    let link = json!(link).to_string();
    assert!(link.contains("cat"));
    for private in ["secret", "Ana", class.as_str().unwrap()] {
        assert!(!link.contains(private), "{link}");
    }
}

#[test]
fn a_link_to_other_words_brings_corrections_and_the_progress_stays() {
    let teacher = Device::new("teacher");
    let pupil = Device::new("pupil");
    let plan = teacher.plan(
        "Term",
        "en",
        "waa=aa=A|wab=ab=A|wrong=ac=A|wad=ad=A|wba=ba=B|wca=ca=C",
    );
    let unit = |name: &str| LearningPlan {
        categories: vec![name.into()],
        ..plan.clone()
    };
    let first = teacher.link_to(&unit("A"));
    pupil.finish(&pupil.follow(&first), |round| match prompt(round) {
        "ac" => pupil.answer(round, "wrong"),
        _ => pupil.know(round),
    });

    teacher.edit(
        &plan.list,
        "Term",
        "en",
        "waa=aa=A|wab=ab=A|wac=ac=A|wba=ba=B|wcb=ca=C",
    );
    pupil.follow(&teacher.link_to(&unit("B")));
    assert_eq!(words(&pupil, &plan), "waa wab wac wba");
    assert_eq!(pupil.progress(&plan).known, 2);
    pupil.follow(&first);
    assert_eq!(words(&pupil, &plan), "waa wab wac wba");
}

#[test]
fn every_try_stays_under_the_name_that_it_was_made_under() {
    let teacher = Device::new("teacher");
    let pupil = Device::new("pupil");
    let plan = teacher.plan("Unit 1", "en", &many(2));
    let link = teacher.link_to(&as_test(&plan));
    pupil.choose("Ann");
    let first = pupil.finish(&pupil.follow(&link), |round| pupil.answer(round, "no"));
    // Opening the link again leads to the code, and not into a second try.
    assert_eq!(pupil.follow(&link), json!(plan.list));

    pupil.rename("Ben");
    let retake = serde_json::from_value(first["plan"].clone()).unwrap();
    for _ in 0..30 {
        pupil.know_all(&retake);
        pupil.know_all(&as_test(&plan));
    }
    let tries = pupil.tries(&plan.list);
    let numbers: Vec<_> = tries.iter().map(|one| one.number).collect();
    assert_eq!(numbers, (1..=31).collect::<Vec<_>>());
    assert_eq!((tries[0].name.as_str(), tries[0].right()), ("Ann", 0));
    assert_eq!((tries[1].name.as_str(), tries[1].right()), ("Ben", 2));
    pupil.choose("Cy");
    assert!(pupil.tries(&plan.list).is_empty());
}

#[test]
fn during_a_test_nothing_shows_or_changes_its_words() {
    let teacher = Device::new("teacher");
    let pupil = Device::new("pupil");
    let plan = teacher.plan("Unit 1", "en", &many(8));
    let practice = teacher.link_to(&plan);
    let earlier = pupil.finish(&pupil.follow(&practice), |round| pupil.know(round));
    let round = pupil.know(&pupil.follow(&teacher.link_to(&as_test(&plan))));

    let list = &plan.list;
    let settings = json!({"mode": "classic", "list": list});
    let requests = [
        json!({"ask": "study", "list": list}),
        json!({"ask": "keep-plan", "plan": plan}),
        json!({"ask": "paper", "plan": plan}),
        json!({"ask": "learn", "plan": {"list": list, "scope": "everything"}}),
        json!({"ask": "list-to-edit", "list": list}),
        json!({"ask": "words-to-set", "list": list}),
        json!({"ask": "begin", "settings": settings}),
        json!({"ask": "teams", "teams": {"begin": {"settings": settings, "rounds": 2}}}),
        json!({"ask": "edit-list", "list": list, "words": packed("Unit 1", "en", &many(4))}),
        json!({"ask": "rename", "name": "Somebody else"}),
        about("sitting", &earlier),
        about("dismiss-sitting", &round),
        json!({"ask": "remove-list", "list": list}),
    ];
    for request in &requests {
        assert_eq!(
            code(pupil.try_ask(request.clone())),
            "test-under-way",
            "{request}"
        );
    }

    assert_eq!(pupil.follow(&practice)["id"], round["id"]);

    let ended = pupil.ask(json!({"ask": "end-test"}));
    let sent = &pupil.tries(list)[0];
    assert_eq!((sent.right(), sent.answers.len(), sent.total), (1, 8, 8));
    assert_eq!(ended["summary"]["heading"], "Mark: 1 of 8");
    for request in requests {
        pupil.ask(request);
    }
}

fn exchange(device: &Device, link: &str, suspended: &Value) -> game::Result<Value> {
    device.try_ask(json!({"ask": "platform", "link": link, "suspended": suspended}))
}

fn progress(text: &str) -> Value {
    json!({"progress": text, "answers": ""})
}

#[test]
fn a_test_that_is_left_half_done_goes_on_in_another_browser() {
    let teacher = Device::new("teacher");
    let link = teacher.link_to(&as_test(&teacher.plan("many", "en", &many(5))));
    let school = Device::new("school");
    exchange(&school, &link, &progress("")).unwrap();
    let wrong = school.answer(&school.follow(&link), "no");
    school.know(&school.next_word(&wrong));
    let state = exchange(&school, &link, &progress("")).unwrap();
    assert_eq!(state["mark"], Value::Null);

    let home = Device::new("home");
    exchange(&home, &link, &state["suspended"]).unwrap();
    let mut asked = 0;
    home.finish(&home.follow(&link), |round| {
        asked += 1;
        home.know(round)
    });
    let state = exchange(&home, &link, &progress("")).unwrap();
    assert_eq!((asked, &state["mark"]), (3, &json!(4)));
    assert_eq!(
        exchange(&school, &link, &state["suspended"]).unwrap()["mark"],
        4
    );
}

#[test]
fn a_platform_carries_progress_to_another_device_in_twelve_characters_a_word() {
    let teacher = Device::new("teacher");
    let plan = teacher.plan("many", "en", &many(5));
    let link = teacher.link_to(&plan);
    let exchange = |device: &Device, text: &str| exchange(device, &link, &progress(text));
    let pupil = Device::new("pupil");
    exchange(&pupil, "").unwrap();
    pupil.sit(&as_test(&plan), |round| match prompt(round) {
        "aa" => pupil.answer(round, "no"),
        _ => pupil.know(round),
    });
    let state = exchange(&pupil, "").unwrap();
    let progress = state["suspended"]["progress"].as_str().unwrap();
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
