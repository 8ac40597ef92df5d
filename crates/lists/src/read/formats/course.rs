//! The files of the two courses: a length and then words, or `"Category" "Word or phrase"`.

use itertools::Itertools;

use crate::list::draft::Draft;
use crate::message::{Note, Reason};
use crate::read::grid::lines::{comment, stated_language};
use crate::read::grid::{Part, QUOTES, Row, Separator, Style};
use crate::read::roles::{Arrangement, Role};
use crate::text::{Lines, excerpt, leading_number, share, tidy};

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
        part.columns = Some(Arrangement::Words.into());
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

/// Whether the lines are pairs of quoted texts, with at most spaces between the two.
pub fn recognises_puzzles(sample: &[&str]) -> bool {
    share(sample, |line| line.starts_with(QUOTES)) >= 0.5
        && share(sample, |line| starts_a_puzzle(line)) >= 0.25
        && !is_in_columns(sample)
}

/// Whether the pairs are lined up as words and meanings are, and have no category twice.
fn is_in_columns(sample: &[&str]) -> bool {
    let mut firsts = sample.iter().filter_map(|line| Some(quoted(line)?.0));
    sample.len() > 3 && share(sample, |line| line.contains("  ")) > 0.5 && firsts.all_unique()
}

fn starts_a_puzzle(line: &str) -> bool {
    let Some((_, rest)) = quoted(line) else {
        return false;
    };
    let before = &line[..line.len() - rest.len()];
    // In CSV, two quotes together are a quote within a cell.
    let is_two_fields = line.matches(QUOTES).count() == 4 && line.ends_with(QUOTES);
    rest.starts_with(QUOTES)
        && !before.contains('\t')
        && (!before.ends_with(QUOTES) || is_two_fields)
}

pub fn read_puzzles<'t>(text: &str) -> Part<'t> {
    let lines = Lines::of(text).filter(|(_, line)| stated_language(line).is_none());
    let rows = lines.map(|(number, line)| match puzzle(line.trim()) {
        Some(cells) => Row::new(number, Style::Plain, &cells),
        None => Row::other(number, why_no_puzzle(line), line),
    });
    Part::records(rows.collect(), &[Role::Category, Role::Text])
}

/// Splits a line into its category and its text, which may hold quotes of its own.
fn puzzle(line: &str) -> Option<[&str; 2]> {
    let (category, rest) = quoted(line)?;
    let text = rest.strip_prefix(QUOTES)?.strip_suffix(QUOTES)?;
    let mut inner = text.split(QUOTES).skip(1).step_by(2);
    let has_third_field = inner.any(|between| between.trim().is_empty());
    (!has_third_field).then_some([category, text])
}

fn why_no_puzzle(line: &str) -> Reason {
    if comment(line).is_some() || line.trim().parse::<u64>().is_ok() {
        Reason::Heading
    } else if line.matches(QUOTES).count() % 2 == 1 {
        Reason::MissingQuote
    } else {
        Reason::NotAPuzzle
    }
}

/// Splits a line into the quoted text that it starts with, and the rest.
fn quoted(line: &str) -> Option<(&str, &str)> {
    let (inside, rest) = line.strip_prefix(QUOTES)?.split_once(QUOTES)?;
    Some((inside, rest.trim_start()))
}
