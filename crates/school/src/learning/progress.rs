//! How well a player knows the words of a deck.

use game::{Result, Solo, text};
use jiff::ToSpan;
use jiff::civil::Date;
use messages::say;
use serde::Serialize;
use ts_rs::TS;

use super::deck::{Card, Deck};
use super::memory::{Memories, Trace};
use super::plan::{LearningPlan, Scope};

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
            if let Some(trace) = Memories::trace(solo, &deck.subject(card))? {
                let mut due = trace.due(today, test_date);
                if solo.may_forget {
                    due = due.min(trace.last_day(today).saturating_add(SAFE_DAYS_AWAY.days()));
                }
                word.fill_in(&trace, due, today);
            }
            entries.push(word);
        }
        let count = |state| entries.iter().filter(|word| word.state == state).count();
        let next = entries.iter().map(|word| word.due.unwrap_or(today)).min();
        Ok(Self {
            words: entries.len(),
            known: count(WordState::Known),
            due: entries.iter().filter(|word| word.is_due).count(),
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

    /// What is left for today, or else when to come back.
    pub fn outlook(&self, today: Date) -> String {
        match (self.next - today).get_days() {
            0 => say!("learn-more-today", words = self.waiting()),
            days => say!("learn-come-back", days = days, date = text::date(self.next)),
        }
    }
}

impl Mastery {
    fn unseen(card: &Card) -> Self {
        Self {
            word: card.answer.clone(),
            meaning: card.prompt.clone(),
            category: card.category.clone(),
            state: WordState::New,
            due: None,
            rounds: 0,
            lapses: 0,
            is_due: false,
            has_slipped: false,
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
