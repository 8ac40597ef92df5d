use serde_json::json;

use super::{entries, notes, report, run};
use crate::support::Home;

const FILE: &str =
    "# week 3\nword,category,hint\ncat,Pets,purrs\n\ncat,Pets,\ncat,Verbs,\n42,Pets,\n";

#[test]
fn the_text_says_what_was_understood() {
    let expected = "\
List:       a.csv
Format:     csv
Encoding:   UTF-8
Language:   English (en)
Letters:    abcdefghijklmnopqrstuvwxyz
Entries:    2
Hints:      1
Categories: 2
  Pets: 1
  Verbs: 1
Lengths:    1
  3 letters: 2
Duplicates: 1
  cat
Skipped:    1
  line 7 (42): there is no letter in it
Note: line 1 (# week 3): it is a title, a header or a comment
Note: line 2 (word, hint): it is a title, a header or a comment
Note: the word is in column 1, the hint in column 3, the category in column 2
";
    assert_eq!(run("a.csv", FILE).out, expected);
}

#[test]
fn the_json_and_the_list_are_for_scripts() {
    let mut report = report("a.csv", FILE);
    assert_eq!(report["notes"].take().as_array().unwrap().len(), 3);
    let expected = json!({
        "name": "a.csv", "format": "csv", "encoding": "UTF-8", "language": "en",
        "categories": ["Pets", "Verbs"], "lengths": {"3": 2}, "duplicates": 1, "notes": null,
        "alternatives": [],
        "skipped": [{"line": 7, "text": "42", "reason": "there is no letter in it"}],
        "entries": [
            {"text": "cat", "category": "Pets", "hint": "purrs"},
            {"text": "cat", "category": "Verbs", "hint": null},
        ],
    });
    assert_eq!(report, expected);
    assert_eq!(
        run("a.csv --list", FILE).out,
        "cat\tPets\tpurrs\ncat\tVerbs\t\n"
    );
}

#[test]
fn every_command_names_the_rows_that_are_not_words() {
    let home = Home::with(
        "a.txt",
        "Week 3\n\nWord - Meaning\nPets:\nko - cow\n42\nkat - cat\n",
    );
    for command in [
        "check",
        "check --json",
        "learn",
        "puzzle",
        "classic",
        "solve",
        "trace --guesses a --length 2",
        "link --site https://example.org",
    ] {
        let said = home.run(&format!("{command} a.txt"), "").err;
        for row in [
            "line 1 (Week 3)",
            "line 3 (Word, Meaning)",
            "line 4 (Pets)",
            "line 6 (42)",
        ] {
            assert!(said.contains(row), "{command}: {said}");
        }
    }
}

#[test]
fn copies_and_blank_lines_do_not_count() {
    let file = "banana\n\nbanana\nbandit\n \nbanana\nbanter\n";
    assert_eq!(report("a.txt", file)["duplicates"], 2);
    assert_eq!(
        Home::with("a.txt", file).json("trace a.txt --guesses b --json")["start"],
        3
    );
    assert_eq!(report("a.txt", "bål\nba\u{30a}l\n")["duplicates"], 1);
}

#[test]
fn capitalised_entries_can_be_left_out() {
    let (command, file) = ("a.txt --skip-capitalised", "Aaron\nabbey\nÉmile\n");
    assert_eq!(entries(&report(command, file)), "abbey");
    run(command, file).says("line 3 (Émile): it is capitalised");
    assert!(!notes(command, file).contains("skipped"));
    run(command, "Aaron").fails(2, "leave out --skip-capitalised");
}

#[test]
fn without_a_file_it_shows_a_built_in_list() {
    let home = Home::new();
    home.play("check", "").says("built-in English words");
    home.play("check --built-in puzzle --lang el", "")
        .says("built-in Greek puzzles");
    home.run("check --lang ru", "")
        .fails(2, "no built-in Russian list");
}

#[test]
fn an_unusable_file_is_named_with_the_cause() {
    let files: [(&[u8], &str); 8] = [
        (b"", "there are no words in it"),
        (b" \n\n# only this\n", "there are no words in it"),
        (b"word,hint\n", "there are no words in it"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "this is a picture"),
        (b"\x7fELF\x02\x01\x01\0\0\0\0\0", "this is a binary file"),
        (b"{\\rtf1 cat}", "this RTF document"),
        (
            b"<!DOCTYPE html><html>cat</html>",
            "this is XML or HTML, but not KVTML",
        ),
        (b"PK\x03\x04cat", "the workbook is damaged"),
    ];
    for (file, cause) in files {
        run("a.txt", file).fails(2, &format!("a.txt: {cause}"));
    }
    let home = Home::new();
    home.run("check no/a.txt", "")
        .fails(2, "no/a.txt: there is no such file");
    home.run("check .", "").fails(2, ".: this is a folder");
}

#[test]
fn nothing_in_a_list_can_steer_the_terminal() {
    let file = "word,category,hint\nca\u{202e}t,\x1b[2J,\u{9b}31m\n\x1b]0;dog,a,b\n";
    let home = Home::with("a.csv", file);
    for command in [
        "check a.csv",
        "check a.csv --list",
        "check a.csv --json",
        "a.csv --name A",
    ] {
        let run = home.play(command, "/hint c a t");
        let shown = run.out + &run.err;
        assert!(!shown.contains(['\x1b', '\u{9b}', '\u{202e}']), "{shown:?}");
    }
    assert!(notes("a.csv", file).contains("line 3 (�]0;dog): it holds a control character"));
}
