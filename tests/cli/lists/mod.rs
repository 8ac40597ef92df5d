//! Word lists, through `hangman check` and real games.

mod cases;
mod encodings;
mod formats;
mod languages;
mod layouts;
mod limits;
mod marks;
mod published;
mod reports;
mod tables;

use serde_json::Value;

use crate::support::{Home, Run};

/// `hangman check` on one file. `command` is the file's name and any options.
fn run(command: &str, contents: impl AsRef<[u8]>) -> Run {
    let name = command.split(' ').next().unwrap();
    Home::with(name, contents).run(&format!("check {command}"), "")
}

#[track_caller]
fn report(command: &str, contents: impl AsRef<[u8]>) -> Value {
    let run = run(&format!("{command} --json"), contents);
    assert_eq!(run.code, 0, "{}", run.err);
    serde_json::from_str(&run.out).unwrap()
}

/// The entries of a report as `text|category|hint`, with ` / ` between them.
fn entries(report: &Value) -> String {
    let entries = report["entries"].as_array().unwrap().iter().map(|entry| {
        let parts = ["text", "category", "hint"].map(|part| entry[part].as_str().unwrap_or(""));
        parts.join("|").trim_end_matches('|').to_owned()
    });
    entries.collect::<Vec<_>>().join(" / ")
}

/// Each file has these entries, and no line of it is skipped.
#[track_caller]
fn assert_reads(command: &str, cases: &[(&str, &str)]) {
    let mut misread = Vec::new();
    for &(contents, expected) in cases {
        let report = report(command, contents);
        let (found, skipped) = (entries(&report), &report["skipped"]);
        if found != expected || *skipped != Value::Array(vec![]) {
            misread.push(format!("{contents:?} is {found:?}, skipping {skipped}"));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

/// What a game would print on standard error.
fn notes(command: &str, contents: impl AsRef<[u8]>) -> String {
    run(&format!("{command} --list"), contents).err
}
