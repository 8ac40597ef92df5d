//! The flags of the commands that print a report.

use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use game::players::Name;
use game::settings::EvilHost;
use jiff::civil::Date;

use super::choices;
use super::games::Ties;
use super::lists::Words;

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
    /// Solve the opening of this day's daily game
    #[arg(
        long,
        value_name = "YYYY-MM-DD",
        conflicts_with_all = ["file", "length", "category", "pattern", "missed", "strict_accents"]
    )]
    pub date: Option<Date>,
    /// Write that day's words to this file, for checking the proof
    #[arg(long = "words", value_name = "FILE", requires = "date")]
    pub hand: Option<PathBuf>,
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
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = grader::seconds)]
    pub time_limit: Duration,
    /// Write a proof of the bounds to this file, for one length, pattern or day
    #[arg(long, value_name = "OUT")]
    pub proof: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub words: Words,
}
