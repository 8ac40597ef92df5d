//! One word or phrase of a list.

use serde::Serialize;

use super::marks::{self, Marked, Style};

/// A word or a phrase, with its category and its clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Entry<'a> {
    /// The answer, without any marks.
    pub text: &'a str,
    pub category: Option<&'a str>,
    /// The clue: the meaning and the marks, with the answer masked. List files call it the hint.
    pub hint: Option<&'a str>,
    #[serde(skip)]
    pub(super) meaning: Option<&'a str>,
    #[serde(skip)]
    pub(super) written: &'a str,
    #[serde(skip)]
    pub(crate) written_meaning: &'a str,
}

impl<'a> Entry<'a> {
    /// Returns the question for a learner, which is the hint without any marks.
    pub fn meaning(&self) -> Option<&'a str> {
        self.meaning
    }

    /// Returns the word as the list writes it, with its marks.
    pub fn written(&self) -> &'a str {
        self.written
    }

    /// Returns the other whole answers that count, such as amiga for `amigo/a`.
    pub fn variants(&self) -> Vec<String> {
        self.marked().variants
    }

    /// Returns what the list says beside the word, each in its brackets: `(m)`, `(sang, sung)`.
    pub fn marks(&self) -> Vec<String> {
        self.marked().marks
    }

    /// Parses the written form again, since marks and variants are not stored.
    pub(super) fn marked(&self) -> Marked {
        if self.written == self.text {
            return Marked::default();
        }
        let has_meaning = !self.written_meaning.is_empty();
        marks::parse(self.written, has_meaning, Style::from_answer(self.text)).unwrap_or_default()
    }
}
