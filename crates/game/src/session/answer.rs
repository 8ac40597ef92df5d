//! Judging a whole answer: its variants, and in a lesson its article and accents.

use super::spelling::{Closeness, is_spelt_out, noun};
use super::{LONGEST_GUESS, Refusal, Session};
use lists::is_article;

messages::messages! {
    /// What a learner should notice about a whole answer that counted.
    pub enum Remark: "remark" {
        WrongArticle,
        WrongAccent,
        WrongSpelling,
        MindTheAccent { answer: String },
        MindTheCapital { answer: String },
    }
}

impl Session {
    /// The word to guess for what was typed, or why it is no guess.
    pub(super) fn whole_answer(&self, typed: &str, checks_length: bool) -> Result<String, Refusal> {
        let (alphabet, terms) = (self.deal.alphabet(), &self.deal.terms);
        if typed.chars().count() > LONGEST_GUESS {
            return Err(Refusal::NoWord);
        }
        let letters = alphabet
            .letters_of(typed)
            .map_err(|error| self.refusal(error))?;
        let is_typed = |text: &str| alphabet.letters_of(text).as_ref() == Ok(&letters);
        match terms.secret() {
            Some(secret) if is_typed(secret) => return Ok(typed.to_owned()),
            Some(secret) if terms.variants.iter().any(|variant| is_typed(variant)) => {
                return Ok(secret.to_owned());
            }
            _ => {}
        }
        if let Some(question) = &terms.question {
            let is_bare_verb = self.word().strip_prefix("to ").is_some_and(is_typed);
            if is_bare_verb || alphabet.code() == "de" && is_spelt_out(typed, self.word()) {
                return Ok(self.word().to_owned());
            }
            if noun(self.word()).is_some_and(is_typed) {
                return Err(Refusal::NeedsArticle);
            }
            if is_article(&typed.to_lowercase()) && noun(self.word()).is_some() {
                return Err(Refusal::NoWord);
            }
            let mut synonyms = question.synonyms.iter();
            let is_meant = |word: &&String| is_typed(word) || noun(word).is_some_and(is_typed);
            if let Some(word) = synonyms.find(is_meant) {
                return Err(Refusal::Synonym { word: word.clone() });
            }
            if self.attempt(typed).closeness == Closeness::Article {
                return Ok(typed.to_owned());
            }
        }
        match (
            letters.len(),
            self.game.opening().lexicon().shape().letters(),
        ) {
            (typed, letters) if typed != letters && checks_length => {
                Err(Refusal::WrongLength { typed, letters })
            }
            (1, 2..) => Err(Refusal::NoWord),
            _ => Ok(typed.to_owned()),
        }
    }

    pub(super) fn remark(&self) -> Option<Remark> {
        self.deal.terms.question.as_ref()?;
        let typed = self.moves.last()?.typed()?;
        let answer = self.word().to_owned();
        match (self.attempt(typed).closeness, self.is_over()) {
            (Closeness::Article, _) => Some(Remark::WrongArticle),
            (Closeness::Accent, false) => Some(Remark::WrongAccent),
            (Closeness::Accent, true) => Some(Remark::MindTheAccent { answer }),
            (Closeness::Capital, true) if self.deal.terms.rung().is_some() => {
                Some(Remark::MindTheCapital { answer })
            }
            (Closeness::Spelling, _) if self.deal.terms.rung().is_some() => {
                Some(Remark::WrongSpelling)
            }
            _ => None,
        }
    }
}
