//! Office Open XML, as Excel and Google Sheets save it.

use anyhow::{Context, Result};
use foldhash::HashMap;

use super::{Archive, Workbook, damaged};
use crate::play::lists::formats::xml::{Step, walk};
use crate::play::lists::limits;
use crate::play::lists::text::{Buffer, Span, excerpt};

pub const WORKBOOK: &str = "xl/workbook.xml";
const RELATIONSHIPS: &str = "xl/_rels/workbook.xml.rels";

pub fn read(archive: &mut Archive, book: &mut Workbook) -> Result<()> {
    let parts = Parts::read(archive)?;
    let strings = match &parts.strings {
        Some(part) => SharedStrings::read(&archive.part(part)?)?,
        None => SharedStrings::default(),
    };
    walk(&archive.part(WORKBOOK)?, |path, step| {
        let ("/workbook/sheets/sheet", Step::Open(tag)) = (path, step) else {
            return Ok(());
        };
        // A chart is a sheet too, but not a worksheet.
        let Some(part) = tag.get("id").and_then(|id| parts.worksheets.get(&id)) else {
            return Ok(());
        };
        let name = tag.get("name").unwrap_or_default();
        let place = format!("sheet {}", excerpt(&name));
        book.add_sheet(
            name,
            tag.get("state").is_some_and(|state| state != "visible"),
        )?;
        read_sheet(&archive.part(part)?, &strings, book).context(place)
    })
}

/// Where in the archive the workbook keeps things.
#[derive(Default)]
struct Parts {
    worksheets: HashMap<String, String>,
    strings: Option<String>,
}

impl Parts {
    fn read(archive: &mut Archive) -> Result<Self> {
        let mut parts = Self::default();
        walk(&archive.part(RELATIONSHIPS)?, |_, step| {
            if let Step::Open(tag) = step
                && let [Some(id), Some(kind), Some(target)] =
                    ["Id", "Type", "Target"].map(|name| tag.get(name))
            {
                let part = target
                    .strip_prefix('/')
                    .map_or(format!("xl/{target}"), String::from);
                if kind.ends_with("/worksheet") {
                    parts.worksheets.insert(id, part);
                } else if kind.ends_with("/sharedStrings") {
                    parts.strings = Some(part);
                }
            }
            Ok(())
        })?;
        Ok(parts)
    }
}

/// The texts that cells refer to by number.
#[derive(Default)]
struct SharedStrings {
    buffer: Buffer,
    spans: Vec<Span>,
}

impl SharedStrings {
    fn read(xml: &str) -> Result<Self> {
        let (mut strings, mut string) = (Self::default(), String::new());
        walk(xml, |path, step| {
            match (path, step) {
                ("/sst/si/t" | "/sst/si/r/t", Step::Text(text)) => string += text,
                ("/sst/si", Step::Close) => {
                    strings
                        .spans
                        .push(strings.buffer.push(&unescaped(&string))?);
                    string.clear();
                }
                _ => {}
            }
            limits::check_items(strings.spans.len())
        })?;
        Ok(strings)
    }

    fn get(&self, number: &str) -> Result<&str> {
        let span = number
            .trim()
            .parse()
            .ok()
            .and_then(|index: usize| self.spans.get(index));
        Ok(self
            .buffer
            .get(*span.ok_or_else(|| damaged("a cell's text is missing"))?))
    }
}

fn read_sheet(xml: &str, strings: &SharedStrings, book: &mut Workbook) -> Result<()> {
    let (mut row, mut next_column) = (0_u32, 0_u32);
    let (mut kind, mut value, mut is_formula) = (None, String::new(), false);
    walk(xml, |path, step| {
        match (path.trim_start_matches("/worksheet/sheetData"), step) {
            ("/row", Step::Open(tag)) => {
                (row, next_column) = (tag.number("r").unwrap_or(0).max(row.saturating_add(1)), 0);
            }
            ("/row/c", Step::Open(tag)) => {
                next_column = tag
                    .get("r")
                    .and_then(|name| column(&name))
                    .unwrap_or(next_column);
                (kind, is_formula) = (tag.get("t"), false);
                value.clear();
            }
            ("/row/c/f", Step::Open(_)) => is_formula = true,
            ("/row/c/v" | "/row/c/is/t" | "/row/c/is/r/t", Step::Text(text)) => value += text,
            ("/row/c", Step::Close) => {
                match (kind.as_deref(), value.as_str()) {
                    (None, "") if is_formula => book.uncalculated += 1,
                    (Some("e"), _) | (_, "") => {}
                    (Some("s"), number) => book.push(row, next_column, strings.get(number)?)?,
                    // Excel takes the words true and false for values.
                    (Some("b"), "0") => book.push(row, next_column, "false")?,
                    (Some("b"), _) => book.push(row, next_column, "true")?,
                    (_, text) => book.push(row, next_column, &unescaped(text))?,
                }
                next_column = next_column.saturating_add(1);
            }
            _ => {}
        }
        Ok(())
    })
}

/// The column of a cell such as `AB12`, counted from 0.
fn column(cell: &str) -> Option<u32> {
    let mut letters = cell.bytes().take_while(u8::is_ascii_uppercase);
    let number = letters.try_fold(0_u32, |number, letter| {
        number
            .checked_mul(26)?
            .checked_add(u32::from(letter - b'A') + 1)
    });
    number?.checked_sub(1)
}

/// Excel writes a character that XML cannot hold as `_x000D_`.
fn unescaped(text: &str) -> String {
    let mut pieces = text.split("_x");
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let escape = piece.split_at_checked(4).and_then(|(digits, rest)| {
            let character = char::from_u32(u32::from_str_radix(digits, 16).ok()?)?;
            Some((character, rest.strip_prefix('_')?))
        });
        match escape {
            Some((character, rest)) => plain.extend([character].into_iter().chain(rest.chars())),
            None => plain.extend(["_x", piece]),
        }
    }
    plain
}
