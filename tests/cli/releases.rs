//! What a release stored must open, whole, in every later one. Each folder in `fixtures/stores` is
//! a store of one format version, with the history that its release printed. They never change.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Home, fixture};
use crate::web::server::{Server, token};

fn home_with_store(version: u32) -> Home {
    let home = Home::new();
    fs::create_dir(home.data()).unwrap();
    let bytes = fs::read(fixture(&format!("stores/{version}/hangman.db"))).unwrap();
    fs::write(home.data().join("hangman.db"), bytes).unwrap();
    home
}

#[test]
fn format_1_keeps_its_games_scores_and_preferences() {
    let home = home_with_store(1);
    let then: Vec<Value> =
        serde_json::from_slice(&fs::read(fixture("stores/1/history.json")).unwrap()).unwrap();
    let now = home.history();
    assert_eq!((then.len(), now.len()), (5, 5));
    for (then, now) in then.iter().zip(&now) {
        for (field, value) in then.as_object().unwrap() {
            assert_eq!(&now[field], value, "{field}");
        }
    }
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
    let home = home_with_store(1);
    let server = Server::start(&home, "");
    let code = server.teacher("GET /api/rooms").json()[0]["code"].clone();
    let csv = server.teacher(&format!(
        "GET /api/rooms/{}/results.csv",
        code.as_str().unwrap()
    ));
    assert!(
        csv.text
            .ends_with("1,Ada,1,85,1,0,bjørn,won,1\n2,Ζωή,0,0,0,0,,unfinished,1\n"),
        "{csv:?}"
    );
    let screen = server.player("zoe").screen;
    assert_eq!(
        (&screen["text"]["hint"], &screen["lives_left"]),
        (&json!("Hint: bear"), &json!(5))
    );
}

#[test]
fn format_1_can_be_read_where_it_cannot_be_migrated() {
    let home = home_with_store(1);
    let file = home.data().join("hangman.db");
    let mut permissions = fs::metadata(&file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    assert_eq!(home.history().len(), 5);
    assert!(fs::read(file).unwrap() == fs::read(fixture("stores/1/hangman.db")).unwrap());
}

/// `routes.json` has the replies that the first release gave from the store of format 1.
#[test]
fn the_routes_still_answer_with_all_that_they_did() {
    fn holds(now: &Value, then: &Value) -> bool {
        match (now, then) {
            (_, Value::Object(fields)) => fields
                .iter()
                .all(|(name, then)| now.get(name).is_some_and(|now| holds(now, then))),
            (Value::Array(now), Value::Array(then)) => then
                .iter()
                .all(|then| now.iter().any(|now| holds(now, then))),
            _ => std::mem::discriminant(now) == std::mem::discriminant(then),
        }
    }
    let home = home_with_store(1);
    let server = Server::start(&home, "");
    let exchanges: Vec<Value> =
        serde_json::from_slice(&fs::read(fixture("stores/1/routes.json")).unwrap()).unwrap();
    assert!(exchanges.len() > 10);
    for exchange in exchanges {
        let [route, who, body] =
            ["route", "who", "body"].map(|field| exchange[field].as_str().unwrap());
        let token = if who == "teacher" {
            server.secret.clone()
        } else {
            token(who)
        };
        let now = if who.is_empty() {
            server.send(route, &[], body)
        } else {
            server.ask(route, &token, body)
        }
        .json();
        assert!(holds(&now, &exchange["reply"]), "{route}: {now}");
    }
}
