//! How the cells of a column are usually written, so that a title, a header or a heading stands
//! out.

use super::grid::lines::item;
use crate::text::{has_digit, has_letter, is_capitalised, share, word_count};

/// The properties in which an unusual cell may differ from the rest of its column.
const TRAITS: [fn(&str) -> bool; 8] = [
    has_letter,
    is_capitalised,
    |text| {
        text.chars().filter(|c| c.is_uppercase()).count() > 3 && !text.contains(char::is_lowercase)
    },
    has_digit,
    |text| text.contains(' ') && text.ends_with(|c: char| c.is_ascii_digit()),
    |text| word_count(text) > 2,
    |text| text.starts_with(['%', '=', '*', '_', '>', '~', '-']),
    |text| item(text).is_none(),
];

/// The share of a column's cells that have each trait.
#[derive(Clone, Copy, Debug, Default)]
pub struct Habits([f64; TRAITS.len()]);

impl Habits {
    pub fn of(cells: &[&str]) -> Self {
        Self(TRAITS.map(|has| share(cells, |cell| has(cell))))
    }

    /// Scores how unusual a text is: up to 1 for each of its traits that is rare in the column.
    pub fn surprise(&self, text: &str) -> f64 {
        let rare = TRAITS
            .iter()
            .zip(self.0)
            .filter(|&(has, rate)| rate < 0.4 && has(text));
        rare.map(|(_, rate)| 1.0 - rate / 0.4).sum()
    }
}
