use serde_json::json;

use super::server::{Server, token};
use crate::support::Home;

const ONE_ROUND: &str = "mode=classic&rounds=1";

#[test]
fn only_the_secret_opens_rooms_and_shows_results() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let code = server.open_room(ONE_ROUND, "cat\n");
    server.join("ada", &code, "Ada");
    for route in [
        "POST /api/lists?mode=classic",
        "GET /api/rooms",
        "POST /api/rooms?mode=classic&rounds=1",
        "GET /api/rooms/CODE",
        "DELETE /api/rooms/CODE",
        "GET /api/rooms/CODE/invitation",
        "POST /api/rooms/CODE/close",
        "DELETE /api/rooms/CODE/pupils/1",
        "GET /api/rooms/CODE/results.csv",
    ] {
        let route = route.replace("CODE", &code);
        server.send(&route, &[], "").refuses(401, "teacher's link");
        server
            .ask(&route, &token("ada"), "")
            .refuses(401, "teacher's link");
    }
    server
        .ask("GET /api/game", "short", "")
        .refuses(401, "token");
}

#[test]
fn another_host_or_origin_is_refused() {
    let home = Home::new();
    let server = Server::start(&home, "--public-url https://Games.example:443/");
    let port = server.url.rsplit(':').next().unwrap();
    let status = |headers: &[(&str, &str)]| server.send("GET /", headers, "").status;
    assert_eq!(status(&[("Origin", &server.url)]), 200);
    assert_eq!(status(&[("Host", &format!("localhost:{port}"))]), 200);
    assert_eq!(
        status(&[
            ("Host", "games.example"),
            ("Origin", "https://games.example")
        ]),
        200
    );
    assert_eq!(
        status(&[
            ("Host", "games.example"),
            ("Origin", "http://games.example")
        ]),
        403
    );
    assert_eq!(status(&[("Host", &format!("other.example:{port}"))]), 403);
    assert_eq!(status(&[("Origin", "https://other.example")]), 403);
    assert_eq!(status(&[("Origin", "null")]), 403);
}

#[test]
fn every_file_of_the_page_is_served_under_a_policy() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let files = ["", "homework/"].into_iter().flat_map(|folder| {
        let files = std::fs::read_dir(format!("{}/page/{folder}", env!("CARGO_MANIFEST_DIR")));
        (files.unwrap()).map(move |file| format!("{folder}{}", file.unwrap().file_name().display()))
    });
    for name in files.filter(|name| name.contains('.') && !name.ends_with(".d.ts")) {
        let reply = server.send(&format!("GET /{name}"), &[], "");
        assert_eq!(reply.status, 200);
        assert!(
            reply.headers["content-security-policy"]
                .to_str()
                .unwrap()
                .contains("default-src 'none'")
        );
    }
    server
        .send("GET /Cargo.toml", &[], "")
        .refuses(404, "no such page");
}

#[test]
fn guessing_codes_is_limited_without_locking_out_the_class() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let [ours, other] = [0, 1].map(|_| server.open_room(ONE_ROUND, "cat\n"));
    server.join("first", &ours, "First");
    let statuses: Vec<_> = (0..31)
        .map(|_| server.apply("prank", "AAAAAA", "P").status)
        .collect();
    assert_eq!(statuses[29..], [404, 429]);
    server.apply("prank", &other, "P").refuses(429, "QR code");
    server.join("second", &ours, "Second");

    let invitation = server
        .teacher(&format!("GET /api/rooms/{other}/invitation"))
        .json();
    let key = invitation["link"].as_str().unwrap().rsplit('/').next();
    let scanned = json!({"code": other, "key": key, "name": "Third"});
    server
        .ask("POST /api/join", &token("third"), scanned.to_string())
        .json();
}

#[test]
fn each_limit_has_a_clear_refusal() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let open = |query, list: Vec<u8>| {
        server.ask(
            &format!("POST /api/rooms?file=a&mode=classic&{query}"),
            &server.secret,
            list,
        )
    };
    open("rounds=1", vec![b'a'; (8 << 20) + 1]).refuses(413, "8 MiB");
    open("rounds=2", "cat\n".into()).refuses(422, "only 1 round");
    server
        .teacher("POST /api/rooms?mode=classic&rounds=31")
        .refuses(422, "1 to 30 rounds");

    let codes: Vec<_> = (0..100)
        .map(|_| server.open_room(ONE_ROUND, "cat\n"))
        .collect();
    open("rounds=1", "cat\n".into()).refuses(409, "100 rooms");

    server
        .apply("long", &codes[0], &"n".repeat(41))
        .refuses(422, "1 to 40");
    for pupil in (1..=500).map(|number| number.to_string()) {
        server.apply(&pupil, &codes[0], &pupil).json();
    }
    server
        .apply("late", &codes[0], "Late")
        .refuses(409, "500 pupils");
}

#[test]
#[cfg(unix)]
fn idle_connections_make_way_when_files_run_out() {
    let home = Home::new();
    let mut command = std::process::Command::new("sh");
    let script = r#"ulimit -n 64 && exec "$0" serve --listen 127.0.0.1:0 2>notes"#;
    command
        .args(["-c", script, env!("CARGO_BIN_EXE_hangman")])
        .current_dir(home.path())
        .env("HANGMAN_DATA_DIR", home.data());
    let server = Server::run(command);
    let idle: Vec<_> = (0..100)
        .map(|_| std::net::TcpStream::connect(&server.url["http://".len()..]).unwrap())
        .collect();
    server.begin("ada", json!({"mode": "classic"}));
    drop(idle);
    assert!(
        std::fs::read_to_string(home.path().join("notes"))
            .unwrap()
            .contains("64 open files")
    );
}
