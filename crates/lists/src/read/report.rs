//! Reporting how a file was read, as JSON or as text.

use std::collections::BTreeMap;
use std::fmt;

use foldhash::HashMap;
use rules::Shape;
use serde::ser::{Serialize, SerializeMap, Serializer};
use ts_rs::TS;

use crate::list::WordList;
use crate::list::entry::Entry;
use crate::list::log::{OtherLayout, Skip};
use crate::message::{Reason, advised, language_name};
use crate::text::printable;
use messages::say;

/// How many duplicates the text names.
const DUPLICATES_NAMED: usize = 10;
/// The most warnings that a game prints. A workbook can have one for every sheet.
const WARNINGS_IN_A_GAME: usize = 4;

/// The report of `hangman check`, which prints as text and serialises as JSON. Entries and skipped
/// lines are written out one by one, since there can be millions.
pub struct Report<'a>(&'a WordList);

/// Another plausible way to read a file.
#[derive(Debug, serde::Serialize, TS)]
pub struct Alternative {
    pub reading: String,
    /// All the flags that select it.
    pub args: Vec<String>,
}

#[derive(serde::Serialize)]
struct Skipped<'a> {
    line: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<&'a str>,
    text: &'a str,
    reason: String,
}

impl WordList {
    pub fn report(&self) -> Report<'_> {
        Report(self)
    }

    /// Returns the notes to show before a game: guesses that could be wrong, and lines that were
    /// skipped without the player asking for it.
    pub fn notes(&self) -> Vec<String> {
        let log = &self.log;
        let mut notes: Vec<_> = self.report().doubt().into_iter().collect();
        for note in log.warnings.iter().take(WARNINGS_IN_A_GAME) {
            notes.push(advised(note, note.advice()));
        }
        if log.warnings.len() > WARNINGS_IN_A_GAME {
            notes.push(say!("list-more-notes"));
        }
        let mut skipped = log
            .skipped
            .iter()
            .filter(|skip| skip.reason != Reason::Capitalised);
        if let Some(first) = skipped.next() {
            let first = log.describe(first, &self.alphabet).to_string();
            notes.push(say!(
                "list-first-skipped",
                first = first,
                more = skipped.count()
            ));
        }
        notes
            .into_iter()
            .map(|what| say!("list-in-file", file = &self.name, what = what))
            .collect()
    }
}

impl<'a> Report<'a> {
    /// Iterates over [`WordList::entries`]. A meaning that is spelt like its word is shown as the
    /// hint here, although a game hides it.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'a>> {
        self.0.unique_entries().map(|mut entry| {
            entry.hint = entry.hint.or(entry.meaning());
            entry
        })
    }

    pub(crate) fn alternatives(&self) -> Vec<Alternative> {
        let alternative = |other: &OtherLayout| Alternative {
            reading: capitalised(&other.description.to_string()),
            args: other.args.clone(),
        };
        self.0.log.alternatives.iter().map(alternative).collect()
    }

    pub(super) fn skipped_lines(&self) -> impl Iterator<Item = String> {
        let WordList { log, alphabet, .. } = self.0;
        log.skipped
            .iter()
            .map(|skip| log.describe(skip, alphabet).to_string())
    }

    /// Describes the likeliest other layout, and how to select it.
    fn doubt(&self) -> Option<String> {
        let other = self.0.log.alternatives.first()?;
        Some(say!(
            "list-doubt",
            chosen = other.chosen.to_string(),
            other = other.description.to_string(),
            args = quoted_for_shell(&other.args)
        ))
    }

    fn notes(&self) -> Vec<String> {
        let notes = self.0.log.notes().map(|note| advised(note, note.advice()));
        self.doubt().into_iter().chain(notes).collect()
    }

    /// Counts the entries that have each number of letters.
    fn lengths(&self) -> BTreeMap<usize, usize> {
        let mut lengths = BTreeMap::new();
        for entry in self.entries() {
            if let Ok(shape) = Shape::of(&self.0.alphabet, entry.text) {
                *lengths.entry(shape.letters()).or_default() += 1;
            }
        }
        lengths
    }

    fn skipped(&self, skip: &Skip) -> Skipped<'a> {
        let log = &self.0.log;
        Skipped {
            line: skip.line,
            sheet: log.buffer.filled(skip.sheet),
            text: log.buffer.get(skip.text),
            reason: log.explain(skip, &self.0.alphabet).to_string(),
        }
    }
}

fn capitalised(text: &str) -> String {
    let (first, rest) = text.split_at(text.ceil_char_boundary(1));
    first.to_uppercase() + rest
}

/// Joins arguments so that they can be pasted into sh, cmd or PowerShell. Even a comma means
/// something in the last, and only double quotes work in all three.
fn quoted_for_shell(args: &[String]) -> String {
    let quoted = |arg: &String| {
        if arg.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) {
            arg.clone()
        } else {
            format!("\"{arg}\"")
        }
    };
    printable(&args.iter().map(quoted).collect::<Vec<_>>().join(" "))
}

impl Serialize for Report<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let list = self.0;
        let log = &list.log;
        let skipped = || log.skipped.iter().map(|skip| self.skipped(skip));
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("name", &list.name)?;
        object.serialize_entry("format", log.format)?;
        object.serialize_entry("encoding", log.encoding)?;
        object.serialize_entry("language", list.alphabet.code())?;
        object.serialize_entry("categories", &list.categories())?;
        object.serialize_entry("lengths", &self.lengths())?;
        object.serialize_entry("duplicates", &list.duplicates().count())?;
        object.serialize_entry("notes", &self.notes())?;
        object.serialize_entry("alternatives", &self.alternatives())?;
        object.serialize_entry("skipped", &Streamed(skipped))?;
        object.serialize_entry("entries", &Streamed(|| self.entries()))?;
        object.end()
    }
}

/// An array that is never in memory as a whole.
struct Streamed<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let list = self.0;
        let WordList { log, alphabet, .. } = list;
        let mut entries = 0;
        let mut hints = 0;
        let mut sizes = HashMap::<&str, usize>::default();
        for entry in self.entries() {
            entries += 1;
            if entry.hint.is_some() {
                hints += 1;
            }
            if let Some(name) = entry.category {
                *sizes.entry(name).or_default() += 1;
            }
        }
        let top = say!(
            "list-report",
            name = &list.name,
            format = log.format,
            encoding = log.encoding,
            language = language_name(alphabet),
            code = alphabet.code(),
            letters = alphabet.letters().iter().collect::<String>(),
            entries = entries,
            hints = hints,
        );
        writeln!(out, "{top}")?;

        writeln!(
            out,
            "{}",
            say!("list-report-categories", count = sizes.len())
        )?;
        for name in list.categories() {
            writeln!(out, "  {name}: {}", sizes[name])?;
        }

        let lengths = self.lengths();
        writeln!(
            out,
            "{}",
            say!("list-report-lengths", count = lengths.len())
        )?;
        for (letters, count) in lengths {
            let line = say!("list-report-length", letters = letters, count = count);
            writeln!(out, "  {line}")?;
        }

        let duplicates = list.content.words.len() - entries;
        writeln!(
            out,
            "{}",
            say!("list-report-duplicates", count = duplicates)
        )?;
        for entry in list.duplicates().take(DUPLICATES_NAMED) {
            writeln!(out, "  {}", entry.text)?;
        }
        if duplicates > DUPLICATES_NAMED {
            let line = say!("list-report-more", count = duplicates - DUPLICATES_NAMED);
            writeln!(out, "  {line}")?;
        }

        writeln!(
            out,
            "{}",
            say!("list-report-skipped", count = log.skipped.len())
        )?;
        for line in self.skipped_lines() {
            writeln!(out, "  {line}")?;
        }

        for note in self.notes() {
            writeln!(out, "{}", say!("list-report-note", note = note))?;
        }
        for other in &log.alternatives {
            let reading = other.description.to_string();
            let args = quoted_for_shell(&other.args);
            let line = say!("list-report-alternative", reading = reading, args = args);
            writeln!(out, "{line}")?;
        }
        Ok(())
    }
}
