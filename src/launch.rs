//! What the command line asks of a terminal front end, and what it remembers from the last run.

use game::deal::{Difficulty, ListId, Mode, Picture, Settings};
use game::player::Name;
use serde::{Deserialize, Serialize};

/// The id of the list that the command line names.
pub const FILE: ListId = ListId::File(0);

#[derive(Default)]
pub struct Launch {
    pub start: Start,
    pub settings: Settings,
    pub name: Option<Name>,
    pub hide_count: bool,
    pub spoken: bool,
}

#[derive(Default)]
pub enum Start {
    Menu,
    #[default]
    Game,
    /// A stored game, by its id.
    Resume(String),
}

/// A field that is absent takes its default, so new ones need no migration.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub name: Option<Name>,
    pub picture: Picture,
    pub hide_count: bool,
    pub mode: Mode,
    #[serde(rename = "language")]
    pub list: Option<ListId>,
    pub difficulty: Difficulty,
    pub category: Option<String>,
    pub length: Option<usize>,
}

impl Preferences {
    /// Supplies the choices that the command line left open.
    pub fn fill(&self, settings: &mut Settings) {
        (settings.mode, settings.difficulty) = (self.mode, self.difficulty);
        settings.length = settings.length.or(self.length);
        // A category belongs to its list.
        if let (Some(list), ListId::Unchosen) = (&self.list, &settings.list) {
            settings.list.clone_from(list);
            settings.category = settings.category.take().or(self.category.clone());
        }
    }

    /// Choices about a file would not suit the next run, and are not kept.
    pub fn note(&mut self, settings: &Settings) {
        (self.mode, self.difficulty) = (settings.mode, settings.difficulty);
        if settings.list != FILE {
            (self.list, self.category, self.length) = (
                Some(settings.list.clone()),
                settings.category.clone(),
                settings.length,
            );
        }
    }
}
