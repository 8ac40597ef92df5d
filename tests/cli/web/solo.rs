//! A player who is alone.

use std::thread;

use serde_json::json;

use super::browser::Browser;
use super::server::Server;
use crate::support::Home;

fn serve_zebra() -> (Server, Home) {
    let home = Home::with("p.csv", "word,category,hint\nzebra,Animals,stripes\n");
    (Server::start(&home, "p.csv"), home)
}

fn begin_puzzle<'a>(server: &'a Server, who: &str) -> Browser<'a> {
    let mut browser = Browser::new(server, who);
    browser.begin(json!({"mode": "puzzle", "list": browser.first_list()}));
    browser
}

#[test]
fn no_reply_holds_the_answer_or_an_unasked_hint_before_the_end() {
    let (server, _home) = serve_zebra();
    let mut ada = begin_puzzle(&server, "ada");
    for letter in ["z", "q", "e", "b", "r"] {
        let reply = ada.guess(letter).screen.to_string();
        assert!(
            !reply.contains("zebra") && !reply.contains("stripes"),
            "{reply}"
        );
    }
    for request in [
        json!({"ask": "catalogue"}),
        json!({"ask": "home", "language": "en"}),
    ] {
        assert!(!ada.ask(request).to_string().contains("zebra"));
    }
    ada.send(json!({"ask": "review", "game": ada.game()}))
        .refuses("nothing-to-review");

    assert_eq!(
        ada.guess("a").screen["text"]["result"],
        "You won with 85.0 points"
    );
    assert_eq!(ada.screen["view"]["ending"]["clue"], "stripes");
    let scores = ada.ask(json!({"ask": "scores"}));
    assert_eq!(scores["scores"]["boards"][0]["rows"][0][2], "85.0");
    assert!(!scores.to_string().contains("zebra"));
}

#[test]
fn a_repeated_request_guesses_once() {
    let (server, _home) = serve_zebra();
    let ada = &begin_puzzle(&server, "ada");
    thread::scope(|scope| {
        for letter in "qwxyqwxy".chars() {
            scope.spawn(move || ada.send_letter(letter).json());
        }
    });
    assert_eq!(ada.show(&ada.game())["lives_left"], 5);
}

#[test]
fn a_token_reaches_only_its_own_game() {
    let (server, _home) = serve_zebra();
    let ada = begin_puzzle(&server, "ada");
    let mut eve = begin_puzzle(&server, "eve");
    eve.screen = ada.screen.clone();
    eve.send(json!({"ask": "show", "game": ada.game()}))
        .refuses("no-such-game");
    eve.send_letter('q').refuses("no-such-game");
    assert_eq!(ada.show(&ada.game()), ada.screen);
}

#[test]
fn a_finished_game_and_its_review_outlive_a_restart() {
    let home = Home::with("w.txt", "bill\nfill\nhill\n");
    let server = Server::start(&home, "w.txt");
    let mut ada = Browser::new(&server, "ada");
    ada.begin(json!({"mode": "evil", "list": ada.first_list(), "difficulty": "flawless"}));
    let before = ada.guess("zbf").screen.clone();
    let game = ada.game();
    drop(server);

    let server = Server::start(&home, "");
    let ada = Browser::new(&server, "ada");
    assert_eq!(ada.show(&game), before);
    let reply = ada.ask(json!({"ask": "review", "game": game}));
    let verdict = reply["review"]["review"]["verdict"].as_str().unwrap();
    assert!(verdict.contains("at move 1:"), "{verdict}");
}

#[test]
fn a_bad_guess_is_free_and_explained() {
    let (server, _home) = serve_zebra();
    let mut ada = begin_puzzle(&server, "ada");
    assert_eq!(
        ada.guess("q7λq").screen["objection"],
        "Letter q was given before"
    );
    assert_eq!(ada.screen["lives_left"], 5);
}

#[test]
fn while_another_program_holds_the_write_lock_only_the_writes_wait() {
    // More than the server has threads, or places in its lanes.
    const WRITERS: usize = 24;
    let (server, home) = serve_zebra();
    let ada = begin_puzzle(&server, "ada");
    let settings = json!({"mode": "puzzle", "list": ada.first_list()});
    let other = rusqlite::Connection::open(home.data().join("hangman.db")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();

    thread::scope(|scope| {
        let begin = || begin_puzzle(&server, "bo").screen;
        let mut writers: Vec<_> = (0..WRITERS).map(|_| scope.spawn(begin)).collect();
        writers.push(scope.spawn(|| ada.send_letter('q').json()));
        // A read that waited would last until the writes gave up, and they would then fail.
        for _ in 0..20 {
            assert_eq!(server.send("GET /", &[], "").status, 200);
            assert_eq!(ada.show(&ada.game()), ada.screen);
            ada.ask(json!({"ask": "home", "language": "en"}));
            ada.ask(json!({"ask": "options", "settings": settings}));
        }
        assert!(writers.iter().all(|writer| !writer.is_finished()));
        other.execute_batch("COMMIT").unwrap();
    });
    assert_eq!(ada.show(&ada.game())["lives_left"], 5);
}
