//! The mark book of one class: its pupils by its homework.

use game::{Result, Solo};
use messages::say;
use serde::Serialize;
use ts_rs::TS;

use super::book::{Book, Identity, Mark};
use super::class::{Class, Sender};
use crate::homework::Homework;

/// So many of a code's first letters reach into its checksum, and so find it in a chat.
const CODE_START: usize = 13;

#[derive(Serialize, TS)]
pub struct MarkBook {
    class: Class,
    /// In the order in which it was set.
    homework: Vec<Outstanding>,
    /// The pupils of the register, and after them each sender who is not matched to one.
    rows: Vec<PupilRow>,
    senders: Vec<SenderRow>,
}

#[derive(Serialize, TS)]
struct Outstanding {
    homework: Homework,
    /// The pupils who have not handed it in, once its senders are matched.
    missing: Option<Vec<String>>,
}

#[derive(Serialize, TS)]
struct PupilRow {
    name: String,
    /// One for each homework.
    marks: Vec<Option<Mark>>,
}

#[derive(Serialize, TS)]
struct SenderRow {
    sender: Sender,
    name: String,
    /// What tells two namesakes apart.
    clue: String,
    is_settled: bool,
    pupil: Option<String>,
}

impl MarkBook {
    pub fn new(solo: &Solo, class: &str) -> Result<Self> {
        let book = Book::load(solo, Class::load(solo, class)?)?;
        let homework = book.sheets.iter().map(|sheet| Outstanding {
            homework: sheet.homework.clone(),
            missing: book.missing(sheet),
        });
        let rows = book.rows.iter().enumerate().map(|(row, name)| PupilRow {
            name: name.clone(),
            marks: book
                .sheets
                .iter()
                .map(|sheet| sheet.mark(&sheet.tries[row]))
                .collect(),
        });
        let senders = book.senders.iter().map(
            |(
                sender,
                Identity {
                    first,
                    row,
                    is_settled,
                },
            )| SenderRow {
                sender: sender.clone(),
                name: first.sent.name.clone(),
                clue: say!(
                    "sender-clue",
                    homework = &first.sent.title,
                    start = &first.code[..CODE_START]
                ),
                is_settled: *is_settled,
                pupil: book.class.pupils.get(*row).cloned(),
            },
        );
        Ok(Self {
            homework: homework.collect(),
            rows: rows.collect(),
            senders: senders.collect(),
            class: book.class,
        })
    }
}
