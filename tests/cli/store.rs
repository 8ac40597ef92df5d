//! Nothing that was stored is lost or overwritten.

use std::io::{BufRead, BufReader, Write};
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
            fs::write(file, "not a database, ".repeat(99)).unwrap();
        }),
        ("damaged", |file| {
            let mut bytes = fs::read(file).unwrap();
            // The first page, with the header, stays sound.
            bytes[4096..].fill(0xff);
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

#[test]
fn a_save_never_replaces_moves_that_it_has_not_seen() {
    let home = Home::new();
    let mut command = home.command("daily --name Ada");
    let mut stale = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut said = BufReader::new(stale.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    said.find(|line| line.starts_with("Number of Guesses"))
        .unwrap();
    home.play("daily --name ada", "z q x j /quit");
    stale
        .stdin
        .take()
        .unwrap()
        .write_all(b"w\nv\n/quit\n")
        .unwrap();
    assert!(said.any(|line| line.contains("That was not played")));
    stale.wait().unwrap();
    home.play("resume", "/quit")
        .says("Resuming after: z q x j v\n");
}

#[test]
fn a_game_that_could_not_be_saved_says_so_at_once_and_is_saved_later() {
    let home = home();
    home.play("scores", "");
    let store = Connection::open(home.data().join("hangman.db")).unwrap();
    let refuse =
        "CREATE TRIGGER refuse BEFORE INSERT ON texts BEGIN SELECT RAISE(ABORT, 'no'); END";
    store.execute_batch(refuse).unwrap();
    let mut command = home.command("p.txt --name Ada");
    let mut game = command
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut notes = BufReader::new(game.stderr.take().unwrap())
        .lines()
        .map(Result::unwrap);
    assert!(notes.next().unwrap().contains("not being saved"));
    store.execute_batch("DROP TRIGGER refuse").unwrap();
    win(&mut game);
    assert!(notes.next().unwrap().contains("saved again"));
    game.wait().unwrap();
    assert_eq!(home.history().len(), 1);
}

#[test]
fn a_newer_store_with_a_log_is_left_alone() {
    let home = home();
    home.play("p.txt --name Before", "c a t");
    let files = ["hangman.db", "hangman.db-wal"].map(|name| home.data().join(name));
    let newer = Connection::open(&files[0]).unwrap();
    newer
        .set_db_config(
            rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE,
            true,
        )
        .unwrap();
    newer.pragma_update(None, "user_version", 99).unwrap();
    drop(newer);
    let contents = || files.each_ref().map(|file| fs::read(file).unwrap());
    let before = contents();
    home.play("p.txt --name After", "c a t").fails(0, "newer");
    assert!(contents() == before);
}

#[test]
#[cfg(unix)]
fn a_store_is_private_and_recovers_from_having_been_read_only() {
    use std::os::unix::fs::PermissionsExt;
    let home = home();
    let file = home.data().join("hangman.db");
    for mode in [0o444, 0o644] {
        home.play("p.txt --name Ada", "c a t");
        fs::set_permissions(&file, PermissionsExt::from_mode(mode)).unwrap();
    }
    assert_eq!(home.play("p.txt --name Ada", "c a t").err, "");
    for file in fs::read_dir(home.data()).unwrap() {
        assert_eq!(
            file.unwrap().metadata().unwrap().permissions().mode() & 0o777,
            0o600
        );
    }
}

#[test]
fn reports_write_nothing() {
    let home = home();
    home.write("de.csv", "word,meaning\nder Hund,dog\n");
    home.play("p.txt --name Ada", "c a t");
    let texts = || -> Vec<(String, String)> {
        let store = Connection::open(home.data().join("hangman.db")).unwrap();
        let mut query = store
            .prepare("SELECT key, text FROM texts ORDER BY key")
            .unwrap();
        let rows = query.query_map([], |row| row.try_into()).unwrap();
        rows.map(Result::unwrap).collect()
    };
    let before = texts();
    for args in [
        "scores",
        "scores --name Bo --json",
        "scores --history --csv",
        "learn de.csv --progress",
        "learn de.csv --name Bo --json",
    ] {
        home.play(args, "");
        assert_eq!(texts(), before, "{args}");
    }
}

#[test]
fn the_history_has_games_and_rounds_in_their_order() {
    let home = home();
    home.write("de.csv", "word,meaning\nHund,dog\n");
    home.play("learn de.csv", "Hund");
    home.run("p.txt", "\nc\na\nt\n");
    home.play("learn de.csv --all", "Hund");
    let history = home.history();
    let games: Vec<_> = history.iter().map(|entry| &entry["game"]).collect();
    assert_eq!(games, ["learn", "puzzle", "learn"]);
    assert_eq!(history[0]["learnt"]["grade"], "right");
    assert!(history[1].get("learnt").is_none());
    assert_eq!(history[1]["name"], "Player");
}

#[test]
fn the_csv_columns_are_fixed_and_the_mark_for_excel_is_asked_for() {
    let home = home();
    for (args, header) in [
        (
            "",
            "board,place,name,points,misses,par,over_par,list,date\n",
        ),
        (
            "--history",
            "game,name,won,date,daily,list,language,category,difficulty,answer,lives,misses,hints,points,par,guesses,named,hand\n",
        ),
    ] {
        assert_eq!(home.play(&format!("scores --csv {args}"), "").out, header);
        assert_eq!(
            home.play(&format!("scores --csv --bom {args}"), "").out,
            format!("\u{feff}{header}")
        );
    }
}
