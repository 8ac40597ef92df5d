//! Learning as a page or a program meets it: JSON in, and JSON out.

use std::cell::Cell;
use std::collections::HashSet;

use jiff::ToSpan;
use jiff::civil::date;
use serde_json::{Value, json};

use crate::deal::Settings;
use crate::player::{Name, Player};
use crate::solo::{Progress, Solo};
use crate::store::Memory;
use crate::{Moment, api};
use dice::Dice;

#[derive(Default)]
struct Pupil {
    store: Memory,
    day: Cell<i32>,
    requests: Cell<u32>,
}

impl Pupil {
    fn solo(&self) -> Solo<'_> {
        self.requests.set(self.requests.get() + 1);
        let now = Moment {
            millis: i64::from(self.requests.get()) * 1000,
            local: (date(2027, 1, 1) + self.day.get().days()).at(12, 0, 0, 0),
        };
        let dice = Dice::from_phrase(&self.requests.get().to_string());
        Solo::new(
            &self.store,
            &[],
            Player::new("phone", Name::default()),
            now,
            dice,
        )
    }

    fn ask(&self, request: Value) -> Value {
        let envelope = json!({"name": "", "picture": "gallows", "site": "", "request": request});
        let reply = api::serve(&self.solo(), serde_json::from_value(envelope).unwrap());
        let reply = serde_json::to_value(reply.unwrap()).unwrap();
        reply.as_object().unwrap().values().next().unwrap().clone()
    }

    /// `entries` are `word=meaning` or `word=meaning=category`, with `|` between them.
    fn keep(&self, name: &str, language: &str, entries: &str) -> Value {
        let line = |entry: &str| {
            let cells: Vec<_> = entry.split('=').collect();
            format!(
                "{}\t{}\t{}\n",
                cells[0],
                cells.get(2).unwrap_or(&""),
                cells[1]
            )
        };
        let entries: String = entries.split('|').map(line).collect();
        let meanings = json!({"language": "en", "letters": ""});
        let list = json!({"name": name, "language": language, "letters": "", "meanings": meanings, "entries": entries});
        json!({"mode": "learn", "list": self.ask(json!({"ask": "keep-list", "list": list}))})
    }

    fn begin(&self, settings: &Value) -> Value {
        self.ask(json!({"ask": "begin", "settings": settings}))
    }

    fn play(&self, round: &Value, command: Value) -> Value {
        let quote = json!({"game": round["game"], "moves": round["moves"]});
        self.ask(json!({"ask": "play", "quote": quote, "command": command}))
    }

    fn answer(&self, round: &Value, typed: &str) -> Value {
        self.play(round, json!({"answer": typed}))
    }

    fn next(&self, round: &Value) -> Value {
        self.ask(json!({"ask": "next", "game": round["game"]}))
    }

    /// Plays a whole sitting, and returns its last screen.
    fn sit(&self, settings: &Value, mut play: impl FnMut(&Value) -> Value) -> Value {
        let mut round = play(&self.begin(settings));
        while round["lesson"]["recap"].is_null() {
            assert!(!round["view"]["ending"].is_null(), "{round:#}");
            round = play(&self.next(&round));
        }
        round
    }

    /// For lists whose words are their meanings with a `w` in front.
    fn know(&self, round: &Value) -> Value {
        self.answer(round, &format!("w{}", meaning(round)))
    }

    fn progress(&self, settings: &Value) -> Progress {
        self.solo().progress(&parsed(settings)).unwrap()
    }
}

fn parsed(settings: &Value) -> Settings {
    serde_json::from_value(settings.clone()).unwrap()
}

fn with(settings: &Value, field: &str, value: Value) -> Value {
    let mut settings = settings.clone();
    settings[field] = value;
    settings
}

fn meaning(round: &Value) -> &str {
    round["view"]["meaning"].as_str().unwrap()
}

/// The blanks that a learner sees.
fn cue(round: &Value) -> String {
    let tiles = round["view"]["tiles"].as_array().unwrap().iter();
    let tiles = tiles.filter(|_| round["lesson"]["question"]["shows_blanks"] == true);
    tiles.map(|tile| tile["text"].as_str().unwrap()).collect()
}

/// Entries such as `wab=ab=U1`, ten to a unit.
fn many(count: u16) -> String {
    let entry = |at: u16| {
        let name =
            String::from_iter([at / 26, at % 26].map(|letter| char::from(b'a' + letter as u8)));
        format!("w{name}={name}=U{}", at / 10 + 1)
    };
    (0..count).map(entry).collect::<Vec<_>>().join("|")
}

#[test]
fn a_shown_word_returns_with_fewer_letters_and_is_known_only_at_the_top() {
    let pupil = Pupil::default();
    let list = pupil.keep("fr", "fr", "la pomme=apple");
    let mut seen = Vec::new();
    let end = pupil.sit(&list, |round| {
        seen.push((cue(round), pupil.progress(&list).known));
        match seen.len() {
            1 => pupil.play(round, json!("show")),
            _ => pupil.answer(round, "la pomme"),
        }
    });
    let cues = ["", "l_ p___e", "__ _____", ""];
    assert_eq!(seen, cues.map(|cue| (cue.to_owned(), 0)));
    assert_eq!(end["lesson"]["known"], "1 of 1 known");
}

#[test]
fn seven_words_take_turns_and_none_comes_twice_running() {
    let pupil = Pupil::default();
    let list = pupil.keep("many", "en", &many(12));
    let (mut on_ladder, mut most, mut last) = (HashSet::new(), 0, String::new());
    pupil.sit(&list, |round| {
        let word = meaning(round).to_owned();
        assert_ne!(std::mem::replace(&mut last, word.clone()), word);
        if on_ladder.insert(word.clone()) {
            most = most.max(on_ladder.len());
            return pupil.play(round, json!("show"));
        }
        if cue(round).is_empty() {
            on_ladder.remove(&word);
        }
        pupil.know(round)
    });
    assert_eq!((most, pupil.progress(&list).known), (7, 12));
}

#[test]
fn only_a_right_first_answer_makes_a_word_known() {
    for (word, answers, is_known) in [
        ("die Tür", &["Die Tür"][..], true),
        ("die Tür", &["Tür", "die Tür"], true),
        ("die Tür", &["die tür"], false),
        ("die Tür", &["die Tuer"], false),
        ("die Tür", &["die Tur", "die Tür"], false),
        ("die Tür", &["der Tür", "die Tür"], false),
        ("die Tür", &["das Fenster", "die Tür"], false),
        ("die Tür", &["t", "die Tür"], false),
        ("das Café", &["das Cafe"], false),
        ("o", &["o"], true),
    ] {
        let pupil = Pupil::default();
        let list = pupil.keep("de", "de", &format!("{word}=thing"));
        let end = answers.iter().fold(pupil.begin(&list), |round, typed| {
            pupil.answer(&round, typed)
        });
        assert_eq!(end["view"]["ending"]["won"], true, "{answers:?}");
        assert_eq!(end["lesson"]["returns"].is_null(), is_known, "{answers:?}");
        assert_eq!(pupil.progress(&list).known == 1, is_known, "{answers:?}");
    }
}

#[test]
fn a_near_miss_is_kept_to_be_put_right_and_a_second_shows_the_word() {
    let pupil = Pupil::default();
    let round = pupil.begin(&pupil.keep("fr", "fr", "la pomme=apple"));
    let round = pupil.answer(&round, "la pome");
    let question = &round["lesson"]["question"];
    assert_eq!(question["feedback"]["keeps"], "la pome");
    assert_eq!(question["answer"], Value::Null);
    let round = pupil.answer(&round, "la pomm");
    assert_eq!(round["lesson"]["question"]["answer"], "la pomme");
    assert_eq!(
        round["lesson"]["question"]["feedback"]["keeps"],
        Value::Null
    );
}

#[test]
fn a_program_of_the_first_releases_can_finish_a_sitting_by_hints_and_letters() {
    let pupil = Pupil::default();
    let list = pupil.keep("fr", "fr", "la pomme=apple|l'été=summer");
    let hinted = pupil.play(&pupil.begin(&list), json!("hint"));
    assert!(cue(&hinted).starts_with('l'));
    pupil.sit(&list, |round| {
        let mut round = round.clone();
        while round["view"]["ending"].is_null() {
            round = pupil.play(&round, json!("hint"));
            round = pupil.play(&round, json!({"letter": round["view"]["hint"]["letter"]}));
        }
        round
    });
    assert_eq!(pupil.progress(&list).known, 0);
}

#[test]
fn progress_belongs_to_the_language_the_spelling_and_the_direction() {
    let pupil = Pupil::default();
    let known = |settings: &Value| pupil.progress(settings).known;
    let turned = |settings: Value| with(&settings, "turned", json!(true));
    pupil.answer(&pupil.begin(&pupil.keep("a", "fr", "pain=bread")), "pain");
    assert_eq!(known(&pupil.keep("b", "en", "pain=douleur")), 0);
    assert_eq!(known(&pupil.keep("renamed", "fr", "pain=loaf")), 1);
    assert_eq!(known(&pupil.keep("misjudged", "it", "pain=bread")), 1);
    assert_eq!(known(&turned(pupil.keep("a", "fr", "pain=bread"))), 0);

    let german = turned(pupil.keep("c", "de", "Hund=dog, hound"));
    pupil.answer(&pupil.begin(&german), "hound");
    assert_eq!(known(&turned(pupil.keep("c", "de", "Hund=a dog"))), 1);
    assert_eq!(known(&turned(pupil.keep("d", "fr", "chien=dog, hound"))), 0);

    let twins = with(
        &pupil.keep("e", "de", "sie=she|Sie=you"),
        "test",
        json!(true),
    );
    let end = pupil.sit(&twins, |round| pupil.answer(round, "Sie"));
    assert_eq!(end["lesson"]["summary"]["heading"], "Mark: 1 of 2");
}

#[test]
fn a_test_asks_the_chosen_units_once_and_leads_to_its_mistakes() {
    let pupil = Pupil::default();
    let list = with(
        &pupil.keep("many", "en", &many(40)),
        "categories",
        json!(["U1", "U2", "U4"]),
    );
    let mut asked = Vec::new();
    let end = pupil.sit(&with(&list, "test", json!(true)), |round| {
        asked.push(meaning(round).to_owned());
        assert!(pupil.play(round, json!("hint"))["objection"].is_string());
        let after = match meaning(round) {
            "aa" => pupil.answer(round, "ж"),
            "ab" => pupil.play(round, json!("show")),
            _ => pupil.know(round),
        };
        let question = &after["lesson"]["question"];
        assert!(
            cue(round).is_empty() && question["feedback"].is_null() && question["answer"].is_null()
        );
        after
    });
    let summary = &end["lesson"]["summary"];
    assert_eq!(
        (asked.len(), &summary["heading"]),
        (30, &json!("Mark: 28 of 30"))
    );
    let words = summary["words"].as_array().unwrap();
    assert_eq!(
        words.iter().find(|word| word["word"] == "waa").unwrap()["typed"],
        json!(["ж"])
    );
    assert_eq!(
        pupil.ask(json!({"ask": "home", "language": "en"}))["unfinished"],
        json!([])
    );
    assert_eq!(pupil.next(&end)["lesson"]["count"], "0 of 2 done");
}

#[test]
fn every_word_comes_up_again_before_a_test() {
    let pupil = Pupil::default();
    let list = pupil.keep("many", "en", &many(3));
    let due = || pupil.ask(json!({"ask": "home", "language": "en"}))["due"][0]["text"].clone();
    for day in [0, 3] {
        pupil.day.set(day);
        pupil.sit(&list, |round| pupil.know(round));
    }
    pupil.day.set(6);
    assert_eq!(due(), Value::Null);
    let plan = with(&list, "test_date", json!("2027-01-08"));
    pupil.ask(json!({"ask": "study", "list": list["list"], "plan": plan}));
    assert_eq!(due(), "3 words are due");
    pupil.sit(&list, |round| pupil.know(round));
    assert_eq!(due(), Value::Null);
}

#[test]
fn a_word_learnt_under_a_wrong_clock_falls_due() {
    let pupil = Pupil::default();
    let list = pupil.keep("many", "en", &many(1));
    pupil.day.set(365);
    pupil.sit(&list, |round| pupil.know(round));
    let due = [0, 3].map(|day| {
        pupil.day.set(day);
        pupil.progress(&list).due
    });
    assert_eq!(due, [0, 1]);
}

#[test]
fn a_sitting_outlives_leaving_between_rounds_but_not_its_list() {
    let pupil = Pupil::default();
    let list = pupil.keep("many", "en", &many(3));
    pupil.know(&pupil.begin(&list));
    assert_eq!(pupil.begin(&list)["lesson"]["count"], "1 of 3 done");
    pupil.ask(json!({"ask": "remove-list", "list": list["list"]}));
    assert!(pupil.solo().interrupted().unwrap().is_none());
}

#[test]
fn a_code_carries_progress_to_another_device_in_twelve_characters_a_word() {
    let [pupil, elsewhere] = [(); 2].map(|()| Pupil::default());
    let list = pupil.keep("many", "en", &many(5));
    pupil.sit(&with(&list, "test", json!(true)), |round| {
        match meaning(round) {
            "aa" => pupil.answer(round, "no"),
            _ => pupil.know(round),
        }
    });
    let code = pupil.solo().progress_code(&parsed(&list)).unwrap();
    assert_eq!(code.len(), 5 * 12);
    elsewhere.keep("many", "en", &many(5));
    let restore = |code| elsewhere.solo().restore_progress(&parsed(&list), code);
    assert!(restore(&code[1..]).is_err() && restore(&code).is_ok());
    let [here, there] = [&pupil, &elsewhere].map(|device| {
        device.day.set(3);
        device.sit(&list, |round| device.know(round));
        device
            .progress(&list)
            .entries
            .iter()
            .map(|word| (word.state, word.due))
            .collect::<Vec<_>>()
    });
    assert_eq!(here, there);
}
