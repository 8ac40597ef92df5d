//! Whether the lines of a text have columns, and what stands between them.

use foldhash::HashSet;

use super::Source;
use super::outline::heading;
use crate::play::lists::log::Log;
use crate::play::lists::table::{Columns, is_header};
use crate::play::lists::text::share;

/// Of two that split equally many lines the earlier wins, since the later is likelier to be
/// part of a hint.
const SEPARATORS: [Separator; 8] = [
    Separator::Cells('\t'),
    Separator::Cells(';'),
    Separator::Cells('|'),
    Separator::Pair(&[" - ", " – ", " — ", " -- ", " -> ", " → ", "="]),
    Separator::Pair(&[": "]),
    Separator::Pair(&["   "]),
    Separator::Cells(','),
    Separator::Brackets,
];

/// What a glossary puts before a noun or a verb, in the built-in languages.
const ARTICLES: &str = "a an the to en et at ei å ett att ο η το der die das ein eine el la los \
    las un una le les une";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Separator {
    /// Between any number of cells, which may be quoted.
    Cells(char),
    /// Any of these, typed once between a word and its meaning.
    Pair(&'static [&'static str]),
    /// Around a meaning at the end of a line, as in `hund (dog)`.
    Brackets,
}

impl Separator {
    /// What comes before and after the first separator in a line.
    pub fn split(self, line: &str) -> Option<(&str, &str)> {
        match self {
            Self::Cells(separator) => line.split_once(separator),
            Self::Brackets => line.strip_suffix(')')?.split_once(" ("),
            Self::Pair(marks) => {
                let splits = marks.iter().filter_map(|&mark| line.split_once(mark));
                splits.min_by_key(|(left, _)| left.len())
            }
        }
    }

    fn splits_a_header(self, line: &str) -> bool {
        match self {
            Self::Cells(separator) => is_header(&Vec::from_iter(line.split(separator))),
            Self::Pair(_) | Self::Brackets => false,
        }
    }

    /// Whether it marks columns in these lines, rather than being their punctuation.
    fn marks_columns(self, lines: &[&str]) -> bool {
        let splits = Vec::from_iter(lines.iter().filter_map(|line| self.split(line)));
        let split = splits.len() as f64 / lines.len() as f64;
        // People put a space after a comma, and programs do not; 1,000 is neither.
        let is_tight = |&(left, right): &(&str, &str)| {
            let in_number = left.ends_with(char::is_numeric) && right.starts_with(char::is_numeric);
            !right.starts_with(' ') && !in_number
        };
        match self {
            Self::Cells('\t') => true,
            Self::Cells(_) if share(&splits, is_tight) > 0.5 => split >= 0.2,
            Self::Cells(',') if lines.len() == 1 => is_enumeration(lines[0]),
            Self::Cells(',' | ';') => split > 0.7 && start_with_terms(&splits),
            _ => split > 0.5,
        }
    }
}

/// If `columns` are given, the user has said that there are some.
pub fn detect(source: &Source, columns: Option<&Columns>, log: &mut Log) -> Option<Separator> {
    if let Some(stated) = stated(source.sample.first()?) {
        return Some(Separator::Cells(stated));
    }
    let sample = source.sample.join("\n");
    let has_header = |separator: &Separator| {
        let mut top = source.sample.iter().take(10);
        top.any(|line| separator.splits_a_header(line))
    };
    let unquoted = outside_quotes(&sample);
    let lines = Vec::from_iter(unquoted.lines().filter(|line| heading(line).is_none()));
    let split = |separator: Separator| share(&lines, |line| separator.split(line).is_some());
    let mut found = Vec::from_iter(SEPARATORS.into_iter().filter(|&found| split(found) > 0.0));
    found.sort_by(|&a, &b| split(b).total_cmp(&split(a)));

    let marks_columns =
        |separator: &Separator| columns.is_some() || separator.marks_columns(&lines);
    let chosen = (found.iter().copied().find(has_header))
        .or_else(|| found.iter().copied().find(marks_columns));
    if chosen.is_some() {
        return chosen;
    }
    if columns == Some(&Columns::Words) {
        return Some(Separator::Cells(' '));
    }
    if lines.len() > 1 && found.first().is_some_and(|&best| split(best) >= 0.5) {
        log.warn("each line is read whole; if it has columns, use --columns text,hint");
    }
    // A table of one column has no separators, but its cells may be quoted over several lines.
    let is_quoted = source.has_extension("csv") && sample.contains("\n\"");
    (is_quoted && found.is_empty()).then_some(Separator::Cells(','))
}

/// The separator in Excel's first line, `sep=;`.
pub fn stated(line: &str) -> Option<char> {
    let line = line.trim_matches('"');
    match line.strip_prefix("sep=")? {
        "" => Some('\t'),
        separator => separator.parse().ok(),
    }
}

/// The text with a `_` for each quotation, unless a quote is unpaired.
fn outside_quotes(text: &str) -> String {
    if text.matches('"').count() % 2 == 1 {
        return text.into();
    }
    Vec::from_iter(text.split('"').step_by(2)).join("_")
}

/// Whether the first parts are words or categories, rather than the first halves of sayings.
fn start_with_terms(splits: &[(&str, &str)]) -> bool {
    let firsts = splits.iter().map(|(first, _)| first.trim());
    let distinct = HashSet::from_iter(firsts.clone()).len();
    share(firsts, is_term) > 0.5 || distinct * 3 <= splits.len() * 2
}

/// One word, perhaps after its article.
fn is_term(text: &str) -> bool {
    text.split_once(' ').is_none_or(|(first, rest)| {
        !rest.contains(' ') && ARTICLES.split_whitespace().any(|article| article == first)
    })
}

/// Such as `cat, dog, polar bear`.
fn is_enumeration(line: &str) -> bool {
    line.split(',').count() >= 3 && share(line.split(','), |item| !item.trim().contains(' ')) > 0.5
}
