//! `hangman evil`: par, difficulty, hints and the review.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::Home;

const RHYMES: &str = "bill\nfill\nhill\nmill\n";

/// Plays each letter that `/hint` names, and returns the last lines.
fn follow_the_hints(home: &Home, args: &str) -> String {
    let mut command = home.command(args);
    let mut game = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut keys = game.stdin.take().unwrap();
    writeln!(keys, "/hint").unwrap();
    let mut said = String::new();
    for line in BufReader::new(game.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap)
    {
        if let Some(letter) = line.strip_prefix("Hint: try ") {
            keys.write_all(format!("{letter}\n/hint\n").as_bytes())
                .unwrap();
        }
        said += &(line + "\n");
    }
    assert!(game.wait().unwrap().success());
    said
}

#[test]
fn the_hints_win_a_flawless_game_at_every_length() {
    let words = include_str!("../../crates/lists/data/words/en-large.txt").lines();
    let home = Home::new();
    for length in words.map(str::len).collect::<BTreeSet<_>>() {
        for opening in ["--blank", "--seed 1"] {
            let args = format!("evil --difficulty flawless --length {length} {opening}");
            let said = follow_the_hints(&home, &args);
            assert!(said.contains("right on par"), "{args}:\n{said}");
        }
    }
}

#[test]
fn the_perfect_host_forces_the_miss_that_the_greedy_one_does_not() {
    let home = Home::with("w.txt", "act\ncat\nsun\n");
    let run = home.play("evil w.txt --host greedy", "t a c");
    run.says("Par: 1")
        .says("You won with 0 misses, 1 under par");
    home.play("evil w.txt", "t s u n")
        .says("t not in secret word")
        .says("right on par");
}

#[test]
fn lives_are_par_plus_one_plus_slack() {
    let home = Home::with("w.txt", RHYMES);
    let lives = ["flawless", "hard", "normal", "easy"].map(|level| {
        let run = home.play(&format!("evil w.txt --difficulty {level}"), "/quit");
        run.says("Par: 3").values("Number of Guesses: ")[0]
            .parse::<u64>()
            .unwrap()
    });
    assert!(
        lives[0] == 4 && lives[0] < lives[1] && lives[1] < lives[2],
        "{lives:?}"
    );
}

#[test]
fn a_word_is_denied_while_another_is_left() {
    let input = "/word bill\n/word fill\n/word mill\n/word hill\n";
    let run = Home::with("w.txt", RHYMES).run("evil w.txt", input);
    assert_eq!(run.values("Words possible: "), ["3", "2", "1"]);
    run.says("The secret word is: hill");
}

#[test]
fn each_game_has_a_fresh_opening_unless_it_is_blank() {
    let home = Home::new();
    let opening = |flag| {
        home.play(&format!("evil {flag}"), "/quit")
            .values("Progress: ")[0]
            .to_owned()
    };
    let openings: BTreeSet<_> = (0..6)
        .map(|seed| opening(format!("--seed {seed}")))
        .collect();
    assert!(openings.len() >= 5, "{openings:?}");
    for opening in openings {
        let placed: BTreeSet<char> = opening.chars().filter(|&c| c != '_').collect();
        assert!(matches!(placed.len(), 1 | 2), "{opening}");
    }
    assert_eq!(opening("--blank --length 5".into()), "_____");
}

#[test]
fn each_difficulty_has_a_board_by_misses_against_par() {
    let home = Home::with("w.txt", RHYMES);
    home.play("evil w.txt --name Par", "b f h m i l");
    home.play("evil w.txt --name Over", "z b f h m i l")
        .says("Number 2 in the top ten");
    home.play("evil w.txt --name Hard --difficulty hard", "b f h m i l");
    home.play("evil w.txt --name Blank --blank", "b f h m i l")
        .says("Not ranked");
    home.play("evil w.txt --difficulty hard --host greedy", "b f h m i l")
        .says("Not ranked");
    let boards = &home.json("scores --json")["boards"];
    let column = |board: &str, field: &str| {
        let rows = boards[board].as_array().unwrap().iter();
        rows.map(|row| row[field].to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(column("evil-normal", "over_par"), "0 1");
    assert_eq!(column("evil-hard", "name"), "\"Hard\"");
}

#[test]
fn the_review_says_when_a_game_was_never_winnable() {
    let run = Home::with("w.txt", RHYMES).play("evil w.txt --lives 2", "b f");
    run.says("never winnable");
}

#[test]
fn a_miss_names_up_to_three_words_that_it_ducked_except_in_the_course_dialogue() {
    let words = "rat bat hat mat bun fun gun nun pun run sun ".replace(' ', "\n");
    let home = Home::with("w.txt", &words);
    let run = home.run("evil w.txt --host greedy", "z\na\nu\n/word gun\nb\n/quit\n");
    assert_eq!(run.values("Ducked: "), ["rat, bat, hat", "gun", "bun"]);
    for args in [
        "w.txt --lives 2",
        "classic w.txt --name Al --lives 2 --seed 1",
    ] {
        assert_eq!(home.play(args, "m p").values("Ducked: "), [""; 0]);
    }
}
