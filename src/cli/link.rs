//! The flags of `hangman link`.

use std::path::PathBuf;

use clap::Args;

use super::choices::{self, LinkGame};
use super::lists::Reading;
use super::look::Site;

#[derive(Debug, Args)]
pub struct MakeLink {
    /// The list that the link carries
    #[arg(required_unless_present = "word")]
    pub file: Option<PathBuf>,
    /// The game that it opens [default: the one that suits the list]
    #[arg(long, value_parser = choices::game())]
    pub game: Option<LinkGame>,
    /// Use only this category
    #[arg(long, value_name = "NAME")]
    pub category: Option<String>,
    /// Turn the list round
    #[arg(long)]
    pub reverse: bool,
    /// In place of a list, one word or phrase for a friend to guess
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["file", "game", "category", "reverse"])]
    pub word: Option<String>,
    /// A hint for that word
    #[arg(long, value_name = "TEXT", requires = "word")]
    pub hint: Option<String>,
    #[command(flatten)]
    pub site: Site,
    #[command(flatten)]
    pub reading: Reading,
}
