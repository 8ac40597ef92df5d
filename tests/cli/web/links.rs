//! A teacher's links over a term, as a pupil's device receives them.

use serde_json::{Value, json};

use super::server::{Reply, Server, token};
use crate::support::{Home, fixture};

const UNITS: &str =
    "el pero\tA\tdog\nel gato\tA\tcat\nla vaca\tA\tcow\nrojo\tB\tred\nazul\tB\tblue\n";

struct Device<'a>(&'a Server, &'a str);

impl Device<'_> {
    fn send(&self, request: Value) -> Reply {
        let envelope = json!({"name": "", "picture": "gallows", "site": "", "request": request});
        self.0
            .ask("POST /api/ask", &token(self.1), envelope.to_string())
    }

    fn keep(&self, name: &str, entries: &str) {
        // Editions are told apart by the millisecond.
        std::thread::sleep(std::time::Duration::from_millis(2));
        let list = json!({"name": name, "language": "es", "letters": "", "entries": entries});
        self.send(json!({"ask": "keep-list", "list": list})).json();
    }

    /// What follows the route.
    fn link(&self, name: &str, units: &[&str]) -> String {
        let settings = json!({"list": format!("own/{name}"), "mode": "learn", "categories": units});
        let reply = self.send(json!({"ask": "link-to-list", "settings": settings}));
        reply.json()["link"]["link"].as_str().unwrap()["#/open/".len()..].to_owned()
    }

    fn follow(&self, link: &str) -> Value {
        self.send(json!({"ask": "follow-link", "link": link}))
            .json()
    }

    fn hand_ins(&self, list: &Value, changes: Value) -> Reply {
        self.send(json!({"ask": "hand-ins", "list": list, "changes": changes}))
    }

    /// Each list as its name and its words.
    fn lists(&self) -> Vec<String> {
        let home = self.send(json!({"ask": "home", "language": "en"})).json();
        let describe = |item: &Value| {
            let kept = self.hand_ins(&item["id"], json!({})).json();
            let entries = kept["hand-ins"]["list"]["entries"]
                .as_str()
                .unwrap()
                .lines();
            let words: Vec<_> = entries.filter_map(|line| line.split('\t').next()).collect();
            format!("{}: {}", item["name"].as_str().unwrap(), words.join(", "))
        };
        home["home"]["lists"]
            .as_array()
            .unwrap()
            .iter()
            .map(describe)
            .collect()
    }
}

#[test]
fn a_unit_travels_alone_and_later_units_join_it() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let (teacher, pupil) = (Device(&server, "teacher"), Device(&server, "pupil"));
    teacher.keep("Unit 3.2", UNITS);
    pupil.follow(&teacher.link("Unit 3.2", &["B"]));
    assert_eq!(pupil.lists(), ["Unit 3.2: rojo, azul"]);

    teacher.keep("Unit 3.2", &format!("{UNITS}uno\tC\tone\n"));
    pupil.follow(&teacher.link("Unit 3.2", &["C"]));
    assert_eq!(pupil.lists(), ["Unit 3.2: rojo, azul, uno"]);
}

#[test]
fn a_correction_replaces_the_copy_and_no_old_link_undoes_it() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let (teacher, pupil) = (Device(&server, "teacher"), Device(&server, "pupil"));
    teacher.keep("Unit 3.2", UNITS);
    let old = [&[][..], &["A"]].map(|units| teacher.link("Unit 3.2", units));
    pupil.follow(&old[0]);

    let corrected = UNITS
        .replace("pero", "perro")
        .replace("la vaca\tA\tcow\n", "");
    teacher.keep("Unit 3.2", &corrected);
    pupil.follow(&teacher.link("Unit 3.2", &["A"]));
    for device in [&pupil, &teacher] {
        for link in &old {
            device.follow(link);
            assert_eq!(device.lists(), ["Unit 3.2: el perro, el gato, rojo, azul"]);
        }
    }

    teacher.keep("Unit 3.2", "el gato\tA\tcat\nel perro\tA\tdog\n");
    pupil.follow(&teacher.link("Unit 3.2", &[]));
    assert_eq!(pupil.lists(), ["Unit 3.2: el gato, el perro"]);
}

#[test]
fn another_list_of_the_same_name_is_kept_apart() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let [first, second, pupil] = ["first", "second", "pupil"].map(|who| Device(&server, who));
    first.keep("Words.csv", UNITS);
    second.keep(
        "Words",
        "el gato\tA\tcat\nuno\tA\tone\ndos\tA\ttwo\ntres\tB\tthree\n",
    );
    for link in [
        first.link("Words.csv", &["A"]),
        second.link("Words", &["A"]),
        second.link("Words", &["B"]),
    ] {
        pupil.follow(&link);
    }
    assert_eq!(
        pupil.lists(),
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
    let friend = Device(&server, "friend");
    for word in ["cat", "goat", "horse", "donkey"] {
        let made =
            friend.send(json!({"ask": "link-to-word", "word": word, "hint": "", "language": "en"}));
        let link = made.json()["link"]["link"].as_str().unwrap()["#/open/".len()..].to_owned();
        let game = |link: &str| friend.follow(link)["screen"]["game"].clone();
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
            assert!(
                reply.status != 200 && reply.text.contains("cut or changed"),
                "{damaged}"
            );
        }
    }
}

#[test]
fn the_links_to_units_of_this_release_keep_opening() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let pupil = Device(&server, "pupil");
    let text = std::fs::read_to_string(fixture("unit-links.json")).unwrap();
    for step in serde_json::from_str::<Vec<Value>>(&text).unwrap() {
        pupil.follow(&step["fragment"].as_str().unwrap()["#/open/".len()..]);
        assert_eq!(json!(pupil.lists()), step["lists"]);
    }
}

#[test]
fn a_renamed_list_keeps_its_results_its_plan_and_its_sitting() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let (teacher, old) = (Device(&server, "teacher"), json!("own/Words"));
    let study = |list: &Value, plan| {
        let reply = teacher.send(json!({"ask": "study", "list": list, "plan": plan}));
        reply.json()["study"]["settings"].clone()
    };
    teacher.keep("Words", UNITS);
    teacher.hand_ins(&old, json!({"add": ["a"]})).json();
    let sit_down = |list: &Value| {
        let settings = json!({"mode": "learn", "list": list, "turned": true});
        teacher
            .send(json!({"ask": "begin", "settings": settings}))
            .json()["screen"]["game"]
            .clone()
    };
    let sitting = sit_down(&old);

    let kept = teacher
        .send(json!({"ask": "list-to-edit", "list": old}))
        .json();
    let mut edited = kept["list-to-edit"]["list"].clone();
    (edited["name"], edited["entries"]) = (json!("Unit 1"), json!(format!("{UNITS}uno\tC\tone\n")));
    let replace = json!({"ask": "replace-list", "list": old, "by": edited});
    let new = teacher.send(replace.clone()).json()["list"].clone();
    assert_eq!(
        teacher.lists(),
        ["Unit 1: el pero, el gato, la vaca, rojo, azul, uno"]
    );
    assert_eq!(
        teacher.hand_ins(&new, json!({})).json()["hand-ins"]["codes"],
        json!(["a"])
    );
    assert_eq!(study(&new, json!(null))["turned"], true);
    assert_eq!(sit_down(&new), sitting);
    assert_eq!(teacher.send(replace).status, 422);
}

#[test]
fn new_homework_is_asked_even_if_its_words_are_known() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let (teacher, pupil) = (Device(&server, "teacher"), Device(&server, "pupil"));
    for name in ["Words", "Hardest words"] {
        teacher.keep(name, "rojo\t\tred\n");
        let link = teacher.link(name, &[]);
        let quote = json!({"game": pupil.follow(&link)["screen"]["game"], "moves": 0});
        pupil
            .send(json!({"ask": "play", "quote": quote, "command": {"answer": "rojo"}}))
            .json();
        assert_eq!(pupil.follow(&link)["list"], format!("own/{name}"));
    }
}

#[test]
fn results_are_kept_with_their_list_up_to_a_limit() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let (teacher, list) = (Device(&server, "teacher"), json!("own/Words"));
    let codes = |changes| teacher.hand_ins(&list, changes).json()["hand-ins"]["codes"].clone();
    teacher.keep("Words", UNITS);
    codes(json!({"add": ["b", "a", "b"]}));
    teacher.keep("Words", "uno\n");
    assert_eq!(
        codes(json!({"add": ["c"], "remove": ["a"]})),
        json!(["b", "c"])
    );

    let large = |letter: &str| json!({"add": [letter.repeat(800_000)]});
    codes(large("x"));
    codes(large("y"));
    assert!(
        teacher
            .hand_ins(&list, large("z"))
            .text
            .contains("no room for more results")
    );

    teacher
        .send(json!({"ask": "remove-list", "list": list}))
        .json();
    teacher.keep("Words", UNITS);
    assert_eq!(codes(json!({})), json!([]));
}
