//! The choices that a game has on a list. Every front end offers these, and no others.

use lists::WordList;
use serde::Serialize;
use ts_rs::TS;

use crate::deal::Pool;
use crate::settings::{Mode, Settings};
use crate::{Result, Solo};

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Offer {
    pub difficulty: bool,
    pub categories: Vec<String>,
    pub lengths: Vec<usize>,
}

#[derive(Serialize, TS)]
pub struct Options {
    /// Those that were asked for, less any that are not on offer.
    pub settings: Settings,
    pub offer: Offer,
    pub entries: usize,
    pub has_meanings: bool,
}

impl Options {
    pub fn new(solo: &Solo, wanted: &Settings) -> Result<Self> {
        let (whole, _) = solo.list(&wanted.list)?;
        let mut settings = wanted.clone();
        let mut offer = Offer {
            difficulty: settings.mode == Mode::Evil,
            ..Offer::default()
        };
        // The built-in categories are all in the puzzles, which are too few for an evil host.
        let is_built_in = settings.list.language().is_some();
        let is_plain_evil = offer.difficulty && is_built_in && settings.category.is_none();
        if settings.mode != Mode::Daily && !is_plain_evil {
            offer.categories = whole.categories().into_iter().map(str::to_owned).collect();
        }
        settings
            .category
            .take_if(|name| !offer.categories.contains(name));

        let list = solo.list_for(&settings)?;
        if settings.mode != Mode::Daily {
            offer.lengths = Pool::new(&list, settings.category.as_deref())?.lengths();
            settings.date = None;
        }
        settings
            .length
            .take_if(|length| !offer.lengths.contains(length));
        Ok(Self {
            settings,
            offer,
            entries: list.texts().count(),
            has_meanings: has_meanings(&list),
        })
    }
}

/// Whether most entries have a meaning.
pub fn has_meanings(list: &WordList) -> bool {
    // This spares a dictionary the cost of making its entries.
    if !list.has_clues() {
        return false;
    }
    let entries = list.entries();
    let with_meaning = entries.iter().filter(|entry| entry.meaning.is_some());
    2 * with_meaning.count() > entries.len()
}

/// The games for a list, with the one that suits it best first.
pub fn modes_for(list: &WordList) -> Vec<Mode> {
    if has_meanings(list) {
        // An evil host and keypad digits would ignore the meanings, which such a list is for.
        vec![Mode::Classic]
    } else if list.has_clues() {
        vec![Mode::Puzzle, Mode::Classic, Mode::Evil]
    } else {
        vec![Mode::Classic, Mode::Evil, Mode::Puzzle]
    }
}
