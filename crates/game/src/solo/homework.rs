//! Lists that go out from a teacher, and what comes back. The page reads the codes that are handed
//! in, so that only teachers download that; here they are only kept.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Solo;
use crate::deal::{ListId, Mode, Scope, Settings};
use crate::edition::{Ages, Edition, title};
use crate::link::Link;
use crate::session::Session;
use crate::store::Notes;
use crate::{Error, Fault, Result, ensure};
use lists::{Packed, WordList};

const AGES: &str = "ages";
const BEGUN: &str = "begun/";
const IS_HOMEWORK: &str = "is-homework";
/// Each code has a key of its own, so that importing progress joins two sets of results.
const HAND_IN: &str = "hand-in/";
const HANDED_IN_WORDS: &str = "handed-in-words";
/// For one list. It is about 10,000 codes of twenty words.
const MOST_HAND_IN_BYTES: usize = 2 << 20;

/// What a list's results are made from.
#[derive(Serialize, TS)]
pub struct HandIns {
    list: Packed,
    codes: Vec<String>,
    /// The words that the codes were for, since the list may be corrected afterwards.
    words: BTreeSet<String>,
    /// The titles of the device's other lists.
    other_lists: Vec<String>,
}

#[derive(Debug, Default, Deserialize, TS)]
#[serde(default)]
pub struct HandInChanges {
    #[ts(as = "Option<_>", optional)]
    add: Vec<String>,
    #[ts(as = "Option<_>", optional)]
    words: Vec<String>,
    #[ts(as = "Option<_>", optional)]
    remove: Vec<String>,
}

/// Where a pupil stands on the homework of one link, for a learning platform to keep.
#[derive(Serialize, TS)]
pub struct HomeworkState {
    settings: Settings,
    progress: String,
    known: usize,
    total: usize,
}

impl Solo<'_> {
    /// Keeps a list that was written here. No link that is older will change it.
    pub fn keep_list(&self, list: &Packed) -> Result<ListId> {
        let id = self.shelf.keep(list)?;
        let notes = self.shelf.notes_on(&id);
        notes.put(AGES, &Ages::edited(self.now.millis))?;
        Ok(id)
    }

    /// Keeps the edited form of a list. If it has a new name, its notes and games move there.
    pub fn replace_list(&self, old: &ListId, edited: &Packed) -> Result<ListId> {
        ensure(self.shelf.packed(old)?.is_some(), Fault::NoSuchList)?;
        let new = self.shelf.keep(edited)?;
        if new != *old {
            Notes::copy_list(self.store, &self.player.device, old, &new)?;
            self.move_open_games(old, &new)?;
            self.remove_list(old)?;
        }
        self.keep_list(edited)
    }

    fn move_open_games(&self, old: &ListId, new: &ListId) -> Result<()> {
        for mut game in self.store.games(&self.player.device)?.into_iter().rev() {
            let settings = game.origin.settings.as_mut().filter(|_| !game.is_over);
            if let Some(settings) = settings.filter(|settings| settings.list == *old) {
                settings.list = new.clone();
                // A save cannot change where a game came from.
                let deal = self.store.deal(&game.deal)?;
                self.store.drop_game(&game.id)?;
                self.store.put_game(&game, &deal, None)?;
            }
        }
        Ok(())
    }

    pub fn link_to_list(&self, settings: &Settings) -> Result<Link> {
        let ages: Option<Ages> = self.shelf.notes_on(&settings.list).get(AGES)?;
        let made = ages.map_or(self.now.millis, |ages| ages.latest());
        let list = self.shelf.as_written(settings)?;
        Ok(Link::to_list(&list, settings, made))
    }

    /// Keeps the list of a link, and returns the link's settings for the copy that is kept.
    pub fn receive(&self, link: &Link) -> Result<Settings> {
        let Link::List {
            list,
            settings,
            edition,
        } = link
        else {
            return Err(Fault::NoSuchList.into());
        };
        let sent = WordList::unpack(list)?.pack();
        let (id, mut ages) = match self.copy_of(&sent, edition)? {
            Some((id, copy)) => {
                let ages = self.shelf.notes_on(&id).get(AGES)?.unwrap_or_default();
                let merged = edition.merge(&sent, settings, &copy, &ages);
                if merged != copy {
                    self.shelf.keep(&merged)?;
                }
                (id, ages)
            }
            None => {
                let name = self.free_name(title(&sent.name))?;
                let id = self.shelf.keep(&Packed {
                    name,
                    ..sent.clone()
                })?;
                (id, Ages::default())
            }
        };
        ages.add(edition, &sent, self.now.millis);
        let notes = self.shelf.notes_on(&id);
        notes.put(AGES, &ages)?;
        notes.put(IS_HOMEWORK, &true)?;
        Ok(Settings {
            list: id,
            ..settings.clone()
        })
    }

    /// The kept list that a link continues. It has the same title, perhaps with a number.
    fn copy_of(&self, sent: &Packed, edition: &Edition) -> Result<Option<(ListId, Packed)>> {
        for (id, name) in self.shelf.lists()? {
            let names = [name.as_str(), unnumbered(&name)].map(title);
            if names.contains(&title(&sent.name))
                && let Some(copy) = self.shelf.packed(&id)?
                && edition.continues(sent, &copy)
            {
                return Ok(Some((id, copy)));
            }
        }
        Ok(None)
    }

    fn free_name(&self, wanted: &str) -> Result<String> {
        let lists = self.shelf.lists()?;
        let (mut name, mut number) = (wanted.to_owned(), 1);
        while lists.iter().any(|(_, taken)| *taken == name) {
            number += 1;
            name = format!("{wanted} ({number})");
        }
        Ok(name)
    }

    /// New homework is asked even if none of its words is due, or there would be nothing to hand in.
    pub(super) fn begin_homework(&self, settings: &Settings, link_id: &str) -> Result<Session> {
        let (notes, key) = (
            self.shelf.notes_on(&settings.list),
            format!("{BEGUN}{link_id}"),
        );
        let is_new = notes.get::<bool>(&key)?.is_none();
        notes.put(&key, &true)?;
        match self.begin(settings) {
            Err(Error::Fault(Fault::NothingDue { .. })) if is_new => self.begin(&Settings {
                scope: Scope::Everything,
                ..settings.clone()
            }),
            begun => begun,
        }
    }

    /// Whether the list came by a link, so that somebody may be waiting for the results.
    pub fn is_homework(&self, list: &ListId) -> Result<bool> {
        Ok(self.shelf.notes_on(list).get(IS_HOMEWORK)?.unwrap_or(false))
    }

    /// First takes in the progress that the platform has kept, if any is given.
    pub fn homework_state(&self, link: &Link, progress: &str) -> Result<HomeworkState> {
        let settings = self.receive(link)?;
        self.restore_progress(&settings, progress)?;
        let standing = self.progress(&settings)?;
        Ok(HomeworkState {
            progress: self.progress_code(&settings)?,
            known: standing.known,
            total: standing.words,
            settings,
        })
    }

    /// Makes the changes, and returns all that is kept then.
    pub fn hand_ins(&self, id: &ListId, changes: HandInChanges) -> Result<HandIns> {
        let settings = Settings {
            list: id.clone(),
            ..Settings::new(Mode::Learn)
        };
        let list = self.shelf.as_written(&settings)?.pack();
        let notes = self.shelf.notes_on(id);
        let key = |code: &str| format!("{HAND_IN}{}", &dice::digest(code)[..16]);
        let stored = notes.all(HAND_IN)?.into_iter().map(|(_, code)| code);
        let stored: BTreeSet<String> = stored.collect();
        let stored_words: BTreeSet<String> = notes.get(HANDED_IN_WORDS)?.unwrap_or_default();

        let (mut codes, mut words) = (stored.clone(), stored_words.clone());
        codes.extend(changes.add);
        words.extend(changes.words);
        for code in &changes.remove {
            codes.remove(code);
        }
        if codes.is_empty() {
            words.clear();
        }
        let bytes: usize = codes.iter().chain(&words).map(String::len).sum();
        let has_room = bytes <= MOST_HAND_IN_BYTES
            || codes.is_subset(&stored) && words.is_subset(&stored_words);
        ensure(has_room, Fault::TooManyHandIns)?;

        if words != stored_words {
            notes.put(HANDED_IN_WORDS, &words)?;
        }
        for code in codes.difference(&stored) {
            notes.put(&key(code), code)?;
        }
        for code in stored.difference(&codes) {
            notes.remove(&key(code))?;
        }
        let lists = self.shelf.lists()?;
        let others = lists.iter().map(|(_, name)| title(name));
        let others = others.filter(|&name| name != title(&list.name));
        Ok(HandIns {
            other_lists: others.map(str::to_owned).collect(),
            codes: codes.into_iter().collect(),
            words,
            list,
        })
    }
}

/// "Unit 3 (2)" is "Unit 3".
fn unnumbered(name: &str) -> &str {
    let parts = name
        .strip_suffix(')')
        .and_then(|rest| rest.rsplit_once(" ("));
    match parts {
        Some((stem, number)) if number.parse::<u32>().is_ok() => stem,
        _ => name,
    }
}
