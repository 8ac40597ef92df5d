//! Turns each command line into a game or a report.

mod about;
mod check;
pub mod file;
pub mod learn;
pub mod link;
mod play;
mod scores;
mod solve;
mod trace;

use std::env;
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, bail};
use clap::{CommandFactory, Parser};
use game::deal::{self, Mode, Settings};
use messages::Locale;
use messages::say;
use rules::Alphabet;
use unicode_normalization::UnicodeNormalization;

use crate::cli::{Cli, Command, Reading, Words};
use lists::WordList;

use crate::server;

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
        Command::Grade(args) => grader::run(args),
        Command::Solve(args) => solve::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Teach(args) => {
            let files = args.files.iter().map(|file| open(file, &args.reading));
            server::teach(args.listen, files.collect::<Result<_>>()?)
        }
        Command::Serve(args) => {
            let files = args.files.iter().map(|file| open(file, &args.reading));
            server::serve(&args, files.collect::<Result<_>>()?)
        }
        Command::Licenses => about::licenses(),
        Command::Completions { shell } => about::completions(shell),
        Command::Man => about::man(),
    }
}

/// A bare word that names no file and no command was meant for a command.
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

/// Scripts keep their English unless they ask, and JSON always does.
fn locale(cli: &Cli) -> Option<Locale> {
    let is_at_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    match &cli.command {
        Some(Command::Check(args)) if args.json => None,
        _ => cli
            .locale
            .or_else(|| Locale::of(&sys_locale::get_locale().filter(|_| is_at_terminal)?)),
    }
}

/// Reads a list, and passes on what its owner should know about how it was read.
fn open(file: &Path, reading: &Reading) -> Result<WordList> {
    let list = file::read(file, &reading.options())?;
    list.notes().into_iter().for_each(output::note);
    Ok(list)
}

/// The named file, or the built-in list for evil games.
fn evil_list(words: &Words) -> Result<std::sync::Arc<WordList>> {
    if let Some(file) = &words.file {
        return open(file, &words.reading).map(Into::into);
    }
    built_in(Mode::Evil, words.category.clone(), &words.reading)
}

/// The list that serves a game when no file is named.
fn built_in(
    mode: Mode,
    category: Option<String>,
    reading: &Reading,
) -> Result<std::sync::Arc<WordList>> {
    let list = reading.lang.as_ref().map_or("en", Alphabet::code).into();
    let list = deal::built_in_list(&Settings {
        category,
        list,
        ..Settings::new(mode)
    })?;
    if reading.strict_accents {
        WordList::clone(&list).with_strict_accents().map(Into::into)
    } else {
        Ok(list)
    }
}

/// The letters in an option's value. Spaces and commas are ignored.
fn letters(option: &str, typed: &str, alphabet: &Alphabet) -> Result<Vec<char>> {
    let typed = typed.nfc().filter(|&c| !c.is_whitespace() && c != ',');
    let letter = |c: char| {
        alphabet
            .letter(&c.to_string())
            .context(format!("{option} holds {c:?}"))
    };
    typed.map(letter).collect()
}
