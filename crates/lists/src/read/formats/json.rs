//! JSON: an array of words, an object from categories to arrays, and the shapes made of those.

use std::fmt;

use anyhow::Result;
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::limits;
use crate::list::draft::Draft;
use crate::message::{Problem, Reason};
use crate::read::grid::lines::is_language_key;
use crate::read::grid::{Part, Row, Style};
use crate::read::names::{self, Name};
use crate::read::roles::Role;
use crate::text::LineCounter;

/// Whether a text is JSON, and not a plain list that starts with a heading such as `[Animals]`.
pub fn recognises(text: &str, sample: &[&str], extension: &str) -> bool {
    let start = sample[..sample.len().min(2)].concat();
    let Some(inside) = start.strip_prefix(['[', '{']) else {
        return false;
    };
    let starts_a_value = inside
        .trim_start()
        .starts_with(['"', '\'', '[', ']', '{', '}']);
    starts_a_value || extension == "json" || serde_json::from_str::<&RawValue>(text).is_ok()
}

pub fn read<'t>(text: &str, draft: &mut Draft) -> Result<Part<'t>> {
    draft.log.format = "json";
    let root = serde_json::from_str(text).map_err(|error| Problem::DamagedJson {
        cause: error.to_string(),
    })?;
    let mut reader = Reader {
        text,
        lines: LineCounter::new(text),
        draft,
        rows: Vec::new(),
        bytes: 0,
    };
    reader.value(root, Within::default())?;
    Ok(Part::records(
        reader.rows,
        &[Role::Text, Role::Meaning, Role::Category],
    ))
}

struct Reader<'a> {
    text: &'a str,
    lines: LineCounter<'a>,
    draft: &'a mut Draft,
    rows: Vec<Row>,
    bytes: usize,
}

impl Reader<'_> {
    fn value(&mut self, value: &RawValue, within: Within) -> Result<()> {
        let line = self.line_of(value);
        if let Some(text) = string(value) {
            return self.push(line, Style::Plain, &[&text, "", within.category()]);
        }
        if !is_nested(value) {
            return self.push(line, Style::Other(Reason::NotAString), &[value.get()]);
        }
        limits::check_depth(within.depth + 1)?;
        let children: Children = serde_json::from_str(value.get())?;
        if children.keys.is_empty() {
            self.array(&children.values, within)
        } else {
            self.object(&children, line, within)
        }
    }

    /// Reads an array of values, or of `[word, meaning]` pairs.
    fn array(&mut self, values: &[&RawValue], within: Within) -> Result<()> {
        let has_pairs = values.iter().all(|value| pair(value).is_some());
        for value in values {
            if has_pairs && let Some((text, meaning)) = pair(value) {
                let line = self.line_of(value);
                self.push(line, Style::Plain, &[&text, &meaning, within.category()])?;
            } else {
                self.value(value, within.child(within.category(), None))?;
            }
        }
        Ok(())
    }

    /// Reads an object, which may hold groups of entries, be one entry, or be a glossary.
    fn object(&mut self, object: &Children, line: u32, within: Within) -> Result<()> {
        let field = |role| object.string(|key| Name::of(key).role == Some(role));
        // At the top level, `text` or `word` is one of a glossary's words.
        let text = if within.depth > 0 {
            field(Role::Text)
        } else {
            None
        };
        let category = field(Role::Category);
        let meaning = field(Role::Meaning);
        let holds_entries = |key: &str| text.is_none() || Name::of(key).role == Some(Role::Text);
        if object.lists().any(holds_entries) {
            let name = category.or_else(|| object.string(|key| ["name", "title"].contains(&key)));
            return self.groups(object, name.as_deref().unwrap_or(within.category()), within);
        }
        let (text, group, meaning) = match (text, within.key) {
            (Some(text), _) => (text, within.category(), meaning),
            // {"hund": {"hint": "dog"}}
            (None, Some(key)) if object.keys.iter().all(|key| has_role(key)) => {
                (key.into(), within.outer, meaning)
            }
            // [{"spanish": "perro", "english": "dog"}]
            (None, None) if within.depth > 0 => {
                let mut strings = object.strings(|key| !has_role(key) && key != "id");
                let text = strings.next().unwrap_or_default();
                (text, within.category(), meaning.or(strings.next()))
            }
            _ => return self.glossary(object, within.category()),
        };
        let category = category.as_deref().unwrap_or(group);
        self.push(
            line,
            Style::Plain,
            &[&text, &meaning.unwrap_or_default(), category],
        )
    }

    /// Reads an object from words to meanings.
    fn glossary(&mut self, object: &Children, category: &str) -> Result<()> {
        for (text, value) in object.fields() {
            let line = self.line_of(value);
            let meaning = string(value).unwrap_or_default();
            self.push(line, Style::Plain, &[text, &meaning, category])?;
        }
        Ok(())
    }

    /// Reads an object from categories to words. A lone key such as `words` names no category.
    fn groups(&mut self, object: &Children, category: &str, within: Within) -> Result<()> {
        let is_wrapped = object.lists().count() == 1 && object.lists().all(is_wrapper);
        for (key, value) in object.fields() {
            if is_nested(value) {
                let name = if is_wrapped { category } else { key };
                self.value(value, within.child(category, Some(name)))?;
            } else if is_language_key(key) {
                self.draft.stated_languages[0] =
                    string(value).and_then(|tag| names::language(&tag));
            } else if string(value).as_deref() != Some(category) {
                let line = self.line_of(value);
                self.push(line, Style::Other(Reason::Heading), &[key, value.get()])?;
            }
        }
        Ok(())
    }

    fn push(&mut self, line: u32, style: Style, cells: &[&str]) -> Result<()> {
        // A category is copied to each of its rows.
        self.bytes += cells.iter().map(|cell| cell.len()).sum::<usize>();
        limits::check_text(self.bytes)?;
        self.rows.push(Row::new(line, style, cells));
        limits::check_items(self.rows.len())
    }

    /// Finds the line of a value. A raw value is a slice of the file, so its address tells its
    /// place.
    fn line_of(&mut self, value: &RawValue) -> u32 {
        self.lines
            .at(value.get().as_ptr().addr() - self.text.as_ptr().addr())
    }
}

/// The position of a value in the document.
#[derive(Clone, Copy, Default)]
struct Within<'a> {
    /// The category around its parent.
    outer: &'a str,
    /// Its key in its parent, if that is an object.
    key: Option<&'a str>,
    depth: usize,
}

impl<'a> Within<'a> {
    fn category(self) -> &'a str {
        self.key.unwrap_or(self.outer)
    }

    fn child(self, outer: &'a str, key: Option<&'a str>) -> Self {
        let depth = self.depth + 1;
        Self { outer, key, depth }
    }
}

/// Whether a key is a known name for a word, a meaning or a category.
fn has_role(key: &str) -> bool {
    Name::of(key).role.is_some_and(|role| role != Role::Skip)
}

/// Whether a key only wraps a list, and so is no category.
fn is_wrapper(key: &str) -> bool {
    has_role(key) || ["data", "items", "list", "wordlist"].contains(&key)
}

fn is_nested(value: &RawValue) -> bool {
    value.get().starts_with(['[', '{'])
}

fn string(value: &RawValue) -> Option<String> {
    let text = Some(value.get()).filter(|text| text.starts_with('"'))?;
    serde_json::from_str(text).ok()
}

fn pair(value: &RawValue) -> Option<(String, String)> {
    let text = Some(value.get()).filter(|text| text.starts_with('['))?;
    serde_json::from_str(text).ok()
}

/// One level of an array or an object. Unlike a `Value`, it keeps each child's place in the
/// file, and both of two equal keys.
#[derive(Default)]
struct Children<'j> {
    keys: Vec<String>,
    values: Vec<&'j RawValue>,
}

impl Children<'_> {
    fn fields(&self) -> impl Iterator<Item = (&str, &RawValue)> {
        self.keys
            .iter()
            .map(String::as_str)
            .zip(self.values.iter().copied())
    }

    /// Iterates over the keys of the nested arrays and objects.
    fn lists(&self) -> impl Iterator<Item = &str> {
        let nested = self.fields().filter(|(_, value)| is_nested(value));
        nested.map(|(key, _)| key)
    }

    /// Iterates over the strings whose keys pass a test.
    fn strings(&self, test: impl Fn(&str) -> bool) -> impl Iterator<Item = String> {
        let passing = self.fields().filter(move |(key, _)| test(key));
        passing.filter_map(|(_, value)| string(value))
    }

    fn string(&self, test: impl Fn(&str) -> bool) -> Option<String> {
        self.strings(test).next()
    }
}

impl<'j> Deserialize<'j> for Children<'j> {
    fn deserialize<D: Deserializer<'j>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'j> Visitor<'j> for Children<'j> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'j>>(mut self, mut array: A) -> Result<Self, A::Error> {
        while let Some(value) = array.next_element()? {
            self.values.push(value);
            limits::check_items(self.values.len()).map_err(de::Error::custom)?;
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'j>>(mut self, mut object: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = object.next_entry()? {
            self.keys.push(key);
            self.values.push(value);
            limits::check_items(self.values.len()).map_err(de::Error::custom)?;
        }
        Ok(self)
    }
}
