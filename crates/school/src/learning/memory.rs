//! How well a player remembers each word. It belongs to the word, whichever list that is in.

use chrono::{DateTime, TimeDelta};
use game::{Result, Solo};
use jiff::ToSpan;
use jiff::civil::Date;
use rs_fsrs::{Card, FSRS, Parameters, Rating, Seed, State};
use serde::{Deserialize, Serialize};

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

/// The code of a language that is not known.
const UNKNOWN_LANGUAGE: &str = "und";

/// The word that a round teaches.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    /// As the list spells it, whichever way it is asked.
    pub word: String,
    pub language: String,
    pub meaning: Option<String>,
    pub is_turned: bool,
}

/// The traces of the words that share a spelling and a direction, as French and English `pain` do.
#[derive(Default, Serialize, Deserialize)]
pub struct Memories(pub Vec<(Subject, Trace)>);

/// How well one word is known.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    pub is_known: bool,
    pub has_slipped: bool,
    /// The day of the first round, if it is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_day: Option<Date>,
    /// The day of the latest round.
    pub day: Date,
    pub known_that_day: usize,
    /// A later day on which the word was practised, before the clock was set back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub later_day: Option<Date>,
    /// The days from `day` until a known word is due.
    pub interval: i64,
    /// FSRS's model of the memory.
    pub stability: f64,
    pub difficulty: f64,
    pub rounds: usize,
    pub lapses: usize,
}

impl Memories {
    /// The player's trace of a word, if they have met it.
    pub fn trace(solo: &Solo, subject: &Subject) -> Result<Option<Trace>> {
        let memories: Self = solo.tx.peek(&key(solo, subject))?.unwrap_or_default();
        Ok(memories.place(subject).map(|at| memories.0[at].1.clone()))
    }

    /// The player's trace of a word, only if they met it with the same meaning.
    pub fn trace_with_meaning(solo: &Solo, subject: &Subject) -> Result<Option<Trace>> {
        let memories: Self = solo.tx.peek(&key(solo, subject))?.unwrap_or_default();
        let mut traces = memories.0.into_iter();
        Ok(traces.find_map(|(kept, trace)| (kept.meaning == subject.meaning).then_some(trace)))
    }

    /// Changes the player's trace of a word, which starts empty.
    pub fn update(
        solo: &mut Solo,
        subject: &Subject,
        change: impl FnOnce(&mut Trace),
    ) -> Result<()> {
        let key = key(solo, subject);
        let mut memories: Self = solo.tx.get_or_default(&key)?;
        let mut trace = match memories.place(subject) {
            Some(at) => memories.0.remove(at).1,
            None => Trace::default(),
        };
        change(&mut trace);
        memories.0.push((subject.clone(), trace));
        solo.tx.put(&key, &memories)
    }

    /// Takes a trace from elsewhere, unless the player's own is as recent.
    pub fn adopt(solo: &mut Solo, subject: &Subject, theirs: Trace) -> Result<()> {
        let recency = |trace: &Trace| (trace.day, trace.is_known);
        match Self::trace(solo, subject)? {
            Some(ours) if recency(&ours) >= recency(&theirs) => Ok(()),
            _ => Self::update(solo, subject, |trace| *trace = theirs),
        }
    }

    /// Finds a word among its homographs.
    ///
    /// A list's language is a guess, which may change when words are added. The meaning then shows
    /// that the word is still the same. Failing both, one whose language was not known will do.
    fn place(&self, subject: &Subject) -> Option<usize> {
        let subjects = || self.0.iter().map(|(kept, _)| kept);
        let has_meaning =
            |kept: &Subject| kept.meaning.is_some() && kept.meaning == subject.meaning;
        subjects()
            .position(|kept| kept.language == subject.language)
            .or_else(|| subjects().position(has_meaning))
            .or_else(|| subjects().position(|kept| kept.language == UNKNOWN_LANGUAGE))
    }
}

fn key(solo: &Solo, subject: &Subject) -> String {
    let asked = if subject.is_turned { "meaning" } else { "word" };
    solo.player
        .id
        .key(&format!("memory/{asked}/{}", subject.word))
}

impl Trace {
    /// Adds a round.
    ///
    /// FSRS hears only of a day's first, since a word that is right a minute after it was shown
    /// has not been remembered overnight.
    pub fn add(&mut self, day: Date, rating: Rating, is_known: bool) {
        if self.rounds == 0 {
            self.first_day = Some(day);
        }
        if day < self.day {
            self.later_day = self.later_day.max(Some(self.day));
        } else if let Some(later) = self.later_day.take_if(|later| *later <= day) {
            // The clock has been put right, and the time that it was out by has not passed.
            self.day = self.day.max(later);
        }
        if self.rounds == 0 || day > self.day {
            self.schedule(day, rating);
        } else if rating != Rating::Good {
            self.interval = 1;
        }
        if day != self.day {
            self.known_that_day = 0;
        }
        self.day = day;
        self.is_known = is_known;
        self.known_that_day += usize::from(is_known);
        self.has_slipped |= rating != Rating::Good;
        self.rounds += 1;
        self.lapses += usize::from(rating != Rating::Good && !is_known);
    }

    /// The day of the latest round, passing over any that were played while the clock was behind.
    pub fn last_day(&self, today: Date) -> Date {
        match self.later_day {
            Some(later) if later <= today => later.max(self.day),
            _ => self.day,
        }
    }

    /// When the word should next be asked. With a test ahead, that is its eve at the latest.
    pub fn due(&self, today: Date, test: Option<Date>) -> Date {
        // One of the two clocks was wrong. Asking the word now is safe whichever it was.
        if self.day > today {
            return today;
        }
        let days = if self.is_known { self.interval } else { 0 };
        let days = days.clamp(0, PARAMETERS.maximum_interval.into());
        let last_day = self.last_day(today);
        let due = last_day.saturating_add(days.days());
        match test.and_then(|test| test.yesterday().ok()) {
            Some(eve) if last_day < eve => due.min(eve),
            _ => due,
        }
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
