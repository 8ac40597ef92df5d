//! One reader a format. A file's content tells which; its name only settles a tie.

mod anki;
mod course;
mod delimited;
mod groups;
mod hunspell;
mod json;
mod kvtml;
pub mod outline;
mod plain;
mod separator;
mod workbook;
mod xml;

use anyhow::Result;

use super::decode::decode;
use super::draft::Draft;
use super::limits::SAMPLE;
use super::text::start_of;
use super::{Columns, ReadOptions};

/// Detection looks no further into a line than this.
const SAMPLE_CHARS: usize = 2000;

const WITH_COLUMNS: [&str; 7] = ["csv", "tsv", "pairs", "quizlet", "anki", "xlsx", "ods"];

pub fn read(name: &str, bytes: Vec<u8>, options: &ReadOptions) -> Result<Draft> {
    let (mut draft, columns) = (Draft::default(), options.columns.as_ref());
    if workbook::recognises(&bytes) {
        workbook::read(bytes, columns, &mut draft)?;
    } else {
        let text = decode(bytes, options, &mut draft.log)?;
        read_text(&Source::new(name, &text), columns, &mut draft)?;
    }
    let names_columns = columns.is_some_and(|given| *given != Columns::Lines);
    if names_columns && !WITH_COLUMNS.contains(&draft.log.format) {
        let note = "--columns is ignored, since the file has no columns";
        draft.log.warn(note);
    }
    Ok(draft)
}

fn read_text(source: &Source, columns: Option<&Columns>, draft: &mut Draft) -> Result<()> {
    if columns == Some(&Columns::Lines) {
        plain::read(source, draft)
    } else if kvtml::recognises(source) {
        kvtml::read(source, draft)
    } else if json::recognises(source) {
        json::read(source, draft)
    } else if anki::recognises(source) {
        anki::read(source, columns, draft)
    } else if hunspell::recognises(source) {
        hunspell::read(source, draft)
    } else if columns.is_none() && course::recognises_puzzles(source) {
        course::read_puzzles(source, draft)
    } else if columns.is_none() && groups::recognises(source) {
        groups::read(source, draft)
    } else if let Some(separator) = separator::detect(source, columns, &mut draft.log) {
        delimited::read(source, separator, columns, draft)
    } else if let Some(number) = course::Number::on_line_one(source) {
        course::read_words(source, &number, draft)
    } else {
        plain::read(source, draft)
    }
}

/// A decoded file.
struct Source<'a> {
    name: &'a str,
    text: &'a str,
    /// The first lines that are neither blank nor comments, trimmed.
    sample: Vec<&'a str>,
}

impl<'a> Source<'a> {
    fn new(name: &'a str, text: &'a str) -> Self {
        let text = unfenced(text).unwrap_or(text);
        let lines = text.lines().map(str::trim);
        let content = lines.filter(|line| !line.is_empty() && comment(line).is_none());
        let sample = content.map(|line| start_of(line, SAMPLE_CHARS));
        let sample = sample.take(SAMPLE).collect();
        Self { name, text, sample }
    }

    fn has_extension(&self, extension: &str) -> bool {
        let found = self.name.rsplit_once('.');
        found.is_some_and(|(_, found)| found.eq_ignore_ascii_case(extension))
    }

    /// Visits the whole of each line that is neither blank nor a comment, trimmed and numbered.
    fn for_each_line(
        &self,
        draft: &mut Draft,
        mut visit: impl FnMut(&mut Draft, u32, &'a str) -> Result<()>,
    ) -> Result<()> {
        for (number, line) in (1..).zip(self.text.lines().map(str::trim)) {
            if !line.is_empty() && !take_comment(draft, number, line) {
                visit(draft, number, line)?;
            }
        }
        Ok(())
    }
}

/// What a chat or a Markdown page puts between two lines of backticks. Lines keep their numbers.
fn unfenced(text: &str) -> Option<&str> {
    let opened = text.strip_prefix("```")?;
    opened[opened.find('\n')?..].trim_end().strip_suffix("```")
}

/// What follows `#` or `//`. A table's first column may be called `#`.
fn comment(line: &str) -> Option<&str> {
    let rest = line.strip_prefix('#').or_else(|| line.strip_prefix("//"))?;
    (!rest.starts_with([',', ';', '\t', '|'])).then_some(rest.trim())
}

/// Whether a line is a comment. One may state the language, as `# language: da`.
fn take_comment(draft: &mut Draft, number: u32, line: &str) -> bool {
    let Some(comment) = comment(line) else {
        return false;
    };
    match comment.split_once([':', '=']) {
        Some((key, tag)) if is_language_key(key) => {
            let tag = tag.trim().trim_end_matches([',', ';']);
            draft.stated_language = Some(tag.into());
        }
        _ => draft.log.tally("comment lines ignored", number),
    }
    true
}

fn is_language_key(key: &str) -> bool {
    let is_key = |known: &&str| key.trim().eq_ignore_ascii_case(known);
    ["language", "lang", "locale"].iter().any(is_key)
}
