//! The flags of the commands that play a game.

use std::num::NonZeroU64;

use clap::Args;
use game::players::Name;
use game::settings::{Difficulty, EvilHost};
use jiff::civil::Date;
use lists::language;
use rules::Alphabet;

use super::choices;
use super::lists::Words;
use super::look::Look;

// The options of `hangman` and `hangman FILE`.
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
pub struct Ties {
    /// Which of two equally good families an evil host keeps
    #[arg(long = "ties", value_name = "RULE", default_value = "rightmost")]
    pub rule: rules::Ties,
}
