//! One reader a format. Each only makes the cells. A file's content tells which it is; its name
//! only settles a tie.

mod anki;
mod course;
mod docx;
mod hunspell;
mod json;
mod kvtml;
mod markdown;
mod package;
mod workbook;

use std::borrow::Cow;

use anyhow::Result;

use super::decode::decode;
use super::draft::Draft;
use super::layout::{Cells, Separator};
use super::lines::{content, head};
use super::message::Note;
use super::options::ReadOptions;
use super::part::Part;

/// Sets the format in the log, unless only the layout can tell it.
pub fn open<'b>(
    name: &str,
    bytes: &'b [u8],
    options: &ReadOptions,
    draft: &mut Draft,
) -> Result<Vec<Part<'b>>> {
    let log = &mut draft.log;
    if let Some(format) = package::format(bytes)? {
        (log.format, log.encoding) = (format, "UTF-8");
        if format != "docx" {
            return workbook::read(bytes, &options.sheets, log);
        }
    }
    if !options.sheets.is_empty() {
        log.warn(Note::NoSheets);
    }
    if log.format == "docx" {
        return Ok(vec![docx::read(bytes)?]);
    }
    let text = decode(
        bytes,
        options.encoding,
        options.language.as_ref(),
        &mut draft.log,
    )?;
    let text = narrowed(text, |text| {
        // DOS ends a file with Ctrl-Z.
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
        unfenced(text).unwrap_or(text)
    });
    let extension = name.rsplit_once('.').unwrap_or_default().1.to_lowercase();
    let sample: Vec<_> = content(head(&text)).collect();
    let is_whole = options
        .columns
        .as_ref()
        .is_some_and(|columns| columns.cells == Cells::Lines);
    let is_typed = is_whole || options.separator.is_some() || options.cards.is_some();
    let part = if is_whole {
        Part {
            text,
            ..Part::default()
        }
    } else if anki::recognises(&text, &sample) {
        anki::read(&text, options.separator.as_ref(), &mut draft.log)?
    } else if !is_typed && kvtml::recognises(&text) {
        kvtml::read(&text, draft)?
    } else if !is_typed && json::recognises(&text, &sample, &extension) {
        json::read(&text, draft)?
    } else if !is_typed && hunspell::recognises(&sample, &extension) {
        hunspell::read(&text, &mut draft.log)?
    } else if !is_typed && course::recognises_puzzles(&sample, options.columns.is_some()) {
        course::read_puzzles(&text, &sample, draft)?
    } else if markdown::recognises(&text, &extension) {
        markdown::read(&text, &mut draft.log)
    } else {
        let (skipped, part) = match sample.first().and_then(|line| stated_separator(line)) {
            Some(separator) => (
                sample[0],
                Part {
                    separator: Some(separator),
                    ..Part::default()
                },
            ),
            None => course::number_on_line_one(&sample, draft),
        };
        let (is_table, skipped) = (["csv", "tsv"].contains(&&*extension), skipped.to_owned());
        Part {
            text: without(text, &skipped),
            is_table,
            ..part
        }
    };
    Ok(vec![part])
}

fn narrowed(text: Cow<str>, narrow: fn(&str) -> &str) -> Cow<str> {
    match text {
        Cow::Borrowed(text) => narrow(text).into(),
        Cow::Owned(text) if narrow(&text).len() == text.len() => text.into(),
        Cow::Owned(text) => narrow(&text).to_owned().into(),
    }
}

/// The text without the `start` of its first line of content. Lines keep their numbers.
fn without<'t>(mut text: Cow<'t, str>, start: &str) -> Cow<'t, str> {
    let first = content(&text).next().unwrap_or(&text);
    let at = first.as_ptr().addr() - text.as_ptr().addr();
    match text {
        Cow::Borrowed(all) if at == 0 => return all[start.len()..].into(),
        _ if start.is_empty() => {}
        _ => text.to_mut().replace_range(at..at + start.len(), ""),
    }
    text
}

/// What a chat or a Markdown page puts between two lines of backticks. Lines keep their numbers.
fn unfenced(text: &str) -> Option<&str> {
    let opened = text.strip_prefix("```")?;
    opened[opened.find('\n')?..].trim_end().strip_suffix("```")
}

/// The separator in Excel's first line, `sep=;`.
fn stated_separator(line: &str) -> Option<Separator> {
    match line.trim_matches('"').strip_prefix("sep=")?.as_bytes() {
        [] => Some(Separator::Delimiter(b'\t')),
        &[byte] => Some(Separator::Delimiter(byte)),
        _ => None,
    }
}
