//! Puzzle and classic games.

use std::collections::BTreeSet;

use crate::support::{EVERY_LETTER, Home};

const CAT: &str = "\"Animals\" \"cat\"\n";
const FOUR: &str = "a\nb\nc\nd\n";

fn answer(home: &Home, args: &str) -> String {
    home.play(args, EVERY_LETTER).values("The answer is: ")[0].to_owned()
}

#[test]
fn the_top_ten_is_by_points_and_then_newest_first() {
    let home = Home::with("p.txt", CAT);
    home.play("p.txt", "Slip z c a t")
        .says("Number 1 in the top ten");
    for number in 0..10 {
        home.play("p.txt", &format!("Clean{number} c a t"))
            .says("Number 1 in the top ten");
    }
    home.play("p.txt", "Late z c a t")
        .says("Outside the top ten");
    let board = &home.json("scores --json")["boards"]["puzzle"];
    assert_eq!(board.as_array().unwrap().len(), 10);
    assert_eq!(
        (&board[0]["name"], &board[9]["name"]),
        (&"Clean9".into(), &"Clean0".into())
    );
    assert_eq!(
        (&board[0]["points"], &board[0]["list"]),
        (&100.0.into(), &"p.txt".into())
    );
}

#[test]
fn only_comparable_wins_are_ranked_but_every_game_is_recorded() {
    let home = Home::with("p.txt", CAT);
    home.play("puzzle p.txt --name A --seed 1", "c a t")
        .says("Not ranked");
    home.play("puzzle p.txt --name A --lives 9", "c a t")
        .says("Not ranked");
    home.play("puzzle p.txt --name A", "/hint c a t")
        .says("Not ranked: a hint");
    home.play("puzzle p.txt --name A", "q w e r y u")
        .says("You lost with -90.0 points");
    home.play("classic p.txt --name A", "c a t");
    let boards = &home.json("scores --json")["boards"];
    assert_eq!(boards["puzzle"].as_array().unwrap().len(), 0);
    assert_eq!(boards["classic"].as_array().unwrap().len(), 1);
    assert_eq!(home.history().len(), 5);
}

#[test]
fn the_lists_hint_is_given_on_request_and_at_the_end() {
    let home = Home::with("p.csv", "word,hint\nhund,dog\n");
    assert_eq!(
        home.play("p.csv", "A /hint /quit").values("Hint: "),
        ["dog"]
    );
    home.play("p.csv --lives 1", "A z")
        .says("The answer is: hund\nHint: dog");
    home.play("evil p.csv", "h u n d")
        .says("The secret word is: hund\nHint: dog");
}

#[test]
fn a_letter_hint_does_not_depend_on_the_secret() {
    let home = Home::with("w.txt", "bill\nfill\nhill\nmill\ndogs\n");
    let hint = |seed| {
        let run = home.play(
            &format!("classic w.txt --name A --seed {seed}"),
            "/hint /quit",
        );
        run.values("Hint: try ")[0].to_owned()
    };
    assert_eq!((0..12).map(hint).collect::<BTreeSet<_>>().len(), 1);
}

#[test]
fn a_wrong_word_is_one_miss_and_the_right_one_wins() {
    let input = "/word cow\n/word COW\n/word\n/nonsense\n/word Cat\n";
    let run = Home::with("p.txt", CAT).run("classic p.txt --name A", input);
    run.says("That word was given before")
        .says("/hint")
        .says("You won with 85.0 points");
}

#[test]
fn a_seed_repeats_its_draw_in_every_release() {
    let home = Home::with("w.txt", FOUR);
    let draw = |seed| {
        answer(
            &home,
            &format!("classic w.txt --name A --lives 26 --seed {seed}"),
        )
    };
    assert_eq!((0..12).map(draw).collect::<String>(), "bacbabacdbdc");
}

#[test]
fn a_list_is_used_up_before_any_answer_returns() {
    let home = Home::with("w.txt", FOUR);
    for _ in 0..3 {
        let round = (0..4).map(|_| answer(&home, "classic w.txt --name A --lives 26"));
        assert_eq!(round.collect::<BTreeSet<_>>().len(), 4);
    }
}

#[test]
fn a_category_and_a_length_narrow_the_draw() {
    let home = Home::with(
        "p.txt",
        "\"Pets\" \"cat\"\n\"Pets\" \"a b\"\n\"Trees\" \"elm\"\n",
    );
    assert_eq!(
        answer(&home, "p.txt --name A --category pets --length 3"),
        "cat"
    );
    home.run("p.txt --category Cars", "")
        .fails(2, "choose from Pets, Trees");
}

#[test]
fn the_figure_grows_at_each_miss_and_the_neutral_one_is_remembered() {
    let home = Home::with("p.txt", CAT);
    let run = home.play("p.txt --name A", "q w e r y u");
    let figures = run.out.split("not in the answer\n").skip(1);
    let marks = |text: &str| {
        text.split("\n\n")
            .next()
            .unwrap()
            .replace([' ', '\n'], "")
            .len()
    };
    let sizes: Vec<usize> = figures.map(marks).collect();
    assert!(
        sizes.len() == 6 && sizes.is_sorted_by(|a, b| a < b),
        "{sizes:?}"
    );
    run.says("|     O");

    home.play("p.txt --name A --picture neutral", "/quit");
    let run = home.play("--name A", "3 /quit");
    assert!(!run.out.to_lowercase().contains("hang"), "{}", run.out);
    home.play("p.txt --name A", "q w e r y u").says("|()|");
}

#[test]
fn every_built_in_language_plays_every_game() {
    let home = Home::new();
    for language in ["en", "da", "el", "es", "fr"] {
        for game in ["puzzle", "classic", "evil", "daily"] {
            let run = home.play(&format!("{game} --lang {language} --name A"), "/hint /quit");
            assert_eq!(run.says("Hint: ").err, "");
        }
    }
    home.run("classic --lang ru", "")
        .fails(2, "no built-in Russian list");
}
