//! An assignment as a file of flags.

use std::fs;

use serde_json::Value;

use super::{STUDENT, grades, run};
use crate::support::Home;

const FILE: &str =
    "\u{feff}# Week 3\r\n--preset byu --lives 8\r\n--with traits\r\n--skip \"speed,crash\"\r\n";

fn grade(file: &str, flags: &str) -> Value {
    let home = Home::new();
    for folder in ["course", "mine"] {
        fs::create_dir(home.path().join(folder)).unwrap();
    }
    home.write("course/hangman.txt", file);
    home.write("course/traits", "generous-ties hit-costs");
    let flags = format!("grade --json --in mine --assignment course/hangman.txt {flags} --");
    grades(&run(home.command(&flags).arg(&*STUDENT))).remove(0)
}

#[test]
fn the_file_brings_its_preset_and_its_files_and_the_command_line_comes_first() {
    let as_set = grade(FILE, "");
    assert_eq!(as_set["failures"][0]["lives"], 8);
    assert_eq!(as_set["failures"][1]["bug"], "other-tie-rule");
    assert_eq!(as_set["checks"]["crash"], "skipped");

    let changed = grade(FILE, "--lives 7 --skip ties");
    assert_eq!(changed["failures"][0]["lives"], 7);
    assert_eq!(changed["checks"]["ties"], changed["checks"]["crash"]);
}

#[test]
fn a_file_that_is_wrong_is_refused_by_name_and_cannot_turn_the_sandbox_off() {
    for (file, cause) in [
        ("--lifes 8", "hangman.txt: unexpected argument '--lifes'"),
        ("--no-sandbox", "unexpected argument '--no-sandbox'"),
        ("--answer 'Ada", "not closed"),
        ("--with Main.java", "Main.java: no such file"),
    ] {
        let run = Home::with("hangman.txt", file).run("grade --assignment hangman.txt", "");
        run.fails(2, cause);
    }
}
