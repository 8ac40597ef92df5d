//! The flags of `hangman link`, and the site that links lead to.

use std::path::PathBuf;

use clap::Args;
use game::deal::Mode;

use super::{Reading, choices};

#[derive(Debug, Args)]
pub struct MakeLink {
    /// The list that the link carries
    #[arg(required_unless_present = "word")]
    pub file: Option<PathBuf>,
    /// The game that it opens [default: the one that suits the list]
    #[arg(long, value_parser = choices::game())]
    pub game: Option<Mode>,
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
