//! Splitting CSV and other delimited text, including what was typed by hand with stray quotes.

use std::io::{Cursor, SeekFrom};

use anyhow::{Result, ensure};

use super::cells::{Cell, Item, unquoted};
use super::lines::{comment, head, is_bracketed_heading};
use crate::limits::{self, FILE_BYTES};
use crate::message::Problem;
use crate::text::{LineCounter, share};

/// Visits each record with its line. `roles` is how many columns the layout names.
///
/// The `csv` crate accepts anything, and lets one stray quote swallow the lines after it. So if a
/// record is not valid CSV, only its first line is used, and parsing resumes on the next.
pub fn for_each_row(
    text: &str,
    delimiter: u8,
    roles: usize,
    mut visit: impl FnMut(u32, Item) -> Result<()>,
) -> Result<()> {
    let separator = char::from(delimiter);
    let width = tight_width(head(text), separator).map(|width| width.max(roles));
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(Cursor::new(text));
    let mut record = csv::StringRecord::new();
    let mut lines = LineCounter::new(text);
    let mut end = 0;
    let mut reread = 0;
    while reader.read_record(&mut record)? {
        let start = text.len() - text[end..].trim_start_matches(['\r', '\n']).len();
        end = reader.position().byte() as usize;
        let line = lines.at(start);
        let raw = text[start..end.max(start)].trim_end_matches(['\r', '\n']);
        let first = raw.lines().next().unwrap_or_default();
        let comment = comment(first.trim_start());
        let is_heading = is_bracketed_heading(first);
        let is_valid = comment.is_none() && !is_heading && is_valid_csv(raw, &record);
        if !is_valid && first.len() < raw.len() {
            // Without a limit, a stray quote on every line would take quadratic time.
            reread += (raw.len() - first.len()) as u64;
            ensure!(reread <= FILE_BYTES, Problem::UnclosedQuotes);
            end = start + first.len();
            let mut position = csv::Position::new();
            position.set_byte(end as u64);
            reader.seek_raw(SeekFrom::Start(end as u64), position)?;
        }
        limits::check_items(record.len())?;
        if let Some(comment) = comment {
            visit(line, Item::Comment(comment))?;
            continue;
        }
        let mut fields: Vec<_> = if is_valid {
            record.iter().collect()
        } else if is_heading {
            vec![first]
        } else {
            let fields = split_outside_quotes(first, separator);
            fields.iter().map(|field| unquoted(field.trim())).collect()
        };
        // The extra fields of a row may all come from punctuation that should have been quoted.
        let surplus = width.map_or(0, |width| fields.len().saturating_sub(width));
        if surplus > 0 && !raw.contains('"') && continuations(&fields) == surplus {
            fields = split_at_tight_separators(raw, separator);
        }
        let cells: Vec<_> = (0..)
            .zip(fields.into_iter().map(str::trim))
            .filter(|(_, text)| !text.is_empty())
            .collect();
        let is_unclosed =
            |(_, text): &Cell| text.starts_with('"') && text.matches('"').count() == 1;
        if !is_valid && cells.iter().any(is_unclosed) {
            visit(line, Item::Unclosed(first))?;
        } else if !cells.is_empty() {
            visit(line, Item::Row(&cells))?;
        }
    }
    Ok(())
}

/// Whether a record's fields, written back as CSV, give its raw text.
fn is_valid_csv(mut raw: &str, record: &csv::StringRecord) -> bool {
    if !raw.contains('"') {
        return true;
    }
    for field in record {
        let Some(rest) = strip_field(raw, field) else {
            return false;
        };
        raw = rest.get(1..).unwrap_or_default();
    }
    true
}

/// Strips a field, quoted or not, from the start of raw CSV.
fn strip_field<'t>(raw: &'t str, field: &str) -> Option<&'t str> {
    if let Some(opened) = raw.strip_prefix('"') {
        opened
            .strip_prefix(&field.replace('"', "\"\""))?
            .strip_prefix('"')
    } else if field.trim_start().starts_with('"') {
        None
    } else {
        raw.strip_prefix(field)
    }
}

/// Splits a line at the separators that are not in quotes. Unpaired quotes are ordinary text.
fn split_outside_quotes(line: &str, separator: char) -> Vec<&str> {
    let is_paired = line.matches('"').count().is_multiple_of(2);
    let mut is_quoted = false;
    let mut fields = Vec::new();
    let mut start = 0;
    for (at, character) in line.char_indices() {
        if is_paired && character == '"' {
            is_quoted = !is_quoted;
        }
        if character == separator && !is_quoted {
            fields.push(&line[start..at]);
            start = at + separator.len_utf8();
        }
    }
    fields.push(&line[start..]);
    fields
}

/// Counts the fields whose separator is only punctuation, like the last of `Sayings,Easy come, easy
/// go`.
fn continuations(fields: &[&str]) -> usize {
    let continues = |field: &&&str| field.starts_with(' ') && !field.trim().is_empty();
    fields[1..].iter().filter(continues).count()
}

/// Splits a line at the separators that have no space after them.
fn split_at_tight_separators(line: &str, separator: char) -> Vec<&str> {
    let mut fields = Vec::new();
    let mut start = 0;
    for (at, _) in line.match_indices(separator) {
        if !line[at + 1..].starts_with(' ') {
            fields.push(&line[start..at]);
            start = at + 1;
        }
    }
    fields.push(&line[start..]);
    fields
}

/// Returns the most cells in a row, if the file seldom has a space after its separators.
fn tight_width(sample: &str, separator: char) -> Option<usize> {
    let width = |line| {
        let fields = split_outside_quotes(line, separator);
        fields.len() - continuations(&fields)
    };
    let widths: Vec<_> = sample
        .lines()
        .filter(|line| line.contains(separator))
        .map(width)
        .collect();
    let is_tight = separator != '\t' && share(&widths, |&width| width > 1) > 0.5;
    if is_tight {
        widths.into_iter().max()
    } else {
        None
    }
}
