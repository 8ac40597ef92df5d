//! All that was understood of a file, as JSON or as text.

use std::collections::BTreeMap;
use std::fmt;

use foldhash::HashMap;
use serde::ser::{Serialize, SerializeMap, Serializer};
use ts_rs::TS;

use super::list::{Entry, WordList};
use super::log::Skip;
use super::message::{Note, Reason, advised};
use super::text::printable;
use messages::say;
use rules::Shape;

/// How many duplicates the text names.
const DUPLICATES_NAMED: usize = 10;
/// How many entries, notes and skipped lines a page shows.
pub const PREVIEWED: usize = 200;
/// The most warnings that a game prints. A workbook can have one for every sheet.
const WARNINGS_IN_A_GAME: usize = 4;

/// Entries and skipped lines are written out one by one, since there can be millions.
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

    /// What a player should hear before a game: guesses that could be wrong, and lines left out
    /// that the player did not ask to leave out.
    pub fn notes(&self) -> Vec<String> {
        let log = &self.log;
        let mut notes = Vec::from_iter(self.report().doubt());
        notes.extend(
            log.warnings
                .iter()
                .take(WARNINGS_IN_A_GAME)
                .map(|note| advised(note, note.advice())),
        );
        notes.extend((log.warnings.len() > WARNINGS_IN_A_GAME).then(|| say!("list-more-notes")));
        let mut skipped = log
            .skipped
            .iter()
            .filter(|skip| skip.reason != Reason::Capitalised);
        if let Some(first) = skipped
            .next()
            .map(|skip| log.describe(skip, &self.alphabet))
        {
            notes.push(say!(
                "list-first-skipped",
                first = first.to_string(),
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
    /// As [`WordList::entries`], but a meaning that is spelt like its word is shown as its hint.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'a>> {
        self.0.unique_entries().map(|mut entry| {
            entry.hint = entry.hint.or(entry.meaning());
            entry
        })
    }

    /// The report for a page, with only the first entries and skipped lines.
    pub fn preview(&self) -> serde_json::Value {
        let (list, log) = (self.0, &self.0.log);
        serde_json::json!({
            "name": list.name,
            "format": log.format,
            "encoding": log.encoding,
            "language": list.alphabet.name(),
            "categories": list.categories().into_iter().take(PREVIEWED).collect::<Vec<_>>(),
            "notes": self.notes(),
            "counts": {
                "entries": self.entries().count(),
                "duplicates": list.duplicates().count(),
                "skipped": log.skipped.len(),
            },
            "entries": self.entries().take(PREVIEWED).collect::<Vec<_>>(),
            "skipped": self.skipped_lines().take(PREVIEWED).collect::<Vec<_>>(),
        })
    }

    pub(super) fn alternatives(&self) -> Vec<Alternative> {
        let others = self.0.log.doubt.iter().flat_map(|doubt| &doubt.others);
        others
            .map(|(way, args)| Alternative {
                reading: sentence(&way.to_string()),
                args: args.clone(),
            })
            .collect()
    }

    pub(super) fn skipped_lines(&self) -> impl Iterator<Item = String> {
        let WordList { log, alphabet, .. } = self.0;
        log.skipped
            .iter()
            .map(|skip| log.describe(skip, alphabet).to_string())
    }

    fn doubt(&self) -> Option<String> {
        let doubt = self.0.log.doubt.as_ref()?;
        let (other, args) = doubt.others.first()?;
        Some(say!(
            "list-doubt",
            chosen = doubt.chosen.to_string(),
            other = other.to_string(),
            args = for_a_shell(args)
        ))
    }

    fn notes(&self) -> Vec<String> {
        let notes = self
            .0
            .log
            .notes()
            .map(|note: &Note| advised(note, note.advice()));
        self.doubt().into_iter().chain(notes).collect()
    }

    /// How many entries have each number of letters.
    fn lengths(&self) -> BTreeMap<usize, usize> {
        let mut lengths = BTreeMap::new();
        for shape in self
            .entries()
            .filter_map(|entry| Shape::of(&self.0.alphabet, entry.text).ok())
        {
            *lengths.entry(shape.letters()).or_default() += 1;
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

fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// Double quotes work in sh, cmd and PowerShell, where even a comma means something.
fn for_a_shell(args: &[String]) -> String {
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
        let (list, log) = (self.0, &self.0.log);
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
        let (list, log, alphabet) = (self.0, &self.0.log, &self.0.alphabet);
        let (mut entries, mut hints, mut sizes) = (0, 0, HashMap::<&str, usize>::default());
        for entry in self.entries() {
            (entries, hints) = (entries + 1, hints + usize::from(entry.hint.is_some()));
            entry
                .category
                .into_iter()
                .for_each(|name| *sizes.entry(name).or_default() += 1);
        }
        let top = say!(
            "list-report",
            name = &list.name,
            format = log.format,
            encoding = log.encoding,
            language = crate::language_name(alphabet),
            code = alphabet.code(),
            letters = String::from_iter(alphabet.letters()),
            entries = entries,
            hints = hints,
        );
        writeln!(out, "{top}")?;
        let mut section = |id: &str, count: usize, mut lines: &mut dyn Iterator<Item = String>| {
            writeln!(out, "{}", say!(id, count = count))?;
            (&mut lines).try_for_each(|line| writeln!(out, "  {line}"))
        };
        let mut categories = list
            .categories()
            .into_iter()
            .map(|name| format!("{name}: {}", sizes[name]));
        section("list-report-categories", sizes.len(), &mut categories)?;
        let lengths = self.lengths();
        let length =
            |(&letters, &count)| say!("list-report-length", letters = letters, count = count);
        section(
            "list-report-lengths",
            lengths.len(),
            &mut lengths.iter().map(length),
        )?;
        let copies = list.content.words.len() - entries;
        let more = copies
            .checked_sub(DUPLICATES_NAMED)
            .filter(|&count| count > 0)
            .map(|count| say!("list-report-more", count = count));
        let named = list
            .duplicates()
            .take(DUPLICATES_NAMED)
            .map(|entry| entry.text.into());
        section("list-report-duplicates", copies, &mut named.chain(more))?;
        section(
            "list-report-skipped",
            log.skipped.len(),
            &mut self.skipped_lines(),
        )?;
        for note in self.notes() {
            writeln!(out, "{}", say!("list-report-note", note = note))?;
        }
        for (way, args) in log.doubt.iter().flat_map(|doubt| &doubt.others) {
            writeln!(
                out,
                "{}",
                say!(
                    "list-report-alternative",
                    reading = way.to_string(),
                    args = for_a_shell(args)
                )
            )?;
        }
        Ok(())
    }
}
