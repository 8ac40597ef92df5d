//! What a release stored must open, whole, in every later one. Each folder in `fixtures/stores` is
//! a store of one format, with what its release showed from it. They never change.
//!
//! | Folder | Format | Holds |
//! |---|---|---|
//! | `1`, `2`, `3` | As named | A little of everything |
//! | `4` | 4 | A teacher with a class, two pupils' tests, a room, and a game left part way |
//! | `shared-device` | 2 | Games under several names, and under none |
//! | `family` | 3 | Two players in one browser, two in a terminal, a teacher and two rooms, all left part way |

use std::collections::BTreeSet;
use std::fs;
use std::sync::Arc;

use game::storage::{self, Store};
use game::{Client, Moment};
use school::homework::{Try, code};
use serde_json::{Value, json};

use crate::support::{Home, fixture};
use crate::web::browser::{Browser, answer_request, envelope};
use crate::web::room::{Pupil, Room};
use crate::web::server::{Server, column, token};

/// The words of the family's lists, by their meanings.
const UNIT_4: [(&str, &str); 6] = [
    ("dog", "el perro"),
    ("cat", "el gato"),
    ("cow", "la vaca"),
    ("red", "rojo"),
    ("blue", "azul"),
    ("green", "verde"),
];
const ANIMALS: [(&str, &str); 4] = [
    ("cat", "gato"),
    ("dog", "perro"),
    ("horse", "caballo"),
    ("cow", "vaca"),
];

/// What a seat and the projector are told of their room. The list of rooms has the rest.
const ROOM_FIELDS: &str = "hints neutral together shuffled hidden_board generated_names locked lobby \
    rounds closed earlier_games";

fn home_with_store(folder: &str) -> Home {
    let home = Home::new();
    fs::create_dir(home.data()).unwrap();
    let bytes = fs::read(fixture(&format!("stores/{folder}/hangman.db"))).unwrap();
    fs::write(home.data().join("hangman.db"), bytes).unwrap();
    home
}

/// The stored rooms have long been idle, and would count as closed.
fn server_with_fresh_rooms(home: &Home, args: &str) -> Server {
    let store = rusqlite::Connection::open(home.data().join("hangman.db")).unwrap();
    let refresh = "UPDATE rooms SET active_at = unixepoch() * 1000";
    store.execute_batch(refresh).unwrap();
    Server::start(home, args)
}

fn recorded(file: &str) -> Value {
    let mut text = fs::read_to_string(fixture(&format!("stores/{file}"))).unwrap();
    // Ida played once before she took her name. That game was hers, but kept the label "Player".
    if file.starts_with("family/") {
        text = text.replace(r#""Player""#, r#""Ida""#);
    }
    serde_json::from_str(&text).unwrap()
}

/// The newest room.
fn first_room(server: &Server) -> Room<'_> {
    let rooms = server.teacher("GET /api/rooms").json();
    Room::with_code(server, rooms[0]["code"].as_str().unwrap())
}

/// Checks that `now` has every value that `then` had. An object may have gained fields.
#[track_caller]
fn assert_holds(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (field, then) in then {
                assert!(now.contains_key(field), "{place}/{field} has gone");
                assert_holds(&now[field], then, &format!("{place}/{field}"));
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            for (at, then) in then.iter().enumerate() {
                assert_holds(&now[at], then, &format!("{place}/{at}"));
            }
        }
        (Value::Number(now), Value::Number(then)) => {
            let difference = now.as_f64().unwrap() - then.as_f64().unwrap();
            assert!(difference.abs() < 1e-9, "{place} is {now}, and was {then}");
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

/// As [`assert_holds`], for some fields, which are separated by spaces.
#[track_caller]
fn assert_same(now: &Value, then: &Value, fields: &str) {
    for field in fields.split_whitespace() {
        let (Some(now), Some(then)) = (now.get(field), then.get(field)) else {
            panic!("no {field} in {now} or in {then}");
        };
        assert_holds(now, then, field);
    }
}

#[track_caller]
fn assert_same_game(now: &Value, then: &Value) {
    let fields = "mode language practice category tiles turns lives misses points par words_left hint ending";
    assert_same(&now["view"], &then["view"], fields);
    assert_eq!(now["state"]["moves"], then["moves"]);
}

#[track_caller]
fn assert_same_sitting(now: &Value, then: &Value) {
    let lesson = &then["lesson"];
    assert_same(now, lesson, "done count");
    assert_same(
        now,
        &lesson["question"],
        "instruction feedback answer language",
    );
    assert_same(
        &now["plan"],
        &lesson["settings"],
        "categories turned scope test test_date",
    );
    assert_eq!(now["prompt"], then["view"]["meaning"]);
    assert_eq!(now["state"]["moves"], then["moves"]);
}

#[track_caller]
fn assert_same_seat(now: &Value, then: &Value) {
    // A lesson's board no longer shows the points of a game that is played alone.
    let mut then = then.clone();
    then["view"]["points"] = Value::Null;
    assert_same_game(now, &then);
    assert_same(&now["room"], &then["class"]["room"], ROOM_FIELDS);
    assert_same(now, &then["class"], "round standing vote spread");
    assert_eq!(now["meaning"], then["view"]["meaning"]);
}

#[track_caller]
fn word_for(list: &[(&str, &'static str)], meaning: &Value) -> &'static str {
    list.iter().find(|entry| meaning == entry.0).unwrap().1
}

/// A player's page at a moment of our choosing. A server would answer for today, so this hands its
/// requests to the function that a server would.
struct PageAt {
    store: Arc<dyn Store>,
    device: String,
    now: Moment,
    player: Value,
}

impl PageAt {
    /// Chooses the device's player of this name.
    fn new(home: &Home, device: &str, name: &str, now: &Value) -> Self {
        let mut now = now.clone();
        let local: jiff::civil::DateTime = now["local"].as_str().unwrap().parse().unwrap();
        let minutes_gone = 60 * i64::from(local.hour()) + i64::from(local.minute());
        now["minutes_left_today"] = (24 * 60 - minutes_gone).into();
        let mut page = Self {
            store: Arc::new(store::Database::open_in(&home.data()).unwrap()),
            device: device.to_owned(),
            now: serde_json::from_value(now).unwrap(),
            player: Value::Null,
        };
        let players = page.ask(json!({"ask": "players"}));
        page.player = players["id"].clone();
        if players["name"].as_str().unwrap_or("Player") != name {
            let mut others = players["others"].as_array().unwrap().iter();
            let id = &others.find(|other| other["name"] == name).unwrap()["id"];
            page.ask(json!({"ask": "switch-player", "player": id}));
            page.player = id.clone();
        }
        page
    }

    /// One of the family's players, when the store was recorded.
    fn of_family(home: &Home, name: &str) -> Self {
        let device = dice::digest(&token("family"));
        Self::new(home, &device, name, &recorded("family/seen.json")["now"])
    }

    /// Returns what the reply holds, without the name of its kind.
    #[track_caller]
    fn ask(&self, request: Value) -> Value {
        let envelope: school::api::Envelope =
            serde_json::from_value(envelope(&self.player, request)).unwrap();
        let client = Client::new(&self.device, self.now, store::system::luck());
        let reply = storage::transact(&self.store, |tx| {
            client.run(tx, |solo| school::api::serve(solo, envelope.clone()))
        });
        let reply = json!(reply.unwrap());
        reply.as_object().unwrap().values().next().unwrap().clone()
    }

    fn first_list(&self) -> Value {
        self.ask(json!({"ask": "lists"}))[0]["id"].clone()
    }

    /// Answers every word of Unit 4 that is left in a sitting, and returns the last screen.
    fn finish(&self, mut screen: Value) -> Value {
        for _ in 0..10 {
            screen = self.ask(answer_request(
                &screen,
                word_for(&UNIT_4, &screen["prompt"]),
            ));
            if !screen["summary"].is_null() {
                return screen;
            }
            let list = &screen["plan"]["list"];
            screen = self.ask(json!({"ask": "next-word", "list": list, "sitting": screen["id"]}));
        }
        panic!("the sitting does not end: {screen}");
    }
}

#[test]
fn every_format_keeps_its_history() {
    for folder in ["1", "2", "3", "4", "family"] {
        let then = recorded(&format!("{folder}/history.json"));
        assert!(then.as_array().unwrap().len() >= 5);
        assert_holds(&json!(home_with_store(folder).history()), &then, folder);
    }
}

#[test]
fn format_1_keeps_its_open_game_scores_and_preferences() {
    let home = home_with_store("1");
    let boards = &home.json("scores --json")["boards"];
    assert_eq!(boards["puzzle"][0]["points"], 85.0);
    assert_eq!(boards["evil-flawless"][0]["over_par"], 0);

    home.play("resume", "f h m i l")
        .says("Resuming after: b")
        .says("right on par");
    assert_eq!(home.history()[5]["name"], "Søren");
    home.run("", "").says("Liftoff");
}

#[test]
fn format_1_keeps_its_room() {
    let home = home_with_store("1");
    let server = server_with_fresh_rooms(&home, "");
    let csv = first_room(&server).results();
    let rows = "1,Ada,1,19,1,0,bjørn,won,1,\n,Ζωή,0,0,1,1,,unfinished,1,\n";
    assert!(csv.ends_with(rows), "{csv}");
    let screen = Pupil::seated(&server, "zoe").screen;
    assert_eq!(
        (&screen["text"]["hint"], &screen["lives_left"]),
        (&json!("Hint: bear"), &json!(5))
    );
}

#[test]
fn format_1_can_be_read_where_it_cannot_be_migrated() {
    let home = home_with_store("1");
    let file = home.data().join("hangman.db");
    let mut permissions = fs::metadata(&file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    assert_eq!(home.history().len(), 5);
    assert!(fs::read(file).unwrap() == fs::read(fixture("stores/1/hangman.db")).unwrap());
}

#[test]
fn format_2_keeps_its_open_game_and_what_a_learner_knew() {
    let home = home_with_store("2");
    home.play("resume", "f h m i l")
        .says("Resuming after: b")
        .says("right on par");
    home.write("renamed.txt", "der Hund\tdog\ndas Pferd\thorse\n");
    let words = &home.json("learn renamed.txt --progress --json")["entries"];
    assert_eq!(
        [&words[0]["state"], &words[0]["due"], &words[1]["state"]],
        ["known", "2026-12-28", "new"]
    );
}

#[test]
fn format_2_keeps_both_kinds_of_lesson() {
    let home = home_with_store("2");
    let server = server_with_fresh_rooms(&home, "");
    let room = Room::with_code(&server, "N4X4C9");
    let csv = room.results();
    assert!(
        csv.ends_with("\n1,Ada,1,19,2,0,,unfinished,1,das Pferd,won,1,\n"),
        "{csv}"
    );
    assert_eq!(Pupil::seated(&server, "ada").screen["meaning"], "cat");
    room.apply("rude", "New").refuses("removed");

    assert_eq!(Pupil::seated(&server, "bo").screen["vote"], "z");
    let turns = Pupil::seated(&server, "cy").guess("z").screen["view"]["turns"].clone();
    assert_eq!([&turns[0]["guess"], &turns[1]["guess"]], ["q", "z"]);
}

/// The results of the first homework on a list, from the mark book of no class.
fn first_results(teacher: &Browser, list: &Value) -> Value {
    let book = teacher.ask(json!({"ask": "mark-book", "class": ""}));
    let all = column(&book["mark-book"]["homework"], "homework");
    let first = all
        .as_array()
        .unwrap()
        .iter()
        .find(|one| one["list"] == *list);
    let request = json!({"ask": "homework-results", "homework": first.unwrap()["id"]});
    teacher.ask(request)["homework-results"].clone()
}

/// What all the codes on a list's page say.
fn tries(study: &Value) -> Vec<Try> {
    let found = code::find(&study.to_string()).into_iter();
    found.map(|(_, reading)| reading.unwrap().1).collect()
}

#[test]
fn format_3_keeps_its_homework_its_learners_and_the_games_of_its_room() {
    let home = home_with_store("3");
    let server = server_with_fresh_rooms(&home, "");
    let zoe = Browser::new(&server, "zoe");
    let list = zoe.first_list();
    let results = first_results(&zoe, &list);
    assert_eq!(
        column(&results["words"], "word"),
        json!(["el perro", "el gato", "el papá"])
    );
    assert_eq!(column(&results["tries"], "pupil"), json!(["Ana García"]));
    let study = zoe.ask(json!({"ask": "study", "list": list}));
    assert_eq!(study["study"]["plan"]["categories"], json!(["B"]));
    assert_eq!(study["study"]["known"], "1 of 2 known");

    let csv = first_room(&server).get("/results.csv?game=1").text;
    assert!(csv.contains("\n1,Ada,1,100,0,0,"), "{csv}");
}

#[test]
fn format_4_keeps_its_mark_book_its_open_game_and_its_room() {
    let home = home_with_store("4");
    let server = Server::start(&home, "");
    let teacher = Browser::new(&server, "ruiz");
    let class = &teacher.ask(json!({"ask": "classes"}))["classes"][0];
    let book = &teacher.ask(json!({"ask": "mark-book", "class": class["id"]}))["mark-book"];
    let then = json!({
        "rows": ["Ana García", "Ben Olsen", "Chloé Martin"],
        "homework": [{
            "homework": {"name": "Animals", "due": "2027-01-15", "is_test": true},
            "marks": [{"right": 3, "out_of": 4}, {"right": 2, "out_of": 4}, null],
        }],
    });
    assert_holds(book, &then, "mark book");

    let open = &teacher.ask(json!({"ask": "home", "language": "en"}))["home"]["unfinished"];
    let game = teacher.ask(json!({"ask": "show", "game": open[0]["game"]}));
    assert_eq!(
        column(&game["screen"]["view"]["turns"], "guess"),
        json!(["q"])
    );

    let csv = first_room(&server).results();
    assert!(csv.contains(",Ada,0,0,1,0,,unfinished,1,"), "{csv}");
}

/// The link of a test, two pupils' codes for it, and what a platform keeps of it half way.
#[test]
fn a_homework_of_release_2_still_opens_and_is_marked() {
    let kept: Value =
        serde_json::from_slice(&fs::read(fixture("homework-2.json")).unwrap()).unwrap();
    let said = tries(&kept["codes"]).into_iter().map(|sent| {
        let typed: Vec<_> = sent.answers.iter().flat_map(|one| &one.typed).collect();
        json!([
            sent.homework,
            sent.name,
            sent.day,
            sent.right(),
            sent.total,
            typed
        ])
    });
    assert_eq!(
        said.collect::<Vec<_>>(),
        [
            json!([kept["id"], "Ana García", "2027-01-04", 3, 4, ["el pajaro"]]),
            json!([
                kept["id"],
                "ben",
                "2027-01-04",
                2,
                4,
                ["el pero", "el vaca"]
            ]),
        ]
    );

    let home = Home::new();
    let server = Server::start(&home, "");
    let pupil = Browser::new(&server, "new");
    let suspended = json!({"progress": "", "answers": kept["answers"]});
    let reply = pupil.ask(json!({"ask": "platform", "link": kept["link"], "suspended": suspended}));
    let then = json!({
        "homework": {"id": kept["id"], "name": "Animals", "due": "2027-01-15", "is_test": true},
        "suspended": {"answers": kept["answers"]},
        "total": 4,
    });
    assert_holds(&reply["platform"], &then, "platform");
    let sitting = &pupil.ask(json!({"ask": "follow-link", "link": kept["link"]}))["sitting"];
    assert_eq!(sitting["done"], 0.5);
    assert!(["bird", "cow"].contains(&sitting["prompt"].as_str().unwrap()));
}

/// A learning platform keeps this text for a pupil who knows both words of the link.
#[test]
fn the_progress_that_a_platform_keeps_still_opens() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let kept = recorded("platform-1.json");
    let suspended = json!({"progress": kept["progress"], "answers": ""});
    let request = json!({"ask": "platform", "link": kept["link"], "suspended": suspended});
    let reply = Browser::new(&server, "new").ask(request);
    assert_eq!(reply["platform"]["mark"], 2);
    assert_eq!(reply["platform"]["suspended"], suspended);
}

#[test]
fn each_name_on_a_shared_device_keeps_what_counted_for_it() {
    let home = home_with_store("shared-device");
    let now = json!({"millis": 1_796_385_600_000_i64, "local": "2026-12-04T12:00:00"});
    for then in recorded("shared-device/seen.json")["store"]
        .as_array()
        .unwrap()
    {
        let name = then["name"].as_str().filter(|name| !name.is_empty());
        let page = PageAt::new(&home, Client::BROWSER, name.unwrap_or("Player"), &now);
        let study = page.ask(json!({"ask": "study", "list": page.first_list()}));
        let known = study["known"].as_str().unwrap();
        assert!(
            known.starts_with(&format!("{} of", then["known"])),
            "{name:?}: {known}"
        );

        let client = Client::new(Client::BROWSER, page.now, String::new());
        let statistics =
            storage::transact(&page.store, |tx| client.run(tx, |solo| solo.statistics()));
        assert_holds(
            &json!(statistics.unwrap()),
            &then["scores"]["statistics"],
            &format!("{name:?}"),
        );
    }
}

#[test]
fn each_of_the_family_sees_what_they_saw() {
    let home = home_with_store("family");
    let seen = recorded("family/seen.json");
    for name in ["Ann", "John"] {
        let page = PageAt::of_family(&home, name);
        let then = &seen[name];

        let players = page.ask(json!({"ask": "players"}));
        assert_eq!(
            column(&players["others"], "name"),
            column(&then["players"]["others"], "name")
        );

        let scores = page.ask(json!({"ask": "scores"}));
        assert_same(&scores, &then["scores"], "summary histogram");
        assert_eq!(
            column(&scores["boards"], "rows"),
            column(&then["scores"]["boards"], "rows")
        );

        let today = &page.ask(json!({"ask": "home", "language": "en"}))["today"];
        assert_eq!(today["result"], then["home"]["today_result"]);
        assert_eq!(today["lines"], then["home"]["daily_lines"]);
        assert_eq!(today["is_begun"], true);
        assert_same_game(
            &page.ask(json!({"ask": "daily", "language": "en"})),
            &then["daily"],
        );

        let calendar = page.ask(json!({"ask": "calendar", "language": "en"}));
        for (at, day) in then["calendar"]["days"]
            .as_array()
            .unwrap()
            .iter()
            .enumerate()
        {
            assert_same(&calendar["days"][at], day, "date is_practice won outcome");
            assert_eq!(calendar["days"][at]["is_begun"], day["game"].is_string());
        }

        let study = page.ask(json!({"ask": "study", "list": page.first_list()}));
        let fields = "name language share known waiting has_mistakes words";
        assert_same(&study, &then["study"], fields);
        let days_left =
            |study: &Value| Some(study["test_note"].as_str()?.split_once('.')?.0.to_owned());
        assert_eq!(days_left(&study), days_left(&then["study"]));
        assert_same(
            &study["plan"],
            &then["study"]["settings"],
            "categories turned test_date",
        );
        for unit in then["study"]["units"].as_array().unwrap() {
            assert!(study["units"].as_array().unwrap().contains(unit), "{unit}");
        }

        let due = &page.ask(json!({"ask": "waiting"}))["due"];
        assert_eq!(column(due, "name"), column(&then["home"]["due"], "name"));
    }
}

#[test]
fn a_first_try_at_a_daily_game_goes_on_and_counts_and_a_second_does_not() {
    let home = home_with_store("family");
    let john = PageAt::of_family(&home, "John");
    let mut screen = john.ask(json!({"ask": "daily", "language": "en"}));
    for letter in "siarntolcdugpmhbyfvkwzxj".chars() {
        let command = json!({"letter": letter});
        screen = john.ask(json!({"ask": "play", "expected": screen["state"], "command": command}));
    }
    assert_eq!(screen["view"]["practice"], false);
    assert_eq!(screen["aftermath"]["daily"]["lines"][0], "Streak: 1 day");

    for name in ["John", "Ann"] {
        let page = PageAt::of_family(&home, name);
        let again = page.ask(json!({"ask": "begin", "settings": {"mode": "daily"}}));
        assert_eq!(again["view"]["practice"], true, "{name}");
    }
}

#[test]
fn an_unfinished_sitting_and_test_go_on_where_they_were() {
    let home = home_with_store("family");
    let seen = recorded("family/seen.json");
    let then = &seen["John"];
    let john = PageAt::of_family(&home, "John");
    let open = john.ask(json!({"ask": "waiting"}))["unfinished"].clone();
    assert_eq!(
        column(&open, "count"),
        column(&then["home"]["unfinished"], "outline")
    );
    let show = |line: &Value| {
        john.ask(json!({"ask": "sitting", "list": line["list"], "sitting": line["sitting"]}))
    };

    let sitting = show(&open[0]);
    assert_same_sitting(&sitting, &then["sitting"]);
    assert_eq!(sitting["blanks"]["tiles"], then["sitting"]["view"]["tiles"]);
    let by_its_link = john.ask(json!({"ask": "follow-link", "link": seen["links"]["learn"]}));
    assert_eq!(by_its_link["state"], sitting["state"]);
    let summary = &john.finish(sitting)["summary"];
    assert_eq!(
        column(&summary["words"], "right"),
        json!([false, true, true])
    );
    assert_eq!(summary["known"], 3);

    let test = show(&open[1]);
    assert_same_sitting(&test, &then["test"]);
    let summary = &john.finish(test)["summary"];
    assert_eq!(
        column(&summary["words"], "typed"),
        json!([["negro"], [], []])
    );

    // The list came by a link, so both are there to be handed in.
    let study = john.ask(json!({"ask": "study", "list": john.first_list()}));
    assert_eq!(tries(&study).len(), 2);
}

/// The family's store and files, on a server with the same command line as then.
fn serve_family() -> (Server, Home) {
    let home = home_with_store("family");
    home.write(
        "animals.csv",
        fs::read(fixture("stores/family/animals.csv")).unwrap(),
    );
    (server_with_fresh_rooms(&home, "animals.csv"), home)
}

#[test]
fn a_sitting_on_a_file_of_the_servers_goes_on() {
    let (server, _home) = serve_family();
    let then = &recorded("family/seen.json")["Ann"]["served"];
    let mut ann = Browser::new(&server, "family");
    ann.choose("Ann");
    let open = &ann.ask(json!({"ask": "waiting"}))["waiting"]["unfinished"][0];
    assert_eq!(open["list"], ann.first_list());
    let reply =
        ann.ask(json!({"ask": "sitting", "list": open["list"], "sitting": open["sitting"]}));
    assert_same_sitting(&reply["sitting"], then);
    let after = ann.answer(
        &reply["sitting"],
        word_for(&ANIMALS, &then["view"]["meaning"]),
    );
    assert_eq!(after["is_round_over"], true);
}

#[test]
fn the_teacher_keeps_her_secret_and_her_results_and_her_new_links_reach_old_copies() {
    let (server, _home) = serve_family();
    let then = &recorded("family/seen.json")["teacher"];
    assert_eq!(then["secret"], server.secret);
    let teacher = Browser::teacher(&server);
    let lists = column(&teacher.lists(), "id");
    for (list, then) in [(&lists[0], &then["served"]), (&lists[1], &then["unit"])] {
        let results = first_results(&teacher, list);
        let sorted = |texts: Value| serde_json::from_value::<BTreeSet<String>>(texts).unwrap();
        assert_eq!(
            sorted(column(&results["tries"], "code")),
            sorted(then["codes"].clone())
        );
        assert_eq!(
            sorted(column(&results["words"], "word")),
            sorted(then["words"].clone())
        );
    }

    let mut john = Browser::new(&server, "family");
    let before = john.choose("John").lists();
    john.follow(&teacher.homework_link(&lists[1], &["A"]));
    assert_eq!(john.lists(), before);
}

/// Ann finished her test before she had a name, and John his while he was called "Jhon".
#[test]
fn the_tries_that_the_old_page_kept_go_to_their_pupils() {
    let (server, _home) = serve_family();
    let stored = &recorded("family/seen.json")["local_storage"];
    let mut page = Browser::new(&server, "family");
    // A reply may be lost, and the page then sends it all again.
    for _ in 0..2 {
        page.adopt(stored).json();
    }
    let players = page.ask_players(json!({"ask": "players"}));
    assert_eq!(players["name"], stored["name"]);
    assert_eq!(column(&players["others"], "name"), json!(["Ann"]));
    assert_eq!(
        players["preferences"]["settings evil"],
        stored["settings evil"]
    );

    for (name, key) in [
        ("Ann", "tries  own/Unit 4"),
        ("John", "tries Jhon own/Unit 4"),
    ] {
        let old: Value = serde_json::from_str(stored[key].as_str().unwrap()).unwrap();
        let result = &old[0]["result"];
        let list = page.choose(name).lists()[1]["id"].clone();
        let [kept] = &tries(&page.ask(json!({"ask": "study", "list": list})))[..] else {
            panic!("{name} has not just one try");
        };
        let kept = &json!(kept);
        assert_same(kept, result, "ended known total");
        assert_eq!([&kept["name"], &kept["title"]], [name, "Unit 4"]);
        assert_eq!(kept["is_test"], true);
        for (now, then) in [("key", "key"), ("is_right", "isRight"), ("typed", "typed")] {
            assert_eq!(
                column(&kept["answers"], now),
                column(&result["answers"], then)
            );
        }
    }
}

/// Checks a room's wall, results and seats, and returns the room.
#[track_caller]
fn same_room<'a>(server: &'a Server, then: &Value) -> Room<'a> {
    let room = Room::with_code(server, then["wall"]["room"]["code"].as_str().unwrap());
    let fields = "voted awaited finished filed_games";
    let wall = room.wall();
    assert_same(&wall, &then["wall"], fields);
    assert_same(&wall["room"], &then["wall"]["room"], ROOM_FIELDS);
    assert_eq!(
        column(&wall["removed"], "name"),
        column(&then["wall"]["removed"], "name")
    );
    // The totals follow today's rule for points, from rounds that are as they were.
    let rounds = |csv: &str| -> BTreeSet<String> {
        let rows = csv
            .lines()
            .map(|row| row.splitn(7, ',').collect::<Vec<_>>());
        rows.map(|cells| format!("{} {}", cells[1], cells[6]))
            .collect()
    };
    assert_eq!(
        rounds(&room.results()),
        rounds(then["csv"].as_str().unwrap())
    );
    for field in ["name", "rounds", "won"] {
        assert_eq!(
            column(&wall["leaderboard"], field),
            column(&then["wall"]["leaderboard"], field)
        );
    }
    for (name, seat) in then["seats"].as_object().unwrap() {
        assert_same_seat(&Pupil::seated(server, name).screen, seat);
    }
    room
}

#[test]
fn a_shuffled_room_goes_on_in_mid_lesson() {
    let (server, _home) = serve_family();
    let seen = recorded("family/seen.json");
    let rooms = server.teacher("GET /api/rooms").json();
    assert_eq!(column(&rooms, "code"), column(&seen["rooms"], "code"));
    for at in 0..2 {
        assert_same(&rooms[at], &seen["rooms"][at], ROOM_FIELDS);
        assert_same(
            &rooms[at],
            &seen["rooms"][at],
            "game list opened opened_at pupils",
        );
    }
    let then = &seen["shuffled"];
    let room = same_room(&server, then);
    let filed = room.get("/results.csv?game=1").text;
    assert_eq!(then["filed_csv"], filed.trim_start_matches('\u{feff}'));

    // Ada has won two rounds and missed once in the third. No word comes to her twice.
    let mut ada = Pupil::seated(&server, "Ada");
    for _ in 0..2 {
        let word = word_for(&ANIMALS, &ada.screen["meaning"]);
        ada.command(json!({"answer": word})).next_round();
    }
    assert_eq!(ada.screen["standing"]["won"], 4);
    assert_eq!(ada.screen["standing"]["points"], 79.0);

    let another_seat =
        json!({"code": room.code, "name": "New", "browser": token("browser of Rude")});
    server
        .call("POST /api/join", &token("new"), another_seat.to_string())
        .refuses("removed");
    let rude = &room.wall()["removed"][0]["id"];
    room.post("/acts", json!({"act": "readmit", "pupil": rude}));
    assert_eq!(
        Pupil::seated(&server, "Rude").screen["view"]["ending"]["won"],
        true
    );
    room.join("Late");
}

#[test]
fn a_vote_goes_on_and_the_earlier_votes_count() {
    let (server, _home) = serve_family();
    let then = &recorded("family/seen.json")["voting"];
    let room = same_room(&server, then);
    assert_same_seat(&room.wall()["board"], &then["wall"]["board"]);

    // The word is "caballo". Cy voted for a and l, Di for a and x, and Flo for z.
    let board = Pupil::seated(&server, "Flo").guess("l").screen.clone();
    assert_eq!(column(&board["view"]["turns"], "guess"), json!(["a", "l"]));
    for letter in ["c", "b", "o"] {
        for name in ["Cy", "Di", "Flo"] {
            Pupil::seated(&server, name).guess(letter);
        }
    }
    let leaderboard = &room.wall()["leaderboard"];
    assert_eq!(column(leaderboard, "name"), json!(["Cy", "Di", "Flo"]));
    assert_eq!(column(leaderboard, "points"), json!([5.0, 4.0, 4.0]));
}

#[test]
fn the_terminals_players_keep_their_scores_their_words_and_their_game() {
    let home = home_with_store("family");
    let then = &recorded("family/seen.json")["terminal"];
    let scores = home.json("scores --json");
    assert_same(&scores, &then["scores"], "boards");
    let fields = "played won longest_daily_streak over_par";
    assert_same(&scores["statistics"], &then["scores"]["statistics"], fields);
    assert_eq!(
        home.json("scores --json --name Ida")["statistics"]["won"],
        2
    );

    home.write(
        "tiere.txt",
        fs::read(fixture("stores/family/tiere.txt")).unwrap(),
    );
    let progress = home.json("learn tiere.txt --name Ida --progress --json");
    assert_same(&progress, &then["progress"], "words known new");
    for field in ["word", "state", "rounds", "lapses"] {
        assert_eq!(
            column(&progress["entries"], field),
            column(&then["progress"]["entries"], field)
        );
    }

    let home = home_with_store("family");
    home.play("resume", "f h m i l")
        .says("Resuming after: b")
        .says("right on par");
    assert_eq!(home.history().last().unwrap()["name"], "Olaf");
}
