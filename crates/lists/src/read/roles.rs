//! What each column of a list holds.

use itertools::Itertools;

use crate::message::Description;

/// What the rows and columns hold. This is the value of `--columns`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Columns {
    /// Whether the table has a header. Unless it is stated, the names in it tell.
    pub(crate) header: Option<bool>,
    pub(crate) lone: LoneCell,
    pub(crate) arrangement: Arrangement,
}

/// How to read a cell that is alone in its row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum LoneCell {
    #[default]
    Entry,
    /// A topic if it is written unlike the words, and otherwise an entry.
    Section,
    Topic,
    /// The rest of the meaning above.
    Continued,
}

/// How the entries are arranged in the rows and columns.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Arrangement {
    /// The role of each column from the left.
    Roles(Vec<Role>),
    /// Each column is a category, named in the first row.
    Categories,
    /// Each row is a category, named in its first cell.
    Rows,
    /// Each cell is an entry.
    #[default]
    Words,
    /// Each line is an entry, whatever its punctuation and whatever the file looks like.
    Lines,
}

/// What one column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ColumnRole")]
pub enum Role {
    Text,
    Meaning,
    Category,
    /// A gender or an article.
    Mark,
    Skip,
}

impl From<Arrangement> for Columns {
    fn from(arrangement: Arrangement) -> Self {
        Self {
            arrangement,
            ..Self::default()
        }
    }
}

impl Columns {
    /// Returns the role of each column, or nothing if the entries are not arranged by roles.
    pub(crate) fn roles(&self) -> &[Role] {
        match &self.arrangement {
            Arrangement::Roles(roles) => roles,
            _ => &[],
        }
    }

    pub(crate) fn role(&self, column: usize) -> Role {
        match &self.arrangement {
            Arrangement::Roles(roles) => roles.get(column).copied().unwrap_or(Role::Skip),
            Arrangement::Rows if column == 0 => Role::Category,
            _ => Role::Text,
        }
    }

    /// Finds the first column that has a role.
    pub(crate) fn first(&self, role: Role) -> Option<usize> {
        self.all(role).next()
    }

    /// Iterates over the columns that have a role.
    pub(crate) fn all(&self, role: Role) -> impl Iterator<Item = usize> {
        self.roles().iter().positions(move |&own| own == role)
    }

    /// Describes what the columns hold.
    pub(crate) fn describe(&self) -> Description {
        match self.arrangement {
            Arrangement::Categories => Description::CategoryColumns,
            Arrangement::Rows => Description::CategoryRows,
            Arrangement::Words => Description::Words,
            Arrangement::Lines => Description::WholeLines,
            Arrangement::Roles(_) => Description::Roles {
                word: self.all(Role::Text).map(|at| at + 1).join(", "),
                hint: self.first(Role::Meaning).map_or(0, |at| at + 1),
                category: self.first(Role::Category).map_or(0, |at| at + 1),
            },
        }
    }
}
