//! `hangman solve`.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Home, NINE_WORDS};

const MIXED: &str = "act\ncat\nsun\nbill\nfill\nhill\nball\n";

/// The one row for a pattern, which may hold spaces.
fn position(home: &Home, pattern: &str, more: &str) -> Value {
    let mut command = home.command(&format!("solve w.txt --json {more}"));
    let output = command.args(["--pattern", pattern]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice::<[Value; 1]>(&output.stdout).unwrap()[0].clone()
}

fn row(length: usize, words: usize, par: u64, best: &str) -> Value {
    json!({"length": length, "words": words, "lower": par, "upper": par, "best": best})
}

#[test]
fn every_length_gets_a_row_and_a_pipe_no_progress_bar() {
    let home = Home::with("w.txt", MIXED);
    let run = home.play("solve w.txt", "");
    let table = "\
Length  Words  Par  Best guess
     3      3    1  a
     4      4    2  i
";
    assert_eq!((run.out.as_str(), run.err.as_str()), (table, ""));
    let rows = json!([row(3, 3, 1, "a"), row(4, 4, 2, "i")]);
    assert_eq!(home.json("solve w.txt --json"), rows);
    assert_eq!(home.json("solve w.txt --json --length 4"), json!([rows[1]]));
}

#[test]
fn a_pattern_and_its_misses_name_one_position() {
    let home = Home::with("w.txt", NINE_WORDS);
    assert_eq!(position(&home, "_oo_", "--missed ae"), row(4, 2, 1, "c"));
    assert_eq!(position(&home, "_OO_", "--missed C,c"), row(4, 1, 0, "d"));
    assert_eq!(position(&home, "____", "--missed o")["words"], 6);
    assert_eq!(position(&home, "a___", ""), row(4, 1, 0, "l"));
    assert_eq!(position(&home, "cool", "")["best"], Value::Null);
}

#[test]
fn a_pattern_folds_like_the_list() {
    let home = Home::with("w.txt", "cœur\nsœur\nfleur\n");
    assert_eq!(position(&home, "_Œ__", "--lang fr")["words"], 2);
    home.write("w.txt", "λόγος\nλόφος\nνόμος\n");
    assert_eq!(position(&home, "λο\u{301}_ος", ""), row(5, 2, 1, "γ"));
}

#[test]
fn phrases_are_reached_by_their_shape() {
    let home = Home::with("w.txt", "big cat\nbig bat\nbig hat\n");
    assert_eq!(home.json("solve w.txt --json"), json!([row(6, 3, 1, "b")]));

    home.write("w.txt", "big cat\nbig bat\nold owls\n");
    home.run("solve w.txt", "").fails(2, "--pattern");
    assert_eq!(position(&home, "___ _a_", ""), row(6, 2, 0, "b"));

    home.write("w.txt", "big cat\nowl\nfox\nhen\n");
    let run = home.play("solve w.txt", "");
    assert!(run.err.contains("left out"), "{run:?}");
}

#[test]
fn at_the_time_limit_there_are_bounds() {
    let home = Home::new();
    let proved = home.json("solve --length 7 --json")[0].clone();
    assert_eq!(proved["lower"], proved["upper"]);
    let cut = home.json("solve --length 7 --json --time-limit 1e-9")[0].clone();
    assert!(cut["lower"].as_u64() < proved["lower"].as_u64());
    assert!(cut["upper"].as_u64() >= proved["upper"].as_u64());
    let run = home.play("solve --length 7 --time-limit 1e-9", "");
    run.says(&format!("{} to {}", cut["lower"], cut["upper"]));
    assert!(run.err.contains("not proved"), "{run:?}");
}

#[test]
fn a_position_that_cannot_be_is_explained() {
    let home = Home::with("w.txt", NINE_WORDS);
    for (args, message) in [
        ("--length 9", "no word of length 9: choose from 4"),
        ("--pattern ?oo?", "write _ for each hidden letter"),
        ("--pattern __o_", "shown wherever it occurs"),
        ("--pattern _oo_ --missed cg", "check --missed"),
        ("--pattern _oo_ --missed o", "o is in both"),
        ("--pattern _oo_ --missed 7", "--missed holds '7'"),
        ("--pattern _λ__", "not in the English alphabet"),
        ("--pattern ...", "there is no letter in it"),
    ] {
        home.run(&format!("solve w.txt {args}"), "")
            .fails(2, message);
    }
    for args in [
        "--missed e",
        "--missed e --length 4",
        "--pattern ____ --length 4",
        "--time-limit 0",
        "--time-limit=-1",
        "--time-limit NaN",
    ] {
        assert_eq!(home.run(&format!("solve w.txt {args}"), "").code, 2);
    }
}

// scripts/test_check_proof.py gives proofs to the checker.

#[test]
fn a_proof_is_written_beside_the_usual_output() {
    let home = Home::with("w.txt", "ox\nball\nbell\nbill\nbull\nfill\nhill\nsell\n");
    let plain = home.play("solve w.txt --length 4", "");
    assert_eq!(home.play("solve w.txt --length 4 --proof out", ""), plain);
    let proof = fs::read_to_string(home.path().join("out")).unwrap();
    assert!(proof.ends_with("bounds 3 3\nguess ____ - b\nforce 1 b_ll fhs 3\n"));
    assert!(include_str!("../../docs/solver.md").contains(&proof));
}

#[test]
fn a_proof_needs_one_position_and_a_file_of_its_own() {
    let home = Home::with("w.txt", MIXED);
    for (args, message) in [
        ("--proof out", "--length or --pattern"),
        ("--proof out --length 9", "no word of length 9"),
        ("--proof ./w.txt --length 3", "is the word list"),
        ("--proof no/out --length 3", "cannot be written to no/out"),
    ] {
        home.run(&format!("solve w.txt {args}"), "")
            .fails(2, message);
    }
    assert!(!home.path().join("out").exists());
    assert_eq!(
        fs::read_to_string(home.path().join("w.txt")).unwrap(),
        MIXED
    );
}
