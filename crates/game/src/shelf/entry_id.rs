//! Ids for the entries of a list, which outlive a correction of their spelling.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use lists::WordList;
use serde::{Deserialize, Serialize};

/// Unique within its list.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntryId(String);

/// The ids of one list's entries.
///
/// An entry's id starts as a digest of its word, so a file needs no ids of its own. Only those
/// that differ from that are stored, and carried by links.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EntryIds(pub BTreeMap<String, EntryId>);

impl EntryId {
    fn from_text(text: &str) -> Self {
        Self(dice::digest(text)[..12].to_owned())
    }
}

impl EntryIds {
    /// The id of the entry that has this word.
    pub fn of(&self, word: &str) -> EntryId {
        match self.0.get(word) {
            Some(id) => id.clone(),
            None => EntryId::from_text(word),
        }
    }

    /// Gives the entry that has this word an id.
    pub fn set(&mut self, word: &str, id: EntryId) {
        if id != self.of(word) {
            self.0.insert(word.to_owned(), id);
        }
    }

    /// The ids for the `new` form of a list whose `old` form has these.
    ///
    /// A word keeps its id. So does a corrected one: a new word whose meaning is that of exactly
    /// one word which has gone.
    pub fn after_edit(&self, old: &WordList, new: &WordList) -> Self {
        let old_words: HashSet<&str> = old.texts().collect();
        let new_words: HashSet<&str> = new.texts().collect();
        let mut gone: HashMap<&str, BTreeSet<&str>> = HashMap::new();
        for entry in old.entries() {
            if let Some(meaning) = entry.meaning
                && !new_words.contains(entry.text)
            {
                gone.entry(meaning).or_default().insert(entry.text);
            }
        }

        let mut ids = self.clone();
        ids.0.retain(|word, _| new_words.contains(word.as_str()));
        let mut added = new.entries();
        added.retain(|entry| !old_words.contains(entry.text));
        let mut taken: HashSet<EntryId> = ids.0.values().cloned().collect();
        for entry in &added {
            // A word that is in several categories comes up several times, and has one id.
            if let Some(meaning) = entry.meaning
                && let Some(formers) = gone.get(meaning)
                && formers.len() == 1
                && let Some(former) = formers.first()
                && !ids.0.contains_key(entry.text)
                && taken.insert(self.of(former))
            {
                ids.0.insert(entry.text.to_owned(), self.of(former));
            }
        }

        // A new word may be spelt as a corrected one once was, whose id is then taken.
        let mut seen = HashSet::new();
        for entry in added {
            if ids.0.contains_key(entry.text) || !seen.insert(entry.text) {
                continue;
            }
            let mut id = EntryId::from_text(entry.text);
            while taken.contains(&id) {
                id = EntryId::from_text(&id.0);
                ids.0.insert(entry.text.to_owned(), id.clone());
            }
            taken.insert(id);
        }
        ids
    }
}
