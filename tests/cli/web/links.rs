//! A teacher's links over a term, as a pupil's device receives them.

use school::homework::{Answer, Try, code, word_key};
use serde_json::{Value, json};

use super::browser::{Browser, spanish};
use super::server::{Server, column};
use crate::support::{Home, fixture};

const UNITS: &str =
    "el pero\tA\tdog\nel gato\tA\tcat\nla vaca\tA\tcow\nrojo\tB\tred\nazul\tB\tblue\n";

/// Replaces a list's name and words.
fn edit(owner: &Browser, list: &Value, name: &str, entries: &str) {
    let words = spanish(name, entries);
    owner.ask(json!({"ask": "edit-list", "list": list, "words": words}));
}

/// Each list as its name and its words.
fn lists(browser: &Browser) -> Vec<String> {
    let mut lists = Vec::new();
    for label in browser.lists().as_array().unwrap() {
        let kept = browser.ask(json!({"ask": "list-to-edit", "list": label["id"]}));
        let entries = kept["list-to-edit"]["entries"].as_str().unwrap();
        let words: Vec<_> = entries
            .lines()
            .filter_map(|line| line.split('\t').next())
            .collect();
        lists.push(format!(
            "{}: {}",
            label["name"].as_str().unwrap(),
            words.join(", ")
        ));
    }
    lists
}

#[test]
fn a_unit_travels_alone_and_later_units_join_it() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let teacher = Browser::teacher(&server);
    let pupil = Browser::new(&server, "pupil");
    let list = teacher.add_list("Unit 3.2", UNITS);
    pupil.follow(&teacher.homework_link(&list, &["B"]));
    assert_eq!(lists(&pupil), ["Unit 3.2: rojo, azul"]);

    edit(
        &teacher,
        &list,
        "Unit 3.2",
        &format!("{UNITS}uno\tC\tone\n"),
    );
    pupil.follow(&teacher.homework_link(&list, &["C"]));
    assert_eq!(lists(&pupil), ["Unit 3.2: rojo, azul, uno"]);
}

#[test]
fn a_correction_replaces_the_copy_and_no_old_link_undoes_it() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let teacher = Browser::teacher(&server);
    let pupil = Browser::new(&server, "pupil");
    let list = teacher.add_list("Unit 3.2", UNITS);
    let old = [&[][..], &["A"]].map(|units| teacher.homework_link(&list, units));
    pupil.follow(&old[0]);

    let corrected = UNITS
        .replace("pero", "perro")
        .replace("la vaca\tA\tcow\n", "");
    edit(&teacher, &list, "Unit 3.2", &corrected);
    pupil.follow(&teacher.homework_link(&list, &["A"]));
    for device in [&pupil, &teacher] {
        for link in &old {
            device.follow(link);
            assert_eq!(lists(device), ["Unit 3.2: el perro, el gato, rojo, azul"]);
        }
    }

    edit(
        &teacher,
        &list,
        "Unit 3.2",
        "el gato\tA\tcat\nel perro\tA\tdog\n",
    );
    pupil.follow(&teacher.homework_link(&list, &[]));
    assert_eq!(lists(&pupil), ["Unit 3.2: el perro, el gato"]);
}

#[test]
fn another_list_of_the_same_name_is_kept_apart() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let [first, second, pupil] = ["first", "second", "pupil"].map(|who| Browser::new(&server, who));
    let firsts = first.add_list("Words.csv", UNITS);
    let seconds = second.add_list(
        "Words",
        "el gato\tA\tcat\nuno\tA\tone\ndos\tA\ttwo\ntres\tB\tthree\n",
    );
    for link in [
        first.homework_link(&firsts, &["A"]),
        second.homework_link(&seconds, &["A"]),
        second.homework_link(&seconds, &["B"]),
    ] {
        pupil.follow(&link);
    }
    assert_eq!(
        lists(&pupil),
        [
            "Words: el pero, el gato, la vaca",
            "Words (2): el gato, uno, dos, tres"
        ]
    );
}

#[test]
fn a_link_opens_the_same_game_whatever_a_mail_program_has_done_to_it() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let friend = Browser::new(&server, "friend");
    for word in ["cat", "goat", "horse", "donkey"] {
        let link =
            friend.link(json!({"ask": "link-to-word", "word": word, "hint": "", "language": "en"}));
        let game = |link: &str| friend.follow(link)["screen"]["state"].clone();
        assert!(game(&link)["game"].is_string());
        let (head, tail) = link.split_at(30);
        let endings = [".", ")", "/", "%20", "?utm_source=x", "a", "%20see%20you"];
        let breaks = ["%0D%0A", "%20", "\n> ", "=\n", "%250A", "%E2%80%8B"];
        let encoded = link.bytes().map(|byte| format!("%{byte:02X}")).collect();
        let spoiled = (endings.iter().map(|ending| format!("{link}{ending}")))
            .chain(breaks.map(|between| format!("{head}{between}{tail}")))
            .chain([encoded]);
        for text in spoiled {
            assert_eq!(game(&text), game(&link), "{text}");
        }
        for damaged in [head, &link[..link.len() - 4], &format!("{head}x{tail}"), ""] {
            let reply = friend.send(json!({"ask": "follow-link", "link": damaged}));
            reply.refuses("damaged-link");
        }
    }
}

#[test]
fn the_links_to_units_of_this_release_keep_opening() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let pupil = Browser::new(&server, "pupil");
    let text = std::fs::read_to_string(fixture("unit-links.json")).unwrap();
    for step in serde_json::from_str::<Vec<Value>>(&text).unwrap() {
        pupil.follow(&step["fragment"].as_str().unwrap()["#/open/".len()..]);
        assert_eq!(json!(lists(&pupil)), step["lists"]);
    }
}

#[test]
fn a_list_that_is_renamed_or_edited_and_sent_again_stays_one_list() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let teacher = Browser::teacher(&server);
    let pupil = Browser::new(&server, "pupil");
    let list = teacher.add_list("Words", "rojo\t\tred\nazul\t\tblue\n");
    let first_link = teacher.homework_link(&list, &[]);
    let sitting = pupil.follow(&first_link)["sitting"]["id"].clone();
    let ids = column(&pupil.lists(), "id");

    edit(&teacher, &list, "Colours", "rojo\t\tred\nazul\t\tblue\n");
    pupil.follow(&teacher.homework_link(&list, &[]));
    let reply = pupil.follow(&first_link);
    assert_eq!(reply["sitting"]["id"].as_str().unwrap(), sitting);
    assert_eq!(lists(&pupil), ["Colours: rojo, azul"]);

    // Neither its name nor any word is left to know it by.
    edit(&teacher, &list, "Numbers", "uno\t\tone\ndos\t\ttwo\n");
    let reply = pupil.follow(&teacher.homework_link(&list, &[]));
    assert_eq!(lists(&pupil), ["Numbers: uno, dos"]);
    assert!(
        ["one", "two"].contains(&reply["sitting"]["prompt"].as_str().unwrap()),
        "{reply}"
    );

    pupil
        .send(json!({"ask": "follow-link", "link": first_link}))
        .refuses("words-gone");
    assert_eq!(lists(&pupil), ["Numbers: uno, dos"]);
    assert_eq!(column(&pupil.lists(), "id"), ids);
}

#[test]
fn a_renamed_list_keeps_its_homework_its_plan_and_its_sitting() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let teacher = Browser::teacher(&server);
    let list = teacher.add_list("Words", UNITS);
    teacher.homework_link(&list, &[]);
    let learn = json!({"ask": "learn", "plan": {"list": list, "turned": true}});
    let before = teacher.ask(learn.clone());

    edit(&teacher, &list, "Unit 1", &format!("{UNITS}uno\tC\tone\n"));
    assert_eq!(
        lists(&teacher),
        ["Unit 1: el pero, el gato, la vaca, rojo, azul, uno"]
    );
    let homework =
        || teacher.ask(json!({"ask": "mark-book", "class": ""}))["mark-book"]["homework"].clone();
    assert_eq!(homework()[0]["homework"]["list"], list);
    let study = teacher.ask(json!({"ask": "study", "list": list}));
    assert_eq!(study["study"]["plan"]["turned"], true);
    assert_eq!(
        teacher.ask(learn)["sitting"]["state"],
        before["sitting"]["state"]
    );

    teacher.ask(json!({"ask": "remove-list", "list": list}));
    assert_eq!(homework(), json!([]));
    let too_late = json!({"ask": "edit-list", "list": list, "words": spanish("Unit 1", UNITS)});
    teacher.send(too_late).refuses("no-such-list");
}

#[test]
fn new_homework_is_asked_even_if_its_words_are_known() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let teacher = Browser::teacher(&server);
    let pupil = Browser::new(&server, "pupil");
    for name in ["Words", "Hardest words"] {
        let list = teacher.add_list(name, "rojo\t\tred\n");
        let link = teacher.homework_link(&list, &[]);
        pupil.answer(&pupil.follow(&link)["sitting"], "rojo");
        assert_eq!(pupil.follow(&link)["list"], list);
    }
}

#[test]
fn six_thousand_results_are_deleted_at_once_and_a_homework_has_a_limit() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let teacher = Browser::new(&server, "teacher");
    teacher.homework_link(&teacher.add_list("Words", UNITS), &[]);
    let book = || teacher.ask(json!({"ask": "mark-book", "class": ""}))["mark-book"].clone();
    let homework = book()["homework"][0]["homework"]["id"]
        .as_str()
        .map(str::to_owned);
    let paste = |numbers: std::ops::Range<u32>| {
        let answer = Answer {
            key: word_key("rojo"),
            is_right: false,
            typed: vec!["x".repeat(60); 2],
        };
        let codes = numbers.map(|ended| {
            let name = format!("Pupil {}", ended % 300);
            code::write(&Try {
                homework: homework.clone(),
                name,
                ended,
                answers: vec![answer.clone()],
                ..Try::default()
            })
        });
        let text = codes.collect::<Vec<_>>().join("\n");
        teacher.send(json!({"ask": "read-codes", "sources": [{"text": text}]}))
    };
    for start in [0, 3000] {
        assert_eq!(paste(start..start + 3000).json()["report"]["added"], 3000);
    }
    paste(6000..9500).refuses("too-many-hand-ins");
    assert_eq!(book()["rows"].as_array().unwrap().len(), 300);
    teacher.ask(json!({"ask": "remove-results", "class": ""}));
    assert_eq!(book()["rows"], json!([]));
}
