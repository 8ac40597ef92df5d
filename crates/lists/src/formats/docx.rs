//! Word documents. One that is mostly tables becomes a sheet, and any other a typed list.

use std::io::{BufReader, Cursor};

use anyhow::Result;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::package::damaged;
use crate::grid::Sheet;
use crate::limits;
use crate::part::Part;

/// Elements whose text is not the document's own: a copy for older programs, a reading aid over a
/// word, a moved text's old place, and the places of the tab stops.
const IGNORED: [&str; 4] = ["Fallback", "rt", "moveFrom", "tabs"];
/// A cell with more lines is a column of a list, and not one entry's text.
const LINES_OF_A_CELL: usize = 5;

#[derive(Default)]
struct Document {
    /// The cells of each row. A paragraph outside a table is a row of one.
    rows: Vec<Vec<String>>,
    /// How many lines are in tables, and how many are not.
    in_tables: usize,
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

/// The archive is known to be within the limits.
pub fn read<'t>(bytes: &[u8]) -> Result<Part<'t>> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let file = zip.by_name("word/document.xml").map_err(damaged)?;
    let mut reader = Reader::from_reader(BufReader::new(file));
    reader.config_mut().expand_empty_elements = true;
    let (mut document, mut buffer) = (Document::default(), Vec::new());
    let (mut is_text, mut ignored) = (false, 0_usize);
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
            ("tc", 1) => self
                .rows
                .last_mut()
                .into_iter()
                .for_each(|row| row.push(String::new())),
            ("tab", _) => self.paragraph.push('\t'),
            ("br" | "cr", _) => self.paragraph.push('\n'),
            ("noBreakHyphen", _) => self.paragraph.push('-'),
            ("numPr", 0) if self.style == Style::Plain => self.style = Style::Item,
            ("pStyle", 0) => self.style = Style::of(tag),
            ("instrText", 0) if self.paragraph.ends_with('\t') => self.style = Style::Aside,
            _ => {}
        }
        limits::check_items(self.rows.len() + self.in_tables)
    }

    fn close(&mut self, name: &str) {
        match name {
            "tbl" => self.tables = self.tables.saturating_sub(1),
            "p" => {
                let (paragraph, style) = (
                    std::mem::take(&mut self.paragraph),
                    std::mem::take(&mut self.style),
                );
                let lines = paragraph.trim().split('\n').map(str::trim);
                lines.for_each(|line| self.add_line(line, style));
            }
            _ => {}
        }
    }

    fn add_line(&mut self, line: &str, style: Style) {
        let cell = self.rows.last_mut().and_then(|row| row.last_mut());
        if let Some(cell) = cell.filter(|_| self.tables > 0) {
            self.in_tables += usize::from(!line.is_empty());
            return cell.extend([line, "\n"]);
        }
        self.in_paragraphs += usize::from(!line.is_empty());
        self.rows.push(vec![match style {
            Style::Item if !line.is_empty() => format!("• {line}"),
            Style::Heading if !line.is_empty() => format!("[{}]", line.replace(['[', ']'], "")),
            Style::Aside => String::new(),
            _ => line.into(),
        }]);
    }

    fn into_part<'t>(self) -> Result<Part<'t>> {
        let rows = self.rows.iter().flat_map(|row| spread(row));
        if self.in_tables <= self.in_paragraphs {
            let text = rows
                .map(|row| row.join("\t") + "\n")
                .collect::<String>()
                .into();
            return Ok(Part {
                text,
                ..Part::default()
            });
        }
        let mut sheet = Sheet::default();
        for (line, row) in (1..).zip(rows) {
            let mut filled = (0..).zip(&row).filter(|(_, cell)| !cell.is_empty());
            filled.try_for_each(|(column, cell)| sheet.push(line, column, cell))?;
        }
        Ok(Part::table(sheet))
    }
}

impl Style {
    /// Word names its styles in the user's language, without the letters that are not a to z.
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
            _ if stem.starts_with("listbullet") || stem.starts_with("listnumber") => Self::Item,
            _ => Self::Plain,
        }
    }
}

/// A row with each cell on one line, or a row for each line of its cells if they have many.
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
