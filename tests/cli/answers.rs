//! How a test is marked. `answers.json` has one small list for each kind of answer that is easy to
//! misjudge.

use std::fs;
use std::path::Path;

use lists::{ReadOptions, WordList};
use school::answers::{Closeness, Synonyms};
use serde_json::Value;

use crate::learn::script;
use crate::support::{Home, fixture, published};

#[test]
fn every_case_gets_its_mark_and_shows_what_was_typed() {
    let folder = fixture("answers");
    let cases: Vec<Value> =
        serde_json::from_slice(&fs::read(folder.join("answers.json")).unwrap()).unwrap();
    assert_eq!(cases.len() + 1, fs::read_dir(&folder).unwrap().count());
    for case in cases {
        let name = case["file"].as_str().unwrap();
        let home = Home::with(name, fs::read(folder.join(name)).unwrap());
        let mut args = vec![name, "--test"];
        args.extend(
            case["args"]
                .as_array()
                .unwrap()
                .iter()
                .filter_map(Value::as_str),
        );
        let answer = |meaning: &str| {
            case["typed"][meaning]
                .as_str()
                .unwrap_or("no such question")
        };
        let lines = script(&home, &args.join(" "), answer);
        assert_eq!(
            lines.last().unwrap(),
            &format!("Mark: {}", case["mark"].as_str().unwrap()),
            "{lines:#?}"
        );
        for (meaning, typed) in case["typed"].as_object().unwrap() {
            let is_its_row = |line: &String| {
                line.starts_with(meaning.as_str()) && line.contains(typed.as_str().unwrap())
            };
            assert!(lines.iter().any(is_its_row), "{lines:#?}");
        }
    }
}

/// Checks each list in a folder, and returns how many entries it checked.
fn check_own_answers(folder: &Path) -> usize {
    let mut checked = 0;
    for file in fs::read_dir(folder).unwrap() {
        let path = file.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        if name.ends_with(".json") {
            continue;
        }
        let Ok(list) = WordList::parse(name, fs::read(&path).unwrap(), &ReadOptions::default())
        else {
            continue;
        };
        let synonyms = Synonyms::of(&list);
        for entry in list.entries() {
            let word = synonyms.ask_word(&entry);
            let mut asked = vec![(word.clone(), entry.text), (word, entry.written)];
            asked.extend(synonyms.ask_meaning(&entry).zip(entry.meaning));
            for (question, answer) in asked {
                for typed in [answer, question.answer()] {
                    assert_eq!(
                        question.judge(typed).closeness,
                        Closeness::Right,
                        "{name}: {entry:?}"
                    );
                }
                let says_something = |shown: String| shown.replace("___", "").trim() != "";
                assert!(
                    question.shown().is_none_or(says_something),
                    "{name}: {entry:?}"
                );
            }
            checked += 1;
        }
    }
    checked
}

#[test]
fn every_entry_accepts_its_own_word_and_meaning_and_no_question_is_empty() {
    assert!(check_own_answers(&fixture("lists/cases")) > 400);
}

#[test]
#[ignore = "needs the published lists in HANGMAN_TEST_DATA"]
fn so_does_every_entry_of_the_published_lists() {
    assert!(check_own_answers(&published("corpus")) > 15_000);
}
