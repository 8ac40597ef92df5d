//! How the command-line flags spell a layout.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::grid::{Cards, Separator};
use super::roles::{Arrangement, Columns, LoneCell, Role};
use crate::message::Problem;

/// A table of values, each with its name on the command line.
type Names<T> = [(&'static str, T)];

const ROLES: &Names<Role> = &[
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
    ("headings", LoneCell::Topic),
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

fn name<T: PartialEq>(names: &Names<T>, value: &T) -> Option<&'static str> {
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
        out.write_str(&names.into_iter().flatten().join(","))
    }
}
