//! What both menus offer.

use game::daily::Today;
use game::settings::{ListId, Mode, Settings};
use game::{Result, Solo};
use messages::say;

use crate::games::daily_language;
use crate::launch::{InBrowser, Learning, Opening, Start};
use crate::resume;

pub struct Item {
    pub name: String,
    pub pitch: String,
    pub choice: Choice,
}

#[derive(Clone)]
pub enum Choice {
    Start(Start),
    Scores,
    OwnList,
}

/// Lists a menu's items. The games come first, in the order of [`Mode::ALL`].
pub fn items(solo: &Solo, settings: &Settings) -> Result<Vec<Item>> {
    let mut items = Vec::from(Mode::ALL.map(|mode| Item::game(mode, settings)));
    if let Some(result) = Today::new(solo, daily_language(&settings.list))?.result {
        items[0].pitch = result;
    }
    items.push(Item {
        name: say!("page-scores"),
        pitch: say!("scores-pitch"),
        choice: Choice::Scores,
    });
    if let Some(interrupted) = resume::interrupted(solo)? {
        items.push(Item {
            name: say!("resume"),
            pitch: interrupted.description,
            choice: Choice::Start(interrupted.start),
        });
    }
    items.extend([
        Item {
            name: say!("page-own-list"),
            pitch: say!("own-list-pitch"),
            choice: Choice::OwnList,
        },
        Item {
            name: say!("menu-browser"),
            pitch: say!("menu-browser-pitch"),
            choice: Choice::Start(Start::Browser(InBrowser::Play)),
        },
        Item {
            name: say!("menu-teach"),
            pitch: say!("menu-teach-pitch"),
            choice: Choice::Start(Start::Browser(InBrowser::Teach)),
        },
    ]);
    Ok(items)
}

impl Item {
    pub fn game(mode: Mode, settings: &Settings) -> Self {
        let settings = Settings {
            mode,
            ..settings.clone()
        };
        Self {
            name: mode.name(),
            pitch: mode.pitch(),
            choice: Choice::Start(Start::Game(Opening::Chosen(settings))),
        }
    }

    pub fn learn(list: &ListId) -> Self {
        Self {
            name: say!("mode", mode = "learn"),
            pitch: say!("pitch", mode = "learn"),
            choice: Choice::Start(Start::Learning(Learning::List(list.clone()))),
        }
    }
}
