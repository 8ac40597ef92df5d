//! Writes the feedback that a student gets.

use itertools::Itertools;
use messages::say;
use output::printable;
use textwrap::indent;

use crate::assignment::Assignment;
use crate::flags::Check;
use crate::grade::{Failure, Grade, Sample, Verdict};
use crate::id;
use crate::process::Stop;

/// Returns all the feedback on a submission, which is empty if it passed.
pub fn for_grade(grade: &Grade, assignment: &Assignment) -> String {
    if let Some(problem) = for_problem(grade) {
        return problem;
    }
    grade
        .failures
        .iter()
        .map(|failure| for_failure(failure, assignment))
        .join("\n\n")
}

/// Explains why a submission never reached the checks. Returns `None` if it did.
pub fn for_problem(grade: &Grade) -> Option<String> {
    if let Some(error) = &grade.error {
        return Some(say!("grade-not-graded", error = error));
    }
    let sample = grade.problem.as_ref()?;
    let mut lines = Vec::new();
    if grade.verdict == Verdict::DidNotBuild {
        lines.push(say!("grade-did-not-build"));
        if let Some(build) = &grade.build {
            lines.push(say!("grade-command", items = printable(build)));
        }
    } else {
        lines.push(say!("grade-unreadable"));
    }
    add_input(&mut lines, sample);
    add_output(&mut lines, sample);
    Some(lines.join("\n"))
}

/// Explains a failed check: the likely bug, the game, and what should have happened.
pub fn for_failure(failure: &Failure, assignment: &Assignment) -> String {
    let check = failure.check;
    let sample = &failure.sample;
    let mut lines = vec![say!(
        "grade-failed",
        check = id(check),
        title = title(check)
    )];
    if let Some(bug) = failure.bug {
        let seconds = assignment.flags.time_limit.as_secs_f64();
        lines.push(say!("grade-likely", bug = bug_name(failure)));
        lines.push(say!(format!("grade-advice-{}", id(bug)), seconds = seconds));
    }
    if sample.list.is_empty() {
        lines.push(say!("grade-large-list", words = failure.trace.start));
    }
    add_input(&mut lines, sample);
    if let Some(lives) = failure.lives {
        lines.push(say!("grade-lives", lives = lives));
    }
    // A crash's detail has already stood in for the bug's name.
    if check != Check::Crash {
        lines.extend(failure.detail.clone());
    }

    let is_about_outlines = check <= Check::Speed && sample.crash.is_none();
    if is_about_outlines {
        add_right_game(&mut lines, failure, assignment);
    }
    // Where the outlines tell all, the output would bury them.
    let outlines_tell_all =
        is_about_outlines && failure.bug.is_some() && sample.stop == Stop::Ended;
    if !outlines_tell_all || check == Check::FinalWord {
        add_output(&mut lines, sample);
    }
    lines.join("\n")
}

/// Adds the right game's families, and its outlines beside the program's.
fn add_right_game(lines: &mut Vec<String>, failure: &Failure, assignment: &Assignment) {
    let trace = &failure.trace;
    if assignment.is_evil() && !failure.sample.list.is_empty() {
        let mut table = trace.table();
        for note in trace.notes.iter().dedup() {
            table += &format!("\n{note}");
        }
        lines.push(format!("\n{}\n", indent(&table, "  ")));
    }
    if failure.expected != failure.seen {
        for (message, outlines) in [
            ("grade-expected", &failure.expected),
            ("grade-seen", &failure.seen),
        ] {
            lines.push(say!(
                message,
                count = outlines.len(),
                outlines = outlines.join("  ")
            ));
        }
    }
    if trace.outcome == "lost"
        && let Some(word) = &trace.word
    {
        lines.push(say!(
            "grade-expected-loss",
            turn = trace.turns.len(),
            word = word
        ));
    }
}

/// Adds what the program was given.
fn add_input(lines: &mut Vec<String>, sample: &Sample) {
    let guesses = sample.guesses.chars().map(String::from).collect();
    for (message, items) in [
        ("grade-list", &sample.list),
        ("grade-command", &sample.command),
        ("grade-answers", &sample.answers),
        ("grade-guesses", &guesses),
    ] {
        if !items.is_empty() {
            lines.push(say!(message, items = printable(&items.join(" "))));
        }
    }
}

/// Adds how the program ended, and what it printed.
fn add_output(lines: &mut Vec<String>, sample: &Sample) {
    if sample.stop != Stop::Ended {
        lines.push(printable(&sample.stop.to_string()));
    }
    if !matches!(
        sample.stop,
        Stop::NotStarted { .. } | Stop::NotCopied { .. }
    ) {
        lines.push(say!("grade-printed", lines = sample.output.len()));
    }
    for line in &sample.output {
        lines.push(format!("  | {line}"));
    }
}

pub fn title(check: Check) -> String {
    say!(format!("grade-check-{}", id(check)))
}

/// Returns the name of a failure's bug, if it has one. For the check `crash` it says how often.
pub fn bug_name(failure: &Failure) -> Option<String> {
    if failure.check == Check::Crash {
        return failure.detail.clone();
    }
    Some(say!(format!("grade-bug-{}", id(failure.bug?))))
}
