//! `hangman grade`, on the program in `tests/fixtures/grade` and on shell scripts.

mod hygiene;
mod reports;
mod verdicts;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::support::{Home, Run, fixture};

static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("student");
    let mut rustc = Command::new("rustc");
    rustc
        .args(["--edition=2024", "-Copt-level=1", "-o"])
        .arg(&program);
    let built = rustc.arg(fixture("grade/student.rs")).status().unwrap();
    assert!(built.success());
    program
});

/// Grades a student for each set of traits, in a folder of that name. `flags` has no quoting.
fn grade(flags: &str, students: &[&str]) -> Run {
    let home = Home::new();
    for traits in students {
        fs::create_dir(home.path().join(traits)).unwrap();
        home.write(&format!("{traits}/traits"), traits);
    }
    let mut command = home.command(&format!("grade {flags} --in"));
    run(command.args(students).arg("--").arg(&*STUDENT))
}

fn run(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    Run {
        code: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

#[track_caller]
fn grades(run: &Run) -> Vec<Value> {
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:#?}"))
}
