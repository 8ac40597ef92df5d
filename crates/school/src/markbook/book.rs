//! One class's homework with its tries, sorted by pupil. This is where a mark is decided.

use std::collections::{BTreeMap, HashSet};

use game::{Result, Solo};
use messages::say;
use serde::Serialize;
use ts_rs::TS;

use super::class::{Class, Sender, name_parts};
use super::columns::{Columns, Listed};
use super::set;
use crate::homework::{Homework, Try, code};

/// So many of a code's first letters reach into its checksum, and so find it in a chat.
const CODE_START: usize = 13;

#[derive(Serialize, TS)]
pub struct MarkBook {
    pub class: Class,
    /// The pupils of the register, and after them each sender who is not matched to one.
    pub rows: Vec<String>,
    senders: Vec<Identity>,
    /// In the order in which it was set.
    pub homework: Vec<HomeworkMarks>,
}

/// What is known of somebody who has sent a code.
#[derive(Serialize, TS)]
struct Identity {
    sender: Sender,
    name: String,
    /// What tells two namesakes apart.
    clue: String,
    /// Whether they have been matched to a pupil, or to nobody.
    is_settled: bool,
    /// Their place among the book's rows.
    row: usize,
}

#[derive(Serialize, TS)]
pub struct HomeworkMarks {
    pub homework: Homework,
    /// One for each of the book's rows.
    pub marks: Vec<Option<Mark>>,
    /// The pupils of the register who have not handed it in. That cannot be said while it has a try
    /// from somebody who is still to be matched.
    missing: Option<Vec<String>>,
    #[serde(skip)]
    pub columns: Columns,
    /// The tries of each of the book's rows, the first one first.
    #[serde(skip)]
    pub tries: Vec<Vec<Filed>>,
}

/// A code, and what it says.
pub type Filed = (String, Try);

/// What one pupil gets for one homework.
#[derive(Serialize, TS)]
#[ts(rename = "HomeworkMark")]
pub struct Mark {
    pub right: usize,
    pub out_of: usize,
    /// In practice, how many words the pupil came to know.
    known: Option<usize>,
    pub is_late: bool,
    /// The number of the earliest try that was handed in. Above 1, the pupil has kept one back.
    pub first_try: u16,
}

impl MarkBook {
    pub fn load(solo: &Solo, class: &str) -> Result<Self> {
        let class = Class::load(solo, class)?;
        let mut all = Vec::new();
        let mut firsts = BTreeMap::new();
        for homework in homework_of(solo, &class.id)? {
            let tries = tries_at(solo, &homework)?;
            for filed in &tries {
                firsts
                    .entry(Sender::of(&filed.1))
                    .or_insert_with(|| filed.clone());
            }
            all.push((homework, tries));
        }

        let matches = class.matches(solo)?;
        let mut rows = class.pupils.clone();
        let mut senders = BTreeMap::new();
        for (sender, (code, first)) in firsts {
            let row = matches
                .get(&sender)
                .copied()
                .flatten()
                .unwrap_or(rows.len());
            if row == rows.len() {
                rows.push(first.name.clone());
            }
            let identity = Identity {
                sender: sender.clone(),
                name: first.name,
                clue: say!(
                    "sender-clue",
                    homework = first.title,
                    start = &code[..CODE_START]
                ),
                is_settled: class.id.is_empty() || matches.contains_key(&sender),
                row,
            };
            senders.insert(sender, identity);
        }

        let mut lists = BTreeMap::new();
        let mut marked = Vec::new();
        for (homework, handed_in) in all {
            if !lists.contains_key(&homework.list) {
                lists.insert(homework.list.clone(), Listed::load(solo, &homework.list)?);
            }
            let columns = Columns::new(&homework, &lists[&homework.list]);
            let mut tries = vec![Vec::new(); rows.len()];
            let mut are_all_settled = true;
            for mut filed in handed_in {
                columns.credit_corrections(&mut filed.1.answers);
                let identity = &senders[&Sender::of(&filed.1)];
                are_all_settled &= identity.is_settled;
                tries[identity.row].push(filed);
            }
            // A pupil may have sent one try both before and after an upgrade, as two different codes.
            for own in &mut tries {
                own.dedup_by(|(_, one), (_, other)| {
                    one.ended == other.ended
                        && one.number == other.number
                        && one.answers == other.answers
                });
            }
            let missing = class
                .pupils
                .iter()
                .zip(&tries)
                .filter(|(_, own)| own.is_empty());
            marked.push(HomeworkMarks {
                marks: tries
                    .iter()
                    .map(|own| Mark::new(&homework, &columns, own))
                    .collect(),
                missing: are_all_settled.then(|| missing.map(|(pupil, _)| pupil.clone()).collect()),
                homework,
                columns,
                tries,
            });
        }
        Ok(Self {
            class,
            rows,
            senders: senders.into_values().collect(),
            homework: marked,
        })
    }

    /// Matches each new sender who alone has written a pupil's whole name, if that pupil has no
    /// sender yet. Anybody else could be a namesake, so the teacher is asked.
    pub fn match_by_name(&self, solo: &mut Solo) -> Result<()> {
        let mut claims = BTreeMap::<_, Vec<_>>::new();
        for who in self.senders.iter().filter(|who| !who.is_settled) {
            claims
                .entry(name_parts(&who.name))
                .or_default()
                .push(&who.sender);
        }
        for (row, pupil) in self.class.pupils.iter().enumerate() {
            if let Some([sender]) = claims.get(&name_parts(pupil)).map(Vec::as_slice)
                && self.senders.iter().all(|who| who.row != row)
            {
                self.class.set_match(solo, sender, Some(pupil))?;
            }
        }
        Ok(())
    }
}

impl Mark {
    /// Marks some tries of one pupil. A test counts the first. Practice may take several sittings, and
    /// counts each word at its first asking. Both are out of all the homework's words.
    pub fn new(homework: &Homework, columns: &Columns, tries: &[Filed]) -> Option<Self> {
        let (_, first) = tries.first()?;
        let counted = if homework.is_test { &tries[..1] } else { tries };
        let mut asked = HashSet::new();
        let mut right = 0;
        for (_, sent) in counted {
            let answers = sent.answers.iter();
            right += answers
                .filter(|answer| answer.is_right && !asked.contains(&answer.key))
                .count();
            asked.extend(sent.answers.iter().map(|answer| answer.key));
        }
        let known = tries.iter().map(|(_, sent)| sent.known).max();
        Some(Self {
            right,
            // A pupil's own copy of the list may have lost words that hers still has.
            out_of: first.total.max(columns.listed).max(asked.len()),
            known: known.filter(|_| !homework.is_test),
            is_late: homework.due.is_some_and(|due| first.day > due),
            first_try: first.number,
        })
    }
}

/// Opens every mark book, and fails if any is damaged.
pub fn check(solo: &Solo) -> Result<()> {
    for class in Class::all(solo)?.into_iter().chain([Class::default()]) {
        MarkBook::load(solo, &class.id)?;
    }
    Ok(())
}

/// A class's homework. That of a class which has been removed has none.
pub fn homework_of(solo: &Solo, class: &str) -> Result<Vec<Homework>> {
    let mut all = Vec::new();
    for homework in set::all(solo)? {
        if Class::load(solo, &homework.class)?.id == class {
            all.push(homework);
        }
    }
    Ok(all)
}

/// A pupil's own numbers come before the times, which a clock can change.
fn tries_at(solo: &Solo, homework: &Homework) -> Result<Vec<Filed>> {
    let codes: Vec<String> = solo.tx.values(&set::codes_prefix(solo, homework))?;
    let mut tries: Vec<_> = codes.iter().flat_map(|text| code::read(text)).collect();
    tries.sort_by_key(|(_, sent)| (sent.number, sent.ended));
    Ok(tries)
}
