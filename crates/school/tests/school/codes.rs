//! Hand-in codes, as chat programs pass them on.

use game::players::PlayerId;
use jiff::civil::date;
use school::homework::code::{self, Unreadable};
use school::homework::{Answer, Try, word_key};
use serde_json::{Value, json};

fn sample(name: &str) -> Try {
    let answer = |word, is_right, typed: &[&str]| Answer {
        key: word_key(word),
        is_right,
        typed: typed.iter().map(|&text| text.to_owned()).collect(),
    };
    Try {
        homework: Some("00123456789abcde".to_owned()),
        title: "Unit 3.2".to_owned(),
        pupil: Some(PlayerId("fedcba9876543210".to_owned())),
        name: name.to_owned(),
        number: 2,
        ended: 1_800_000_000,
        day: date(2027, 1, 15),
        is_test: true,
        is_turned: false,
        known: 1,
        total: 3,
        answers: vec![
            answer("el perro", true, &[]),
            answer("el papá", false, &["el papa", "<b>"]),
            answer("el gato", false, &[]),
        ],
    }
}

fn readings(text: &str) -> Vec<Result<Try, Unreadable>> {
    let found = code::find(text).into_iter();
    found
        .map(|(_, reading)| reading.map(|(_, sent)| sent))
        .collect()
}

#[test]
fn the_codes_of_every_release_are_read() {
    let recorded = include_str!("../../../../tests/fixtures/hand-ins.json");
    for case in serde_json::from_str::<Vec<Value>>(recorded).unwrap() {
        let (text, sent) = code::read(case["code"].as_str().unwrap()).unwrap();
        assert_eq!(text, case["code"]);
        let answers = sent.answers.iter();
        let answers =
            answers.map(|one| json!({"key": one.key, "isRight": one.is_right, "typed": one.typed}));
        let holds = json!({
            "name": sent.name, "list": sent.title, "ended": sent.ended, "isTest": sent.is_test,
            "isTurned": sent.is_turned, "known": sent.known, "total": sent.total,
            "answers": answers.collect::<Vec<_>>(),
        });
        assert_eq!(holds, case["holds"]);
    }
    assert_eq!(word_key("el papá"), 6_190_333);
}

#[test]
fn a_code_is_read_however_it_is_wrapped_quoted_or_followed() {
    for letters in 1..=40 {
        let sent = sample(&"Z".repeat(letters));
        let written = code::write(&sent);
        assert!(
            written["HM2-".len()..]
                .chars()
                .all(|sign| sign.is_ascii_alphanumeric())
        );
        let pieces: Vec<_> = written
            .as_bytes()
            .chunks(23)
            .map(String::from_utf8_lossy)
            .collect();
        let wrapped = ["\r\n> ", "=\n", " ", "\u{200b}"].map(|between| pieces.join(between));
        let followed = ["", ".", "a", "Zb", " thanks, bye"].map(|end| format!("{written}{end}"));
        for text in wrapped.iter().chain(&followed) {
            let found = code::find(&format!("Ана: {text}"));
            assert_eq!(found, [(8, Ok((written.clone(), sent.clone())))], "{text}");
        }
    }
}

#[test]
fn a_code_that_is_cut_or_changed_anywhere_is_named_and_never_misread() {
    let sent = sample("Ана 🙂");
    let written = code::write(&sent);
    // The last letter may hold bits that stand for nothing.
    for at in "HM2-".len()..written.len() - 1 {
        let before = &written[..at];
        let after = &written[at + 1..];
        let other = if &written[at..=at] == "x" { "y" } else { "x" };
        for damaged in [
            before.to_owned(),
            format!("{before}{after}"),
            format!("{before}{other}{after}"),
        ] {
            // A Z that has lost the "a" after it still stands for itself.
            if damaged.replace("Za", "Z") == written.replace("Za", "Z") {
                continue;
            }
            let found = readings(&format!("{damaged}\n{written}"));
            assert_eq!(
                found,
                [Err(Unreadable::Damaged), Ok(sent.clone())],
                "{damaged}"
            );
        }
    }
    assert_eq!(readings("Bo 9:14 HM3-abc"), [Err(Unreadable::Newer)]);
}

#[test]
fn a_code_with_a_changed_hyphen_or_capital_is_read_or_named() {
    let sent = sample("Ana");
    let written = code::write(&sent);
    for start in [
        "Hm2-",
        "hm2‑",
        "HM2–",
        "HM2 — ",
        "HM2 ",
        "HM2",
        "HM2_",
        "HM2\u{ad}",
    ] {
        let changed = written.replace("HM2-", start);
        assert_eq!(readings(&changed), [Ok(sent.clone())], "{start}");
    }
    for changed in [written.to_lowercase(), written.to_uppercase()] {
        assert_eq!(readings(&changed), [Err(Unreadable::Damaged)]);
    }
}
