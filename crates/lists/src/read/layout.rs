//! How a list is laid out in its file.

use super::grid::lines::heading;
use super::grid::{Cut, Row, Separator, Style, has_plain_separator};
use super::names::{is_listed, is_numbered_category};
use super::roles::{Columns, LoneCell, Role};
use crate::text::{has_digit, has_letter, is_capitalised, is_sentence, share, word_count};

/// The most words in a line that names a topic without being marked as a heading.
const TOPIC_WORDS: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub cut: Cut,
    pub columns: Columns,
    /// How many rows stand above the entries: the titles, and then any header.
    pub top_rows: usize,
    pub header: Option<Row>,
    pub habits: Habits,
    /// Whether a category is written only on the first of its rows.
    pub fills_down: bool,
    /// The languages that the header names over the words and over the meanings.
    pub languages: [Option<&'static str>; 2],
}

/// What is usual in a list's rows, so that a title or a topic stands out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Habits {
    /// Whether the rows have several cells.
    pub is_wide: bool,
    pub has_items: bool,
    pub has_gaps: bool,
    has_capitals: bool,
    is_bold: bool,
}

impl Habits {
    pub fn of(rows: &[Row]) -> Self {
        let rows: Vec<_> = rows.iter().filter(|row| !row.is_other()).collect();
        let is_wide = share(&rows, |row| row.width() > 1) > 0.33;
        // Lone cells are the ones that are compared with these habits.
        let full = || rows.iter().filter(|row| !is_wide || row.width() > 1);
        let is_usual = |test: fn(&Row) -> bool| share(full(), |row| test(row)) > 0.4;
        Self {
            is_wide,
            has_items: share(full(), |row| row.style == Style::Item) > 0.55,
            has_gaps: share(rows.windows(2), |pair| pair[0].line + 1 < pair[1].line) > 0.5,
            has_capitals: is_usual(|row| row.filled().any(|(_, cell)| is_capitalised(cell))),
            is_bold: is_usual(|row| row.style == Style::Bold),
        }
    }
}

impl Layout {
    /// Whether a row names the topic of the words under it. The first row counts as after a gap.
    pub fn is_topic(&self, row: &Row, follows_gap: bool) -> bool {
        let habits = &self.habits;
        let text = row.first();
        if row.width() > 1 {
            // A topic may have its translation beside it, or be cut in two as `Unit 1 - Food` is.
            let is_named = is_numbered_category(text) && !has_digit(row.cell(1));
            return row.filled().all(|(_, cell)| heading(cell).is_some())
                || is_named && row.width() == 2 && self.columns.first(Role::Category).is_none();
        }
        let is_unlike_the_words = is_capitalised(text) && !habits.has_capitals;
        let is_set_apart = follows_gap && !habits.has_gaps;
        // In a list of `word: meaning`, a closing colon may only lack its meaning.
        let has_colons = self.cut.separator == Separator::text(":") && text.ends_with(':');
        let is_pair = has_plain_separator(text);
        let is_marked = heading(text).is_some()
            && (!has_colons || is_set_apart && is_unlike_the_words)
            || row.style == Style::Bold && !habits.is_bold && !is_pair;
        let is_numbered = is_numbered_category(text)
            || habits.is_wide
                && text.contains(' ')
                && text.ends_with(|c: char| c.is_ascii_digit())
                && !is_listed("sheet", text);
        let lacks_its_bullet = habits.has_items && row.style != Style::Item;
        let is_name = word_count(text) <= TOPIC_WORDS && !is_sentence(text);
        let is_section = match self.columns.lone {
            LoneCell::Topic => return true,
            LoneCell::Section => is_set_apart || is_unlike_the_words,
            _ => lacks_its_bullet && !is_pair && !text.starts_with(char::is_lowercase),
        };
        has_letter(text) && (is_marked || is_name && (is_numbered || is_section))
    }
}
