//! A room's pupils and results, and how they are kept.

use std::time::Duration;
use std::{fs, thread};

use serde_json::json;

use super::browser::Browser;
use super::room::{Pupil, Room};
use super::server::{Server, column, token};
use crate::support::Home;

fn two_rounds(server: &Server) -> Room<'_> {
    Room::on_list(server, "classic", 2, "word,hint\ncat,cat's\ndog,dog's\n")
}

/// Whether any of the store's files holds a text, even where SQLite no longer looks.
fn files_hold(home: &Home, text: &str) -> bool {
    fs::read_dir(home.data()).unwrap().any(|file| {
        let bytes = fs::read(file.unwrap().path()).unwrap();
        String::from_utf8_lossy(&bytes).contains(text)
    })
}

#[test]
fn a_room_from_upload_to_results_through_a_kill() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let room = two_rounds(&server);
    let lost = room.join("=Bo").guess("qwxyzk").screen.clone();
    let first = lost["view"]["ending"]["answer"].as_str().unwrap();
    let code = room.code;
    let as_typed = Room::with_code(&server, &code.to_lowercase());
    let before = as_typed.join("Ada").guess("q").screen.clone();
    let secret = server.secret.clone();
    drop(server);

    let server = Server::start(&home, "");
    let mut ada = Pupil::seated(&server, "Ada");
    assert_eq!((&ada.screen, &server.secret), (&before, &secret));
    assert_eq!(ada.next_round().screen, before);
    ada.guess(first).send_next().json();
    let second = if first == "cat" { "dog" } else { "cat" };
    ada.next_round().guess(second);
    assert_eq!(ada.screen["standing"]["points"], 39.0);

    let room = Room::with_code(&server, &code);
    let wall = room.get("");
    assert!(
        !wall.text.contains("cat") && !wall.text.contains("dog"),
        "{wall:?}"
    );
    assert_eq!(
        column(&wall.json()["leaderboard"], "rounds"),
        json!([[true, true], [false]])
    );

    assert_eq!(
        room.act("close")["go_over"]["words"],
        json!([{"answer": first, "played": 2, "lost": 1, "misses": 7, "clue": format!("{first}'s"), "wrong": [], "typed": []}])
    );
    let csv = room.results();
    let rows =
        format!("1,Ada,2,39,1,0,{first},won,1,{second},won,0,\n,'=Bo,0,0,6,0,{first},lost,6,,,,\n");
    assert!(
        csv.starts_with("\u{feff}place,name,") && csv.ends_with(&rows),
        "{csv}"
    );
}

#[test]
fn moves_that_come_together_all_survive_a_kill() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let room = two_rounds(&server);
    let names: Vec<_> = (0..24).map(|number| format!("p{number}")).collect();
    thread::scope(|threads| {
        for name in &names {
            threads.spawn(|| room.join(name).guess("qwx").screen.clone());
        }
    });
    drop(server);
    let server = Server::start(&home, "");
    for name in &names {
        assert_eq!(
            Pupil::seated(&server, name).screen["lives_left"],
            3,
            "{name}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_stopped_server_leaves_everything_in_the_one_file() {
    for signal in ["INT", "TERM"] {
        let (home, backup) = (Home::new(), Home::new());
        let server = Server::start(&home, "");
        let before = two_rounds(&server).join("Ada").guess("q").screen.clone();
        assert!(server.stop(signal), "{signal}");

        let file = |home: &Home| home.data().join("hangman.db");
        fs::create_dir(backup.data()).unwrap();
        fs::copy(file(&home), file(&backup)).unwrap();
        let server = Server::start(&backup, "");
        assert_eq!(Pupil::seated(&server, "Ada").screen, before);
    }
}

#[test]
fn results_have_semicolons_where_decimals_have_commas() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let room = Room::on_list(&server, "classic", 1, "cat\n");
    room.join("Ada").guess("cbdefgh");
    let csv = room.get("/results.csv?decimal_comma=true").text;
    assert!(csv.ends_with("\n;Ada;0;0;6;0;cat;lost;6;\n"), "{csv}");
}

#[test]
fn evil_rounds_never_share_an_opening() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let open = |rounds: usize, list| {
        let settings = json!({"mode": "evil", "list": list});
        Room::request(&server, json!({"settings": settings, "rounds": rounds}))
    };
    let list = |file| Browser::teacher(&server).add_file(file);
    let two_lengths = "cat\ndog\nbear\nwolf\n";
    open(2, list(two_lengths)).json();
    open(3, list(two_lengths)).refuses("too-few-openings");
    open(1, list("cat\nbear\n")).refuses("too-few-openings");
    open(30, json!("da")).json();
}

#[test]
fn a_seed_fixes_a_lesson_of_different_rounds() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let plan = json!({"settings": {"mode": "evil", "seed": 2}, "rounds": 3});
    let first_round = |name| Room::open(&server, plan.clone()).join(name).screen["view"].clone();
    assert_eq!(first_round("Ada"), first_round("Bo"));
}

#[test]
fn the_preview_says_how_a_list_was_read() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let teacher = Browser::teacher(&server);
    let preview = teacher
        .upload("dyr.txt", "bjørn\næsel\nbjørn\n123\nål\n")
        .json();
    assert_eq!(preview["list"]["language"], "da");
    assert_eq!(preview["list"]["entries"], "bjørn\næsel\nål\n");
    assert_eq!(preview["rows"][0]["reason"], "there is no letter in it");
    teacher
        .upload("dyr.pdf", "%PDF-1.7")
        .refuses("invalid")
        .says("paste it into the box");
}

#[test]
fn everybody_gets_the_same_evil_rounds_and_equals_share_a_place() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let plan =
        json!({"settings": {"mode": "evil", "lives": 26}, "rounds": 1, "rules": {"hints": true}});
    let room = Room::open(&server, plan);
    let script = "esiarntolcdugpmhbyfvkwzxqj";
    let play = |name| room.join(name).guess(script).screen["view"].clone();
    assert_eq!(play("a"), play("b"));
    room.join("c").command(json!("hint")).guess(script);
    assert_eq!(
        column(&room.wall()["leaderboard"], "place"),
        json!([1, 1, 3])
    );
}

#[test]
fn the_teacher_decides_who_plays_and_for_how_long() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let room = two_rounds(&server);
    let [mut ada, bo] = ["Lovelace", "Bo"].map(|name| room.join(name));
    room.apply("Lovelace", "Lovelace").json();
    room.apply("eve", "Bo").refuses("name-taken");
    assert!(ada.command(json!("hint")).screen["view"]["hint"].is_null());

    let id = &room.wall()["leaderboard"][1]["id"];
    room.post("/acts", json!({"act": "remove", "pupil": id}));
    bo.send(json!({"letter": "a"})).refuses("no-seat");

    room.act("close");
    ada.send(json!({"letter": "a"})).refuses("room-closed");

    assert!(files_hold(&home, "Lovelace") && files_hold(&home, "dog's"));
    room.delete();
    server
        .call("GET /api/seat", &token("Lovelace"), "")
        .refuses("no-seat");
    assert!(!files_hold(&home, "Lovelace") && !files_hold(&home, "dog's"));
}

#[test]
fn an_idle_room_closes_keeps_its_results_and_can_be_reopened() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let room = two_rounds(&server);
    room.join("Ada").guess("z");
    let code = room.code;
    let game = Browser::new(&server, "solo")
        .begin(json!({"mode": "classic"}))
        .game();
    drop(server);
    let long_ago = "
        UPDATE texts SET text = json_replace(text, '$.active_at', 0) WHERE key LIKE 'room/%/state';
        UPDATE texts SET text = json_replace(text, '$.moved_at', 0) WHERE key LIKE 'game/%'";
    let store = rusqlite::Connection::open(home.data().join("hangman.db")).unwrap();
    store.execute_batch(long_ago).unwrap();

    let server = Server::start(&home, "");
    let mut ada = Pupil::seated(&server, "Ada");
    assert_eq!(ada.screen["room"]["closed"], true);
    assert_eq!(ada.screen["lives_left"], 5);
    Browser::new(&server, "solo").show(&game);
    Room::with_code(&server, &code).act("reopen");
    assert_eq!(ada.guess("x").screen["lives_left"], 4);
}

#[test]
fn deleting_a_room_waits_for_no_reader_and_wipes_it_afterwards() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let room = two_rounds(&server);
    room.join("Lovelace").guess("q");
    let reader = rusqlite::Connection::open(home.data().join("hangman.db")).unwrap();
    reader
        .execute_batch("BEGIN; CREATE TEMP TABLE copy AS SELECT 1 FROM texts")
        .unwrap();
    room.delete();
    Browser::new(&server, "solo")
        .begin(json!({"mode": "classic"}))
        .guess("q");
    reader.execute_batch("COMMIT").unwrap();
    let is_wiped = (0..100).any(|_| {
        thread::sleep(Duration::from_millis(100));
        !files_hold(&home, "Lovelace")
    });
    assert!(is_wiped);
}

#[test]
fn two_servers_on_one_store_agree() {
    let home = Home::new();
    let [one, other] = [(); 2].map(|()| Server::start(&home, ""));
    let room = two_rounds(&one);
    let mut stale = room.join("Ada");
    Pupil::seated(&other, "Ada").guess("qwxyzk");
    let objection = stale.guess("j").screen["objection"].as_str().unwrap();
    assert!(objection.contains("not played"), "{objection}");
    assert_eq!(column(&room.wall()["leaderboard"], "misses"), json!([6]));
}
