//! Writes the feedback that a student gets.

use itertools::Itertools;
use messages::say;
use output::printable;
use textwrap::indent;

use crate::assignment::Assignment;
use crate::checks::Bug;
use crate::flags::Check;
use crate::grade::{Failure, Grade, Sample, Verdict};
use crate::id;
use crate::process::Stop;

/// Returns all the feedback on a submission, which is empty if there is nothing to say.
pub fn for_grade(grade: &Grade, assignment: &Assignment) -> String {
    let notes = grade.notes.iter().map(|note| printable(note));
    let failures = grade.failures.iter();
    notes
        .chain(for_problem(grade))
        .chain(failures.map(|failure| for_failure(failure, grade, assignment)))
        .join("\n\n")
}

/// Explains why a submission never reached the checks. Returns `None` if it did.
fn for_problem(grade: &Grade) -> Option<String> {
    if let Some(error) = &grade.error {
        return Some(say!("grade-not-graded", error = error));
    }
    let sample = grade.problem.as_ref()?;
    let mut lines = Vec::new();
    if grade.verdict == Verdict::DidNotBuild {
        lines.push(say!("grade-did-not-build"));
    } else {
        lines.push(say!("grade-unreadable"));
    }
    lines.extend(
        grade
            .cause
            .iter()
            .map(|cause| say!("grade-cause", cause = cause)),
    );
    add_input(&mut lines, sample, grade);
    add_output(&mut lines, sample);
    Some(lines.join("\n"))
}

/// Explains a failed check: the likely bug, the game, and what should have happened.
pub fn for_failure(failure: &Failure, grade: &Grade, assignment: &Assignment) -> String {
    let check = failure.check;
    let sample = &failure.sample;
    let mut lines = vec![say!(
        "grade-failed",
        check = id(check),
        title = title(check)
    )];
    if let Some(bug) = failure.bug {
        let seconds = assignment.reply_time().as_secs_f64();
        lines.push(say!("grade-likely", bug = bug_name(failure)));
        lines.push(say!(format!("grade-advice-{}", id(bug)), seconds = seconds));
    }
    if sample.list.is_empty() {
        lines.push(say!("grade-large-list", words = failure.trace.start));
    }
    add_input(&mut lines, sample, grade);
    if let Some(lives) = failure.lives {
        lines.push(say!("grade-lives", lives = lives));
    }
    if !is_named_by_detail(failure) {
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
fn add_input(lines: &mut Vec<String>, sample: &Sample, grade: &Grade) {
    let guesses = sample.guesses.chars().map(String::from).collect();
    for (message, items) in [
        ("grade-list", &sample.list),
        ("grade-build", &grade.build.iter().cloned().collect()),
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

/// Returns the name of a failure's bug, if it has one.
pub fn bug_name(failure: &Failure) -> Option<String> {
    if is_named_by_detail(failure) {
        return failure.detail.clone();
    }
    Some(say!(format!("grade-bug-{}", id(failure.bug?))))
}

/// Returns whether the detail says more than the bug's name, as "has 10 lives, not 6" does.
fn is_named_by_detail(failure: &Failure) -> bool {
    matches!(failure.check, Check::Crash | Check::Input)
        || matches!(failure.bug, Some(Bug::OtherLives | Bug::NeverLoses))
}
