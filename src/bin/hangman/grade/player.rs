//! Builds a program and plays one game against it, within limits of time and output.

use std::io;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use evil_hangman::messages;

use super::Args;
use super::process::Process;
use super::reading::Reading;
use super::script::Script;
use super::workspace::Workspace;

const BUILD_TIME: Duration = Duration::from_secs(120);
const BUILD_BYTES: usize = 16 << 20;
/// To start and read the list, beyond the time for a reply.
const START_TIME: Duration = Duration::from_secs(7);
/// Output that never pauses is first read at this size, and again whenever it has doubled.
const FLOOD_BYTES: usize = 8 << 10;
const GAME_BYTES: usize = 256 << 10;
/// Debugging output may print the list several times a turn.
const LISTS_PRINTED: usize = 32;

messages! {
    /// How a run ended.
    pub enum Stop: "grade-stop" {
        Ended,
        Failed { status: String },
        NotStarted { error: String },
        NotCopied { error: String },
        TimedOut,
        Flooded,
    }
}

/// What a program needs in order to understand us.
#[derive(Clone, Default, PartialEq)]
pub struct Manner {
    /// Those that it asks for, in its order.
    pub answers: Vec<String>,
    pub capitals: bool,
    /// A program that makes a new reader for each question loses what was typed ahead.
    pub line_by_line: bool,
}

impl Manner {
    /// What to try if a program does not understand this manner.
    pub fn alternatives(&self) -> Vec<Self> {
        let mut others = vec![self.clone(); 3];
        others[0].line_by_line = true;
        others[1].capitals = true;
        let place = |field| self.answers.iter().position(|answer| answer == field);
        if let (Some(length), Some(lives)) = (place("{length}"), place("{lives}")) {
            others[2].answers.swap(length, lives);
        }
        others.retain(|other| other != self);
        others
    }
}

pub struct Player<'a> {
    pub args: &'a Args,
    pub workspace: &'a Workspace,
    /// The signal that asked us to stop, or zero.
    pub signal: &'a AtomicUsize,
    pub manner: Manner,
}

pub struct Run {
    pub reading: Reading,
    pub stop: Stop,
}

impl Player<'_> {
    pub fn build(&self, line: &str) -> io::Result<(Vec<u8>, Stop)> {
        let start = Instant::now();
        let process = Process::start(self.workspace.shell(line), Vec::new());
        self.watch(process, |process| {
            let late = (start.elapsed() > BUILD_TIME).then_some(Stop::TimedOut);
            late.or((process.output.len() > BUILD_BYTES).then_some(Stop::Flooded))
        })
    }

    /// A program that goes on after it has shown enough, as many do at the end of input, is ended
    /// once it is silent for the length of a `pause`.
    pub fn play(
        &self,
        script: &Script,
        pause: Duration,
        is_enough: impl Fn(&Reading) -> bool,
    ) -> io::Result<Run> {
        let (list, command) = (
            self.list(script).join("\n") + "\n",
            self.args.command(script),
        );
        let process = self.workspace.write(&self.args.list, &list).and_then(|()| {
            let command = self.workspace.command(&command[0], &command[1..]);
            Process::start(command, self.input(script))
        });
        let read = |output: &[u8]| Reading::new(output, script, self.args.outlines.as_ref());
        let reply_time = self.args.time_limit;
        let start_time = reply_time.saturating_add(START_TIME);
        let replies = reply_time.saturating_mul(script.guesses.len() as u32);
        let mut game_time = start_time.saturating_add(replies);

        let start = Instant::now();
        let (mut bytes_read, mut has_begun, mut next_reading) = (0, false, start);
        let (output, stop) = self.watch(process, |process| {
            let (bytes, silence, now) = (process.output.len(), process.silence(), Instant::now());
            let has_paused = silence > pause.min(reply_time) && bytes > bytes_read;
            if (has_paused || bytes > 2 * bytes_read + FLOOD_BYTES) && now >= next_reading {
                let reading = read(&process.output);
                if is_enough(&reading) {
                    return Some(Stop::Ended);
                }
                (bytes_read, has_begun) = (bytes, !reading.outlines.is_empty());
                // Reading a long output holds the program up: do it seldom, and give the time back.
                next_reading = now + 5 * now.elapsed();
                game_time = game_time.saturating_add(now.elapsed());
            }
            let patience = if has_begun { reply_time } else { start_time };
            let late =
                (silence > patience || start.elapsed() > game_time).then_some(Stop::TimedOut);
            late.or((bytes > GAME_BYTES + LISTS_PRINTED * list.len()).then_some(Stop::Flooded))
        })?;
        let reading = read(&output);
        Ok(Run { reading, stop })
    }

    pub fn list(&self, script: &Script) -> Vec<String> {
        let lines = self.args.list_lines(script).into_iter();
        lines.map(|line| self.in_case(line)).collect()
    }

    pub fn answers(&self, script: &Script) -> Vec<String> {
        self.args.filled(&self.manner.answers, script)
    }

    pub fn in_case(&self, text: String) -> String {
        match self.manner.capitals {
            true => text.to_ascii_uppercase(),
            false => text,
        }
    }

    fn input(&self, script: &Script) -> Vec<String> {
        let letters = script.guesses.iter().copied().chain(script.farewell());
        let letters = letters.map(|letter| self.in_case(letter.into()));
        let lines = self.answers(script).into_iter().chain(letters);
        let lines = lines.map(|line| line + "\n");
        match self.manner.line_by_line {
            true => lines.collect(),
            false => vec![lines.collect()],
        }
    }

    /// Follows a program until it ends, or `must_stop` gives a reason to end it.
    fn watch(
        &self,
        process: io::Result<Process>,
        mut must_stop: impl FnMut(&Process) -> Option<Stop>,
    ) -> io::Result<(Vec<u8>, Stop)> {
        let mut process = match process.map_err(|error| error.to_string()) {
            Ok(process) => process,
            Err(error) => return Ok((Vec::new(), Stop::NotStarted { error })),
        };
        let stop = loop {
            self.heed_signal()?;
            if !process.listen()? {
                let failure = process.status.filter(|status| !status.success());
                let status = failure.as_ref().map(ExitStatus::to_string);
                break status.map_or(Stop::Ended, |status| Stop::Failed { status });
            }
            if let Some(stop) = must_stop(&process) {
                break stop;
            }
        };
        Ok((std::mem::take(&mut process.output), stop))
    }

    pub fn heed_signal(&self) -> io::Result<()> {
        match self.signal.load(Ordering::Relaxed) {
            0 => Ok(()),
            _ => Err(io::ErrorKind::Interrupted.into()),
        }
    }
}
