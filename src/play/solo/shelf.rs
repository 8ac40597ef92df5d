//! The lists within a device's reach, and the choices that each game offers on them.

use std::sync::Arc;

use anyhow::{Result, ensure};
use serde::Serialize;

use crate::play::Fault;
use crate::play::deal::{self, Mode, Pool, Settings};
use crate::play::lists::{Packed, WordList};
use crate::play::store::Store;

/// What the id of a kept list has before its name.
const OWN: &str = "own/";
const MOST_LISTS: usize = 100;

/// The built-in lists, the files that the front end has read, and the lists that a device keeps.
pub struct Shelf<'a> {
    store: &'a dyn Store,
    files: &'a [Arc<WordList>],
    device: String,
}

/// The choices that a game has on a list. Every front end offers these, and no others.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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

    /// The id of the list that is kept under a name.
    pub fn own_id(name: &str) -> String {
        format!("{OWN}{name}")
    }

    pub fn is_own(id: &str) -> bool {
        id.starts_with(OWN)
    }

    /// The ids and names of the lists that are not built in. A file's id is its number.
    pub fn lists(&self) -> Result<Vec<(String, String)>> {
        let kept = self.store.keys(&self.device, OWN)?.into_iter();
        let kept = kept.map(|id| (id.clone(), id[OWN.len()..].to_owned()));
        let files = self.files.iter().enumerate();
        Ok(files
            .map(|(number, file)| (number.to_string(), file.name().to_owned()))
            .chain(kept)
            .collect())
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
        let id = &settings.list;
        if !Self::is_own(id) && id.parse::<usize>().is_err() {
            return deal::built_in_list(settings);
        }
        // A daily game is everybody's.
        ensure!(settings.mode != Mode::Daily, Fault::NoSuchList);
        if let Some(file) = id
            .parse()
            .ok()
            .and_then(|number: usize| self.files.get(number))
        {
            return Ok(Arc::clone(file));
        }
        let json = self
            .store
            .item(&self.device, id)?
            .ok_or(Fault::NoSuchList)?;
        Ok(Arc::new(WordList::unpack(&serde_json::from_str(&json)?)?))
    }

    pub fn has(&self, settings: &Settings) -> bool {
        let error = self.as_written(settings).err();
        error.is_none_or(|error| error.downcast_ref() != Some(&Fault::NoSuchList))
    }

    /// Keeps a list under its name, in place of any other of that name, and returns its id.
    pub fn keep(&self, list: &Packed) -> Result<String> {
        let list = WordList::unpack(list)?;
        let (id, kept) = (
            Self::own_id(list.name()),
            self.store.keys(&self.device, OWN)?,
        );
        ensure!(
            kept.len() < MOST_LISTS || kept.contains(&id),
            Fault::TooManyLists { most: MOST_LISTS }
        );
        self.store.put_item(
            &self.device,
            &id,
            Some(&serde_json::to_string(&list.pack())?),
        )?;
        Ok(id)
    }

    /// Keeps somebody else's list, under a name that is free or already its own.
    pub fn accept(&self, list: &Packed) -> Result<String> {
        let mut list = WordList::unpack(list)?.pack();
        let name = list.name.clone();
        for copy in 2.. {
            let kept = self.store.item(&self.device, &Self::own_id(&list.name))?;
            if kept.is_none_or(|kept| {
                serde_json::from_str(&kept).is_ok_and(|kept: Packed| kept == list)
            }) {
                break;
            }
            list.name = format!("{name} ({copy})");
        }
        self.keep(&list)
    }

    pub fn remove(&self, id: &str) -> Result<()> {
        ensure!(Self::is_own(id), Fault::NoSuchList);
        self.store.put_item(&self.device, id, None)
    }

    pub fn modes(&self, list: &str) -> Result<[Mode; 4]> {
        let settings = Settings {
            list: list.to_owned(),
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
        let categories = Vec::from_iter(whole.categories().into_iter().map(str::to_owned));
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

/// The games for a list, with the one that suits it best first.
pub fn modes_for(list: &WordList) -> [Mode; 4] {
    match has_meanings(list) {
        true => [Mode::Learn, Mode::Classic, Mode::Puzzle, Mode::Evil],
        false if list.has_clues() => [Mode::Puzzle, Mode::Classic, Mode::Learn, Mode::Evil],
        false => [Mode::Classic, Mode::Evil, Mode::Puzzle, Mode::Learn],
    }
}
