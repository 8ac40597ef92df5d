//! How well a player knows one word today.

use game::text;
use jiff::civil::Date;
use messages::say;
use serde::Serialize;
use ts_rs::TS;

use super::deck::Card;
use super::memory::Trace;
use super::plan::Scope;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum WordState {
    New,
    Learning,
    /// Its latest answer was right, with no help.
    Known,
}

#[derive(Serialize)]
pub struct Mastery {
    pub word: String,
    pub meaning: Option<String>,
    pub category: Option<String>,
    pub state: WordState,
    pub due: Option<Date>,
    pub rounds: usize,
    /// The rounds that were not right.
    pub lapses: usize,
    #[serde(skip)]
    pub is_due: bool,
    /// It is empty for a new word.
    #[serde(skip)]
    pub(super) trace: Trace,
}

impl Mastery {
    pub(super) fn new(card: &Card, trace: Option<Trace>, today: Date, test: Option<Date>) -> Self {
        let state = match &trace {
            None => WordState::New,
            Some(trace) if trace.is_known => WordState::Known,
            Some(_) => WordState::Learning,
        };
        let due = trace.as_ref().map(|trace| trace.due(today, test));
        let trace = trace.unwrap_or_default();
        Self {
            word: card.question.answer().to_owned(),
            meaning: card.question.meaning.clone(),
            category: card.category.clone(),
            state,
            due,
            rounds: trace.rounds,
            lapses: trace.lapses,
            is_due: due.is_some_and(|due| due <= today),
            trace,
        }
    }

    pub fn is_in(&self, scope: Scope) -> bool {
        match scope {
            Scope::Due => self.is_due || self.state == WordState::New,
            Scope::Everything => true,
            Scope::Mistakes => self.trace.has_slipped,
        }
    }
}

impl WordState {
    pub fn name(self) -> String {
        say!("learn-state", state = text::id(self))
    }
}
