//! Limits in front of the crates for workbooks and XML, which would let a small file ask for
//! gigabytes.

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

pub fn damaged(cause: impl ToString) -> Problem {
    Problem::DamagedWorkbook {
        cause: printable(&cause.to_string()),
    }
}

/// The format of an office program's file, if it is one.
pub fn format(bytes: &[u8]) -> Result<Option<&'static str>> {
    match bytes {
        [b'P', b'K', 3, 4, ..] => inspect(bytes).map(Some),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Ok(Some("xls")),
        _ => Ok(None),
    }
}

/// The format of a zip archive that is within the limits.
fn inspect(bytes: &[u8]) -> Result<&'static str> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let has = |name| zip.index_for_name(name).is_some();
    let format = match () {
        () if has("word/document.xml") => "docx",
        () if has("ppt/presentation.xml") => bail!(Problem::Document),
        () if has("xl/workbook.xml") => "xlsx",
        () if has("content.xml") => "ods",
        () => bail!(Problem::NotAWorkbook),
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
        let (file, mut part) = (zip.by_index(index).map_err(damaged)?, Vec::new());
        let is_content = file.name_raw().ends_with(b"content.xml");
        let size = file
            .take(room + 1)
            .read_to_end(&mut part)
            .map_err(damaged)?;
        room = room
            .checked_sub(size as u64)
            .ok_or_else(|| too_large.clone())?;
        let has = |text| memmem::find(&part, text).is_some();
        ensure!(!(is_content && has(b"<office:text")), Problem::Document);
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

/// Damage is left for the real reader to report.
fn events(xml: &[u8]) -> impl Iterator<Item = Event<'_>> {
    let mut reader = Reader::from_reader(xml);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().check_end_names = false;
    std::iter::from_fn(move || reader.read_event().ok().filter(|it| *it != Event::Eof))
}

pub fn check_depth(xml: &[u8]) -> Result<()> {
    let deeper = |depth: usize, event| match event {
        Event::Start(_) => limits::check_depth(depth + 1).map(|()| depth + 1),
        Event::End(_) => Ok(depth.saturating_sub(1)),
        _ => Ok(depth),
    };
    events(xml).try_fold(0, deeper).map(drop)
}

/// An ods sheet is read as a full rectangle, with a copy of each repeated cell.
fn check_dense_size(xml: &[u8]) -> Result<()> {
    let count = |tag: &BytesStart, name| {
        let value = tag.try_get_attribute(name).ok().flatten();
        value
            .and_then(|it| it.value.parse::<u32>().ok())
            .map_or(1, |it| it.max(1) as usize)
    };
    // The rows and columns so far, how often the last repeats, and the rectangle that is in use.
    let ([mut rows, mut columns], mut copies, mut used) =
        ([0_usize; 2], [1_usize; 2], [0_usize; 2]);
    let (mut earlier_sheets, mut bytes) = (0_usize, 0_usize);
    for event in events(xml) {
        let content = match &event {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "table" => {
                    earlier_sheets += used[0] * used[1];
                    (rows, used) = (0, [0; 2]);
                    0
                }
                "table-row" => {
                    copies[0] = count(tag, "table:number-rows-repeated");
                    (rows, columns) = (rows.saturating_add(copies[0]), 0);
                    0
                }
                "table-cell" | "covered-table-cell" => {
                    copies[1] = count(tag, "table:number-columns-repeated");
                    columns = columns.saturating_add(copies[1]);
                    usize::from(tag.contains("value") || tag.contains("formula")) * tag.len()
                }
                "s" => count(tag, "text:c"),
                "p" | "tab" | "line-break" => 1,
                _ => 0,
            },
            Event::Text(text) => text.trim().len(),
            Event::GeneralRef(_) => 4,
            _ => 0,
        };
        if content > 0 {
            used = [rows, used[1].max(columns)];
            bytes =
                bytes.saturating_add(content.saturating_mul(copies[0]).saturating_mul(copies[1]));
            limits::check_items(earlier_sheets.saturating_add(used[0].saturating_mul(used[1])))?;
            limits::check_text(bytes)?;
        }
    }
    Ok(())
}
