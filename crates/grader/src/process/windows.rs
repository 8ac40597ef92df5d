//! The parts of running a process that are particular to Windows.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter};
use std::os::windows::io::OwnedHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::sync::Weak;

/// Returns a command that runs a line in the shell.
pub fn shell(line: &str) -> Command {
    let mut shell = Command::new("cmd");
    // cmd has no escapes. With /S it drops the outer quotes, and takes the rest as it is.
    shell.raw_arg(format!("/S /C \"{line}\""));
    shell
}

/// Sends a command's output to a pipe.
pub fn capture_output(command: &mut Command) -> io::Result<PipeReader> {
    let (reader, writer) = io::pipe()?;
    command.stdout(writer.try_clone()?).stderr(writer);
    Ok(reader)
}

/// Waits until all that was written to a pipe has been read, and returns true.
pub fn is_drained(writer: &PipeWriter, _: &Weak<PipeReader>) -> io::Result<bool> {
    // `FlushFileBuffers` on a pipe returns once all has been read, or no reader is left.
    File::from(OwnedHandle::from(writer.try_clone()?)).sync_all()?;
    Ok(true)
}

/// Ends a process, but not its children.
pub fn kill(child: &mut Child) {
    child.kill().ok();
}
