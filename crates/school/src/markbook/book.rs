//! One class's homework with its tries, sorted by pupil. This is where a mark is decided.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashSet};

use game::{Result, Solo};
use serde::Serialize;
use ts_rs::TS;

use super::class::{Class, Sender};
use super::columns::{Columns, Listed};
use super::set;
use crate::homework::{Homework, Try, code};

pub struct Book {
    pub class: Class,
    /// The pupils of the register, and after them each sender who is not matched to one.
    pub rows: Vec<String>,
    pub senders: BTreeMap<Sender, Identity>,
    /// In the order in which the homework was set.
    pub sheets: Vec<Sheet>,
}

/// What is known of somebody who has sent a code.
pub struct Identity {
    pub first: Filed,
    pub row: usize,
    /// Whether they have been matched to a pupil, or to nobody.
    pub is_settled: bool,
}

pub struct Sheet {
    pub homework: Homework,
    pub columns: Columns,
    /// The tries of each of the book's rows, the first one first.
    pub tries: Vec<Vec<Filed>>,
}

#[derive(Clone)]
pub struct Filed {
    pub code: String,
    pub sent: Try,
}

/// What one pupil gets for one homework.
#[derive(Serialize, TS)]
#[ts(rename = "HomeworkMark")]
pub struct Mark {
    pub right: usize,
    pub out_of: usize,
    /// In practice, how many words the pupil came to know.
    pub known: Option<usize>,
    pub is_late: bool,
    /// The number of the earliest try that was handed in. Above 1, the pupil has kept one back.
    pub first_try: u16,
}

impl Book {
    pub fn load(solo: &Solo, class: Class) -> Result<Self> {
        let mut lists = BTreeMap::new();
        let mut loaded = Vec::new();
        let mut firsts = BTreeMap::new();
        for homework in homework_of(solo, &class)? {
            let list = match lists.entry(homework.list.0.clone()) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(Listed::load(solo, &homework.list)?),
            };
            let tries = tries_at(solo, &homework)?;
            for (sender, filed) in &tries {
                firsts
                    .entry(sender.clone())
                    .or_insert_with(|| filed.clone());
            }
            loaded.push((Columns::new(&homework, list), homework, tries));
        }

        let matches = class.matches(solo)?;
        let mut rows = class.pupils.clone();
        let mut senders = BTreeMap::new();
        for (sender, first) in firsts {
            let row = matches
                .get(&sender)
                .copied()
                .flatten()
                .unwrap_or(rows.len());
            if row == rows.len() {
                rows.push(first.sent.name.clone());
            }
            let is_settled = class.id.is_empty() || matches.contains_key(&sender);
            senders.insert(
                sender,
                Identity {
                    first,
                    row,
                    is_settled,
                },
            );
        }

        let mut sheets = Vec::new();
        for (columns, homework, filed) in loaded {
            let mut tries = vec![Vec::new(); rows.len()];
            for (sender, one) in filed {
                tries[senders[&sender].row].push(one);
            }
            // A pupil may have sent one try both before and after an upgrade, as two different codes.
            for own in &mut tries {
                own.dedup_by(|one: &mut Filed, other| {
                    one.sent.ended == other.sent.ended
                        && one.sent.number == other.sent.number
                        && one.sent.answers == other.sent.answers
                });
            }
            sheets.push(Sheet {
                homework,
                columns,
                tries,
            });
        }
        Ok(Self {
            class,
            rows,
            senders,
            sheets,
        })
    }

    /// Matches those senders to the register whose names leave no doubt.
    pub fn match_by_name(&self, solo: &mut Solo) -> Result<()> {
        let senders = self.senders.iter();
        let names = senders.map(|(sender, who)| (sender.clone(), who.first.sent.name.clone()));
        self.class.match_by_name(solo, &names.collect())
    }

    /// The pupils of the register who have not handed a homework in. That cannot be said while it
    /// has a try from somebody who is still to be matched.
    pub fn missing(&self, sheet: &Sheet) -> Option<Vec<String>> {
        let mut unmatched = self.senders.values().filter(|who| !who.is_settled);
        if unmatched.any(|who| !sheet.tries[who.row].is_empty()) {
            return None;
        }
        let pupils = self.class.pupils.iter().zip(&sheet.tries);
        let missing = pupils.filter(|(_, tries)| tries.is_empty());
        Some(missing.map(|(pupil, _)| pupil.clone()).collect())
    }
}

impl Sheet {
    /// Marks some tries of one pupil. A test counts the first. Practice may take several sittings, and
    /// counts each word at its first asking. Both are out of all the homework's words.
    pub fn mark(&self, tries: &[Filed]) -> Option<Mark> {
        let first = &tries.first()?.sent;
        let counted = if self.homework.is_test {
            &tries[..1]
        } else {
            tries
        };
        let mut asked = HashSet::new();
        let mut right = 0;
        for Filed { sent, .. } in counted {
            let fresh = sent
                .answers
                .iter()
                .filter(|answer| !asked.contains(&answer.key));
            right += fresh.filter(|answer| answer.is_right).count();
            asked.extend(sent.answers.iter().map(|answer| answer.key));
        }
        let known = tries.iter().map(|filed| filed.sent.known).max();
        Some(Mark {
            right,
            // A pupil's own copy of the list may have lost words that hers still has.
            out_of: first.total.max(self.columns.listed).max(asked.len()),
            known: known.filter(|_| !self.homework.is_test),
            is_late: self.homework.due.is_some_and(|due| first.day > due),
            first_try: first.number,
        })
    }
}

/// Opens every mark book, and fails if any is damaged.
pub fn check(solo: &Solo) -> Result<()> {
    for class in Class::all(solo)?.into_iter().chain([Class::default()]) {
        Book::load(solo, class)?;
    }
    Ok(())
}

/// A class's homework. That of a class which has been removed has none.
pub fn homework_of(solo: &Solo, class: &Class) -> Result<Vec<Homework>> {
    let mut all = Vec::new();
    for homework in set::all(solo)? {
        if Class::load(solo, &homework.class)?.id == class.id {
            all.push(homework);
        }
    }
    Ok(all)
}

/// A pupil's own numbers come before the times, which a clock can change.
fn tries_at(solo: &Solo, homework: &Homework) -> Result<Vec<(Sender, Filed)>> {
    let mut tries = Vec::new();
    for code in solo
        .tx
        .values::<String>(&set::code_key(solo, homework, ""))?
    {
        if let Ok((code, sent)) = code::read(&code) {
            tries.push((Sender::of(&sent), Filed { code, sent }));
        }
    }
    tries.sort_by_key(|(_, filed)| (filed.sent.number, filed.sent.ended));
    Ok(tries)
}
