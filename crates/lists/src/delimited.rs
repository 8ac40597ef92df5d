//! CSV and its kin.

use std::io::{Cursor, SeekFrom};

use anyhow::{Result, ensure};

use super::cells::{Cell, Item, unquoted};
use super::limits::{self, FILE_BYTES};
use super::lines::{comment, head, heading};
use super::message::Problem;
use super::text::{LineCounter, share};

/// The crate reads anything, and lets one stray quote swallow the lines after it. So a record
/// that it would not write back the same is cut as typed, and it starts again on the next line.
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
    let (mut record, mut lines) = (csv::StringRecord::new(), LineCounter::new(text));
    let (mut end, mut reread) = (0, 0);
    while reader.read_record(&mut record)? {
        let start = text.len() - text[end..].trim_start_matches(['\r', '\n']).len();
        end = reader.position().byte() as usize;
        let (line, raw) = (
            lines.at(start),
            text[start..end.max(start)].trim_end_matches(['\r', '\n']),
        );
        let first = raw.lines().next().unwrap_or_default();
        let comment = comment(first.trim_start());
        let is_whole = first.starts_with('[') && heading(first).is_some();
        let is_sound = comment.is_none() && !is_whole && is_as_written(raw, &record);
        if !is_sound && first.len() < raw.len() {
            reread += (raw.len() - first.len()) as u64;
            ensure!(reread <= FILE_BYTES, Problem::UnclosedQuotes);
            end = start + first.len();
            let mut position = csv::Position::new();
            position.set_byte(end as u64);
            reader.seek_raw(SeekFrom::Start(end as u64), position)?;
        }
        limits::check_items(record.len())?;
        let mut fields = match is_sound {
            true => Vec::from_iter(&record),
            false if is_whole => vec![first],
            false => outside_quotes(first, separator)
                .map(|it| unquoted(it.trim()))
                .collect(),
        };
        let surplus = width.map_or(0, |width| fields.len().saturating_sub(width));
        if surplus > 0
            && !raw.contains('"')
            && fields[1..].iter().filter(|it| continues(it)).count() == surplus
        {
            fields = tight_fields(raw, separator).collect();
        }
        let cells: Vec<_> = (0..)
            .zip(fields.into_iter().map(str::trim))
            .filter(|it| !it.1.is_empty())
            .collect();
        let is_unclosed = |cell: &Cell| cell.1.starts_with('"') && cell.1.matches('"').count() == 1;
        match comment {
            Some(comment) => visit(line, Item::Comment(comment))?,
            None if !is_sound && cells.iter().any(is_unclosed) => {
                visit(line, Item::Unclosed(first))?;
            }
            None if cells.is_empty() => {}
            None => visit(line, Item::Row(&cells))?,
        }
    }
    Ok(())
}

fn is_as_written(mut raw: &str, record: &csv::StringRecord) -> bool {
    !raw.contains('"')
        || record.iter().all(|field| {
            let rest = match raw.strip_prefix('"') {
                Some(opened) => opened
                    .strip_prefix(&field.replace('"', "\"\""))
                    .and_then(|it| it.strip_prefix('"')),
                None => raw
                    .strip_prefix(field)
                    .filter(|_| !field.trim_start().starts_with('"')),
            };
            raw = rest.and_then(|it| it.get(1..)).unwrap_or_default();
            rest.is_some()
        })
}

fn outside_quotes(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let (is_paired, mut is_quoted) = (line.matches('"').count().is_multiple_of(2), false);
    line.split(move |c| {
        is_quoted ^= is_paired && c == '"';
        c == separator && !is_quoted
    })
}

/// Whether the separator before a field is punctuation, as in `Sayings,Easy come, easy go`.
fn continues(field: &str) -> bool {
    field.starts_with(' ') && !field.trim().is_empty()
}

fn tight_fields(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let ends = line
        .match_indices(separator)
        .map(|it| it.0)
        .filter(|&at| !line[at + 1..].starts_with(' '));
    let mut start = 0;
    ends.chain([line.len()])
        .map(move |end| &line[std::mem::replace(&mut start, end + 1)..end])
}

/// The most cells in a row, in a file that seldom has a space after its separators.
fn tight_width(sample: &str, separator: char) -> Option<usize> {
    let width = |line| {
        1 + outside_quotes(line, separator)
            .skip(1)
            .filter(|it| !continues(it))
            .count()
    };
    let widths: Vec<_> = sample
        .lines()
        .filter(|line| line.contains(separator))
        .map(width)
        .collect();
    let is_tight = separator != '\t' && share(&widths, |&width| width > 1) > 0.5;
    widths.into_iter().max().filter(|_| is_tight)
}
