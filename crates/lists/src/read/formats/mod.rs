//! The readers of the file formats, each of which turns a file into [`Part`]s.
//!
//! A file's content tells its format. Its name only settles a tie.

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
use super::grid::lines::{content, head, stated_language};
use super::grid::{Part, Separator};
use super::names;
use super::options::ReadOptions;
use super::roles::Arrangement;
use crate::list::draft::Draft;
use crate::message::Note;

/// Splits a file into parts. It logs the format, unless only the layout can tell it.
pub fn open<'b>(
    name: &str,
    bytes: &'b [u8],
    options: &ReadOptions,
    draft: &mut Draft,
) -> Result<Vec<Part<'b>>> {
    let log = &mut draft.log;
    if let Some(format) = package::format(bytes)? {
        log.format = format;
        log.encoding = "UTF-8";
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
    let text = match decode(bytes, options.encoding, options.language.as_ref(), log)? {
        Cow::Borrowed(text) => unwrapped(text).into(),
        Cow::Owned(text) => unwrapped(&text).to_owned().into(),
    };
    let extension = name.rsplit_once('.').unwrap_or_default().1.to_lowercase();
    Ok(vec![read_text(text, &extension, options, draft)?])
}

/// Passes a text to the first reader that recognises it.
fn read_text<'t>(
    text: Cow<'t, str>,
    extension: &str,
    options: &ReadOptions,
    draft: &mut Draft,
) -> Result<Part<'t>> {
    let stated = head(&text).lines().find_map(stated_language);
    draft.stated_languages[0] = stated.and_then(names::language);
    if let Some(columns) = &options.columns
        && columns.arrangement == Arrangement::Lines
    {
        return Ok(Part::text(text));
    }
    let sample: Vec<_> = content(head(&text)).collect();
    if anki::recognises(&text, &sample) {
        draft.log.format = "anki";
        return Ok(anki::read(&text, options.separator.as_ref()));
    }
    // These formats have no separators, so giving one overrules them.
    if options.separator.is_none() && options.cards.is_none() {
        if kvtml::recognises(&text) {
            return kvtml::read(&text, draft);
        }
        if json::recognises(&text, &sample, extension) {
            return json::read(&text, draft);
        }
        if hunspell::recognises(&sample, extension) {
            draft.log.format = "hunspell";
            draft.log.remark(Note::OnlyStems);
            return Ok(hunspell::read(&text));
        }
        if course::recognises_puzzles(&sample) {
            draft.log.format = "course puzzles";
            return Ok(course::read_puzzles(&text));
        }
    }
    if markdown::recognises(&text, extension) {
        draft.log.format = "markdown";
        return Ok(markdown::read(&text));
    }
    let mut part = Part {
        separator: sample.first().and_then(|line| stated_separator(line)),
        is_table: ["csv", "tsv"].contains(&extension),
        ..Part::default()
    };
    let preamble = match part.separator {
        Some(_) => sample[0].len(),
        None => course::read_leading_number(&sample, &mut part, draft),
    };
    part.text = without_preamble(text, preamble);
    Ok(part)
}

/// Removes this many bytes from the start of the first line of content. Lines keep their numbers.
fn without_preamble(mut text: Cow<str>, bytes: usize) -> Cow<str> {
    if bytes == 0 {
        return text;
    }
    let first = content(&text).next().unwrap_or(&text);
    let at = first.as_ptr().addr() - text.as_ptr().addr();
    // This spares a copy of a whole dictionary.
    if let Cow::Borrowed(all) = text
        && at == 0
    {
        return all[bytes..].into();
    }
    text.to_mut().replace_range(at..at + bytes, "");
    text
}

/// Strips byte-order marks, the Ctrl-Z with which DOS ends a file, and a code fence.
fn unwrapped(text: &str) -> &str {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    unfenced(text).unwrap_or(text)
}

/// Returns what a chat or a Markdown page put between two lines of backticks. Lines keep their
/// numbers.
fn unfenced(text: &str) -> Option<&str> {
    let opened = text.strip_prefix("```")?;
    opened[opened.find('\n')?..].trim_end().strip_suffix("```")
}

/// Parses Excel's optional first line, such as `sep=;`.
fn stated_separator(line: &str) -> Option<Separator> {
    match line.trim_matches('"').strip_prefix("sep=")?.as_bytes() {
        [] => Some(Separator::Delimiter(b'\t')),
        &[byte] => Some(Separator::Delimiter(byte)),
        _ => None,
    }
}
