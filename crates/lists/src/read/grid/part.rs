//! What a format's reader produces.

use std::borrow::Cow;

use super::layout::{Arrangement, Columns, Layout, Role, Separator};
use super::{Grid, Sheet};

/// One text or table of a file, with all that its format says about the layout. A workbook has a
/// part for each sheet.
#[derive(Default)]
pub struct Part<'t> {
    /// The text, unless the file has `cells` of its own.
    pub text: Cow<'t, str>,
    pub cells: Option<Sheet>,
    /// The sheet's name, if there are several.
    pub name: String,
    /// The category of the entries that have no other.
    pub category: String,
    /// Whether it was saved as a table, so that even one column may have a header.
    pub is_table: bool,
    /// The separator, if the format fixes it.
    pub separator: Option<Separator>,
    /// The columns, if the format fixes them.
    pub columns: Option<Columns>,
    /// Whether the format marks the first row as a header.
    pub has_header: bool,
    /// Another way to read it than by `columns`.
    pub other_columns: Option<Columns>,
}

impl<'t> Part<'t> {
    /// Wraps a text whose layout is still to be guessed.
    pub fn text(text: impl Into<Cow<'t, str>>) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }

    /// Wraps records that a program wrote, which have no titles and no header.
    pub fn records(cells: Sheet, roles: &[Role]) -> Self {
        Self {
            cells: Some(cells),
            columns: Some(Columns::without_header(Arrangement::Roles(roles.into()))),
            ..Self::default()
        }
    }

    /// Wraps a table that a person made, whose columns are still to be guessed.
    pub fn table(cells: Sheet) -> Self {
        Self {
            cells: Some(cells),
            is_table: true,
            ..Self::default()
        }
    }

    /// Whether the layout's separator applies: always to a text, and to a sheet only if it has one.
    pub fn is_split_by(&self, layout: &Layout) -> bool {
        self.cells.is_none() || layout.separator != Separator::None
    }

    pub fn grid(&self) -> Grid<'_> {
        self.cells
            .as_ref()
            .map_or(Grid::Text(&self.text), Sheet::grid)
    }
}
