//! `hangman learn` and `hangman link`.

use serde_json::json;

use crate::support::Home;

const LIST: &str =
    "word,meaning,category\nder Hund,dog,Tiere\ngroß,big,Form\nriesig,\"huge, big\",Form\n";

fn learn(home: &Home, args: &str, lines: &[&str]) -> crate::support::Run {
    let run = home.run(&format!("learn {args}"), lines.join("\n") + "\n");
    assert_eq!(run.code, 0, "{run:#?}");
    run
}

#[test]
fn the_form_of_a_word_is_taught() {
    let home = Home::with("de.csv", LIST);
    let run = learn(
        &home,
        "de.csv --category Tiere",
        &["Hund", "der", "die Hund", "der hund"],
    );
    run.says("Meaning: dog")
        .says("with its article")
        .says("the article is wrong")
        .says("You won with 1 miss")
        .says("Hard: der Hund");

    let home = Home::with("de.csv", "word,meaning\n\"die Tür, -en\",door\n");
    learn(&home, "de.csv --lang de", &["die Tur", "die Tür, -en"])
        .says("check the accents")
        .says("You won");
    learn(&home, "de.csv --lang de --all", &["die Tuer"]).says("You won with 0 misses");

    let home = Home::with("en.csv", "word,meaning\nto go,gehen\n");
    learn(&home, "en.csv", &["go"]).says("You won with 0 misses");

    let home = Home::with("de.csv", "German;English\nKatze (die);cat\n");
    learn(&home, "de.csv", &["die Katze"]).says("You won with 0 misses");

    let home = Home::with("es.csv", "word,meaning\nel papá,dad\n");
    learn(&home, "es.csv", &["el papa"])
        .says("Mind the accent: el papá")
        .says("You won with 0 misses");
}

#[test]
fn a_synonym_is_free() {
    let home = Home::with(
        "de.csv",
        LIST.replace("big,Form\nriesig", "big,Mass\nriesig"),
    );
    learn(&home, "de.csv --category Mass", &["riesig", "groß"])
        .says("riesig means that too")
        .says("You won with 0 misses");
}

#[test]
fn progress_belongs_to_the_player_and_the_word() {
    let home = Home::with("de.csv", LIST);
    learn(
        &home,
        "de.csv --category Tiere --name Ada",
        &["q", "x", "der Hund", "der Hund"],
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
    home.play("resume", "o g")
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
            link.starts_with("https://example.org/play/#/open/1") && !link.contains("Hund"),
            "{link}"
        );
    }
}
