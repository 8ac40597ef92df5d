//! A pupil's finished sittings on a teacher's list, which they hand in as codes.
//!
//! Every try is handed in, so that a second one cannot stand in for the first.

use std::collections::HashSet;

use game::settings::ListId;
use game::{Result, Solo};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::deck::{Card, Deck};
use super::recap::Recap;

/// What a hand-in code says of one sitting. It is written as the sitting ends, and never dropped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Try {
    /// The sitting's.
    pub id: String,
    /// The list's name.
    pub list: String,
    /// In seconds since 1970.
    pub ended: i64,
    pub is_test: bool,
    pub is_turned: bool,
    /// How many of the homework's words the pupil knew by then.
    pub known: usize,
    pub total: usize,
    pub answers: Vec<Answer>,
    /// Which hand-in of this list it was part of, counted from 1.
    pub handed_in: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Answer {
    /// What a code knows the word by.
    pub key: u32,
    /// At the first asking, with no help.
    pub is_right: bool,
    /// The wrong answers.
    pub typed: Vec<String>,
}

impl Try {
    /// Keeps a finished sitting as a try, if its list came from a teacher.
    pub fn keep(solo: &mut Solo, recap: &Recap) -> Result<()> {
        let list = &recap.plan.list;
        let is_homework: bool = solo.tx.get_or_default(&is_homework_key(solo, list))?;
        if !is_homework || Self::is_kept(solo, list, &recap.id)? {
            return Ok(());
        }
        let answers = recap.words.iter().map(|word| Answer {
            key: word_key(&word.word),
            is_right: word.right,
            typed: word.typed.clone(),
        });
        let new = Self {
            id: recap.id.clone(),
            list: recap.list.clone(),
            ended: solo.now.millis / 1000,
            is_test: recap.plan.test,
            is_turned: recap.plan.turned,
            known: recap.known,
            total: recap.of,
            answers: answers.collect(),
            handed_in: None,
        };
        new.save(solo, list)
    }

    pub fn is_kept(solo: &Solo, list: &ListId, id: &str) -> Result<bool> {
        Ok(solo.tx.text(&key(solo, list, id))?.is_some())
    }

    /// The player's first try that was the whole of this test.
    pub fn first_at(solo: &Solo, test: &Deck) -> Result<Option<Self>> {
        let mut tries = all(solo, &test.plan.list)?.into_iter();
        Ok(tries.find(|kept| {
            kept.is_test && kept.is_turned == test.plan.turned && kept.is_on(&test.cards)
        }))
    }

    fn is_on(&self, cards: &[Card]) -> bool {
        let asked: HashSet<_> = self.answers.iter().map(|answer| answer.key).collect();
        asked
            == cards
                .iter()
                .map(|card| word_key(&card.subject.word))
                .collect()
    }

    pub fn save(&self, solo: &mut Solo, list: &ListId) -> Result<()> {
        solo.tx.put(&key(solo, list, &self.id), self)
    }
}

/// The key of the flag that says that a list came by a link, so that somebody awaits its results.
pub fn is_homework_key(solo: &Solo, list: &ListId) -> String {
    solo.list_key(list, "is-homework")
}

/// The player's tries that have not been handed in, oldest first. If there are none, it is those
/// of the last hand-in, so that a code that was lost can be made again.
pub fn tries_to_hand_in(solo: &Solo, list: &ListId) -> Result<Vec<Try>> {
    let mut tries = all(solo, list)?;
    if tries.iter().any(|kept| kept.handed_in.is_none()) {
        tries.retain(|kept| kept.handed_in.is_none());
    } else {
        let last = last_hand_in(&tries);
        tries.retain(|kept| kept.handed_in == last);
    }
    Ok(tries)
}

/// Marks the waiting tries as handed in, and returns the tries to make codes of.
pub fn hand_in(solo: &mut Solo, list: &ListId) -> Result<Vec<Try>> {
    let number = last_hand_in(&all(solo, list)?).unwrap_or(0) + 1;
    let mut tries = tries_to_hand_in(solo, list)?;
    for waiting in tries.iter_mut().filter(|kept| kept.handed_in.is_none()) {
        waiting.handed_in = Some(number);
        waiting.save(solo, list)?;
    }
    Ok(tries)
}

fn all(solo: &Solo, list: &ListId) -> Result<Vec<Try>> {
    let mut tries: Vec<Try> = solo.tx.values(&key(solo, list, ""))?;
    tries.sort_by_key(|kept| kept.ended);
    Ok(tries)
}

fn last_hand_in(tries: &[Try]) -> Option<u32> {
    tries.iter().filter_map(|kept| kept.handed_in).max()
}

/// The top 23 bits of a word's FNV-1a hash. `docs/site.md` has the layout of a code.
fn word_key(word: &str) -> u32 {
    let mut hash: u32 = 0x811c_9dc5;
    for byte in word.bytes() {
        hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    }
    hash >> 9
}

fn key(solo: &Solo, list: &ListId, id: &str) -> String {
    solo.own_list_key(list, &format!("try/{id}"))
}
