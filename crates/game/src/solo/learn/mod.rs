//! Learning a list. A sitting asks each word until it comes with no help, and a test asks it once.

mod code;
mod progress;
mod recap;
#[cfg(test)]
mod tests;
mod traces;

use std::sync::Arc;

pub use progress::{Mastery, Progress, WordState};
pub use recap::{Recap, WordResult};

use super::Solo;
use crate::deal::{Deck, ListId, Rung, Scope, Settings};
use crate::origin::{Origin, Sitting};
use crate::session::{Closeness, Grade, Session};
use crate::{Fault, Result, ensure, wording};

const MOST_WORDS: usize = 20;
/// Every round of a test is saved with all of its words.
const MOST_TESTED: usize = 1000;
/// A word that returns goes to this place in the queue, so no more than these take turns.
const ON_THE_LADDER: usize = 7;
/// A word that has not come after this many rounds is left for the next sitting.
const MOST_ROUNDS: usize = 8;
const WRONG_ANSWERS_KEPT: usize = 3;
/// A round that took longer was a break.
const LONGEST_ROUND_SECONDS: i64 = 120;

impl Solo<'_> {
    /// The sitting as it stands after what has been played of this round, without the words that
    /// the list has lost.
    pub fn sitting(&self, round: &Session, deck: &Deck) -> Option<Sitting> {
        let mut sitting = round.origin.sitting.clone()?;
        if let Some(grade) = round.grade() {
            let attempts = round.attempts().into_iter();
            let wrong = attempts.filter(|attempt| attempt.closeness != Closeness::Right);
            sitting.advance(
                round.deal().terms.rung()?,
                grade,
                wrong.map(|attempt| attempt.typed),
            );
            sitting.queue.retain(|word| deck.find(word).is_some());
        }
        Some(sitting)
    }

    /// Removes a list, and any sitting on it.
    pub fn remove_list(&self, list: &ListId) -> Result<()> {
        self.shelf.remove(list)?;
        for game in self.store.games(&self.player.device)? {
            let is_on_list = game
                .origin
                .settings
                .is_some_and(|settings| settings.list == *list);
            if is_on_list && game.origin.sitting.is_some() {
                self.store.drop_game(&game.id)?;
            }
        }
        Ok(())
    }

    /// The round that was left open with these choices, if the list still has its words.
    pub fn open_round(&self, settings: &Settings, deck: &Deck) -> Option<Session> {
        let choices = |settings: &Settings| Settings {
            category: None,
            categories: settings.units().cloned().collect(),
            test_date: None,
            ..settings.clone()
        };
        let open = self.games(1, |game| {
            let mut queue = game
                .origin
                .sitting
                .iter()
                .flat_map(|sitting| &sitting.queue);
            !game.is_over
                && game.origin.settings.as_ref().map(choices) == Some(choices(settings))
                && self.player.owns(&game.player)
                && queue.all(|word| deck.find(word).is_some())
        });
        self.tolerate(open)?.pop()
    }

    /// The open round, or else the first of a new sitting.
    pub(super) fn sit_down(&self, settings: &Settings) -> Result<Session> {
        let list = self.shelf.as_written(settings)?;
        let deck = Deck::new(settings, &list)?;
        self.keep_plan(&Settings {
            test_date: self.test_date(settings),
            ..settings.clone()
        });
        match self.open_round(settings, &deck) {
            Some(round) => Ok(round),
            None => {
                let (words, id) = (
                    self.choose_words(settings, &deck)?,
                    self.dice.borrow_mut().token(),
                );
                self.round(Sitting::new(id, words), settings, &deck)
            }
        }
    }

    /// Saves the round after one that has just ended, so that a player who leaves now finds the
    /// sitting again.
    pub(super) fn keep_sitting(&self, round: &Session) -> Option<Session> {
        round.grade()?;
        let settings = round.origin.settings.as_ref()?;
        let list = self.shelf.as_written(settings).ok()?;
        let deck = Deck::new(settings, &list).ok()?;
        self.round(self.sitting(round, &deck)?, settings, &deck)
            .ok()
    }

    /// The next round of a sitting. After the last comes another sitting, which after a test is
    /// on its mistakes.
    pub(super) fn go_on(&self, round: &Session, settings: &Settings) -> Result<Session> {
        let list = self.shelf.as_written(settings)?;
        let deck = Deck::new(settings, &list)?;
        let mut sitting = self.sitting(round, &deck).ok_or(Fault::NoSuchGame)?;
        if !sitting.queue.is_empty() {
            return self.round(sitting, settings, &deck);
        }
        let mut next = Settings {
            test: false,
            ..settings.next()
        };
        sitting.hard.retain(|word| deck.find(word).is_some());
        if settings.test && !sitting.hard.is_empty() {
            let id = format!("{}-mistakes", sitting.id);
            return self.round(Sitting::new(id, sitting.hard), &next, &deck);
        }
        if next.scope == Scope::Mistakes && self.progress_on(&deck, &next).waiting() > 0 {
            next.scope = Scope::Due;
        }
        self.sit_down(&next)
    }

    fn choose_words(&self, settings: &Settings, deck: &Deck) -> Result<Vec<String>> {
        let (progress, today) = (self.progress_on(deck, settings), self.now.today());
        let mut chosen: Vec<_> = deck.cards.iter().zip(&progress.entries).collect();
        let mut dice = self.dice.borrow_mut().or_seeded(settings.seed);
        if settings.test {
            ensure(
                chosen.len() <= MOST_TESTED,
                Fault::TestTooLong { most: MOST_TESTED },
            )?;
            dice.shuffle(&mut chosen);
        } else {
            chosen.retain(|(_, word)| match settings.scope {
                Scope::Due => word.is_due(today) || word.state == WordState::New,
                Scope::Everything => true,
                Scope::Mistakes => word.has_slipped(),
            });
            let date = wording::date(progress.next);
            ensure(
                !chosen.is_empty(),
                match settings.scope {
                    Scope::Mistakes => Fault::NoMistakes,
                    _ => Fault::NothingDue { date },
                },
            )?;
            // The most overdue, then new words in the list's order, then those met longest ago.
            chosen.sort_by_key(|(_, word)| {
                let practised = word
                    .trace
                    .as_ref()
                    .map(|trace| (trace.day, trace.known_that_day));
                (
                    !word.is_due(today),
                    word.due.filter(|_| word.is_due(today)),
                    practised,
                )
            });
            chosen.truncate(MOST_WORDS);
            dice.shuffle(&mut chosen);
            chosen.sort_by_key(|(_, word)| !word.is_due(today));
        }
        // A word's rounds under the first releases are what its new rounds add to.
        for (card, word) in &chosen {
            if let Some(trace) = &word.trace {
                self.keep_trace(deck, card, trace.clone());
            }
        }
        Ok(chosen.iter().map(|(card, _)| card.word.clone()).collect())
    }

    /// Opens the round that asks for the first word of the queue. Asked twice, it gives the same.
    fn round(&self, mut sitting: Sitting, settings: &Settings, deck: &Deck) -> Result<Session> {
        if let Ok(open) = self.game(&sitting.round_id()) {
            return Ok(open);
        }
        let word = sitting.queue.first().ok_or(Fault::NoSuchGame)?;
        let rung = match sitting.climbs.get(word) {
            _ if settings.test => Rung::Test,
            climb => climb.map_or(Rung::Recall, |climb| climb.rung),
        };
        let card = deck.find(word).ok_or(Fault::NoSuchGame)?;
        let mut session = self.session(Arc::new(deck.deal(card, rung, settings.lives)?));
        let spent = sitting
            .millis
            .map_or(0, |since| (self.now.millis - since) / 1000);
        sitting.seconds += spent.clamp(0, LONGEST_ROUND_SECONDS) as u32;
        sitting.millis = Some(self.now.millis);
        session.id = sitting.round_id();
        session.origin = Origin {
            settings: Some(settings.clone()),
            sitting: Some(sitting),
            ..Origin::default()
        };
        Ok(self.open(session))
    }
}

impl Sitting {
    fn new(id: String, words: Vec<String>) -> Self {
        Self {
            id,
            queue: words.clone(),
            words,
            ..Self::default()
        }
    }

    fn round_id(&self) -> String {
        format!("{}-{}", self.id, self.round)
    }

    /// Moves the first word of the queue up or down the ladder, or off it.
    fn advance(&mut self, rung: Rung, grade: Grade, wrong_answers: impl Iterator<Item = String>) {
        self.round += 1;
        let word = self.queue.remove(0);
        let next = match (rung, grade) {
            (Rung::Recall | Rung::Test, Grade::Right) | (_, Grade::Synonym) => return,
            (Rung::Half, Grade::Right) => Rung::Blanks,
            (Rung::Blanks, Grade::Right) => Rung::Recall,
            // More letters would not help somebody who nearly has the word.
            (_, Grade::Slipped) => rung,
            (_, Grade::Missed) => Rung::Half,
        };
        if !self.hard.contains(&word) {
            self.hard.push(word.clone());
        }
        let climb = self.climbs.entry(word.clone()).or_default();
        (climb.rung, climb.rounds) = (next, climb.rounds + 1);
        for typed in wrong_answers {
            if climb.typed.len() < WRONG_ANSWERS_KEPT && !climb.typed.contains(&typed) {
                climb.typed.push(typed);
            }
        }
        if rung != Rung::Test && climb.rounds < MOST_ROUNDS {
            self.queue
                .insert(self.queue.len().min(ON_THE_LADDER - 1), word);
        }
    }
}
