//! A teacher's list changes over a term, and its links come in any order. This joins the entries of
//! a link to a pupil's copy.

use std::collections::{BTreeSet, HashMap, HashSet};

use game::shelf::{EntryId, EntryIds};
use lists::Packed;

/// One line of a packed list.
pub struct Row<'a> {
    pub id: EntryId,
    /// With its line break.
    pub line: &'a str,
    pub word: &'a str,
    pub unit: &'a str,
    meaning: &'a str,
}

pub fn rows<'a>(list: &'a Packed, ids: &EntryIds) -> Vec<Row<'a>> {
    let row = |line: &'a str| {
        let mut cells = line.trim_end_matches('\n').split('\t');
        let word = cells.next().unwrap_or_default();
        Row {
            id: ids.of(word),
            line,
            word,
            unit: cells.next().unwrap_or_default(),
            meaning: cells.next().unwrap_or_default(),
        }
    };
    list.entries.split_inclusive('\n').map(row).collect()
}

/// Gives each row of a link that has no ids the id of the copy's row that it continues. A corrected
/// word is known by its unit and its meaning.
pub fn identify(theirs: &mut [Row], ours: &[Row]) {
    let their_words: HashSet<_> = theirs.iter().map(|row| row.word).collect();
    let by_word: HashMap<_, _> = ours.iter().map(|row| (row.word, &row.id)).collect();
    let mut by_meaning = HashMap::new();
    for row in ours {
        if !row.meaning.is_empty() && !their_words.contains(row.word) {
            by_meaning.insert((row.unit, row.meaning), &row.id);
        }
    }
    for row in theirs {
        let same_word = by_word.get(row.word).copied();
        if let Some(id) = same_word.or_else(|| by_meaning.remove(&(row.unit, row.meaning))) {
            row.id = id.clone();
        }
    }
}

/// All the entries of both, less the removed ones. Of an entry that both have, the `newer` form stays.
pub fn join<'r, 'a>(
    newer: &'r [Row<'a>],
    older: &'r [Row<'a>],
    removed: &BTreeSet<EntryId>,
) -> Vec<&'r Row<'a>> {
    let ids: HashSet<_> = newer.iter().map(|row| &row.id).chain(removed).collect();
    let words: HashSet<_> = newer.iter().map(|row| row.word).collect();
    let kept = older
        .iter()
        .filter(|row| !ids.contains(&row.id) && !words.contains(row.word));
    kept.chain(newer).collect()
}
