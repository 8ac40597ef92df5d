//! The command line. Its doc comments are the help text.

use std::net::SocketAddr;
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};
use evil_hangman::Alphabet;
use evil_hangman::play::deal::{Difficulty, EvilHost, Picture, TieRule};
use evil_hangman::play::solo::Name;
use evil_hangman::play::words::Locale;
use jiff::civil::Date;

use crate::choices;
use crate::commands::{learn::Learn, link::MakeLink};
use crate::lists::{Cards, Columns, Encoding, ReadOptions, Separator, language};
use crate::server::PublicUrl;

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

#[derive(Debug, Subcommand)]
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
    /// Go on with the game that was interrupted last, or try the last evil one again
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

    /// Test students' evil hangman programs, and explain each failure
    #[command(after_help = "Examples:
  hangman grade --preset course --build make --in submissions/* --csv -- ./hangman
  hangman grade --preset byu --ties rightmost --build 'javac *.java' -- java EvilHangman
  hangman grade --list words.txt --answer {length} --answer {lives} -- python3 hangman.py

The programs are not sandboxed: they can do all that you can.")]
    Grade(crate::grade::Args),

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

/// The options of `hangman` and `hangman FILE`.
#[derive(Debug, Args)]
pub struct Bare {
    #[command(flatten)]
    pub game: Game,
    #[command(flatten)]
    pub ties: Ties,
    /// Do not show how many words are left
    #[arg(long)]
    pub hide_count: bool,
}

#[derive(Debug, Args)]
pub struct Daily {
    /// The day to play [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub date: Option<Date>,
    /// The language: en, da, el, es or fr [default: en]
    #[arg(long, value_name = "CODE", value_parser = language)]
    pub lang: Option<Alphabet>,
    /// Do not show how many words are left
    #[arg(long)]
    pub hide_count: bool,
    /// Your name on the scoreboard
    #[arg(long)]
    pub name: Option<Name>,
    #[command(flatten)]
    pub look: Look,
}

#[derive(Debug, Args)]
pub struct Evil {
    /// The host, and the lives that you get beyond par [default: normal, or easy with --host greedy]
    #[arg(long, value_parser = choices::difficulty())]
    pub difficulty: Option<Difficulty>,
    /// The host [default: the difficulty's own; with another, the game is not ranked]
    #[arg(long, value_parser = choices::host())]
    pub host: Option<EvilHost>,
    /// Start with no letter placed (the game is not ranked)
    #[arg(long)]
    pub blank: bool,
    #[command(flatten)]
    pub bare: Bare,
}

#[derive(Debug, Args)]
pub struct Game {
    #[command(flatten)]
    pub words: Words,
    /// Lose at this many misses (the game is not ranked)
    #[arg(long, value_name = "N")]
    pub lives: Option<NonZeroU64>,
    /// Repeat a draw: the same number gives the same game (which is not ranked)
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Your name on the scoreboard
    #[arg(long)]
    pub name: Option<Name>,
    #[command(flatten)]
    pub look: Look,
}

#[derive(Debug, Args)]
pub struct Resume {
    /// Play the last finished evil game again as practice, from just before this move
    #[arg(long, value_name = "MOVE")]
    pub from: Option<usize>,
    /// Watch a perfect player finish it from there
    #[arg(long, requires = "from")]
    pub show: bool,
    #[command(flatten)]
    pub look: Look,
}

#[derive(Debug, Args)]
pub struct Scores {
    /// List every finished game
    #[arg(long)]
    pub history: bool,
    /// Count only this player's games in the statistics and the history
    #[arg(long)]
    pub name: Option<Name>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Start the CSV with the byte order mark that Excel needs to show Søren
    #[arg(long, requires = "csv")]
    pub bom: bool,
}

#[derive(Debug, Args)]
pub struct Trace {
    /// The letters to guess, in order; spaces and commas are ignored
    #[arg(long, value_name = "LETTERS")]
    pub guesses: String,
    /// The host
    #[arg(long, default_value = "greedy", value_parser = choices::host())]
    pub host: EvilHost,
    #[command(flatten)]
    pub ties: Ties,
    /// At a tie, keep the family with this pattern, such as _oo_; repeat it for later ties
    #[arg(long, value_name = "PATTERN")]
    pub keep: Vec<String>,
    /// List each family's words
    #[arg(long = "words")]
    pub list_words: bool,
    /// Lose at this many misses [default: unlimited]
    #[arg(long, value_name = "N")]
    pub lives: Option<NonZeroU64>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub words: Words,
}

#[derive(Debug, Args)]
pub struct Solve {
    /// What the player sees, with _ for each hidden letter
    #[arg(long, conflicts_with = "length")]
    pub pattern: Option<String>,
    /// The letters that were guessed and are not in the pattern
    #[arg(
        long,
        value_name = "LETTERS",
        requires = "pattern",
        conflicts_with = "length"
    )]
    pub missed: Option<String>,
    /// Settle for bounds on a length after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub time_limit: Duration,
    /// Write a proof of the bounds to this file, for one length or pattern
    #[arg(long, value_name = "OUT")]
    pub proof: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub words: Words,
}

#[derive(Debug, Args)]
pub struct Check {
    /// A word list: text, CSV, Markdown, xlsx, xls, ods, JSON, KVTML, Anki or hunspell [default: built in]
    pub file: Option<PathBuf>,
    /// Without a file, the game whose built-in list to show
    #[arg(
        long,
        value_name = "GAME",
        default_value = "evil",
        conflicts_with = "file"
    )]
    pub built_in: BuiltIn,
    /// Print only the entries: text, category and hint, with tabs between them
    #[arg(long, conflicts_with = "json")]
    pub list: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum BuiltIn {
    Evil,
    Classic,
    Puzzle,
}

#[derive(Debug, Args)]
pub struct Serve {
    /// Word lists to offer beside the built-in ones
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Where to listen; 0.0.0.0:2006 lets other devices in, over plain HTTP
    #[arg(long, value_name = "ADDR:PORT", default_value = "127.0.0.1:2006")]
    pub listen: SocketAddr,
    /// The address that players use, if a proxy stands in front
    #[arg(long, value_name = "URL")]
    pub public_url: Option<PublicUrl>,
    /// Make a new teacher's link, so that the old one stops working
    #[arg(long)]
    pub new_secret: bool,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Debug, Args)]
pub struct Ties {
    /// Which of two equally good families an evil host keeps
    #[arg(long = "ties", value_name = "RULE", default_value = "rightmost", value_parser = choices::ties())]
    pub rule: TieRule,
}

/// A list, and the part of it to use.
#[derive(Debug, Args)]
pub struct Words {
    /// A word list: text, CSV, Markdown, xlsx, xls, ods, JSON, KVTML, Anki or hunspell [default: built in]
    pub file: Option<PathBuf>,
    /// Use only words of N letters
    #[arg(long, value_name = "N")]
    length: Option<NonZeroUsize>,
    /// Use only this category
    #[arg(long, value_name = "NAME")]
    pub category: Option<String>,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Debug, Args)]
pub struct Reading {
    /// The language, such as en, de, fr, es, it, pl, el, uk or ar [default: the file's, or en]
    #[arg(long, value_name = "CODE", value_parser = language, help_heading = READING)]
    pub lang: Option<Alphabet>,
    /// Make each accented letter a letter of its own, so that e does not reveal é
    #[arg(long, help_heading = READING)]
    pub strict_accents: bool,
    /// The file's encoding, such as windows-1252 [default: detected]
    #[arg(long, value_name = "NAME", help_heading = READING)]
    encoding: Option<Encoding>,
    /// What the file's columns hold, such as text,hint,category; or categories, rows, words or lines [default: detected]
    #[arg(long, value_name = "ROLES", help_heading = READING)]
    columns: Option<Columns>,
    /// What stands between the columns: any text, or tab, space, newline, dash or none [default: detected]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = READING)]
    separator: Option<Separator>,
    /// What stands between the entries: any text, newline, blank, or the number of lines in each [default: detected]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = READING)]
    card_separator: Option<Cards>,
    /// Read only this sheet of a workbook, by its name or number; may be repeated
    #[arg(long, value_name = "NAME", help_heading = READING)]
    sheet: Vec<String>,
    /// Leave out entries that start with a capital, such as a dictionary's names
    #[arg(long, help_heading = READING)]
    skip_capitalised: bool,
}

#[derive(Clone, Debug, Args)]
pub struct Look {
    /// Play in appended lines, not full screen
    #[arg(long, help_heading = LOOK)]
    pub plain: bool,
    /// Play in lines worded for a screen reader
    #[arg(long, help_heading = LOOK)]
    pub spoken: bool,
    /// What the misses build; the choice is remembered
    #[arg(long, value_parser = choices::picture(), help_heading = LOOK)]
    pub picture: Option<Picture>,
    #[command(flatten)]
    pub site: Site,
}

#[derive(Clone, Debug, Args)]
pub struct Site {
    /// The address of the game's site, for links [default: HANGMAN_SITE]
    #[arg(long, value_name = "URL")]
    site: Option<String>,
}

impl Site {
    pub fn address(&self) -> Option<String> {
        self.site
            .clone()
            .or_else(|| std::env::var("HANGMAN_SITE").ok())
            .filter(|it| !it.is_empty())
    }
}

const READING: &str = "Reading a list";
const LOOK: &str = "Display";

impl Words {
    pub fn length(&self) -> Option<usize> {
        self.length.map(NonZeroUsize::get)
    }
}

impl Reading {
    pub fn options(&self) -> ReadOptions {
        ReadOptions {
            language: self.lang.clone(),
            encoding: self.encoding,
            columns: self.columns.clone(),
            separator: self.separator.clone(),
            cards: self.card_separator.clone(),
            sheets: self.sheet.clone(),
            strict_accents: self.strict_accents,
            skip_capitalised: self.skip_capitalised,
        }
    }
}

pub fn seconds(typed: &str) -> Result<Duration, &'static str> {
    match typed.parse() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("give a number of seconds above zero, such as 10 or 0.5"),
    }
}
