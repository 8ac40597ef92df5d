//! The full-screen game, through a real pseudo-terminal.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use serde_json::json;

use crate::support::Home;
use crate::web::browser::Browser;
use crate::web::server::Server;

const PATIENCE: Duration = Duration::from_secs(60);
const CTRL_C: &str = "\x03";

struct Terminal {
    pty: Box<dyn MasterPty + Send>,
    game: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    shown: vt100::Parser,
    modes_before: String,
}

impl Terminal {
    fn run(home: &Home, args: &str) -> Self {
        Self::run_at(home, args, PtySize::default())
    }

    fn run_at(home: &Home, args: &str, size: PtySize) -> Self {
        let pty = native_pty_system().openpty(size).unwrap();
        let modes_before = format!("{:?}", pty.master.get_termios());
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_hangman"));
        command.args(args.split_whitespace());
        command.cwd(home.path());
        command.env("HANGMAN_DATA_DIR", home.data());
        command.env("TERM", "xterm-256color");
        // Linux can report a terminal's end before its last output, so it is read to a second end.
        let reader = || pty.master.try_clone_reader().unwrap();
        let mut reader = reader().chain(reader());
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                sender.send(chunk[..length].to_vec()).ok();
            }
        });
        Self {
            game: pty.slave.spawn_command(command).unwrap(),
            keys: pty.master.take_writer().unwrap(),
            pty: pty.master,
            output,
            shown: vt100::Parser::default(),
            modes_before,
        }
    }

    fn type_in(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits until the game has taken the keys so far, and would not take the next for a reflex.
    fn pause(&mut self) -> &mut Self {
        thread::sleep(Duration::from_millis(700));
        self
    }

    fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.shown
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.pty
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        while !self.shown.screen().contents().contains(text) {
            let Ok(chunk) = self.output.recv_timeout(PATIENCE) else {
                panic!("no {text:?} in:\n{}", self.shown.screen().contents());
            };
            self.shown.process(&chunk);
        }
        self
    }

    /// Whether the game ended with status 0.
    #[track_caller]
    fn ends_restored(&mut self) -> bool {
        while let Ok(chunk) = self.output.recv_timeout(PATIENCE) {
            self.shown.process(&chunk);
        }
        let screen = self.shown.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(format!("{:?}", self.pty.get_termios()), self.modes_before);
        self.game.wait().unwrap().success()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.game.try_wait() {
            self.game.kill().ok();
        }
    }
}

#[test]
fn a_whole_game_with_a_paste_and_a_resize() {
    let home = Home::with("p.txt", "\"Dyr\" \"bjørn\"\n");
    let mut terminal = Terminal::run(&home, "puzzle p.txt --name Ada");
    terminal
        .shows("Dyr")
        .type_in("q\x1b[200~wxyz\x1b[201~\x1b[DØ")
        .shows("ø is letter 3");
    terminal
        .resize(30, 8)
        .shows("too small")
        .type_in("z")
        .pause()
        .resize(80, 24)
        .shows("Lives 5");
    terminal
        .type_in("bjrn")
        .shows("You won with 85.0 points")
        .shows("Number 1");
    terminal
        .pause()
        .type_in("+")
        .shows("Lives 6")
        .type_in("\x1b")
        .shows("Esc quit")
        .type_in("\x1b");
    assert!(terminal.ends_restored());
}

#[test]
fn ctrl_c_and_sigterm_restore_the_terminal_and_keep_the_game() {
    let home = Home::with("w.txt", "cat\n");
    let mut terminal = Terminal::run(&home, "classic w.txt --name Ada");
    terminal
        .shows("Lives 6")
        .type_in("z")
        .shows("Lives 5")
        .type_in(CTRL_C);
    assert!(terminal.ends_restored());

    let mut terminal = Terminal::run(&home, "resume");
    let id = terminal.shows("Lives 5").game.process_id().unwrap();
    Command::new("sh")
        .args(["-c", &format!("kill -TERM {id}")])
        .status()
        .unwrap();
    assert!(!terminal.ends_restored());
}

#[test]
fn ctrl_c_does_not_wait_for_a_file_that_never_comes() {
    let home = Home::new();
    let made = Command::new("mkfifo")
        .arg(home.path().join("pipe"))
        .status();
    assert!(made.unwrap().success());
    let mut terminal = Terminal::run(&home, "");
    terminal
        .shows("Daily")
        .type_in(&"\x1b[B".repeat(5))
        .type_in("\rpipe")
        .shows("pipe▏")
        .type_in("\r")
        .type_in(CTRL_C);
    assert!(terminal.ends_restored());
}

#[test]
fn a_small_window_plays_in_lines() {
    let home = Home::with("w.txt", "cat\n");
    let size = PtySize {
        rows: 12,
        ..PtySize::default()
    };
    Terminal::run_at(&home, "classic w.txt --name Ada", size).shows("Guess a letter:");
}

#[test]
fn learning_leaves_the_full_screen_for_the_dialogue() {
    let home = Home::with("de.csv", "word,meaning\nder Hund,dog\ndie Katze,cat\n");
    home.play("learn de.csv --name Ada", "/quit");
    let mut terminal = Terminal::run(&home, "");
    terminal
        .shows("Resume")
        .type_in(&"\x1b[B".repeat(5))
        .shows("› Resume")
        .type_in("\r");
    terminal
        .shows("Your answer:")
        .type_in("/show\r")
        .shows("Take a good look");
    terminal.type_in(CTRL_C);
    assert!(!terminal.ends_restored());
}

#[test]
fn one_script_gives_one_game_in_lines_on_screen_and_over_http() {
    const SCRIPT: &str = "esiarntolcdugpmhbyfvkwzxqj";
    let homes = [Home::new(), Home::new(), Home::new()];
    let args = "daily --date 2026-03-29 --name Ada";

    homes[0].run(args, SCRIPT.replace("", "\n"));

    let mut terminal = Terminal::run(&homes[1], args);
    terminal
        .shows("Lives")
        .type_in(SCRIPT)
        .shows("[Review]")
        .type_in("\x1b[C")
        .shows("Outline")
        .type_in(CTRL_C);
    assert!(terminal.ends_restored());
    terminal.shows("Hangman Daily #88, 2026-03-29, practice (en)");

    let server = Server::start(&homes[2], "");
    let mut browser = Browser::new(&server, "ada");
    browser.ask_players(json!({"ask": "rename", "name": "Ada"}));
    browser
        .begin(json!({"mode": "daily", "date": "2026-03-29"}))
        .guess(SCRIPT);

    let [lines, screen, http] = homes.each_ref().map(Home::history);
    assert!(lines[0]["moves"].as_array().unwrap().len() > 5);
    assert_eq!((&screen, &http), (&lines, &lines));
}
