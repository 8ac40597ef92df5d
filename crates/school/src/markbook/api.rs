//! What the page asks about a teacher's classes, homework and marks. These requests are apart
//! from the others, so that a pupil's browser need not download the code for them.

use game::api::Page;
use game::links::Shareable;
use game::settings::ListId;
use game::{Result, Solo};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::book::{MarkBook, homework_of};
use super::class::{Class, Sender};
use super::columns::{Listed, ListedWord};
use super::inbox::{self, Report, Source};
use super::results::HomeworkResults;
use super::{set, spreadsheet};
use crate::homework::Homework;
use crate::learning::{Deck, Paper, refuse_during_test};
use crate::links::ListLink;

#[derive(Clone, Deserialize)]
pub struct Envelope {
    page: Page,
    request: Request,
}

/// A `class` or a `homework` is an id. The empty class stands for the homework that has none.
#[derive(Clone, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
#[ts(rename = "TeachersRequest")]
pub enum Request {
    Classes,
    SaveClass {
        class: String,
        name: String,
        register: String,
    },
    RemoveClass {
        class: String,
    },
    MatchSender {
        class: String,
        sender: Sender,
        pupil: Option<String>,
    },

    WordsToSet {
        list: ListId,
    },
    SetHomework {
        #[ts(type = "Partial<Homework>")]
        draft: Homework,
    },
    LinkToHomework {
        homework: String,
    },
    HomeworkPaper {
        homework: String,
    },
    RemoveHomework {
        homework: String,
    },

    ReadCodes {
        sources: Vec<Source>,
    },
    MarkBook {
        class: String,
    },
    HomeworkResults {
        homework: String,
    },
    ClassSheet {
        class: String,
        separator: u8,
    },
    HomeworkSheet {
        homework: String,
        separator: u8,
    },
    RemoveResult {
        homework: String,
        code: String,
    },
    RemoveResults {
        class: String,
    },
}

#[derive(Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "TeachersReply")]
pub enum Reply {
    /// The last is the one without an id, if any homework has no class.
    Classes(Vec<Class>),
    WordsToSet {
        name: String,
        words: Vec<ListedWord>,
    },
    Link(Shareable),
    Paper(Paper),
    Report(Report),
    MarkBook(MarkBook),
    HomeworkResults(Box<HomeworkResults>),
    Sheet(String),
    /// The id of the class or the homework that has been changed.
    Changed(String),
}

/// Answers one request for the player, who is the teacher.
pub fn serve(solo: &mut Solo, Envelope { page, request }: Envelope) -> Result<Reply> {
    page.check_player(solo)?;
    refuse_during_test(solo)?;
    Ok(match request {
        Request::Classes => {
            let mut classes = Class::all(solo)?;
            if !homework_of(solo, "")?.is_empty() {
                classes.push(Class::default());
            }
            Reply::Classes(classes)
        }
        Request::SaveClass {
            class,
            name,
            register,
        } => {
            let id = Class::save(solo, &class, &name, &register)?;
            match_names(solo)?;
            Reply::Changed(id)
        }
        Request::RemoveClass { class } => {
            Class::load(solo, &class)?.remove(solo)?;
            Reply::Changed(class)
        }
        Request::MatchSender {
            class,
            sender,
            pupil,
        } => {
            Class::load(solo, &class)?.set_match(solo, &sender, pupil.as_ref())?;
            Reply::Changed(class)
        }

        Request::WordsToSet { list } => {
            let Listed { name, words, .. } = Listed::load(solo, &list)?;
            Reply::WordsToSet { name, words }
        }
        Request::SetHomework { draft } => {
            let id = set::set(solo, draft)?;
            match_names(solo)?;
            Reply::Changed(id)
        }
        Request::LinkToHomework { homework } => {
            let link = ListLink::to_homework(solo, set::find(solo, &homework)?)?;
            Reply::Link(Shareable::new(link.at(&page.site)?))
        }
        Request::HomeworkPaper { homework } => {
            // The word list has the words without a meaning too, which a test leaves out.
            let mut homework = set::find(solo, &homework)?;
            homework.is_test = false;
            Reply::Paper(Paper::new(
                Deck::of_homework(solo, homework)?,
                &mut solo.dice,
            )?)
        }
        Request::RemoveHomework { homework } => {
            set::remove(solo, &set::find(solo, &homework)?)?;
            Reply::Changed(homework)
        }

        Request::ReadCodes { sources } => {
            let report = inbox::read_codes(solo, &sources)?;
            match_names(solo)?;
            Reply::Report(report)
        }
        Request::MarkBook { class } => Reply::MarkBook(MarkBook::load(solo, &class)?),
        Request::HomeworkResults { homework } => {
            Reply::HomeworkResults(Box::new(HomeworkResults::new(solo, &homework)?))
        }
        Request::ClassSheet { class, separator } => {
            let book = MarkBook::load(solo, &class)?;
            Reply::Sheet(spreadsheet::of_class(&book, separator)?)
        }
        Request::HomeworkSheet {
            homework,
            separator,
        } => {
            let results = HomeworkResults::new(solo, &homework)?;
            Reply::Sheet(spreadsheet::of_homework(&results, separator)?)
        }
        Request::RemoveResult { homework, code } => {
            let prefix = set::codes_prefix(solo, &set::find(solo, &homework)?);
            solo.tx.remove(&set::code_key(&prefix, &code))?;
            Reply::Changed(homework)
        }
        Request::RemoveResults { class } => {
            for homework in homework_of(solo, &class)? {
                solo.tx.remove_all(&set::codes_prefix(solo, &homework))?;
            }
            Reply::Changed(class)
        }
    })
}

/// Runs after every change that may bring a sender and a register together.
fn match_names(solo: &mut Solo) -> Result<()> {
    for class in Class::all(solo)? {
        MarkBook::load(solo, &class.id)?.match_by_name(solo)?;
    }
    Ok(())
}
