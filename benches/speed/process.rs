//! Timing whole processes.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::lists::List;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_hangman");
/// How often a process is timed.
pub const RUNS: usize = 7;

pub struct Run {
    pub time: Duration,
    /// Peak resident memory, where GNU time is there to tell.
    pub megabytes: Option<f64>,
    pub output: String,
}

/// Y: the time to sort the list on one core.
pub fn yardstick(list: &List) -> Result<Duration> {
    fastest(|| {
        let mut sort = Command::new("sort");
        sort.args(["-u", "--parallel=1"]).arg(&list.path);
        sort.env("LC_ALL", "C").stdout(Stdio::null());
        Ok(sort)
    })
}

/// Runs the program with this input and a data folder of its own.
pub fn hangman(args: &[&OsStr], input: &str) -> Result<Run> {
    fs::write(scratch("input"), input)?;
    let prepare = |mut command: Command| -> Result<Command> {
        command.args(args).env("HANGMAN_DATA_DIR", scratch("data"));
        command.stdin(File::open(scratch("input"))?);
        command.stdout(File::create(scratch("output"))?);
        Ok(command)
    };
    let time = fastest(|| prepare(Command::new(PROGRAM)))?;
    let output = fs::read_to_string(scratch("output"))?;

    // A child's own account of its peak would include this large parent's.
    let mut gnu_time = Command::new("/usr/bin/time");
    gnu_time.args(["--format=%M", PROGRAM]);
    let megabytes = prepare(gnu_time)?.output().ok().and_then(|ran| {
        let report = String::from_utf8(ran.stderr).ok()?;
        megabytes(report.lines().last()?)
    });
    Ok(Run {
        time,
        megabytes,
        output,
    })
}

pub fn megabytes(kibibytes: &str) -> Option<f64> {
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// A data folder with no store in it yet.
pub fn empty_folder() -> Result<PathBuf> {
    let folder = scratch("data");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    Ok(folder)
}

/// The fastest run counts, since noise only ever adds time.
fn fastest(command: impl Fn() -> Result<Command>) -> Result<Duration> {
    let mut fastest = Duration::MAX;
    for _ in 0..RUNS {
        let mut command = command()?;
        let start = Instant::now();
        let status = command.status().with_context(|| format!("{command:?}"))?;
        fastest = fastest.min(start.elapsed());
        ensure!(status.success(), "{command:?}: {status}");
    }
    Ok(fastest)
}

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}
