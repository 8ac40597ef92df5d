//! Reading the command line, and handing it to its command.

use std::env;
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Result, bail};
use clap::{CommandFactory, Parser};
use game::settings::Mode;
use messages::{Locale, say};

use super::{about, check, learn, link, play, scores, serve, solve, trace};
use crate::cli::{Cli, Command};

/// Reads the command line. For help, or flags that clap refuses, it prints and ends the program.
pub fn parse() -> Result<Cli> {
    Cli::try_parse().or_else(|error| {
        // clap takes a mistyped command for FILE, and so blames what follows it.
        if error.use_stderr() {
            refuse_mistyped_command(env::args_os().nth(1).as_ref().map(Path::new))?;
        }
        error.exit()
    })
}

pub fn run(cli: Cli) -> Result<()> {
    locale(&cli).unwrap_or_default().choose();
    let Some(command) = cli.command else {
        refuse_mistyped_command(cli.bare.game.words.file.as_deref())?;
        return play::bare(&cli.bare);
    };
    match command {
        Command::Daily(args) => play::daily(&args),
        Command::Evil(args) => play::evil(&args),
        Command::Puzzle(args) => play::honest(Mode::Puzzle, &args),
        Command::Classic(args) => play::honest(Mode::Classic, &args),
        Command::Learn(args) => learn::run(&args),
        Command::Resume(args) => play::resume(&args),
        Command::Link(args) => link::run(&args),
        Command::Scores(args) => scores::run(&args),
        Command::Trace(args) => trace::run(&args),
        Command::Grade(args) => grader::run(*args),
        Command::Solve(args) => solve::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Teach(args) => serve::teach(&args),
        Command::Serve(args) => serve::serve(args),
        Command::Licenses => about::licenses(),
        Command::Completions { shell } => about::completions(shell),
        Command::Man => about::man(),
    }
}

/// Refuses a bare word that names no file and no command, since it was meant for a command.
fn refuse_mistyped_command(file: Option<&Path>) -> Result<()> {
    let missing = file.filter(|file| !file.exists()).and_then(Path::to_str);
    let Some(word) = missing.filter(|word| word.chars().all(char::is_alphabetic)) else {
        return Ok(());
    };
    let mut cli = Cli::command();
    cli.build();
    let names = cli.get_subcommands().map(clap::Command::get_name);
    let by_slips = names.map(|name| (strsim::damerau_levenshtein(word, name), name));
    match by_slips.min() {
        Some((0, _)) if env::args_os().nth(1).is_some_and(|first| first == word) => Ok(()),
        Some((1..=2, command)) => bail!(say!("command-mistyped", word = word, command = command)),
        _ => bail!(say!("command-unknown", word = word)),
    }
}

/// Chooses the interface's language. Scripts keep their English unless they ask, and JSON always does.
fn locale(cli: &Cli) -> Option<Locale> {
    if matches!(&cli.command, Some(Command::Check(args)) if args.json) {
        return None;
    }
    let is_at_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    if cli.locale.is_some() || !is_at_terminal {
        return cli.locale;
    }
    Locale::of(&sys_locale::get_locale()?)
}
