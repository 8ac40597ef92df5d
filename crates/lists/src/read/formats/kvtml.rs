//! KDE's vocabulary files, versions 1 and 2, as KHangMan, Kanagram and Parley save them.

use anyhow::{Result, ensure};
use foldhash::HashMap;
use itertools::Itertools;
use roxmltree::{Document, Node, ParsingOptions};

use crate::limits;
use crate::list::draft::Draft;
use crate::message::Problem;
use crate::read::grid::{Part, Row, Style};
use crate::read::names;
use crate::read::roles::Role;
use crate::text::{LineCounter, non_empty, printable};

/// The size limit for KVTML. It is lower than for other files, since a tree takes many times the
/// memory of its text.
const XML_BYTES: u64 = 32 << 20;

pub fn recognises(text: &str) -> bool {
    ["<?xml", "<!", "<kvtml", "<html"]
        .iter()
        .any(|mark| text.trim_start().starts_with(mark))
}

pub fn read<'t>(text: &str, draft: &mut Draft) -> Result<Part<'t>> {
    draft.log.format = "kvtml";
    let xml = text.trim_start();
    let document = parse(xml)?;
    let root = document.root_element();
    let title = root
        .attribute("title")
        .or(text_of(root, &["information", "title"]));
    for (stated, locale) in draft.stated_languages.iter_mut().zip(locales(root)) {
        *stated = names::language(locale);
    }
    let mut lessons = lessons(root);
    // A single lesson is mostly a program's default.
    if title.is_some() && lessons.values().all_equal() {
        lessons.clear();
    }

    let mut rows = Vec::new();
    let mut bytes = 0;
    let mut lines = LineCounter::new(text);
    // Version 2 has `entry` with `translation`s, and version 1 has `e` with `o` and `t`.
    let entries = children(root, "entries").flat_map(|list| children(list, "entry"));
    for entry in entries.chain(children(root, "e")) {
        let translation = |id, field| {
            let mut sides = children(entry, "translation");
            text_of(
                sides.find(|side| side.attribute("id") == Some(id))?,
                &[field],
            )
        };
        let word = translation("0", "text").or(text_of(entry, &["o"]));
        let meaning = translation("1", "text")
            .or(text_of(entry, &["t"]))
            .or(translation("0", "comment"));
        let key = entry.attribute("m").or(entry.attribute("id"));
        let category = key.and_then(|key| lessons.get(key).copied()).or(title);
        let cells = [word, meaning, category].map(Option::unwrap_or_default);
        // A category is copied to each of its rows.
        bytes += cells[2].len();
        limits::check_text(bytes)?;
        let line = lines.at(text.len() - xml.len() + entry.range().start);
        rows.push(Row::new(line, Style::Plain, &cells));
    }
    Ok(Part::records(
        rows,
        &[Role::Text, Role::Meaning, Role::Category],
    ))
}

/// Iterates over the file's languages. Version 1 names them on its first entry.
fn locales<'a>(root: Node<'a, '_>) -> impl Iterator<Item = &'a str> {
    root.descendants()
        .filter_map(|node| match node.tag_name().name() {
            "identifier" => Some(text_of(node, &["locale"]).unwrap_or_default()),
            _ => node.attribute("l"),
        })
}

/// Parses a KVTML document, unless it could take too much time or memory.
fn parse(xml: &str) -> Result<Document<'_>> {
    ensure!(xml.contains("<kvtml"), Problem::NotKvtml);
    limits::check_size(xml.len(), XML_BYTES)?;
    // Entities can multiply a text, and the time for a tag grows as the square of its attributes.
    let is_crowded = |tag: &str| tag.len() > 1000 && tag.matches('=').count() > 200;
    ensure!(
        !xml.contains("<!ENTITY") && !xml.split('<').any(is_crowded),
        Problem::BloatedXml
    );
    super::package::check_depth(xml.as_bytes())?;
    let options = ParsingOptions {
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    let parsed = Document::parse_with_options(xml, options);
    Ok(parsed.map_err(|error| Problem::DamagedXml {
        cause: printable(&error.to_string()),
    })?)
}

/// Returns the names of the lessons, by the ids of their entries in version 2, and by their own
/// numbers in version 1.
fn lessons<'a>(root: Node<'a, '_>) -> HashMap<&'a str, &'a str> {
    let mut names = HashMap::default();
    let lists = children(root, "lessons").chain(children(root, "lesson"));
    for lesson in lists.flat_map(|list| list.descendants()) {
        let Some(name) = text_of(lesson, &["name"]).or(text_of(lesson, &[])) else {
            continue;
        };
        let members = children(lesson, "entry").chain(children(lesson, "entryid"));
        let ids = members.filter_map(|member| member.attribute("id").or(member.text()));
        names.extend(
            ids.chain(lesson.attribute("no"))
                .map(|key| (key.trim(), name)),
        );
    }
    names
}

fn children<'a, 'x>(node: Node<'a, 'x>, name: &'a str) -> impl Iterator<Item = Node<'a, 'x>> {
    node.children()
        .filter(move |child| child.has_tag_name(name))
}

/// Returns the text directly in the element at a path, if there is any.
fn text_of<'a>(mut node: Node<'a, '_>, path: &[&'a str]) -> Option<&'a str> {
    for name in path {
        node = children(node, name).next()?;
    }
    let mut pieces = node.children().filter(Node::is_text);
    pieces.find_map(|piece| non_empty(piece.text()?.trim()))
}
