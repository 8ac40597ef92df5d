//! All that was understood of a file, as JSON or as text.

use std::collections::BTreeMap;
use std::fmt;

use crate::Shape;
use foldhash::HashMap;
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::log::Skip;
use super::{Entry, WordList};

/// How many duplicates the text names.
const DUPLICATES_NAMED: usize = 10;
const PREVIEWED: usize = 200;

/// Entries and skipped lines are written out one by one, since there can be millions.
pub struct Report<'a> {
    list: &'a WordList,
    first_copies: Vec<bool>,
}

#[derive(serde::Serialize)]
struct Skipped<'a> {
    line: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<&'a str>,
    text: &'a str,
    reason: String,
}

impl<'a> Report<'a> {
    pub(super) fn of(list: &'a WordList) -> Self {
        let first_copies = list.first_copies();
        Self { list, first_copies }
    }

    /// The same as [`WordList::entries`].
    pub fn entries(&self) -> impl Iterator<Item = Entry<'a>> {
        self.list.entries_where(&self.first_copies, true)
    }

    /// The report for a page, with only the first entries and skipped lines.
    pub fn preview(&self) -> serde_json::Value {
        let (list, log) = (self.list, &self.list.log);
        let skipped = log.skipped.iter().take(PREVIEWED);
        let skipped = skipped.map(|skip| skip.describe(&list.buffer, &list.alphabet));
        serde_json::json!({
            "name": list.name,
            "format": log.format,
            "encoding": log.encoding,
            "language": list.alphabet.name(),
            "categories": Vec::from_iter(list.categories().into_iter().take(PREVIEWED)),
            "notes": log.notes(),
            "counts": {
                "entries": self.entries().count(),
                "duplicates": self.duplicates().count(),
                "skipped": log.skipped.len(),
            },
            "entries": Vec::from_iter(self.entries().take(PREVIEWED)),
            "skipped": Vec::from_iter(skipped),
        })
    }

    fn duplicates(&self) -> impl Iterator<Item = Entry<'a>> {
        self.list.entries_where(&self.first_copies, false)
    }

    /// How many entries have each number of letters.
    fn lengths(&self) -> BTreeMap<usize, usize> {
        let shape = |entry: Entry| Shape::of(&self.list.alphabet, entry.text).ok();
        let mut lengths = BTreeMap::new();
        for shape in self.entries().filter_map(shape) {
            *lengths.entry(shape.letters()).or_default() += 1;
        }
        lengths
    }

    /// Each category with the number of its entries.
    fn categories(&self) -> impl Iterator<Item = (&str, usize)> {
        let mut sizes = HashMap::<&str, usize>::default();
        for category in self.entries().filter_map(|entry| entry.category) {
            *sizes.entry(category).or_default() += 1;
        }
        let names = self.list.categories().into_iter();
        names.map(move |name| (name, sizes[name]))
    }

    fn skipped(&self, skip: &Skip) -> Skipped<'a> {
        let buffer = &self.list.buffer;
        Skipped {
            line: skip.line,
            sheet: buffer.filled(skip.sheet),
            text: buffer.get(skip.text),
            reason: skip.explain(buffer, &self.list.alphabet),
        }
    }
}

impl Serialize for Report<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (list, log) = (self.list, &self.list.log);
        let skipped = || log.skipped.iter().map(|skip| self.skipped(skip));
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("name", &list.name)?;
        object.serialize_entry("format", log.format)?;
        object.serialize_entry("encoding", log.encoding)?;
        object.serialize_entry("language", list.alphabet.code())?;
        object.serialize_entry("categories", &list.categories())?;
        object.serialize_entry("lengths", &self.lengths())?;
        object.serialize_entry("duplicates", &self.duplicates().count())?;
        object.serialize_entry("notes", &log.notes())?;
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
        let (list, log, alphabet) = (self.list, &self.list.log, &self.list.alphabet);
        let hints = self.entries().filter(|entry| entry.hint.is_some()).count();
        writeln!(out, "List:       {}", list.name)?;
        writeln!(out, "Format:     {}", log.format)?;
        writeln!(out, "Encoding:   {}", log.encoding)?;
        writeln!(out, "Language:   {} ({})", alphabet.name(), alphabet.code())?;
        writeln!(out, "Letters:    {}", String::from_iter(alphabet.letters()))?;
        writeln!(out, "Entries:    {}", self.entries().count())?;
        writeln!(out, "Hints:      {hints}")?;
        writeln!(out, "Categories: {}", self.categories().count())?;
        for (name, size) in self.categories() {
            writeln!(out, "  {name}: {size}")?;
        }
        let lengths = self.lengths();
        writeln!(out, "Lengths:    {}", lengths.len())?;
        for (letters, entries) in lengths {
            let noun = if letters == 1 { "letter" } else { "letters" };
            writeln!(out, "  {letters} {noun}: {entries}")?;
        }
        let duplicates = self.duplicates().count();
        writeln!(out, "Duplicates: {duplicates}")?;
        for entry in self.duplicates().take(DUPLICATES_NAMED) {
            writeln!(out, "  {}", entry.text)?;
        }
        if duplicates > DUPLICATES_NAMED {
            writeln!(out, "  and {} more", duplicates - DUPLICATES_NAMED)?;
        }
        writeln!(out, "Skipped:    {}", log.skipped.len())?;
        for skip in &log.skipped {
            writeln!(out, "  {}", skip.describe(&list.buffer, alphabet))?;
        }
        (log.notes().iter()).try_for_each(|note| writeln!(out, "Note: {note}"))
    }
}
