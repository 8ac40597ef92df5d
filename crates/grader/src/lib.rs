//! `hangman grade`: tests other people's hangman programs. `docs/homework.md` is the manual.
//!
//! The [`pile`] is split into submissions. The [`exam`] copies each into a [`workspace`], finds a
//! [`recipe`] that builds it and the [`manner`] that it understands, and then holds a [`sitting`].
//!
//! Each of the [`checks`] crafts some [`script`]s. The [`player`] types one into a [`process`], the
//! output becomes a [`reading`], and the [`referee`] says whether a correct host could have printed
//! it, or else a host with which bug. What outlines cannot show is left to [`crash`], [`ending`]
//! and [`puzzle`].

mod archive;
mod assignment;
mod checks;
mod crash;
mod ending;
mod exam;
mod feedback;
mod flags;
mod grades;
mod machine;
mod manner;
mod pile;
mod player;
mod process;
mod prose;
mod puzzle;
mod reading;
mod recipe;
mod referee;
mod report;
mod script;
mod shrink;
mod sitting;
mod sources;
mod trace;
mod workspace;

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use messages::{messages, say};
use rayon::prelude::*;
use serde::Serialize;

use assignment::Assignment;
use exam::Exam;
pub use flags::{Flags, seconds};
use grades::{Grade, Verdict};
use machine::Machine;
use pile::Pile;
pub use trace::{Group, Trace};

messages! {
    /// The grading went well, and the programs did not.
    pub enum Outcome: "grade" {
        NotAllPass { failed: usize, total: usize },
    }
}

messages! {
    enum Refusal: "grade" {
        OneSubmission,
        NoWeight,
        NotAllGraded { count: usize, error: String },
    }
}

pub fn run(flags: Flags) -> Result<()> {
    let assignment = Assignment::new(flags);
    ensure!(assignment.total_weight() > 0, Refusal::NoWeight);
    Machine::with_signals_held(|machine| {
        let pile = Pile::gather(&assignment.flags.paths)?;
        let total = pile.submissions.len();
        let is_gradescope = assignment.flags.gradescope;
        ensure!(total == 1 || !is_gradescope, Refusal::OneSubmission);
        if !assignment.knows_lives() {
            output::note(say!("grade-lives-unknown"));
        }

        let grades = grade_all(&pile, &assignment, machine)?;
        print(&grades, &assignment)?;
        if machine.is_interrupted() {
            let finished = grades.len();
            output::note(say!("grade-stopped", finished = finished, total = total));
        }
        conclude(&grades)
    })
}

/// After a signal, only the submissions that were finished.
fn grade_all(pile: &Pile, assignment: &Assignment, machine: &Machine) -> Result<Vec<Grade>> {
    let exam = Exam::new(assignment, machine);
    // It draws nothing unless standard error is a terminal.
    let style = ProgressStyle::with_template("{msg} {bar:30} {pos}/{len} {elapsed}")?;
    let progress = ProgressBar::new(pile.submissions.len() as u64)
        .with_style(style)
        .with_message(say!("grade-progress"))
        .with_finish(ProgressFinish::AndClear);
    progress.enable_steady_tick(Duration::from_millis(250));
    let submissions = pile.submissions.par_iter().with_max_len(1);
    let grades = submissions.filter_map(|submission| exam.grade(submission));
    Ok(grades.inspect(|_| progress.inc(1)).collect())
}

fn print(grades: &[Grade], assignment: &Assignment) -> Result<()> {
    let flags = &assignment.flags;
    if flags.json {
        output::json(&grades)
    } else if flags.csv {
        let csv = report::csv(grades, assignment)?;
        let csv = if flags.bom {
            output::for_excel(&csv)
        } else {
            csv
        };
        Ok(io::stdout().write_all(csv.as_bytes())?)
    } else if flags.gradescope {
        // With no results Gradescope says that the autograder failed, and gives no mark.
        let mut marked = grades.iter().filter(|grade| grade.score.is_some());
        marked.try_for_each(|grade| output::json(&report::gradescope(grade, assignment)))
    } else {
        output::print(report::text(grades, assignment))
    }
}

fn conclude(grades: &[Grade]) -> Result<()> {
    let errors: Vec<_> = grades
        .iter()
        .filter_map(|grade| grade.error.clone())
        .collect();
    if let Some(error) = errors.first().cloned() {
        let count = errors.len();
        return Err(Refusal::NotAllGraded { count, error }.into());
    }
    let failed = grades.iter().filter(|grade| grade.verdict != Verdict::Pass);
    let (failed, total) = (failed.count(), grades.len());
    ensure!(failed == 0, Outcome::NotAllPass { failed, total });
    Ok(())
}

/// The name of a variant in JSON, in CSV and in the ids of messages.
fn id(variant: impl Serialize) -> String {
    let name = serde_json::json!(variant);
    name.as_str().unwrap_or_default().to_owned()
}

/// A regular expression that is compiled once.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).expect("it is valid"));
        &*REGEX
    }};
}
use regex;
