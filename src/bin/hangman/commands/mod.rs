//! Turns each command line into a game or a report.

mod about;
mod check;
mod file;
mod play;
mod scores;
mod solve;
mod trace;

use std::path::Path;

use anyhow::{Context, Result, bail};
use evil_hangman::Alphabet;
use unicode_normalization::UnicodeNormalization;

use crate::cli::{Cli, Command, Reading, Words};
use crate::lists::WordList;
use crate::session::{Mode, Settings};
use crate::{output, web};

pub fn run(cli: Cli) -> Result<()> {
    let Some(command) = cli.command else {
        return match &cli.bare.game.words.file {
            Some(file) if is_mistyped_command(file) => bail!(
                "{}: no such file or command. `hangman --help` lists the commands, and their \
                 options go after them",
                file.display()
            ),
            _ => play::bare(&cli.bare),
        };
    };
    match command {
        Command::Daily(args) => play::daily(&args),
        Command::Evil(args) => play::evil(&args),
        Command::Puzzle(args) => play::honest(Mode::Puzzle, &args),
        Command::Classic(args) => play::honest(Mode::Classic, &args),
        Command::Resume(look) => play::resume(look),
        Command::Scores(args) => scores::run(&args),
        Command::Trace(args) => trace::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Serve(args) => {
            let files = args.files.iter().map(|file| open(file, &args.reading));
            web::serve(args.listen, args.public_url, files.collect::<Result<_>>()?)
        }
        Command::Licenses => about::licenses(),
        Command::Completions { shell } => about::completions(shell),
        Command::Man => about::man(),
    }
}

fn is_mistyped_command(file: &Path) -> bool {
    let is_bare_word = file
        .to_str()
        .is_some_and(|name| name.chars().all(char::is_alphabetic));
    is_bare_word && !file.exists()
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
    let settings = Settings {
        category: words.category.clone(),
        ..Settings::new(Mode::Evil)
    };
    settings.built_in_list(&words.reading.lang.clone().unwrap_or_else(Alphabet::english))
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
