//! Word documents. Each row of a table is a row, and so is each line outside one.

use std::io::Cursor;

use anyhow::Result;
use foldhash::HashMap;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::package::{Archive, attribute, damaged, main_part, tags, unpack};
use crate::limits;
use crate::message::Reason;
use crate::read::grid::{Part, Row, Style};

/// Elements whose text is not the document's own: a copy for older programs, a reading aid over a
/// word, a moved text's old place, the places of the tab stops, and formatting since changed.
const IGNORED: [&str; 6] = [
    "Fallback",
    "rt",
    "moveFrom",
    "tabs",
    "rPrChange",
    "pPrChange",
];
const HIDDEN: Style = Style::Other(Reason::Hidden);
/// The most columns that Word allows in a table.
const COLUMNS: usize = 63;

/// The body, a text box, or a row of a table. Word nests them in any order.
#[derive(Default)]
struct Frame {
    /// The cells so far, if it is a row.
    cells: Vec<String>,
    /// How many further columns the open cell is merged over.
    span: usize,
    is_header: bool,
    paragraph: String,
    hidden: String,
    style: Style,
    /// Whether the paragraph has text that is not bold.
    has_light_text: bool,
}

#[derive(Default)]
struct Document {
    /// The styles that say what a paragraph is, by their ids.
    styles: HashMap<String, Style>,
    rows: Vec<Row>,
    frame: Frame,
    outer: Vec<Frame>,
    /// The size of the texts that merged cells have repeated.
    copied_bytes: usize,
    is_hidden: bool,
    is_bold: bool,
}

/// Reads a Word document, whose archive the caller has checked against the limits.
pub fn read<'t>(bytes: &[u8]) -> Result<Part<'t>> {
    let mut zip = Archive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut document = Document {
        styles: styles(&unpack(&mut zip, "word/styles.xml").unwrap_or_default()),
        ..Document::default()
    };
    let name = main_part(&mut zip).unwrap_or_default();
    document.read(&unpack(&mut zip, &name)?)?;
    Ok(Part::table(document.rows))
}

impl Document {
    fn read(&mut self, xml: &[u8]) -> Result<()> {
        let mut reader = Reader::from_reader(xml);
        reader.config_mut().expand_empty_elements = true;
        let mut is_text = false;
        loop {
            match reader.read_event().map_err(damaged)? {
                Event::Eof => return Ok(()),
                Event::Start(tag) if IGNORED.contains(&tag.local_name().as_ref()) => {
                    reader.read_to_end(tag.name()).map_err(damaged)?;
                }
                Event::Start(tag) => {
                    is_text = tag.local_name().as_ref() == "t";
                    self.open(&tag);
                    limits::check_items(self.rows.len())?;
                    limits::check_text(self.copied_bytes)?;
                    limits::check_depth(self.outer.len())?;
                }
                Event::End(tag) => {
                    is_text = false;
                    self.close(tag.local_name().as_ref());
                }
                Event::Text(text) if is_text => {
                    self.write(&text.replace(['\u{a0}', '\u{202f}'], " "));
                }
                Event::GeneralRef(name) if is_text => {
                    self.write(&html_escape::decode_html_entities(&format!("&{};", &*name)));
                }
                _ => {}
            }
        }
    }

    fn open(&mut self, tag: &BytesStart) {
        let value = || attribute(tag, "w:val").unwrap_or_default();
        let is_on = || !["0", "false", "off"].contains(&value().as_str());
        let frame = &mut self.frame;
        match tag.local_name().as_ref() {
            "tr" | "txbxContent" => self.outer.push(std::mem::take(frame)),
            "tblHeader" => frame.is_header = is_on(),
            "gridBefore" => frame.cells.resize(columns(&value()), String::new()),
            "gridSpan" => frame.span = columns(&value()).saturating_sub(1),
            "tc" => frame.cells.push(String::new()),
            "numPr" if frame.style == Style::Plain => frame.style = Style::Item,
            "pStyle" => {
                frame.style = self
                    .styles
                    .get(&value())
                    .copied()
                    .unwrap_or(style(&value()));
            }
            "r" => {
                self.is_hidden = false;
                self.is_bold = false;
            }
            "rStyle" => self.is_hidden = self.styles.get(&value()) == Some(&HIDDEN),
            // A cell that goes on from the row above has that row's text.
            "vMerge" if value() != "restart" => {
                let column = frame.cells.len().saturating_sub(1);
                let above = self.rows.last().map_or("", |row| row.cell(column));
                self.copied_bytes += above.len();
                frame.cells.truncate(column);
                frame.cells.push(above.to_owned());
            }
            "vanish" => self.is_hidden = is_on(),
            "b" => self.is_bold = is_on(),
            "tab" => self.write("\t"),
            "br" | "cr" => self.write("\n"),
            "noBreakHyphen" => self.write("-"),
            // Word makes a symbol of a typed arrow. Any symbol parts the words around it.
            "sym" => self.write("\u{f0e0}"),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        if self.is_hidden {
            self.frame.hidden.push_str(text);
        } else {
            self.frame.paragraph.push_str(text);
            self.frame.has_light_text |= !self.is_bold && !text.trim().is_empty();
        }
    }

    fn close(&mut self, name: &str) {
        match name {
            "p" => self.end_paragraph(),
            "tc" => {
                let width = self.frame.cells.len() + std::mem::take(&mut self.frame.span);
                self.frame.cells.resize(width, String::new());
            }
            "tr" | "txbxContent" => {
                let row = std::mem::replace(&mut self.frame, self.outer.pop().unwrap_or_default());
                let style = if row.is_header {
                    Style::Header
                } else {
                    Style::Item
                };
                self.push(style, &row.cells);
            }
            _ => {}
        }
    }

    /// Adds the paragraph to the open cell, or else adds a row for each of its lines.
    fn end_paragraph(&mut self) {
        let text = std::mem::take(&mut self.frame.paragraph);
        // A symbol at the start is a bullet, and one between words stands for an arrow.
        let is_symbol = |c| ('\u{f020}'..='\u{f0ff}').contains(&c);
        let text = text
            .trim()
            .trim_start_matches(is_symbol)
            .replace(is_symbol, "→");
        let hidden = std::mem::take(&mut self.frame.hidden);
        let is_bold = !std::mem::take(&mut self.frame.has_light_text);
        let style = match std::mem::take(&mut self.frame.style) {
            Style::Plain if is_bold => Style::Bold,
            style => style,
        };
        if let Some(cell) = self.frame.cells.last_mut() {
            cell.extend([&text, "\n"]);
            return;
        }
        if text.is_empty() {
            return self.push(HIDDEN, &[&hidden]);
        }
        for line in text.split('\n') {
            let cells: Vec<_> = line
                .split('\t')
                .filter(|cell| !cell.trim().is_empty())
                .collect();
            self.push(style, &cells);
        }
    }

    fn push(&mut self, style: Style, cells: &[impl AsRef<str>]) {
        let mut row = Row::new(self.rows.len() as u32 + 1, style, cells);
        if row.width() == 0 {
            row.style = Style::Plain;
        }
        self.rows.push(row);
    }
}

fn columns(count: &str) -> usize {
    count.parse().unwrap_or(0).min(COLUMNS)
}

/// Reads the document's styles. Their ids are in the user's language, but their names in English.
fn styles(xml: &[u8]) -> HashMap<String, Style> {
    let mut styles = HashMap::default();
    let mut id = String::new();
    for tag in tags(xml) {
        match (tag.local_name().as_ref(), attribute(&tag, "w:val")) {
            ("style", _) => id = attribute(&tag, "w:styleId").unwrap_or_default(),
            ("name", Some(name)) => {
                styles.insert(id.clone(), style(&name));
            }
            ("vanish", None) => {
                styles.insert(id.clone(), HIDDEN);
            }
            _ => {}
        }
    }
    styles
}

/// Interprets the name of one of Word's own styles.
fn style(name: &str) -> Style {
    let name = name
        .to_lowercase()
        .replace(|c: char| !c.is_alphabetic(), "");
    match name.as_str() {
        "title" | "subtitle" | "toc" | "tocheading" => Style::Other(Reason::Heading),
        "heading" => Style::Other(Reason::Topic),
        "listbullet" | "listnumber" => Style::Item,
        _ => Style::Plain,
    }
}
