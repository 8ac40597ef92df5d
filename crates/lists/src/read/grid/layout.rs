//! How a list is laid out in its file, and how command-line flags spell that.

use std::fmt;
use std::str::FromStr;

use crate::message::{Description, Problem};
use crate::text::{join_with_commas, printable};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub cards: Cards,
    pub separator: Separator,
    pub columns: Columns,
}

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

/// What separates the cells of a row. This is the value of `--separator`.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Separator {
    #[default]
    None,
    /// As in CSV, where a cell may be quoted.
    Delimiter(u8),
    /// Any dash between spaces, an arrow or `=`.
    Dash,
    /// `hund (dog)`
    Brackets,
    /// `Animals: cat, dog`
    Group,
    /// Whichever each line has: a tab, a dash, `=`, a colon, a wide gap or a single hyphen.
    Mixed,
    /// `der Hund dog`: the space after the first word that is no article.
    AfterTerm,
    Text(String),
}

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
    /// A heading if it is written unlike the words, and otherwise an entry.
    Section,
    Heading,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Text,
    Meaning,
    Category,
    /// A gender or an article.
    Mark,
    Skip,
}

/// A table of values, each with its name on the command line.
type Names<T> = [(&'static str, T)];

pub const ROLES: &Names<Role> = &[
    ("text", Role::Text),
    ("hint", Role::Meaning),
    ("category", Role::Category),
    ("mark", Role::Mark),
    ("skip", Role::Skip),
];
const ARRANGEMENTS: &Names<Arrangement> = &[
    ("categories", Arrangement::Categories),
    ("rows", Arrangement::Rows),
    ("words", Arrangement::Words),
    ("lines", Arrangement::Lines),
];
const LONE: &Names<LoneCell> = &[
    ("sections", LoneCell::Section),
    ("headings", LoneCell::Heading),
    ("continued", LoneCell::Continued),
];
const HEADER: &Names<Option<bool>> = &[("header", Some(true)), ("no-header", Some(false))];
const CARDS: &Names<Cards> = &[("newline", Cards::Line), ("blank", Cards::BlankLine)];
const SEPARATORS: &Names<Separator> = &[
    ("none", Separator::None),
    ("dash", Separator::Dash),
    ("brackets", Separator::Brackets),
    ("group", Separator::Group),
    ("mixed", Separator::Mixed),
    ("after-word", Separator::AfterTerm),
];
const SPELLED: &Names<&str> = &[
    ("tab", "\t"),
    ("newline", "\n"),
    ("space", " "),
    ("spaces", "   "),
    ("comma", ","),
    ("semicolon", ";"),
];

/// Signs that are escaped like `\x24`, since no one way of quoting them works in sh, cmd and
/// PowerShell.
const UNQUOTABLE: [char; 6] = ['\\', '$', '`', '"', '%', '!'];

fn value<T: Clone>(names: &Names<T>, name: &str) -> Option<T> {
    let found = names.iter().find(|(known, _)| *known == name);
    found.map(|(_, value)| value.clone())
}

pub fn name<T: PartialEq>(names: &Names<T>, value: &T) -> Option<&'static str> {
    let found = names.iter().find(|(_, known)| known == value);
    found.map(|&(name, _)| name)
}

fn escapes() -> impl DoubleEndedIterator<Item = (char, String)> {
    let codes = UNQUOTABLE.map(|sign| (sign, format!("\\x{:x}", u32::from(sign))));
    codes
        .into_iter()
        .chain([('\t', "\\t".into()), ('\n', "\\n".into())])
}

/// Decodes a separator as it is typed in a flag, such as `tab` or `\x24`.
fn unescape(typed: &str) -> Result<String, Problem> {
    let mut text = value(SPELLED, typed).unwrap_or(typed).to_owned();
    // The backslash comes last, so that it cannot start another escape.
    for (sign, code) in escapes().rev() {
        text = text.replace(&code, &sign.to_string());
    }
    if text.is_empty() {
        return Err(Problem::EmptySeparator);
    }
    Ok(text)
}

/// Encodes a separator so that it can be typed in a flag.
fn escape(text: &str) -> String {
    let text = name(SPELLED, &text).unwrap_or(text).to_owned();
    escapes().fold(text, |text, (sign, code)| text.replace(sign, &code))
}

impl Separator {
    pub(crate) fn text(between: &str) -> Self {
        Self::Text(between.into())
    }
}

impl FromStr for Separator {
    type Err = Problem;

    fn from_str(typed: &str) -> Result<Self, Problem> {
        let text = unescape(typed)?;
        Ok(value(SEPARATORS, typed).unwrap_or(match text.as_bytes() {
            &[delimiter @ (b',' | b';' | b'|' | b'\t')] => Self::Delimiter(delimiter),
            _ => Self::Text(text),
        }))
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Delimiter(byte) => out.write_str(&escape(&char::from(*byte).to_string())),
            Self::Text(text) => out.write_str(&escape(text)),
            named => out.write_str(name(SEPARATORS, named).unwrap_or_default()),
        }
    }
}

impl FromStr for Cards {
    type Err = Problem;

    fn from_str(typed: &str) -> Result<Self, Problem> {
        if let Some(named) = value(CARDS, typed) {
            return Ok(named);
        }
        match typed.parse() {
            Ok(lines @ 1..) => Ok(Self::Lines(lines)),
            _ => unescape(typed).map(Self::Text),
        }
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Lines(lines) => write!(out, "{lines}"),
            Self::Text(text) => out.write_str(&escape(text)),
            named => out.write_str(name(CARDS, named).unwrap_or_default()),
        }
    }
}

impl FromStr for Columns {
    type Err = Problem;

    fn from_str(typed: &str) -> Result<Self, Problem> {
        let mut columns = Self::default();
        let mut roles = Vec::new();
        let mut whole = None;
        for name in typed.to_lowercase().split(',').map(str::trim) {
            if let Some(header) = value(HEADER, name) {
                columns.header = header;
            } else if let Some(lone) = value(LONE, name) {
                columns.lone = lone;
            } else if let Some(arrangement) = value(ARRANGEMENTS, name) {
                whole = Some(arrangement);
            } else {
                roles.push(match name {
                    "word" => Role::Text,
                    "" | "-" | "_" => Role::Skip,
                    _ => value(ROLES, name).ok_or(Problem::UnknownRole)?,
                });
            }
        }
        columns.arrangement = match whole {
            Some(arrangement) if roles.is_empty() => arrangement,
            Some(_) => return Err(Problem::UnknownRole),
            None if roles.contains(&Role::Text) => Arrangement::Roles(roles),
            None => return Err(Problem::NoTextColumn),
        };
        Ok(columns)
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut names = vec![
            name(HEADER, &self.header),
            name(LONE, &self.lone),
            name(ARRANGEMENTS, &self.arrangement),
        ];
        names.extend(self.roles().iter().map(|role| name(ROLES, role)));
        out.write_str(&names.into_iter().flatten().collect::<Vec<_>>().join(","))
    }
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
    pub(crate) fn without_header(arrangement: Arrangement) -> Self {
        Self {
            header: Some(false),
            ..arrangement.into()
        }
    }

    /// Returns the role of each column, or nothing if the entries are not arranged by roles.
    pub(crate) fn roles(&self) -> &[Role] {
        match &self.arrangement {
            Arrangement::Roles(roles) => roles,
            _ => &[],
        }
    }

    /// Finds the first column that has a role.
    pub(crate) fn first(&self, role: Role) -> Option<usize> {
        self.all(role).next()
    }

    /// Iterates over the columns that have a role.
    pub(crate) fn all(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.roles().len()).filter(move |&at| self.roles()[at] == role)
    }

    /// Describes what the columns hold.
    pub(crate) fn describe(&self) -> Description {
        let words: Vec<_> = self.all(Role::Text).map(|at| at + 1).collect();
        let [category, hint] =
            [Role::Category, Role::Meaning].map(|role| Some(self.first(role)? + 1));
        match (&self.arrangement, &words[..], category, hint) {
            (Arrangement::Categories, ..) => Description::CategoryColumns,
            (Arrangement::Rows, ..) => Description::CategoryRows,
            (_, [], ..) => Description::Words,
            (_, &[word], None, None) => Description::Word { word },
            (_, &[word], None, Some(hint)) => Description::WordAndHint { word, hint },
            (_, &[word], Some(category), None) => Description::WordAndCategory { word, category },
            (_, &[word], Some(category), Some(hint)) => Description::WordCategoryAndHint {
                word,
                category,
                hint,
            },
            _ => Description::SideBySide {
                columns: join_with_commas(words.iter()),
            },
        }
    }
}

impl Layout {
    /// Whether each line is one entry.
    pub fn is_plain(&self) -> bool {
        self.cards == Cards::Line
            && self.separator == Separator::None
            && matches!(
                self.columns.arrangement,
                Arrangement::Words | Arrangement::Lines
            )
    }

    /// Describes the most important way in which this layout differs from another.
    pub fn describe_difference(&self, other: &Self) -> Description {
        let mine = &self.columns;
        let theirs = &other.columns;
        if self.cards != other.cards || self.separator != other.separator {
            self.describe_split()
        } else if mine.arrangement != theirs.arrangement {
            mine.describe()
        } else if mine.lone != theirs.lone {
            match mine.lone {
                LoneCell::Entry => Description::LoneCellsAreEntries,
                LoneCell::Section => Description::LoneCellsAreSections,
                LoneCell::Heading => Description::LoneCellsAreHeadings,
                LoneCell::Continued => Description::LoneCellsAreHints,
            }
        } else if mine.header == Some(false) || theirs.header == Some(true) {
            Description::EveryRowIsRead
        } else {
            Description::FirstRowIsAHeader
        }
    }

    fn describe_split(&self) -> Description {
        if self.columns.arrangement == Arrangement::Rows {
            return Description::CategoryRows;
        }
        let separator = printable(self.separator.to_string().trim());
        match &self.cards {
            Cards::Line if self.separator == Separator::None => Description::WholeLines,
            Cards::Line => Description::SplitAt { separator },
            Cards::Text(cards) => Description::CardsSplitAt {
                cards: printable(cards),
                separator: printable(&unescape(&separator).unwrap_or_default()),
            },
            Cards::BlankLine | Cards::Lines(_) => Description::LinesOfACard,
        }
    }
}
