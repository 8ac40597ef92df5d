//! `hangman trace`.

use serde_json::json;

use crate::support::{Home, NINE_WORDS};

#[test]
fn json_holds_every_family() {
    let trace = Home::with("w.txt", NINE_WORDS).json("trace w.txt --guesses Eo,gcl --json");
    assert_eq!(
        (&trace["start"], &trace["outcome"]),
        (&json!(9), &json!("won"))
    );
    assert_eq!(trace["word"], "COOL");
    let first = json!({
        "guess": "e", "pattern": "____", "words": 3, "misses": 1, "tied": false,
        "families": [
            {"pattern": "____", "words": 3}, {"pattern": "__E_", "words": 2},
            {"pattern": "_E__", "words": 2}, {"pattern": "___E", "words": 1},
            {"pattern": "E__E", "words": 1},
        ],
    });
    assert_eq!(trace["turns"][0], first);
    assert_eq!(
        (&trace["turns"][2]["tied"], &trace["turns"][2]["misses"]),
        (&json!(true), &json!(2))
    );
}

#[test]
fn the_tie_rule_the_host_and_the_lives_can_be_chosen() {
    let home = Home::with("w.txt", "axxx\nxxaa\n");
    let kept = |flags| {
        home.json(&format!("trace w.txt --guesses a --json {flags}"))["turns"][0]["pattern"].clone()
    };
    assert_eq!([kept(""), kept("--ties first")], ["a___", "__aa"]);

    home.write("w.txt", "act\ncat\nsun\n");
    let open = home.json("trace w.txt --guesses t --json");
    assert_eq!(
        (&open["outcome"], &open["word"]),
        (&json!("open"), &json!(null))
    );
    let lost = home.json("trace w.txt --guesses t --json --host perfect --lives 1");
    assert_eq!(
        (&lost["outcome"], &lost["word"]),
        (&json!("lost"), &json!("sun"))
    );
}

#[test]
fn unplayed_guesses_are_noted_and_bad_ones_refused() {
    let home = Home::with("w.txt", NINE_WORDS);
    let notes = home.play("trace w.txt --guesses eeogclxy", "").err;
    assert!(notes.contains("e was given before") && notes.contains("before the guesses xy"));
    home.run("trace w.txt --guesses e7", "").fails(2, "'7'");
    home.run("trace --guesses e", "").fails(2, "add --length");
}

#[test]
fn each_family_can_list_its_words() {
    let home = Home::with("w.txt", NINE_WORDS);
    let trace = home.json("trace w.txt --guesses e --words --json");
    assert_eq!(
        trace["turns"][0]["families"][1]["members"],
        json!(["FLEW", "IBEX"])
    );
    home.play("trace w.txt --guesses e --words", "")
        .says("kept  ALLY, COOL, GOOD");
}

#[test]
fn a_given_choice_is_followed_at_a_tie_and_nowhere_else() {
    let home = Home::with("w.txt", NINE_WORDS);
    let trace = home.json("trace w.txt --guesses eogd --keep goo_ --json");
    assert_eq!([&trace["outcome"], &trace["word"]], ["won", "GOOD"]);
    home.run("trace w.txt --guesses eog --keep __e_", "")
        .fails(2, "--keep __e_: no family");
    home.run("trace w.txt --guesses eog --keep goo_ --host perfect", "")
        .fails(2, "greedy");
}
