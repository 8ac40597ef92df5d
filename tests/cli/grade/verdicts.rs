//! No false alarm, and no miss.

use serde_json::json;

use super::{all_pass, fail, grade, grades, our_program, run};
use crate::support::Home;

const MUTANTS: &[(&str, &str)] = &[
    ("always-misses", "largest:always-misses"),
    ("loses-words", "largest:small-family"),
    ("groups-by-count", "places:groups-by-count"),
    ("groups-by-presence", "places:groups-by-count"),
    ("groups-by-first", "occurrences:first-occurrence"),
    ("shows-first", "occurrences:first-occurrence"),
    ("hit-costs", "hit:hit-costs"),
    ("repeat-costs", "repeat:repeat-costs"),
    ("life-too-few", "lives:life-too-few"),
    ("life-too-many", "lives:life-too-many"),
    ("early-win", "win:early-win"),
    ("no-word", "final-word:no-final-word"),
    ("first-word", "final-word:wrong-final-word"),
    ("stale-word", "final-word:wrong-final-word"),
    ("sums-places", "keys:keys-collide"),
    ("glues-places", "keys:keys-collide"),
    ("byte-mask", "keys:keys-collide"),
    ("takes-digits", "input:bad-input"),
    ("any-length", "length:other-lengths"),
    ("keeps-shorter", "length:other-lengths"),
];

#[test]
fn our_own_program_passes_with_its_tie_rule_and_no_other() {
    let rules = ["rightmost", "fewest-first", "first"];
    for (played, checked) in rules
        .into_iter()
        .flat_map(|one| rules.map(|other| (one, other)))
    {
        let home = Home::new();
        let mut command = home.command(&format!(
            "grade --preset course --skip speed,crash,ending --ties {checked} --"
        ));
        let run = run(command.arg(our_program()).args(["--ties", played]));
        assert_eq!(run.code, i32::from(played != checked), "{}", run.out);
        assert_eq!(run.out.contains("another tie rule"), played != checked);
    }
}

#[test]
fn a_correct_program_passes_in_every_dialogue() {
    for preset in ["course", "washington", "byu"] {
        all_pass(&format!("--preset {preset}"), &["plain"]);
    }
    let dialogues = [
        "asks-total spaced",
        "listed shows-after",
        "coloured short-words",
        "debugs generous-ties",
        "capitals",
        "wide",
        "floods",
        "asks-name",
        "pauses",
        "praises shows-after",
    ];
    all_pass("--preset nifty", &dialogues);
    all_pass("--preset nifty --skip crash,ending,lives", &["spins"]);
    all_pass("--answer {lives} --answer {length}", &["plain"]);
    all_pass("--answer {length} --lives 10", &["ten-lives"]);
    all_pass("--list a/b.txt --length-line --preset course", &["plain"]);
}

#[test]
fn a_program_that_loses_what_was_typed_ahead_gets_a_line_at_a_time() {
    // It loses the second answer, or else the second guess.
    for preset in ["washington", "byu"] {
        let others = "largest,places,occurrences,hit,repeat,lives,keys,random,speed,crash,ending,ties,input,length";
        all_pass(
            &format!("--preset {preset} --skip {others}"),
            &["new-reader"],
        );
    }
}

#[test]
fn each_bug_fails_its_own_check_and_is_named() {
    fail("--answer {length} --answer {lives} --skip speed", MUTANTS);
}

#[test]
fn the_verdicts_hold_for_other_seeds_and_lives() {
    for (seed, lives) in [("one", 5), ("two", 14)] {
        let flags = format!("--preset byu --skip speed,crash,ties --seed {seed} --lives {lives}");
        all_pass(&flags, &["plain", "debugs generous-ties spaced"]);
        fail(&flags, MUTANTS);
    }
}

#[test]
fn several_bugs_are_told_apart_and_debugging_output_hides_none() {
    let three = "largest:always-misses hit:hit-costs final-word:no-final-word";
    let cases = [
        ("always-misses hit-costs no-word", three),
        ("debugs groups-by-count", "places:groups-by-count"),
        ("debugs life-too-many floods", "lives:life-too-many"),
    ];
    fail("--preset byu --skip speed", &cases);
    let shown_wrongly = [("debugs shows-first", "occurrences:first-occurrence")];
    fail("--preset byu --skip speed --outlines Word:", &shown_wrongly);
}

#[test]
fn a_bug_that_spoils_other_checks_is_told_once_and_passes_none_of_them() {
    let students = ["keeps-smallest", "favours-a-miss", "honest"];
    fail(
        "--preset byu",
        &students.map(|student| (student, "largest:small-family")),
    );
    grade("--preset byu", &["honest"]).says(" 11/17 ");
    grade("--preset byu --time-limit 0.5", &["hangs"]).says(" 0/17    stops answering");
}

#[test]
fn a_large_list_must_be_answered_in_time() {
    let flags = "--preset byu --skip crash,ending";
    fail(flags, &[("small-array", "speed:crashes")]);
    let slow = &grades(&grade("--preset byu --time-limit 1.5 --json", &["slow"]))[0];
    assert_eq!(slow["failures"][0]["bug"], "slow");
    assert_eq!(slow["score"], 96);
}

#[test]
fn a_skipped_check_makes_its_bug_a_rule_of_the_course() {
    for &(student, failure) in MUTANTS {
        let check = failure.split(':').next().unwrap();
        all_pass(
            &format!("--preset byu --skip speed,crash,ties,{check}"),
            &[student],
        );
    }
    let other = [("hit-costs repeat-costs", "repeat:repeat-costs")];
    fail("--preset byu --skip speed,hit", &other);
}

#[test]
fn the_table_says_what_is_wrong_with_the_lives_or_the_input() {
    let cases = [
        ("always-10", "has 10 lives, not 6"),
        ("always-3", "has 3 lives, not 6"),
        ("always-6", "ignores the lives that it is given"),
        ("never-loses", "is not lost even after 15 misses"),
        ("takes-digits", "takes \"7\" for a guess"),
        ("takes-pairs", "for a guess"),
        ("takes-empty", "for a guess, or for the end"),
        ("praises-empty", "takes an empty line for a hit"),
        ("crashes-on-empty", "crashes on an empty line"),
        ("misses-capitals", "as a miss"),
    ];
    let run = grade(
        "--preset nifty --skip speed,crash",
        &cases.map(|case| case.0),
    );
    for (row, (student, bug)) in run.out.lines().rev().zip(cases.into_iter().rev()) {
        assert!(
            row.starts_with(student) && row.ends_with(bug) && !row.contains(';'),
            "{row}"
        );
    }
}

#[test]
fn lives_that_are_not_known_are_not_checked() {
    let run = grade("--answer {length} --json", &["ten-lives hit-costs"]);
    assert_eq!(run.code, 0, "{run:#?}");
    assert_eq!(grades(&run)[0]["checks"]["hit"], json!("skipped"));
    assert!(run.err.contains("--lives"));
}
