//! What a format makes of a file: one text or table, or one for each sheet.

use std::borrow::Cow;

use super::grid::{Grid, Sheet};
use super::layout::{Cells, Columns, Role, Separator};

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
    /// What the format fixes of the layout.
    pub separator: Option<Separator>,
    pub columns: Option<Columns>,
    pub has_header: bool,
    /// Another way to read it than by `columns`.
    pub other_columns: Option<Columns>,
}

impl Part<'_> {
    /// Records that a program wrote, which have no titles and no header.
    pub fn records(cells: Sheet, roles: &[Role]) -> Self {
        let columns = Columns {
            header: Some(false),
            ..Cells::Roles(roles.into()).into()
        };
        Self {
            cells: Some(cells),
            columns: Some(columns),
            ..Self::default()
        }
    }

    pub fn table(cells: Sheet) -> Self {
        Self {
            cells: Some(cells),
            is_table: true,
            ..Self::default()
        }
    }

    pub fn grid(&self) -> Grid<'_> {
        self.cells
            .as_ref()
            .map_or(Grid::Text(&self.text), Sheet::grid)
    }
}
