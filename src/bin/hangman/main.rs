//! The `hangman` program. `docs/architecture.md` is the map.

mod cli;
mod commands;
mod dice;
mod launch;
mod line;
mod output;
mod profile;
mod session;
mod store;
mod tui;
mod web;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use evil_hangman::play::lists;

const INPUT_ENDED: u8 = 1;
const UNUSABLE: u8 = 2;

fn main() -> ExitCode {
    match commands::run(cli::Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // A message may quote a file's name or contents.
            output::note(lists::printable(&format!("{error:#}")));
            let input_ended = error.is::<line::InputEnded>();
            ExitCode::from(if input_ended { INPUT_ENDED } else { UNUSABLE })
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
