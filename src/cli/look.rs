//! The flags that say how a game is shown, and where its links lead.

use std::env;

use clap::Args;
use game::settings::Picture;
use terminal::Style;

use super::choices;

pub const LOOK: &str = "Display";

#[derive(Debug, Args)]
pub struct Look {
    /// Play in appended lines, not full screen
    #[arg(long, help_heading = LOOK)]
    plain: bool,
    /// Play in lines worded for a screen reader
    #[arg(long, help_heading = LOOK)]
    spoken: bool,
    /// What the misses build; the choice is remembered
    #[arg(long, value_parser = choices::picture(), help_heading = LOOK)]
    picture: Option<Picture>,
    #[command(flatten)]
    pub site: Site,
}

impl Look {
    pub fn style(&self) -> Style {
        Style {
            plain: self.plain,
            spoken: self.spoken,
            hide_count: false,
            picture: self.picture,
        }
    }
}

#[derive(Debug, Args)]
pub struct Site {
    /// The address of the game's site, for links [default: HANGMAN_SITE]
    #[arg(long, value_name = "URL")]
    site: Option<String>,
}

impl Site {
    pub fn address(&self) -> Option<String> {
        let address = self.site.clone().or_else(|| env::var("HANGMAN_SITE").ok());
        address.filter(|address| !address.is_empty())
    }
}
