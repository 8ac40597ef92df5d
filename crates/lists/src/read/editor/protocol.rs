//! What the page sends for a table, and what it gets back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::list::packed::Packed;
use crate::message::Problem;
use crate::read::grid::{Cards, Separator};
use crate::read::options::{ReadOptions, language};
use crate::read::roles::{Arrangement, Columns, Role};

#[derive(Debug, Default, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "TableRequest")]
pub struct Request {
    /// The name of the file, if there is one.
    pub file: String,
    /// The pasted text, whose rows follow those of the file.
    pub text: String,
    /// Whether the source is a [`Packed`] list, as JSON.
    pub is_kept: bool,
    pub options: Options,
    pub edits: Vec<Edit>,
    /// How many rows to show. Without it, the reply has the finished list instead.
    pub shown: Option<usize>,
}

/// What a person has chosen. The texts are spelt as the values of the terminal's flags.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "TableOptions", optional_fields)]
pub struct Options {
    /// The reading that was chosen among those offered.
    pub columns: Option<String>,
    /// The roles that were then given to the columns.
    pub roles: Option<Vec<Role>>,
    pub separator: Option<String>,
    pub sheets: Option<Vec<String>>,
    pub language: Option<String>,
    pub encoding: Option<String>,
    pub has_strict_accents: Option<bool>,
    pub is_swapped: Option<bool>,
}

/// Names a row of the table. One that was typed is on line 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct RowId {
    pub sheet: String,
    pub line: u32,
    /// Tells apart the rows of one line.
    pub place: u32,
}

#[derive(Debug, Deserialize, TS)]
#[ts(rename = "RowEdit")]
pub struct Edit {
    pub id: RowId,
    pub role: Option<RowRole>,
    /// The new texts, by the keys of their cells.
    pub cells: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum RowRole {
    Word,
    Topic,
    Heading,
    LeftOut,
}

#[derive(Debug, Default, Serialize, TS)]
pub struct Table {
    pub list: Option<Packed>,
    /// Why there is no list, or why it cannot be kept yet.
    pub problem: Option<String>,
    pub summary: String,
    pub language: String,
    pub has_strict_accents: bool,
    pub rows: Vec<TableRow>,
    pub rows_not_shown: usize,
    pub with_meaning: usize,
    pub without_meaning: usize,
    pub columns: Vec<Column>,
    /// A sheet has none.
    pub separator: Option<String>,
    /// The name of each sheet, and whether it is read.
    pub sheets: Vec<(String, bool)>,
    /// The other readings, each with the options that select it.
    pub offers: Vec<(String, Options)>,
    pub warnings: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct TableRow {
    pub id: RowId,
    pub role: RowRole,
    pub reason: Option<String>,
    /// The key and the text of its word, its meaning and its topic.
    pub cells: [(String, String); 3],
    #[serde(skip)]
    pub(super) is_edited: bool,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "TableColumn")]
pub struct Column {
    pub role: Role,
    /// Its name, or else its first cell.
    pub label: String,
}

impl Options {
    pub(super) fn parse(&self) -> Result<ReadOptions, Problem> {
        let separator: Option<Separator> = self.separator.as_deref().map(str::parse).transpose()?;
        let mut columns: Option<Columns> = self.columns.as_deref().map(str::parse).transpose()?;
        if separator == Some(Separator::None) {
            columns = columns.or(Some(Arrangement::Lines.into()));
        } else if separator == Some(Separator::text(" ")) {
            columns = columns.or(Some(
                Arrangement::Roles(vec![Role::Text, Role::Meaning]).into(),
            ));
        }
        Ok(ReadOptions {
            language: self.language.as_deref().map(language).transpose()?,
            encoding: self.encoding.as_deref().map(str::parse).transpose()?,
            cards: (separator == Some(Separator::text("\n"))).then_some(Cards::Lines(2)),
            separator,
            columns,
            sheets: self.sheets.clone().unwrap_or_default(),
            strict_accents: self.has_strict_accents == Some(true),
            skip_capitalised: false,
        })
    }

    /// Returns these options with the layout of others.
    pub(super) fn with_layout(&self, other: &ReadOptions) -> Self {
        Self {
            columns: other.columns.as_ref().map(Columns::to_string),
            roles: None,
            separator: other.separator.as_ref().map(Separator::to_string),
            sheets: Some(other.sheets.clone()),
            ..self.clone()
        }
    }
}
