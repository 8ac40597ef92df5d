//! A list as a learner meets it: a card for each word.

use std::collections::HashMap;
use std::sync::Arc;

use dice::Dice;
use game::deal::Pool;
use game::shelf::{EntryId, EntryIds, has_meanings};
use game::{Error, Result, Solo};
use lists::{Entry, PackedAlphabet, Problem, WordList};
use rules::unicode;
use serde::{Deserialize, Serialize};

use super::memory::{Memories, Subject, Trace};
use super::plan::LearningPlan;
use crate::SchoolFault;
use crate::answers::{Question, Synonyms};
use crate::homework::Homework;

pub const MOST_TESTED: usize = 1000;
const MOST_KEYS: usize = 80;

/// One word, in the direction in which it is asked.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Card {
    pub id: EntryId,
    /// What the player's memory of it is kept under.
    pub subject: Subject,
    pub category: Option<String>,
    /// The answer with all that the list writes beside it.
    pub written: String,
    pub question: Question,
    /// How the word was spelt when its homework was set, if it has been corrected since.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub former_word: Option<String>,
}

/// The cards that a plan chooses from a list.
pub struct Deck {
    pub plan: LearningPlan,
    /// The one that the plan names.
    pub homework: Option<Homework>,
    pub list: Arc<WordList>,
    pub cards: Vec<Card>,
}

/// What all the rounds of a sitting have from its list.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setting {
    /// The list's name.
    pub list: String,
    /// That of the answers.
    pub alphabet: PackedAlphabet,
    pub question_language: String,
    /// The letters that the learner's keyboard may lack.
    pub keys: Vec<char>,
}

impl Setting {
    pub fn of(deck: &Deck) -> Self {
        let (questions, answers) = if deck.plan.turned {
            (deck.list.alphabet(), deck.list.meanings_alphabet())
        } else {
            (deck.list.meanings_alphabet(), deck.list.alphabet())
        };
        Self {
            list: deck.list.name().to_owned(),
            alphabet: PackedAlphabet::of(answers),
            question_language: questions.code().to_owned(),
            keys: deck.special_letters(),
        }
    }
}

impl Deck {
    /// Makes the deck for a plan. It fails if the plan names a category that the list lacks.
    pub fn load(solo: &Solo, plan: &LearningPlan) -> Result<Self> {
        let (list, ids) = solo.list(&plan.list)?;
        Self::new(plan.clone(), homework_of(solo, plan)?, list, &ids)
    }

    /// Makes the deck for a homework that this device has set.
    pub fn of_homework(solo: &Solo, homework: Homework) -> Result<Self> {
        let (list, ids) = solo.list(&homework.list)?;
        Self::new(LearningPlan::of(&homework), Some(homework), list, &ids)
    }

    /// Makes the deck for an earlier plan, without what a change to the list has made impossible.
    pub fn reload(solo: &Solo, plan: &LearningPlan) -> Result<Self> {
        let (list, ids) = solo.list(&plan.list)?;
        let mut plan = plan.clone();
        plan.categories
            .retain(|name| Pool::new(&list, Some(name)).is_ok());
        plan.turned = plan.turned && has_meanings(&list);
        let mut homework = homework_of(solo, &plan)?;
        if let Some(set) = homework.as_ref().filter(|set| !set.is_of_units()) {
            let entries = set.spellings();
            if !list.texts().any(|word| entries.contains_key(&ids.of(word))) {
                homework = None;
                plan.homework = None;
            }
        }
        Self::new(plan, homework, list, &ids)
    }

    /// Makes the cards of a list. A word in two categories makes one card, with both meanings.
    pub fn new(
        plan: LearningPlan,
        homework: Option<Homework>,
        list: Arc<WordList>,
        ids: &EntryIds,
    ) -> Result<Self> {
        let mut categories = Vec::new();
        for name in &plan.categories {
            categories.push(Pool::new(&list, Some(name))?.category());
        }
        let mut entries = list.entries();
        entries.retain(|entry| categories.is_empty() || categories.contains(&entry.category));
        let spellings = homework
            .as_ref()
            .map(Homework::spellings)
            .unwrap_or_default();
        entries.retain(|entry| spellings.is_empty() || spellings.contains_key(&ids.of(entry.text)));
        if entries.is_empty() {
            return Err(SchoolFault::WordsGone.into());
        }
        let mut meanings = HashMap::<&str, Vec<&str>>::new();
        for entry in &entries {
            let known = meanings.entry(entry.text).or_default();
            known.extend(entry.meaning.filter(|meaning| !known.contains(meaning)));
        }

        let synonyms = Synonyms::of(&list);
        let mut cards = Vec::new();
        for entry in entries {
            let Some(meaning) = meanings.remove(entry.text).map(|all| all.join("; ")) else {
                continue;
            };
            let meaning = Some(meaning.as_str()).filter(|meaning| !meaning.is_empty());
            let entry = Entry { meaning, ..entry };
            let (question, written) = match meaning {
                None if plan.test || plan.turned => continue,
                Some(meaning) if plan.turned => (synonyms.ask_meaning(&entry), meaning),
                _ => (Some(synonyms.ask_word(&entry)), entry.written),
            };
            let id = ids.of(entry.text);
            let as_set = spellings.get(&id).filter(|&&word| word != entry.text);
            cards.extend(question.map(|question| Card {
                id,
                former_word: as_set.map(|&word| word.to_owned()),
                subject: Subject {
                    word: entry.text.to_owned(),
                    language: list.alphabet().code().to_owned(),
                    meaning: meaning.map(str::to_owned),
                    is_turned: plan.turned,
                },
                category: entry.category.map(str::to_owned),
                written: written.to_owned(),
                question,
            }));
        }
        if cards.is_empty() {
            return Err(Error::invalid(Problem::NoMeanings));
        }
        Ok(Self {
            plan,
            homework,
            list,
            cards,
        })
    }

    /// The homework, if the plan asks its words as they were set. Anything else is the pupil's own
    /// revision, and is not handed in.
    pub fn set_work(&self) -> Option<&Homework> {
        let homework = self.homework.as_ref();
        homework.filter(|set| set.is_test == self.plan.test && set.is_turned == self.plan.turned)
    }

    /// All the cards, shuffled, unless they are too many for a test.
    pub fn test_order(&self, dice: &mut Dice) -> Result<Vec<&Card>> {
        if self.cards.len() > MOST_TESTED {
            return Err(SchoolFault::TestTooLong { most: MOST_TESTED }.into());
        }
        let mut cards: Vec<_> = self.cards.iter().collect();
        dice.shuffle(&mut cards);
        Ok(cards)
    }

    /// The letters of the answers that an English keyboard lacks, unless no keyboard could hold them.
    fn special_letters(&self) -> Vec<char> {
        let used = self
            .cards
            .iter()
            .flat_map(|card| card.question.answer().chars());
        let mut letters: Vec<_> = used
            .filter(|&sign| unicode::is_letter(sign) && !sign.is_ascii())
            .collect();
        letters.sort_by_key(|&letter| (letter.is_uppercase(), unicode::base(letter), letter));
        letters.dedup();
        if letters.len() > MOST_KEYS {
            letters.clear();
        }
        letters
    }
}

fn homework_of(solo: &Solo, plan: &LearningPlan) -> Result<Option<Homework>> {
    match &plan.homework {
        Some(id) => Homework::received(solo, &plan.list, id),
        None => Ok(None),
    }
}

impl Card {
    /// The spelling that the teacher's record has.
    pub fn word_as_set(&self) -> &str {
        self.former_word.as_ref().unwrap_or(&self.subject.word)
    }

    /// The word with its gender or plural, whichever way it is asked.
    pub fn written_word(&self) -> &str {
        match &self.question.meaning {
            Some(word) if self.subject.is_turned => word,
            _ => &self.written,
        }
    }

    /// The player's trace of the word, if they have met it.
    ///
    /// The same row may once have been read with its marks in the answer, cut at its first comma or
    /// slash, without its half-spaces, or with its sides swapped. What was learnt then still counts.
    pub fn trace(&self, solo: &Solo) -> Result<Option<Trace>> {
        let written = self.written_word();
        let cut = written.split([',', '/']).next().unwrap_or_default();
        let closed_up = self.subject.word.replace('\u{200c}', "");
        let mut subject = self.subject.clone();
        let mut trace = Memories::trace(solo, &subject)?;
        for former in [written, cut, &closed_up] {
            if trace.is_none() && former != self.subject.word {
                subject.word = former.to_owned();
                trace = Memories::trace_with_meaning(solo, &subject)?;
            }
        }
        match &self.subject.meaning {
            Some(meaning) if trace.is_none() && *meaning != self.subject.word => {
                subject.word.clone_from(meaning);
                subject.meaning = Some(self.subject.word.clone());
                subject.is_turned = !subject.is_turned;
                Memories::trace_with_meaning(solo, &subject)
            }
            _ => Ok(trace),
        }
    }
}
