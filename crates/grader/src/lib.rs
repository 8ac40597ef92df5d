//! `hangman grade`: tests other people's hangman programs. `docs/marking.md` is the manual.
//!
//! The `pipeline` takes each submission through these modules:
//!
//! 1. `submission` finds its files, copies them, and works out how to build and start it.
//! 2. `play` types a scripted game into the program, and finds the outlines in its output. An
//!    outline is a partly revealed word, such as `_oo_`. `process` runs the program in its
//!    `sandbox`, and `detect` finds out how it wants its input.
//! 3. `checks` writes the scripts, and decides whether a correct host could have printed that
//!    output, or else a host with which bug.
//! 4. `grade` holds the results, and `report` prints them.

mod assignment;
mod checks;
mod detect;
mod flags;
mod grade;
mod pipeline;
mod play;
mod process;
mod report;
mod sandbox;
mod submission;
mod trace;

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use messages::{messages, say};
use rayon::prelude::*;
use serde::Serialize;

use assignment::Assignment;
pub use flags::{Flags, seconds};
use grade::{Grade, Verdict};
use process::signals;
pub use sandbox::enter_if_asked;
use submission::{Submission, Submissions};
pub use trace::{Group, Trace};

messages! {
    /// The error that [`run`] returns when grading worked, but some programs failed.
    pub enum Outcome: "grade" {
        NotAllPass { failed: usize, total: usize },
    }
}

/// Grades the submissions that the flags name, and prints the report.
pub fn run(flags: Flags) -> Result<()> {
    let assignment = Assignment::new(flags)?;
    ensure!(assignment.total_weight() > 0, say!("grade-no-weight"));
    signals::defer(|| {
        let submissions = Submissions::find(&assignment.flags.paths)?;
        let total = submissions.all.len();
        if assignment.flags.gradescope && total != 1 {
            bail!(say!("grade-one-submission"));
        }
        if !assignment.knows_lives() {
            output::note(say!("grade-lives-unknown"));
        }

        let grades = grade_all(&submissions.all, &assignment)?;
        report::print(&grades, &assignment)?;
        if signals::is_interrupted() {
            let finished = grades.len();
            output::note(say!("grade-stopped", finished = finished, total = total));
        }
        ensure_all_pass(&grades)
    })
}

/// Grades submissions in parallel. After a signal, it returns only those that were finished.
fn grade_all(submissions: &[Submission], assignment: &Assignment) -> Result<Vec<Grade>> {
    // The bar draws nothing unless standard error is a terminal.
    let style = ProgressStyle::with_template("{msg} {bar:30} {pos}/{len} {elapsed}")?;
    let progress = ProgressBar::new(submissions.len() as u64)
        .with_style(style)
        .with_message(say!("grade-progress"))
        .with_finish(ProgressFinish::AndClear);
    progress.enable_steady_tick(Duration::from_millis(250));
    let is_alone = submissions.len() == 1 && !assignment.flags.gradescope;
    Ok(submissions
        .par_iter()
        .with_max_len(1)
        .filter_map(|submission| pipeline::grade(submission, assignment, is_alone))
        .inspect(|_| progress.inc(1))
        .collect())
}

/// Returns the error that decides the exit status, unless every submission passed.
fn ensure_all_pass(grades: &[Grade]) -> Result<()> {
    let errors: Vec<_> = grades.iter().flat_map(|grade| &grade.error).collect();
    if let Some(&error) = errors.first() {
        bail!(say!(
            "grade-not-all-graded",
            count = errors.len(),
            error = error
        ));
    }
    let failed = grades
        .iter()
        .filter(|grade| grade.verdict != Verdict::Pass)
        .count();
    let total = grades.len();
    ensure!(failed == 0, Outcome::NotAllPass { failed, total });
    Ok(())
}

/// Returns the name that an enum's variant has in JSON, in CSV and in the ids of messages.
fn id(variant: impl Serialize) -> String {
    let name = serde_json::json!(variant);
    name.as_str().unwrap_or_default().to_owned()
}

/// Returns a regular expression that is compiled on first use.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).expect("it is valid"));
        &*REGEX
    }};
}
use regex;
