//! The files of the two courses: a length and then words, or `"Category" "Word or phrase"`.

use anyhow::Result;

use super::Source;
use super::outline::leading_number;
use crate::play::lists::draft::Draft;
use crate::play::lists::log::Reason;
use crate::play::lists::table::is_header;
use crate::play::lists::text::{excerpt, share, tidy};

/// Word processors curl quotes, and each language does it in its own way.
const QUOTES: [char; 7] = ['"', '“', '”', '„', '‟', '«', '»'];

/// The number that a word file begins with.
pub struct Number<'a> {
    digits: &'a str,
    /// Its value, if most words have that many letters. Otherwise it is a count.
    length: Option<u8>,
}

impl<'a> Number<'a> {
    pub fn on_line_one(source: &Source<'a>) -> Option<Self> {
        let (digits, rest) = leading_number(source.sample.first()?)?;
        // C's fscanf also reads `5aalii`, and words on the line of the number.
        let glued = || rest.split_whitespace();
        let lines = source.text.lines().map(str::trim);
        let content = lines.filter(|line| !line.is_empty() && super::comment(line).is_none());
        let length = digits.parse().ok().filter(|&length| {
            let fits = |word| is_word_of(length, word);
            glued().all(fits) && share(glued().chain(content.skip(1)), fits) > 0.5
        });
        (length.is_some() || rest.is_empty()).then_some(Self { digits, length })
    }
}

fn is_word_of(length: u8, word: &str) -> bool {
    if word.len() > 8 * usize::from(length) {
        return false;
    }
    let word = tidy(word);
    word.chars().count() == usize::from(length) && word.chars().all(char::is_alphabetic)
}

pub fn read_words(source: &Source, number: &Number, draft: &mut Draft) -> Result<()> {
    draft.stated_length = number.length;
    if let Some(length) = number.length {
        draft.log.format = "course words";
        let note = format!("line 1 gives the length of the words, {length}");
        draft.log.remark(note);
    } else {
        draft.log.format = "plain";
        ignore_count(number.digits, draft);
    }
    let mut is_first = true;
    source.for_each_line(draft, |draft, at, line| {
        if !std::mem::take(&mut is_first) {
            return draft.push(at, line, "", "");
        }
        let mut glued = line[number.digits.len()..].split_whitespace();
        glued.try_for_each(|word| draft.push(at, word, "", ""))
    })
}

fn ignore_count(digits: &str, draft: &mut Draft) {
    let count = excerpt(digits);
    draft.log.warn(format!(
        "the number on line 1, {count}, is not the length of most words, \
         so it is taken for a count and ignored"
    ));
}

pub fn recognises_puzzles(source: &Source) -> bool {
    let sample = &source.sample;
    share(sample, |line| line.starts_with(QUOTES)) >= 0.5
        && share(sample, |line| starts_a_puzzle(line)) >= 0.25
        && !is_of_a_table(sample[0])
        && share(sample, |line| is_of_a_table(line)) < 0.25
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
    let cells = Vec::from_iter(line.split('\t').filter(|cell| !cell.is_empty()));
    let is_headed = |separator| is_header(&Vec::from_iter(line.split(separator)));
    cells.len() > 2 || ['\t', ',', ';', '|'].into_iter().any(is_headed)
}

pub fn read_puzzles(source: &Source, draft: &mut Draft) -> Result<()> {
    draft.log.format = "course puzzles";
    if source.sample.iter().all(|line| line.contains("\"\t\"")) {
        let note = "each line is read as a category and a word; use --columns to change that";
        draft.log.warn(note);
    }
    let mut is_first = true;
    source.for_each_line(draft, |draft, number, line| {
        if std::mem::take(&mut is_first) && line.bytes().all(|byte| byte.is_ascii_digit()) {
            ignore_count(line, draft);
            return Ok(());
        }
        match puzzle(line) {
            Ok((category, text)) => draft.push(number, text, category, ""),
            Err(reason) => draft.skip(number, line, reason),
        }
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
    let text = rest
        .strip_suffix(QUOTES)
        .ok_or(match rest.contains(QUOTES) {
            true => Reason::NotAPuzzle,
            false => Reason::MissingQuote,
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
