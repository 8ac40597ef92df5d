//! `hangman learn` and `hangman link`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::Arc;

use game::Client;
use game::settings::ListId;
use game::storage::{Store, transact};
use jiff::ToSpan;
use jiff::civil::Date;
use school::learning::{Deck, Grade, LearningPlan, Memories};
use school::links::{Activity, ListLink};
use serde_json::json;
use store::{Database, system};

use crate::support::{EVERY_LETTER, Home, Run, fixture};

const LIST: &str =
    "word,meaning,category\nder Hund,dog,Tiere\ngroß,big,Form\nriesig,\"huge, big\",Form\n";

fn learn(home: &Home, args: &str, lines: &[&str]) -> Run {
    let run = home.run(&format!("learn {args}"), lines.join("\n") + "\n");
    assert_eq!(run.code, 0, "{run:#?}");
    run
}

/// Answers each `Meaning:` line as it comes.
pub fn script<'a>(home: &Home, args: &str, mut answer: impl FnMut(&str) -> &'a str) -> Vec<String> {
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
fn a_pipe_is_asked_by_the_meaning_alone_as_a_person_is() {
    let home = Home::with("de.csv", LIST);
    let lines = script(&home, "de.csv", translate);
    let count = |label| lines.iter().filter(|line| line.starts_with(label)).count();
    assert_eq!(
        [count("Meaning: "), count("Puzzle: ")],
        [3, 0],
        "{lines:#?}"
    );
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
        .says("come back in a moment");

    let home = Home::with("de.csv", "word,meaning\n\"die Tür, -en\",door\n");
    learn(
        &home,
        "de.csv --lang de",
        &["die Tur", "die Tür, -en", "die Tür"],
    )
    .says("check the accents")
    .says("You typed: die T[u]r")
    .says("die Tur, die Tür  learnt");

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
    .says("You won 1 card");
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

/// The names of the kept lists, as the menu offers them.
fn kept_lists(home: &Home) -> Vec<String> {
    let run = home.run("", "your own list\n/quit\n");
    let (_, offered) = run.out.split_once("Which (Enter for 1)? \n").unwrap();
    let names = offered.lines().filter_map(|line| line.split_once(". "));
    names.map(|(_, name)| name.to_owned()).collect()
}

#[test]
fn files_of_one_name_in_two_folders_are_two_lists() {
    let home = Home::new();
    for (folder, entry) in [("fr", "le chien,dog"), ("de", "der Hund,dog")] {
        fs::create_dir(home.path().join(folder)).unwrap();
        home.write(
            &format!("{folder}/unit1.txt"),
            format!("word,meaning\n{entry}\n"),
        );
    }
    learn(&home, "fr/unit1.txt --test-date 2999-01-01", &["le chien"]);
    learn(&home, "de/unit1.txt", &["der Hund"]);
    assert!(home.json("learn de/unit1.txt --json")["test_date"].is_null());

    learn(&home, "de/unit1.txt --progress --test-date 2999-02-02", &[]);
    assert_eq!(
        home.json("learn fr/unit1.txt --json")["test_date"],
        "2999-01-01"
    );
    assert_eq!(
        home.json("learn de/unit1.txt --json")["test_date"],
        "2999-02-02"
    );
    assert_eq!(kept_lists(&home), ["unit1.txt", "unit1.txt (2)"]);

    let address = home
        .run("link de/unit1.txt --site https://example.org/", "")
        .out;
    let link = ListLink::read(address.split_once("#/open/").unwrap().1).unwrap();
    assert_eq!(link.list.name, "unit1");
}

#[test]
fn a_command_that_fails_keeps_neither_its_list_nor_its_player() {
    let home = Home::with("de.csv", LIST);
    learn(
        &home,
        "de.csv --name Ann --test-date 2999-01-01",
        &["/quit"],
    );
    home.write("fr.csv", "word,meaning\nle chien,dog\n");
    assert_eq!(
        home.run("learn fr.csv --category nope --name Typo", "")
            .code,
        2
    );
    assert_eq!(kept_lists(&home), ["de.csv"]);
    assert_eq!(home.json("learn de.csv --json")["test_date"], "2999-01-01");
}

#[test]
fn a_file_that_is_renamed_and_edited_at_once_stays_one_list() {
    let home = Home::with("de.csv", LIST);
    learn(&home, "de.csv --test-date 2999-01-01", &["/quit"]);
    fs::remove_file(home.path().join("de.csv")).unwrap();
    home.write("week.csv", format!("{LIST}die Katze,cat,Tiere\n"));
    assert_eq!(
        home.json("learn week.csv --json")["test_date"],
        "2999-01-01"
    );
}

#[test]
fn two_sheets_of_one_workbook_are_two_lists() {
    let home = Home::with("a.xlsx", fs::read(fixture("lists/sheets.xlsx")).unwrap());
    let test_date =
        |sheet| home.json(&format!("learn a.xlsx --json --sheet {sheet}"))["test_date"].take();
    learn(
        &home,
        "a.xlsx --sheet Dyr --progress --test-date 2999-01-01",
        &[],
    );
    learn(
        &home,
        "a.xlsx --sheet Mad --progress --test-date 2999-02-02",
        &[],
    );
    assert_eq!(test_date("Dyr"), "2999-01-01");
    assert_eq!(test_date("Mad"), "2999-02-02");
}

#[test]
fn a_file_that_is_edited_or_moved_stays_one_list() {
    let home = Home::with("de.csv", LIST);
    learn(&home, "de.csv --test-date 2999-01-01", &["/quit"]);

    home.write("de.csv", "word,meaning\ndie Katze,cat\n");
    learn(&home, "de.csv --test", &["die Katze"]).says("Mark: 1 of 1");
    assert_eq!(kept_lists(&home), ["de.csv"]);

    fs::create_dir(home.path().join("old")).unwrap();
    fs::rename(
        home.path().join("de.csv"),
        home.path().join("old/tiere.csv"),
    )
    .unwrap();
    learn(&home, "old/tiere.csv --test", &["die Katze"]);
    assert_eq!(kept_lists(&home), ["tiere.csv"]);
    assert_eq!(
        home.json("learn old/tiere.csv --json")["test_date"],
        "2999-01-01"
    );
}

#[test]
#[cfg(unix)]
fn a_played_file_and_a_pipe_are_not_kept() {
    let home = Home::with("de.csv", LIST);
    home.play("classic de.csv --name Ada", "/quit");
    let run = home.run("link /dev/stdin --site https://example.org/", LIST);
    run.says("https://example.org/#/open/");
    assert!(kept_lists(&home).is_empty());
}

#[test]
fn resume_takes_the_game_or_sitting_that_was_moved_in_last() {
    let home = Home::with("de.csv", LIST);
    learn(&home, "de.csv", &["/quit"]);
    home.play("daily", "q /quit");
    home.play("resume", "/quit").says("Resuming after: q");
    learn(&home, "de.csv", &["/show", "/quit"]);
    home.play("resume", "/quit").says("Meaning: ");
}

#[test]
fn the_terminal_prints_links_that_carry_what_was_asked_for() {
    let home = Home::with("de.csv", LIST);
    home.run("link de.csv", "").fails(2, "--site");
    let link = |args: &str| {
        let run = home.play(
            &format!("{args} --site https://example.org/play/"),
            EVERY_LETTER,
        );
        let address = run.out.lines().last().unwrap();
        address
            .strip_prefix("https://example.org/play/#/open/")
            .unwrap()
            .to_owned()
    };
    for args in ["link --word Hund", "daily", "evil"] {
        game::links::Link::read(&link(args)).unwrap();
    }

    let list_link = |args: &str| ListLink::read(&link(args)).unwrap();
    let whole = list_link("link de.csv");
    assert!(whole.list.entries.contains("der Hund"));
    assert!(matches!(
        whole.activity(ListId::default()),
        Ok(Activity::Learn(..))
    ));

    let part = list_link("link de.csv --category form --game classic");
    assert!(part.list.entries.contains("riesig") && !part.list.entries.contains("Hund"));
    assert!(matches!(
        part.activity(ListId::default()),
        Ok(Activity::Play(_))
    ));
    assert!(part.id.is_some() && part.id == list_link("link de.csv --game learn").id);
}

#[test]
fn a_word_stays_known_when_its_row_is_read_with_other_marks() {
    let home = Home::with("de.tsv", "warten auf +A\twait for\n");
    let as_it_was = json!({"name": "old", "language": "de", "letters": "", "entries": "warten auf +A\t\twait for\n"});
    let store: Arc<dyn Store> = Arc::new(Database::open_in(&home.data()).unwrap());
    transact(&store, |tx| {
        system::client(Client::TERMINAL).run(tx, |solo| {
            let list = solo.add_list(&serde_json::from_value(as_it_was.clone())?, None)?;
            let deck = Deck::load(
                solo,
                &LearningPlan {
                    list,
                    ..LearningPlan::default()
                },
            )?;
            let today = solo.today();
            Memories::update(solo, &deck.cards[0].subject, |trace| {
                trace.add(today, Grade::Right.rating().unwrap(), true);
            })
        })
    })
    .unwrap();
    let progress = home.json("learn de.tsv --json");
    assert_eq!(
        (&progress["entries"][0]["word"], &progress["known"]),
        (&json!("warten auf"), &json!(1))
    );
}

#[test]
fn a_word_stays_known_with_its_half_space_put_back_or_its_sides_swapped() {
    let home = Home::with("fa.tsv", "Persian\tEnglish\nکتابها\tbooks\n");
    home.run("learn fa.tsv --test", "کتابها\n");
    home.write("spaced.tsv", "Persian\tEnglish\nکتاب\u{200c}ها\tbooks\n");
    home.write("swapped.tsv", "English\tPersian\nbooks\tکتابها\n");
    let known = |list: &str| home.json(&format!("learn {list} --json"))["known"].clone();
    assert_eq!(known("spaced.tsv"), 1);
    assert_eq!(known("swapped.tsv --reverse"), 1);
    assert_eq!(known("swapped.tsv"), 0);
}

#[test]
fn csv_keeps_as_text_what_a_spreadsheet_would_change() {
    let home = Home::with("fr.tsv", "moitié\t1/2\nBond\t007\ndouze\t12\nchat\tcat\n");
    let run = home.run("learn fr.tsv --columns text,hint --csv", "");
    run.says("moitié,'1/2,")
        .says("Bond,'007,")
        .says("douze,12,");
}

#[test]
fn homework_that_needs_meanings_is_refused_when_it_is_set() {
    let home = Home::with("bare.txt", "apple\npear\n");
    home.run(
        "link bare.txt --game learn --reverse --site https://example.org/",
        "",
    )
    .fails(2, "meaning");
}
