//! The value of `--columns`.

use std::str::FromStr;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Text,
    Category,
    Hint,
}

/// How to read a table, where its content leaves doubt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Columns {
    /// The role of each column from the left.
    Roles {
        roles: Vec<Option<Role>>,
        /// Whether the first row is a header, even one of unknown names.
        has_header: bool,
    },
    /// Each column is a category, named in the first row.
    Categories,
    /// Each cell is an entry.
    Words,
    /// Each line is one entry, whatever its punctuation.
    Lines,
}

impl FromStr for Columns {
    type Err = String;

    fn from_str(value: &str) -> Result<Self, String> {
        let value = value.to_lowercase();
        let names = Vec::from_iter(value.split(',').map(str::trim));
        match names[..] {
            ["categories"] => Ok(Self::Categories),
            ["words"] => Ok(Self::Words),
            ["lines"] => Ok(Self::Lines),
            ["header", ref names @ ..] => Self::roles(names, true),
            ref names => Self::roles(names, false),
        }
    }
}

impl Columns {
    pub(super) fn has_header(&self) -> bool {
        matches!(self, Self::Roles { has_header, .. } if *has_header)
    }

    fn roles(names: &[&str], has_header: bool) -> Result<Self, String> {
        let role = |&name: &&str| match name {
            "text" | "word" => Ok(Some(Role::Text)),
            "category" => Ok(Some(Role::Category)),
            "hint" => Ok(Some(Role::Hint)),
            "skip" | "-" | "_" | "" => Ok(None),
            _ => Err(
                "name the columns from the left as text, category, hint or skip, \
                      or say categories, words or lines",
            ),
        };
        let roles: Vec<_> = names.iter().map(role).collect::<Result<_, _>>()?;
        let count = |role| roles.iter().filter(|&&named| named == Some(role)).count();
        if count(Role::Text) != 1 || count(Role::Category) > 1 || count(Role::Hint) > 1 {
            return Err("name one text column, and at most one category and one hint".into());
        }
        Ok(Self::Roles { roles, has_header })
    }
}
