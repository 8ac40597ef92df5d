//! Prints the grades as text, JSON, CSV or Gradescope's results.

mod feedback;

use std::io::{self, Write};

use anyhow::Result;
use clap::ValueEnum;
use itertools::Itertools;
use messages::say;
use output::printable;
use serde_json::{Value, json};
use textwrap::indent;

use crate::assignment::Assignment;
use crate::flags::Check;
use crate::grade::{Grade, Mark, Verdict, is_build_error};
use crate::id;
use crate::process::Stop;

/// How much of an error the table quotes.
const CAUSE_COLUMNS: usize = 70;

/// Prints the report in the format that the flags ask for.
pub fn print(grades: &[Grade], assignment: &Assignment) -> Result<()> {
    let flags = &assignment.flags;
    if flags.json {
        output::json(&grades)?;
    } else if flags.csv {
        let mut csv = csv(grades, assignment)?;
        if flags.bom {
            csv = output::for_excel(&csv);
        }
        io::stdout().write_all(csv.as_bytes())?;
    } else if flags.gradescope {
        // With no results Gradescope says that the autograder failed, and gives no mark.
        if let [grade] = grades
            && grade.score.is_some()
        {
            output::json(&gradescope(grade, assignment))?;
        }
    } else {
        for grade in grades {
            let feedback = feedback::for_grade(grade, assignment);
            if !feedback.is_empty() {
                output::print(format!(
                    "{}\n{}\n",
                    grade.submission,
                    indent(&feedback, "  ")
                ))?;
            }
        }
        // The table comes last, where a terminal leaves it in view.
        output::print(table(grades, assignment))?;
    }
    Ok(())
}

fn table(grades: &[Grade], assignment: &Assignment) -> String {
    let header = [
        say!("grade-submission"),
        say!("grade-score"),
        say!("grade-verdict"),
        say!("grade-checks"),
        say!("grade-program"),
        say!("grade-bugs"),
    ];
    let rows = grades.iter().map(|grade| {
        [
            grade.submission.clone(),
            output::cell(grade.score),
            say!(format!("grade-verdict-{}", id(grade.verdict))),
            format!("{}/{}", grade.passed(), grade.total()),
            program_cell(grade),
            likely_bugs(grade),
        ]
    });
    if assignment.flags.command.is_empty() {
        return output::table(header, &rows.collect_vec());
    }
    // With a command, no entry point is chosen.
    let without_program =
        |[name, score, verdict, checks, _, bugs]: [String; 6]| [name, score, verdict, checks, bugs];
    output::table(
        without_program(header),
        &rows.map(without_program).collect_vec(),
    )
}

fn program_cell(grade: &Grade) -> String {
    printable(&output::cell(grade.program.as_ref()))
}

/// Sums up what is wrong with a submission in one line.
fn likely_bugs(grade: &Grade) -> String {
    if let Some(cause) = problem_cause(grade) {
        return cause;
    }
    let mut summaries: Vec<String> = Vec::new();
    for failure in &grade.failures {
        let summary =
            feedback::bug_name(failure).unwrap_or(say!("grade-fails", check = id(failure.check)));
        // "crashes in 5 of 28 games" makes a plain "crashes" redundant.
        summaries.retain(|earlier| !summary.starts_with(earlier));
        if !summaries
            .iter()
            .any(|earlier| earlier.starts_with(&summary))
        {
            summaries.push(summary);
        }
    }
    summaries.join("; ")
}

/// Says briefly why a submission never reached the checks. Of its output only an error is quoted.
fn problem_cause(grade: &Grade) -> Option<String> {
    let Some(problem) = &grade.problem else {
        return grade.error.clone();
    };
    if let Stop::NotStarted { error } | Stop::NotCopied { error } = &problem.stop {
        return Some(printable(error));
    }
    let cause = if let Some(error) = &problem.crash {
        say!("grade-cause-crash", error = error)
    } else if problem.stop == Stop::TimedOut {
        say!("grade-cause-late")
    } else if grade.verdict == Verdict::Unreadable {
        say!("grade-cause-mute")
    } else if let Some(line) = problem.output.iter().find(|line| is_build_error(line)) {
        line.trim().into()
    } else {
        say!("grade-cause-build")
    };
    Some(cause.chars().take(CAUSE_COLUMNS).collect())
}

fn csv(grades: &[Grade], assignment: &Assignment) -> Result<String> {
    // A new column goes last, so that each of the others keeps its place.
    let (early, late): (Vec<_>, Vec<_>) = Check::value_variants()
        .iter()
        .partition(|&&check| check <= Check::Speed);
    let header = format!(
        "submission,verdict,passed,total,bugs,{},output,feedback,score,program,{}",
        early.iter().map(id).join(","),
        late.iter().map(id).join(",")
    );
    let row = |grade: &Grade| {
        let mark = |check: &Check| id(grade.checks[check]);
        let output = grade
            .problem
            .iter()
            .flat_map(|sample| &sample.output)
            .join(" ");
        let mut row = vec![
            grade.submission.clone(),
            id(grade.verdict),
            grade.passed().to_string(),
            grade.total().to_string(),
            grade.bugs().map(id).join(" "),
        ];
        row.extend(early.iter().map(mark));
        row.extend([
            output.trim().into(),
            feedback::for_grade(grade, assignment),
            output::cell(grade.score),
            program_cell(grade),
        ]);
        row.extend(late.iter().map(mark));
        row
    };
    output::csv(
        b',',
        &header.split(',').collect_vec(),
        grades.iter().map(row),
    )
}

/// Returns Gradescope's `results.json`, in which each check is worth its share of 100.
fn gradescope(grade: &Grade, assignment: &Assignment) -> Value {
    let mut tests = Vec::new();
    for (&check, &mark) in &grade.checks {
        if mark == Mark::Skipped {
            continue;
        }
        let share = f64::from(assignment.weight(check)) / f64::from(assignment.total_weight());
        let worth = (share * 10_000.0).round() / 100.0;
        let has_passed = mark == Mark::Pass;
        let output = match grade.failures.iter().find(|failure| failure.check == check) {
            Some(failure) => feedback::for_failure(failure, assignment),
            None if has_passed => String::new(),
            None => say!("grade-not-run"),
        };
        tests.push(json!({
            "name": feedback::title(check),
            "score": if has_passed { worth } else { 0.0 },
            "max_score": worth,
            "status": if has_passed { "passed" } else { "failed" },
            "output": output,
        }));
    }
    json!({
        "score": grade.score,
        "output": feedback::for_problem(grade).unwrap_or_default(),
        "output_format": "text",
        "test_output_format": "text",
        "tests": tests,
    })
}
