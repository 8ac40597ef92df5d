//! The program's commands.

use clap::{Parser, Subcommand};
use messages::Locale;

use super::choices;
use super::games::{Bare, Daily, Evil, Game, Resume};
use super::learn::Learn;
use super::link::MakeLink;
use super::lists::Check;
use super::look::LOOK;
use super::reports::{Scores, Solve, Trace};
use super::serve::{Serve, Teach};

/// Hangman with a host that cheats perfectly, and can still be beaten.
///
/// With no arguments, opens a menu. With only a FILE, plays the course game that the file is
/// written for, in lines: evil hangman on a word list, or the keypad puzzle on a list with
/// categories or hints.
#[derive(Debug, Parser)]
#[command(
    name = "hangman",
    version,
    args_conflicts_with_subcommands = true,
    max_term_width = 100,
    after_help = "Examples:
  hangman                           open the menu
  hangman daily                     play today's game
  hangman words.txt --length 4      play the evil hangman course dialogue
  hangman puzzle dyr.xlsx           play your own list
  hangman learn german.csv          learn a vocabulary list
  hangman teach                     play with a class, on their phones
  hangman help evil                  read about one command

Scores are kept in the platform's data folder, or in HANGMAN_DATA_DIR."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The language of the interface [default: the system's at a terminal, and en in a pipe]
    #[arg(long, global = true, value_name = "CODE", value_parser = choices::locale(), help_heading = LOOK)]
    pub locale: Option<Locale>,
    #[command(flatten)]
    pub bare: Bare,
}

// Only the chosen command's flags are built, which keeps start-up short. They are then added last,
// so a doc comment on a struct of flags would replace its command's description.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Play the day's evil game, the same for everybody
    #[command(after_help = "Examples:
  hangman daily
  hangman daily --date 2026-12-24 --lang da")]
    Daily(Daily),

    /// Play against a host that picks no word and dodges every guess
    #[command(after_help = "Examples:
  hangman evil --difficulty flawless
  hangman evil words.txt --length 7 --host greedy --lives 10 --blank")]
    Evil(Evil),

    /// Guess a word or phrase from its category and phone-keypad digits
    #[command(after_help = "Examples:
  hangman puzzle --category Animals
  hangman puzzle week-12.csv --name Ada --picture neutral")]
    Puzzle(Game),

    /// Guess an honest word from its blanks
    #[command(after_help = "Examples:
  hangman classic --lang es
  hangman classic spelling.txt --lives 10 --spoken")]
    Classic(Game),

    /// Learn a vocabulary list: the meaning is the question, and missed words come back
    #[command(after_help = "Examples:
  hangman learn german.xlsx
  hangman learn german.xlsx --reverse --category Animals
  hangman learn german.xlsx --progress --csv")]
    Learn(Learn),
    /// Go on with the game or sitting that was interrupted last, or try the last evil one again
    #[command(after_help = "Examples:
  hangman resume --plain
  hangman resume --from 4 --show")]
    Resume(Resume),
    /// Print a link and a QR code that carry a list, or a word for a friend
    #[command(after_help = "Examples:
  hangman link week-12.xlsx --site https://example.org/hangman/
  hangman link --word liquorice --hint 'A sweet' --site https://example.org/hangman/")]
    Link(MakeLink),

    /// Show the top tens and statistics, or every game
    #[command(after_help = "Examples:
  hangman scores --name Ada
  hangman scores --history --csv > games.csv")]
    Scores(Scores),

    /// Play a scripted evil game and show every family at every turn
    #[command(after_help = "Examples:
  hangman trace words.txt --length 4 --guesses eogcl
  hangman trace words.txt --length 7 --guesses ieaou --ties fewest-first --json")]
    Trace(Trace),

    /// Mark students' hangman programs, and explain each failure
    #[command(after_help = "Examples:
  hangman grade --preset nifty --in submissions.zip --csv > marks.csv
  hangman grade --game classic --lives 8 --in submissions/*
  hangman grade --preset course --build make --in submissions/* -- ./hangman
  hangman grade --assignment hangman.txt")]
    Grade(Box<grader::Flags>),

    /// Find par and a best guess, for each length of a list or for one position
    #[command(after_help = "Examples:
  hangman solve words.txt
  hangman solve --pattern _oo_ --missed ae
  hangman solve films.txt --pattern '___ _a_' --json")]
    Solve(Solve),

    /// Show how a word list is read, and every line that is skipped
    #[command(after_help = "Examples:
  hangman check week-12.xlsx
  hangman check glossary.csv --columns hint,text --list
  hangman check --built-in puzzle --lang da")]
    Check(Check),

    /// Let a class on the local network in, and open the teacher's page
    #[command(after_help = "Example:\n  hangman teach")]
    Teach(Teach),

    /// Serve the games to browsers, for one player or a class
    #[command(after_help = "Examples:
  hangman serve                                 play on this computer
  hangman serve --listen 0.0.0.0:2006           let a class on the local network in
  hangman serve week-12.xlsx verbs.csv          offer your own lists as well")]
    Serve(Serve),

    /// Print the licences of the program and its word lists
    #[command(after_help = "Example:\n  hangman licenses > NOTICES.txt")]
    Licenses,

    /// Print a completion script for a shell
    #[command(after_help = "Example:
  hangman completions bash > ~/.local/share/bash-completion/completions/hangman")]
    Completions { shell: clap_complete::Shell },

    /// Print the manual page
    #[command(after_help = "Example:\n  hangman man > ~/.local/share/man/man1/hangman.1")]
    Man,
}
