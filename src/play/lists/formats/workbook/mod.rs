//! Spreadsheets: a zip archive of XML.
//!
//! The cells are streamed into a sparse [`Table`]. Spreadsheet crates build a sheet's whole
//! rectangle or all its styles first, so that a small file can ask for gigabytes.

mod ods;
mod xlsx;

use std::io::{Cursor, Read};

use anyhow::{Context, Result, anyhow, bail};
use zip::ZipArchive;

use crate::play::lists::draft::Draft;
use crate::play::lists::limits;
use crate::play::lists::table::{Columns, Table};
use crate::play::lists::text::excerpt;

/// What a new sheet is called, before its number.
const DEFAULT_NAMES: [&str; 12] = [
    "Sheet",
    "Ark",
    "Blad",
    "Taul",
    "Taulukko",
    "Φύλλο",
    "Tabelle",
    "Hoja",
    "Feuil",
    "Feuille",
    "Sayfa",
    "Лист",
];

/// Sheets with these names are about the workbook.
const NOTE_NAMES: &str = "about info instructions notes readme om noter vejledning notater \
    veiledning anteckningar instruktioner muistiinpanot ohjeet σημειώσεις οδηγίες notizen anleitung \
    notas instrucciones consignes notlar заметки инструкция";

pub fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub fn read(bytes: Vec<u8>, columns: Option<&Columns>, draft: &mut Draft) -> Result<()> {
    let mut archive = Archive::new(bytes)?;
    let mut book = Workbook::default();
    draft.log.encoding = "UTF-8";
    if archive.has(xlsx::WORKBOOK) {
        draft.log.format = "xlsx";
        xlsx::read(&mut archive, &mut book)?;
    } else if archive.has(ods::CONTENT) {
        draft.log.format = "ods";
        ods::read(&mut archive, &mut book)?;
    }
    if book.sheets.is_empty() {
        bail!("this is an archive or a document, not a spreadsheet; save it as text, CSV or xlsx");
    }
    drop(archive);
    book.read(columns, draft)
}

struct Archive {
    zip: ZipArchive<Cursor<Vec<u8>>>,
    unpacked: u64,
}

impl Archive {
    fn new(bytes: Vec<u8>) -> Result<Self> {
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let stated = zip.decompressed_size().unwrap_or_default();
        limits::check_size(stated.try_into().unwrap_or(u64::MAX)).context("once unpacked")?;
        Ok(Self { zip, unpacked: 0 })
    }

    fn has(&self, name: &str) -> bool {
        self.zip.index_for_name(name).is_some()
    }

    /// The text of one file. An archive may lie about its sizes, so the bytes are counted too.
    fn part(&mut self, name: &str) -> Result<String> {
        let file = self.zip.by_name(name).map_err(damaged)?;
        let mut bytes = Vec::new();
        let mut limited = file.take(limits::FILE_BYTES - self.unpacked + 1);
        self.unpacked += limited.read_to_end(&mut bytes).map_err(damaged)? as u64;
        limits::check_size(self.unpacked).context("once unpacked")?;
        String::from_utf8(bytes).map_err(damaged)
    }
}

fn damaged(cause: impl ToString) -> anyhow::Error {
    let cause = cause.to_string();
    anyhow!("the workbook is damaged or has a password ({cause}); save it again")
}

#[derive(Default)]
struct Workbook {
    sheets: Vec<Sheet>,
    cells: usize,
    text_bytes: usize,
    /// How many formulas were saved without their results.
    uncalculated: usize,
}

struct Sheet {
    name: String,
    is_hidden: bool,
    table: Table,
}

impl Workbook {
    fn add_sheet(&mut self, name: String, is_hidden: bool) -> Result<()> {
        let table = Table::default();
        self.sheets.push(Sheet {
            name,
            is_hidden,
            table,
        });
        limits::check_sheets(self.sheets.len())
    }

    /// Adds a cell to the last sheet. The limits hold for all sheets together.
    fn push(&mut self, row: u32, column: u32, text: &str) -> Result<()> {
        self.cells += 1;
        self.text_bytes += text.len();
        limits::check_items(self.cells)?;
        limits::check_text(self.text_bytes)?;
        let sheet = self.sheets.last_mut();
        sheet.map_or(Ok(()), |sheet| sheet.table.push(row, column, text))
    }

    /// Of several sheets, each is the category of those of its entries that have no other.
    fn read(mut self, columns: Option<&Columns>, draft: &mut Draft) -> Result<()> {
        if self.uncalculated > 0 {
            draft
                .log
                .warn("some formulas have no saved result; open the file and save it again");
        }
        self.sheets.retain(|sheet| !sheet.table.is_empty());
        let is_aside = |sheet: &Sheet| {
            let name = sheet.name.to_lowercase().replace(' ', "");
            sheet.is_hidden || NOTE_NAMES.split_whitespace().any(|known| known == name)
        };
        let has_others = !self.sheets.iter().all(is_aside);
        for aside in self
            .sheets
            .extract_if(.., |sheet| has_others && is_aside(sheet))
        {
            let (name, why) = (
                excerpt(&aside.name),
                if aside.is_hidden {
                    "hidden"
                } else {
                    "named like notes"
                },
            );
            draft
                .log
                .warn(format!("sheet {name} is not read, since it is {why}"));
        }
        let has_several = self.sheets.len() > 1;
        for Sheet { name, table, .. } in self.sheets {
            if has_several {
                draft.start_sheet(&name)?;
            }
            let stem = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
            let is_category = has_several && !DEFAULT_NAMES.contains(&stem);
            table.read(if is_category { &name } else { "" }, columns, draft)?;
        }
        draft.log.sheet.clear();
        Ok(())
    }
}
