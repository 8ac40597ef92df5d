//! A run of words, and how each climbs from half of its letters to none.
//!
//! A sitting has its own copy of each card, under a key of its own. So an answer reads and writes
//! one card, however long the list or the test is.

use std::cmp::Reverse;

use game::session::Session;
use game::settings::ListId;
use game::{Fault, Result, Solo};
use messages::say;
use serde::{Deserialize, Serialize};

use super::deck::{Card, Deck, Setting};
use super::plan::LearningPlan;
use super::round::{Grade, Round, Rung};
use super::schedule::ROUNDS;
use crate::answers::{Attempt, Closeness};

/// A word that returns goes to this place in the queue, so no more than these take turns.
const ON_THE_LADDER: usize = 4;
/// A word that has not come after this many rounds is left for the next sitting.
const MOST_ROUNDS: usize = 5;
/// After this many rounds, a sitting takes up no further word.
const LAST_START: usize = ROUNDS + ROUNDS / 3;
const WRONG_ANSWERS_KEPT: usize = 3;

/// A sitting or a test.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sitting {
    pub id: String,
    pub plan: LearningPlan,
    pub setting: Setting,
    /// How many words it has. They are numbered in the order in which they are first asked.
    pub words: usize,
    /// The words still to do. While the round is open, its own is the first.
    pub queue: Vec<usize>,
    /// The round on show, which may be over.
    pub round: Round,
    /// The rounds before that one.
    pub earlier_rounds: usize,
    pub score: Score,
    /// When it was begun or last answered in, in milliseconds since 1970.
    pub moved_at: i64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Score {
    /// How many words have been asked.
    pub asked: usize,
    /// The words that are known now, whose cards the host has given up.
    pub won: usize,
    /// The rounds in a row that were right.
    pub run: usize,
    /// The sum of the words' [shares](Climb::share).
    pub done: f64,
}

/// A word of a sitting, with how it has gone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SittingWord {
    pub card: Card,
    pub climb: Climb,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Climb {
    /// That of its next round.
    pub rung: Rung,
    pub rounds: usize,
    /// Its first wrong answers.
    pub typed: Vec<String>,
    /// The answer with which it was won.
    pub accepted: Option<String>,
    /// How much of it is done, from 0 to 1. Each right answer adds to it, and nothing takes away.
    pub share: f64,
}

impl Climb {
    /// Whether the word was right at the first asking, with no help.
    pub fn was_right(&self) -> bool {
        self.accepted.is_some() && self.rounds == 1
    }
}

impl Sitting {
    /// Starts at the first of some of the deck's cards, and stores them.
    pub fn new(solo: &mut Solo, id: String, deck: &Deck, cards: &[&Card]) -> Result<Self> {
        let setting = Setting::of(deck);
        let first = cards.first().ok_or(Fault::NoSuchGame)?;
        let rung = if deck.plan.test {
            Rung::Test
        } else {
            Rung::Recall
        };
        let sitting = Self {
            id,
            plan: deck.plan.clone(),
            round: Round::new(&setting, first, rung)?,
            setting,
            words: cards.len(),
            queue: (0..cards.len()).collect(),
            earlier_rounds: 0,
            score: Score::default(),
            moved_at: solo.now.millis,
        };
        for (place, &card) in cards.iter().enumerate() {
            let climb = Climb {
                rung,
                ..Climb::default()
            };
            let card = card.clone();
            sitting.save_word(solo, place, &SittingWord { card, climb })?;
        }
        Ok(sitting)
    }

    /// One of this player's sittings. Another player's cannot be found.
    pub fn load(solo: &Solo, list: &ListId, id: &str) -> Result<Self> {
        Ok(Self::find(solo, list, id)?.ok_or(Fault::NoSuchGame)?)
    }

    pub fn find(solo: &Solo, list: &ListId, id: &str) -> Result<Option<Self>> {
        solo.tx.get(&key(solo, list, id))
    }

    /// This player's sittings on a list, the latest first.
    pub fn all(solo: &Solo, list: &ListId) -> Result<Vec<Self>> {
        let mut all: Vec<Self> = solo.tx.values(&key(solo, list, ""))?;
        all.sort_by_key(|sitting| Reverse(sitting.moved_at));
        Ok(all)
    }

    /// The latest unfinished sitting that would do for a plan.
    pub fn left_open(solo: &Solo, plan: &LearningPlan) -> Result<Option<Self>> {
        let mut all = Self::all(solo, &plan.list)?.into_iter();
        Ok(all.find(|sitting| !sitting.is_finished() && sitting.plan.asks_the_same(plan)))
    }

    pub fn save(&self, solo: &mut Solo) -> Result<()> {
        solo.tx.put(&key(solo, &self.plan.list, &self.id), self)
    }

    pub fn remove(&self, solo: &mut Solo) -> Result<()> {
        solo.tx.remove_all(&self.words_key(solo))?;
        solo.tx.remove(&key(solo, &self.plan.list, &self.id))
    }

    /// All of its words, in their order.
    pub fn all_words(&self, solo: &Solo) -> Result<Vec<SittingWord>> {
        solo.tx.values(&self.words_key(solo))
    }

    pub fn save_word(&self, solo: &mut Solo, place: usize, word: &SittingWord) -> Result<()> {
        solo.tx
            .put(&format!("{}{place:04}", self.words_key(solo)), word)
    }

    /// The first word of the queue, with its place.
    fn first_word(&self, solo: &Solo) -> Result<(usize, SittingWord)> {
        let place = *self.queue.first().ok_or(Fault::NoSuchGame)?;
        let word = solo
            .tx
            .get(&format!("{}{place:04}", self.words_key(solo)))?;
        Ok((place, word.ok_or(Fault::NoSuchGame)?))
    }

    fn words_key(&self, solo: &Solo) -> String {
        solo.own_list_key(&self.plan.list, &format!("sitting-word/{}/", self.id))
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
        say!(
            "learn-count",
            done = self.words - self.queue.len(),
            words = self.words
        )
    }

    /// Moves the word of a round that has just ended up or down the ladder, or off it. Returns
    /// whether it will come back.
    pub fn climb(&mut self, solo: &mut Solo, game: &Session, grade: Grade) -> Result<bool> {
        let (place, mut word) = self.first_word(solo)?;
        let climb = &mut word.climb;
        let rung = self.round.rung;
        let attempts = self.round.card.question.attempts(game);
        let is_right = matches!(grade, Grade::Right | Grade::Synonym);
        climb.rounds += 1;
        climb.rung = match grade {
            Grade::Right | Grade::Synonym => Rung::Recall,
            // More letters would not help somebody who nearly has the word.
            Grade::Slipped => rung,
            Grade::Missed if self.round.has_letters() => Rung::Half,
            Grade::Missed => Rung::Recall,
        };
        if is_right && !rung.shows_blanks() {
            let typed = attempts.last().map(|attempt| attempt.typed.as_str());
            climb.accepted = Some(typed.unwrap_or(game.word()).to_owned());
            self.score.won += 1;
        }
        for Attempt {
            typed, closeness, ..
        } in attempts
        {
            let is_new =
                !is_right && closeness != Closeness::Right && !climb.typed.contains(&typed);
            if is_new && climb.typed.len() < WRONG_ANSWERS_KEPT {
                climb.typed.push(typed);
            }
        }

        self.queue.remove(0);
        self.score.asked = self.score.asked.max(place + 1);
        self.score.run = if is_right { self.score.run + 1 } else { 0 };
        let returns = climb.accepted.is_none() && rung != Rung::Test && climb.rounds < MOST_ROUNDS;
        let mut gain = 1.0 - climb.share;
        if returns {
            gain *= if self.round.is_found(game) { 0.5 } else { 0.0 };
            self.queue
                .insert(self.queue.len().min(ON_THE_LADDER - 1), place);
        }
        climb.share += gain;
        self.score.done += gain;
        if rung != Rung::Test && self.earlier_rounds + 1 >= LAST_START {
            self.words = self.score.asked;
            self.queue.retain(|&place| place < self.words);
        }
        self.save_word(solo, place, &word)?;
        Ok(returns)
    }

    /// Replaces a finished round with one that asks for the first word of the queue.
    pub fn ask_next(&mut self, solo: &Solo) -> Result<()> {
        let (_, word) = self.first_word(solo)?;
        self.round = Round::new(&self.setting, &word.card, word.climb.rung)?;
        self.earlier_rounds += 1;
        Ok(())
    }
}

fn key(solo: &Solo, list: &ListId, id: &str) -> String {
    solo.own_list_key(list, &format!("sitting/{id}"))
}
