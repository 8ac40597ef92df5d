//! A list's words as they stand now, and which of them a code's answers are about.

use std::collections::HashMap;

use game::settings::ListId;
use game::shelf::{EntryId, EntryIds};
use game::{Result, Solo};
use serde::Serialize;
use ts_rs::TS;

use crate::homework::{Answer, Homework, word_key};

#[derive(Clone, Default, Serialize, TS)]
pub struct ListedWord {
    pub word: String,
    pub unit: String,
    pub meaning: String,
}

#[derive(Default)]
pub struct Listed {
    pub name: String,
    /// A word that stands in two units is here twice.
    pub words: Vec<ListedWord>,
    pub ids: EntryIds,
    places: HashMap<EntryId, usize>,
}

/// The words of one homework. A corrected word keeps its column, and so does a removed one.
pub struct Columns {
    /// As the list has them now, or else as they were set.
    pub words: Vec<ListedWord>,
    /// How many of them the list still has.
    pub listed: usize,
    /// The columns that a key may stand for, in the order in which a code has them.
    by_key: HashMap<u32, Vec<usize>>,
    /// The present spelling of each word that was asked in another.
    corrected: HashMap<u32, String>,
}

impl Listed {
    pub fn load(solo: &Solo, id: &ListId) -> Result<Self> {
        let (list, ids) = solo.list(id)?;
        let mut listed = Self {
            name: list.name().to_owned(),
            ..Self::default()
        };
        for (place, entry) in list.entries().into_iter().enumerate() {
            listed.places.entry(ids.of(entry.text)).or_insert(place);
            listed.words.push(ListedWord {
                word: entry.text.to_owned(),
                unit: entry.category.unwrap_or_default().to_owned(),
                meaning: entry.meaning.unwrap_or_default().to_owned(),
            });
        }
        Ok(Self { ids, ..listed })
    }

    pub fn entry(&self, id: &EntryId) -> Option<&ListedWord> {
        self.places.get(id).map(|&place| &self.words[place])
    }
}

impl Columns {
    pub fn new(homework: &Homework, list: &Listed) -> Self {
        let mut words = Vec::new();
        let mut listed = 0;
        let mut corrected = HashMap::new();
        for word in &homework.words {
            let now = list.entry(&homework.entry_ids.of(word));
            listed += usize::from(now.is_some());
            if let Some(now) = now.filter(|now| now.word != *word && !homework.is_turned) {
                corrected.insert(word_key(word), now.word.clone());
            }
            words.push(now.cloned().unwrap_or_else(|| ListedWord {
                word: word.clone(),
                ..ListedWord::default()
            }));
        }
        let mut as_set: Vec<_> = homework.words.iter().zip(0..).collect();
        as_set.sort();
        let mut by_key = HashMap::<_, Vec<_>>::new();
        for (word, column) in as_set {
            by_key.entry(word_key(word)).or_default().push(column);
        }
        // A pupil whose link had no record knows a word only by its latest spelling.
        for (column, now) in words.iter().enumerate() {
            by_key.entry(word_key(&now.word)).or_insert(vec![column]);
        }
        Self {
            words,
            listed,
            by_key,
            corrected,
        }
    }

    /// Counts a word as right if the pupil spelt it as the teacher has since corrected it.
    pub fn credit_corrections(&self, answers: &mut [Answer]) {
        for answer in answers {
            if answer
                .typed
                .first()
                .is_some_and(|typed| self.corrected.get(&answer.key) == Some(typed))
            {
                answer.is_right = true;
                answer.typed.clear();
            }
        }
    }

    /// A cell for each column, which is empty if that word was not asked.
    pub fn arrange(&self, answers: &[Answer]) -> Vec<Option<Answer>> {
        let mut cells = vec![None; self.words.len()];
        for answer in answers {
            let mut columns = self.by_key.get(&answer.key).into_iter().flatten();
            if let Some(&column) = columns.find(|&&column| cells[column].is_none()) {
                cells[column] = Some(answer.clone());
            }
        }
        cells
    }
}
