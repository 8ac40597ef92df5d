use std::thread;

use serde_json::json;

use super::server::{Server, token};
use crate::support::Home;

fn zebra() -> Home {
    Home::with("p.csv", "word,category,hint\nzebra,Animals,stripes\n")
}

fn puzzle() -> serde_json::Value {
    json!({"mode": "puzzle", "list": "0", "name": "Ada"})
}

#[test]
fn no_reply_holds_the_answer_or_an_unasked_hint_before_the_end() {
    let home = zebra();
    let server = Server::start(&home, "p.csv");
    let mut ada = server.begin("ada", puzzle());
    for letter in ["z", "q", "e", "b", "r"] {
        let reply = ada.guess(letter).screen.to_string();
        assert!(
            !reply.contains("zebra") && !reply.contains("stripes"),
            "{reply}"
        );
    }
    assert!(
        !server
            .ask("GET /api/catalogue", "", "")
            .text
            .contains("zebra")
    );
    server
        .ask("GET /api/game/review", &token("ada"), "")
        .refuses(409, "finished");

    assert_eq!(
        ada.guess("a").screen["text"]["result"],
        "You won with 85.0 points"
    );
    assert_eq!(ada.screen["view"]["ending"]["clue"], "stripes");
    let scores = server.ask("GET /api/scores?name=Ada", "", "");
    assert_eq!(scores.json()["boards"][0]["rows"][0][2], "85.0");
    assert!(!scores.text.contains("zebra"));
}

#[test]
fn a_repeated_request_guesses_once() {
    let home = zebra();
    let server = Server::start(&home, "p.csv");
    let ada = server.begin("ada", puzzle());
    thread::scope(|scope| {
        for letter in "qwxyqwxy".chars() {
            let ada = &ada;
            scope.spawn(move || ada.send("moves", json!({"letter": letter})).json());
        }
    });
    assert_eq!(server.player("ada").screen["lives_left"], 5);
}

#[test]
fn a_token_reaches_only_its_own_game() {
    let home = zebra();
    let server = Server::start(&home, "p.csv");
    let ada = server.begin("ada", puzzle());
    server
        .ask("GET /api/game", &token("eve"), "")
        .refuses(404, "no game");
    let mut eve = server.begin("eve", puzzle());
    eve.screen = ada.screen.clone();
    eve.send("moves", json!({"letter": "q"})).json();
    assert_eq!(server.player("ada").screen, ada.screen);
}

#[test]
fn a_finished_game_and_its_review_outlive_a_restart() {
    let home = Home::with("w.txt", "bill\nfill\nhill\n");
    let game = json!({"mode": "evil", "list": "0", "difficulty": "flawless"});
    let before = Server::start(&home, "w.txt")
        .begin("ada", game)
        .guess("zbf")
        .screen
        .clone();

    let server = Server::start(&home, "");
    assert_eq!(server.player("ada").screen, before);
    let review = server.ask("GET /api/game/review", &token("ada"), "").json();
    assert!(
        review["verdict"]
            .as_str()
            .unwrap()
            .contains("at move 1 (z)")
    );
}

#[test]
fn a_bad_guess_is_free_and_explained() {
    let home = zebra();
    let server = Server::start(&home, "p.csv");
    let mut ada = server.begin("ada", puzzle());
    assert_eq!(
        ada.guess("q7λq").screen["objection"],
        "Letter q was given before"
    );
    assert_eq!(ada.screen["lives_left"], 5);
}

#[test]
fn while_another_program_holds_the_write_lock_only_the_writes_wait() {
    // More than the server has threads, or places at its gates.
    const WRITERS: usize = 24;
    let home = Home::with("words.txt", "zebra\n");
    let server = Server::start(&home, "words.txt");
    let settings = json!({"mode": "classic", "list": "0"});
    let ada = server.begin("ada", settings.clone());
    let ask = |who: &str, request| {
        let envelope = json!({"name": "", "picture": "gallows", "site": "", "request": request});
        server
            .ask("POST /api/ask", &token(who), envelope.to_string())
            .json()
    };
    let other = rusqlite::Connection::open(home.data().join("hangman.db")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();

    thread::scope(|scope| {
        let begin = || ask("bo", json!({"ask": "begin", "settings": settings}));
        let mut writers: Vec<_> = (0..WRITERS).map(|_| scope.spawn(begin)).collect();
        writers.push(scope.spawn(|| ada.send("moves", json!({"letter": "q"})).json()));
        // A read that waited would last until the writes gave up, and they would then fail.
        for _ in 0..20 {
            assert_eq!(server.ask("GET /", "", "").status, 200);
            assert_eq!(server.player("ada").screen, ada.screen);
            ask("ada", json!({"ask": "home", "language": "en"}));
            ask(
                "ada",
                json!({"ask": "options", "settings": settings, "keeps_mode": true}),
            );
        }
        assert!(writers.iter().all(|writer| !writer.is_finished()));
        other.execute_batch("COMMIT").unwrap();
    });
    assert_eq!(server.player("ada").screen["lives_left"], 5);
}
