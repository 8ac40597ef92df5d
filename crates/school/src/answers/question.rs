//! What makes an honest game a question of vocabulary.

use std::collections::HashMap;

use game::moves::Move;
use game::session::{Refusal, Session};
use lists::{Entry, WordList, is_article, masks, split_article};
use messages::{Message, messages};
use serde::{Deserialize, Serialize};

use super::differences::{Piece, differences};
use super::judge::{AnswerKey, Closeness};
use super::spelling::is_spelt_out;
use crate::Objection;

/// A sense that more words share is a label, such as "verb", and makes no synonyms.
const MOST_SYNONYMS: usize = 20;

/// What is asked, and how an answer is marked.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Question {
    pub meaning: Option<String>,
    pub key: AnswerKey,
    /// The list's other words with that meaning.
    pub synonyms: Vec<String>,
}

/// A whole answer that a learner has typed.
pub struct Attempt {
    pub typed: String,
    pub closeness: Closeness,
    /// The right answer that it is closest to.
    closest: String,
}

messages! {
    /// What a learner should notice about a whole answer that counted.
    pub enum Remark: "remark" {
        WrongArticle,
        WrongAccent,
        WrongSpelling,
        MindTheAccent { answer: String },
        MindTheCapital { answer: String },
    }
}

/// What the words of a list mean for each other's questions.
pub struct Synonyms<'a> {
    list: &'a WordList,
    by_sense: HashMap<String, Vec<&'a str>>,
    by_spelling: HashMap<String, Vec<&'a str>>,
    /// Whether most words start with a capital.
    words_have_capitals: bool,
    meanings_have_capitals: bool,
}

impl<'a> Synonyms<'a> {
    pub fn of(list: &'a WordList) -> Self {
        let entries = list.entries();
        let mut by_sense = HashMap::<_, Vec<_>>::new();
        let mut by_spelling = HashMap::<_, Vec<_>>::new();
        for entry in &entries {
            by_spelling
                .entry(entry.text.to_lowercase())
                .or_default()
                .push(entry.text);
            for sense in senses(entry) {
                by_sense.entry(sense).or_default().push(entry.text);
            }
        }
        by_sense.retain(|_, words| words.len() <= MOST_SYNONYMS);
        let is_habit = |side: fn(&Entry<'a>) -> &'a str| {
            let capitals = entries
                .iter()
                .filter(|entry| side(entry).starts_with(char::is_uppercase));
            2 * capitals.count() > entries.len()
        };
        Self {
            list,
            by_sense,
            by_spelling,
            words_have_capitals: is_habit(|entry| entry.text),
            meanings_have_capitals: is_habit(|entry| entry.meaning.unwrap_or_default()),
        }
    }

    /// The question that asks for an entry's word.
    pub fn ask_word(&self, entry: &Entry) -> Question {
        let others = |words: Option<&Vec<&str>>| -> Vec<String> {
            let words = words.into_iter().flatten();
            words
                .filter(|&&word| word != entry.text)
                .map(|&word| word.to_owned())
                .collect()
        };
        let mut term = entry.term();
        term.forms.push(entry.written.to_owned());
        Question {
            meaning: entry.meaning.map(str::to_owned),
            // "big, large" and "large" share a sense, so their words are synonyms.
            synonyms: senses(entry)
                .flat_map(|sense| others(self.by_sense.get(&sense)))
                .collect(),
            key: AnswerKey {
                term,
                language: self.list.alphabet().code().to_owned(),
                minds_case: !others(self.by_spelling.get(&entry.text.to_lowercase())).is_empty(),
                is_capital_a_habit: self.words_have_capitals,
            },
        }
    }

    /// The question that asks for an entry's meaning, if it has one.
    pub fn ask_meaning(&self, entry: &Entry) -> Option<Question> {
        Some(Question {
            meaning: Some(entry.written.to_owned()),
            synonyms: Vec::new(),
            key: AnswerKey {
                term: entry.meaning_term()?,
                language: self.list.meanings_alphabet().code().to_owned(),
                minds_case: false,
                is_capital_a_habit: self.meanings_have_capitals,
            },
        })
    }
}

impl Question {
    /// The right answer, without its marks.
    pub fn answer(&self) -> &str {
        &self.key.term.text
    }

    /// The meaning as it is shown, which must not give the answer away.
    pub fn shown(&self) -> Option<String> {
        let forms = self.key.term.forms.iter().map(String::as_str);
        let answers: Vec<_> = forms.chain([self.answer()]).collect();
        Some(masks::question(self.meaning.as_ref()?, &answers))
    }

    /// The word to guess for what was typed, or why that is no guess.
    pub fn whole_answer(
        &self,
        game: &Session,
        typed: &str,
        checks_length: bool,
    ) -> Result<String, Message> {
        let word = game.word();
        let closeness = self.judge(typed).closeness;
        let is_typed = |text: &str| game.has_same_letters(typed, text);
        let noun = |text| split_article(text).map(|(_, noun)| noun);
        let is_german =
            self.key.language == "de" && is_spelt_out(&typed.to_lowercase(), &word.to_lowercase());
        if is_typed(word) {
            return Ok(typed.to_owned());
        }
        if closeness <= Closeness::Capital
            || is_german
            || self.key.term.forms.iter().any(|form| is_typed(form))
        {
            return Ok(word.to_owned());
        }
        if noun(word).is_some_and(is_typed) {
            return Err(Objection::NeedsArticle.into());
        }
        if is_article(typed) && noun(word).is_some() {
            return Err(Refusal::NoWord.into());
        }
        for synonym in &self.synonyms {
            if is_typed(synonym) || noun(synonym).is_some_and(is_typed) {
                let word = synonym.clone();
                return Err(Objection::Synonym { word }.into());
            }
        }
        // A wrong article is an attempt, even if it changes the length.
        Ok(game.whole_answer(typed, checks_length && closeness != Closeness::Article)?)
    }

    pub fn judge(&self, typed: &str) -> Attempt {
        let (closeness, closest) = self.key.judge(typed);
        Attempt {
            typed: typed.to_owned(),
            closeness,
            closest: closest.to_owned(),
        }
    }

    /// The whole answers so far, in order.
    pub fn attempts(&self, game: &Session) -> Vec<Attempt> {
        let typed = game.moves().iter().filter_map(Move::typed);
        typed
            .filter(|typed| !typed.is_empty())
            .map(|typed| self.judge(typed))
            .collect()
    }

    pub fn is_synonym(&self, typed: &str) -> bool {
        let mut key = self.key.clone();
        self.synonyms.iter().any(|word| {
            key.term = AnswerKey::of_text(word).term;
            key.judge(typed).0 == Closeness::Right
        })
    }

    /// What to say about the form of the latest move, if that was a whole answer.
    pub fn remark(&self, game: &Session) -> Option<Remark> {
        let typed = game.moves().last()?.typed()?;
        let answer = self.answer().to_owned();
        match self.judge(typed).closeness {
            Closeness::Article => Some(Remark::WrongArticle),
            Closeness::Accent if game.is_over() => Some(Remark::MindTheAccent { answer }),
            Closeness::Accent => Some(Remark::WrongAccent),
            Closeness::Capital if game.is_over() => Some(Remark::MindTheCapital { answer }),
            Closeness::Spelling => Some(Remark::WrongSpelling),
            _ => None,
        }
    }
}

impl Attempt {
    /// What was typed, with its faults marked.
    pub fn differences(&self) -> Vec<Piece> {
        differences(&self.typed, &self.closest)
    }
}

fn senses(entry: &Entry) -> impl Iterator<Item = String> {
    let senses = entry.meaning.unwrap_or_default().split([',', ';', '/']);
    senses
        .map(|sense| sense.trim().to_lowercase())
        .filter(|sense| !sense.is_empty())
}
