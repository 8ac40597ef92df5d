//! A teacher's classes, the codes that she pastes, and the marks that they make.

use std::collections::HashMap;

use school::homework::{Answer, Try, code, word_key};
use school::learning::LearningPlan;
use serde_json::{Value, json};

use crate::device::{Device, code as fault, packed};
use crate::learner::{as_test, many, prompt};

/// A teacher with one list and one class.
struct Teacher {
    device: Device,
    plan: LearningPlan,
    class: Value,
}

impl Teacher {
    fn new(entries: &str, register: &str) -> Self {
        let device = Device::new("teacher");
        let plan = device.plan("Term", "en", entries);
        let class = device
            .ask(json!({"ask": "save-class", "class": "", "name": "7b", "register": register}));
        Self {
            device,
            plan,
            class,
        }
    }

    /// Sets the whole list as a test that is due on 5 January.
    fn set_test(&self) -> Value {
        let more = json!({"class": self.class, "due": "2027-01-05"});
        self.device.set(&as_test(&self.plan), more)
    }

    fn paste(&self, text: &str) -> Value {
        self.device
            .ask(json!({"ask": "read-codes", "sources": [{"text": text}]}))
    }

    fn book(&self) -> Value {
        self.device
            .ask(json!({"ask": "mark-book", "class": self.class}))
    }

    fn results(&self, homework: &Value) -> Value {
        self.device
            .ask(json!({"ask": "homework-results", "homework": homework}))
    }

    /// The lines of the class's CSV.
    fn sheet(&self) -> Vec<String> {
        let text = self
            .device
            .ask(json!({"ask": "class-sheet", "class": self.class, "separator": b','}));
        let text = text.as_str().unwrap().trim_start_matches('\u{feff}');
        text.lines().map(str::to_owned).collect()
    }

    /// Says who is behind the unmatched sender whose code is `sent`.
    fn match_sender(&self, sent: &str, pupil: &str) {
        let book = self.book();
        let mut senders = book["senders"].as_array().unwrap().iter();
        let row = senders
            .find(|row| row["clue"].as_str().unwrap().contains(&sent[..13]))
            .unwrap();
        assert_eq!(row["is_settled"], false);
        self.device.ask(json!({"ask": "match-sender", "class": self.class, "sender": row["sender"], "pupil": pupil}));
    }
}

fn pupil(seed: &str, name: &str) -> Device {
    let device = Device::new(seed);
    device.choose(name);
    device
}

/// Does a homework, with "no" for the words of some meanings, and returns the codes.
fn hand_in(pupil: &Device, first: &Value, wrong: &[&str]) -> String {
    let end = pupil.finish(first, |round| {
        if wrong.contains(&prompt(round)) {
            pupil.answer(round, "no")
        } else {
            pupil.know(round)
        }
    });
    let codes: Vec<String> =
        serde_json::from_value(end["summary"]["hand_in"]["codes"].clone()).unwrap();
    codes.join("\n")
}

fn work(pupil: &Device, link: &str, wrong: &[&str]) -> String {
    hand_in(pupil, &pupil.follow(link), wrong)
}

#[test]
fn the_mark_book_has_first_marks_lateness_and_gaps() {
    let teacher = Teacher::new(&many(4), "Berg, Ana\n\n  Ben\tCole \r\nCy\n007");
    let link = teacher.device.link(&teacher.set_test());
    let ana = pupil("a", "ana berg");
    ana.day.set(4);
    let first = ana.finish(&ana.follow(&link), |round| ana.answer(round, "no"));
    ana.day.set(9);
    let retake = ana.ask(json!({"ask": "learn", "plan": first["plan"]}));
    let both = hand_in(&ana, &retake, &[]);
    let ben = pupil("b", "Ben Cole");
    ben.day.set(5);
    let late = work(&ben, &link, &["aa"]);

    teacher.paste(&format!("{}\n{late}", both.lines().last().unwrap()));
    assert_eq!(
        teacher.sheet()[1],
        "\"Berg, Ana\",4 of 4 in try 2,Homework,0"
    );
    let report = teacher.paste(&format!("{both} and {late}"));
    assert_eq!(report["summary"], "New results: 1. Already here: 2.");
    assert_eq!(
        teacher.sheet(),
        [
            "Pupil,Homework (out of 4),Late,Not handed in",
            "\"Berg, Ana\",0,,0",
            "Ben Cole,3,Homework,0",
            "Cy,,,1",
            "'007,,,1"
        ]
    );
    assert_eq!(
        teacher.book()["homework"][0]["missing"],
        json!(["Cy", "007"])
    );
}

#[test]
fn a_name_is_matched_once_and_two_namesakes_stay_two() {
    let teacher = Teacher::new(&many(4), "Ben Cole\nSam\nSam Two");
    let link = teacher.device.link(&teacher.set_test());
    let pupils = [
        ("phone", "ben"),
        ("laptop", "Ben C"),
        ("one", "Sam"),
        ("two", "Sam"),
    ];
    let [phone, laptop, sam, other_sam] = pupils.map(|(seed, name)| pupil(seed, name));
    let sent = [
        (work(&phone, &link, &["aa"]), "Ben Cole"),
        (work(&sam, &link, &[]), "Sam"),
        (work(&other_sam, &link, &["aa", "ab"]), "Sam Two"),
    ];
    teacher.paste(&sent.clone().map(|(codes, _)| codes).join(" "));
    assert_eq!(teacher.book()["homework"][0]["missing"], Value::Null);
    for (codes, name) in &sent {
        teacher.match_sender(codes, name);
    }

    let next = teacher.device.link(&teacher.set_test());
    let from_laptop = work(&laptop, &next, &[]);
    teacher.paste(&[work(&other_sam, &next, &["ac"]), from_laptop.clone()].join(" "));
    teacher.match_sender(&from_laptop, "Ben Cole");
    assert_eq!(
        teacher.sheet()[1..],
        ["Ben Cole,3,4,,0", "Sam,4,,,1", "Sam Two,2,3,,0"]
    );

    // Whoever takes over Sam's player under another name is not taken for Sam.
    sam.rename("Dev");
    teacher.paste(&work(&sam, &next, &[]));
    assert_eq!(
        teacher.sheet()[2..],
        ["Sam,4,,,1", "Sam Two,2,3,,0", "Dev (not matched),,4,,1"]
    );
}

#[test]
fn practice_is_out_of_all_its_words_however_many_sittings_it_takes() {
    let teacher = Teacher::new(&many(25), "Ana");
    let link = teacher.device.link(
        &teacher
            .device
            .set(&teacher.plan, json!({"class": teacher.class})),
    );
    let ana = pupil("a", "Ana");
    teacher.paste(&work(&ana, &link, &[]));
    let first = &ana.tries(&teacher.plan.list)[0];
    assert!(first.answers.len() < 25);
    assert_eq!(
        teacher.sheet()[0],
        "Pupil,Homework (out of 25),Late,Not handed in"
    );
    assert_eq!(teacher.sheet()[1], format!("Ana,{},,0", first.right()));

    // She goes on from the list's own page.
    let plan = ana.ask(json!({"ask": "study", "list": teacher.plan.list}))["plan"].clone();
    while let Ok(round) = ana.try_ask(json!({"ask": "learn", "plan": plan})) {
        teacher.paste(&hand_in(&ana, &round, &[]));
    }
    assert_eq!(teacher.sheet()[1], "Ana,25,,0");
}

#[test]
fn practice_asks_words_that_the_pupil_knows_already() {
    let teacher = Teacher::new(&many(4), "Ana");
    let ana = pupil("a", "Ana");
    let test = work(&ana, &teacher.device.link(&teacher.set_test()), &["ab"]);
    let practice = teacher
        .device
        .set(&teacher.plan, json!({"class": teacher.class}));
    teacher.paste(&[test, work(&ana, &teacher.device.link(&practice), &[])].join(" "));
    assert_eq!(teacher.sheet()[1], "Ana,3,4,,0");
}

#[test]
fn editing_or_deleting_her_copy_changes_no_mark() {
    let teacher = Teacher::new(&many(2), "Ana");
    let link = teacher.device.link(&teacher.set_test());
    let ana = pupil("a", "Ana");
    ana.day.set(1);
    ana.follow(&teacher.device.link_to(&teacher.plan));
    ana.edit(&teacher.plan.list, "Term", "en", "no=aa");
    let first = work(&ana, &link, &["aa"]);
    teacher.paste(&first);
    assert_eq!(teacher.sheet()[1], "Ana,1,,0");

    ana.ask(json!({"ask": "remove-list", "list": teacher.plan.list}));
    assert_eq!(ana.follow(&link), json!(teacher.plan.list));
    assert_eq!(
        ana.tries(&teacher.plan.list),
        [code::read(&first).unwrap().1]
    );
}

#[test]
fn another_pupil_can_neither_change_nor_wipe_a_half_done_test() {
    let teacher = Teacher::new(&many(2), "Ana\nBen");
    let list = &teacher.plan.list;
    let link = teacher.device.link(&teacher.set_test());
    let shared = pupil("a", "Ana");
    shared.answer(&shared.follow(&link), "no");

    shared.choose("Ben");
    let words = packed("Term", "en", "x=aa\ny=ab");
    let copy =
        shared.ask(json!({"ask": "edit-list", "list": list, "words": words, "source": null}));
    assert_ne!(copy, json!(list));
    let removed = shared.try_ask(json!({"ask": "remove-list", "list": list}));
    assert_eq!(fault(removed), "test-left-open");

    shared.choose("Ana");
    teacher.paste(&work(&shared, &link, &[]));
    assert_eq!(teacher.sheet()[1], "Ana,1,,0");
}

#[test]
fn deleting_the_list_undoes_no_mistake_in_practice() {
    let teacher = Teacher::new(&many(2), "Ana");
    let homework = teacher
        .device
        .set(&teacher.plan, json!({"class": teacher.class}));
    let link = teacher.device.link(&homework);
    let ana = pupil("a", "Ana");
    ana.answer(&ana.follow(&link), "no");
    ana.ask(json!({"ask": "remove-list", "list": teacher.plan.list}));
    teacher.paste(&work(&ana, &link, &[]));
    assert_eq!(teacher.sheet()[1], "Ana,1,,0");
}

#[test]
fn a_word_that_is_corrected_or_removed_keeps_its_column() {
    let teacher = Teacher::new("wrong=aa|wab=ab|wac=ac", "Ana\nBen");
    let homework = teacher.set_test();
    let before = work(&pupil("a", "Ana"), &teacher.device.link(&homework), &["ac"]);
    teacher
        .device
        .edit(&teacher.plan.list, "Term", "en", "waa=aa|wab=ab");
    let after = work(&pupil("b", "Ben"), &teacher.device.link(&homework), &[]);
    teacher.paste(&format!("{before} {after}"));

    let sheet = teacher
        .device
        .ask(json!({"ask": "homework-sheet", "homework": homework, "separator": b';'}));
    assert_eq!(
        sheet,
        "\u{feff}Pupil;Date;Try;Mark;Out of;waa;wab;wac;Wrong answers\n\
         Ana;2027-01-01;1;2;3;1;1;0;wac: no\n\
         Ben;2027-01-01;1;2;2;1;1;;\n"
    );
    assert_eq!(teacher.sheet()[1..], ["Ana,2,,0", "Ben,2 of 2,,0"]);
}

#[test]
fn the_hardest_words_count_pupils_and_are_set_again_on_the_same_list() {
    let teacher = Teacher::new(&many(4), "Ana\nBen");
    let homework = teacher.set_test();
    let link = teacher.device.link(&homework);
    let ana = pupil("a", "Ana");
    teacher.paste(
        &[
            work(&ana, &link, &["ab", "ad"]),
            work(&pupil("b", "Ben"), &link, &["ad"]),
        ]
        .join(" "),
    );
    let hardest = teacher.results(&homework)["hardest"].clone();
    let found = hardest.as_array().unwrap().iter();
    let found: Vec<_> = found
        .map(|one| json!([one["word"]["word"], one["missed_by"], one["typed"]]))
        .collect();
    assert_eq!(
        found,
        [
            json!(["wad", 2, [["no", 2]]]),
            json!(["wab", 1, [["no", 1]]])
        ]
    );

    let again = teacher
        .device
        .set(&teacher.plan, json!({"words": ["wad", "wab"]}));
    let round = ana.follow(&teacher.device.link(&again));
    assert_eq!(round["count"], "0 of 2 done");
    assert_eq!(ana.list_names(), ["Term"]);
}

#[test]
fn two_words_that_share_a_key_keep_their_own_answers() {
    let mut by_key = HashMap::new();
    let letters = |number: u32| {
        number
            .to_string()
            .bytes()
            .map(|digit| char::from(digit + 49))
            .collect::<String>()
    };
    let (one, other) = (0..)
        .map(letters)
        .find_map(|name| {
            let earlier = by_key.insert(word_key(&format!("w{name}")), name.clone());
            earlier.map(|earlier| (earlier, name))
        })
        .unwrap();
    for (first, second) in [(&one, &other), (&other, &one)] {
        let teacher = Teacher::new(&format!("w{first}={first}|w{second}={second}"), "Ana");
        let homework = teacher.set_test();
        teacher.paste(&work(
            &pupil("a", "Ana"),
            &teacher.device.link(&homework),
            &[first],
        ));
        let answers = &teacher.results(&homework)["tries"][0]["answers"];
        assert_eq!(
            [&answers[0]["is_right"], &answers[1]["is_right"]],
            [false, true]
        );
    }
}

#[test]
fn what_no_pupil_could_do_is_refused_when_it_is_set() {
    let teacher = Teacher::new("cat=pet|dog", "Ana");
    let set = |words: Value, name: &str| {
        let draft =
            json!({"list": teacher.plan.list, "name": name, "is_test": true, "words": words});
        fault(
            teacher
                .device
                .try_ask(json!({"ask": "set-homework", "draft": draft})),
        )
    };
    assert_eq!(set(json!(["cat", "dog"]), "Test"), "needs-meaning");
    assert_eq!(set(json!(["dog"]), "Test"), "needs-meaning");
    assert_eq!(set(json!([]), "Test"), "no-words-chosen");
    assert_eq!(set(json!(["cat"]), " "), "needs-name");

    let save =
        |register: &str| {
            fault(teacher.device.try_ask(
                json!({"ask": "save-class", "class": "", "name": "7c", "register": register}),
            ))
        };
    assert_eq!(save("Sam\nsam"), "pupil-twice");
    assert_eq!(save(&"Ana Berg, ".repeat(9)), "bad-pupil");
}

#[test]
fn a_code_for_homework_that_is_not_here_is_named() {
    let teacher = Teacher::new(&many(4), "Ana");
    let homework = teacher.set_test();
    let sent = work(&pupil("a", "Ana"), &teacher.device.link(&homework), &[]);
    teacher
        .device
        .ask(json!({"ask": "remove-homework", "homework": homework}));
    teacher.set_test();
    let report = teacher.paste(&format!("Hello\n{sent}\nBo 9:14 {}", &sent[..30]));
    assert_eq!(report["added"], 0);
    assert_eq!(
        report["problems"],
        json!([
            "Line 2: Ana did “Homework”, which is not among your homework here.",
            format!(
                "Line 3: “Bo 9:14 {}…” is cut or changed. Ask for it again.",
                &sent[..16]
            ),
        ])
    );
}

#[test]
fn codes_without_a_record_get_one_for_each_unit_and_can_join_a_class() {
    let teacher = Teacher::new("waa=aa=A|wab=ab=A|wba=ba=B|wbb=bb=B", "Ana\nBen");
    let sent = |name: &str, words: [&str; 2]| {
        let answer = |word| Answer {
            key: word_key(word),
            is_right: word != "wab",
            typed: Vec::new(),
        };
        let answers = words.map(answer).into();
        let ended = u32::from(words[0].starts_with("wb"));
        code::write(&Try {
            name: name.to_owned(),
            number: 1,
            ended,
            is_test: true,
            total: 2,
            answers,
            ..Try::default()
        })
    };
    let codes = [
        sent("Ana", ["waa", "wab"]),
        sent("Ben", ["wab", "waa"]),
        sent("Ana", ["wba", "wbb"]),
        sent("Cy", ["x", "y"]),
    ];
    let report = teacher.paste(&codes.join("\n"));
    assert_eq!(
        (
            &report["added"],
            report["problems"].as_array().unwrap().len()
        ),
        (&json!(3), 1)
    );

    let loose = teacher.device.ask(json!({"ask": "mark-book", "class": ""}));
    for one in loose["homework"].as_array().unwrap() {
        let draft = json!({"id": one["homework"]["id"], "name": one["homework"]["name"], "class": teacher.class});
        teacher
            .device
            .ask(json!({"ask": "set-homework", "draft": draft}));
    }
    assert_eq!(
        teacher.sheet(),
        [
            "Pupil,Term: A (out of 2),Term: B (out of 2),Late,Not handed in",
            "Ana,1,2,,0",
            "Ben,1,,,1"
        ]
    );
}
