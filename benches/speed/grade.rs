//! `hangman grade` on a class of small C programs that are already built.

use std::fs;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::lists::Lists;
use crate::process::PROGRAM;
use crate::report::Report;

const SUBMISSIONS: usize = 120;
const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed/submission.c");

pub fn run(_: &Lists, report: &mut Report) -> Result<()> {
    let class = tempfile::tempdir()?;
    let built = class.path().join("a.out");
    let status = Command::new("cc").args([SOURCE, "-o"]).arg(&built).status();
    ensure!(status.context("cc")?.success(), "{SOURCE} does not build");

    let mut grade = Command::new(PROGRAM);
    grade.args(["grade", "--preset", "washington", "--csv", "--in"]);
    for number in 0..SUBMISSIONS {
        let folder = class.path().join(number.to_string());
        fs::create_dir(&folder)?;
        fs::copy(&built, folder.join("a.out"))?;
        grade.arg(folder);
    }
    let start = Instant::now();
    let graded = grade.args(["--", "./a.out"]).output()?;
    let time = start.elapsed();
    let rows = String::from_utf8(graded.stdout)?;
    ensure!(graded.status.success(), "a correct program failed:\n{rows}");
    report.time(&format!("{SUBMISSIONS} submissions in C"), time, 500.0);
    Ok(())
}
