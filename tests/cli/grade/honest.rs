//! Plain hangman and Hangman 2006.

use std::fs;

use super::{STUDENT, all_pass, fail, our_program, run};
use crate::support::Home;

#[test]
fn our_own_honest_games_pass() {
    for (game, arguments) in [("puzzle", &[][..]), ("classic", &["classic"])] {
        let home = Home::new();
        let flags = format!("grade --game {game} --preset course --lives 6 --skip crash --");
        let mut command = home.command(&flags);
        let run = run(command.arg(our_program()).args(arguments));
        assert_eq!(run.code, 0, "{}{}", run.out, run.err);
    }
}

#[test]
fn plain_hangman_is_graded_on_a_list_of_one_word() {
    let flags = "--game classic --lives 6";
    all_pass(
        flags,
        &[
            "classic",
            "classic spaced again",
            "classic restarts",
            "classic asks-name pauses",
            "classic wants-yes",
            "classic reads-one-line",
            "classic warns",
        ],
    );
    let cases = [
        ("classic shows-first", "occurrences:first-occurrence"),
        ("classic hit-costs", "hit:hit-costs"),
        ("classic life-too-many", "lives:life-too-many"),
        ("classic life-too-few", "lives:life-too-few"),
        ("classic no-word", "final-word:no-final-word"),
        ("classic picks-first", "secret:first-word"),
        ("classic shows-secret", "secret:shows-secret"),
        ("classic dear-vowels", "vowels:vowels-cost-two"),
        ("classic plays-on", "ending:plays-on"),
        ("classic again keeps-letters", "ending:stale-game"),
        ("classic wants-yes keeps-letters", "ending:stale-game"),
        ("classic crashes-at-start", "crash:crashes"),
    ];
    fail(flags, &cases);
    all_pass(&format!("{flags} --skip vowels"), &["classic dear-vowels"]);
}

#[test]
fn a_program_that_relies_on_the_size_of_the_courses_list_gets_lists_of_that_size() {
    let home = Home::with("dictionary.txt", "word\n".repeat(1000));
    fs::create_dir(home.path().join("in")).unwrap();
    home.write("in/traits", "classic needs-1000");
    let flags = "grade --game classic --lives 6 --in in --with dictionary.txt --";
    let run = run(home.command(flags).arg(&*STUDENT));
    assert_eq!(run.says("filled up to 1000 words").code, 0, "{}", run.out);
}

#[test]
fn the_puzzle_adds_keys_spaces_and_points() {
    let flags = "--game puzzle --skip crash";
    all_pass(flags, &["puzzle", "puzzle again"]);
    let cases = [
        ("puzzle no-keys", "keypad:wrong-key"),
        ("puzzle no-key-for-s", "keypad:wrong-key"),
        ("puzzle hides-space", "spaces:hidden-space"),
        ("puzzle cheap-misses", "points:wrong-points"),
        ("puzzle counts-spaces", "points:wrong-points"),
        ("puzzle life-too-few", "lives:life-too-few"),
    ];
    fail(flags, &cases);
}
