//! A list as a learner meets it: a card for each word, and the round that asks for one.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Deal, Mode, Opponent, Pool, Question, Settings, Terms, honest};
use crate::{Error, Result};
use lists::{Entry, Problem, WordList};
use rules::{Alphabet, Lexicon, Shape};

/// A longer part of a meaning is the rest of a sentence, and no translation of its own.
const WORDS_IN_A_TERM: usize = 3;

/// How much of its word a round shows at first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Rung {
    /// About half of the letters.
    Half,
    Blanks,
    /// Nothing.
    #[default]
    Recall,
    /// Nothing, and there is one attempt and no help.
    Test,
}

impl Rung {
    pub fn shows_blanks(self) -> bool {
        matches!(self, Self::Half | Self::Blanks)
    }
}

/// The word that a round teaches, which is what progress belongs to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    /// As the list spells it, whichever way it is asked.
    pub word: String,
    pub language: String,
    pub meaning: Option<String>,
    pub is_turned: bool,
}

/// One word, in the direction in which it is asked.
#[derive(Clone, Debug)]
pub struct Card {
    /// As the list spells it, whichever way it is asked.
    pub word: String,
    pub category: Option<String>,
    pub prompt: Option<String>,
    pub answer: String,
    /// The answer with all that the list writes beside it.
    pub written: String,
    /// The other answers that count.
    variants: Vec<String>,
}

/// The cards that some settings choose from a list.
pub struct Deck<'a> {
    pub list: &'a WordList,
    pub cards: Vec<Card>,
    pub is_turned: bool,
    /// That of the answers.
    alphabet: Alphabet,
}

/// The entries of the chosen categories, or all of them if none is chosen.
pub fn chosen<'a>(settings: &Settings, list: &'a WordList) -> Result<Vec<Entry<'a>>> {
    let names = settings.units();
    let categories = names.map(|name| Ok(Pool::new(list, Some(name))?.category()));
    let categories = categories.collect::<Result<Vec<_>>>()?;
    let mut entries = list.entries();
    entries.retain(|entry| categories.is_empty() || categories.contains(&entry.category));
    Ok(entries)
}

impl<'a> Deck<'a> {
    /// `list` is as it was written. A word in two categories makes one card, with both meanings.
    pub fn new(settings: &Settings, list: &'a WordList) -> Result<Self> {
        let (mut cards, mut places) = (Vec::<Card>::new(), HashMap::new());
        for entry in chosen(settings, list)? {
            let place = *places.entry(entry.text).or_insert(cards.len());
            match cards.get_mut(place) {
                Some(card) => card.add_meaning(entry.meaning()),
                None => cards.push(Card::of(entry)),
            }
        }
        let mut alphabet = list.alphabet().clone();
        if settings.turned {
            cards = cards.into_iter().filter_map(Card::turned).collect();
            alphabet = list.turned()?.alphabet().clone();
        }
        if settings.test {
            cards.retain(|card| card.prompt.is_some());
        }
        if cards.is_empty() {
            return Err(Error::Invalid(Problem::NoMeanings.to_string()));
        }
        Ok(Self {
            list,
            cards,
            is_turned: settings.turned,
            alphabet,
        })
    }

    /// The first releases knew a turned card by its answer.
    pub fn find(&self, word: &str) -> Option<&Card> {
        let by_answer = || self.cards.iter().find(|card| card.answer == word);
        let by_word = self.cards.iter().find(|card| card.word == word);
        by_word.or_else(by_answer)
    }

    pub fn subject(&self, card: &Card) -> Subject {
        Subject {
            word: card.word.clone(),
            language: self.list.alphabet().code().to_owned(),
            meaning: self.sides(card).1.map(str::to_owned),
            is_turned: self.is_turned,
        }
    }

    /// A card's word with its gender or plural, and its meaning.
    pub fn sides<'c>(&self, card: &'c Card) -> (&'c str, Option<&'c str>) {
        match (&card.prompt, self.is_turned) {
            (Some(word), true) => (word, Some(&card.written)),
            (meaning, _) => (&card.written, meaning.as_deref()),
        }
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
        let mut letters = Vec::from_iter(letters);
        letters.sort_by_key(|&letter| (letter.is_uppercase(), rules::unicode::base(letter)));
        letters
    }

    pub fn deal(&self, card: &Card, rung: Rung, lives: Option<u64>) -> Result<Deal> {
        let secret = card.answer.clone();
        // A meaning may have letters that its language lacks.
        let alphabet = match Shape::of(&self.alphabet, &secret) {
            Ok(_) => self.alphabet.clone(),
            Err(_) => Alphabet::derive([secret.as_str()])?,
        };
        let lexicon = Lexicon::new(&alphabet, &Shape::of(&alphabet, &secret)?, [&secret])?;
        let entries = self.list.entries();
        let is_twin = |entry: &Entry| {
            entry.text != secret && entry.text.to_lowercase() == secret.to_lowercase()
        };
        let question = Question {
            meaning: card.prompt.clone(),
            synonyms: if self.is_turned {
                Vec::new()
            } else {
                honest::synonyms(&card.word, card.prompt.as_deref(), &entries)
            },
            lesson: Some((self.subject(card), rung)),
            minds_case: !self.is_turned && entries.iter().any(is_twin),
        };
        let terms = Terms {
            category: card.category.clone(),
            clues: card
                .prompt
                .iter()
                .map(|prompt| (secret.clone(), prompt.clone()))
                .collect(),
            variants: card.variants.clone(),
            placed: match rung {
                Rung::Half => half_of(&secret, &alphabet)?,
                _ => Vec::new(),
            },
            question: Some(question),
            ..Terms::new(
                Mode::Learn,
                self.list.name(),
                Opponent::Honest { secret },
                lives.unwrap_or(honest::LIVES),
            )
        };
        Deal::new(terms, &lexicon)
    }
}

impl Card {
    fn of(entry: Entry) -> Self {
        let written = entry.written().to_owned();
        let mut variants = entry.variants();
        variants.extend((written != entry.text).then(|| written.clone()));
        Self {
            word: entry.text.to_owned(),
            category: entry.category.map(str::to_owned),
            prompt: entry.meaning().map(str::to_owned),
            answer: entry.text.to_owned(),
            written,
            variants,
        }
    }

    fn add_meaning(&mut self, meaning: Option<&str>) {
        match (&mut self.prompt, meaning) {
            (Some(prompt), Some(meaning)) if prompt.split("; ").all(|known| known != meaning) => {
                *prompt = format!("{prompt}; {meaning}");
            }
            (None, meaning) => self.prompt = meaning.map(str::to_owned),
            _ => {}
        }
    }

    /// `None` if the word has no meaning that could be typed.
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

/// `big, large` is two translations, and `No, thank you.` is one.
fn translations(meaning: &str) -> Vec<String> {
    let mut found = Vec::new();
    for sense in meaning.split(';').map(str::trim) {
        let parts: Vec<_> = sense.split([',', '/']).map(str::trim).collect();
        let is_term = |part: &&str| {
            part.split_whitespace().count() <= WORDS_IN_A_TERM
                && part.matches('(').count() == part.matches(')').count()
        };
        if parts.iter().all(is_term) && !sense.ends_with(['.', '!', '?']) {
            found.extend(parts)
        } else {
            found.push(sense)
        }
    }
    found.retain(|term| term.contains(char::is_alphabetic));
    found.into_iter().map(str::to_owned).collect()
}

/// `you (formal)` is `you`.
fn without_remarks(meaning: &str) -> String {
    let mut pieces = meaning.split(['(', '[']);
    let first = pieces.next().into_iter();
    let rest = pieces.map(|piece| piece.split_once([')', ']']).map_or("", |(_, after)| after));
    let text: String = first.chain(rest).collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Letters from all along a word that fill up to half of its places.
fn half_of(word: &str, alphabet: &Alphabet) -> Result<Vec<char>> {
    let letters = alphabet.letters_of(word)?;
    let (mut placed, mut room) = (Vec::new(), letters.len() / 2);
    for letter in letters.iter().step_by(2).chain(&letters) {
        let places = letters.iter().filter(|&other| other == letter).count();
        if places <= room && !placed.contains(&alphabet.plain(*letter)) {
            placed.push(alphabet.plain(*letter));
            room -= places;
        }
    }
    Ok(placed)
}
