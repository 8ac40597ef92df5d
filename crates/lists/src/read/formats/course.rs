//! The files of the two courses: a length and then words, or `"Category" "Word or phrase"`.

use anyhow::Result;

use crate::list::draft::Draft;
use crate::message::{Note, Reason};
use crate::read::grid::Sheet;
use crate::read::grid::layout::{Arrangement, Columns, Role, Separator};
use crate::read::grid::lines::comment;
use crate::read::grid::part::Part;
use crate::read::names::is_header;
use crate::read::rows::Sink;
use crate::text::{Lines, excerpt, leading_number, share, tidy};

/// The straight quote, and the curly ones that word processors make of it in various languages.
const QUOTES: [char; 7] = ['"', '“', '”', '„', '‟', '«', '»'];

/// Reads the number that a file may start with, which is either the length of most words or a
/// count. Returns how many bytes of the first line to leave out.
pub fn read_leading_number(sample: &[&str], part: &mut Part, draft: &mut Draft) -> usize {
    let Some((digits, rest)) = sample.first().and_then(|line| leading_number(line)) else {
        return 0;
    };
    // C's fscanf also reads `5aalii`, and words on the line of the number.
    let same_line = rest.split_whitespace();
    let words = same_line.clone().chain(sample[1..].iter().copied());
    if let Ok(length) = digits.parse()
        && same_line.clone().all(|word| is_word_of(length, word))
        && share(words, |word| is_word_of(length, word)) > 0.5
    {
        draft.stated_length = Some(length);
        draft.log.format = "course words";
        draft.log.remark(Note::StatedLength { length });
        part.separator = Some(if same_line.count() > 1 {
            Separator::text(" ")
        } else {
            Separator::None
        });
        part.columns = Some(Columns::without_header(Arrangement::Words));
    } else if rest.is_empty() {
        draft.log.warn(Note::StatedCount {
            count: excerpt(digits),
        });
    } else {
        return 0;
    }
    digits.len()
}

/// Whether a text is exactly this many letters.
fn is_word_of(length: u8, word: &str) -> bool {
    // Tidying a very long line would be slow, and could not make it fit.
    if word.len() > 8 * usize::from(length) {
        return false;
    }
    let word = tidy(word);
    word.chars().count() == usize::from(length) && word.chars().all(char::is_alphabetic)
}

/// Whether the lines are pairs of quoted texts. If the user gave columns, pairs with a tab between
/// them are a table instead.
pub fn recognises_puzzles(sample: &[&str], has_columns: bool) -> bool {
    share(sample, |line| line.starts_with(QUOTES)) >= 0.5
        && share(sample, |line| starts_a_puzzle(line)) >= 0.25
        && !is_table_row(sample[0])
        && share(sample, |line| {
            is_table_row(line) || has_columns && line.contains('\t')
        }) < 0.25
}

fn starts_a_puzzle(line: &str) -> bool {
    let Ok((_, rest)) = quoted(line) else {
        return false;
    };
    // In CSV, two quotes together are a quote within a cell.
    let is_glued = line[..line.len() - rest.len()].ends_with(QUOTES);
    let is_two_fields = line.matches(QUOTES).count() == 4 && line.ends_with(QUOTES);
    rest.starts_with(QUOTES) && (!is_glued || is_two_fields)
}

/// Whether a line is a header or has a third column, as a table with quoted cells may.
fn is_table_row(line: &str) -> bool {
    let cells: Vec<_> = line.split('\t').filter(|cell| !cell.is_empty()).collect();
    let is_headed = |separator| is_header(line.split(separator));
    cells.len() > 2 || ['\t', ',', ';', '|'].into_iter().any(is_headed)
}

pub fn read_puzzles<'t>(text: &str, sample: &[&str], draft: &mut Draft) -> Result<Part<'t>> {
    draft.log.format = "course puzzles";
    let mut cells = Sheet::default();
    for (number, line) in Lines::of(text) {
        let line = line.trim();
        match puzzle(line) {
            Ok((category, text)) => cells.push_row(number, &[category, text])?,
            Err(_) if line.is_empty() => {}
            Err(_) if let Some(text) = comment(line) => draft.comment(number, text),
            Err(_) if cells.cells.is_empty() && line.parse::<u64>().is_ok() => {
                draft.log.warn(Note::StatedCount {
                    count: excerpt(line),
                });
            }
            Err(reason) => draft.log.skip(number, line, reason)?,
        }
    }
    let mut part = Part::records(cells, &[Role::Category, Role::Text]);
    // With tabs between them, the pairs may as well be words and meanings.
    if sample.iter().all(|line| line.contains("\"\t\"")) {
        part.other_columns = Some(Arrangement::Roles(vec![Role::Text, Role::Meaning]).into());
    }
    Ok(part)
}

/// Splits a line into its category and its text, which may hold quotes of its own.
fn puzzle(line: &str) -> Result<(&str, &str), Reason> {
    let (category, rest) = quoted(line)?;
    let Some(rest) = rest.strip_prefix(QUOTES) else {
        let is_unpaired = line.matches(QUOTES).count() % 2 == 1 && category.ends_with(' ');
        return Err(if is_unpaired {
            Reason::MissingQuote
        } else {
            Reason::NotAPuzzle
        });
    };
    let text = rest.strip_suffix(QUOTES).ok_or(if rest.contains(QUOTES) {
        Reason::NotAPuzzle
    } else {
        Reason::MissingQuote
    })?;
    let has_third_field = text
        .split(QUOTES)
        .skip(1)
        .step_by(2)
        .any(|inner| inner.trim().is_empty());
    if has_third_field {
        return Err(Reason::NotAPuzzle);
    }
    Ok((category, text))
}

/// Splits a line into the quoted text that it starts with, and the rest.
fn quoted(line: &str) -> Result<(&str, &str), Reason> {
    let rest = line.strip_prefix(QUOTES).ok_or(Reason::NotAPuzzle)?;
    let (inside, rest) = rest.split_once(QUOTES).ok_or(Reason::MissingQuote)?;
    Ok((inside, rest.trim_start()))
}
