//! What a teacher decides before a game, and the rounds that follow from it.

use std::collections::HashSet;
use std::sync::Arc;

use game::deal::{self, Deal, Hints, Met, Pool};
use game::settings::{Mode, Settings};
use game::shelf::Options;
use game::{Result, Solo};
use lists::{Entry, WordList};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::round::LessonRound;
use crate::SchoolFault;
use crate::answers::Synonyms;

const MOST_ROUNDS: usize = 30;
/// The evil openings that may be drawn in vain before a list counts as too small.
const SPARE_DRAWS: usize = 40;

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(default)]
pub struct LessonPlan {
    pub settings: Settings,
    pub rounds: usize,
    pub rules: Rules,
    /// Whether an honest round shows its word's meaning from the start.
    pub asks_by_meaning: bool,
    /// If there are any, honest rounds take only these of the list's words.
    pub words: Vec<String>,
}

/// What holds for everybody in a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Rules {
    pub hints: bool,
    /// The neutral picture, whatever a pupil has chosen.
    pub neutral: bool,
    /// One board, on which the class votes.
    pub together: bool,
    /// Each pupil gets the rounds in another order.
    pub shuffled: bool,
    pub hidden_board: bool,
    pub generated_names: bool,
    /// Nobody else can join.
    pub locked: bool,
    /// The pupils wait until the teacher starts the game.
    pub lobby: bool,
}

impl LessonPlan {
    /// Draws the rounds. None gives a later one away: no honest answer comes twice, and no evil
    /// opening.
    pub fn deal(&self, solo: &mut Solo) -> Result<Vec<LessonRound>> {
        if self.settings.mode == Mode::Daily {
            return Err(SchoolFault::GameNotForRooms.into());
        }
        let list = &*list_for(solo, &self.settings)?;
        let pool = Pool::new(list, self.settings.category.as_deref())?;
        let entries = pool.of_length(self.settings.length)?;
        let answers = self.possible_answers(&entries);
        let most = MOST_ROUNDS.min(answers.len());
        if most == 0 {
            return Err(SchoolFault::NoneOfTheWords.into());
        }
        if !(1..=most).contains(&self.rounds) {
            return Err(SchoolFault::WrongRounds { most }.into());
        }

        // A draw passes over the words that have been met, so the unwanted ones start as met.
        let texts = entries.iter().map(|entry| entry.text);
        let mut met: Met = texts
            .filter(|text| !answers.contains(text))
            .map(str::to_owned)
            .collect();
        // A seed fixes the whole lesson. Given to each draw, it would make them all alike.
        let mut settings = self.settings.clone();
        let dice = &mut solo.dice.or_seeded(settings.seed.take());
        let mut outlines = HashSet::new();
        let mut rounds = Vec::new();
        for _ in 0..self.rounds + SPARE_DRAWS {
            let deal = deal::draw(&settings, list, &mut met, dice)?;
            // With one word, an evil host has nothing to dodge among.
            let opening = deal.opening();
            if !settings.mode.is_evil()
                || opening.words().len() > 1 && outlines.insert(opening.to_string())
            {
                rounds.push(self.round(deal, list)?);
            }
            if rounds.len() == self.rounds {
                return Ok(rounds);
            }
        }
        Err(SchoolFault::TooFewOpenings {
            rounds: self.rounds,
        }
        .into())
    }

    fn possible_answers<'a>(&self, entries: &[Entry<'a>]) -> HashSet<&'a str> {
        let chosen: HashSet<&str> = self.words.iter().map(String::as_str).collect();
        let takes_all = chosen.is_empty() || self.settings.mode.is_evil();
        // In a list that is turned round, the word that was chosen has become the meaning.
        let is_wanted = |entry: &&Entry| {
            takes_all
                || chosen.contains(entry.text)
                || self.settings.turned && entry.meaning.is_some_and(|word| chosen.contains(word))
        };
        entries
            .iter()
            .filter(is_wanted)
            .map(|entry| entry.text)
            .collect()
    }

    fn round(&self, mut deal: Deal, list: &WordList) -> Result<LessonRound> {
        let mut question = None;
        if self.asks_by_meaning
            && let Some(secret) = deal.terms.secret()
        {
            let entries = list.entries();
            let category = deal.terms.category.as_deref();
            let entry = entries
                .iter()
                .find(|entry| entry.text == secret && entry.category == category);
            question = entry.map(|entry| Synonyms::of(list).ask_word(entry));
            // The meaning has told the word from the rest, so a hint is one of its own letters.
            deal.terms.hints = Hints::NamedLetter;
            deal = Deal::of_secret(deal.terms, list.alphabet())?;
        }
        Ok(LessonRound {
            deal: Arc::new(deal),
            question,
        })
    }
}

/// The choices that a lesson has on a list.
#[derive(Serialize, TS)]
pub struct LessonOptions {
    #[serde(flatten)]
    options: Options,
    most_rounds: usize,
}

impl LessonOptions {
    pub fn new(solo: &Solo, wanted: &Settings) -> Result<Self> {
        let mut options = Options::new(solo, wanted)?;
        let settings = &mut options.settings;
        let list = list_for(solo, settings)?;
        let lengths = Pool::new(&list, settings.category.as_deref())?.lengths();
        settings.length.take_if(|length| !lengths.contains(length));
        options.offer.lengths = lengths;
        let most_rounds = MOST_ROUNDS.min(options.entries);
        Ok(Self {
            options,
            most_rounds,
        })
    }
}

/// The large built-in list for evil games has words that do not suit a class, so a lesson takes
/// that of the daily game. The honest games' list has been through the same filter.
fn list_for(solo: &Solo, settings: &Settings) -> Result<Arc<WordList>> {
    let mut settings = settings.clone();
    let is_built_in = settings.list.language().is_some();
    if is_built_in && settings.mode == Mode::Evil && settings.category.is_none() {
        settings.mode = Mode::Daily;
    }
    solo.list_for(&settings)
}
