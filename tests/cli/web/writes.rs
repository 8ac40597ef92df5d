//! The requests that must leave the store as it was.

use std::collections::BTreeMap;

use serde_json::json;

use super::browser::Browser;
use super::room::Room;
use super::server::{Server, token};
use crate::support::Home;

const COLOURS: &str = "rojo\t\tred\nazul\t\tblue\n";

/// All that the store holds.
pub fn texts(home: &Home) -> BTreeMap<String, String> {
    let store = rusqlite::Connection::open(home.data().join("hangman.db")).unwrap();
    let mut query = store.prepare("SELECT key, text FROM texts").unwrap();
    let rows = query.query_map([], |row| Ok((row.get(0)?, row.get(1)?)));
    rows.unwrap().map(Result::unwrap).collect()
}

#[test]
fn a_request_that_only_reads_writes_nothing() {
    let home = Home::with("w.txt", "bill\nfill\nhill\n");
    let server = Server::start(&home, "w.txt");
    let mut ada = Browser::new(&server, "ada");
    let evil = json!({"mode": "evil", "list": ada.first_list(), "lives": 1});
    let finished = ada.begin(evil.clone()).guess("z").game();
    let daily = ada.begin(json!({"mode": "daily"})).guess("e").game();
    let list = ada.add_list("Colours", COLOURS);
    let link_to_word = json!({"ask": "link-to-word", "word": "cat", "hint": "", "language": "en"});
    let sitting = ada.ask(json!({"ask": "learn", "plan": {"list": list}}))["sitting"].clone();
    ada.answer(&sitting, "rojo");
    let lesson = json!({"settings": evil, "rounds": 1});

    let for_anybody = [
        json!({"ask": "catalogue"}),
        json!({"ask": "home", "language": "en"}),
        json!({"ask": "scores"}),
        json!({"ask": "calendar", "language": "en"}),
        json!({"ask": "options", "settings": evil}),
        json!({"ask": "players"}),
        json!({"ask": "lists"}),
        json!({"ask": "kept-lists"}),
        json!({"ask": "lesson-options", "settings": evil}),
        json!({"ask": "waiting"}),
        json!({"ask": "teams", "teams": {"begin": lesson}}),
        json!({"ask": "read-link", "link": ada.link(link_to_word.clone())}),
        json!({"ask": "read-link", "link": ada.homework_link(&list, &[])}),
        link_to_word,
    ];
    let for_ada = [
        json!({"ask": "show", "game": finished}),
        json!({"ask": "show", "game": daily}),
        json!({"ask": "review", "game": finished}),
        json!({"ask": "list-to-edit", "list": list}),
        json!({"ask": "study", "list": list}),
        json!({"ask": "sitting", "list": list, "sitting": sitting["id"]}),
        json!({"ask": "classes"}),
        json!({"ask": "mark-book", "class": ""}),
    ];

    let before = texts(&home);
    let newcomer = Browser::new(&server, "newcomer");
    for (browser, requests) in [
        (&newcomer, &for_anybody[..]),
        (&ada, &for_anybody),
        (&ada, &for_ada),
    ] {
        for request in requests {
            browser.ask(request.clone());
            assert_eq!(texts(&home), before, "{request}");
        }
    }
    newcomer.upload("a.txt", "cat\n").json();
    assert_eq!(texts(&home), before);
}

#[test]
fn looking_at_a_room_or_a_page_writes_nothing() {
    let home = Home::with("w.txt", "bill\nfill\nhill\n");
    let server = Server::start(&home, "w.txt");
    let list = Browser::teacher(&server).first_list();
    let settings = json!({"mode": "evil", "list": list, "lives": 1});
    let plan = json!({"settings": settings, "rounds": 1, "rules": {"together": true}});
    let room = Room::open(&server, plan.clone());
    room.join("Ada").guess("z");
    room.post("/games", plan);
    room.join("Ada").guess("z");

    let before = texts(&home);
    for (path, token) in [
        ("/", ""),
        ("/labels.js", ""),
        ("/api/seat", &token("Ada")),
        ("/api/seat/review", &token("Ada")),
        ("/api/rooms", &server.secret),
        ("/api/rooms/CODE", &server.secret),
        ("/api/rooms/CODE/review", &server.secret),
        ("/api/rooms/CODE/invitation", &server.secret),
        ("/api/rooms/CODE/results.csv", &server.secret),
        ("/api/rooms/CODE/results.csv?game=1", &server.secret),
    ] {
        let route = format!("GET {}", path.replace("CODE", &room.code));
        server.call(&route, token, "").json();
        assert_eq!(texts(&home), before, "{route}");
    }
    let knock = json!({"code": room.code}).to_string();
    server.call("POST /api/door", "", knock).json();
    assert_eq!(texts(&home), before);
}

#[test]
fn a_request_that_fails_half_way_writes_nothing() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let teacher = Browser::teacher(&server);
    let pupil = Browser::new(&server, "pupil");
    let list = teacher.add_list("Colours", COLOURS);
    let settings = json!({"mode": "classic", "list": list, "length": 9});
    let unplayable = teacher.link(json!({"ask": "link-to-game", "settings": settings}));
    let homework = teacher.homework_link(&list, &[]);
    let before = texts(&home);

    // These two keep the link's list before they find what is wrong.
    pupil
        .send(json!({"ask": "follow-link", "link": unplayable}))
        .refuses("no-such-length");
    pupil
        .send(json!({"ask": "platform", "link": homework, "suspended": {"progress": "?", "answers": ""}}))
        .refuses("not-progress");
    assert_eq!(texts(&home), before);

    // The name is taken over first.
    let stored = json!({"name": "Ann", "words": "x".repeat(100_000)});
    pupil.adopt(&stored).refuses("invalid");
    assert_eq!(texts(&home), before);
}
