//! What a release stored must open, whole, in every later one. Each folder in `fixtures/stores` is
//! a store of one format version, with the history that its release printed. They never change.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Home, fixture};
use crate::web::server::Server;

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
