//! The shape of a lesson: its lobby, its podium, its next game, and two teams with no room at all.

use serde_json::{Value, json};

use super::browser::Browser;
use super::room::{Pupil, Room};
use super::server::{Server, column, token};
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
    assert_eq!(
        column(&wall["leaderboard"], "name"),
        json!(["Ada", "Bo", "Cy"])
    );
    assert_eq!(column(&wall["leaderboard"], "place"), json!([1, 2, null]));
    let word = &wall["go_over"]["words"][0];
    assert_eq!(word["clue"], "dog");
    assert_eq!(word["wrong"], json!([["parro", 2], ["pedro", 1]]));
    let results = room.results();
    assert!(results.contains(",\"perro: Parro, pedro\"\n"), "{results}");

    let next = plan(&server, "gato", json!({"together": true}));
    room.post("/games", next);
    let screen = Pupil::seated(&server, "Ada").screen;
    assert_eq!([&screen["name"], &screen["meaning"]], ["Ada", "cat"]);
    assert_eq!(screen["state"]["moves"], 0);
    assert!(ada.guess("g").screen["objection"].is_string());
    assert_eq!(room.wall()["voted"], "Votes: 0 of 3");
    assert_eq!(room.wall()["filed_games"], json!([1]));
    assert_eq!(room.wall()["list"], served_list(&server));
    room.post(
        "/acts",
        json!({"act": "rename", "pupil": 1, "name": "Adele"}),
    );
    assert_eq!(
        room.get("/results.csv?game=1").text,
        results.replace("Ada", "Adele")
    );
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
    assert_eq!(wall["leaderboard"][0]["points"], 4.0);
    let rows = "1,Ada,1,4,0,0,gato,won,0,\n2,Bo,1,3,1,0,gato,won,1,\n";
    assert!(room.results().ends_with(rows));
    assert_eq!(
        Pupil::seated(&server, "Bo").screen["summary"],
        "The class won 1 of 1. Your points: 3. You finished in place 2."
    );
}

#[test]
fn a_vote_that_is_cut_off_still_counts_each_right_letter_once_and_only_for_those_who_were_there() {
    let (server, _home) = serving("Spanish,English\ngato,cat\ngata,tabby\n");
    let mut two_rounds = plan(&server, "gato", json!({"together": true}));
    two_rounds["words"] = json!([]);
    two_rounds["rounds"] = json!(2);
    let room = Room::open(&server, two_rounds);
    let _ = ["Ada", "Bo"].map(|name| room.join(name));
    let lead = |step: Value| {
        let expected = &room.wall()["board"]["state"];
        room.post(
            "/acts",
            json!({"act": "lead", "expected": expected, "step": step}),
        );
    };
    for letter in "gato".chars() {
        lead(json!({"guess": {"letter": letter}}));
    }
    lead(json!("next-round"));
    room.join("Late");
    for miss in ["x", "z"] {
        vote(&server, &[("Ada", "g"), ("Bo", miss), ("Late", miss)]);
    }

    let wall = room.act("close");
    let leaderboard = &wall["leaderboard"];
    assert_eq!(leaderboard[0]["name"], "Ada");
    assert_eq!(column(leaderboard, "points"), json!([1.0, 0.0, 0.0]));
    assert_eq!(column(leaderboard, "place"), json!([1, null, null]));
    assert_eq!(
        (
            &wall["go_over"]["words"][0]["misses"],
            &wall["go_over"]["has_missed"]
        ),
        (&json!(2), &json!(true))
    );
    let results = room.results();
    let late = results.lines().last().unwrap();
    assert!(
        late.starts_with(",Late,0,0,2,0,,,,gat") && late.ends_with(",unfinished,2,"),
        "{late}"
    );
}

#[test]
fn only_near_misses_are_for_the_projector_and_answers_of_any_length_reach_the_teacher() {
    let (server, _home) = serving(ANIMALS);
    let room = Room::open(&server, plan(&server, "perro", json!({})));
    let mut ada = room.join("Ada");
    for answer in ["pero", "idiot", "you are silly", "pero", "perro"] {
        ada.command(json!({"answer": answer}));
    }
    assert_eq!(ada.screen["view"]["misses"], 1);
    let word = &room.act("close")["go_over"]["words"][0];
    assert_eq!(word["wrong"], json!([["pero", 1]]));
    assert_eq!(word["typed"], json!(["idiot", "pero", "you are silly"]));
}

#[test]
fn somebody_who_joins_between_games_waits_for_the_next() {
    let (server, _home) = serving(ANIMALS);
    let room = Room::open(&server, plan(&server, "perro", json!({})));
    room.act("close");
    assert_eq!(room.join("Late").screen["summary"], Value::Null);
    room.post("/games", plan(&server, "gato", json!({})));
    assert_eq!(Pupil::seated(&server, "Late").screen["meaning"], "cat");
}

#[test]
fn a_built_in_evil_lesson_has_only_the_words_of_the_daily_game() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let teacher = Browser::teacher(&server);
    let settings = json!({"mode": "evil", "list": "en", "length": 8, "blank": true});
    let begin = json!({"begin": {"settings": settings, "rounds": 1}});
    let rounds =
        teacher.ask(json!({"ask": "teams", "teams": begin}))["teams"]["rounds"].to_string();
    assert!(rounds.contains("elephant") && !rounds.contains("bombings"));
    let options = teacher.ask(json!({"ask": "lesson-options", "settings": settings}));
    assert_eq!(
        options["lesson-options"]["offer"]["lengths"],
        json!([5, 6, 7, 8, 9])
    );
}

#[test]
fn the_teacher_has_one_shelf_whatever_her_browser_kept_before() {
    let (server, _home) = serving(ANIMALS);
    let before = Browser::new(&server, "her laptop");
    before.homework_link(&before.add_list("Earlier", "rojo\t\tred\n"), &[]);
    let teacher = Browser::teacher(&server);
    let adopt = || {
        let bearer = format!("Bearer {}", token("her laptop"));
        let headers = [
            ("Authorization", bearer.as_str()),
            ("Teacher-Secret", &server.secret),
        ];
        server.send("POST /api/shelf", &headers, "").json();
        column(&teacher.lists(), "name")
    };
    assert_eq!(adopt(), json!(["list.csv", "Earlier"]));
    let book = teacher.ask(json!({"ask": "mark-book", "class": ""}));
    let list = &book["mark-book"]["homework"][0]["homework"]["list"];
    teacher.ask(json!({"ask": "remove-list", "list": list}));
    assert_eq!(adopt(), json!(["list.csv"]));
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
fn an_unfinished_evil_round_has_no_word_and_ranks_level_with_a_loss() {
    let (server, _home) = serving(RHYMES);
    let settings = json!({"mode": "evil", "list": served_list(&server), "lives": 2});
    let room = Room::open(
        &server,
        json!({"settings": settings, "rounds": 1, "rules": {}}),
    );
    room.join("Idle").guess("z");
    room.join("Loser").guess("zx");
    let wall = room.act("close");
    assert_eq!(wall["go_over"]["words"][0]["played"], 1);
    let results = room.results();
    assert!(
        results.ends_with("\n,Idle,0,0,1,0,,unfinished,1,\n,Loser,0,0,2,0,bill,lost,2,\n"),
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
        shown["ending"]["go_over"]["words"][0]["wrong"],
        json!([["parro", 1]])
    );
}
