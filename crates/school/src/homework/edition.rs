//! A teacher's list changes over a term, and its links come in any order. This decides what a link
//! does to the pupil's copy.

use std::collections::{BTreeMap, HashSet};

use lists::Packed;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A link to some units names a few words from this many of the others.
const NEIGHBOURS: usize = 12;
const WORDS_IN_A_SAMPLE: usize = 3;
const FILE_KINDS: &str = "apkg csv dic docx json kvtml md ods tsv txt xls xlsx xml";

/// What a link says of the list that its words come from. The first links said nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Edition {
    /// When the sender last changed the list, in milliseconds since 1970.
    pub made: i64,
    /// Samples of the units that were left out. By these, a later unit finds an earlier one with
    /// which it shares no word.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    others: Vec<Vec<u16>>,
}

/// When the parts of a kept list were last changed, in milliseconds since 1970.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Ages {
    whole: i64,
    units: BTreeMap<String, i64>,
}

/// One line of a packed list.
struct Row<'a> {
    line: &'a str,
    word: &'a str,
    unit: &'a str,
    meaning: &'a str,
}

impl Edition {
    /// Cuts a list down to the chosen units, or leaves it whole if none is chosen.
    pub fn cut(list: &Packed, chosen: &[String], made: i64) -> (Packed, Self) {
        let rows = rows(list);
        let is_sent = |unit: &str| chosen.is_empty() || is_chosen(chosen, unit);
        let units = units(&rows);
        let first_sent = units.iter().position(|unit| is_sent(unit)).unwrap_or(0);
        let mut others: Vec<_> = units.into_iter().enumerate().collect();
        others.retain(|(_, unit)| !is_sent(unit));
        others.sort_by_key(|(place, _)| place.abs_diff(first_sent));
        let sample = |&(_, unit): &(usize, &str)| {
            let words = rows.iter().filter(|row| row.unit == unit);
            words.take(WORDS_IN_A_SAMPLE).map(Row::mark).collect()
        };
        let sent = Packed {
            name: title(&list.name).to_owned(),
            entries: lines(rows.iter().filter(|row| is_sent(row.unit))),
            ..list.clone()
        };
        let others = others.iter().take(NEIGHBOURS).map(sample).collect();
        (sent, Self { made, others })
    }

    fn is_whole(&self) -> bool {
        self.others.is_empty()
    }

    /// Whether `copy` holds the same list as `sent`, or other units of it. Ask only where the link
    /// or the copy has no id.
    ///
    /// It does if most of the shorter one is in the longer, or most of a sample is in the copy.
    pub fn continues(&self, sent: &Packed, copy: &Packed) -> bool {
        let theirs = rows(sent);
        let ours = rows(copy);
        let words: HashSet<_> = ours.iter().map(|row| row.word).collect();
        let meanings: HashSet<_> = ours.iter().map(|row| row.meaning).collect();
        let marks: HashSet<_> = ours.iter().map(Row::mark).collect();
        // A word that was misspelt is recognised by its meaning, but a translation is another list.
        let language = &sent.alphabet.language;
        let is_one_language = *language == copy.alphabet.language && language != "und";
        let is_shared = |row: &&Row| {
            words.contains(row.word)
                || is_one_language && !row.meaning.is_empty() && meanings.contains(row.meaning)
        };
        let is_found = |sample: &Vec<u16>| {
            2 * sample.iter().filter(|mark| marks.contains(mark)).count() > sample.len()
        };
        2 * theirs.iter().filter(is_shared).count() > theirs.len().min(ours.len())
            || self.others.iter().any(is_found)
    }

    /// The copy with each unit in its latest form, so that an old link undoes no correction. An
    /// old link brings back only those units that it chooses.
    pub fn merge(&self, sent: &Packed, chosen: &[String], copy: &Packed, ages: &Ages) -> Packed {
        let theirs = rows(sent);
        let ours = rows(copy);
        let their_units = units(&theirs);
        let our_units = units(&ours);
        let is_newer = |unit: &str| self.made >= ages.of(unit);
        let is_replaced = |unit| is_newer(unit) && (self.is_whole() || their_units.contains(&unit));
        let is_taken =
            |unit| is_newer(unit) || is_chosen(chosen, unit) && !our_units.contains(&unit);

        let mut merged: Vec<_> = ours.iter().filter(|row| !is_replaced(row.unit)).collect();
        let kept = merged.len();
        merged.extend(theirs.iter().filter(|row| is_taken(row.unit)));
        if merged.len() == kept {
            return copy.clone();
        }
        // The units stay in the copy's order, unless all of it has been replaced.
        if kept > 0 {
            let place = |row: &&Row| our_units.iter().position(|&unit| unit == row.unit);
            merged.sort_by_key(|row| place(row).unwrap_or(usize::MAX));
        }
        let newest = if self.made > ages.latest() {
            sent
        } else {
            copy
        };
        Packed {
            name: newest.name.clone(),
            entries: lines(merged),
            ..sent.clone()
        }
    }
}

impl Ages {
    /// The ages of a list that was written or edited on this device.
    pub fn edited(now: i64) -> Self {
        Self {
            whole: now,
            units: BTreeMap::new(),
        }
    }

    /// When any part was last changed.
    pub fn latest(&self) -> i64 {
        self.units.values().copied().fold(self.whole, i64::max)
    }

    fn of(&self, unit: &str) -> i64 {
        self.whole.max(self.units.get(unit).copied().unwrap_or(0))
    }

    /// Notes a link. One from a clock that runs ahead must not keep out later corrections.
    pub fn add(&mut self, edition: &Edition, sent: &Packed, now: i64) {
        let made = edition.made.min(now);
        if edition.is_whole() {
            self.whole = self.whole.max(made);
            return;
        }
        for unit in units(&rows(sent)) {
            self.units.insert(unit.to_owned(), self.of(unit).max(made));
        }
    }
}

impl Row<'_> {
    /// What a sample knows the row by.
    fn mark(&self) -> u16 {
        let digest = Sha256::digest(format!("{}\t{}", self.word, self.meaning));
        u16::from_be_bytes([digest[0], digest[1]])
    }
}

/// A list's name without a file's extension. "Unit 3.2" has none.
pub fn title(name: &str) -> &str {
    let is_extension = |end: &str| {
        FILE_KINDS
            .split(' ')
            .any(|kind| kind.eq_ignore_ascii_case(end))
    };
    match name.rsplit_once('.') {
        Some((stem, end)) if !stem.is_empty() && is_extension(end) => stem,
        _ => name,
    }
}

fn is_chosen(chosen: &[String], unit: &str) -> bool {
    chosen.iter().any(|name| name == unit)
}

fn rows<'a>(list: &'a Packed) -> Vec<Row<'a>> {
    let row = |line: &'a str| {
        let mut cells = line.split('\t');
        Row {
            line,
            word: cells.next().unwrap_or_default(),
            unit: cells.next().unwrap_or_default(),
            meaning: cells.next().unwrap_or_default(),
        }
    };
    list.entries.lines().map(row).collect()
}

fn lines<'a>(rows: impl IntoIterator<Item = &'a Row<'a>>) -> String {
    rows.into_iter().flat_map(|row| [row.line, "\n"]).collect()
}

/// The units, in the order of their first words. Words outside any make one with an empty name.
fn units<'a>(rows: &[Row<'a>]) -> Vec<&'a str> {
    let mut seen = HashSet::new();
    let units = rows.iter().map(|row| row.unit);
    units.filter(|&unit| seen.insert(unit)).collect()
}
