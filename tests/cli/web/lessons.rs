//! The shape of a lesson: its lobby, its podium, its next game, and two teams with no room at all.

use serde_json::{Value, json};

use super::browser::Browser;
use super::room::{Pupil, Room};
use super::server::Server;
use crate::support::Home;

const RHYMES: &str = "bill\nfill\nhill\nmill\n";
const ANIMALS: &str = "Spanish,English\ngato,cat\nperro,dog\ncaballo,horse\n";

/// A server that has `list` on its command line.
fn serving(list: &str) -> (Server, Home) {
    let home = Home::with("list.csv", list);
    (Server::start(&home, "list.csv"), home)
}

fn served_list(server: &Server) -> Value {
    Browser::teacher(server).first_list()
}

/// One round on `word`, with its meaning as the question.
fn plan(server: &Server, word: &str, rules: Value) -> Value {
    json!({
        "settings": {"mode": "classic", "list": served_list(server)},
        "asks_by_meaning": true,
        "rounds": 1,
        "rules": rules,
        "words": [word],
    })
}

/// Each pupil looks at the board, and votes.
fn vote(server: &Server, votes: &[(&str, &str)]) {
    for (name, letter) in votes {
        Pupil::seated(server, name).guess(letter);
    }
}

#[test]
fn a_game_runs_from_the_lobby_to_the_podium_and_the_pupils_come_along() {
    let (server, _home) = serving(ANIMALS);
    let room = Room::open(&server, plan(&server, "perro", json!({"lobby": true})));
    let [mut ada, mut bo, _] = ["Ada", "Bo", "Cy"].map(|name| room.join(name));
    ada.send(json!({"letter": "p"})).refuses("not-started");

    room.act("start");
    for (pupil, answers) in [(&mut ada, "parro perro"), (&mut bo, "Parro pedro perro")] {
        for answer in answers.split(' ') {
            pupil.command(json!({"answer": answer}));
        }
    }
    let wall = room.act("close");
    let podium = wall["podium"].as_array().unwrap();
    let names: Vec<_> = podium.iter().map(|step| &step["names"][0]).collect();
    assert_eq!(names, ["Ada", "Bo"]);
    let word = &wall["hardest"][0];
    assert_eq!(word["clue"], "dog");
    assert_eq!(word["wrong"], json!([["parro", 2], ["pedro", 1]]));
    let results = room.results();
    assert!(results.contains(",\"perro: Parro, pedro\"\n"), "{results}");

    let next = plan(&server, "gato", json!({"together": true}));
    room.post("/games", json!({"plan": next}));
    let screen = Pupil::seated(&server, "Ada").screen;
    assert_eq!([&screen["name"], &screen["meaning"]], ["Ada", "cat"]);
    assert_eq!(screen["state"]["moves"], 0);
    assert!(ada.guess("g").screen["objection"].is_string());
    assert_eq!(room.wall()["voted"], "Votes: 0 of 3");
    assert_eq!(room.wall()["filed_games"], json!([1]));
    assert_eq!(room.get("/results.csv?game=1").text, results);
}

#[test]
fn a_vote_ends_when_its_last_pupil_is_removed_and_right_votes_score() {
    let (server, _home) = serving(ANIMALS);
    let room = Room::open(&server, plan(&server, "gato", json!({"together": true})));
    let _ = ["Ada", "Bo", "Cy"].map(|name| room.join(name));
    vote(&server, &[("Ada", "z"), ("Ada", "a"), ("Bo", "x")]);
    let wall = room.wall();
    let cy = &wall["leaderboard"][2]["id"];
    assert_eq!(wall["awaited"], json!([cy]));
    let wall = room.post("/acts", json!({"act": "remove", "pupil": cy}));
    assert_eq!(wall["board"]["view"]["turns"][0]["guess"], "a");

    for letter in ["g", "t", "o"] {
        vote(&server, &[("Ada", letter), ("Bo", letter)]);
    }
    let wall = room.act("close");
    assert_eq!(wall["podium"][0]["score"], "4 right votes");
    let rows = "1,Ada,1,4,0,0,gato,won,0,\n2,Bo,1,3,1,0,gato,won,1,\n";
    assert!(room.results().ends_with(rows));
    let summary = &Pupil::seated(&server, "Bo").screen["summary"];
    assert!(summary.as_str().unwrap().ends_with("3 of 4."), "{summary}");
}

#[test]
fn a_closed_room_keeps_an_unfinished_answer_from_its_pupils() {
    let (server, _home) = serving(ANIMALS);
    for together in [false, true] {
        let room = Room::open(
            &server,
            plan(&server, "caballo", json!({"together": together})),
        );
        let name = format!("Ada {together}").replace(' ', "-");
        room.join(&name).guess("z");
        room.act("close");
        let screen = Pupil::seated(&server, &name).screen.to_string();
        assert!(screen.contains("\"closed\":true") && !screen.contains("caballo"));
    }
}

#[test]
fn a_list_that_was_named_after_its_words_gives_none_away() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let list = Browser::teacher(&server).add_list("gato, perro…", "gato\nperro\n");
    let plan = json!({"settings": {"mode": "classic", "list": list}, "rounds": 1});
    let room = Room::open(&server, plan);
    for shown in [room.join("Ada").screen.to_string(), room.get("").text] {
        assert!(!shown.contains("gato"), "{shown}");
    }
    let entry = &server.teacher("GET /api/rooms").json()[0];
    assert!(entry["list"].as_str().unwrap().contains("gato") && entry["pupils"] == 1);
}

#[test]
fn a_length_never_makes_a_word_come_twice() {
    let (server, _home) = serving("cat\ndog\nhorse\nsheep\nmouse\n");
    let settings = json!({"mode": "classic", "list": served_list(&server), "length": 3});
    let plan = json!({"settings": settings, "rounds": 3, "rules": {}});
    Room::request(&server, plan)
        .refuses("wrong-rounds")
        .says("from 1 to 2 rounds");
}

#[test]
fn an_unfinished_evil_round_has_no_word_and_ranks_below_a_loss() {
    let (server, _home) = serving(RHYMES);
    let settings = json!({"mode": "evil", "list": served_list(&server), "lives": 2});
    let room = Room::open(
        &server,
        json!({"settings": settings, "rounds": 1, "rules": {}}),
    );
    room.join("Idle").guess("z");
    room.join("Loser").guess("zx");
    let wall = room.act("close");
    assert_eq!(wall["hardest"][0]["played"], 1);
    let results = room.results();
    assert!(
        results.ends_with("\n2,Idle,0,,0,0,,unfinished,1,\n"),
        "{results}"
    );
}

#[test]
fn two_teams_take_turns_and_one_wins() {
    let (server, _home) = serving(ANIMALS);
    let teacher = Browser::teacher(&server);
    let ask = |teams: Value| teacher.ask(json!({"ask": "teams", "teams": teams}))["teams"].clone();
    let mut shown = ask(json!({"begin": plan(&server, "perro", json!({}))}));
    let round = shown["rounds"][0].clone();
    let guess = |command: Value| json!({"act": "guess", "command": command});
    for (act, scores, turn) in [
        (guess(json!({"letter": "r"})), [1, 0], 1),
        (guess(json!({"letter": "r"})), [1, 0], 1),
        (json!({"act": "next-round"}), [1, 0], 1),
        (guess(json!({"answer": "parro"})), [1, 0], 0),
        (json!({"act": "pass"}), [1, 0], 1),
        (guess(json!({"answer": "perro"})), [1, 3], 1),
        (json!({"act": "next-round"}), [1, 3], 1),
    ] {
        assert!(shown["ending"].is_null());
        shown = ask(json!({"step": {"round": round, "state": shown["state"], "act": act}}));
        assert_eq!(
            json!([shown["scores"], shown["turn"]]),
            json!([scores, turn]),
            "{act}"
        );
    }
    assert_eq!(shown["ending"]["winner"], 1);
    assert_eq!(
        shown["ending"]["hardest"][0]["wrong"],
        json!([["parro", 1]])
    );
}
