//! A run of words, and how each climbs from half of its letters to none.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use game::session::Session;
use game::settings::ListId;
use game::shelf::EntryId;
use game::{Fault, Result, Solo};
use messages::say;
use serde::{Deserialize, Serialize};

use super::deck::Deck;
use super::plan::LearningPlan;
use super::round::{Grade, Round, Rung};
use crate::answers::Closeness;

/// A word that returns goes to this place in the queue, so no more than these take turns.
const ON_THE_LADDER: usize = 7;
/// A word that has not come after this many rounds is left for the next sitting.
const MOST_ROUNDS: usize = 8;
const WRONG_ANSWERS_KEPT: usize = 3;

/// A sitting or a test.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sitting {
    pub id: String,
    pub plan: LearningPlan,
    /// In the order in which they are first asked.
    pub words: Vec<EntryId>,
    /// The words still to do. While the round is open, its own is the first.
    pub queue: Vec<EntryId>,
    /// The words that were not right at the first asking.
    pub climbs: BTreeMap<EntryId, Climb>,
    /// The round on show, which may be over.
    pub round: Round,
    /// The rounds before that one.
    pub earlier_rounds: usize,
    /// When it was begun or last answered in, in milliseconds since 1970.
    pub moved_at: i64,
}

/// A hard word's way up the ladder.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Climb {
    /// That of its next round.
    pub rung: Rung,
    pub rounds: usize,
    /// Its first wrong answers.
    pub typed: Vec<String>,
}

impl Sitting {
    /// Starts at the first of some of the deck's words.
    pub fn new(id: String, deck: &Deck, words: Vec<EntryId>) -> Result<Self> {
        Ok(Self {
            id,
            plan: deck.plan.clone(),
            round: first_round(deck, &words, &BTreeMap::new())?,
            queue: words.clone(),
            words,
            climbs: BTreeMap::new(),
            earlier_rounds: 0,
            moved_at: 0,
        })
    }

    /// One of this player's sittings. Another player's cannot be found.
    pub fn load(solo: &Solo, list: &ListId, id: &str) -> Result<Self> {
        Ok(solo
            .tx
            .get(&key(solo, list, id))?
            .ok_or(Fault::NoSuchGame)?)
    }

    /// This player's sittings on a list, the latest first.
    pub fn all(solo: &Solo, list: &ListId) -> Result<Vec<Self>> {
        let mut all: Vec<Self> = solo.tx.values(&key(solo, list, ""))?;
        all.sort_by_key(|sitting| Reverse(sitting.moved_at));
        Ok(all)
    }

    pub fn save(&self, solo: &mut Solo) -> Result<()> {
        solo.tx.put(&key(solo, &self.plan.list, &self.id), self)
    }

    pub fn remove(&self, solo: &mut Solo) -> Result<()> {
        solo.tx.remove(&key(solo, &self.plan.list, &self.id))
    }

    pub fn is_finished(&self) -> bool {
        self.queue.is_empty()
    }

    /// The game of the round on show.
    pub fn game(&self) -> Result<Session> {
        let id = format!("{}-{}", self.id, self.earlier_rounds);
        Session::new(id, self.round.deal.clone(), self.round.moves.clone())
    }

    /// "3 of 20 done".
    pub fn count(&self) -> String {
        let words = self.words.len();
        say!(
            "learn-count",
            done = words - self.queue.len(),
            words = words
        )
    }

    /// Moves the word of a round that has just ended up or down the ladder, or off it.
    pub fn climb(&mut self, game: &Session, grade: Grade) {
        let word = self.round.entry.clone();
        self.queue.retain(|other| *other != word);
        let rung = self.round.rung;
        let next_rung = match (rung, grade) {
            (Rung::Recall | Rung::Test, Grade::Right) | (_, Grade::Synonym) => return,
            (Rung::Half, Grade::Right) => Rung::Blanks,
            (Rung::Blanks, Grade::Right) => Rung::Recall,
            // More letters would not help somebody who nearly has the word.
            (_, Grade::Slipped) => rung,
            (_, Grade::Missed) => Rung::Half,
        };
        let climb = self.climbs.entry(word.clone()).or_default();
        climb.rung = next_rung;
        climb.rounds += 1;
        for attempt in self.round.question.attempts(game) {
            let is_new =
                attempt.closeness != Closeness::Right && !climb.typed.contains(&attempt.typed);
            if is_new && climb.typed.len() < WRONG_ANSWERS_KEPT {
                climb.typed.push(attempt.typed);
            }
        }
        if rung != Rung::Test && climb.rounds < MOST_ROUNDS {
            let place = self.queue.len().min(ON_THE_LADDER - 1);
            self.queue.insert(place, word);
        }
    }

    /// Replaces a finished round with one that asks for the first word of the queue.
    pub fn ask_next(&mut self, deck: &Deck) -> Result<()> {
        self.round = first_round(deck, &self.queue, &self.climbs)?;
        self.earlier_rounds += 1;
        Ok(())
    }
}

fn first_round(deck: &Deck, queue: &[EntryId], climbs: &BTreeMap<EntryId, Climb>) -> Result<Round> {
    let place = queue.first().and_then(|word| deck.place(word));
    let card = &deck.cards[place.ok_or(Fault::NoSuchGame)?];
    let rung = if deck.plan.test {
        Rung::Test
    } else {
        climbs
            .get(&card.id)
            .map_or(Rung::Recall, |climb| climb.rung)
    };
    Round::new(deck, card, rung)
}

fn key(solo: &Solo, list: &ListId, id: &str) -> String {
    solo.own_list_key(list, &format!("sitting/{id}"))
}
