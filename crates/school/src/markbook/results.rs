//! One homework's results: every try by the words, and the words that were hardest.

use std::cmp::Reverse;
use std::slice;

use game::{Result, Solo};
use jiff::civil::Date;
use serde::Serialize;
use ts_rs::TS;

use super::book::{HomeworkMarks, Mark, MarkBook};
use super::class::Class;
use super::columns::ListedWord;
use super::set;
use crate::SchoolFault;
use crate::answers::commonest;
use crate::homework::Answer;

const HARDEST_SHOWN: usize = 10;

#[derive(Serialize, TS)]
pub struct HomeworkResults {
    #[serde(flatten)]
    marks: HomeworkMarks,
    class: Class,
    pub words: Vec<ListedWord>,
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
        let book = MarkBook::load(solo, &set::find(solo, id)?.class)?;
        let marks = book.homework.into_iter().find(|one| one.homework.id == id);
        let marks = marks.ok_or(SchoolFault::NoSuchHomework)?;
        let words = marks.columns.words.clone();
        let mut tries = Vec::new();
        let mut first_answers = vec![Vec::new(); words.len()];
        for (pupil, own) in book.rows.iter().zip(&marks.tries) {
            let earlier = tries.len();
            for (filed @ (code, sent), number) in own.iter().zip(1..) {
                let mark = Mark::new(&marks.homework, &marks.columns, slice::from_ref(filed));
                let mut mark = mark.expect("a try has a mark");
                mark.first_try = mark.first_try.max(number);
                tries.push(TryRow {
                    code: code.clone(),
                    pupil: pupil.clone(),
                    day: sent.day,
                    mark,
                    answers: marks.columns.arrange(&sent.answers),
                });
            }
            for (column, answers) in first_answers.iter_mut().enumerate() {
                answers.extend(
                    tries[earlier..]
                        .iter()
                        .find_map(|row| row.answers[column].clone()),
                );
            }
        }
        Ok(Self {
            hardest: hardest_words(&words, &first_answers),
            marks,
            class: book.class,
            words,
            tries,
        })
    }
}

/// The words that the most pupils missed. Each word comes with every pupil's first answer to it.
fn hardest_words(words: &[ListedWord], first_answers: &[Vec<Answer>]) -> Vec<MissedWord> {
    let mut hardest = Vec::new();
    for (word, answers) in words.iter().zip(first_answers) {
        hardest.push(MissedWord {
            word: word.clone(),
            missed_by: answers.iter().filter(|answer| !answer.is_right).count(),
            asked_of: answers.len(),
            typed: commonest(answers.iter().flat_map(|answer| &answer.typed)),
        });
    }
    hardest.retain(|word| word.missed_by > 0);
    hardest.sort_by_key(|word| (Reverse(word.missed_by), word.asked_of));
    hardest.truncate(HARDEST_SHOWN);
    hardest
}
