//! Some words of a list that a teacher has set. She keeps the record, and its link carries a copy.

use std::collections::HashMap;

use game::settings::ListId;
use game::shelf::{EntryId, EntryIds};
use game::{Result, Solo};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Homework {
    pub id: String,
    pub list: ListId,
    pub name: String,
    /// A class's id, or nothing. No link carries it.
    pub class: String,
    #[ts(type = "string | null")]
    pub due: Option<Date>,
    pub is_test: bool,
    /// Whether the meanings are asked for.
    pub is_turned: bool,
    /// As they were spelt when it was set. Codes know them by these spellings, so they stay.
    pub words: Vec<String>,
    /// Which entries of the list those words are, however they are spelt by now.
    #[ts(skip)]
    pub entry_ids: EntryIds,
    /// In milliseconds since 1970.
    pub set_at: i64,
}

impl Homework {
    /// "Term 1: Food, Travel".
    pub fn name_for<'a>(list: &str, units: impl IntoIterator<Item = &'a str>) -> String {
        let units: Vec<_> = units.into_iter().collect();
        if units.is_empty() {
            return list.to_owned();
        }
        format!("{list}: {}", units.join(", "))
    }

    /// Whether it only stands for some units of a list, and no teacher has a record of it.
    /// `hangman link` sends such homework, and so did release 1.1.
    pub fn is_of_units(&self) -> bool {
        self.words.is_empty()
    }

    /// Each of its entries, with the spelling that it was set with.
    pub fn spellings(&self) -> HashMap<EntryId, &str> {
        let words = self.words.iter();
        words
            .map(|word| (self.entry_ids.of(word), word.as_str()))
            .collect()
    }

    /// One that this player has been sent.
    pub fn received(solo: &Solo, list: &ListId, id: &str) -> Result<Option<Self>> {
        solo.tx.get(&received_key(solo, list, id))
    }

    /// All that this player has been sent on a list.
    pub fn all_received(solo: &Solo, list: &ListId) -> Result<Vec<Self>> {
        solo.tx.values(&received_key(solo, list, ""))
    }

    /// Keeps it as one that this player has been sent.
    pub fn receive(&self, solo: &mut Solo) -> Result<()> {
        solo.tx.put(&received_key(solo, &self.list, &self.id), self)
    }
}

fn received_key(solo: &Solo, list: &ListId, id: &str) -> String {
    solo.own_list_key(list, &format!("homework/{id}"))
}
