//! What the command line asks of a terminal front end.

use std::sync::Arc;

use anyhow::Result;
use evil_hangman::Alphabet;

use crate::lists::WordList;
use crate::session::{Mode, Name, Session, Settings};

#[derive(Default)]
pub struct Launch {
    pub start: Start,
    pub settings: Settings,
    /// The player's own list, in place of the built-in ones.
    pub file: Option<Arc<WordList>>,
    /// The language of the built-in lists; English if absent.
    pub language: Option<Alphabet>,
    pub name: Option<Name>,
    pub hide_count: bool,
    pub spoken: bool,
}

#[derive(Default)]
pub enum Start {
    Menu,
    #[default]
    Game,
    Resume(Box<Session>),
}

impl Launch {
    /// The list that the settings draw from. A daily game is everybody's, so it takes no file.
    pub fn list(&self) -> Result<Arc<WordList>> {
        match &self.file {
            Some(file) if self.settings.mode != Mode::Daily => Ok(Arc::clone(file)),
            _ => {
                let language = self.language.clone().unwrap_or_else(Alphabet::english);
                Ok(Arc::new(self.settings.built_in_list(&language)?))
            }
        }
    }
}
