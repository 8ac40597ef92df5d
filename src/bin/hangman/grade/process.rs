//! A running program. Dropping it ends all that it started.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SendError, SyncSender};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(20);
/// Held to start a program and to copy a file. A child briefly inherits every open file, and
/// nobody can run a program that some process has open for writing.
pub static SPAWNING: Mutex<()> = Mutex::new(());

pub struct Process {
    child: Child,
    input: Option<ChildStdin>,
    unsent: VecDeque<String>,
    has_read_all: bool,
    chunks: Receiver<Vec<u8>>,
    last_event: Instant,
    /// Standard output and standard error together.
    pub output: Vec<u8>,
    pub status: Option<ExitStatus>,
}

impl Process {
    /// The first piece of input is sent at once, and each of the others after the last was read.
    pub fn start(mut command: Command, input: Vec<String>) -> io::Result<Self> {
        let spawning = SPAWNING.lock().unwrap_or_else(PoisonError::into_inner);
        let output = system::attach(&mut command)?;
        let mut child = command.stdin(Stdio::piped()).env("TERM", "dumb").spawn()?;
        drop((command, spawning));

        let (sender, chunks) = mpsc::sync_channel(16);
        thread::spawn(move || forward(output, &sender));
        let mut process = Self {
            input: child.stdin.take(),
            child,
            unsent: input.into(),
            has_read_all: false,
            chunks,
            last_event: Instant::now(),
            output: Vec::new(),
            status: None,
        };
        process.send();
        Ok(process)
    }

    /// Waits a moment for output. False once the program has ended and all of it is here.
    pub fn listen(&mut self) -> io::Result<bool> {
        if self.status.is_none() {
            self.status = self.child.try_wait()?;
            if self.status.is_some() {
                system::kill(&mut self.child);
            }
        }
        match self.chunks.recv_timeout(TICK) {
            Ok(chunk) => {
                self.output.extend(chunk);
                self.last_event = Instant::now();
            }
            Err(RecvTimeoutError::Disconnected) if self.status.is_some() => return Ok(false),
            Err(RecvTimeoutError::Disconnected) => thread::sleep(TICK / 100),
            // A reader that finds more input at once takes that too, so a tick passes first.
            Err(RecvTimeoutError::Timeout) if self.has_read_all => self.send(),
            Err(RecvTimeoutError::Timeout) => {
                self.has_read_all = self.input.as_ref().is_some_and(system::is_drained);
            }
        }
        Ok(true)
    }

    /// The time since it last printed or was sent anything.
    pub fn silence(&self) -> Duration {
        self.last_event.elapsed()
    }

    fn send(&mut self) {
        if let (Some(input), Some(piece)) = (&mut self.input, self.unsent.pop_front()) {
            // A program may end without reading.
            input.write_all(piece.as_bytes()).ok();
        }
        if self.unsent.is_empty() {
            self.input = None;
        }
        (self.has_read_all, self.last_event) = (false, Instant::now());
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

/// Linux can report a terminal's end while the last lines are still on their way. By then nothing
/// more can be written, so the second end is the true one.
fn forward(mut output: impl Read, sender: &SyncSender<Vec<u8>>) -> Result<(), SendError<Vec<u8>>> {
    let mut chunk = [0; 1 << 14];
    for _end in 0..2 {
        while let Ok(size @ 1..) = output.read(&mut chunk) {
            sender.send(chunk[..size].to_vec())?;
        }
    }
    Ok(())
}

#[cfg(unix)]
mod system {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, ChildStdin, Command};
    use std::{fs::File, io};

    use rustix::process::{Pid, Signal, kill_process_group};

    /// Into a pipe, C holds its output back, and loses it if it crashes or has to be ended. Into a
    /// terminal, each line comes as it is printed.
    pub fn attach(command: &mut Command) -> io::Result<File> {
        let terminal = rustix_openpty::openpty(None, None)?;
        command.stdout(terminal.user.try_clone()?);
        command.stderr(terminal.user).process_group(0);
        Ok(terminal.controller.into())
    }

    pub fn is_drained(input: &ChildStdin) -> bool {
        !matches!(rustix::io::ioctl_fionread(input), Ok(1..))
    }

    pub fn kill(leader: &mut Child) {
        kill_process_group(Pid::from_child(leader), Signal::KILL).ok();
        // It may have left its group, and is about to be waited for.
        leader.kill().ok();
    }
}

#[cfg(not(unix))]
mod system {
    use std::io::{self, PipeReader};
    use std::process::{Child, ChildStdin, Command};

    pub fn attach(command: &mut Command) -> io::Result<PipeReader> {
        let (reader, writer) = io::pipe()?;
        command.stdout(writer.try_clone()?).stderr(writer);
        Ok(reader)
    }

    pub fn is_drained(_: &ChildStdin) -> bool {
        true
    }

    pub fn kill(child: &mut Child) {
        child.kill().ok();
    }
}

#[test]
fn output_that_comes_after_a_terminal_first_ends_is_kept() {
    /// Each read gives the next piece, or fails as a closed terminal does.
    struct Terminal(VecDeque<Option<&'static [u8]>>);
    impl Read for Terminal {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let piece = self.0.pop_front().flatten();
            piece.ok_or(io::ErrorKind::Other)?.read(buffer)
        }
    }
    let reads: [Option<&[u8]>; 4] = [Some(b"____ "), None, Some(b"_oo_ "), Some(b"_ool")];
    let (sender, chunks) = mpsc::sync_channel(reads.len());
    forward(Terminal(reads.into()), &sender).unwrap();
    assert_eq!(
        Vec::from_iter(chunks.try_iter().flatten()),
        b"____ _oo_ _ool"
    );
}
