//! How well a player knows the words of a deck.

use game::{Result, Solo, text};
use jiff::civil::Date;
use messages::say;
use serde::Serialize;

use super::deck::Deck;
use super::mastery::{Mastery, WordState};
use super::plan::{LearningPlan, Scope};
use super::schedule::Workload;

/// Safari erases a site's storage after seven days without a visit.
const SAFE_DAYS_AWAY: i32 = 6;

/// A player's mastery of a deck. It is also the output of `learn --progress --json`.
#[derive(Serialize)]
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
            entries.push(Mastery::new(card, card.trace(solo)?, today, test_date));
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
