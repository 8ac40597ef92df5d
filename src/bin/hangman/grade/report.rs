//! The grades as text, as CSV and as Gradescope's results.

use anyhow::Result;
use clap::ValueEnum;
use evil_hangman::play::lists::printable;
use evil_hangman::say;
use serde_json::{Value, json};
use textwrap::indent;

use super::checks::{Bug, Check};
use super::grades::{Failure, Grade, Mark, Sample, Verdict};
use super::player::Stop;
use super::{Args, id};
use crate::output;

/// Every failure, and then the table, where a terminal leaves it in view.
pub fn text(grades: &[Grade], args: &Args) -> String {
    let mut parts = Vec::new();
    let mut rows = Vec::new();
    for grade in grades {
        let name = &grade.submission;
        let details = feedback(grade, args);
        if !details.is_empty() {
            parts.push(format!("{name}\n{}", indent(&details, "  ")));
        }
        let faults = grade.failures.iter().map(|failure| match failure.bug {
            Some(bug) => bug_name(bug),
            None => say!("grade-fails", check = id(failure.check)),
        });
        let faults = faults.chain(cause(grade).map(|line| line.trim().chars().take(60).collect()));
        rows.push([
            name.clone(),
            say!(format!("grade-verdict-{}", id(grade.verdict))),
            format!("{}/{}", grade.passed(), grade.total()),
            Vec::from_iter(faults).join("; "),
        ]);
    }
    let header = [
        say!("grade-submission"),
        say!("grade-verdict"),
        say!("grade-checks"),
        say!("grade-bugs"),
    ];
    parts.push(output::table(header.each_ref().map(String::as_str), &rows));
    parts.join("\n\n")
}

/// A compiler's first error; else the last line, where a crash or an unanswered question shows.
fn cause(grade: &Grade) -> Option<&String> {
    let lines = &grade.problem.as_ref()?.output;
    let is_error = |line: &&String| grade.verdict == Verdict::DidNotBuild && line.contains("error");
    lines.iter().find(is_error).or(lines.last())
}

pub fn csv(grades: &[Grade], args: &Args) -> Result<String> {
    let checks = Vec::from_iter(Check::value_variants().iter().map(id));
    let mut header = vec!["submission", "verdict", "passed", "total", "bugs"];
    header.extend(
        checks
            .iter()
            .map(String::as_str)
            .chain(["output", "feedback"]),
    );
    let row = |grade: &Grade| {
        let mut row = vec![
            grade.submission.clone(),
            id(grade.verdict),
            grade.passed().to_string(),
            grade.total().to_string(),
            Vec::from_iter(grade.bugs().map(id)).join(" "),
        ];
        let output = grade.problem.as_ref().map(|it| it.output.join(" "));
        row.extend(grade.checks.values().map(id));
        row.push(output::cell(output.as_deref().map(str::trim)));
        row.push(feedback(grade, args));
        row
    };
    output::csv(b',', &header, grades.iter().map(row))
}

/// A point for each check.
pub fn gradescope(grade: &Grade, args: &Args) -> Value {
    let applied = grade.checks.iter().filter(|it| *it.1 != Mark::Skipped);
    let tests = applied.map(|(&check, &mark)| {
        let failed = grade.failures.iter().find(|it| it.check == check);
        json!({
            "name": title(check),
            "score": u8::from(mark == Mark::Pass),
            "max_score": 1,
            "output": failed.map(|it| failure(it, args)).unwrap_or_default(),
        })
    });
    json!({
        "score": grade.passed(),
        "output": problem(grade).unwrap_or_default(),
        "tests": Vec::from_iter(tests),
    })
}

/// All that a student is told.
fn feedback(grade: &Grade, args: &Args) -> String {
    let failures = grade.failures.iter().map(|it| failure(it, args));
    Vec::from_iter(problem(grade).into_iter().chain(failures)).join("\n\n")
}

fn problem(grade: &Grade) -> Option<String> {
    let sample = grade.problem.as_ref()?;
    let lines = match grade.verdict {
        Verdict::DidNotBuild => vec![say!("grade-did-not-build")],
        _ => [vec![say!("grade-unreadable")], input(sample)].concat(),
    };
    Some([lines, ending(sample)].concat().join("\n"))
}

fn failure(failure: &Failure, args: &Args) -> String {
    let Failure { sample, trace, .. } = failure;
    let (check, title) = (id(failure.check), title(failure.check));
    let mut lines = vec![say!("grade-failed", check = check, title = title)];
    if let Some(bug) = failure.bug {
        let seconds = args.time_limit.as_secs_f64();
        lines.push(say!("grade-likely", bug = bug_name(bug)));
        lines.push(say!(format!("grade-advice-{}", id(bug)), seconds = seconds));
    }
    if sample.list.is_empty() {
        lines.push(say!("grade-large-list", words = trace.start));
    }
    lines.extend(input(sample));
    lines.extend(failure.lives.map(|it| say!("grade-lives", lives = it)));
    if !sample.list.is_empty() {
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
        lines.push(say!("grade-expected-loss", word = word));
    }
    // Where the outlines tell all, the output would bury them.
    let is_told = failure.bug.is_some() && sample.stop == Stop::Ended;
    if !is_told || failure.check == Check::FinalWord {
        lines.extend(ending(sample));
    }
    lines.join("\n")
}

fn input(sample: &Sample) -> Vec<String> {
    let guesses = Vec::from_iter(sample.guesses.chars().map(String::from));
    let lines = [
        ("grade-list", &sample.list),
        ("grade-command", &sample.command),
        ("grade-answers", &sample.answers),
        ("grade-guesses", &guesses),
    ];
    let lines = lines.into_iter().filter(|(_, items)| !items.is_empty());
    let line = |(message, items): (&str, &Vec<String>)| say!(message, items = items.join(" "));
    lines.map(line).collect()
}

fn ending(sample: &Sample) -> Vec<String> {
    let stop = (sample.stop != Stop::Ended).then(|| printable(&sample.stop.to_string()));
    let printed = say!("grade-printed", lines = sample.output.len());
    let quoted = sample.output.iter().map(|line| format!("  | {line}"));
    stop.into_iter().chain([printed]).chain(quoted).collect()
}

fn title(check: Check) -> String {
    say!(format!("grade-check-{}", id(check)))
}

fn bug_name(bug: Bug) -> String {
    say!(format!("grade-bug-{}", id(bug)))
}
