//! One homework's results: every try by the words, and the words that were hardest.

use std::cmp::Reverse;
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
use crate::answers::commonest;
use crate::homework::{Answer, Homework};

const HARDEST_SHOWN: usize = 10;

#[derive(Serialize, TS)]
pub struct HomeworkResults {
    pub homework: Homework,
    class: Class,
    pub words: Vec<ListedWord>,
    /// The pupils who have not handed it in, once its senders are matched.
    missing: Option<Vec<String>>,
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
    /// The pupils who missed it when they were first asked it.
    missed_by: usize,
    asked_of: usize,
    /// The commonest wrong answers, each with its count.
    typed: Vec<(String, u32)>,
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
            hardest: hardest_words(sheet),
            tries,
            class: book.class,
        })
    }
}

/// The words that the most pupils missed.
fn hardest_words(sheet: &Sheet) -> Vec<MissedWord> {
    let mut first_answers = vec![Vec::new(); sheet.columns.words.len()];
    for own in &sheet.tries {
        let tries: Vec<_> = own
            .iter()
            .map(|filed| sheet.columns.arrange(&filed.sent.answers))
            .collect();
        for (column, answers) in first_answers.iter_mut().enumerate() {
            answers.extend(tries.iter().find_map(|cells| cells[column]));
        }
    }
    let mut hardest = Vec::new();
    for (word, answers) in sheet.columns.words.iter().zip(first_answers) {
        let typed = answers.iter().flat_map(|answer| &answer.typed);
        hardest.push(MissedWord {
            word: word.clone(),
            missed_by: answers.iter().filter(|answer| !answer.is_right).count(),
            asked_of: answers.len(),
            typed: commonest(typed),
        });
    }
    hardest.retain(|word| word.missed_by > 0);
    hardest.sort_by_key(|word| (Reverse(word.missed_by), word.asked_of));
    hardest.truncate(HARDEST_SHOWN);
    hardest
}
