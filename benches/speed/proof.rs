//! What a proof costs to write and to check, for each length of the list of "Worst-case hangman".

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::{Result, ensure};

use crate::lists::Lists;
use crate::process;
use crate::report::Report;

const PUBLISHED: &str = "solver/costin-words.txt.gz";
const CHECKER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/check_proof.py");

pub fn run(lists: &Lists, report: &mut Report) -> Result<()> {
    every_length("built-in", &lists.built_in.path, report)?;
    let packed = env::var_os("HANGMAN_TEST_DATA").map(|data| Path::new(&data).join(PUBLISHED));
    let Some(packed) = packed.filter(|path| path.exists()) else {
        println!("Skipping the published list: there is no $HANGMAN_TEST_DATA/{PUBLISHED}");
        return Ok(());
    };
    let words = process::scratch("published");
    let unpacked = Command::new("gzip").arg("-dc").arg(packed).output()?;
    ensure!(unpacked.status.success(), "gzip: {}", unpacked.status);
    fs::write(&words, unpacked.stdout)?;
    every_length("the published list", &words, report)
}

fn every_length(name: &str, words: &Path, report: &mut Report) -> Result<()> {
    let proof = process::scratch("proof");
    let mut checking = Duration::ZERO;
    for length in fs::read_to_string(words)?
        .lines()
        .map(str::len)
        .collect::<BTreeSet<_>>()
    {
        let flag = format!("--length={length}");
        let solve: [&OsStr; 3] = ["solve".as_ref(), words.as_ref(), flag.as_ref()];
        let prove = [&solve[..], &["--proof".as_ref(), proof.as_ref()]].concat();
        let (solving, proving) = (process::hangman(&solve, "")?, process::hangman(&prove, "")?);
        let what = format!("length {length} of {name}, with a proof");
        report.multiple(&what, proving.time, solving.time, 3.0);

        let time = check(words, &proof)?;
        let kilobytes = fs::metadata(&proof)?.len() as f64 / 1e3;
        report.time(&format!("  checking its {kilobytes:.1} kB"), time, None);
        checking += time;
    }
    report.time(&format!("checking all of {name}"), checking, 7_000.0);
    Ok(())
}

fn check(words: &Path, proof: &Path) -> Result<Duration> {
    let mut python = Command::new("python3");
    python.arg(CHECKER).args([words, proof]);
    let start = Instant::now();
    let status = python.stdout(Stdio::null()).status()?;
    ensure!(status.success(), "{python:?}: {status}");
    Ok(start.elapsed())
}
