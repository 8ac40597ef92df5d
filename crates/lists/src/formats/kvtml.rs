//! KDE's vocabulary files, versions 1 and 2, as KHangMan, Kanagram and Parley save them.

use anyhow::{Result, ensure};
use foldhash::HashMap;
use roxmltree::{Document, Node, ParsingOptions};

use crate::draft::Draft;
use crate::grid::Sheet;
use crate::layout::Role;
use crate::message::Problem;
use crate::part::Part;
use crate::text::{LineCounter, printable};
use crate::{limits, names};

/// A tree takes many times the memory of its text.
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
        .map(String::from)
        .unwrap_or_else(|| text_of(root, &["information", "title"]));
    let identifiers = children(root, "identifiers").flat_map(|it| children(it, "identifier"));
    let first_sides = children(root, "e")
        .take(1)
        .flat_map(|it| it.children())
        .filter_map(|it| it.attribute("l").map(String::from));
    for (stated, locale) in draft.stated_languages.iter_mut().zip(
        identifiers
            .map(|it| text_of(it, &["locale"]))
            .chain(first_sides),
    ) {
        *stated = names::language(&locale);
    }
    let (names, lesson_of) = lessons(root);
    // A single lesson is mostly a program's default.
    let has_lessons = names.len() > 1 || title.is_empty();

    let (mut cells, mut lines) = (Sheet::default(), LineCounter::new(text));
    for entry in children(root, "entries")
        .flat_map(|it| children(it, "entry"))
        .chain(children(root, "e"))
    {
        let side = |id: usize, path| {
            let mut sides = children(entry, "translation").enumerate();
            let side = sides.find(|(at, it)| {
                it.attribute("id").map_or(Some(*at), |it| it.parse().ok()) == Some(id)
            });
            side.map(|it| text_of(it.1, &[path])).unwrap_or_default()
        };
        let word = side(0, "text") + &text_of(entry, &["o"]);
        let hint = [side(1, "text"), text_of(entry, &["t"]), side(0, "comment")]
            .into_iter()
            .find(|it| !it.is_empty());
        let key = entry
            .attribute("m")
            .or(entry.attribute("id"))
            .filter(|_| has_lessons);
        let category = key
            .and_then(|key| lesson_of.get(key))
            .map_or(&title, |&at| &names[at]);
        let line = lines.at(text.len() - xml.len() + entry.range().start);
        cells.push_row(line, &[&word, &hint.unwrap_or_default(), category])?;
    }
    Ok(Part::records(
        cells,
        &[Role::Text, Role::Hint, Role::Category],
    ))
}

/// Entities can multiply a text, and the time for a tag grows as the square of its attributes.
fn parse(xml: &str) -> Result<Document<'_>> {
    ensure!(xml.contains("<kvtml"), Problem::NotKvtml);
    limits::check_size(xml.len(), XML_BYTES)?;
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

/// Their names, and an index into those by an entry's id in version 2 and a lesson's number in 1.
fn lessons(root: Node) -> (Vec<String>, HashMap<String, usize>) {
    let (mut names, mut lesson_of) = (Vec::new(), HashMap::default());
    let within = children(root, "lessons")
        .chain(children(root, "lesson"))
        .flat_map(|it| it.descendants().skip(1));
    for lesson in
        within.filter(|it| ["container", "lesson", "desc"].contains(&it.tag_name().name()))
    {
        let members = lesson
            .children()
            .filter(|it| it.tag_name().name().contains("entry"));
        let ids = members
            .filter_map(|it| it.attribute("id").or(it.text()))
            .chain(lesson.attribute("no"));
        lesson_of.extend(ids.map(|id| (id.trim().to_owned(), names.len())));
        names.push(text_of(lesson, &[]) + &text_of(lesson, &["name"]));
    }
    (names, lesson_of)
}

fn children<'a, 'x>(node: Node<'a, 'x>, name: &'a str) -> impl Iterator<Item = Node<'a, 'x>> {
    node.children().filter(move |it| it.has_tag_name(name))
}

/// The text directly in the element at a path.
fn text_of(node: Node, path: &[&str]) -> String {
    let found = path
        .iter()
        .try_fold(node, |node, name| children(node, name).next());
    let pieces = found
        .into_iter()
        .flat_map(|it| it.children())
        .filter(Node::is_text);
    pieces
        .filter_map(|it| it.text())
        .collect::<String>()
        .trim()
        .into()
}
