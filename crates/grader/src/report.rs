//! The grades as text, as CSV and as Gradescope's results.

use anyhow::Result;
use clap::ValueEnum;
use messages::say;
use output::printable;
use serde_json::{Value, json};
use textwrap::indent;

use super::assignment::Assignment;
use super::feedback::{self, bug_name, title};
use super::grades::{Grade, Mark, Verdict, is_build_error};
use super::id;
use super::machine::Stop;
use crate::flags::Check;

/// How much of an error the table quotes.
const CAUSE_COLUMNS: usize = 70;

/// Every failure, and then the table, where a terminal leaves it in view.
pub fn text(grades: &[Grade], assignment: &Assignment) -> String {
    let mut parts = Vec::new();
    for grade in grades {
        let details = feedback::all(grade, assignment);
        if !details.is_empty() {
            parts.push(format!("{}\n{}", grade.submission, indent(&details, "  ")));
        }
    }
    let rows = grades.iter().map(|grade| {
        [
            grade.submission.clone(),
            output::cell(grade.score),
            say!(format!("grade-verdict-{}", id(grade.verdict))),
            format!("{}/{}", grade.passed(), grade.total()),
            printable(&output::cell(grade.program.as_ref())),
            likely_bugs(grade),
        ]
    });
    let rows: Vec<_> = rows.collect();
    let header = [
        say!("grade-submission"),
        say!("grade-score"),
        say!("grade-verdict"),
        say!("grade-checks"),
        say!("grade-program"),
        say!("grade-bugs"),
    ];
    parts.push(if assignment.flags.command.is_empty() {
        output::table(header, &rows)
    } else {
        let without_program = |row: [String; 6]| [0, 1, 2, 3, 5].map(|at| row[at].clone());
        let rows: Vec<_> = rows.into_iter().map(without_program).collect();
        output::table(without_program(header), &rows)
    });
    parts.join("\n\n")
}

fn likely_bugs(grade: &Grade) -> String {
    let mut faults = Vec::from_iter(cause(grade));
    for failure in &grade.failures {
        let fault = match (failure.bug, &failure.detail) {
            (_, Some(detail)) if failure.check == Check::Crash => detail.clone(),
            (Some(bug), _) => bug_name(bug),
            (None, _) => say!("grade-fails", check = id(failure.check)),
        };
        faults.retain(|earlier| !fault.starts_with(earlier));
        if !faults.iter().any(|earlier| earlier.starts_with(&fault)) {
            faults.push(fault);
        }
    }
    faults.join("; ")
}

/// Why a submission never reached the checks. Of its output only an error is quoted.
fn cause(grade: &Grade) -> Option<String> {
    let Some(problem) = &grade.problem else {
        return grade.error.clone();
    };
    let build_error = problem.output.iter().find(|line| is_build_error(line));
    let cause = match (&problem.stop, &problem.crash) {
        (Stop::NotStarted { error } | Stop::NotCopied { error }, _) => {
            return Some(printable(error));
        }
        (_, Some(error)) => say!("grade-cause-crash", error = error),
        (Stop::TimedOut, _) => say!("grade-cause-late"),
        _ if grade.verdict == Verdict::Unreadable => say!("grade-cause-mute"),
        _ => build_error.map_or_else(|| say!("grade-cause-build"), |line| line.trim().into()),
    };
    Some(cause.chars().take(CAUSE_COLUMNS).collect())
}

/// A new column goes last, so that each of the others keeps its place.
pub fn csv(grades: &[Grade], assignment: &Assignment) -> Result<String> {
    let checks = Check::value_variants().iter().copied();
    let (early, late): (Vec<_>, Vec<_>) = checks.partition(|&check| check <= Check::Speed);
    let ids = |checks: &[Check]| checks.iter().map(id).collect::<Vec<_>>().join(",");
    let header = format!(
        "submission,verdict,passed,total,bugs,{},output,feedback,score,program,{}",
        ids(&early),
        ids(&late)
    );
    let row = |grade: &Grade| {
        let mark = |check: &Check| id(grade.checks[check]);
        let output = grade.problem.as_ref().map(|sample| sample.output.join(" "));
        let mut row = vec![
            grade.submission.clone(),
            id(grade.verdict),
            grade.passed().to_string(),
            grade.total().to_string(),
            grade.bugs().map(id).collect::<Vec<_>>().join(" "),
        ];
        row.extend(early.iter().map(mark));
        row.extend([
            output::cell(output.as_deref().map(str::trim)),
            feedback::all(grade, assignment),
            output::cell(grade.score),
            printable(&output::cell(grade.program.as_ref())),
        ]);
        row.extend(late.iter().map(mark));
        row
    };
    let header: Vec<_> = header.split(',').collect();
    output::csv(b',', &header, grades.iter().map(row))
}

/// Each check is worth its share of 100.
pub fn gradescope(grade: &Grade, assignment: &Assignment) -> Value {
    let test = |check: Check| {
        let share = f64::from(assignment.weight(check)) / f64::from(assignment.total_weight());
        let worth = (share * 10_000.0).round() / 100.0;
        let has_passed = grade.checks[&check] == Mark::Pass;
        let failure = grade.failures.iter().find(|failure| failure.check == check);
        json!({
            "name": title(check),
            "score": if has_passed { worth } else { 0.0 },
            "max_score": worth,
            "status": if has_passed { "passed" } else { "failed" },
            "output": match failure {
                Some(failure) => feedback::failure(failure, assignment),
                None if has_passed => String::new(),
                None => say!("grade-not-run"),
            },
        })
    };
    let checks = assignment
        .checks()
        .filter(|&check| assignment.applies(check));
    json!({
        "score": grade.score,
        "output": feedback::problem(grade).unwrap_or_default(),
        "output_format": "text",
        "test_output_format": "text",
        "tests": checks.map(test).collect::<Vec<_>>(),
    })
}
