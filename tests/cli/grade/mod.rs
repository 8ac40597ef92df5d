//! `hangman grade`, on the program in `tests/fixtures/grade` and on shell scripts.

mod assignment;
mod endings;
mod honest;
#[cfg(unix)]
mod hygiene;
#[cfg(unix)]
mod recipes;
mod reports;
#[cfg(target_os = "linux")]
mod sandbox;
mod submissions;
mod verdicts;

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::support::{Home, Run, fixture};

/// `HANGMAN_TEST_STUDENT` names one that was built elsewhere, for a platform with no compiler.
static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| {
    if let Some(program) = env::var_os("HANGMAN_TEST_STUDENT") {
        return program.into();
    }
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("student{EXE_SUFFIX}"));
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

/// Under wine, the path that Cargo gives lacks its drive.
fn our_program() -> PathBuf {
    std::path::absolute(env!("CARGO_BIN_EXE_hangman")).unwrap()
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

#[track_caller]
fn all_pass(flags: &str, students: &[&str]) {
    let run = grade(flags, students);
    assert_eq!(run.code, 0, "{}{}", run.out, run.err);
}

/// Each student fails just these checks, written `check:bug`, or `check` where no bug is named.
#[track_caller]
fn fail(flags: &str, cases: &[(&str, &str)]) {
    let students: Vec<_> = cases.iter().map(|case| case.0).collect();
    let run = grade(&format!("--json {flags}"), &students);
    let found = grades(&run).into_iter().map(|grade| {
        let failures = grade["failures"].as_array().unwrap().iter().map(|failure| {
            let names = [failure["check"].as_str(), failure["bug"].as_str()];
            names.into_iter().flatten().collect::<Vec<_>>().join(":")
        });
        failures.collect::<Vec<_>>().join(" ")
    });
    let found: Vec<_> = found.collect();
    let found = students.into_iter().zip(found.iter().map(String::as_str));
    assert_eq!((run.code, &found.collect::<Vec<_>>()[..]), (1, cases));
}
