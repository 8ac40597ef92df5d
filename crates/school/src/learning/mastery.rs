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

#[derive(Clone, Debug, PartialEq, Serialize)]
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
    #[serde(skip)]
    pub has_slipped: bool,
    #[serde(skip)]
    pub first_day: Option<Date>,
    /// The day of its latest round, and how often it was known on that day.
    #[serde(skip)]
    pub practised: (Date, usize),
}

impl Mastery {
    pub(super) fn unseen(card: &Card) -> Self {
        Self {
            word: card.question.answer().to_owned(),
            meaning: card.question.meaning.clone(),
            category: card.category.clone(),
            state: WordState::New,
            due: None,
            rounds: 0,
            lapses: 0,
            is_due: false,
            has_slipped: false,
            first_day: None,
            practised: Default::default(),
        }
    }

    pub(super) fn fill_in(&mut self, trace: &Trace, due: Date, today: Date) {
        self.state = if trace.is_known {
            WordState::Known
        } else {
            WordState::Learning
        };
        self.due = Some(due);
        self.is_due = due <= today;
        self.rounds = trace.rounds;
        self.lapses = trace.lapses;
        self.has_slipped = trace.has_slipped;
        self.first_day = trace.first_day;
        self.practised = (trace.day, trace.known_that_day);
    }

    pub fn is_in(&self, scope: Scope) -> bool {
        match scope {
            Scope::Due => self.is_due || self.state == WordState::New,
            Scope::Everything => true,
            Scope::Mistakes => self.has_slipped,
        }
    }
}

impl WordState {
    pub fn name(self) -> String {
        say!("learn-state", state = text::id(self))
    }
}
