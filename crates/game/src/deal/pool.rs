//! The part of a list that a game may draw from.

use std::collections::BTreeMap;

use dice::Dice;
use lists::{Entry, WordList};
use rules::{Lexicon, Shape};

use crate::{Error, Fault, Result, text};

/// A whole list, or one of its categories.
pub struct Pool<'a> {
    list: &'a WordList,
    category: Option<&'a str>,
}

impl<'a> Pool<'a> {
    /// Chooses a category, which may be typed in any case, or else the whole list.
    pub fn new(list: &'a WordList, category: Option<&str>) -> Result<Self> {
        let category = category.map(|typed| find_category(list, typed));
        let category = category.transpose()?;
        Ok(Self { list, category })
    }

    pub fn category(&self) -> Option<&'a str> {
        self.category
    }

    pub fn entries(&self) -> Vec<Entry<'a>> {
        let mut entries = self.list.entries();
        entries.retain(|entry| self.category.is_none() || entry.category == self.category);
        entries
    }

    /// The entries that are words of this many letters, or without a length all of them.
    pub fn of_length(&self, length: Option<usize>) -> Result<Vec<Entry<'a>>> {
        let mut entries = self.entries();
        if let Some(length) = length {
            let shape = Ok(Shape::word(length));
            entries.retain(|entry| Shape::of(self.list.alphabet(), entry.text) == shape);
            if entries.is_empty() {
                return Err(self.lacks_length(length));
            }
        }
        Ok(entries)
    }

    /// The number of texts of each shape.
    pub fn shapes(&self) -> BTreeMap<Shape, usize> {
        let mut shapes = BTreeMap::new();
        let mut plain_words = [0; 64];
        for text in self.texts() {
            // A list holds only letters of its alphabet, so most of a dictionary needs no folding.
            if text.len() < plain_words.len() && text.bytes().all(|b| b.is_ascii_alphabetic()) {
                plain_words[text.len()] += 1;
            } else if let Ok(shape) = Shape::of(self.list.alphabet(), text) {
                *shapes.entry(shape).or_default() += 1;
            }
        }
        for (length, count) in plain_words.into_iter().enumerate() {
            if count > 0 {
                *shapes.entry(Shape::word(length)).or_default() += count;
            }
        }
        shapes
    }

    /// The lengths of the entries that are only letters, ascending.
    pub fn lengths(&self) -> Vec<usize> {
        let words = self.shapes().into_keys().filter(Shape::is_word);
        words.map(|shape| shape.letters()).collect()
    }

    /// The texts of one shape. If there are none, the error says which lengths there are.
    pub fn lexicon(&self, shape: &Shape) -> Result<Lexicon> {
        let alphabet = self.list.alphabet();
        let lexicon = if self.category.is_none() && shape.is_word() {
            Lexicon::new(
                alphabet,
                shape,
                self.list.texts_that_may_have(shape.letters()),
            )
        } else {
            Lexicon::new(alphabet, shape, self.texts())
        };
        lexicon.map_err(|_| self.lacks_length(shape.letters()))
    }

    /// The error for a length that no word has.
    pub fn lacks_length(&self, length: usize) -> Error {
        let mut list = self.list.name().to_owned();
        if let Some(category) = self.category {
            list += &format!(" ({category})");
        }
        let known = text::ranges(&self.lengths());
        if known.is_empty() {
            return Fault::OnlyPhrases { list, length }.into();
        }
        Fault::NoSuchLength {
            list,
            length,
            known,
        }
        .into()
    }

    fn texts(&self) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        match self.category {
            None => Box::new(self.list.texts()),
            Some(_) => Box::new(self.entries().into_iter().map(|entry| entry.text)),
        }
    }

    /// Draws a shape for an evil game, each as likely as it is common.
    ///
    /// A host needs words to dodge among, so rare shapes are passed over. Those that are
    /// `preferred` are taken if any of them is common.
    pub fn draw_shape(&self, preferred: impl Fn(&Shape) -> bool, dice: &mut Dice) -> Shape {
        let mut shapes = self.shapes();
        let most = shapes.values().copied().max().unwrap_or_default();
        shapes.retain(|_, count| *count * 3 > most);
        if shapes.keys().any(&preferred) {
            shapes.retain(|shape, _| preferred(shape));
        }
        let mut lot = dice.below(shapes.values().sum());
        for (shape, count) in shapes {
            if lot < count {
                return shape;
            }
            lot -= count;
        }
        unreachable!("a pool is never empty")
    }
}

fn find_category<'a>(list: &'a WordList, typed: &str) -> Result<&'a str, Fault> {
    let categories = list.categories();
    let exact = categories.iter().find(|&&name| name == typed);
    let folded = typed.trim().to_lowercase();
    let alike = categories.iter().find(|name| name.to_lowercase() == folded);
    let list = list.name().to_owned();
    match exact.or(alike) {
        Some(category) => Ok(category),
        None if categories.is_empty() => Err(Fault::NoCategories { list }),
        None => Err(Fault::NoSuchCategory {
            list,
            category: typed.to_owned(),
            known: categories.join(", "),
        }),
    }
}
