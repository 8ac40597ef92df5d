//! `hangman learn` and `hangman link`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use jiff::ToSpan;
use jiff::civil::Date;
use serde_json::json;

use crate::support::Home;

const LIST: &str =
    "word,meaning,category\nder Hund,dog,Tiere\ngroß,big,Form\nriesig,\"huge, big\",Form\n";

fn learn(home: &Home, args: &str, lines: &[&str]) -> crate::support::Run {
    let run = home.run(&format!("learn {args}"), lines.join("\n") + "\n");
    assert_eq!(run.code, 0, "{run:#?}");
    run
}

/// Answers each `Meaning:` line as it comes, as a script for the first releases does.
fn script(home: &Home, args: &str, mut answer: impl FnMut(&str) -> &'static str) -> Vec<String> {
    let mut command = home.command(&format!("learn {args}"));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let lines = BufReader::new(output).lines().map(Result::unwrap);
    let lines: Vec<_> = lines
        .inspect(|line| {
            if let Some(meaning) = line.strip_prefix("Meaning: ") {
                writeln!(input, "{}", answer(meaning)).unwrap();
            }
        })
        .collect();
    assert!(child.wait().unwrap().success(), "{lines:#?}");
    lines
}

fn translate(meaning: &str) -> &'static str {
    match meaning {
        "dog" => "der Hund",
        "big" => "groß",
        _ => "riesig",
    }
}

#[test]
fn a_script_that_answers_each_meaning_gets_the_released_labels() {
    let home = Home::with("de.csv", LIST);
    let lines = script(&home, "de.csv", translate);
    for label in [
        "Category: ",
        "Meaning: ",
        "Puzzle: ",
        "Letters: ",
        "Wrong guesses left: ",
        "The answer is: ",
    ] {
        let count = lines.iter().filter(|line| line.starts_with(label)).count();
        assert_eq!(count, 3, "{label} in {lines:#?}");
    }
    assert_eq!(home.json("learn de.csv --json")["known"], 3);

    let lines = script(&home, "de.csv --all", |_| "nichts").join("\n");
    assert!(!lines.contains("lost") && !lines.contains('|'), "{lines}");
    assert_eq!(home.json("learn de.csv --json")["known"], 0);
}

#[test]
fn a_test_has_a_meaning_for_each_word_and_ends_with_the_mark() {
    let home = Home::with("de.csv", format!("{LIST}rot,red,Farben\n"));
    let args = "de.csv --test --category Tiere --category Form";
    let lines = script(&home, args, |meaning| match meaning {
        "dog" => "die Hund",
        other => translate(other),
    });
    assert_eq!(
        lines
            .iter()
            .filter(|line| line.contains("Meaning:"))
            .count(),
        3
    );
    assert!(
        lines
            .iter()
            .all(|line| !line.contains("Puzzle") && !line.contains("article"))
    );
    assert!(
        lines
            .iter()
            .any(|line| line.contains("der Hund") && line.contains("die Hund"))
    );
    assert_eq!(lines.last().unwrap(), "Mark: 2 of 3");
    assert_eq!(script(&home, args, |_| "").last().unwrap(), "Mark: 0 of 3");
}

#[test]
fn a_list_remembers_the_day_of_its_test() {
    let home = Home::with("de.csv", LIST);
    let today: Date =
        serde_json::from_value(home.json("learn de.csv --json")["next"].take()).unwrap();
    let day = today + 3.days();
    script(&home, &format!("de.csv --test-date {day}"), translate);
    let progress = home.json("learn de.csv --json");
    assert_eq!(progress["test_date"], day.to_string());
    assert_eq!(progress["next"], day.yesterday().unwrap().to_string());
}

#[test]
fn the_form_of_a_word_is_taught() {
    let home = Home::with("de.csv", LIST);
    let answers = ["Hund", "der", "die Hund", "der hund", "der Hund"];
    learn(&home, "de.csv --category Tiere", &answers)
        .says("with its article")
        .says("the article is wrong")
        .says("Mind the capitals: der Hund")
        .says("Hard: der Hund");

    let home = Home::with("de.csv", "word,meaning\n\"die Tür, -en\",door\n");
    learn(
        &home,
        "de.csv --lang de",
        &["die Tur", "die Tür, -en", "die Tür"],
    )
    .says("check the accents")
    .says("You typed: die T[u]r")
    .says("Hard: die Tür, -en");

    for (list, answer) in [
        ("word,meaning\nto go,gehen\n", "go"),
        ("German;English\nKatze (die);cat\n", "die Katze"),
    ] {
        learn(&Home::with("list.csv", list), "list.csv", &[answer]).says("1 of 1 known");
    }
}

#[test]
fn any_listed_translation_counts() {
    for answer in ["big", "large", "large, big", "great"] {
        let home = Home::with(
            "de.csv",
            "German;English\ngroß;big, large, great (of people)\n",
        );
        learn(&home, "de.csv --reverse", &[answer]).says("1 of 1 known");
    }
}

#[test]
fn a_synonym_is_free() {
    let home = Home::with(
        "de.csv",
        LIST.replace("big,Form\nriesig", "big,Mass\nriesig"),
    );
    learn(&home, "de.csv --category Mass", &["riesig", "groß"])
        .says("riesig means that too")
        .says("1 of 1 known");
}

#[test]
fn progress_belongs_to_the_player_and_the_word() {
    let home = Home::with("de.csv", LIST);
    learn(
        &home,
        "de.csv --category Tiere --name Ada",
        &["/show", "der Hund", "der Hund", "der Hund"],
    )
    .says("come back in a moment")
    .says("Hard: der Hund");
    home.write(
        "week-2.csv",
        LIST.replace("dog", "hound") + "die Katze,cat,Tiere\n",
    );
    let counts = |args: &str| {
        let progress = home.json(&format!("learn week-2.csv --progress --json {args}"));
        json!([progress["words"], progress["known"], progress["due"]])
    };
    assert_eq!(
        (counts("--name ADA"), counts("--name Bo")),
        (json!([4, 1, 0]), json!([4, 0, 0]))
    );
    learn(&home, "de.csv --progress --csv", &[])
        .says("word,meaning,category,state,due,rounds,lapses\nder Hund,dog,Tiere,known,");
    learn(&home, "de.csv --category Tiere", &[]).says("Nothing is due");
    assert_eq!(
        learn(&home, "de.csv --mistakes", &["der Hund"]).values("Meaning: "),
        ["dog"]
    );
    let scores = home.json("scores --json");
    assert_eq!(scores["statistics"]["played"], 0);
    assert!(
        scores["boards"]
            .as_object()
            .unwrap()
            .values()
            .all(|top| *top == json!([]))
    );
}

#[test]
fn a_list_can_be_turned_round_resumed_or_lack_meanings() {
    let home = Home::with("de.csv", LIST);
    learn(&home, "de.csv --category Tiere --reverse", &["d", "/quit"]).says("Meaning: der Hund");
    home.play("resume", "o g dog dog dog")
        .says("Resuming after: d")
        .says("1 of 1 known");
    home.write("plain.txt", "cat\n");
    learn(&home, "plain.txt", &["cat"]).says("gives no meaning");
    home.run("", "6\n1\n\n/quit\n")
        .says("1. de.csv")
        .says("1. Learn")
        .says("Meaning: ");
}

#[test]
fn the_terminal_prints_links_that_hide_their_answers() {
    let home = Home::with("de.csv", LIST);
    home.run("link de.csv", "").fails(2, "--site");
    for args in ["link de.csv", "link --word Hund", "daily", "evil"] {
        let run = home.play(
            &format!("{args} --site https://example.org/play/"),
            crate::support::EVERY_LETTER,
        );
        let link = run.out.lines().last().unwrap();
        assert!(
            link.starts_with("https://example.org/play/#/open/") && !link.contains("Hund"),
            "{link}"
        );
    }
}
