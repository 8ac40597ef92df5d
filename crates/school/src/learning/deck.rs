//! A list as a learner meets it: a card for each word.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use game::deal::Pool;
use game::shelf::{EntryId, EntryIds};
use game::{Error, Result, Solo};
use lists::{Entry, Problem, WordList};
use rules::Alphabet;

use super::memory::Subject;
use super::plan::LearningPlan;

/// A longer part of a meaning is the rest of a sentence, and no translation of its own.
const WORDS_IN_A_TERM: usize = 3;

/// One word, in the direction in which it is asked.
#[derive(Clone, Debug)]
pub struct Card {
    pub id: EntryId,
    /// As the list spells it, whichever way it is asked.
    pub word: String,
    pub category: Option<String>,
    pub prompt: Option<String>,
    pub answer: String,
    /// The answer with all that the list writes beside it.
    pub written: String,
    /// The other answers that count.
    pub variants: Vec<String>,
}

/// The cards that a plan chooses from a list.
pub struct Deck {
    pub plan: LearningPlan,
    pub list: Arc<WordList>,
    pub cards: Vec<Card>,
    /// The alphabet of the answers.
    pub alphabet: Alphabet,
    /// Where each entry's card is.
    places: HashMap<EntryId, usize>,
}

impl Deck {
    /// Makes the deck for a plan. It fails if the plan names a category that the list lacks.
    pub fn load(solo: &Solo, plan: &LearningPlan) -> Result<Self> {
        let (list, ids) = solo.list(&plan.list)?;
        Self::new(plan.clone(), list, &ids)
    }

    /// Makes the deck for an earlier plan, without what a change to the list has made impossible.
    pub fn reload(solo: &Solo, plan: &LearningPlan) -> Result<Self> {
        let (list, ids) = solo.list(&plan.list)?;
        let mut plan = plan.clone();
        plan.categories
            .retain(|name| Pool::new(&list, Some(name)).is_ok());
        plan.turned = plan.turned && list.turned().is_ok();
        Self::new(plan, list, &ids)
    }

    /// Makes the cards of a list. A word in two categories makes one card, with both meanings.
    pub fn new(plan: LearningPlan, list: Arc<WordList>, ids: &EntryIds) -> Result<Self> {
        let mut categories = Vec::new();
        for name in &plan.categories {
            categories.push(Pool::new(&list, Some(name))?.category());
        }
        let mut entries = list.entries();
        entries.retain(|entry| categories.is_empty() || categories.contains(&entry.category));

        let mut cards: Vec<Card> = Vec::new();
        let mut first_places = HashMap::new();
        for entry in entries {
            let place = *first_places.entry(entry.text).or_insert(cards.len());
            match cards.get_mut(place) {
                Some(card) => card.add_meaning(entry.meaning),
                None => cards.push(Card::of(entry, ids.of(entry.text))),
            }
        }
        let mut alphabet = list.alphabet().clone();
        if plan.turned {
            cards = cards.into_iter().filter_map(Card::turned).collect();
            alphabet = list.turned()?.alphabet().clone();
        }
        if plan.test {
            cards.retain(|card| card.prompt.is_some());
        }
        if cards.is_empty() {
            return Err(Error::invalid(Problem::NoMeanings));
        }
        Ok(Self {
            places: cards.iter().map(|card| card.id.clone()).zip(0..).collect(),
            plan,
            list,
            cards,
            alphabet,
        })
    }

    /// Where an entry's card is in [`cards`](Self::cards).
    pub fn place(&self, id: &EntryId) -> Option<usize> {
        self.places.get(id).copied()
    }

    /// What the player's memory of a card is kept under.
    pub fn subject(&self, card: &Card) -> Subject {
        Subject {
            word: card.word.clone(),
            language: self.list.alphabet().code().to_owned(),
            meaning: self.sides(card).1.map(str::to_owned),
            is_turned: self.plan.turned,
        }
    }

    /// A card's word with its gender or plural, and its meaning.
    pub fn sides<'c>(&self, card: &'c Card) -> (&'c str, Option<&'c str>) {
        if self.plan.turned
            && let Some(word) = &card.prompt
        {
            return (word, Some(&card.written));
        }
        (&card.written, card.prompt.as_deref())
    }

    /// The language's own letters, which an English keyboard lacks.
    pub fn special_letters(&self) -> Vec<char> {
        let folded = self
            .alphabet
            .field("folds")
            .filter_map(|fold| fold.chars().next());
        let own = self.alphabet.letters().iter().copied().chain(folded);
        let used = self.cards.iter().flat_map(|card| card.answer.chars());
        let letters = own.filter(|letter| !letter.is_uppercase()).chain(used);
        let letters: BTreeSet<_> = letters
            .filter(|letter| letter.is_alphabetic() && !letter.is_ascii())
            .collect();
        let mut letters: Vec<char> = letters.into_iter().collect();
        letters.sort_by_key(|&letter| (letter.is_uppercase(), rules::unicode::base(letter)));
        letters
    }
}

impl Card {
    fn of(entry: Entry, id: EntryId) -> Self {
        let mut variants = entry.term().forms;
        if entry.written != entry.text {
            variants.push(entry.written.to_owned());
        }
        Self {
            id,
            word: entry.text.to_owned(),
            category: entry.category.map(str::to_owned),
            prompt: entry.meaning.map(str::to_owned),
            answer: entry.text.to_owned(),
            written: entry.written.to_owned(),
            variants,
        }
    }

    fn add_meaning(&mut self, meaning: Option<&str>) {
        let Some(meaning) = meaning else {
            return;
        };
        let Some(prompt) = &mut self.prompt else {
            self.prompt = Some(meaning.to_owned());
            return;
        };
        if prompt.split("; ").all(|known| known != meaning) {
            *prompt = format!("{prompt}; {meaning}");
        }
    }

    /// The card that asks for the meaning, or `None` if the word has none that could be typed.
    fn turned(self) -> Option<Self> {
        let meaning = self.prompt?;
        let mut variants = translations(&without_remarks(&meaning));
        let answer = variants.first()?.clone();
        variants.extend(translations(&meaning));
        variants.push(meaning.clone());
        Some(Self {
            prompt: Some(self.written),
            answer,
            written: meaning,
            variants,
            ..self
        })
    }
}

/// Splits a meaning into its translations. `big, large` is two, and `No, thank you.` is one.
fn translations(meaning: &str) -> Vec<String> {
    let mut found = Vec::new();
    for sense in meaning.split(';').map(str::trim) {
        let parts: Vec<_> = sense.split([',', '/']).map(str::trim).collect();
        let is_term = |part: &&str| {
            part.split_whitespace().count() <= WORDS_IN_A_TERM
                && part.matches('(').count() == part.matches(')').count()
        };
        if parts.iter().all(is_term) && !sense.ends_with(['.', '!', '?']) {
            found.extend(parts);
        } else {
            found.push(sense);
        }
    }
    found.retain(|term| term.contains(char::is_alphabetic));
    found.into_iter().map(str::to_owned).collect()
}

/// Drops what is in brackets: `you (formal)` is `you`.
fn without_remarks(meaning: &str) -> String {
    let mut pieces = meaning.split(['(', '[']);
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if let Some((_, after)) = piece.split_once([')', ']']) {
            text += after;
        }
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
