//! Runs a child process: types its input, collects its output, and ends it and its children.

pub mod signals;
mod stop;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod usage;

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use parking_lot::{Mutex, RwLock};

pub use stop::Stop;
pub use system::shell;

const TICK: Duration = Duration::from_millis(10);
/// How many ticks to wait for a program to reply to a line that it has read, before typing on.
const REPLY_TICKS: usize = 25;
/// How often its memory and processes are counted.
const INSPECTION: Duration = Duration::from_millis(50);

/// Locked to start a process and to write an executable. A child briefly inherits every open file,
/// and an executable cannot be run while some process has it open for writing.
pub static SPAWNING: Mutex<()> = Mutex::new(());
/// Locked for reading while a process runs, and for writing to time one while no other runs.
pub static CORES: RwLock<()> = RwLock::new(());

#[derive(Default)]
pub struct Input {
    /// What to type. The first piece is typed at once, and each other when the last has been read.
    pub pieces: Vec<String>,
    /// Whether the program then waits for more, or finds the end of its input.
    pub stays_open: bool,
}

/// What a finished process left.
#[derive(Default)]
pub struct Exit {
    /// Standard output and standard error together.
    pub output: Vec<u8>,
    pub stop: Stop,
    /// `None` unless the process ended by itself.
    pub status: Option<ExitStatus>,
}

impl Exit {
    pub fn not_started(error: String) -> Self {
        Self {
            stop: Stop::NotStarted { error },
            ..Self::default()
        }
    }
}

/// A running process. Dropping it ends the process and all that it started.
struct Process {
    child: Child,
    status: Option<ExitStatus>,
}

impl Process {
    /// Returns the exit status if the process has ended, and then ends what it left running.
    fn poll(&mut self) -> io::Result<Option<ExitStatus>> {
        if self.status.is_none() {
            self.status = self.child.try_wait()?;
            if self.status.is_some() {
                system::kill(&mut self.child);
            }
        }
        Ok(self.status)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.status.is_none() {
            system::kill(&mut self.child);
            self.child.wait().ok();
        }
    }
}

/// Runs a command until it ends, or `must_stop` returns a reason to end it.
///
/// `must_stop` is called at least once a tick, with the output so far and the time since the last
/// of it came. An `Err` is never the program's fault.
pub fn run(
    mut command: Command,
    input: Input,
    mut must_stop: impl FnMut(&[u8], Duration) -> Option<Stop>,
) -> Result<Exit> {
    let spawning = SPAWNING.lock();
    let stdout = system::capture_output(&mut command)?;
    let (stdin_reader, stdin) = io::pipe()?;
    let _kept_open = if input.stays_open {
        Some(stdin.try_clone()?)
    } else {
        None
    };
    let child = match command.stdin(stdin_reader.try_clone()?).spawn() {
        Ok(child) => child,
        Err(error) if is_out_of_resources(&error) => bail!(error),
        Err(error) => return Ok(Exit::not_started(error.to_string())),
    };
    // The command holds the child's end of the output, which would otherwise never close.
    drop(command);
    drop(spawning);

    // The typing thread gets only a weak reference, so that it stops when this function returns.
    let stdin_reader = Arc::new(stdin_reader);
    let weak_reader = Arc::downgrade(&stdin_reader);
    let (sender, chunks) = mpsc::sync_channel(16);
    let bytes_printed = Arc::new(AtomicUsize::new(0));
    let counter = bytes_printed.clone();
    thread::spawn(move || forward_output(stdout, &sender, &counter));
    thread::spawn(move || type_input(&input.pieces, stdin, &weak_reader, &bytes_printed));

    let mut process = Process {
        child,
        status: None,
    };
    let mut exit = Exit::default();
    let mut last_output = Instant::now();
    let mut last_inspection = Instant::now();
    loop {
        if signals::is_interrupted() {
            bail!(io::Error::from(ErrorKind::Interrupted));
        }
        let status = process.poll()?;
        match (chunks.recv_timeout(TICK), status) {
            (Ok(chunk), _) => {
                exit.output.extend(chunk);
                last_output = Instant::now();
            }
            (Err(RecvTimeoutError::Disconnected), Some(status)) => {
                if !status.success() {
                    exit.stop = Stop::Failed {
                        status: status.to_string(),
                    };
                }
                exit.status = Some(status);
                return Ok(exit);
            }
            (Err(RecvTimeoutError::Disconnected), None) => thread::sleep(TICK / 50),
            (Err(RecvTimeoutError::Timeout), _) => {}
        }
        let mut stop = must_stop(&exit.output, last_output.elapsed());
        if last_inspection.elapsed() > INSPECTION {
            stop = stop.or_else(|| usage::excess(process.child.id()));
            last_inspection = Instant::now();
        }
        if let Some(stop) = stop {
            exit.stop = stop;
            return Ok(exit);
        }
    }
}

/// Returns whether an error says that the computer has run out of something.
pub fn is_out_of_resources(error: &io::Error) -> bool {
    use ErrorKind::{FileTooLarge, OutOfMemory, QuotaExceeded, StorageFull, WouldBlock};
    matches!(
        error.kind(),
        StorageFull | QuotaExceeded | FileTooLarge | OutOfMemory | WouldBlock
    )
}

/// Types each piece once the program has read the last. It fails if the program ends first, which
/// is harmless.
fn type_input(
    pieces: &[String],
    mut stdin: PipeWriter,
    stdin_reader: &Weak<PipeReader>,
    bytes_printed: &AtomicUsize,
) -> io::Result<()> {
    let Some((last, earlier)) = pieces.split_last() else {
        return Ok(());
    };
    let printed = || bytes_printed.load(Ordering::Relaxed);
    for piece in earlier {
        let mut before = printed();
        stdin.write_all(piece.as_bytes())?;
        while !system::is_drained(&stdin, stdin_reader)? {
            before = printed();
            thread::sleep(TICK / 5);
        }
        // Java's readers look for more input straight after a read, and would take it too.
        for _ in 0..REPLY_TICKS {
            thread::sleep(TICK);
            if printed() > before {
                break;
            }
        }
    }
    stdin.write_all(last.as_bytes())
}

/// Sends a program's output to a channel, and counts its bytes.
fn forward_output(
    mut output: impl Read,
    sender: &SyncSender<Vec<u8>>,
    bytes_printed: &AtomicUsize,
) -> Result<()> {
    let mut chunk = [0; 1 << 14];
    // Linux can report a terminal's end while the last lines are still on their way. By then nothing
    // more can be written, so the second end is the true one.
    for _end in 0..2 {
        while let Ok(size @ 1..) = output.read(&mut chunk) {
            bytes_printed.fetch_add(size, Ordering::Relaxed);
            sender.send(chunk[..size].to_vec())?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn output_that_comes_after_a_terminal_first_ends_is_kept() {
        /// Each read gives the next piece, or fails as a closed terminal does.
        struct Terminal(std::collections::VecDeque<Option<&'static [u8]>>);
        impl Read for Terminal {
            fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
                let piece = self.0.pop_front().flatten();
                piece.ok_or(io::ErrorKind::Other)?.read(buffer)
            }
        }
        let reads: [Option<&[u8]>; 4] = [Some(b"____ "), None, Some(b"_oo_ "), Some(b"_ool")];
        let (sender, chunks) = mpsc::sync_channel(reads.len());
        forward_output(Terminal(reads.into()), &sender, &AtomicUsize::new(0)).unwrap();
        assert_eq!(
            chunks.try_iter().flatten().collect::<Vec<_>>(),
            b"____ _oo_ _ool"
        );
    }
}
