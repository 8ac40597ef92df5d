//! A submission is never changed, and nothing of a run is left.

use std::os::unix::fs::{MetadataExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use super::{STUDENT, grades, run};
use crate::support::Home;

/// Grades the script `play` in the folder `in`, with temporary files in `tmp`. The script gets a
/// number of seconds that no other process sleeps for.
fn grader(home: &Home, flags: &str, script: &str) -> Command {
    for folder in ["in", "tmp"] {
        fs::create_dir_all(home.path().join(folder)).unwrap();
    }
    home.write("in/play", script);
    let seconds = seconds(home);
    let mut command = home.command(&format!(
        "grade --json {flags} --in in -- sh play {seconds}"
    ));
    command.env("TMPDIR", home.path().join("tmp"));
    command
}

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(30), "never: {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

fn seconds(home: &Home) -> String {
    format!("100.{}", home.path().metadata().unwrap().ino())
}

fn has_sleeper(home: &Home) -> bool {
    let processes = Command::new("ps").args(["-A", "-o", "args="]).output();
    let processes = String::from_utf8_lossy(&processes.unwrap().stdout).into_owned();
    processes
        .lines()
        .any(|line| line == format!("sleep {}", seconds(home)))
}

fn assert_nothing_is_left(home: &Home) {
    assert_eq!(fs::read_dir(home.path().join("tmp")).unwrap().count(), 0);
    eventually("the child ends", || !has_sleeper(home));
}

/// The second child tries to leave the process group.
const START_CHILD: &str = r#"sleep $1 & setsid sleep $1 2> /dev/null & touch "$TMPDIR/litter""#;

#[test]
fn the_build_and_the_list_touch_only_the_copy() {
    let home = Home::with("words", "theirs");
    let script = "rm play.orig; exec ./student";
    let mut command = grader(&home, "--preset washington --build ./build", script);
    fs::copy(&*STUDENT, home.path().join("in/student")).unwrap();
    home.write("in/play.orig", "");
    home.write("in/build", "echo plain > traits; echo changed > linked");
    let executable = std::os::unix::fs::PermissionsExt::from_mode(0o555);
    fs::set_permissions(home.path().join("in/build"), executable).unwrap();
    for name in ["in/dictionary.txt", "in/linked"] {
        symlink(home.path().join("words"), home.path().join(name)).unwrap();
    }
    symlink(".", home.path().join("in/loop")).unwrap();

    assert_eq!(grades(&run(&mut command))[0]["verdict"], "pass");
    assert_eq!(fs::read(home.path().join("words")).unwrap(), b"theirs");
    assert_eq!(fs::read_dir(home.path().join("in")).unwrap().count(), 7);
}

#[test]
fn a_program_and_its_children_are_ended_however_it_runs_on() {
    for (rest, stop) in [
        ("exit", "ended"),
        ("while :; do echo Please try again; done", "flooded"),
        ("echo _____; trap '' TERM; wait", "timed-out"),
    ] {
        let home = Home::new();
        let script = format!("{START_CHILD}; {rest}");
        let run = run(&mut grader(&home, "--time-limit 0.5", &script));
        assert_eq!(grades(&run)[0]["problem"]["stop"], stop);
        assert_nothing_is_left(&home);
    }
}

#[test]
fn an_interrupted_grader_reports_what_is_finished_and_cleans_up() {
    let home = Home::new();
    let script = format!("{START_CHILD}; wait");
    fs::create_dir(home.path().join("empty")).unwrap();
    let mut grader = grader(&home, "--lives 6 --time-limit 60 --in empty", &script);
    grader.env("RAYON_NUM_THREADS", "1").stdout(Stdio::piped());
    let grader = grader.spawn().unwrap();
    eventually("it starts", || has_sleeper(&home));
    let kill = format!("kill -INT {}", grader.id());
    Command::new("sh").args(["-c", &kill]).status().unwrap();
    let output = grader.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(2));
    let finished: Vec<serde_json::Value> = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (finished.len(), &finished[0]["submission"]),
        (1, &"empty".into())
    );
    assert_nothing_is_left(&home);
}

#[test]
fn a_huge_folder_is_refused_before_it_is_copied() {
    let home = Home::new();
    let mut command = grader(&home, "", "");
    let huge = fs::File::create(home.path().join("in/huge")).unwrap();
    huge.set_len(501_000_000).unwrap();
    assert_eq!(
        grades(&run(&mut command))[0]["problem"]["stop"],
        "not-copied"
    );
}
