//! Spreadsheets: xlsx, xls and ods.

use std::io::Cursor;

use anyhow::{Result, bail};
use calamine::{
    Data, DataRef, Dimensions, Ods, Range, Reader, SheetType, SheetVisible, Xls, XlsOptions, Xlsx,
};

use super::anki;
use super::package::damaged;
use crate::limits::{self, SAMPLE};
use crate::list::log::Log;
use crate::message::{Note, Problem};
use crate::read::grid::layout::Separator;
use crate::read::grid::part::Part;
use crate::read::grid::{Sheet, SheetCell};
use crate::read::names::is_sheet_name;
use crate::text::{excerpt, join_with_commas, share};

/// A sheet with this many cells is too large to be the choices of a drop-down.
const MOST_CHOICES: usize = 30;

/// One sheet of a workbook, with what its tab shows.
struct Tab {
    name: String,
    is_hidden: bool,
    sheet: Sheet,
}

/// The sheets read so far, with their total size, since the limits hold for all of them together.
#[derive(Default)]
struct Workbook {
    tabs: Vec<Tab>,
    cells: usize,
    bytes: usize,
}

/// Reads a workbook, in the format that the log names, into a part for each `wanted` sheet. If
/// none is named, it takes those that seem to hold words.
pub fn read<'t>(bytes: &[u8], wanted: &[String], log: &mut Log) -> Result<Vec<Part<'t>>> {
    let mut book = Workbook::default();
    let file = Cursor::new(bytes);
    match log.format {
        "xlsx" => book.read_xlsx(Xlsx::new(file).map_err(damaged)?, log)?,
        "ods" => book.read_dense(Ods::new(file).map_err(damaged)?, |_, _| Vec::new())?,
        _ => book.read_dense(open_xls(bytes)?, |xls, name| {
            xls.merge_cells_by_sheet_name(name).unwrap_or_default()
        })?,
    }
    let filled = book.tabs.iter().filter(|tab| !tab.sheet.cells.is_empty());
    let names: Vec<_> = filled.map(|tab| tab.name.clone()).collect();
    let tabs = if wanted.is_empty() {
        tabs_with_words(book.tabs, log)
    } else {
        named_tabs(book.tabs, wanted)?
    };
    for name in names {
        let is_read = tabs.iter().any(|tab| tab.name == name);
        log.sheets.push((name, is_read));
    }
    let has_several = tabs.len() > 1;
    let mut parts = Vec::new();
    for Tab { name, sheet, .. } in tabs {
        let mut part = match anki::saved_as_sheet(&sheet) {
            Some(text) => anki::read(
                &text,
                Some(&Separator::Delimiter(b'\t')),
                &mut Log::default(),
            )?,
            None => Part::table(sheet),
        };
        if has_several {
            // A default name, such as `Sheet2` or Numbers' `Sheet 1 - Table 1`, is no category.
            if !is_sheet_name("sheet", name.split(" - ").next().unwrap_or_default()) {
                part.category = name.clone();
            }
            part.name = name;
        }
        parts.push(part);
    }
    Ok(parts)
}

fn open_xls(bytes: &[u8]) -> Result<Xls<Cursor<&[u8]>>, Problem> {
    let mut options = XlsOptions::default();
    options.max_cells = limits::ITEMS;
    Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| {
        // An old Word file starts like an xls file, but has a stream of this name in UTF-16.
        match memchr::memmem::find(bytes, b"W\0o\0r\0d\0D\0o\0c\0u\0m\0e\0n\0t\0") {
            Some(_) => Problem::Document,
            None => damaged(error),
        }
    })
}

/// Keeps the sheets that the user gave by name or by number, in the workbook's order.
fn named_tabs(tabs: Vec<Tab>, wanted: &[String]) -> Result<Vec<Tab>> {
    let mut indices = Vec::new();
    for name in wanted {
        if let Some(at) = tabs
            .iter()
            .position(|tab| tab.name.to_lowercase() == name.to_lowercase())
        {
            indices.push(at);
        } else if let Ok(number) = name.parse::<usize>()
            && (1..=tabs.len()).contains(&number)
        {
            indices.push(number - 1);
        } else {
            bail!(Problem::NoSuchSheet {
                name: excerpt(name),
                sheets: join_with_commas(tabs.iter().take(30).map(|tab| excerpt(&tab.name))),
            });
        }
    }
    let kept = tabs
        .into_iter()
        .enumerate()
        .filter(|(at, _)| indices.contains(at));
    Ok(kept.map(|(_, tab)| tab).collect())
}

/// Leaves out the sheets that are empty, hidden or about the workbook, unless none would be left.
fn tabs_with_words(mut tabs: Vec<Tab>, log: &mut Log) -> Vec<Tab> {
    tabs.retain(|tab| !tab.sheet.buffer.0.is_empty());
    let mut asides = Vec::new();
    for (at, tab) in tabs.iter().enumerate() {
        if tab.is_hidden
            || is_sheet_name("notes", &tab.name)
            || at == 0 && is_export_summary(tab, &tabs[1..])
            || is_drop_down(tab, &tabs)
        {
            asides.push(tab.name.clone());
        }
    }
    if asides.len() == tabs.len() {
        return tabs;
    }
    for aside in tabs.extract_if(.., |tab| asides.contains(&tab.name)) {
        let sheet = excerpt(&aside.name);
        log.warn(if aside.is_hidden {
            Note::HiddenSheet { sheet }
        } else {
            Note::AsideSheet { sheet }
        });
    }
    tabs
}

/// Whether a sheet is the table of contents with which Numbers begins an export. That is in the
/// user's language, so only the programs' names can be recognised.
fn is_export_summary(tab: &Tab, others: &[Tab]) -> bool {
    let text = &tab.sheet.buffer.0;
    text.len() < 1 << 16
        && text.contains("Numbers")
        && text.contains("Excel")
        && others.iter().all(|other| text.contains(&other.name))
}

/// Whether a small sheet holds the choices of a drop-down in a larger one: values that repeat
/// there, or one column that nobody has named beside a table.
fn is_drop_down(tab: &Tab, all: &[Tab]) -> bool {
    let cells = &tab.sheet.cells;
    let largest = all
        .iter()
        .map(|other| &other.sheet)
        .max_by_key(|sheet| sheet.cells.len());
    let Some(main) = largest.filter(|main| cells.len() < main.cells.len().min(MOST_CHOICES)) else {
        return false;
    };
    let is_choice = |text| {
        main.texts()
            .take(SAMPLE)
            .filter(|&cell| cell == text)
            .count()
            > 1
    };
    let is_one_column = |sheet: &Sheet| {
        sheet
            .cells
            .windows(2)
            .all(|pair| pair[0].column == pair[1].column)
    };
    share(tab.sheet.texts(), is_choice) >= 0.5 && cells.len() > 2
        || is_one_column(&tab.sheet) && !is_one_column(main) && is_sheet_name("sheet", &tab.name)
}

impl Workbook {
    /// Reads an xlsx file cell by cell, so that one far-away cell costs no more than another.
    fn read_xlsx(&mut self, mut file: Xlsx<Cursor<&[u8]>>, log: &mut Log) -> Result<()> {
        let mut is_uncalculated = false;
        for about in worksheets(file.sheets_metadata())? {
            let mut sheet = Sheet::default();
            let mut reader = file.worksheet_cells_reader(&about.name).map_err(damaged)?;
            while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
                is_uncalculated |= cell.formula.is_some() && cell.value == DataRef::Empty;
                self.push(&mut sheet, cell.pos, &cell.value.into())?;
            }
            drop(reader);
            let merges = file
                .merge_cells_by_sheet_name(&about.name)
                .map_err(damaged)?;
            self.add(about, sheet, &merges)?;
        }
        if is_uncalculated {
            log.warn(Note::Uncalculated);
        }
        Ok(())
    }

    /// Reads an xls or ods file, whose sheets calamine can only load as full rectangles.
    fn read_dense<'b, R: Reader<Cursor<&'b [u8]>, Error: ToString>>(
        &mut self,
        mut file: R,
        merges: fn(&R, &str) -> Vec<Dimensions>,
    ) -> Result<()> {
        for about in worksheets(file.sheets_metadata())? {
            let range: Range<Data> = file.worksheet_range(&about.name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            let mut sheet = Sheet::default();
            for (row, column, value) in range.used_cells() {
                self.push(&mut sheet, (top + row as u32, left + column as u32), value)?;
            }
            let merges = merges(&file, &about.name);
            self.add(about, sheet, &merges)?;
        }
        Ok(())
    }

    /// Adds a cell to a sheet, unless it is blank or an error.
    fn push(&mut self, sheet: &mut Sheet, (row, column): (u32, u32), value: &Data) -> Result<()> {
        let text = match value {
            Data::Error(_) => return Ok(()),
            // The T before the time would make a date look like a word.
            Data::DateTimeIso(date) => date.split('T').next().unwrap_or_default().into(),
            _ => value.to_string(),
        };
        self.bytes += text.len();
        limits::check_text(self.bytes)?;
        if text.trim().is_empty() {
            return Ok(());
        }
        self.cells += 1;
        limits::check_items(self.cells)?;
        sheet.push(row.saturating_add(1), column, &text)
    }

    /// Adds a finished sheet. A cell that is merged down its column is copied to each row there.
    fn add(
        &mut self,
        about: calamine::Sheet,
        mut sheet: Sheet,
        merges: &[Dimensions],
    ) -> Result<()> {
        let place = |cell: &SheetCell| (cell.line, cell.column);
        sheet.cells.sort_by_key(place);
        let mut copies = Vec::new();
        for merge in merges {
            let (top, left) = merge.start;
            let (bottom, right) = merge.end;
            if left != right {
                continue;
            }
            let Ok(at) = sheet
                .cells
                .binary_search_by_key(&(top.saturating_add(1), left), place)
            else {
                continue;
            };
            let rows = sheet.cells[at..].chunk_by(|a, b| a.line == b.line);
            let lines = rows.skip(1).map(|row| row[0].line);
            for line in lines.take_while(|line| line - 1 <= bottom) {
                copies.push(SheetCell {
                    line,
                    ..sheet.cells[at]
                });
            }
            limits::check_items(self.cells + copies.len())?;
        }
        self.cells += copies.len();
        sheet.cells.extend(copies);
        sheet.cells.sort_by_key(place);
        sheet.cells.dedup_by_key(|cell| place(cell));
        let is_hidden = about.visible != SheetVisible::Visible;
        self.tabs.push(Tab {
            name: about.name,
            is_hidden,
            sheet,
        });
        Ok(())
    }
}

/// Lists the sheets that have cells, which charts and macros do not.
fn worksheets(all: &[calamine::Sheet]) -> Result<Vec<calamine::Sheet>> {
    limits::check_sheets(all.len())?;
    Ok(all
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet)
        .cloned()
        .collect())
}
