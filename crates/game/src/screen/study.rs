//! A list's page, and the lists that have words due.

use std::collections::HashSet;
use std::sync::Arc;

use serde::Serialize;
use ts_rs::TS;

use crate::Result;
use crate::deal::{Deck, ListId, Mode, Settings};
use crate::solo::{Mastery, Solo, WordState, has_meanings, modes_for};
use crate::wording::{self, learn};
use lists::WordList;
use messages::say;

const WORDS_SHOWN: usize = 1000;
/// The first page does not look up every word of a dictionary.
const MOST_WATCHED: usize = 10_000;

#[derive(Serialize, TS)]
pub struct Study {
    /// The player's categories, direction and test date.
    pub settings: Settings,
    pub name: String,
    pub is_own: bool,
    pub has_meanings: bool,
    /// That of the words.
    pub language: String,
    /// The games for this list, the best first.
    pub modes: Vec<Mode>,
    pub units: Vec<Unit>,
    /// The share of the chosen words that is known, and the same in words.
    pub share: f64,
    pub known: String,
    pub outlook: String,
    pub test_note: Option<String>,
    pub waiting: usize,
    pub has_mistakes: bool,
    /// A sitting and a test that were left unfinished.
    pub open_sitting: Option<OpenRound>,
    pub open_test: Option<OpenRound>,
    pub words: Vec<StudyWord>,
}

#[derive(Serialize, TS)]
pub struct Unit {
    pub name: String,
    pub words: usize,
    pub known: usize,
}

#[derive(Serialize, TS)]
pub struct OpenRound {
    pub game: String,
    pub count: String,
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

/// A line of the first page.
#[derive(Serialize, TS)]
pub struct Due {
    #[ts(type = "string")]
    pub list: ListId,
    pub name: String,
    pub text: String,
    pub settings: Settings,
}

impl Study {
    pub fn new(solo: &Solo, id: &ListId) -> Result<Self> {
        let (list, settings) = planned(solo, id)?;
        let deck = Deck::new(&settings, &list)?;
        let (progress, today) = (solo.progress_on(&deck, &settings), solo.now.today());
        let open = |test| {
            let round = solo.open_round(
                &Settings {
                    test,
                    ..settings.clone()
                },
                &deck,
            )?;
            Some(OpenRound {
                count: super::lesson::count(round.origin.sitting.as_ref()?),
                game: round.id,
            })
        };
        let words = deck.cards.iter().zip(&progress.entries).take(WORDS_SHOWN);
        let words = words.map(|(card, mastery)| {
            let (written, meaning) = deck.sides(card);
            StudyWord {
                word: card.word.clone(),
                written: written.to_owned(),
                meaning: meaning.map(str::to_owned),
                state: mastery.state,
                label: learn::state(mastery.state),
            }
        });
        Ok(Self {
            name: wording::list(list.name()),
            is_own: id.is_own(),
            has_meanings: has_meanings(&list),
            language: list.alphabet().code().to_owned(),
            modes: modes_for(&list),
            units: units(solo, &list, &settings)?,
            share: progress.known as f64 / progress.words as f64,
            known: learn::known(&progress),
            outlook: learn::come_back(&progress, today),
            test_note: learn::test_note(&progress, today),
            waiting: progress.waiting(),
            has_mistakes: progress.entries.iter().any(Mastery::has_slipped),
            open_sitting: open(false),
            open_test: open(true),
            words: words.collect(),
            settings,
        })
    }
}

impl Due {
    /// New words count too while a test is ahead.
    pub fn all(solo: &Solo) -> Result<Vec<Self>> {
        let due = |(id, name): (ListId, String)| {
            let (list, settings) = planned(solo, &id).ok().filter(|_| id.is_own())?;
            let deck = Deck::new(&settings, &list)
                .ok()
                .filter(|deck| deck.cards.len() <= MOST_WATCHED)?;
            let progress = solo.progress_on(&deck, &settings);
            let words = match progress.test_date {
                Some(_) => progress.waiting(),
                None => progress.due,
            };
            (words > 0).then(|| Self {
                list: id,
                name,
                text: say!("learn-due", words = words),
                settings,
            })
        };
        Ok(solo.shelf.lists()?.into_iter().filter_map(due).collect())
    }
}

/// A list with the player's plan for it, less any choice that a correction has made impossible.
fn planned(solo: &Solo, id: &ListId) -> Result<(Arc<WordList>, Settings)> {
    let mut plan = solo.plan(id);
    let list = solo.shelf.as_written(&plan)?;
    let categories = list.categories();
    plan.categories
        .retain(|name| categories.contains(&name.as_str()));
    plan.turned = plan.turned && Deck::new(&plan, &list).is_ok();
    Ok((list, plan))
}

fn units(solo: &Solo, list: &WordList, settings: &Settings) -> Result<Vec<Unit>> {
    let whole = Settings {
        categories: Vec::new(),
        ..settings.clone()
    };
    let deck = Deck::new(&whole, list)?;
    let cards = deck
        .cards
        .iter()
        .zip(solo.progress_on(&deck, &whole).entries);
    let known = cards.filter(|(_, mastery)| mastery.state == WordState::Known);
    let known: HashSet<&str> = known.map(|(card, _)| card.word.as_str()).collect();
    let entries = list.entries();
    let unit = |name: &str| {
        let words = entries.iter().filter(|entry| entry.category == Some(name));
        Unit {
            name: name.to_owned(),
            known: words
                .clone()
                .filter(|entry| known.contains(entry.text))
                .count(),
            words: words.count(),
        }
    };
    Ok(list.categories().into_iter().map(unit).collect())
}
