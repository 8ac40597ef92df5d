use serde_json::{Value, json};

use super::server::{Player, Server, token};
use crate::support::Home;

const PETS: &str = "word,category\ncat,cat's\ndog,dog's\n";
const TWO_ROUNDS: &str = "mode=classic&rounds=2&columns=word,hint";

fn answer(player: &Player) -> String {
    player.screen["view"]["ending"]["answer"]
        .as_str()
        .unwrap()
        .to_owned()
}

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array()
        .unwrap()
        .iter()
        .map(|row| row[field].clone())
        .collect()
}

#[test]
fn a_room_from_upload_to_results_through_a_kill() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let code = server.open_room(TWO_ROUNDS, PETS);
    let first = answer(server.join("bo", &code, "=Bo").guess("qwxyzk"));
    let before = server
        .join("ada", &code.to_lowercase(), "Ada")
        .guess("q")
        .screen
        .clone();
    let secret = server.secret.clone();
    drop(server);

    let server = Server::start(&home, "");
    let mut ada = server.player("ada");
    assert_eq!((&ada.screen, &server.secret), (&before, &secret));
    assert_eq!(ada.next_round().screen, before);
    ada.guess(&first).send("next", Value::Null).json();
    let second = if first == "cat" { "dog" } else { "cat" };
    ada.next_round().guess(second);
    assert_eq!(ada.screen["class"]["standing"]["points"], 185.0);

    let room = format!("/api/rooms/{code}");
    let progress = server.teacher(&format!("GET {room}"));
    assert!(
        !progress.text.contains("cat") && !progress.text.contains("dog"),
        "{progress:?}"
    );
    assert_eq!(
        column(&progress.json()["leaderboard"], "rounds"),
        json!([[true, true], [false]])
    );

    server.teacher(&format!("POST {room}/close")).json();
    let hardest = &server.teacher(&format!("GET {room}")).json()["hardest"];
    assert_eq!(
        *hardest,
        json!([{"answer": first, "played": 2, "lost": 1, "misses": 7, "clue": "___'s"}])
    );
    let csv = server.teacher(&format!("GET {room}/results.csv")).text;
    let rows = format!(
        "1,Ada,2,185,1,0,{first},won,1,{second},won,0\n2,'=Bo,0,-90,6,0,{first},lost,6,,,\n"
    );
    assert!(
        csv.starts_with("\u{feff}place,name,") && csv.ends_with(&rows),
        "{csv}"
    );
}

#[test]
fn moves_that_come_together_all_survive_a_kill() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let code = server.open_room(TWO_ROUNDS, PETS);
    let names: Vec<_> = (0..24).map(|number| format!("p{number}")).collect();
    std::thread::scope(|threads| {
        for name in &names {
            threads.spawn(|| server.join(name, &code, name).guess("qwx").screen.clone());
        }
    });
    drop(server);
    let server = Server::start(&home, "");
    for name in &names {
        assert_eq!(server.player(name).screen["lives_left"], 3, "{name}");
    }
}

#[cfg(unix)]
#[test]
fn a_stopped_server_leaves_everything_in_the_one_file() {
    for signal in ["INT", "TERM"] {
        let (home, backup) = (Home::new(), Home::new());
        let server = Server::start(&home, "");
        let code = server.open_room(TWO_ROUNDS, PETS);
        let before = server.join("ada", &code, "Ada").guess("q").screen.clone();
        assert!(server.stop(signal), "{signal}");

        let file = |home: &Home| home.data().join("hangman.db");
        std::fs::create_dir(backup.data()).unwrap();
        std::fs::copy(file(&home), file(&backup)).unwrap();
        assert_eq!(Server::start(&backup, "").player("ada").screen, before);
    }
}

#[test]
fn results_suit_a_spreadsheet_with_decimal_commas() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let open = "POST /api/rooms?mode=classic&rounds=1&file=a.txt";
    let room = server.ask(open, &server.secret, "cat\n").json();
    let code = room["code"].as_str().unwrap();
    server.join("ada", code, "Ada").guess("cbdefgh");
    let route = format!("GET /api/rooms/{code}/results.csv?decimal_comma=true");
    let csv = server.teacher(&route).text;
    assert!(csv.ends_with("\n1;Ada;0;-56,7;6;0;cat;lost;6\n"), "{csv}");
}

#[test]
fn evil_rounds_never_share_an_opening() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let open = |rounds: usize, list: &str| {
        let route = format!("POST /api/rooms?mode=evil&rounds={rounds}&file=a.txt");
        server.ask(&route, &server.secret, list)
    };
    let two_lengths = "cat\ndog\nbear\nwolf\n";
    assert_eq!(open(2, two_lengths).status, 200);
    open(3, two_lengths).refuses(422, "too small for 3 different evil rounds");
    open(1, "cat\nbear\n").refuses(422, "too small for 1 evil round");
    let longest = server.teacher("POST /api/rooms?mode=evil&rounds=30&list=da");
    assert_eq!(longest.status, 200);
}

#[test]
fn a_seed_fixes_a_lesson_of_different_rounds() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let plan = json!({"settings": {"mode": "evil", "seed": 2}, "rounds": 3, "rules": {}});
    let [one, other] = ["ada", "bo"].map(|who| {
        let code = server.ask("POST /api/lessons", &server.secret, plan.to_string());
        server.join(who, code.json().as_str().unwrap(), who).screen["view"].clone()
    });
    assert_eq!(one, other);
}

#[test]
fn the_preview_says_how_a_list_was_read() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let upload = |list: &[u8]| {
        server.ask(
            "POST /api/lists?mode=puzzle&file=dyr.txt",
            &server.secret,
            list,
        )
    };
    let preview = upload("bjørn\næsel\nbjørn\n123\nål\n".as_bytes()).json();
    assert_eq!(preview["language"], "Danish");
    assert_eq!(
        preview["counts"],
        json!({"entries": 3, "duplicates": 1, "skipped": 1})
    );
    upload(b"\"Dyr\" \"kat").refuses(422, "dyr.txt");
}

#[test]
fn everybody_gets_the_same_evil_rounds_and_equals_share_a_place() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let code = server
        .teacher("POST /api/rooms?mode=evil&rounds=1&hints=true")
        .json()["code"]
        .clone();
    let code = code.as_str().unwrap();
    let script = "esiarntolcdugpmhbyfvkwzxqj";
    let play = |who| server.join(who, code, who).guess(script).screen["view"].clone();
    assert_eq!(play("a"), play("b"));
    server
        .join("c", code, "c")
        .command(json!("hint"))
        .guess(script);
    let board = &server.teacher(&format!("GET /api/rooms/{code}")).json()["leaderboard"];
    assert_eq!(column(board, "place"), json!([1, 1, 3]));
}

#[test]
fn the_teacher_decides_who_plays_and_for_how_long() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let code = server.open_room(TWO_ROUNDS, PETS);
    let room = format!("/api/rooms/{code}");
    let [mut ada, bo] =
        [("ada", "Ada Lovelace"), ("bo", "Bo")].map(|(who, name)| server.join(who, &code, name));
    server.apply("ada", &code, "Ada Lovelace").json();
    server
        .apply("eve", &code, "Bo")
        .refuses(409, "has that name");
    assert!(ada.command(json!("hint")).screen["view"]["hint"].is_null());

    let id = &server.teacher(&format!("GET {room}")).json()["leaderboard"][1]["id"];
    server.teacher(&format!("DELETE {room}/pupils/{id}")).json();
    bo.send("moves", json!({"letter": "a"}))
        .refuses(404, "no game");

    server.teacher(&format!("POST {room}/close")).json();
    ada.send("moves", json!({"letter": "a"}))
        .refuses(409, "closed");
    server.apply("late", &code, "Late").refuses(409, "closed");

    server.teacher(&format!("DELETE {room}")).json();
    server
        .ask("GET /api/game", &token("ada"), "")
        .refuses(404, "no game");
    for file in std::fs::read_dir(home.data()).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        assert!(!text.contains("Lovelace") && !text.contains("dog's"));
    }
}

#[test]
fn an_idle_room_closes_keeps_its_results_and_can_be_reopened() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let code = server.open_room(TWO_ROUNDS, PETS);
    server.join("ada", &code, "Ada").guess("z");
    server.begin("solo", json!({"mode": "classic"}));
    drop(server);
    let long_ago = "UPDATE rooms SET active_at = 0; UPDATE recent_games SET moved_at = 0";
    rusqlite::Connection::open(home.data().join("hangman.db"))
        .unwrap()
        .execute_batch(long_ago)
        .unwrap();

    let server = Server::start(&home, "");
    let screen = server.player("ada").screen;
    assert_eq!(
        (&screen["class"]["room"]["closed"], &screen["lives_left"]),
        (&json!(true), &json!(5))
    );
    server.player("solo");
    server
        .ask(
            &format!("POST /api/rooms/{code}/acts"),
            &server.secret,
            r#"{"act": "reopen"}"#,
        )
        .json();
    assert_eq!(server.player("ada").guess("x").screen["lives_left"], 4);
}

#[test]
fn deleting_a_room_waits_for_no_reader_and_wipes_it_afterwards() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let code = server.open_room(TWO_ROUNDS, PETS);
    server.join("ada", &code, "Lovelace").guess("q");
    let reader = rusqlite::Connection::open(home.data().join("hangman.db")).unwrap();
    reader
        .execute_batch("BEGIN; CREATE TEMP TABLE copy AS SELECT 1 FROM pupils")
        .unwrap();
    server.teacher(&format!("DELETE /api/rooms/{code}")).json();
    server.begin("solo", json!({"mode": "classic"})).guess("q");
    reader.execute_batch("COMMIT").unwrap();
    let has_traces = || {
        let files = ["hangman.db", "hangman.db-wal"]
            .map(|name| std::fs::read(home.data().join(name)).unwrap());
        String::from_utf8_lossy(&files.concat()).contains("Lovelace")
    };
    let mut tries = (0..100).inspect(|_| std::thread::sleep(std::time::Duration::from_millis(100)));
    assert!(tries.any(|_| !has_traces()));
}

#[test]
fn two_servers_on_one_store_agree() {
    let home = Home::new();
    let [one, other] = [(); 2].map(|()| Server::start(&home, ""));
    let code = one.open_room(TWO_ROUNDS, PETS);
    let mut stale = one.join("ada", &code, "Ada");
    other.player("ada").guess("qwxyzk");
    assert!(
        stale.guess("j").screen["objection"]
            .as_str()
            .unwrap()
            .contains("not played")
    );
    let board = &one.teacher(&format!("GET /api/rooms/{code}")).json()["leaderboard"];
    assert_eq!(column(board, "misses"), json!([6]));
}
