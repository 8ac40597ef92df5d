//! What the server turns away.

use std::path::Path;

use serde_json::json;

use super::browser::Browser;
use super::room::Room;
use super::server::{Server, token};
use crate::support::Home;

fn open_room(server: &Server) -> Room<'_> {
    Room::on_list(server, "classic", 1, "cat\n")
}

#[test]
fn only_the_secret_opens_rooms_and_shows_results() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let room = open_room(&server);
    room.join("Ada");
    for route in [
        "GET /api/rooms",
        "POST /api/rooms",
        "GET /api/rooms/CODE",
        "DELETE /api/rooms/CODE",
        "POST /api/rooms/CODE/games",
        "POST /api/rooms/CODE/acts",
        "GET /api/rooms/CODE/review",
        "GET /api/rooms/CODE/invitation",
        "GET /api/rooms/CODE/results.csv",
        "POST /api/secret",
    ] {
        let route = route.replace("CODE", &room.code);
        server.send(&route, &[], "").refuses("401");
        server
            .send(&route, &[("Teacher-Secret", &token("Ada"))], "")
            .refuses("401")
            .says("teacher's link");
    }
    server
        .call("GET /api/seat", "short", "")
        .refuses("401")
        .says("token");
}

#[test]
fn through_a_proxy_the_secret_works_only_over_https() {
    for (scheme, status) in [("https", 200), ("http", 403)] {
        let home = Home::new();
        let server = Server::start(&home, &format!("--public-url {scheme}://games.example"));
        let headers = [
            ("Host", "games.example"),
            ("Teacher-Secret", &server.secret),
        ];
        assert_eq!(server.send("GET /api/rooms", &headers, "").status, status);
        server.teacher("GET /api/rooms").json();
    }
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

/// The paths of all the files under a folder, each after `prefix`.
fn files_in(folder: &Path, prefix: &str) -> Vec<String> {
    let mut names = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            names.extend(files_in(&entry.path(), &format!("{name}/")));
        } else {
            names.push(name);
        }
    }
    names
}

#[test]
fn every_file_of_the_page_is_served_under_a_policy() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("page");
    let mut names = files_in(&page, "");
    // The site's files are only for where there is no server.
    names.retain(|name| !name.ends_with(".d.ts") && !name.starts_with("site/"));
    names.push("labels.js".to_owned());
    for name in names {
        let reply = server.send(&format!("GET /{name}"), &[], "");
        assert_eq!(reply.status, 200, "{name}");
        assert!(
            reply.headers["content-security-policy"]
                .to_str()
                .unwrap()
                .contains("default-src 'none'")
        );
    }
    server.send("GET /Cargo.toml", &[], "").refuses("404");
}

#[test]
fn guessing_codes_is_limited_without_locking_out_the_class() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let ours = open_room(&server);
    let other = open_room(&server);
    let made_up = Room::with_code(&server, "AAAAAA");
    ours.join("First");
    for _ in 0..30 {
        made_up.apply("prank", "P").refuses("no-such-code");
    }
    made_up.apply("prank", "P").refuses("429");
    other.apply("prank", "P").refuses("429").says("QR code");
    ours.join("Second");

    let invitation = other.get("/invitation").json();
    let key = invitation[0]["link"].as_str().unwrap().rsplit('/').next();
    let scanned = json!({"code": other.code, "key": key, "name": "Third"});
    server
        .call("POST /api/join", &token("third"), scanned.to_string())
        .json();
}

#[test]
fn each_limit_has_a_clear_refusal() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let teacher = Browser::teacher(&server);
    teacher
        .upload("a", vec![b'a'; (8 << 20) + 1])
        .refuses("413")
        .says("8 MiB");

    let cat = teacher.add_file("cat\n");
    let open = |list, rounds: usize| {
        let settings = json!({"mode": "classic", "list": list});
        Room::request(&server, json!({"settings": settings, "rounds": rounds}))
    };
    open(cat.clone(), 2)
        .refuses("wrong-rounds")
        .says("only 1 round");
    open(json!("en"), 31)
        .refuses("wrong-rounds")
        .says("1 to 30 rounds");

    let rooms: Vec<_> = (0..100).map(|_| open_room(&server)).collect();
    open(cat, 1).refuses("too-many-rooms").says("100 rooms");

    let room = &rooms[0];
    room.apply("long", &"n".repeat(41))
        .refuses("bad-name")
        .says("1 to 40");
    for pupil in (1..=500).map(|number| format!("p{number}")) {
        room.apply(&pupil, &pupil).json();
    }
    room.apply("late", "Late")
        .refuses("room-full")
        .says("500 pupils");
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
    Browser::new(&server, "ada").begin(json!({"mode": "classic"}));
    drop(idle);
    assert!(
        std::fs::read_to_string(home.path().join("notes"))
            .unwrap()
            .contains("64 open files")
    );
}
