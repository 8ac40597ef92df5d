//! Codes for homework that has no record: those of release 1.1, and those from a link that
//! `hangman link` made. Only their words say what they are for, so a record is made from those.

use std::collections::{BTreeSet, HashMap};

use game::settings::ListId;
use game::shelf::EntryId;
use game::{Result, Solo};

use super::columns::Listed;
use super::set;
use crate::homework::{Homework, Try, code, word_key};
use crate::links::title;

/// A list, with every spelling that a code for it may use.
pub struct Candidate {
    id: ListId,
    list: Listed,
    spellings: HashMap<u32, (String, EntryId)>,
}

/// Files codes that are known to be for one list. `former` are more spellings that it has had.
pub fn file_under_list(
    solo: &mut Solo,
    list: ListId,
    codes: &[String],
    former: &[String],
) -> Result<()> {
    let list = Candidate::new(solo, list, former)?;
    for (code, sent) in codes.iter().filter_map(|text| code::read(text).ok()) {
        let prefix = list.record(solo, &sent)?;
        solo.tx.put(&set::code_key(&prefix, &code), &code)?;
    }
    Ok(())
}

impl Candidate {
    pub fn all(solo: &Solo) -> Result<Vec<Self>> {
        let labels = solo.lists()?.into_iter();
        labels.map(|label| Self::new(solo, label.id, &[])).collect()
    }

    /// A server's file may not be at hand, and then the `former` spellings are all there is.
    fn new(solo: &Solo, id: ListId, former: &[String]) -> Result<Self> {
        let list = Listed::load(solo, &id).unwrap_or_default();
        let mut spellings = HashMap::new();
        let mut add = |word: &String, id| spellings.insert(word_key(word), (word.clone(), id));
        for homework in set::on_list(solo, &id)? {
            for word in &homework.words {
                add(word, homework.entry_ids.of(word));
            }
        }
        for word in former
            .iter()
            .chain(list.words.iter().map(|listed| &listed.word))
        {
            add(word, list.ids.of(word));
        }
        Ok(Self {
            id,
            list,
            spellings,
        })
    }

    /// Of the lists that have at least half of a try's words, the one that it names, or else the one
    /// that has the most.
    pub fn best<'a>(all: &'a [Self], sent: &Try) -> Option<&'a Self> {
        let fitting = all
            .iter()
            .filter(|one| 2 * one.words(sent).count() >= sent.answers.len());
        fitting.max_by_key(|one| {
            let named = sent.title.split(": ").next().unwrap_or_default();
            (title(&one.list.name) == named, one.words(sent).count())
        })
    }

    /// Adds a try's words to its record, and returns the prefix for the record's codes. Tries share
    /// a record if they are of one kind, on the same units, and out of the same number of words.
    pub fn record(&self, solo: &mut Solo, sent: &Try) -> Result<String> {
        let entries = self.words(sent).filter_map(|(_, id)| self.list.entry(id));
        let units: BTreeSet<_> = entries
            .map(|entry| entry.unit.as_str())
            .filter(|unit| !unit.is_empty())
            .collect();
        let kind = (&self.id, &units, sent.is_test, sent.is_turned, sent.total);
        let id = dice::id_of(&serde_json::to_string(&kind)?);
        let list = if self.list.name.is_empty() {
            &sent.title
        } else {
            &self.list.name
        };
        let kept = solo.tx.get(&set::key(solo, &self.id, &id))?;
        let mut homework = kept.unwrap_or(Homework {
            id,
            list: self.id.clone(),
            name: Homework::name_for(title(list), units),
            is_test: sent.is_test,
            is_turned: sent.is_turned,
            set_at: i64::from(sent.ended) * 1000,
            ..Homework::default()
        });
        let mut known: BTreeSet<_> = homework.spellings().into_keys().collect();
        for (word, id) in self.words(sent) {
            if known.insert(id.clone()) {
                homework.words.push(word.clone());
                homework.entry_ids.set(word, id.clone());
            }
        }
        set::save(solo, &homework)?;
        Ok(set::codes_prefix(solo, &homework))
    }

    fn words(&self, sent: &Try) -> impl Iterator<Item = &(String, EntryId)> {
        let keys = sent.answers.iter().map(|answer| &answer.key);
        keys.filter_map(|key| self.spellings.get(key))
    }
}
