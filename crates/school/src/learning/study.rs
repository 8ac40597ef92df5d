//! A list's page, and what the first page says about learning.

use std::collections::{HashMap, HashSet};

use game::settings::{ListId, Mode};
use game::shelf::{has_meanings, modes_for};
use game::{Result, Solo, text};
use messages::say;
use serde::Serialize;
use ts_rs::TS;

use super::deck::Deck;
use super::mastery::WordState;
use super::plan::{LearningPlan, Scope};
use super::progress::Progress;
use super::set_work::test_under_way;
use super::sitting::Sitting;
use super::sittings::open_sittings;
use crate::homework::HandIn;

const WORDS_SHOWN: usize = 1000;
/// The first page does not look up every word of a dictionary.
const MOST_WATCHED: usize = 10_000;

#[derive(Serialize, TS)]
pub struct Study {
    /// The player's categories, direction and test date.
    pub plan: LearningPlan,
    pub name: String,
    /// Whether it can be edited and removed.
    pub is_kept: bool,
    pub has_meanings: bool,
    /// That of the words.
    pub language: String,
    pub meanings_language: String,
    /// The games for this list, the best first.
    pub modes: Vec<Mode>,
    pub units: Vec<Unit>,
    /// The share of the chosen words that is known.
    pub share: f64,
    /// The same in words.
    pub known: String,
    pub outlook: String,
    pub test_note: Option<String>,
    pub waiting: usize,
    pub has_mistakes: bool,
    pub has_open_sitting: bool,
    pub has_open_test: bool,
    pub words: Vec<StudyWord>,
    /// What the player has been set on it, the newest first.
    pub homework: Vec<HandIn>,
}

#[derive(Default, Serialize, TS)]
pub struct Unit {
    pub name: String,
    pub words: usize,
    pub known: usize,
}

#[derive(Serialize, TS)]
pub struct StudyWord {
    pub word: String,
    /// With its gender or plural.
    pub written: String,
    pub meaning: Option<String>,
    pub state: WordState,
    pub label: String,
}

/// What a learner has to do.
#[derive(Serialize, TS)]
pub struct Waiting {
    pub due: Vec<Due>,
    /// The latest first.
    pub unfinished: Vec<OpenSitting>,
}

/// A list that has words for today.
#[derive(Serialize, TS)]
pub struct Due {
    pub name: String,
    pub text: String,
    pub plan: LearningPlan,
}

#[derive(Serialize, TS)]
pub struct OpenSitting {
    pub list: ListId,
    pub sitting: String,
    /// The list's.
    pub name: String,
    pub count: String,
    /// Whether it is a test that was set, which cannot be dismissed.
    pub is_binding: bool,
}

impl Study {
    pub fn new(solo: &Solo, list: &ListId) -> Result<Self> {
        let deck = Deck::reload(solo, &LearningPlan::load(solo, list)?)?;
        let progress = Progress::new(solo, &deck)?;
        let test = LearningPlan {
            test: true,
            ..deck.plan.clone()
        };
        let mut words = Vec::new();
        for (card, mastery) in deck.cards.iter().zip(&progress.entries).take(WORDS_SHOWN) {
            words.push(StudyWord {
                word: card.subject.word.clone(),
                written: card.written_word().to_owned(),
                meaning: card.subject.meaning.clone(),
                state: mastery.state,
                label: mastery.state.name(),
            });
        }
        let days_to_test = progress
            .test_date
            .map(|date| (date - solo.today()).get_days());
        Ok(Self {
            name: text::list_name(deck.list.name()),
            is_kept: solo.kept_lists()?.iter().any(|label| label.id == *list),
            has_meanings: has_meanings(&deck.list),
            language: deck.list.alphabet().code().to_owned(),
            meanings_language: deck.list.meanings_alphabet().code().to_owned(),
            modes: modes_for(&deck.list),
            units: units(solo, &deck.plan)?,
            share: progress.known as f64 / progress.words as f64,
            known: progress.summary(),
            outlook: progress.outlook(solo.today(), solo.may_forget),
            test_note: days_to_test.map(|days| say!("learn-test-ahead", days = days)),
            waiting: progress.waiting(),
            has_mistakes: progress.has_words_in(Scope::Mistakes),
            has_open_sitting: Sitting::left_open(solo, &deck.plan)?.is_some(),
            has_open_test: Sitting::left_open(solo, &test)?.is_some(),
            words,
            homework: HandIn::all(solo, list)?,
            plan: deck.plan,
        })
    }
}

impl Waiting {
    pub fn new(solo: &Solo) -> Result<Self> {
        let mut due = Vec::new();
        for label in solo.kept_lists()? {
            // A list that cannot be learnt as planned says why on its own page.
            let Ok(deck) = Deck::reload(solo, &LearningPlan::load(solo, &label.id)?) else {
                continue;
            };
            if deck.cards.len() > MOST_WATCHED {
                continue;
            }
            // New words count too while a test is ahead.
            let progress = Progress::new(solo, &deck)?;
            let has_new = progress.test_date.is_some() && progress.workload.new > 0;
            if has_new || progress.due > 0 {
                due.push(Due {
                    name: label.name,
                    text: progress.outlook(solo.today(), false),
                    plan: deck.plan,
                });
            }
        }
        let labels = solo.lists()?;
        let test = test_under_way(solo)?.map(|test| test.id);
        let mut unfinished = Vec::new();
        for sitting in open_sittings(solo)? {
            let name = match labels.iter().find(|label| label.id == sitting.plan.list) {
                Some(label) => label.name.clone(),
                None => text::list_name(&sitting.setting.list),
            };
            unfinished.push(OpenSitting {
                name,
                count: sitting.count(),
                is_binding: test.as_ref() == Some(&sitting.id),
                list: sitting.plan.list,
                sitting: sitting.id,
            });
        }
        Ok(Self { due, unfinished })
    }
}

/// Every category of the list, with how many of its words are known.
fn units(solo: &Solo, plan: &LearningPlan) -> Result<Vec<Unit>> {
    let whole = LearningPlan {
        categories: Vec::new(),
        homework: None,
        ..plan.clone()
    };
    let deck = Deck::load(solo, &whole)?;
    let mut known = HashSet::new();
    for (card, mastery) in deck.cards.iter().zip(Progress::new(solo, &deck)?.entries) {
        if mastery.state == WordState::Known {
            known.insert(card.subject.word.as_str());
        }
    }
    let mut units = HashMap::<_, Unit>::new();
    for entry in deck.list.entries() {
        let unit = units.entry(entry.category).or_default();
        unit.words += 1;
        unit.known += usize::from(known.contains(entry.text));
    }
    let unit = |name: &str| Unit {
        name: name.to_owned(),
        ..units[&Some(name)]
    };
    Ok(deck.list.categories().into_iter().map(unit).collect())
}
