//! How well a player knows the words of a deck.

use game::{Result, Solo, text};
use jiff::civil::Date;
use messages::say;
use serde::Serialize;
use ts_rs::TS;

use super::deck::{Card, Deck};
use super::memory::Trace;
use super::plan::{LearningPlan, Scope};
use super::schedule::Workload;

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

/// A player's mastery of a deck. It is also the output of `learn --progress --json`.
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
    #[serde(skip)]
    pub workload: Workload,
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

impl Progress {
    pub fn new(solo: &Solo, deck: &Deck) -> Result<Self> {
        let today = solo.today();
        let kept_date = LearningPlan::load(solo, &deck.plan.list)?.test_date;
        let test_date = deck
            .plan
            .test_date
            .or(kept_date)
            .filter(|&date| date >= today);
        let mut entries = Vec::new();
        for card in &deck.cards {
            let mut word = Mastery::unseen(card);
            if let Some(trace) = card.trace(solo)? {
                word.fill_in(&trace, trace.due(today, test_date), today);
            }
            entries.push(word);
        }
        let count = |state| entries.iter().filter(|word| word.state == state).count();
        let workload = Workload::new(&entries, today, test_date);
        let next_new = if workload.new > 0 {
            today
        } else {
            today.tomorrow().unwrap_or(today)
        };
        let next = entries
            .iter()
            .map(|word| word.due.unwrap_or(next_new))
            .min();
        Ok(Self {
            words: entries.len(),
            known: count(WordState::Known),
            due: workload.due,
            workload,
            new: count(WordState::New),
            next: next.unwrap_or(today).max(today),
            test_date,
            entries,
        })
    }

    /// The words that a sitting could take today.
    pub fn waiting(&self) -> usize {
        self.due + self.new
    }

    pub fn has_words_in(&self, scope: Scope) -> bool {
        self.entries.iter().any(|word| word.is_in(scope))
    }

    /// "18 of 30 known".
    pub fn summary(&self) -> String {
        say!("learn-known", known = self.known, words = self.words)
    }

    /// The plan for today, or else when to come back.
    pub fn outlook(&self, today: Date, may_forget: bool) -> String {
        let Workload { new, due, .. } = self.workload;
        let minutes = say!("learn-minutes", minutes = self.workload.minutes());
        let days = (self.next - today).get_days();
        let date = text::date(self.next);
        if new > 0 {
            say!("learn-plan", new = new, due = due, time = minutes)
        } else if due > 0 {
            say!("learn-plan-due", due = due, time = minutes)
        } else if may_forget && days > SAFE_DAYS_AWAY {
            say!("learn-visit", date = date)
        } else if self.test_date.is_some_and(|test| test <= self.next) {
            say!("learn-ready")
        } else {
            say!("learn-come-back", days = days, date = date)
        }
    }
}

impl Mastery {
    fn unseen(card: &Card) -> Self {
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

    fn fill_in(&mut self, trace: &Trace, due: Date, today: Date) {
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
