//! The full-screen game on a pseudo-terminal: its first frame, and what it costs to leave it open.

use std::io::Read;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::lists::Lists;
use crate::process::{self, PROGRAM, RUNS};
use crate::report::Report;

const IDLE: Duration = Duration::from_secs(5);

pub fn run(_: &Lists, report: &mut Report) -> Result<()> {
    for (args, ready) in [
        ("", "quit"),
        ("puzzle --name Ada", "Lives"),
        ("evil --name Ada", "Lives"),
        ("daily --name Ada", "Lives"),
    ] {
        let time = |_| Ok(Terminal::start(args, ready)?.took);
        let times = (0..RUNS).map(time).collect::<Result<Vec<_>>>()?;
        let what = format!("ready for a key, slowest of {RUNS}: hangman {args}");
        report.time(&what, times.into_iter().max().unwrap_or_default(), 1.0);
    }

    let terminal = Terminal::start("evil --name Ada", "Lives")?;
    // The frame may not have been written out in full.
    thread::sleep(Duration::from_millis(200));
    let before = terminal.processor_time()?;
    thread::sleep(IDLE);
    let used = terminal.processor_time()? - before;
    report.time(&format!("processor time in {IDLE:?} idle"), used, 0.0);
    Ok(())
}

/// A game that is ended when this is dropped.
struct Terminal {
    game: Box<dyn Child + Send + Sync>,
    took: Duration,
    _pty: Box<dyn MasterPty + Send>,
}

impl Terminal {
    /// Starts a game on a new store, and waits until its screen shows `ready`.
    fn start(args: &str, ready: &str) -> Result<Self> {
        let pty = native_pty_system().openpty(PtySize::default())?;
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(args.split_whitespace());
        command.env("HANGMAN_DATA_DIR", process::empty_folder()?);
        command.env("TERM", "xterm-256color");
        let (mut output, mut shown) = (pty.master.try_clone_reader()?, vt100::Parser::default());

        let start = Instant::now();
        let game = pty.slave.spawn_command(command)?;
        drop(pty.slave);
        while !shown.screen().contents().contains(ready) {
            let mut chunk = [0; 4096];
            let length = output.read(&mut chunk)?;
            ensure!(length > 0, "hangman {args} never showed {ready:?}");
            shown.process(&chunk[..length]);
        }
        Ok(Self {
            game,
            took: start.elapsed(),
            _pty: pty.master,
        })
    }

    /// Of all its threads, to the nanosecond.
    fn processor_time(&self) -> Result<Duration> {
        let id = self.game.process_id().context("the game has ended")?;
        let mut nanoseconds = 0;
        for thread in fs::read_dir(format!("/proc/{id}/task"))? {
            let figures = fs::read_to_string(thread?.path().join("schedstat"))?;
            nanoseconds += figures.split(' ').next().unwrap_or("").parse::<u64>()?;
        }
        Ok(Duration::from_nanos(nanoseconds))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.game.kill().ok();
        self.game.wait().ok();
    }
}
