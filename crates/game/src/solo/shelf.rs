//! The lists within a device's reach, and the choices that each game offers on them.

use std::sync::Arc;

use serde::Serialize;
use ts_rs::TS;

use crate::deal::{self, ListId, Mode, Pool, Settings};
use crate::store::{Notes, Store};
use crate::{Error, Fault, Result, ensure};
use lists::{Packed, WordList};

const MOST_LISTS: usize = 100;

/// The built-in lists, the files that the front end has read, and the lists that a device keeps.
pub struct Shelf<'a> {
    store: &'a dyn Store,
    files: &'a [Arc<WordList>],
    device: String,
}

/// The choices that a game has on a list. Every front end offers these, and no others.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Offer {
    pub difficulty: bool,
    pub date: bool,
    pub scope: bool,
    pub turned: bool,
    pub categories: Vec<String>,
    pub lengths: Vec<usize>,
}

impl<'a> Shelf<'a> {
    pub fn new(store: &'a dyn Store, files: &'a [Arc<WordList>], device: &str) -> Self {
        Self {
            store,
            files,
            device: device.to_owned(),
        }
    }

    /// The ids and names of the lists that are not built in.
    pub fn lists(&self) -> Result<Vec<(ListId, String)>> {
        let files = self.files.iter().enumerate();
        let files = files.map(|(number, file)| (ListId::File(number), file.name().to_owned()));
        let kept = self
            .store
            .keys(&self.device, ListId::OWN_PREFIX)?
            .into_iter();
        let kept = kept.map(|key| {
            (
                key.as_str().into(),
                key[ListId::OWN_PREFIX.len()..].to_owned(),
            )
        });
        Ok(files.chain(kept).collect())
    }

    /// The list that the settings name, turned round if they say so.
    pub fn list(&self, settings: &Settings) -> Result<Arc<WordList>> {
        let list = self.as_written(settings)?;
        Ok(if settings.turned {
            Arc::new(list.turned()?)
        } else {
            list
        })
    }

    pub fn as_written(&self, settings: &Settings) -> Result<Arc<WordList>> {
        let list = match &settings.list {
            ListId::Unchosen | ListId::BuiltIn(_) => Some(deal::built_in_list(settings)?),
            // Everybody plays the same daily game, so it takes a built-in list.
            _ if settings.mode == Mode::Daily => None,
            ListId::File(number) => self.files.get(*number).cloned(),
            own => self
                .packed(own)?
                .as_ref()
                .map(WordList::unpack)
                .transpose()?
                .map(Arc::new),
        };
        Ok(list.ok_or(Fault::NoSuchList)?)
    }

    pub fn has(&self, settings: &Settings) -> bool {
        !matches!(
            self.as_written(settings),
            Err(Error::Fault(Fault::NoSuchList))
        )
    }

    /// Keeps a list under its name, in place of any other of that name.
    pub fn keep(&self, list: &Packed) -> Result<ListId> {
        let list = WordList::unpack(list)?.pack();
        let id = ListId::Own(list.name.clone());
        let key = id.to_string();
        let kept = self.store.keys(&self.device, ListId::OWN_PREFIX)?;
        let has_room = kept.len() < MOST_LISTS || kept.contains(&key);
        ensure(has_room, Fault::TooManyLists { most: MOST_LISTS })?;
        self.store
            .put_item(&self.device, &key, Some(&serde_json::to_string(&list)?))?;
        Ok(id)
    }

    pub fn remove(&self, id: &ListId) -> Result<()> {
        ensure(id.is_own(), Fault::NoSuchList)?;
        self.store.put_item(&self.device, &id.to_string(), None)?;
        Notes::forget_list(self.store, &self.device, id)
    }

    /// The notes on a list that all the device's players share.
    pub fn notes_on(&self, list: &ListId) -> Notes<'_> {
        Notes::new(self.store, &self.device, Some(list), None)
    }

    pub fn packed(&self, id: &ListId) -> Result<Option<Packed>> {
        let json = self.store.item(&self.device, &id.to_string())?;
        Ok(json.as_deref().map(serde_json::from_str).transpose()?)
    }

    pub fn modes(&self, list: &ListId) -> Result<Vec<Mode>> {
        let settings = Settings {
            list: list.clone(),
            ..Settings::new(Mode::Puzzle)
        };
        Ok(modes_for(&*self.as_written(&settings)?))
    }

    pub fn offer(&self, settings: &Settings) -> Result<Offer> {
        let mode = settings.mode;
        if mode == Mode::Daily {
            return Ok(Offer {
                date: true,
                ..Offer::default()
            });
        }
        // The built-in categories are all in the puzzles, which are too few for an evil host.
        let themed = if mode == Mode::Classic || settings.category.is_some() {
            Mode::Puzzle
        } else {
            mode
        };
        let whole = self.as_written(&Settings {
            list: settings.list.clone(),
            ..Settings::new(themed)
        })?;
        let categories: Vec<_> = whole.categories().into_iter().map(str::to_owned).collect();
        let category = settings
            .category
            .clone()
            .filter(|it| categories.contains(it));
        let list = self.as_written(&Settings {
            category: category.clone(),
            ..settings.clone()
        })?;
        let is_lesson = mode == Mode::Learn;
        Ok(Offer {
            difficulty: mode == Mode::Evil,
            date: false,
            scope: is_lesson,
            turned: is_lesson && has_meanings(&list),
            lengths: if is_lesson {
                Vec::new()
            } else {
                Pool::new(&list, category.as_deref())?.lengths()
            },
            categories,
        })
    }
}

impl Offer {
    /// The settings without the choices that are not on offer.
    pub fn admit(&self, settings: &Settings) -> Settings {
        Settings {
            category: settings
                .category
                .clone()
                .filter(|it| self.categories.contains(it)),
            categories: settings
                .categories
                .iter()
                .filter(|name| self.categories.contains(name))
                .cloned()
                .collect(),
            length: settings.length.filter(|it| self.lengths.contains(it)),
            date: settings.date.filter(|_| self.date),
            turned: settings.turned && self.turned,
            ..settings.clone()
        }
    }
}

/// Whether most entries have one.
pub fn has_meanings(list: &WordList) -> bool {
    let entries = if list.has_clues() {
        list.entries()
    } else {
        Vec::new()
    };
    2 * entries
        .iter()
        .filter(|entry| entry.meaning().is_some())
        .count()
        > entries.len()
}

/// The games for a list, with the one that suits it best first. An evil host and keypad
/// digits would ignore what a vocabulary list is for, which is its meanings.
pub fn modes_for(list: &WordList) -> Vec<Mode> {
    match has_meanings(list) {
        true => vec![Mode::Learn, Mode::Classic],
        false if list.has_clues() => vec![Mode::Puzzle, Mode::Classic, Mode::Learn, Mode::Evil],
        false => vec![Mode::Classic, Mode::Evil, Mode::Puzzle, Mode::Learn],
    }
}
