//! What the reader of word lists needs of an alphabet, beyond the library's promise.

use std::collections::BTreeSet;

use super::{Alphabet, definition, unicode};
use crate::Error;
use crate::letter::Letter;

impl Alphabet {
    /// The words of one of the language's fields in `alphabets.txt`.
    #[doc(hidden)]
    pub fn field(&self, name: &str) -> impl Iterator<Item = &'static str> {
        definition::field(self.0.definition.lines, name)
    }

    /// This alphabet with a letter for each accented letter that it folds, and for each that
    /// `text` borrows.
    #[doc(hidden)]
    pub fn with_strict_accents(&self, text: &str) -> Result<Self, Error> {
        let borrowed = text.chars().filter(|&c| !c.is_ascii() && !self.owns(c));
        let accented: BTreeSet<_> = borrowed
            .map(unicode::small)
            .chain(self.0.definition.accented())
            .collect();
        let mut definition = self.0.definition.clone();
        for letter in accented {
            if let Some(&[plain]) = self.fold(letter).as_deref()
                && !definition.letters.contains(&letter)
                && !letter.is_ascii()
            {
                definition.promote(letter, self.plain(plain));
            }
        }
        if definition.letters.len() > Letter::LIMIT {
            return Err(Error::TooManyLetters(definition.letters.len()));
        }
        Ok(Self::new(definition))
    }
}
