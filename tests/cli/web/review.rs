//! The review of an evil game, and the ways out of it and back.

use serde_json::{Value, json};

use super::browser::Browser;
use super::server::Server;
use crate::support::Home;

const WORDS: &str = "bill fill hill mill";

fn serve() -> (Home, Server) {
    let home = Home::with("w.txt", WORDS.replace(' ', "\n"));
    let server = Server::start(&home, "w.txt");
    (home, server)
}

/// Plays a game to its end, and returns its id and its review.
fn review(server: &Server, difficulty: &str, letters: &str) -> (Value, Value) {
    let mut ada = Browser::new(server, "ada");
    let list = ada.first_list();
    ada.begin(json!({"mode": "evil", "list": list, "difficulty": difficulty}));
    let game = ada.guess(letters).game();
    let reply = ada.ask(json!({"ask": "review", "game": game}));
    (game, reply["review"]["review"].clone())
}

#[test]
fn a_key_move_shows_the_words_by_the_guess_and_by_a_better_letter() {
    let (_home, server) = serve();
    let (_, review) = review(&server, "flawless", "izqxj");
    let first = &review["key_move"];
    let groups = |split: &str| {
        let groups = first[split]["groups"].as_array().unwrap().iter();
        groups
            .map(|group| json!([group["outline"], group["words"], group["is_kept"]]))
            .collect::<Vec<_>>()
    };
    assert_eq!(first["heading"], "Move 2: _i__, with 4 words left");
    assert_eq!(
        groups("yours"),
        [json!(["_i__", ["bill", "fill", "hill", "mill"], true])]
    );
    assert_eq!(
        groups("better"),
        [
            json!(["_i__", ["fill", "hill", "mill"], true]),
            json!(["bi__", ["bill"], false])
        ]
    );
    assert_eq!(
        first["yours"]["caption"],
        "None of the host's words had “z”, though other words may. Misses that it could force in all: 4"
    );
    assert_eq!(
        first["better"]["caption"],
        "Guessing “b” would have held it to 3"
    );

    let steps = review["steps"].as_array().unwrap().iter();
    let is_lost: Vec<_> = steps.map(|step| step["lost_already"].is_string()).collect();
    assert_eq!(is_lost, [false, false, true, true, true]);
}

#[test]
fn an_easy_win_says_why_less_was_lost_than_was_given_away() {
    let home = Home::with("w.txt", "act\ncat\nsun\n");
    let run = home.play("evil w.txt --difficulty easy", "z q t a c");
    run.says("2 misses, 1 over par")
        .says("gave away 2 misses. This host is careless, and handed 1 back.");
}

#[test]
fn show_me_keeps_the_reviewed_game_and_leads_back_to_it() {
    let (_home, server) = serve();
    let (game, first) = review(&server, "flawless", "izqxj");
    let ada = Browser::new(&server, "ada");
    for _ in 0..8 {
        let retry = json!({"ask": "retry", "game": game, "turn": 2, "perfectly": true});
        assert_eq!(ada.ask(retry)["screen"]["aftermath"]["review_of"], game);
    }
    let again = ada.ask(json!({"ask": "review", "game": game}));
    assert_eq!(again["review"]["review"], first);
}

#[test]
fn a_game_without_a_seed_is_drawn_from_the_daily_words() {
    let daily: Vec<_> = include_str!("../../../crates/lists/data/words/en-daily.txt")
        .lines()
        .collect();
    let answer = |args: &str| {
        let run = Home::new().play(&format!("evil --lives 1 {args}"), "q j x z v k w");
        run.values("The secret word was: ")[0].to_owned()
    };
    assert!((0..4).all(|_| daily.contains(&answer("").as_str())));
    assert_eq!(answer("--seed 3"), "figured");
}

#[test]
fn a_miss_on_the_last_word_is_explained_if_it_lost_the_game_or_nothing_else_can_be() {
    let (_home, server) = serve();
    let key_move = |letters| review(&server, "hard", letters).1["key_move"]["number"].take();
    assert_eq!(key_move("zbfhqmil"), 1);
    assert_eq!(key_move("bfhzmil"), 4);
    assert_eq!(key_move("zbfhqxj"), 7);
}

#[test]
fn the_coach_speaks_of_the_present_position() {
    let home = Home::with("w.txt", WORDS.replace(' ', "\n"));
    let coach = |args: &str, guesses: &str| {
        let run = home.play(&format!("evil w.txt {args}"), &format!("{guesses} /quit"));
        let mut before_count = run
            .out
            .lines()
            .rev()
            .skip_while(|line| !line.starts_with("Words"));
        before_count.nth(1).unwrap().to_owned()
    };
    assert!(coach("", "b f h").contains("Finish without another miss"));
    assert!(coach("", "z b f").contains("the host can force more"));
    assert!(coach("", "z q x j").contains("can still win"));
    assert!(coach("--difficulty hard", "z q x j").contains("no longer be beaten"));
}
