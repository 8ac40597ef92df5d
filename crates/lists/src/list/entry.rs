//! One word or phrase of a list.

use super::term::{Marks, Term};
use crate::text::{has_letter, is_capitalised, is_sentence, non_empty};

/// A word or a phrase, with its category and its meaning, as the list writes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    /// The answer, without any marks.
    pub text: &'a str,
    /// The word with its marks.
    pub written: &'a str,
    pub category: Option<&'a str>,
    pub meaning: Option<&'a str>,
}

impl Entry<'_> {
    /// Takes the word apart.
    pub fn term(&self) -> Term {
        // A comma that has stayed in the answer was judged to be part of it.
        let marks = match self.meaning {
            None => Marks::Grammar,
            Some(_) if self.text.contains(',') => Marks::Remarks,
            Some(_) => Marks::Synonyms,
        };
        let mut term = Term::parse(self.written, marks);
        // An earlier release may have stored another answer, and both are right.
        if term.text != self.text {
            let parsed = std::mem::replace(&mut term.text, self.text.to_owned());
            term.forms.push(parsed);
        }
        term
    }

    /// Takes the meaning apart, so that it can be asked for. Its other senses are its forms.
    pub fn meaning_term(&self) -> Option<Term> {
        let meaning = self.meaning?;
        // The translation of a phrase is a phrase, whose commas part nothing.
        let is_phrase =
            self.text.contains(',') || is_sentence(self.text) && is_capitalised(self.text);
        let marks = if is_phrase {
            Marks::Remarks
        } else {
            Marks::Synonyms
        };
        let senses = meaning
            .split(';')
            .filter_map(|sense| non_empty(sense.trim()));
        let mut term = Term::parse(senses.clone().next().unwrap_or(meaning), marks);
        for sense in senses {
            let other = Term::parse(sense, marks);
            // `twelve (12)` says the same thing twice.
            let parts = sense
                .split(['(', ')', '/'])
                .flat_map(|part| part.split(", "));
            let parts = parts.filter_map(|part| non_empty(part.trim()));
            if has_letter(sense) && parts.clone().any(|part| part.parse::<u64>().is_ok()) {
                term.forms.extend(parts.map(String::from));
            }
            term.forms.push(other.text);
            term.forms.extend(other.forms);
            term.forms.push(sense.to_owned());
        }
        term.forms.push(meaning.to_owned());
        Some(term)
    }

    /// Returns the meaning, followed by the notes on the word. It may hold the answer, so a game
    /// must [mask](super::masks::clue) it.
    pub fn hint(&self) -> Option<String> {
        let mut parts: Vec<_> = self.meaning.into_iter().map(String::from).collect();
        if self.written != self.text {
            parts.extend(self.term().notes);
        }
        (!parts.is_empty()).then(|| parts.join(" "))
    }
}
