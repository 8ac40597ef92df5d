//! A running program. Dropping it ends all that it started.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SendError, SyncSender};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

pub use system::shell;

const TICK: Duration = Duration::from_millis(10);
/// How many ticks a program that has read a line and printed nothing is given to be done with it.
const SILENT_TICKS: usize = 25;
/// Held to start a program and to write a file. A child briefly inherits every open file, and
/// nobody can run a program that some process has open for writing.
pub static SPAWNING: Mutex<()> = Mutex::new(());

#[derive(Default)]
pub struct Input {
    /// The first is typed at once, and each of the others after the last was read.
    pub pieces: Vec<String>,
    /// Whether the program then waits for more, or finds the end of its input.
    pub stays_open: bool,
}

pub struct Process {
    child: Child,
    /// The program's own end of its input. When this is dropped too, the typing stops.
    _unread: Arc<PipeReader>,
    _kept_open: Option<PipeWriter>,
    chunks: Receiver<Vec<u8>>,
    last_output: Instant,
    /// Standard output and standard error together.
    pub output: Vec<u8>,
    pub status: Option<ExitStatus>,
}

impl Process {
    /// The outer error is ours, and the inner one says why the command did not start.
    pub fn start(mut command: Command, input: Input) -> io::Result<io::Result<Self>> {
        let spawning = SPAWNING.lock().unwrap_or_else(PoisonError::into_inner);
        let output = system::attach(&mut command)?;
        let (unread, keyboard) = io::pipe()?;
        let kept_open = input.stays_open.then(|| keyboard.try_clone()).transpose()?;
        let child = match command.stdin(unread.try_clone()?).spawn() {
            Ok(child) => child,
            Err(error) => return Ok(Err(error)),
        };
        drop((command, spawning));

        let (sender, chunks) = mpsc::sync_channel(16);
        let (unread, printed) = (Arc::new(unread), Arc::new(AtomicUsize::new(0)));
        let typist = Typist {
            keyboard,
            unread: Arc::downgrade(&unread),
            printed: printed.clone(),
        };
        thread::spawn(move || forward(output, &sender, &printed));
        thread::spawn(move || typist.type_all(&input.pieces));
        Ok(Ok(Self {
            child,
            _unread: unread,
            _kept_open: kept_open,
            chunks,
            last_output: Instant::now(),
            output: Vec::new(),
            status: None,
        }))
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
                self.last_output = Instant::now();
            }
            Err(RecvTimeoutError::Disconnected) if self.status.is_some() => return Ok(false),
            Err(RecvTimeoutError::Disconnected) => thread::sleep(TICK / 50),
            Err(RecvTimeoutError::Timeout) => {}
        }
        Ok(true)
    }

    pub fn silence(&self) -> Duration {
        self.last_output.elapsed()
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

struct Typist {
    keyboard: PipeWriter,
    unread: Weak<PipeReader>,
    /// The number of bytes that the program has printed.
    printed: Arc<AtomicUsize>,
}

impl Typist {
    /// Fails if the program ends first, as it may.
    fn type_all(mut self, pieces: &[String]) -> io::Result<()> {
        let printed = || self.printed.load(Ordering::Relaxed);
        for (number, piece) in (1..).zip(pieces) {
            let mut before = printed();
            self.keyboard.write_all(piece.as_bytes())?;
            if number == pieces.len() {
                break;
            }
            while !system::is_read(&self.keyboard, &self.unread)? {
                before = printed();
                thread::sleep(TICK / 5);
            }
            // Java's readers look for more input straight after a read, and would take it too.
            for _ in 0..SILENT_TICKS {
                thread::sleep(TICK);
                if printed() > before {
                    break;
                }
            }
        }
        Ok(())
    }
}

/// Linux can report a terminal's end while the last lines are still on their way. By then nothing
/// more can be written, so the second end is the true one.
fn forward(
    mut output: impl Read,
    sender: &SyncSender<Vec<u8>>,
    printed: &AtomicUsize,
) -> Result<(), SendError<Vec<u8>>> {
    let mut chunk = [0; 1 << 14];
    for _end in 0..2 {
        while let Ok(size @ 1..) = output.read(&mut chunk) {
            printed.fetch_add(size, Ordering::Relaxed);
            sender.send(chunk[..size].to_vec())?;
        }
    }
    Ok(())
}

#[cfg(unix)]
mod system {
    use std::fs::File;
    use std::io::{self, PipeReader, PipeWriter};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::Weak;

    use rustix::process::{Pid, Signal, kill_process_group};

    pub fn shell(line: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", line]);
        shell
    }

    /// Into a pipe, C holds its output back, and loses it if it crashes or has to be ended. Into a
    /// terminal, each line comes as it is printed.
    pub fn attach(command: &mut Command) -> io::Result<File> {
        let terminal = rustix_openpty::openpty(None, None)?;
        command.stdout(terminal.user.try_clone()?);
        command.stderr(terminal.user).process_group(0);
        Ok(terminal.controller.into())
    }

    /// Only the reading end knows on every Unix: macOS tells the writing end that nothing is left.
    pub fn is_read(_: &PipeWriter, unread: &Weak<PipeReader>) -> io::Result<bool> {
        let unread = unread.upgrade().ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(rustix::io::ioctl_fionread(&*unread)? == 0)
    }

    pub fn kill(leader: &mut Child) {
        kill_process_group(Pid::from_child(leader), Signal::KILL).ok();
        // It may have left its group, and is about to be waited for.
        leader.kill().ok();
    }
}

#[cfg(windows)]
mod system {
    use std::fs::File;
    use std::io::{self, PipeReader, PipeWriter};
    use std::os::windows::io::OwnedHandle;
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::Weak;

    /// cmd knows no escapes. With /S it drops the outer quotes, and takes the rest as it is.
    pub fn shell(line: &str) -> Command {
        let mut shell = Command::new("cmd");
        shell.raw_arg(format!("/S /C \"{line}\""));
        shell
    }

    pub fn attach(command: &mut Command) -> io::Result<PipeReader> {
        let (reader, writer) = io::pipe()?;
        command.stdout(writer.try_clone()?).stderr(writer);
        Ok(reader)
    }

    /// `FlushFileBuffers` on a pipe returns once all has been read, or no reader is left.
    pub fn is_read(keyboard: &PipeWriter, _: &Weak<PipeReader>) -> io::Result<bool> {
        File::from(OwnedHandle::from(keyboard.try_clone()?)).sync_all()?;
        Ok(true)
    }

    pub fn kill(child: &mut Child) {
        child.kill().ok();
    }
}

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
    forward(Terminal(reads.into()), &sender, &AtomicUsize::new(0)).unwrap();
    assert_eq!(
        chunks.try_iter().flatten().collect::<Vec<_>>(),
        b"____ _oo_ _ool"
    );
}
