//! The codes that a teacher has pasted. The page reads them, and here they are only kept.

use std::collections::BTreeSet;

use game::settings::ListId;
use game::{Result, Solo};
use lists::Packed;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::edition::title;
use crate::SchoolFault;

/// Each code has a key of its own, so that importing progress joins two sets of results.
const CODE: &str = "hand-in/";
const WORDS: &str = "handed-in-words";
/// For one list. It is about 10,000 codes of twenty words.
const MOST_BYTES: usize = 2 << 20;

/// What a list's results are made from.
#[derive(Serialize, TS)]
pub struct HandIns {
    list: Packed,
    codes: BTreeSet<String>,
    /// The words that the codes were for, since the list may be corrected afterwards.
    words: BTreeSet<String>,
    /// The titles of the device's other lists.
    other_lists: Vec<String>,
}

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(default)]
pub struct HandInChanges {
    add: Vec<String>,
    words: Vec<String>,
    remove: Vec<String>,
    removes_all: bool,
}

/// Makes the changes, and returns all that is kept then.
pub fn hand_ins(solo: &mut Solo, id: &ListId, changes: HandInChanges) -> Result<HandIns> {
    let list = solo.list(id)?.0.pack();
    let code_prefix = solo.list_key(id, CODE);
    let code_key = |code: &str| format!("{code_prefix}{}", &dice::digest(code)[..16]);
    let words_key = solo.list_key(id, WORDS);

    let is_growing = !changes.add.is_empty() || !changes.words.is_empty();
    if changes.removes_all {
        solo.tx.remove_all(&code_prefix)?;
    }
    for code in &changes.add {
        solo.tx.put(&code_key(code), code)?;
    }
    for code in &changes.remove {
        solo.tx.remove(&code_key(code))?;
    }
    let codes: BTreeSet<String> = solo.tx.values(&code_prefix)?.into_iter().collect();
    let mut words: BTreeSet<String> = solo.tx.get_or_default(&words_key)?;
    if codes.is_empty() {
        words.clear();
        solo.tx.remove(&words_key)?;
    } else if is_growing {
        words.extend(changes.words);
        solo.tx.put(&words_key, &words)?;
    }
    if is_growing && codes.iter().chain(&words).map(String::len).sum::<usize>() > MOST_BYTES {
        return Err(SchoolFault::TooManyHandIns.into());
    }

    let mut other_lists = Vec::new();
    for label in solo.lists()? {
        if title(&label.name) != title(&list.name) {
            other_lists.push(title(&label.name).to_owned());
        }
    }
    Ok(HandIns {
        list,
        codes,
        words,
        other_lists,
    })
}
