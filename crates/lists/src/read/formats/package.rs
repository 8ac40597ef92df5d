//! Recognising office files, and checking them against the limits before they are parsed.
//!
//! The crates for workbooks and XML would let a small file ask for gigabytes.

use std::io::{Cursor, Read};

use anyhow::{Result, bail, ensure};
use memchr::memmem;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::limits::{self, FILE_BYTES};
use crate::message::Problem;
use crate::text::printable;

/// The most tags in a part that holds styles, each of which takes hundreds of bytes.
const STYLE_TAGS: usize = 500_000;

pub type Archive<'b> = ZipArchive<Cursor<&'b [u8]>>;

pub fn damaged(cause: impl ToString) -> Problem {
    Problem::DamagedWorkbook {
        cause: printable(&cause.to_string()),
    }
}

/// Returns the format of an office program's file, or `None` for any other file.
pub fn format(bytes: &[u8]) -> Result<Option<&'static str>> {
    match bytes {
        [b'P', b'K', 3, 4, ..] => inspect(bytes).map(Some),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Ok(Some("xls")),
        _ => Ok(None),
    }
}

/// Checks a zip archive against the limits, and returns its format.
fn inspect(bytes: &[u8]) -> Result<&'static str> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let main = main_part(&mut zip).unwrap_or_default();
    let has = |name| zip.index_for_name(name).is_some();
    let format = if main.starts_with("word/") {
        "docx"
    } else if main.starts_with("ppt/") {
        bail!(Problem::Document {
            format: "PowerPoint"
        })
    } else if has("xl/workbook.xml") {
        "xlsx"
    } else if has("content.xml") {
        "ods"
    } else if has("collection.anki2") || has("collection.anki21") || has("collection.anki21b") {
        bail!(Problem::AnkiPackage)
    } else {
        bail!(Problem::NotAWorkbook)
    };
    let too_large = Problem::TooLargeUnpacked {
        mib: FILE_BYTES >> 20,
    };
    ensure!(
        zip.decompressed_size().unwrap_or_default() <= FILE_BYTES.into(),
        too_large
    );
    // An archive may lie about its sizes, so the bytes are counted too.
    let mut room = FILE_BYTES;
    for index in 0..zip.len() {
        let file = zip.by_index(index).map_err(damaged)?;
        let mut part = Vec::new();
        let is_content = file.name_raw().ends_with(b"content.xml");
        let size = file
            .take(room + 1)
            .read_to_end(&mut part)
            .map_err(damaged)?;
        ensure!(size as u64 <= room, too_large);
        room -= size as u64;
        let has = |text| memmem::find(&part, text).is_some();
        ensure!(
            !(is_content && has(b"<office:text")),
            Problem::Document { format: ".odt" }
        );
        ensure!(
            !has(b"cellXfs") || memchr::memchr_iter(b'<', &part).count() <= STYLE_TAGS,
            Problem::BloatedXml
        );
        if is_content {
            check_depth(&part)?;
            check_dense_size(&part)?;
        }
    }
    Ok(format)
}

/// Finds the name of an Office file's main part, which is not always the usual one.
pub fn main_part(zip: &mut Archive) -> Option<String> {
    let relations = unpack(zip, "_rels/.rels").ok()?;
    let is_main = |kind: String| kind.ends_with("/officeDocument");
    let main = tags(&relations).find(|tag| attribute(tag, "Type").is_some_and(is_main))?;
    Some(
        attribute(&main, "Target")?
            .trim_start_matches('/')
            .to_owned(),
    )
}

/// Reads one file of an archive, as far as the size limit.
pub fn unpack(zip: &mut Archive, name: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let file = zip.by_name(name).map_err(damaged)?;
    file.take(FILE_BYTES)
        .read_to_end(&mut bytes)
        .map_err(damaged)?;
    Ok(bytes)
}

/// Iterates over the opening tags of XML.
pub fn tags(xml: &[u8]) -> impl Iterator<Item = BytesStart<'_>> {
    events(xml).filter_map(|event| match event {
        Event::Start(tag) => Some(tag),
        _ => None,
    })
}

pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.value.into_owned())
}

/// Iterates over XML events, and stops at any damage, which is left for the real reader to report.
fn events(xml: &[u8]) -> impl Iterator<Item = Event<'_>> {
    let mut reader = Reader::from_reader(xml);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().check_end_names = false;
    std::iter::from_fn(move || {
        reader
            .read_event()
            .ok()
            .filter(|event| *event != Event::Eof)
    })
}

/// Fails if XML is nested too deeply.
pub fn check_depth(xml: &[u8]) -> Result<()> {
    let mut depth = 0_usize;
    for event in events(xml) {
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth = depth.saturating_sub(1),
            _ => {}
        }
        limits::check_depth(depth)?;
    }
    Ok(())
}

/// Fails if an ods file would be too large in memory. Each sheet is loaded as a full rectangle,
/// with a copy of each repeated cell.
fn check_dense_size(xml: &[u8]) -> Result<()> {
    let count = |tag: &BytesStart, name| {
        let count = attribute(tag, name).and_then(|count| count.parse::<u32>().ok());
        count.unwrap_or(1).max(1) as usize
    };
    let mut rows = Axis::default();
    let mut columns = Axis::default();
    let mut earlier_cells = 0_usize;
    let mut bytes = 0_usize;
    for event in events(xml) {
        let mut content = 0;
        match &event {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "table" => {
                    earlier_cells += rows.used * columns.used;
                    rows.position = 0;
                    rows.used = 0;
                    columns.used = 0;
                }
                "table-row" => {
                    rows.advance(count(tag, "table:number-rows-repeated"));
                    columns.position = 0;
                }
                "table-cell" | "covered-table-cell" => {
                    columns.advance(count(tag, "table:number-columns-repeated"));
                    if tag.contains("value") || tag.contains("formula") {
                        content = tag.len();
                    }
                }
                "s" => content = count(tag, "text:c"),
                "p" | "tab" | "line-break" => content = 1,
                _ => {}
            },
            Event::Text(text) => content = text.trim().len(),
            Event::GeneralRef(_) => content = 4,
            _ => {}
        }
        if content > 0 {
            rows.used = rows.position;
            columns.used = columns.used.max(columns.position);
            let cells = rows.used.saturating_mul(columns.used);
            limits::check_items(earlier_cells.saturating_add(cells))?;
            let copies = rows.repeats.max(1).saturating_mul(columns.repeats.max(1));
            bytes = bytes.saturating_add(content.saturating_mul(copies));
            limits::check_text(bytes)?;
        }
    }
    Ok(())
}

/// The rows or the columns of an ods sheet, as far as it has been read.
#[derive(Default)]
struct Axis {
    position: usize,
    /// How often the latest one is repeated.
    repeats: usize,
    /// The position of the last one that holds something.
    used: usize,
}

impl Axis {
    fn advance(&mut self, repeats: usize) {
        self.repeats = repeats;
        self.position = self.position.saturating_add(repeats);
    }
}
