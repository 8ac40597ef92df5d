//! The files of the two courses: a length and then words, or `"Category" "Word or phrase"`.

use anyhow::Result;

use crate::draft::Draft;
use crate::grid::Sheet;
use crate::layout::{Cells, Columns, Role, Separator};
use crate::lines::{Lines, comment};
use crate::message::{Note, Reason};
use crate::names::is_header;
use crate::part::Part;
use crate::rows::Sink;
use crate::text::{excerpt, leading_number, share, tidy};

/// Word processors curl quotes, and each language does it in its own way.
const QUOTES: [char; 7] = ['"', '“', '”', '„', '‟', '«', '»'];

/// The digits that the text starts with, if they are the length of most words or a count.
pub fn number_on_line_one<'s, 't>(sample: &[&'s str], draft: &mut Draft) -> (&'s str, Part<'t>) {
    let (digits, rest) = sample
        .first()
        .and_then(|line| leading_number(line))
        .unwrap_or_default();
    // C's fscanf also reads `5aalii`, and words on the line of the number.
    let glued = || rest.split_whitespace();
    draft.stated_length = digits.parse().ok().filter(|&length| {
        let fits = |word| is_word_of(length, word);
        glued().all(fits) && share(glued().chain(sample[1..].iter().copied()), fits) > 0.5
    });
    if let Some(length) = draft.stated_length {
        draft.log.format = "course words";
        draft.log.remark(Note::StatedLength { length });
        let separator = if glued().count() > 1 {
            Separator::Text(" ".into())
        } else {
            Separator::None
        };
        let columns = Columns {
            header: Some(false),
            ..Cells::Words.into()
        };
        return (
            digits,
            Part {
                separator: Some(separator),
                columns: Some(columns),
                ..Part::default()
            },
        );
    }
    let is_count = !digits.is_empty() && rest.is_empty();
    if is_count {
        draft.log.warn(Note::StatedCount {
            count: excerpt(digits),
        });
    }
    (if is_count { digits } else { "" }, Part::default())
}

fn is_word_of(length: u8, word: &str) -> bool {
    if word.len() > 8 * usize::from(length) {
        return false;
    }
    let word = tidy(word);
    word.chars().count() == usize::from(length) && word.chars().all(char::is_alphabetic)
}

/// Given columns, quoted cells with tabs between them are a table.
pub fn recognises_puzzles(sample: &[&str], has_columns: bool) -> bool {
    share(sample, |line| line.starts_with(QUOTES)) >= 0.5
        && share(sample, |line| starts_a_puzzle(line)) >= 0.25
        && !is_of_a_table(sample[0])
        && share(sample, |line| {
            is_of_a_table(line) || has_columns && line.contains('\t')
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

/// A table with quoted cells gives itself away by a header or a third column.
fn is_of_a_table(line: &str) -> bool {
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
    let is_doubtful = sample.iter().all(|line| line.contains("\"\t\""));
    let other = is_doubtful.then(|| Cells::Roles(vec![Role::Text, Role::Hint]).into());
    Ok(Part {
        other_columns: other,
        ..Part::records(cells, &[Role::Category, Role::Text])
    })
}

/// The category and the text, which may hold quotes of its own.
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

/// What is between the quotes that a line starts with, and the rest.
fn quoted(line: &str) -> Result<(&str, &str), Reason> {
    let rest = line.strip_prefix(QUOTES).ok_or(Reason::NotAPuzzle)?;
    let (inside, rest) = rest.split_once(QUOTES).ok_or(Reason::MissingQuote)?;
    Ok((inside, rest.trim_start()))
}
