//! How the cells of a column are written, so that a title, a header or a heading stands out.

use super::lines::item;
use super::text::{has_letter, is_capitalised, share, word_count};

const TRAITS: [fn(&str) -> bool; 8] = [
    has_letter,
    is_capitalised,
    |text| {
        text.chars().filter(|c| c.is_uppercase()).count() > 3 && !text.contains(char::is_lowercase)
    },
    |text| text.contains(|c: char| c.is_ascii_digit()),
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

    /// About how many traits a text has that are rare in the column.
    pub fn surprise(&self, text: &str) -> f64 {
        let rare = TRAITS
            .iter()
            .zip(self.0)
            .filter(|&(has, rate)| rate < 0.4 && has(text));
        rare.map(|(_, rate)| 1.0 - rate / 0.4).sum()
    }
}
