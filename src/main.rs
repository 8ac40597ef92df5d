//! The `hangman` program. `docs/architecture.md` is the map.

mod cli;
mod commands;

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use messages::say;

/// The system's allocator takes a fifth of a busy server's time. Version 3 of this one touches
/// 10 MB more in a short run.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The input ended in mid-game, or a graded program did not pass.
const UNFINISHED: u8 = 1;
const UNUSABLE: u8 = 2;

fn main() -> ExitCode {
    let parsed = grader::enter_if_asked().and_then(|()| commands::parse());
    match parsed.and_then(commands::run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // A message may quote a file's name or contents.
            output::note(output::printable(&format!("{error:#}")));
            let arguments: Vec<_> = env::args_os().skip(1).collect();
            if cfg!(windows) && io::stdin().is_terminal() && may_be_from_desktop(&arguments) {
                // Windows closes the window with the program, before the error can be read.
                output::note(say!("enter-to-close"));
                io::stdin().read_line(&mut String::new()).ok();
            }
            let unfinished = error.is::<terminal::InputEnded>() || error.is::<grader::Outcome>();
            ExitCode::from(if unfinished { UNFINISHED } else { UNUSABLE })
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Guesses whether the program was started from the desktop: a double click gives no argument, and
/// a file that is dropped on the program gives its full path.
fn may_be_from_desktop(arguments: &[OsString]) -> bool {
    let is_full_path = |argument| Path::new(argument).is_absolute();
    arguments.iter().all(is_full_path)
}
