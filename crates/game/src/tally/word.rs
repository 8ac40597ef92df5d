//! What is kept of one word's rounds.

use chrono::{DateTime, TimeDelta};
use jiff::ToSpan;
use jiff::civil::Date;
use rs_fsrs::{Card, FSRS, Parameters, Rating, Seed, State};
use serde::{Deserialize, Serialize};

use super::Tally;
use crate::deal::{Mode, Subject};
use crate::session::{Grade, Record};

/// The crate's own weights, in whole days. They are copied since its `default()` reads the clock.
const PARAMETERS: Parameters = Parameters {
    request_retention: 0.9,
    maximum_interval: 36_500,
    w: [
        0.4072, 1.1829, 3.1262, 15.4722, 7.2102, 0.5316, 1.0651, 0.0234, 1.616, 0.1544, 1.0824,
        1.9813, 0.0953, 0.2975, 2.2042, 0.2407, 2.9466, 0.5034, 0.6567,
    ],
    decay: Parameters::DECAY,
    factor: Parameters::FACTOR,
    enable_short_term: false,
    enable_fuzz: false,
    seed: Seed::Empty,
};

/// The words that share a spelling and a direction, as French and English `pain` do.
#[derive(Default, Serialize, Deserialize)]
pub struct Homographs(Vec<(Subject, Trace)>);

/// A word's rounds under the first releases, which knew it by its answer in small letters.
#[derive(Default, Serialize, Deserialize)]
pub struct OldWord(pub Trace);

/// How well one word is known.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    pub is_known: bool,
    pub has_slipped: bool,
    /// The day of the latest round, and how often the word was known on it.
    pub day: Date,
    pub known_that_day: usize,
    /// The days from `day` until a known word is due.
    pub interval: i64,
    /// FSRS's model of the memory.
    pub stability: f64,
    pub difficulty: f64,
    pub rounds: usize,
    pub lapses: usize,
}

impl Tally for Homographs {
    fn key(game: &Record) -> Option<String> {
        let learnt = game
            .learnt
            .as_ref()
            .filter(|learnt| learnt.grade != Grade::Synonym)?;
        Some(Self::key_of(&learnt.subject))
    }

    fn add(&mut self, game: &Record) {
        let Some(learnt) = &game.learnt else { return };
        let rating = match learnt.grade {
            Grade::Right => Rating::Good,
            Grade::Slipped => Rating::Hard,
            Grade::Missed | Grade::Synonym => Rating::Again,
        };
        let mut trace = self.get(&learnt.subject).cloned().unwrap_or_default();
        trace.add(
            game.date,
            rating,
            rating == Rating::Good && !learnt.rung.shows_blanks(),
        );
        self.set(&learnt.subject, trace);
    }
}

impl Homographs {
    pub fn key_of(subject: &Subject) -> String {
        let asked = if subject.is_turned { "meaning" } else { "word" };
        format!("{asked}/{}", subject.word)
    }

    pub fn get(&self, subject: &Subject) -> Option<&Trace> {
        self.place(subject).map(|place| &self.0[place].1)
    }

    pub fn set(&mut self, subject: &Subject, trace: Trace) {
        match self.place(subject) {
            Some(place) => self.0[place] = (subject.clone(), trace),
            None => self.0.push((subject.clone(), trace)),
        }
    }

    /// A list's language is a guess, which may change when words are added. The meaning then
    /// shows that the word is still the same.
    fn place(&self, subject: &Subject) -> Option<usize> {
        let kept = || self.0.iter().map(|(kept, _)| kept);
        let by_meaning =
            || kept().position(|kept| kept.meaning.is_some() && kept.meaning == subject.meaning);
        kept()
            .position(|kept| kept.language == subject.language)
            .or_else(by_meaning)
    }
}

impl Tally for OldWord {
    fn key(game: &Record) -> Option<String> {
        (game.game == Mode::Learn && game.learnt.is_none()).then(|| Self::key_of(&game.answer))
    }

    /// A word was known after a win with one miss or hint at most.
    fn add(&mut self, game: &Record) {
        let rating = match game.misses + game.hints as u64 {
            0 if game.won => Rating::Good,
            1 if game.won => Rating::Hard,
            _ => Rating::Again,
        };
        self.0.add(game.date, rating, rating != Rating::Again);
    }
}

impl OldWord {
    pub fn key_of(answer: &str) -> String {
        format!("answer/{}", answer.to_lowercase())
    }
}

impl Trace {
    /// Adds a round. FSRS hears only of a day's first, since a word that is right a minute after
    /// it was shown has not been remembered overnight.
    fn add(&mut self, day: Date, rating: Rating, is_known: bool) {
        if self.rounds == 0 || day > self.day {
            self.schedule(day, rating);
        } else if rating != Rating::Good {
            self.interval = 1;
        }
        let earlier = if day == self.day {
            self.known_that_day
        } else {
            0
        };
        self.known_that_day = earlier + usize::from(is_known);
        self.day = day;
        self.is_known = is_known;
        self.has_slipped |= rating != Rating::Good;
        self.rounds += 1;
        self.lapses += usize::from(rating != Rating::Good && !is_known);
    }

    /// With a test ahead, a word is due on its eve at the latest.
    pub fn due(&self, test: Option<Date>) -> Date {
        let days = if self.is_known { self.interval } else { 0 };
        let due = self
            .day
            .saturating_add(days.clamp(0, PARAMETERS.maximum_interval.into()).days());
        let eve = test.and_then(|test| test.yesterday().ok());
        eve.filter(|&eve| self.day < eve)
            .map_or(due, |eve| due.min(eve))
    }

    fn schedule(&mut self, day: Date, rating: Rating) {
        let card = Card {
            state: if self.rounds == 0 {
                State::New
            } else {
                State::Review
            },
            stability: self.stability,
            difficulty: self.difficulty,
            last_review: DateTime::UNIX_EPOCH,
            ..Card::default()
        };
        let elapsed = TimeDelta::hours(day.duration_since(self.day).as_hours());
        let card = FSRS::new(PARAMETERS)
            .next(card, DateTime::UNIX_EPOCH + elapsed, rating)
            .card;
        self.stability = card.stability;
        self.difficulty = card.difficulty;
        self.interval = card.scheduled_days.max(1);
    }
}
