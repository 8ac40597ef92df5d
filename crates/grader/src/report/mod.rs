//! Prints the grades as text, JSON, CSV or Gradescope's results.

mod feedback;
mod sheet;

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;
use messages::say;
use output::printable;
use serde_json::{Value, json};
use textwrap::indent;

use crate::assignment::Assignment;
use crate::grade::{Grade, Mark, Verdict, is_build_error};
use crate::process::Stop;
use crate::{id, regex};

/// How much of an error the table quotes.
const CAUSE_COLUMNS: usize = 70;

/// Prints the report in the format that the flags ask for.
pub fn print(grades: &[Grade], assignment: &Assignment) -> Result<()> {
    let flags = &assignment.flags;
    if let Some(folder) = &flags.feedback {
        write_feedback(grades, assignment, folder).context(folder.display().to_string())?;
    }
    if flags.json {
        output::json(&grades)?;
    } else if flags.csv {
        let mut csv = sheet::csv(grades, assignment)?;
        if flags.bom {
            csv = output::for_excel(&csv);
        }
        io::stdout().write_all(csv.as_bytes())?;
    } else if flags.gradescope {
        // With no results Gradescope says that the autograder failed, and gives no mark.
        if let [grade] = grades
            && grade.error.is_none()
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

/// Writes a file for each student whose work has been looked at.
fn write_feedback(grades: &[Grade], assignment: &Assignment, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    for grade in grades.iter().filter(|grade| grade.error.is_none()) {
        let mut heading = match grade.score {
            Some(score) => say!("grade-your-score", score = score),
            None => say!("grade-person-will-look"),
        };
        if grade.verdict == Verdict::Wrong {
            heading += &format!("\n{}", say!("grade-list-key"));
        }
        let text = format!("{heading}\n\n{}", feedback::for_grade(grade, assignment));
        let parts = regex!(r#"[/\\:*?"<>|]"#).split(&grade.submission);
        let name = parts
            .filter(|part| !matches!(*part, "" | "." | ".."))
            .join("-");
        let name = if name.is_empty() { "feedback" } else { &name };
        fs::write(
            folder.join(format!("{name}.txt")),
            format!("{}\n", text.trim_end()),
        )?;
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
    if assignment.terms.command.is_empty() {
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
    if grade.cause.is_some() {
        return grade.cause.clone();
    }
    if let Stop::NotStarted { error } | Stop::NotCopied { error } = &problem.stop {
        return Some(printable(error));
    }
    let cause = if let Some(error) = &problem.crash {
        say!("grade-cause-crash", error = error)
    } else if problem.stop == Stop::TimedOut {
        say!("grade-cause-late")
    } else if let Stop::TooManyProcesses { .. } | Stop::TooMuchMemory { .. } = problem.stop {
        problem.stop.to_string()
    } else if grade.verdict == Verdict::Unreadable {
        say!("grade-cause-mute")
    } else if let Some(line) = problem.output.iter().find(|line| is_build_error(line)) {
        line.trim().into()
    } else {
        say!("grade-cause-build")
    };
    Some(cause.chars().take(CAUSE_COLUMNS).collect())
}

/// Returns Gradescope's `results.json`, in which each check is worth its share of 100.
fn gradescope(grade: &Grade, assignment: &Assignment) -> Value {
    if grade.score.is_none() {
        // Gradescope takes results with no score for a broken autograder, and shows no message.
        let feedback = feedback::for_grade(grade, assignment);
        let output = format!("{}\n\n{feedback}", say!("grade-person-will-look"));
        return json!({"score": 0, "output": output, "output_format": "text"});
    }
    let mut tests = Vec::new();
    for (&check, &mark) in &grade.checks {
        if mark == Mark::Skipped {
            continue;
        }
        let share = f64::from(assignment.weight(check)) / f64::from(assignment.total_weight());
        let worth = (share * 10_000.0).round() / 100.0;
        let has_passed = mark == Mark::Pass;
        let output = match grade.failures.iter().find(|failure| failure.check == check) {
            Some(failure) => feedback::for_failure(failure, grade, assignment),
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
        "output": grade.notes.join("\n"),
        "output_format": "text",
        "test_output_format": "text",
        "tests": tests,
    })
}
