//! How a list lies in its file. Flags can state all of it.

use std::fmt;
use std::str::FromStr;

use super::message::{Problem, Way};
use super::text::printable;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub cards: Cards,
    pub separator: Separator,
    pub columns: Columns,
}

/// What stands between the rows of a text.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Cards {
    #[default]
    Line,
    BlankLine,
    /// A row is this many lines.
    Lines(u8),
    Text(String),
}

/// What stands between the cells of a row.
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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Columns {
    /// Whether the table has a header. Unless it is stated, the names in it tell.
    pub(super) header: Option<bool>,
    pub(super) lone: Lone,
    pub(super) cells: Cells,
}

/// What a cell is that stands alone in its row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Lone {
    #[default]
    Entry,
    /// A heading if it is written unlike the words, and otherwise an entry.
    Section,
    Heading,
    /// The rest of the hint above.
    Continued,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Cells {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Text,
    Hint,
    Category,
    /// A gender or an article.
    Mark,
    Skip,
}

/// A value's name on the command line.
type Names<T> = [(&'static str, T)];

pub const ROLES: &Names<Role> = &[
    ("text", Role::Text),
    ("hint", Role::Hint),
    ("category", Role::Category),
    ("mark", Role::Mark),
    ("skip", Role::Skip),
];
const CELLS: &Names<Cells> = &[
    ("categories", Cells::Categories),
    ("rows", Cells::Rows),
    ("words", Cells::Words),
    ("lines", Cells::Lines),
];
const LONE: &Names<Lone> = &[
    ("sections", Lone::Section),
    ("headings", Lone::Heading),
    ("continued", Lone::Continued),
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

/// No one way of quoting these works in sh, cmd and PowerShell, so they are spelled as `\x24`.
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

fn unspelled(typed: &str) -> Result<String, Problem> {
    let text = value(SPELLED, typed).unwrap_or(typed).to_owned();
    let text = escapes().rfold(text, |text, (sign, code)| {
        text.replace(&code, &sign.to_string())
    });
    Some(text)
        .filter(|text| !text.is_empty())
        .ok_or(Problem::EmptySeparator)
}

fn spelled(text: &str) -> String {
    let text = name(SPELLED, &text).unwrap_or(text).to_owned();
    escapes().fold(text, |text, (sign, code)| text.replace(sign, &code))
}

impl Separator {
    pub(super) fn text(between: &str) -> Self {
        Self::Text(between.into())
    }
}

impl FromStr for Separator {
    type Err = Problem;

    fn from_str(typed: &str) -> Result<Self, Problem> {
        let text = unspelled(typed)?;
        Ok(value(SEPARATORS, typed).unwrap_or(match text.as_bytes() {
            &[delimiter @ (b',' | b';' | b'|' | b'\t')] => Self::Delimiter(delimiter),
            _ => Self::Text(text),
        }))
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Delimiter(byte) => out.write_str(&spelled(&char::from(*byte).to_string())),
            Self::Text(text) => out.write_str(&spelled(text)),
            named => out.write_str(name(SEPARATORS, named).unwrap_or_default()),
        }
    }
}

impl FromStr for Cards {
    type Err = Problem;

    fn from_str(typed: &str) -> Result<Self, Problem> {
        let lines = typed
            .parse()
            .ok()
            .filter(|&lines| lines > 0)
            .map(Self::Lines);
        Ok(value(CARDS, typed)
            .or(lines)
            .unwrap_or(Self::Text(unspelled(typed)?)))
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Lines(lines) => write!(out, "{lines}"),
            Self::Text(text) => out.write_str(&spelled(text)),
            named => out.write_str(name(CARDS, named).unwrap_or_default()),
        }
    }
}

impl FromStr for Columns {
    type Err = Problem;

    fn from_str(typed: &str) -> Result<Self, Problem> {
        let (mut columns, mut roles, mut whole) = (Self::default(), Vec::new(), None);
        for name in typed.to_lowercase().split(',').map(str::trim) {
            match (
                value(HEADER, name),
                value(LONE, name),
                value(CELLS, name),
                name,
            ) {
                (Some(header), ..) => columns.header = header,
                (_, Some(lone), ..) => columns.lone = lone,
                (_, _, Some(cells), _) => whole = Some(cells),
                (.., "word") => roles.push(Role::Text),
                (.., "" | "-" | "_") => roles.push(Role::Skip),
                _ => roles.push(value(ROLES, name).ok_or(Problem::UnknownRole)?),
            }
        }
        columns.cells = match whole {
            Some(cells) if roles.is_empty() => cells,
            Some(_) => return Err(Problem::UnknownRole),
            None if roles.contains(&Role::Text) => Cells::Roles(roles),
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
            name(CELLS, &self.cells),
        ];
        names.extend(self.roles().iter().map(|role| name(ROLES, role)));
        out.write_str(&names.into_iter().flatten().collect::<Vec<_>>().join(","))
    }
}

impl From<Cells> for Columns {
    fn from(cells: Cells) -> Self {
        Self {
            cells,
            ..Self::default()
        }
    }
}

impl Columns {
    pub(super) fn roles(&self) -> &[Role] {
        match &self.cells {
            Cells::Roles(roles) => roles,
            _ => &[],
        }
    }

    /// The first column that has a role.
    pub(super) fn first(&self, role: Role) -> Option<usize> {
        self.roles().iter().position(|&other| other == role)
    }

    pub(super) fn way(&self) -> Way {
        let roles = self.roles();
        let words: Vec<_> = (1..=roles.len())
            .filter(|at| roles[at - 1] == Role::Text)
            .collect();
        let [category, hint] = [Role::Category, Role::Hint].map(|role| Some(self.first(role)? + 1));
        match (&self.cells, &words[..], category, hint) {
            (Cells::Categories, ..) => Way::CategoryColumns,
            (Cells::Rows, ..) => Way::CategoryRows,
            (_, [], ..) => Way::Words,
            (_, &[word], None, None) => Way::Word { word },
            (_, &[word], None, Some(hint)) => Way::WordAndHint { word, hint },
            (_, &[word], Some(category), None) => Way::WordAndCategory { word, category },
            (_, &[word], Some(category), Some(hint)) => Way::WordCategoryAndHint {
                word,
                category,
                hint,
            },
            _ => Way::SideBySide {
                columns: words
                    .iter()
                    .map(usize::to_string)
                    .collect::<Vec<_>>()
                    .join(", "),
            },
        }
    }
}

impl Layout {
    /// Whether each line is one entry.
    pub fn is_plain(&self) -> bool {
        (&self.cards, &self.separator) == (&Cards::Line, &Separator::None)
            && matches!(self.columns.cells, Cells::Words | Cells::Lines)
    }

    /// What sets this layout apart from another.
    pub fn way_unlike(&self, other: &Self) -> Way {
        let (mine, theirs) = (&self.columns, &other.columns);
        let separator = printable(self.separator.to_string().trim());
        let is_split_alike = (&self.cards, &self.separator) == (&other.cards, &other.separator);
        match &self.cards {
            _ if is_split_alike && mine.cells != theirs.cells => mine.way(),
            _ if is_split_alike && mine.lone != theirs.lone => match mine.lone {
                Lone::Entry => Way::LoneCellsAreEntries,
                Lone::Section => Way::LoneCellsAreSections,
                Lone::Heading => Way::LoneCellsAreHeadings,
                Lone::Continued => Way::LoneCellsAreHints,
            },
            _ if is_split_alike && (mine.header == Some(false) || theirs.header == Some(true)) => {
                Way::EveryRowIsRead
            }
            _ if is_split_alike => Way::FirstRowIsAHeader,
            _ if mine.cells == Cells::Rows => mine.way(),
            Cards::Line if self.separator == Separator::None => Way::WholeLines,
            Cards::Line => Way::SplitAt { separator },
            Cards::Text(cards) => Way::CardsSplitAt {
                cards: printable(cards),
                separator: printable(&unspelled(&separator).unwrap_or_default()),
            },
            Cards::BlankLine | Cards::Lines(_) => Way::LinesOfACard,
        }
    }
}
