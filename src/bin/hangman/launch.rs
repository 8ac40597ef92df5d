//! What the command line asks of a terminal front end.

use std::sync::Arc;

use anyhow::Result;
use evil_hangman::Alphabet;

use crate::lists::{WordList, built_in};
use crate::session::{Deal, Mode, Name, Session, Settings};
use crate::store::Preferences;

#[derive(Default)]
pub struct Launch {
    pub start: Start,
    pub setup: Setup,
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

/// Settings, and the words to draw from.
#[derive(Clone, Default)]
pub struct Setup {
    pub settings: Settings,
    /// The player's own list, in place of the built-in ones.
    pub file: Option<Arc<WordList>>,
    /// The language of the built-in lists; English if absent.
    pub language: Option<Alphabet>,
}

impl Setup {
    /// The same kind of game as `deal`, on the built-in lists.
    pub fn like(deal: &Deal) -> Self {
        let has_lists = |alphabet: &Alphabet| built_in::LANGUAGES.contains(&alphabet.code());
        Self {
            settings: Settings {
                difficulty: deal.terms.difficulty.unwrap_or_default(),
                ..Settings::new(deal.terms.mode)
            },
            file: None,
            language: Some(deal.alphabet().clone()).filter(has_lists),
        }
    }

    /// The game to play after this one. It is not the same game again, even with a seed or a date.
    pub fn next(&self) -> Self {
        let mut next = self.clone();
        next.settings.seed = self.settings.seed.map(|seed| seed.wrapping_add(1));
        if self.settings.mode == Mode::Daily {
            next.settings = Settings::new(Mode::Evil);
        }
        next
    }

    /// The list that the settings draw from. A daily game is everybody's, so it takes no file.
    pub fn list(&self) -> Result<Arc<WordList>> {
        match &self.file {
            Some(file) if self.settings.mode != Mode::Daily => Ok(Arc::clone(file)),
            _ => {
                let language = self.language.clone().unwrap_or_else(Alphabet::english);
                self.settings.built_in_list(&language)
            }
        }
    }
}

impl Preferences {
    /// Supplies the choices that the command line left open.
    pub fn fill(&self, setup: &mut Setup) {
        let settings = &mut setup.settings;
        (settings.mode, settings.difficulty) = (self.mode, self.difficulty);
        settings.length = settings.length.or(self.length);
        // A category belongs to its language.
        if setup.language.is_none() {
            setup.language = self.language.as_deref().and_then(Alphabet::for_language);
            settings.category = settings.category.take().or(self.category.clone());
        }
    }

    /// Choices about a file would not suit the built-in lists, and are not kept.
    pub fn note(&mut self, setup: &Setup) {
        (self.mode, self.difficulty) = (setup.settings.mode, setup.settings.difficulty);
        if setup.file.is_none() {
            self.language = setup
                .language
                .as_ref()
                .map(|alphabet| alphabet.code().to_owned());
            self.category = setup.settings.category.clone();
            self.length = setup.settings.length;
        }
    }
}
