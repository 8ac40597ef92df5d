//! KDE's vocabulary files, versions 1 and 2, as KHangMan, Kanagram and Parley save them.

use anyhow::{Result, ensure};
use foldhash::HashMap;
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
    let title = match root.attribute("title") {
        Some(title) => title.into(),
        None => text_of(root, &["information", "title"]),
    };
    for (stated, locale) in draft.stated_languages.iter_mut().zip(locales(root)) {
        *stated = names::language(&locale);
    }
    let (names, lesson_of) = lessons(root);
    // A single lesson is mostly a program's default.
    let has_lessons = names.len() > 1 || title.is_empty();

    let mut rows = Vec::new();
    let mut lines = LineCounter::new(text);
    // Version 2 has `entry` with `translation`s, and version 1 has `e` with `o` and `t`.
    let entries = children(root, "entries").flat_map(|list| children(list, "entry"));
    for entry in entries.chain(children(root, "e")) {
        let word = translation(entry, 0, "text") + &text_of(entry, &["o"]);
        let meanings = [
            translation(entry, 1, "text"),
            text_of(entry, &["t"]),
            translation(entry, 0, "comment"),
        ];
        let meaning = meanings.iter().find_map(|meaning| non_empty(meaning));
        let key = entry.attribute("m").or(entry.attribute("id"));
        let category = match key.and_then(|key| lesson_of.get(key)) {
            Some(&at) if has_lessons => &names[at],
            _ => &title,
        };
        let line = lines.at(text.len() - xml.len() + entry.range().start);
        rows.push(Row::new(
            line,
            Style::Plain,
            &[&word, meaning.unwrap_or_default(), category],
        ));
    }
    Ok(Part::records(
        rows,
        &[Role::Text, Role::Meaning, Role::Category],
    ))
}

/// Iterates over the file's languages. Version 1 names them on its first entry.
fn locales(root: Node) -> impl Iterator<Item = String> {
    let identifiers = children(root, "identifiers").flat_map(|list| children(list, "identifier"));
    let sides = children(root, "e")
        .take(1)
        .flat_map(|entry| entry.children());
    identifiers
        .map(|identifier| text_of(identifier, &["locale"]))
        .chain(sides.filter_map(|side| side.attribute("l").map(String::from)))
}

/// Returns a field of an entry's translation. One without an id is known by its position.
fn translation(entry: Node, id: usize, field: &str) -> String {
    for (at, side) in children(entry, "translation").enumerate() {
        if side.attribute("id").map_or(Ok(at), str::parse) == Ok(id) {
            return text_of(side, &[field]);
        }
    }
    String::new()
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

/// Returns the lessons' names, and a map to their indices. Its key is an entry's id in version 2,
/// and a lesson's number in version 1.
fn lessons(root: Node) -> (Vec<String>, HashMap<String, usize>) {
    let mut names = Vec::new();
    let mut lesson_of = HashMap::default();
    let lists = children(root, "lessons").chain(children(root, "lesson"));
    for lesson in lists.flat_map(|list| list.descendants().skip(1)) {
        if !["container", "lesson", "desc"].contains(&lesson.tag_name().name()) {
            continue;
        }
        let members = lesson
            .children()
            .filter(|child| child.tag_name().name().contains("entry"));
        let ids = members.filter_map(|member| member.attribute("id").or(member.text()));
        for key in ids.chain(lesson.attribute("no")) {
            lesson_of.insert(key.trim().to_owned(), names.len());
        }
        names.push(text_of(lesson, &[]) + &text_of(lesson, &["name"]));
    }
    (names, lesson_of)
}

fn children<'a, 'x>(node: Node<'a, 'x>, name: &'a str) -> impl Iterator<Item = Node<'a, 'x>> {
    node.children()
        .filter(move |child| child.has_tag_name(name))
}

/// Returns the text directly in the element at a path, which is empty if there is no such element.
fn text_of(node: Node, path: &[&str]) -> String {
    let Some(found) = path
        .iter()
        .try_fold(node, |node, name| children(node, name).next())
    else {
        return String::new();
    };
    let pieces = found.children().filter(Node::is_text);
    let text: String = pieces.filter_map(|piece| piece.text()).collect();
    text.trim().into()
}
