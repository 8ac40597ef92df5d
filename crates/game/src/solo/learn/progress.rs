//! How well a player knows the words of a list, and what they have chosen to learn of it.

use jiff::ToSpan;
use jiff::civil::Date;
use serde::Serialize;
use ts_rs::TS;

use crate::Result;
use crate::deal::{Card, Deck, ListId, Mode, Settings};
use crate::solo::Solo;
use crate::tally::Trace;

const PLAN: &str = "plan";
/// Safari erases a site's storage after seven days without a visit.
const SAFE_DAYS_AWAY: i32 = 6;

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
    pub(super) trace: Option<Trace>,
}

/// A player's mastery of a list. It is also the output of `learn --progress --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Progress {
    pub words: usize,
    pub known: usize,
    /// Words that have been met, and should be met again today.
    pub due: usize,
    pub new: usize,
    /// The first day on which there is something to do.
    pub next: Date,
    /// Unless it has passed.
    pub test_date: Option<Date>,
    /// In the order of the deck's cards.
    pub entries: Vec<Mastery>,
}

impl Solo<'_> {
    pub fn progress(&self, settings: &Settings) -> Result<Progress> {
        let list = self.shelf.as_written(settings)?;
        Ok(self.progress_on(&Deck::new(settings, &list)?, settings))
    }

    pub fn progress_on(&self, deck: &Deck, settings: &Settings) -> Progress {
        let today = self.now.today();
        let test_date = self.test_date(settings).filter(|&date| date >= today);
        let cards = deck.cards.iter().zip(self.traces(deck));
        let mastery = |(card, trace): (_, Option<Trace>)| {
            let due = trace.as_ref().map(|trace| self.due(trace, test_date));
            Mastery::new(card, trace, due)
        };
        let entries: Vec<_> = cards.map(mastery).collect();
        let count = |state| entries.iter().filter(|word| word.state == state).count();
        let next = entries.iter().map(|word| word.due.unwrap_or(today)).min();
        Progress {
            words: entries.len(),
            known: count(WordState::Known),
            due: entries.iter().filter(|word| word.is_due(today)).count(),
            new: count(WordState::New),
            next: next.unwrap_or(today).max(today),
            test_date,
            entries,
        }
    }

    fn due(&self, trace: &Trace, test_date: Option<Date>) -> Date {
        let due = trace.due(test_date);
        if self.may_forget {
            due.min(trace.day.saturating_add(SAFE_DAYS_AWAY.days()))
        } else {
            due
        }
    }

    /// The categories, the direction and the test date that were last chosen for a list.
    pub fn plan(&self, list: &ListId) -> Settings {
        Settings {
            mode: Mode::Learn,
            list: list.clone(),
            ..self
                .tolerate(self.notes_on(list).get(PLAN))
                .flatten()
                .unwrap_or_default()
        }
    }

    pub fn keep_plan(&self, settings: &Settings) {
        let plan = Settings {
            list: settings.list.clone(),
            categories: settings.units().cloned().collect(),
            turned: settings.turned,
            test_date: settings.test_date,
            ..Settings::new(Mode::Learn)
        };
        if plan != self.plan(&plan.list) {
            self.tolerate(self.notes_on(&plan.list).put(PLAN, &plan));
        }
    }

    pub(super) fn test_date(&self, settings: &Settings) -> Option<Date> {
        settings
            .test_date
            .or_else(|| self.plan(&settings.list).test_date)
    }
}

impl Progress {
    /// The words that a sitting could take today.
    pub fn waiting(&self) -> usize {
        self.due + self.new
    }
}

impl Mastery {
    fn new(card: &Card, trace: Option<Trace>, due: Option<Date>) -> Self {
        Self {
            word: card.answer.clone(),
            meaning: card.prompt.clone(),
            category: card.category.clone(),
            state: match &trace {
                None => WordState::New,
                Some(trace) if trace.is_known => WordState::Known,
                Some(_) => WordState::Learning,
            },
            due,
            rounds: trace.as_ref().map_or(0, |trace| trace.rounds),
            lapses: trace.as_ref().map_or(0, |trace| trace.lapses),
            trace,
        }
    }

    pub fn is_due(&self, today: Date) -> bool {
        self.due.is_some_and(|due| due <= today)
    }

    pub fn has_slipped(&self) -> bool {
        self.trace.as_ref().is_some_and(|trace| trace.has_slipped)
    }
}
