//! What a student is told.

use messages::say;
use output::printable;
use textwrap::indent;

use super::assignment::Assignment;
use super::checks::Bug;
use super::grades::{Failure, Grade, Sample, Verdict};
use super::id;
use super::machine::Stop;
use crate::flags::Check;

pub fn all(grade: &Grade, assignment: &Assignment) -> String {
    let failures = grade.failures.iter().map(|each| failure(each, assignment));
    problem(grade)
        .into_iter()
        .chain(failures)
        .collect::<Vec<_>>()
        .join("\n\n")
}

/// Why a submission never reached the checks.
pub fn problem(grade: &Grade) -> Option<String> {
    if let Some(error) = &grade.error {
        return Some(say!("grade-not-graded", error = error));
    }
    let sample = grade.problem.as_ref()?;
    let mut lines = Vec::new();
    if grade.verdict == Verdict::DidNotBuild {
        lines.push(say!("grade-did-not-build"));
        let build = grade.build.as_deref();
        lines.extend(build.map(|line| say!("grade-command", items = printable(line))));
    } else {
        lines.push(say!("grade-unreadable"));
    }
    Some([lines, input(sample), ending(sample)].concat().join("\n"))
}

pub fn failure(failure: &Failure, assignment: &Assignment) -> String {
    let Failure { sample, check, .. } = failure;
    let mut lines = vec![say!(
        "grade-failed",
        check = id(check),
        title = title(*check)
    )];
    if let Some(bug) = failure.bug {
        let seconds = assignment.flags.time_limit.as_secs_f64();
        let count = failure.detail.clone().filter(|_| *check == Check::Crash);
        lines.push(say!("grade-likely", bug = count.unwrap_or(bug_name(bug))));
        lines.push(say!(format!("grade-advice-{}", id(bug)), seconds = seconds));
    }
    if sample.list.is_empty() {
        lines.push(say!("grade-large-list", words = failure.trace.start));
    }
    lines.extend(input(sample));
    lines.extend(
        failure
            .lives
            .map(|lives| say!("grade-lives", lives = lives)),
    );
    lines.extend(failure.detail.clone().filter(|_| *check != Check::Crash));

    let is_on_outlines = *check <= Check::Speed && sample.crash.is_none();
    if is_on_outlines {
        lines.extend(right_game(failure, assignment));
    }
    // Where the outlines tell all, the output would bury them.
    let is_told = is_on_outlines && failure.bug.is_some() && sample.stop == Stop::Ended;
    if !is_told || *check == Check::FinalWord {
        lines.extend(ending(sample));
    }
    lines.join("\n")
}

fn right_game(failure: &Failure, assignment: &Assignment) -> Vec<String> {
    let (trace, mut lines) = (&failure.trace, Vec::new());
    if assignment.is_evil() && !failure.sample.list.is_empty() {
        let mut table = vec![trace.table()];
        table.extend(trace.notes.iter().map(ToString::to_string));
        table.dedup();
        lines.push(format!("\n{}\n", indent(&table.join("\n"), "  ")));
    }
    if failure.expected != failure.seen {
        let line =
            |id: &str, all: &[String]| say!(id, count = all.len(), outlines = all.join("  "));
        lines.push(line("grade-expected", &failure.expected));
        lines.push(line("grade-seen", &failure.seen));
    }
    if let (Some(word), "lost") = (&trace.word, trace.outcome) {
        lines.push(say!(
            "grade-expected-loss",
            turn = trace.turns.len(),
            word = word
        ));
    }
    lines
}

fn input(sample: &Sample) -> Vec<String> {
    let guesses: Vec<_> = sample.guesses.chars().map(String::from).collect();
    let lines = [
        ("grade-list", &sample.list),
        ("grade-command", &sample.command),
        ("grade-answers", &sample.answers),
        ("grade-guesses", &guesses),
    ];
    let lines = lines.into_iter().filter(|(_, items)| !items.is_empty());
    let line =
        |(message, items): (&str, &Vec<String>)| say!(message, items = printable(&items.join(" ")));
    lines.map(line).collect()
}

fn ending(sample: &Sample) -> Vec<String> {
    let stop = (sample.stop != Stop::Ended).then(|| printable(&sample.stop.to_string()));
    let has_run = !matches!(
        sample.stop,
        Stop::NotStarted { .. } | Stop::NotCopied { .. }
    );
    let printed = has_run.then(|| say!("grade-printed", lines = sample.output.len()));
    let quoted = sample.output.iter().map(|line| format!("  | {line}"));
    stop.into_iter().chain(printed).chain(quoted).collect()
}

pub fn title(check: Check) -> String {
    say!(format!("grade-check-{}", id(check)))
}

pub fn bug_name(bug: Bug) -> String {
    say!(format!("grade-bug-{}", id(bug)))
}
