//! Crashes, and how a game ends.

use super::{all_pass, fail, grade};

const FLAGS: &str = "--preset washington --skip speed";

#[test]
fn a_crash_by_chance_fails_one_check_and_no_other() {
    fail(FLAGS, &[("crashes-at-times", "crash:crashes")]);
    grade(FLAGS, &["crashes-at-start"])
        .says("crashes in 14 of 28 games")
        .says("| assertion failed")
        .says(" 13/14 ");
}

#[test]
fn a_sure_crash_fails_the_checks_that_it_cuts_short() {
    let cases = [
        ("crashes-at-win", "crash:crashes ending:crashes"),
        ("crashes-at-repeat", "repeat:crashes"),
    ];
    fail(FLAGS, &cases);
}

#[test]
fn an_exit_status_or_a_failure_on_our_typing_is_no_crash() {
    all_pass(FLAGS, &["returns-1", "menu", "again"]);
}

#[test]
fn repeating_the_word_after_a_win_is_not_playing_on() {
    all_pass(FLAGS, &["echoes-word"]);
}

#[test]
fn a_final_word_that_is_seldom_wrong_is_found() {
    fail(FLAGS, &[("garbled-at-times", "final-word:no-final-word")]);
}

#[test]
fn each_wrong_ending_is_named() {
    let cases = [
        ("loses-at-win", "ending:same-ending"),
        ("loses-at-win spaced debugs", "ending:same-ending"),
        ("swaps", "ending:wrong-ending"),
        ("runs-out", "ending:wrong-ending"),
        ("cheers-a-loss", "ending:wrong-ending"),
        ("says-both", "ending:wrong-ending"),
        ("plays-on", "ending:plays-on"),
        ("shows-99", "ending:wrong-count"),
    ];
    fail("--preset washington --skip speed,crash", &cases);
}

#[test]
fn a_second_game_must_start_afresh() {
    let stale = [
        "again keeps-letters",
        "again keeps-lives",
        "again keeps-words",
        "again keeps-outline",
        "again keeps-length",
    ];
    let flags = "--preset nifty --skip speed,crash";
    fail(flags, &stale.map(|student| (student, "ending:stale-game")));
    all_pass(
        flags,
        &["again asks-total", "again capitals", "again debugs"],
    );
}
