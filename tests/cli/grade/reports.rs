//! What teachers and students read.

use serde_json::{Value, json};

use super::{grade, grades};
use crate::support::Home;

#[test]
fn a_failure_shows_the_game_the_families_and_the_bug() {
    let run = grade("--preset course", &["plain", "always-misses"]);
    insta::assert_snapshot!(
        run.out
            .replace(super::STUDENT.to_str().unwrap(), "./hangman")
    );
    run.fails(1, "1 of 2 submissions did not pass");
}

#[test]
fn a_failure_is_cut_down_and_depends_on_the_seed_alone() {
    let failures = |seed| {
        let flags = format!("--preset course --skip speed,crash,ending --json --seed {seed}");
        let grades = grades(&grade(&flags, &["sums-places", "sums-places spaced"]));
        assert_eq!(
            grades[0]["failures"][0]["list"],
            grades[1]["failures"][0]["list"]
        );
        grades[0]["failures"][0].clone()
    };
    let failure = failures("1");
    // A length line, and at most three words that lose to two pairs.
    assert!(
        failure["list"].as_array().unwrap().len() <= 8,
        "{failure:#}"
    );
    assert_ne!(failure["expected"], failure["seen"]);
    assert_eq!(failure, failures("1"));
    assert_ne!(failure["list"], failures("2")["list"]);
}

#[test]
fn csv_has_a_row_for_each_submission() {
    let run = grade(
        "--preset washington --skip speed --csv --bom",
        &["=plain", "hit-costs"],
    );
    let rows = [
        "\u{feff}Student,ID,Section,Grade,Identifier,Last modified (grade),submission,verdict,\
         passed,total,bugs,output,feedback,score,program,outlines,largest,places,occurrences,hit,\
         repeat,lives,vowels,win,final-word,ties,keys,random,speed,crash,ending,input,length,\
         secret,keypad,spaces,points",
        "'=plain,,,100,,,'=plain,pass,14,14,,,,100,,pass,pass,pass,pass,pass,pass,pass,skipped,\
         pass,pass,skipped,pass,pass,skipped,pass,pass,skipped,pass,skipped,skipped,skipped,skipped",
        "hit-costs,,,95,,,hit-costs,wrong,13,14,hit-costs,,\"Failed \"\"hit\"\": A hit costs no life.",
        "Likely bug: a hit costs a life.",
    ];
    assert_eq!(run.out.lines().take(4).collect::<Vec<_>>(), rows);
}

#[test]
fn the_score_follows_the_weights() {
    let scores = |flags: &str, students| {
        let grades = grades(&grade(&format!("--preset byu --json {flags}"), students));
        grades
            .iter()
            .map(|grade| grade["score"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        scores("", &["always-misses", "honest", "hit-costs"]),
        [47, 47, 95]
    );
    let weights = "--weight hit=1 --weight hit=99,speed=0 --skip crash";
    assert_eq!(scores(weights, &["hit-costs"]), [100 * 97 / 196]);
}

#[test]
fn gradescope_gets_the_same_marks_as_text() {
    let run = grade("--preset byu --gradescope", &["early-win"]);
    let results: Value = serde_json::from_str(&run.out).unwrap();
    let tests = results["tests"].as_array().unwrap();
    let sum = |field| -> f64 { tests.iter().map(|test| test[field].as_f64().unwrap()).sum() };
    assert_eq!(
        (sum("score").floor(), sum("max_score").round()),
        (96.0, 100.0)
    );
    assert_eq!(results["score"], json!(96));
    assert_eq!(results["output_format"], "text");
    let failed = tests
        .iter()
        .find(|test| test["status"] == "failed")
        .unwrap();
    assert!(
        failed["output"]
            .as_str()
            .unwrap()
            .contains("one word is left")
    );
}

#[cfg(unix)]
#[test]
fn unreadable_and_did_not_build_are_verdicts_that_quote_output_as_text() {
    let home = Home::with(
        "noise",
        r"printf '=1+1\033]0;title\007\033[2J\377\a\n'; exit 4",
    );
    for (flags, verdict) in [("", "unreadable"), ("--build", "did-not-build")] {
        let report = |format| {
            let mut command = home.command(&format!("grade --lives 6 {format} {flags}"));
            command.args((!flags.is_empty()).then_some("sh noise"));
            super::run(command.args(["--", "sh", "noise"]))
        };
        let grade = &grades(&report("--json"))[0];
        assert_eq!(
            [&grade["verdict"], &grade["problem"]["stop"]],
            [verdict, "failed"]
        );
        assert_eq!(grade["checks"]["hit"], "not-run");
        for (format, quoted) in [("", "| =1+1"), ("--csv", ",'=1+1")] {
            let run = report(format);
            run.says(quoted).fails(1, "did not pass");
            assert!(!run.out.contains(|c: char| c.is_control() && c != '\n'));
        }
    }
    home.run("grade -- ./absent", "")
        .says("could not be started");
}

#[cfg(unix)]
#[test]
fn the_table_gives_a_failed_builds_first_error() {
    let home = Home::with(
        "build",
        r"printf 'In main:\na.c:1: error: no x\na.c:2: error: no y\n  | ^~~\n'; exit 1",
    );
    let mut command = home.command("grade --build");
    let run = super::run(command.args(["sh build", "--", "./a.out"]));
    let row = run.out.lines().last().unwrap();
    assert!(row.ends_with("  a.c:1: error: no x"), "{row}");
}

#[cfg(unix)]
#[test]
fn the_table_quotes_no_output_but_an_error() {
    for (script, cause) in [
        ("echo Exiting; exit 1", "never shows a letter that we guess"),
        (
            "echo KeyError: 5; echo Exiting; exit 1",
            "crashes: KeyError: 5",
        ),
    ] {
        let run = Home::with("play", script).run("grade -- sh play", "");
        assert!(run.out.trim_end().ends_with(cause), "{}", run.out);
    }
}

#[test]
fn wrong_usage_is_refused() {
    let home = Home::with("file", "");
    home.run("grade --in file -- x", "")
        .fails(2, "file is not a folder");
    let among_folders = home.run("grade --in file . -- ./absent", "");
    assert!(among_folders.code == 1 && among_folders.err.contains("file is left out"));
    home.run("grade --gradescope --in . . -- x", "")
        .fails(2, "one submission");
    for flags in [
        "--list ../words.txt -- x",
        "--list /words.txt -- x",
        "--lives 99 -- x",
        "--skip nothing -- x",
        "--outlines ( -- x",
        "--csv --json -- x",
        "--build make",
        "--weight hit",
        "--weight nothing=1",
        "--bom",
        "--in absent*",
    ] {
        assert_eq!(home.run(&format!("grade {flags}"), "").code, 2, "{flags}");
    }
}

#[test]
fn a_mistyped_command_is_suggested() {
    let home = Home::new();
    for typed in ["grdae", "grdae x", "grdae --in a -- b"] {
        home.run(typed, "")
            .fails(2, "Did you mean `hangman grade`?");
    }
    home.run("zzzzzz x", "").fails(2, "lists the commands");
    home.run("--plain evil", "")
        .fails(2, "options go after them");
    assert!(home.run("grade --bogus", "").err.contains("--bogus"));
}
