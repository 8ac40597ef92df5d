//! The lists that a device keeps for its players.

use std::collections::HashSet;
use std::sync::Arc;

use lists::{Packed, WordList, built_in};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::entry_id::EntryIds;
use crate::settings::{ListId, Mode, Settings};
use crate::{Fault, Result, Solo, deal};

const MOST_LISTS: usize = 100;

/// What a menu needs of a list, without its words.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(rename = "ListLabel")]
pub struct Label {
    pub id: ListId,
    pub name: String,
    /// The file that it was read from: its full path in a terminal, and its name in a browser.
    pub source: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptList {
    pub words: Packed,
    pub entry_ids: EntryIds,
    /// When it was last changed, in milliseconds since 1970.
    pub changed_at: i64,
}

impl KeptList {
    pub fn new(words: Packed, changed_at: i64) -> Self {
        Self {
            words,
            entry_ids: EntryIds::default(),
            changed_at,
        }
    }
}

impl Solo<'_> {
    /// The key of a value that belongs to a list. It is removed with the list.
    pub fn list_key(&self, list: &ListId, rest: &str) -> String {
        format!("device/{}/list/{list}/{rest}", self.shelf)
    }

    /// The key of a value that belongs to this player and a list. It is removed with either.
    pub fn own_list_key(&self, list: &ListId, rest: &str) -> String {
        self.player.id.key(&format!("list/{list}/{rest}"))
    }

    /// The lists that are not built in: the front end's files, and then the kept ones by name.
    pub fn lists(&self) -> Result<Vec<Label>> {
        let files = self.files.iter().map(|(id, list)| Label {
            id: id.clone(),
            name: list.name().to_owned(),
            source: None,
        });
        Ok(files.chain(self.kept_lists()?).collect())
    }

    /// The ids of all the lists within reach, the built-in ones included.
    pub fn list_ids(&self) -> Result<Vec<ListId>> {
        let own = self.lists()?.into_iter().map(|label| label.id);
        Ok(own.chain(built_in::LANGUAGES.map(ListId::from)).collect())
    }

    pub fn kept_lists(&self) -> Result<Vec<Label>> {
        self.tx.get_or_default(&self.shelf_key())
    }

    pub fn kept_list(&self, id: &ListId) -> Result<Option<KeptList>> {
        self.tx.get(&self.list_key(id, "words"))
    }

    /// A list as it was written, with the ids of its entries. A language stands for its puzzles.
    pub fn list(&self, id: &ListId) -> Result<(Arc<WordList>, EntryIds)> {
        if id.language().is_some() {
            let list = deal::built_in_list(&Settings::new(Mode::Puzzle, id.clone()))?;
            return Ok((list, EntryIds::default()));
        }
        if let Some((_, file)) = self.files.iter().find(|(file, _)| file == id) {
            return Ok((Arc::clone(file), EntryIds::default()));
        }
        let kept = self.kept_list(id)?.ok_or(Fault::NoSuchList)?;
        Ok((Arc::new(WordList::unpack(&kept.words)?), kept.entry_ids))
    }

    /// The list that a game is drawn from.
    pub fn list_for(&self, settings: &Settings) -> Result<Arc<WordList>> {
        // Everybody plays the same daily game, so it only takes a built-in list.
        let list = if settings.list.language().is_some() || settings.mode == Mode::Daily {
            deal::built_in_list(settings)?
        } else {
            self.list(&settings.list)?.0
        };
        if settings.turned {
            return Ok(Arc::new(list.turned()?));
        }
        Ok(list)
    }

    /// Keeps a list under a new id.
    pub fn add_list(&mut self, words: &Packed, source: Option<String>) -> Result<ListId> {
        self.check_space_for_list()?;
        let id = ListId(self.dice.id());
        let list = KeptList::new(WordList::unpack(words)?.pack(), self.now.millis);
        self.put_list(&id, list, source)?;
        Ok(id)
    }

    /// Fails if the device has as many lists as it may keep.
    pub fn check_space_for_list(&self) -> Result<()> {
        if self.kept_lists()?.len() >= MOST_LISTS {
            return Err(Fault::TooManyLists { most: MOST_LISTS }.into());
        }
        Ok(())
    }

    /// Keeps the list in a file, which is known by its full `path`. Read again, it is an edit.
    ///
    /// `exists` says whether a path still leads to a file. A list whose own file is gone goes to
    /// a file that has most of its words. One that never had a path needs the same name or entries.
    pub fn keep_file(
        &mut self,
        file: &WordList,
        path: &str,
        exists: impl Fn(&str) -> bool,
    ) -> Result<ListId> {
        let mut words = file.pack();
        let source = Some(path.to_owned());
        let labels = self.kept_lists()?;
        if let Some(label) = labels.iter().find(|label| label.source == source) {
            // Its name may have been given a number, which is no reason to store it again.
            words.name.clone_from(&label.name);
            self.edit_list(&label.id, &words, source)?;
            return Ok(label.id.clone());
        }
        for label in labels {
            if label.source.as_deref().is_some_and(&exists) {
                continue;
            }
            let (kept, _) = self.list(&label.id)?;
            let texts: HashSet<&str> = kept.texts().collect();
            let shared = file.texts().filter(|text| texts.contains(text)).count();
            let may_be_moved = label.source.is_some() || label.name == file.name();
            let is_edited = may_be_moved && 2 * shared > texts.len();
            if is_edited || kept.pack().entries == words.entries {
                self.edit_list(&label.id, &words, source)?;
                return Ok(label.id);
            }
        }
        self.add_list(&words, source)
    }

    /// Replaces the words or the name of a kept list. It keeps its id, and so do its entries.
    pub fn edit_list(&mut self, id: &ListId, words: &Packed, source: Option<String>) -> Result<()> {
        let mut list = self.kept_list(id)?.ok_or(Fault::NoSuchList)?;
        if list.words != *words {
            let edited = WordList::unpack(words)?;
            let before = WordList::unpack(&list.words)?;
            list = KeptList {
                entry_ids: list.entry_ids.after_edit(&before, &edited),
                words: edited.pack(),
                // An edit is newer than what it changed, even if the clock was set back.
                changed_at: self.now.millis.max(list.changed_at.saturating_add(1)),
            };
        }
        self.put_list(id, list, source)?;
        Ok(())
    }

    /// Stores a list under an id, in place of any that has it. Without a `source`, it keeps its own.
    ///
    /// If another list has its name, it gets a number, so that people can tell the two apart.
    /// Returns the name that it has then. There is no limit here, so that an upgrade loses no list.
    pub fn put_list(
        &mut self,
        id: &ListId,
        mut list: KeptList,
        source: Option<String>,
    ) -> Result<String> {
        let mut labels = self.kept_lists()?;
        let old = labels.extract_if(.., |label| label.id == *id).next();
        let wanted = list.words.name.clone();
        let mut number = 1;
        while labels.iter().any(|label| label.name == list.words.name) {
            number += 1;
            list.words.name = format!("{wanted} ({number})");
        }
        labels.push(Label {
            id: id.clone(),
            name: list.words.name.clone(),
            source: source.or(old.and_then(|label| label.source)),
        });
        labels.sort_by(|one, other| one.name.cmp(&other.name));
        self.tx.put(&self.shelf_key(), &labels)?;
        self.tx.put(&self.list_key(id, "words"), &list)?;
        Ok(list.words.name)
    }

    /// Removes a list, with all that the device and its players keep on it.
    pub fn remove_list(&mut self, id: &ListId) -> Result<()> {
        let mut labels = self.kept_lists()?;
        // The id comes from a request, and any other could be the start of somebody's keys.
        if labels.iter().all(|label| label.id != *id) {
            return Ok(());
        }
        labels.retain(|label| label.id != *id);
        self.tx.put(&self.shelf_key(), &labels)?;
        for player in self.roster()?.ids {
            self.tx.remove_all(&player.key(&format!("list/{id}/")))?;
        }
        self.tx.remove_all(&self.list_key(id, ""))
    }

    fn shelf_key(&self) -> String {
        format!("device/{}/lists", self.shelf)
    }
}
