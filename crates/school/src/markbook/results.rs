//! One homework's results: every try by the words, and the words that were hardest.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::slice;

use game::{Result, Solo};
use jiff::civil::Date;
use serde::Serialize;
use ts_rs::TS;

use super::book::{Book, Mark, Sheet};
use super::class::Class;
use super::columns::ListedWord;
use super::set;
use crate::SchoolFault;
use crate::homework::{Answer, Homework};

const HARDEST_SHOWN: usize = 10;
const TYPED_SHOWN: usize = 5;

#[derive(Serialize, TS)]
pub struct HomeworkResults {
    pub homework: Homework,
    class: Class,
    pub words: Vec<ListedWord>,
    /// The pupils who have not handed it in.
    missing: Vec<String>,
    /// Whether some of those may have, under a name that is still to be matched.
    has_unknown_names: bool,
    /// By pupil, the first try first.
    pub tries: Vec<TryRow>,
    hardest: Vec<MissedWord>,
}

#[derive(Serialize, TS)]
pub struct TryRow {
    code: String,
    pub pupil: String,
    #[ts(type = "string")]
    pub day: Date,
    /// That of this try alone. It is numbered among the pupil's tries on any device.
    pub mark: Mark,
    /// One for each of the words.
    pub answers: Vec<Option<Answer>>,
}

#[derive(Serialize, TS)]
struct MissedWord {
    word: ListedWord,
    /// The pupils who missed it in any try.
    missed_by: usize,
    asked_of: usize,
    /// The commonest wrong answers, each with its count.
    typed: Vec<(String, usize)>,
}

impl HomeworkResults {
    pub fn new(solo: &Solo, id: &str) -> Result<Self> {
        let class = Class::load(solo, &set::find(solo, id)?.class)?;
        let book = Book::load(solo, class)?;
        let sheet = book.sheets.iter().find(|sheet| sheet.homework.id == id);
        let sheet = sheet.ok_or(SchoolFault::NoSuchHomework)?;
        let mut tries = Vec::new();
        for (pupil, own) in book.rows.iter().zip(&sheet.tries) {
            for (filed, number) in own.iter().zip(1..) {
                let answers = sheet.columns.arrange(&filed.sent.answers).into_iter();
                tries.extend(sheet.mark(slice::from_ref(filed)).map(|mark| TryRow {
                    code: filed.code.clone(),
                    pupil: pupil.clone(),
                    day: filed.sent.day,
                    mark: Mark {
                        first_try: mark.first_try.max(number),
                        ..mark
                    },
                    answers: answers.map(Option::<&Answer>::cloned).collect(),
                }));
            }
        }
        Ok(Self {
            homework: sheet.homework.clone(),
            words: sheet.columns.words.clone(),
            missing: book.missing(sheet),
            has_unknown_names: book.senders.values().any(|who| !who.is_settled),
            hardest: hardest_words(sheet),
            tries,
            class: book.class,
        })
    }
}

/// The words that the most pupils missed.
fn hardest_words(sheet: &Sheet) -> Vec<MissedWord> {
    let by_pupil: Vec<Vec<_>> = sheet
        .tries
        .iter()
        .map(|own| {
            own.iter()
                .map(|filed| sheet.columns.arrange(&filed.sent.answers))
                .collect()
        })
        .collect();
    let mut hardest = Vec::new();
    for (column, word) in sheet.columns.words.iter().enumerate() {
        let mut missed = MissedWord {
            word: word.clone(),
            missed_by: 0,
            asked_of: 0,
            typed: Vec::new(),
        };
        let mut counts = BTreeMap::new();
        for own in &by_pupil {
            let answers: Vec<_> = own.iter().filter_map(|cells| cells[column]).collect();
            missed.asked_of += usize::from(!answers.is_empty());
            missed.missed_by += usize::from(answers.iter().any(|answer| !answer.is_right));
            for typed in answers.iter().flat_map(|answer| &answer.typed) {
                *counts.entry(typed.clone()).or_default() += 1;
            }
        }
        missed.typed.extend(counts);
        missed.typed.sort_by_key(|&(_, count)| Reverse(count));
        missed.typed.truncate(TYPED_SHOWN);
        hardest.push(missed);
    }
    hardest.retain(|word| word.missed_by > 0);
    hardest.sort_by_key(|word| (Reverse(word.missed_by), word.asked_of));
    hardest.truncate(HARDEST_SHOWN);
    hardest
}
