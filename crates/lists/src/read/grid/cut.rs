//! Cutting a text into rows, and each row into cells.

use itertools::Itertools;

use super::lines::{self, comment, is_bracketed_heading, stated_language};
use super::row::{Row, Style};
use super::separator::{Separator, is_quoted, unquoted};
use crate::limits;
use crate::message::Reason;

/// What separates the rows of a text. This is the value of `--card-separator`.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Cards {
    #[default]
    Line,
    BlankLine,
    /// A row is this many lines.
    Lines(u8),
    Text(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cut {
    pub cards: Cards,
    pub separator: Separator,
    /// The most cells in a row. What follows the last stays in it.
    pub width: Option<usize>,
    /// Whether most rows start with a bullet or a number, which is taken off.
    pub has_bullets: bool,
}

impl Cut {
    /// Splits a whole text into rows, some of which may be empty.
    pub fn split_text<'a>(&'a self, mut rest: &'a str) -> impl Iterator<Item = Row> {
        let mut line = 1;
        std::iter::from_fn(move || {
            if rest.is_empty() {
                return None;
            }
            let (card, next) = self.first_card(rest);
            let row = self.split_card(line, card);
            line += match self.cards {
                Cards::Text(_) => 1,
                _ => card.matches('\n').count() as u32,
            };
            rest = next;
            Some(row)
        })
    }

    /// Splits a text into its first row and the rest. A comment or an empty line is a row.
    fn first_card<'t>(&self, text: &'t str) -> (&'t str, &'t str) {
        let lines = text.split_inclusive('\n');
        let is_filled = |line: &&str| !line.trim().is_empty();
        let length = match &self.cards {
            Cards::Text(between) => return text.split_once(between).unwrap_or((text, "")),
            _ if let Some(first) = lines.clone().next()
                && (!is_filled(&first) || comment(first).is_some()) =>
            {
                first.len()
            }
            Cards::Line => self.record_length(text),
            Cards::BlankLine => lines.take_while(is_filled).map(str::len).sum(),
            &Cards::Lines(count) => {
                let mut filled = 0;
                let card = lines.take_while_inclusive(|line| {
                    filled += u8::from(is_filled(line));
                    filled < count
                });
                card.map(str::len).sum()
            }
        };
        text.split_at(length)
    }

    /// Measures the first line, and those into which a quoted cell goes on.
    ///
    /// A parser of CSV would let one stray quote swallow the lines after it, and lists are typed
    /// by hand.
    fn record_length(&self, text: &str) -> usize {
        let is_unpaired = |line: &str| line.matches('"').count() % 2 == 1;
        let mut lines = text.split_inclusive('\n');
        let first = lines.next().unwrap_or_default();
        if !is_unpaired(first) {
            return first.len();
        }
        let more = lines.take_while_inclusive(|line| !is_unpaired(line));
        let length = first.len() + more.map(str::len).sum::<usize>();
        let cells = self.separator.cells(&text[..length], limits::ITEMS);
        let is_one_row = cells
            .iter()
            .all(|cell| !cell.contains('\n') || is_quoted(cell));
        if is_one_row { length } else { first.len() }
    }

    /// Splits one typed row into its cells.
    pub fn split_card(&self, line: u32, card: &str) -> Row {
        if stated_language(card).is_some() {
            return Row::default();
        }
        if comment(card).is_some() {
            return Row::other(line, Reason::Heading, card);
        }
        if is_bracketed_heading(card.trim()) {
            return Row::new(line, Style::Plain, &[card]);
        }
        // A number that has a tab after it is a column of its own.
        let item = self.without_bullet(card).filter(|item| {
            let bullet = &card[..card.trim_end().len() - item.len()];
            self.separator != Separator::Delimiter(b'\t') || !bullet.contains('\t')
        });
        let style = if item.is_some() {
            Style::Item
        } else {
            Style::Plain
        };
        let width = self.width.unwrap_or(limits::ITEMS + 1);
        let cells = self.separator.cells(item.unwrap_or(card), width);
        let cells = cells.into_iter().map(unquoted).collect();
        Row { line, style, cells }
    }

    /// Splits a row that has cells already. If each holds the separator, each is a typed row.
    pub fn split_cells(&self, row: &Row) -> Vec<Row> {
        let is_typed = self.separator != Separator::None
            && !row.is_other()
            && (row.width() == 1 || row.filled().all(|(_, cell)| self.separator.is_in(cell)));
        if is_typed {
            let cards = row.cells.iter().flat_map(|cell| cell.lines());
            let rows = cards.map(|card| self.split_card(row.line, card));
            let styled = |typed: Row| match typed.style {
                Style::Plain => Row {
                    style: row.style,
                    ..typed
                },
                _ => typed,
            };
            return rows.map(styled).collect();
        }
        let mut row = row.clone();
        if let Some(first) = row.cells.first_mut()
            && let Some(item) = self.without_bullet(first)
        {
            *first = item.to_owned();
            if row.style == Style::Plain {
                row.style = Style::Item;
            }
        }
        vec![row]
    }

    fn without_bullet<'t>(&self, card: &'t str) -> Option<&'t str> {
        self.has_bullets.then(|| lines::item(card.trim()))?
    }
}
