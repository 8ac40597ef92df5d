//! The flags of `hangman learn`.

use std::path::PathBuf;

use clap::Args;
use game::players::Name;
use jiff::civil::Date;

use super::lists::Reading;
use super::look::Look;

#[derive(Debug, Args)]
pub struct Learn {
    /// A list of words with their meanings
    pub file: PathBuf,
    /// Turn the list round: the word is shown, and you find its meaning
    #[arg(long)]
    pub reverse: bool,
    /// Use only this category. Repeat it for several
    #[arg(long, value_name = "NAME")]
    pub category: Vec<String>,
    /// Also practise the words that are not due
    #[arg(long)]
    pub all: bool,
    /// Practise only the words that you have got wrong
    #[arg(long, conflicts_with = "all")]
    pub mistakes: bool,
    /// Ask every word once, with no help, and give a mark
    #[arg(long, conflicts_with_all = ["all", "mistakes"])]
    pub test: bool,
    /// The day of your test, as YYYY-MM-DD. Every word comes up again before it
    #[arg(long, value_name = "DATE")]
    pub test_date: Option<Date>,
    /// Whose progress it is [default: the last name used]
    #[arg(long)]
    pub name: Option<Name>,
    /// Show each word's state, and play nothing
    #[arg(long)]
    pub progress: bool,
    /// Print the progress as JSON
    #[arg(long)]
    pub json: bool,
    /// Print the progress as CSV, for a spreadsheet or Anki
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub look: Look,
}
