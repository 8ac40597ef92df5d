//! The parts of running a process that are particular to Linux and macOS.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::Weak;

use rustix::process::{Pid, Signal, kill_process_group};

/// Returns a command that runs a line in the shell.
pub fn shell(line: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", line]);
    shell
}

/// Sends a command's output to a pseudo-terminal, and gives it a process group of its own.
pub fn capture_output(command: &mut Command) -> io::Result<File> {
    // C buffers what it prints to a pipe, and loses it if the program crashes or has to be ended.
    // To a terminal, each line comes as it is printed.
    let terminal = rustix_openpty::openpty(None, None)?;
    command
        .stdout(terminal.user.try_clone()?)
        .stderr(terminal.user)
        .process_group(0);
    Ok(terminal.controller.into())
}

/// Returns whether all that was written to a pipe has been read.
pub fn is_drained(_: &PipeWriter, reader: &Weak<PipeReader>) -> io::Result<bool> {
    // Only the reading end knows on every Unix: macOS tells the writing end that nothing is left.
    let reader = reader.upgrade().ok_or(io::ErrorKind::BrokenPipe)?;
    Ok(rustix::io::ioctl_fionread(&*reader)? == 0)
}

/// Ends a process and its group.
pub fn kill(leader: &mut Child) {
    kill_process_group(Pid::from_child(leader), Signal::KILL).ok();
    // It may have left its group, and is about to be waited for.
    leader.kill().ok();
}
