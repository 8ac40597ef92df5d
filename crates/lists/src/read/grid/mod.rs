//! A file as rows of cells.
//!
//! A text is split as it is read, so a dictionary is never copied into a table.

mod cut;
pub mod lines;
mod row;
mod separator;

use std::borrow::Cow;

use super::roles::{Arrangement, Columns, Role};
pub use cut::{Cards, Cut};
pub use row::{Row, Style};
pub use separator::{QUOTES, Separator, has_plain_separator, is_sign, unquoted};

/// One text or table of a file, with all that its format says about it. A workbook has a part for
/// each sheet.
#[derive(Default)]
pub struct Part<'t> {
    /// The text, unless the format has `rows` of its own.
    pub text: Cow<'t, str>,
    pub rows: Vec<Row>,
    /// The sheet's name, if there are several.
    pub name: String,
    /// The category of the entries that have no other.
    pub category: String,
    /// Whether it was saved as a table, so that even one column may have a header.
    pub is_table: bool,
    /// The separator, if the format fixes it.
    pub separator: Option<Separator>,
    /// The columns, if the format fixes them. It then has no titles, topic rows or header.
    pub columns: Option<Columns>,
}

impl<'t> Part<'t> {
    pub fn text(text: impl Into<Cow<'t, str>>) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }

    /// Wraps rows that a person laid out.
    pub fn table(rows: Vec<Row>) -> Self {
        Self {
            rows,
            is_table: true,
            ..Self::default()
        }
    }

    /// Wraps records that a program wrote.
    pub fn records(rows: Vec<Row>, roles: &[Role]) -> Self {
        Self {
            rows,
            separator: Some(Separator::None),
            columns: Some(Arrangement::Roles(roles.into()).into()),
            ..Self::default()
        }
    }

    /// Iterates over the rows that hold something.
    pub fn rows<'a>(&'a self, cut: &'a Cut) -> impl Iterator<Item = Row> {
        self.rows_with(&self.text, cut)
    }

    /// Returns the first rows, from which the layout is told.
    pub fn sample(&self, cut: &Cut) -> Vec<Row> {
        let rows = self.rows_with(lines::head(&self.text), cut);
        rows.take(crate::limits::SAMPLED_ROWS).collect()
    }

    fn rows_with<'a>(&'a self, text: &'a str, cut: &'a Cut) -> impl Iterator<Item = Row> {
        let own = self.rows.iter().flat_map(|row| cut.split_cells(row));
        own.chain(cut.split_text(text))
            .filter(|row| row.width() > 0)
    }
}
