//! The computer that all the programs share, and the signals that ask us to stop.

use std::io::{self, ErrorKind};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, PoisonError, RwLock};

use anyhow::Result;
use messages::messages;
use signal_hook::consts;

use super::process::{Input, Process};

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

pub struct Exit {
    pub output: Vec<u8>,
    pub stop: Stop,
    /// None unless the program ended by itself.
    pub status: Option<ExitStatus>,
}

#[derive(Default)]
pub struct Machine {
    /// The signal that asked us to stop, or zero.
    signal: Arc<AtomicUsize>,
    /// Shared by all that runs, and taken whole to time a program on a quiet machine.
    cores: RwLock<()>,
}

impl Machine {
    /// Ctrl-C does not reach a program in a group of its own. So a signal first lets `work` end
    /// the programs, remove their copies and report.
    pub fn with_signals_held(work: impl FnOnce(&Self) -> Result<()>) -> Result<()> {
        let machine = Self::default();
        let hang_up: &[i32] = &[
            #[cfg(unix)]
            consts::SIGHUP,
        ];
        for &signal in consts::TERM_SIGNALS.iter().chain(hang_up) {
            signal_hook::flag::register_usize(signal, machine.signal.clone(), signal as usize)?;
        }
        let result = work(&machine);
        if let signal @ 1.. = machine.signal.load(Ordering::Relaxed) {
            signal_hook::low_level::emulate_default_handler(signal as i32)?;
        }
        result
    }

    pub fn is_interrupted(&self) -> bool {
        self.signal.load(Ordering::Relaxed) != 0
    }

    pub fn beside_others<T>(&self, work: impl FnOnce() -> T) -> T {
        let _shared = self.cores.read().unwrap_or_else(PoisonError::into_inner);
        work()
    }

    pub fn alone<T>(&self, work: impl FnOnce() -> T) -> T {
        let _whole = self.cores.write().unwrap_or_else(PoisonError::into_inner);
        work()
    }

    /// Follows a program until it ends, or `must_stop` gives a reason to end it. An error is never
    /// the program's fault.
    pub fn run(
        &self,
        command: Command,
        input: Input,
        mut must_stop: impl FnMut(&Process) -> Option<Stop>,
    ) -> io::Result<Exit> {
        let mut process = match Process::start(command, input)? {
            Ok(process) => process,
            Err(error) if is_exhausted(&error) => return Err(error),
            Err(error) => return Ok(Exit::not_started(error.to_string())),
        };
        let (stop, status) = loop {
            if self.is_interrupted() {
                return Err(ErrorKind::Interrupted.into());
            }
            if !process.listen()? {
                let failure = process.status.filter(|status| !status.success());
                let status = failure.as_ref().map(ExitStatus::to_string);
                let stop = status.map_or(Stop::Ended, |status| Stop::Failed { status });
                break (stop, process.status);
            }
            if let Some(stop) = must_stop(&process) {
                break (stop, None);
            }
        };
        Ok(Exit {
            output: std::mem::take(&mut process.output),
            stop,
            status,
        })
    }
}

impl Exit {
    pub fn not_started(error: String) -> Self {
        Self {
            output: Vec::new(),
            stop: Stop::NotStarted { error },
            status: None,
        }
    }
}

/// Whether the computer has run out of something, which is no student's fault.
pub fn is_exhausted(error: &io::Error) -> bool {
    use ErrorKind::{FileTooLarge, OutOfMemory, QuotaExceeded, StorageFull, WouldBlock};
    matches!(
        error.kind(),
        StorageFull | QuotaExceeded | FileTooLarge | OutOfMemory | WouldBlock
    )
}
