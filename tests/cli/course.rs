//! `hangman FILE` on a word list, beyond its transcripts.

use crate::support::{Home, NINE_WORDS, published};

#[test]
fn bad_input_is_free() {
    let input = b"9\nq\nq\n7\nzq\n\n\x1b[D\n\xff\n/quit\ne\no\nc\nl\ng\nd\n";
    let run = Home::with("w.txt", NINE_WORDS).run("w.txt", input);
    assert_eq!(run.values("Number of Guesses: ")[..4], ["9", "8", "8", "7"]);
    assert_eq!(run.values("Type exactly one letter").len(), 6);
    run.says("Letter q was given before\nWords possible: 9\nProgress: ____\nNumber of Guesses: 8\nGuess a letter: ");
}

#[test]
fn the_number_of_guesses_is_whole_and_never_wraps() {
    let home = Home::with("w.txt", NINE_WORDS);
    let run = home.play("w.txt", "0 -3 1.5 1_0 x 4294967297 e o g c l");
    assert_eq!(run.values("How many total guesses? ").len(), 6);
    assert_eq!(
        run.values("Number of Guesses: ")[..2],
        ["4294967297", "4294967296"]
    );

    let run = home.play("w.txt", &format!("1{} e o g c l", "0".repeat(50)));
    assert_eq!(run.values("Number of Guesses: ")[1], "9".repeat(50));
}

#[test]
fn a_list_of_several_lengths_asks_for_one() {
    let home = Home::with("w.txt", "ox\ncat\ndog\nhorse\n");
    let run = home.play("w.txt", "4 3 1 z");
    run.says("Word length? The list has words of length 2, 3, 5\nWord length? How many");
    assert!(
        !home
            .play("w.txt --length 3", "1 z")
            .out
            .contains("Word length?")
    );
    home.run("w.txt --length 4", "")
        .fails(2, "no word of length 4: choose from 2, 3, 5");
}

#[test]
fn a_list_of_phrases_draws_a_shape() {
    let run = Home::with("w.txt", "red hat\nbig cat\n").play("w.txt", "1 z");
    assert_eq!(run.values("Progress: "), ["___ ___"]);
}

#[test]
fn the_count_can_be_hidden_and_nothing_is_stored() {
    let home = Home::with("w.txt", NINE_WORDS);
    let run = home.play("w.txt --hide-count", "9 e o g c l");
    assert!(!run.says("you win").out.contains("Words possible"));
    assert!(!home.data().exists());
}

#[test]
#[ignore = "needs HANGMAN_TEST_DATA"]
fn dukes_published_game_is_reproduced() {
    let list = std::fs::read(published("wordlists/duke-lowerwords.txt")).unwrap();
    let run = Home::with("w.txt", list).run(
        "w.txt",
        "7 99 i e a o u r t s d n m b l ".replace(' ', "\n"),
    );
    let words = run.values("Words possible: ").join(" ");
    assert_eq!(words, "4048 969 455 159 76 46 41 20 15 9 4 3 3");
    assert_eq!(run.values("Progress: ").last(), Some(&"_umbled"));
}
