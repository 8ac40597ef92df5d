//! A walk through XML that builds no tree, expands no declared entity and opens nothing.

use anyhow::{Context, Result, anyhow, ensure};
use quick_xml::Reader;
use quick_xml::escape::{resolve_xml_entity, unescape};
use quick_xml::events::{BytesRef, BytesStart, Event};

use crate::play::lists::limits;
use crate::play::lists::text::{LineCounter, excerpt, start_of};

/// A longer name is cut, so that a path is always quick to search.
const NAME_CHARS: usize = 40;

#[derive(Clone, Copy)]
pub enum Step<'a> {
    Open(Tag<'a>),
    /// One piece of an element's text.
    Text(&'a str),
    Close,
}

#[derive(Clone, Copy)]
pub struct Tag<'a> {
    start: &'a BytesStart<'a>,
    pub line: u32,
}

impl Tag<'_> {
    /// The values of the attributes with this name in any namespace.
    fn values(self, name: &str) -> impl Iterator<Item = String> {
        let mut attributes = self.start.attributes();
        attributes.with_checks(false);
        let valid = attributes.map_while(Result::ok);
        let named = valid.filter(move |attribute| attribute.key.local_name().as_ref() == name);
        named.filter_map(|attribute| Some(unescape(&attribute.value).ok()?.into_owned()))
    }

    pub fn get(self, name: &str) -> Option<String> {
        self.values(name).next()
    }

    pub fn has(self, name: &str, value: &str) -> bool {
        self.values(name).any(|found| found == value)
    }

    pub fn number(self, name: &str) -> Option<u32> {
        self.get(name)?.trim().parse().ok()
    }
}

/// Visits each step with the path of its element, such as `/kvtml/entries/entry`.
pub fn walk(xml: &str, mut visit: impl FnMut(&str, Step) -> Result<()>) -> Result<()> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut lines = LineCounter::new(xml);
    let (mut path, mut parents) = (String::new(), Vec::new());
    loop {
        let line = lines.at(reader.buffer_position() as usize);
        let damaged =
            |cause: &str| anyhow!("line {line}: the XML is damaged ({cause}); save it again");
        match reader
            .read_event()
            .map_err(|error| damaged(&excerpt(&error.to_string())))?
        {
            Event::Start(start) => {
                parents.push(path.len());
                limits::check_depth(parents.len()).with_context(|| format!("line {line}"))?;
                path.extend(["/", start_of(start.local_name().as_ref(), NAME_CHARS)]);
                visit(
                    &path,
                    Step::Open(Tag {
                        start: &start,
                        line,
                    }),
                )?;
            }
            Event::End(_) => {
                visit(&path, Step::Close)?;
                path.truncate(parents.pop().unwrap_or_default());
            }
            Event::Text(text) => visit(&path, Step::Text(&text))?,
            Event::CData(text) => visit(&path, Step::Text(&text))?,
            Event::GeneralRef(entity) => visit(&path, Step::Text(&resolve(&entity, line)?))?,
            Event::Eof => {
                ensure!(parents.is_empty(), damaged("it is cut short"));
                return Ok(());
            }
            _ => {}
        }
    }
}

fn resolve(entity: &BytesRef, line: u32) -> Result<String> {
    let numbered = entity.resolve_char_ref().ok().flatten().map(String::from);
    let known = numbered.or_else(|| resolve_xml_entity(entity).map(String::from));
    known.with_context(|| {
        let name = excerpt(entity);
        format!("line {line}: the entity &{name}; is not expanded; write its text in its place")
    })
}
