//! What makes an honest game a question of vocabulary.

use game::moves::Move;
use game::session::{Refusal, Session};
use lists::{Entry, is_article, masks};
use messages::{Message, messages};
use serde::{Deserialize, Serialize};

use super::spelling::{self, Closeness, Piece, is_spelt_out, noun};
use crate::Objection;

/// The meaning by which a game's secret is asked for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    pub meaning: Option<String>,
    /// The list's other words with that meaning.
    pub synonyms: Vec<String>,
    /// Whether the list has another word that differs only in its capitals.
    pub minds_case: bool,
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

impl Question {
    /// The question for one word of a list's `entries`.
    pub fn new(word: &str, meaning: Option<&str>, entries: &[Entry]) -> Self {
        let mut question = Self {
            meaning: meaning.map(str::to_owned),
            synonyms: Vec::new(),
            minds_case: false,
        };
        let small = word.to_lowercase();
        let wanted = senses(meaning);
        for other in entries.iter().filter(|other| other.text != word) {
            question.minds_case |= other.text.to_lowercase() == small;
            // "big, large" and "large" share a sense, so their words are synonyms.
            if senses(other.meaning)
                .iter()
                .any(|sense| wanted.contains(sense))
            {
                question.synonyms.push(other.text.to_owned());
            }
        }
        question
    }

    /// The meaning as it is shown, which must not give the answer away.
    pub fn shown(&self, game: &Session) -> Option<String> {
        let answers = game.deal().terms.answers();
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
        let is_typed = |text: &str| game.has_same_letters(typed, text);
        if is_typed(word)
            || game
                .deal()
                .terms
                .variants
                .iter()
                .any(|variant| is_typed(variant))
        {
            return Ok(game.whole_answer(typed, false)?);
        }
        let is_bare_verb = word.strip_prefix("to ").is_some_and(is_typed);
        let is_german = game.deal().alphabet().code() == "de";
        if is_bare_verb || is_german && is_spelt_out(typed, word) {
            return Ok(word.to_owned());
        }
        if noun(word).is_some_and(is_typed) {
            return Err(Objection::NeedsArticle.into());
        }
        if is_article(&typed.to_lowercase()) && noun(word).is_some() {
            return Err(Refusal::NoWord.into());
        }
        for synonym in &self.synonyms {
            if is_typed(synonym) || noun(synonym).is_some_and(is_typed) {
                let word = synonym.clone();
                return Err(Objection::Synonym { word }.into());
            }
        }
        // A wrong article is an attempt, even if it changes the length.
        let has_wrong_article = self.judge(game, typed).closeness == Closeness::Article;
        Ok(game.whole_answer(typed, checks_length && !has_wrong_article)?)
    }

    /// How close an answer is to the nearest right one. Several right ones in a row are right too.
    pub fn judge(&self, game: &Session, typed: &str) -> Attempt {
        let mut attempt = self.nearest(game, typed);
        let mut parts = typed.split([',', ';', '/']);
        if parts.all(|part| self.nearest(game, part.trim()).closeness == Closeness::Right) {
            attempt.closeness = Closeness::Right;
        }
        attempt
    }

    /// The whole answers so far, in order.
    pub fn attempts(&self, game: &Session) -> Vec<Attempt> {
        let typed = game.moves().iter().filter_map(Move::typed);
        typed
            .filter(|typed| !typed.is_empty())
            .map(|typed| self.judge(game, typed))
            .collect()
    }

    pub fn is_synonym(&self, typed: &str) -> bool {
        let is_meant = |word: &String| spelling::closeness(typed, word, false) == Closeness::Right;
        self.synonyms.iter().any(is_meant)
    }

    /// What to say about the form of the latest move, if that was a whole answer.
    pub fn remark(&self, game: &Session) -> Option<Remark> {
        let typed = game.moves().last()?.typed()?;
        let answer = game.word().to_owned();
        match self.judge(game, typed).closeness {
            Closeness::Article => Some(Remark::WrongArticle),
            Closeness::Accent if game.is_over() => Some(Remark::MindTheAccent { answer }),
            Closeness::Accent => Some(Remark::WrongAccent),
            Closeness::Capital if game.is_over() => Some(Remark::MindTheCapital { answer }),
            Closeness::Spelling => Some(Remark::WrongSpelling),
            _ => None,
        }
    }

    fn nearest(&self, game: &Session, typed: &str) -> Attempt {
        let mut closest = game.word();
        let mut closeness = spelling::closeness(typed, closest, self.minds_case);
        for variant in &game.deal().terms.variants {
            let to_variant = spelling::closeness(typed, variant, self.minds_case);
            if to_variant < closeness {
                closest = variant;
                closeness = to_variant;
            }
        }
        Attempt {
            typed: typed.to_owned(),
            closeness,
            closest: closest.to_owned(),
        }
    }
}

impl Attempt {
    /// What was typed, with its faults marked.
    pub fn differences(&self) -> Vec<Piece> {
        spelling::differences(&self.typed, &self.closest)
    }
}

fn senses(meaning: Option<&str>) -> Vec<String> {
    let senses = meaning.unwrap_or_default().split([',', ';', '/']);
    senses
        .map(|sense| sense.trim().to_lowercase())
        .filter(|sense| !sense.is_empty())
        .collect()
}
