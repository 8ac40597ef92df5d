//! Reporting how a file was read, as JSON or as text.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;
use rules::Shape;
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::list::WordList;
use crate::list::log::{Alternative, Skip};
use crate::message::{Reason, advised, language_name};
use crate::text::printable;
use messages::say;

/// The most warnings, and the most rows of each role, that are named on standard error.
const NAMED: usize = 20;

/// The report of `hangman check`, which prints as text and serialises as JSON. Entries and skipped
/// lines are written out one by one, since there can be millions.
pub struct Report<'a>(&'a WordList);

#[derive(serde::Serialize)]
pub struct Listed<'a> {
    pub text: &'a str,
    pub category: Option<&'a str>,
    pub hint: Option<String>,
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

    /// Returns what a person should know before the list is used: the rows that are not words,
    /// the guesses that could be wrong, and the likeliest other reading.
    pub fn notes(&self) -> Vec<String> {
        let log = &self.log;
        let describe = |skip| log.describe(skip, &self.alphabet).to_string();
        let with_reason = |reason| log.skipped.iter().filter(move |skip| skip.reason == reason);
        // A player who asks to leave out capitalised words need not hear of each.
        let left_out = log
            .left_out()
            .filter(|skip| skip.reason != Reason::Capitalised);
        let mut notes = first_few(left_out.map(describe));
        notes.extend(first_few(with_reason(Reason::Heading).map(describe)));
        notes.extend(first_few(with_reason(Reason::Topic).map(describe)));
        notes.extend(first_few(
            log.warnings.iter().map(|note| advised(note, note.advice())),
        ));
        // Any list of phrases could be split after its first words, which is seldom meant.
        let is_likely = |other: &&Alternative| !other.args.iter().any(|arg| arg == "after-word");
        notes.extend(log.alternatives.iter().find(is_likely).map(|other| {
            say!(
                "list-doubt",
                other = &other.reading,
                args = quoted_for_shell(&other.args)
            )
        }));
        let in_file = |what| say!("list-in-file", file = &self.name, what = what);
        notes.into_iter().map(in_file).collect()
    }
}

/// Takes the first few notes, and counts the others.
fn first_few(mut notes: impl Iterator<Item = String>) -> Vec<String> {
    let mut first: Vec<_> = notes.by_ref().take(NAMED).collect();
    let more = notes.count();
    if more > 0 {
        first.push(say!("list-more-notes", more = more));
    }
    first
}

impl<'a> Report<'a> {
    /// Iterates over [`WordList::entries`].
    pub fn entries(&self) -> impl Iterator<Item = Listed<'a>> {
        self.0.unique_entries().map(|entry| Listed {
            text: entry.text,
            category: entry.category,
            hint: entry.hint(),
        })
    }

    fn describe(&self, skip: &Skip) -> String {
        self.0.log.describe(skip, &self.0.alphabet).to_string()
    }

    /// Iterates over the topics, the headings, the warnings and the remarks.
    fn notes(&self) -> impl Iterator<Item = String> {
        let log = &self.0.log;
        let rows = log.skipped.iter().filter(|skip| !skip.is_left_out());
        let notes = log.warnings.iter().chain(&log.remarks);
        rows.map(|skip| self.describe(skip))
            .chain(notes.map(|note| advised(note, note.advice())))
    }

    /// Counts the entries that have each number of letters.
    fn lengths(&self) -> BTreeMap<usize, usize> {
        let mut lengths = BTreeMap::new();
        for entry in self.0.unique_entries() {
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
    printable(&args.iter().map(quoted).join(" "))
}

impl Serialize for Report<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let list = self.0;
        let log = &list.log;
        let skipped = || log.left_out().map(|skip| self.skipped(skip));
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("name", &list.name)?;
        object.serialize_entry("format", log.format)?;
        object.serialize_entry("encoding", log.encoding)?;
        object.serialize_entry("language", list.alphabet.code())?;
        object.serialize_entry("categories", &list.categories())?;
        object.serialize_entry("lengths", &self.lengths())?;
        object.serialize_entry("duplicates", &list.duplicates().count())?;
        object.serialize_entry("notes", &Streamed(|| self.notes()))?;
        object.serialize_entry("alternatives", &log.alternatives)?;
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
        let top = say!(
            "list-report",
            name = &list.name,
            format = log.format,
            encoding = log.encoding,
            language = language_name(alphabet),
            code = alphabet.code(),
            letters = alphabet.letters().iter().join(""),
            entries = list.unique_entries().count(),
            hints = self.entries().filter_map(|entry| entry.hint).count(),
        );
        writeln!(out, "{top}")?;

        let sizes = list
            .unique_entries()
            .filter_map(|entry| entry.category)
            .counts();
        let names = list.categories().into_iter();
        let title = say!("list-report-categories", count = sizes.len());
        section(
            out,
            &title,
            names.map(|name| format!("{name}: {}", sizes[name])),
        )?;

        let lengths = self.lengths().into_iter();
        let title = say!("list-report-lengths", count = lengths.len());
        let length =
            |(letters, count)| say!("list-report-length", letters = letters, count = count);
        section(out, &title, lengths.map(length))?;

        let title = say!("list-report-duplicates", count = list.duplicates().count());
        section(out, &title, list.duplicates().map(|entry| entry.text))?;

        let title = say!("list-report-skipped", count = log.left_out().count());
        section(out, &title, log.left_out().map(|skip| self.describe(skip)))?;

        for note in self.notes() {
            writeln!(out, "{}", say!("list-report-note", note = note))?;
        }
        for other in &log.alternatives {
            let args = quoted_for_shell(&other.args);
            let line = say!(
                "list-report-alternative",
                reading = &other.reading,
                args = args
            );
            writeln!(out, "{line}")?;
        }
        Ok(())
    }
}

/// Writes a title, and some lines indented under it.
fn section(
    out: &mut fmt::Formatter,
    title: &str,
    mut lines: impl Iterator<Item: fmt::Display>,
) -> fmt::Result {
    writeln!(out, "{title}")?;
    lines.try_for_each(|line| writeln!(out, "  {line}"))
}
