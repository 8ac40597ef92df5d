//! `hangman grade`: tests other people's evil hangman programs. `docs/homework.md` is the manual.
//!
//! Each of the [`checks`] crafts some [`script`]s. The [`player`] types one into a [`process`], the
//! output becomes a [`reading`], and the [`referee`] says whether a correct host could have printed
//! it, or else a host with which bug. The [`exam`] does so for every script, and [`shrink`]s a failure.

mod args;
mod checks;
mod exam;
mod grades;
mod player;
mod process;
mod reading;
mod referee;
mod report;
mod script;
mod shrink;
mod trace;
mod workspace;

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Result, ensure};
use evil_hangman::play::lists::printable;
use evil_hangman::{messages, say};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;
use signal_hook::consts;

pub use args::Args;
use exam::Exam;
use grades::{Grade, Verdict};
pub use trace::{Group, Trace};

use crate::output;

messages! {
    /// The grading went well, and the programs did not.
    pub enum Outcome: "grade" {
        NotAllPass { failed: usize, total: usize },
    }
}

messages! {
    enum Refusal: "grade" {
        NoFolder { path: String },
        OneSubmission,
    }
}

pub fn run(args: Args) -> Result<()> {
    let mut args = args.with_preset();
    // `--in submissions/*` also matches the index that a course platform adds.
    let has_folder = args.folders.iter().any(|folder| folder.is_dir());
    for folder in args.folders.iter().filter(|folder| !folder.is_dir()) {
        let path = printable(&folder.to_string_lossy());
        ensure!(has_folder && folder.exists(), Refusal::NoFolder { path });
        output::note(say!("grade-no-submission", path = path));
    }
    args.folders.retain(|folder| folder.is_dir());
    let total = args.folders.len();
    ensure!(total == 1 || !args.gradescope, Refusal::OneSubmission);
    if !args.knows_lives() {
        output::note(say!("grade-lives-unknown"));
    }

    let grades = with_signals_held(|signal| grade_all(&args, signal))?;
    if args.json {
        output::json(&grades)?;
    } else if args.csv {
        io::stdout().write_all(report::csv(&grades, &args)?.as_bytes())?;
    } else if args.gradescope {
        output::json(&report::gradescope(&grades[0], &args))?;
    } else {
        output::print(report::text(&grades, &args))?;
    }
    let has_failed = |grade: &&Grade| grade.verdict != Verdict::Pass;
    let failed = grades.iter().filter(has_failed).count();
    ensure!(failed == 0, Outcome::NotAllPass { failed, total });
    Ok(())
}

fn grade_all(args: &Args, signal: &AtomicUsize) -> Result<Vec<Grade>> {
    let exam = Exam::new(args, signal);
    // It draws nothing unless standard error is a terminal.
    let style = ProgressStyle::with_template("{msg} {bar:30} {pos}/{len} {elapsed}")?;
    let progress = ProgressBar::new(args.folders.len() as u64)
        .with_style(style)
        .with_message(say!("grade-progress"))
        .with_finish(ProgressFinish::AndClear);
    progress.enable_steady_tick(Duration::from_millis(250));
    let folders = args.folders.par_iter().with_max_len(1);
    let grades = folders.map(|folder| exam.grade(folder).inspect(|_| progress.inc(1)));
    grades.collect()
}

/// Ctrl-C does not reach a program in a group of its own. So a signal first lets `work` end the
/// programs and remove their copies.
fn with_signals_held<T>(work: impl FnOnce(&AtomicUsize) -> Result<T>) -> Result<T> {
    let received = Arc::new(AtomicUsize::new(0));
    let hang_up: &[i32] = &[
        #[cfg(unix)]
        consts::SIGHUP,
    ];
    for &signal in consts::TERM_SIGNALS.iter().chain(hang_up) {
        signal_hook::flag::register_usize(signal, received.clone(), signal as usize)?;
    }
    let result = work(&received);
    if let signal @ 1.. = received.load(Ordering::Relaxed) {
        signal_hook::low_level::emulate_default_handler(signal as i32)?;
    }
    result
}

/// The name of a variant in JSON, in CSV and in the ids of messages.
fn id(variant: impl Serialize) -> String {
    let name = serde_json::json!(variant);
    name.as_str().unwrap_or_default().to_owned()
}
