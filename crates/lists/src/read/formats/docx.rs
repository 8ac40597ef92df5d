//! Word documents. One that is mostly tables becomes a sheet, and any other a typed list.

use std::io::{BufReader, Cursor};

use anyhow::Result;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::package::damaged;
use crate::limits;
use crate::read::grid::Sheet;
use crate::read::grid::part::Part;

/// Elements whose text is not the document's own: a copy for older programs, a reading aid over a
/// word, a moved text's old place, and the places of the tab stops.
const IGNORED: [&str; 4] = ["Fallback", "rt", "moveFrom", "tabs"];
/// The most lines in one entry's cell. A cell with more holds a whole column of a list.
const LINES_OF_A_CELL: usize = 5;

#[derive(Default)]
struct Document {
    /// The cells of each row. A paragraph outside a table is a row of one.
    rows: Vec<Vec<String>>,
    /// How many lines are in tables.
    in_tables: usize,
    /// How many lines are outside tables.
    in_paragraphs: usize,
    /// How many tables are open. One within another is only text.
    tables: usize,
    paragraph: String,
    style: Style,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Style {
    #[default]
    Plain,
    Item,
    Heading,
    /// The title, or a line of the table of contents.
    Aside,
}

/// Reads a Word document, whose archive the caller has checked against the limits.
pub fn read<'t>(bytes: &[u8]) -> Result<Part<'t>> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let file = zip.by_name("word/document.xml").map_err(damaged)?;
    let mut reader = Reader::from_reader(BufReader::new(file));
    reader.config_mut().expand_empty_elements = true;
    let mut document = Document::default();
    let mut buffer = Vec::new();
    let mut is_text = false;
    // The depth within an ignored element.
    let mut ignored = 0_usize;
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return document.into_part(),
            Event::Start(tag) if ignored > 0 || IGNORED.contains(&tag.local_name().as_ref()) => {
                ignored += 1;
            }
            Event::End(_) if ignored > 0 => ignored -= 1,
            Event::Start(tag) => {
                is_text = tag.local_name().as_ref() == "t";
                document.open(&tag)?;
            }
            Event::End(tag) => {
                is_text = false;
                document.close(tag.local_name().as_ref());
            }
            Event::Text(text) if is_text => document
                .paragraph
                .push_str(&text.replace(['\u{a0}', '\u{202f}'], " ")),
            Event::GeneralRef(name) if is_text => {
                let entity = format!("&{};", &*name);
                document
                    .paragraph
                    .push_str(&html_escape::decode_html_entities(&entity));
            }
            _ => {}
        }
    }
}

impl Document {
    fn open(&mut self, tag: &BytesStart) -> Result<()> {
        match (tag.local_name().as_ref(), self.tables) {
            ("tbl", _) => self.tables += 1,
            ("tr", 1) => self.rows.push(Vec::new()),
            ("tc", 1) if let Some(row) = self.rows.last_mut() => row.push(String::new()),
            ("tab", _) => self.paragraph.push('\t'),
            ("br" | "cr", _) => self.paragraph.push('\n'),
            ("noBreakHyphen", _) => self.paragraph.push('-'),
            ("numPr", 0) if self.style == Style::Plain => self.style = Style::Item,
            ("pStyle", 0) => self.style = Style::of(tag),
            // A field after a tab is a page number in the table of contents.
            ("instrText", 0) if self.paragraph.ends_with('\t') => self.style = Style::Aside,
            _ => {}
        }
        limits::check_items(self.rows.len() + self.in_tables)
    }

    fn close(&mut self, name: &str) {
        match name {
            "tbl" => self.tables = self.tables.saturating_sub(1),
            "p" => {
                let paragraph = std::mem::take(&mut self.paragraph);
                for line in paragraph.trim().split('\n') {
                    self.add_line(line.trim());
                }
                self.style = Style::Plain;
            }
            _ => {}
        }
    }

    /// Adds a line to the open cell, or else as a row, written as a person would type its style.
    fn add_line(&mut self, line: &str) {
        if self.tables > 0
            && let Some(cell) = self.rows.last_mut().and_then(|row| row.last_mut())
        {
            if !line.is_empty() {
                self.in_tables += 1;
            }
            cell.extend([line, "\n"]);
            return;
        }
        let mut text = String::new();
        if !line.is_empty() {
            self.in_paragraphs += 1;
            text = match self.style {
                Style::Plain => line.into(),
                Style::Item => format!("• {line}"),
                Style::Heading => format!("[{}]", line.replace(['[', ']'], "")),
                Style::Aside => String::new(),
            };
        }
        self.rows.push(vec![text]);
    }

    fn into_part<'t>(self) -> Result<Part<'t>> {
        let rows = self.rows.iter().flat_map(|row| spread(row));
        if self.in_tables <= self.in_paragraphs {
            let text: String = rows.map(|row| row.join("\t") + "\n").collect();
            return Ok(Part::text(text));
        }
        let mut sheet = Sheet::default();
        for (line, row) in (1..).zip(rows) {
            for (column, cell) in (0..).zip(&row) {
                if !cell.is_empty() {
                    sheet.push(line, column, cell)?;
                }
            }
        }
        Ok(Part::table(sheet))
    }
}

impl Style {
    /// Interprets a `pStyle` tag. Word's style ids are in the user's language, without the letters
    /// that are not a to z.
    fn of(tag: &BytesStart) -> Self {
        let name = tag.try_get_attribute("w:val").ok().flatten();
        let name = name
            .map(|name| name.value.to_lowercase())
            .unwrap_or_default();
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        match stem {
            "title" | "titel" | "subtitle" | "toc" => Self::Aside,
            "heading" | "berschrift" | "titre" | "ttulo" | "titolo" | "overskrift" | "rubrik"
            | "kop" | "nagwek" => Self::Heading,
            _ => {
                let is_item = stem.starts_with("listbullet") || stem.starts_with("listnumber");
                if is_item { Self::Item } else { Self::Plain }
            }
        }
    }
}

/// Flattens a table row. Each cell's lines are joined, unless there are so many that each line is
/// a row of its own.
fn spread(row: &[String]) -> Vec<Vec<String>> {
    let cells: Vec<_> = row
        .iter()
        .map(|cell| cell.lines().collect::<Vec<_>>())
        .collect();
    let filled = |lines: &Vec<&str>| lines.iter().filter(|line| !line.is_empty()).count();
    if cells
        .first()
        .is_none_or(|first| filled(first) <= LINES_OF_A_CELL)
    {
        let joined = |lines: &Vec<&str>| lines.join(" ").trim().to_owned();
        return vec![cells.iter().map(joined).collect()];
    }
    let line = |at: usize| {
        let reached = cells
            .iter()
            .take(20)
            .map(|lines| lines.get(at).copied().unwrap_or_default());
        reached.map(String::from).collect::<Vec<_>>()
    };
    (0..cells.iter().map(Vec::len).max().unwrap_or_default())
        .map(line)
        .collect()
}
