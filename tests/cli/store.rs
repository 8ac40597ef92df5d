//! Nothing that was stored is lost or overwritten.

use std::io::Write;
use std::process::{Child, Stdio};
use std::time::Duration;
use std::{fs, thread};

use rusqlite::Connection;

use crate::support::Home;

fn home() -> Home {
    Home::with("p.txt", "\"Animals\" \"cat\"\n")
}

fn start(home: &Home, name: usize) -> Child {
    let mut command = home.command(&format!("p.txt --name P{name}"));
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .unwrap()
}

fn win(game: &mut Child) {
    game.stdin.take().unwrap().write_all(b"c\na\nt\n").unwrap();
}

#[test]
fn forty_games_that_end_at_once_on_a_new_store_are_all_kept() {
    let home = home();
    let mut games: Vec<Child> = (0..40).map(|name| start(&home, name)).collect();
    games.iter_mut().for_each(win);
    assert!(games.iter_mut().all(|game| game.wait().unwrap().success()));
    assert_eq!(home.history().len(), 40);
}

#[test]
fn a_kill_at_any_moment_loses_no_earlier_game() {
    let home = home();
    for moment in 0..25 {
        let mut game = start(&home, moment);
        win(&mut game);
        thread::sleep(Duration::from_micros(600) * moment as u32);
        game.kill().unwrap();
        game.wait().unwrap();
        assert_eq!(home.play("p.txt --name Kept", "c a t").err, "");
    }
    assert_eq!(
        home.json("scores --json --name Kept")["statistics"]["played"],
        25
    );
}

#[test]
fn an_unfit_store_is_left_alone_and_the_game_still_ends() {
    type Damage = fn(&std::path::Path);
    let damages: [(&str, Damage); 5] = [
        ("damaged", |file| {
            fs::write(file, "not a database, ".repeat(99)).unwrap()
        }),
        ("damaged", |file| {
            let mut bytes = fs::read(file).unwrap();
            bytes[4096..8192].fill(0xff);
            fs::write(file, bytes).unwrap();
        }),
        ("newer", |file| {
            Connection::open(file)
                .unwrap()
                .pragma_update(None, "user_version", 99)
                .unwrap();
        }),
        ("another program", |file| {
            fs::remove_file(file).unwrap();
            Connection::open(file)
                .unwrap()
                .execute_batch("CREATE TABLE t (x)")
                .unwrap();
        }),
        ("read-only", |file| {
            let mut permissions = fs::metadata(file).unwrap().permissions();
            permissions.set_readonly(true);
            fs::set_permissions(file, permissions).unwrap();
        }),
    ];
    for (cause, damage) in damages {
        let home = home();
        let file = home.data().join("hangman.db");
        home.play("p.txt --name Before", "c a t");
        damage(&file);
        let before = fs::read(&file).unwrap();
        home.play("p.txt --name After", "c a t")
            .says("You won with 100.0 points")
            .fails(0, cause);
        assert!(
            fs::read(&file).unwrap() == before,
            "a {cause} store was changed"
        );
    }
}

#[test]
fn a_data_folder_that_cannot_be_made_is_only_a_warning() {
    let home = home();
    home.write("data", "a file in the way");
    home.play("p.txt --name A", "c a t")
        .says("You won")
        .fails(0, "HANGMAN_DATA_DIR");
    home.run("scores", "").fails(2, "HANGMAN_DATA_DIR");
}

#[test]
fn an_interrupted_game_goes_on_without_its_list() {
    let home = Home::with("w.txt", "żółw\nżuła\nłąka\nśćma\n");
    assert_eq!(
        home.run("evil w.txt --name Ada --lives 9", "k\n/hint\n")
            .code,
        1
    );
    fs::remove_file(home.path().join("w.txt")).unwrap();
    home.play("resume", "ż u ł a ó w")
        .says("Number of Guesses: 8")
        .says("you win");
    let games = home.history();
    assert_eq!(
        (&games[0]["name"], &games[0]["hints"]),
        (&"Ada".into(), &1.into())
    );
    home.run("resume", "").fails(2, "no game was interrupted");
}

#[test]
fn a_name_stays_text_in_a_terminal_and_a_spreadsheet() {
    let home = home();
    let run = home.run("p.txt", "=1+\x1b[31m\"x\"\nq\nw\ne\nr\ny\nu\n");
    assert_eq!(run.code, 0);
    let csv = home.play("scores --history --csv", "").out;
    assert!(
        csv.contains("puzzle,\"'=1+") && csv.contains(",-90,"),
        "{csv}"
    );
    assert!(!(csv + &home.play("scores --history", "").out).contains('\x1b'));
}
