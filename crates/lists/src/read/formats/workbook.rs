//! Spreadsheets: xlsx, xls and ods.

use std::collections::BTreeMap;
use std::io::Cursor;

use anyhow::Result;
use calamine::{
    Data, DataRef, Dimensions, Ods, Range, Reader, SheetType, SheetVisible, Xls, XlsOptions, Xlsx,
};
use itertools::Itertools;

use super::anki;
use super::package::damaged;
use crate::limits;
use crate::list::log::Log;
use crate::message::{Note, Problem};
use crate::read::grid::{Part, Row, Separator};
use crate::read::names::is_listed;
use crate::text::excerpt;

/// One sheet of a workbook, with what its tab shows.
struct Tab {
    name: String,
    is_hidden: bool,
    is_read: bool,
    rows: Vec<Row>,
}

/// The sheets read so far, with their total size, since the limits hold for all of them together.
#[derive(Default)]
struct Workbook {
    tabs: Vec<Tab>,
    /// The rows of the sheet that is being read, by their indices.
    rows: BTreeMap<u32, Row>,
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
    let mut tabs = book.tabs;
    for name in wanted {
        let at = find_tab(&tabs, name)?;
        tabs[at].is_read = true;
    }
    tabs.retain(|tab| !tab.rows.is_empty());
    if wanted.is_empty() {
        choose_tabs(&mut tabs, log);
    }
    log.sheets = tabs
        .iter()
        .map(|tab| (tab.name.clone(), tab.is_read))
        .collect();
    tabs.retain(|tab| tab.is_read);
    let has_several = tabs.len() > 1;
    let mut parts = Vec::new();
    for Tab { name, rows, .. } in tabs {
        let mut part = if anki::has_directives(rows[0].first()) {
            let mut lines = rows
                .iter()
                .map(|row| row.cells.join("\t").replace('\n', " "));
            anki::read(&lines.join("\n"), Some(&Separator::Delimiter(b'\t')))
        } else {
            Part::table(rows)
        };
        if has_several && !is_default_name(&name) {
            part.category.clone_from(&name);
        }
        if log.sheets.len() > 1 {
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
            Some(_) => Problem::Document { format: ".doc" },
            None => damaged(error),
        }
    })
}

/// Whether nobody has named a sheet, as with `Sheet2` and Numbers' `Sheet 1 - Table 1`.
fn is_default_name(name: &str) -> bool {
    is_listed("sheet", name.split(" - ").next().unwrap_or_default())
}

/// Finds the index of the sheet that has this name, or else this number.
fn find_tab(tabs: &[Tab], name: &str) -> Result<usize, Problem> {
    let named = tabs
        .iter()
        .position(|tab| tab.name.to_lowercase() == name.to_lowercase());
    let numbered = (0..tabs.len()).find(|at| name.parse() == Ok(at + 1));
    named.or(numbered).ok_or_else(|| Problem::NoSuchSheet {
        name: excerpt(name),
        sheets: tabs
            .iter()
            .take(30)
            .map(|tab| excerpt(&tab.name))
            .join(", "),
    })
}

/// Chooses the sheets that are neither hidden nor about the workbook, or all if there are none.
fn choose_tabs(tabs: &mut [Tab], log: &mut Log) {
    let is_one_column = |tab: &Tab| tab.rows.iter().all(|row| row.width() == 1);
    let has_table = !tabs.iter().all(is_one_column);
    let is_aside = |tab: &Tab| {
        // Numbers begins an export with a summary in the user's language, which names both programs.
        let names = |program| {
            tab.rows
                .iter()
                .take(3)
                .any(|row| row.cells.concat().contains(program))
        };
        let is_summary = names("Numbers") && names("Excel");
        let is_drop_down =
            has_table && tab.rows.len() < 10 && is_one_column(tab) && is_default_name(&tab.name);
        tab.is_hidden || is_listed("notes", &tab.name) || is_summary || is_drop_down
    };
    let are_all_aside = tabs.iter().all(is_aside);
    for tab in tabs {
        let sheet = excerpt(&tab.name);
        if are_all_aside || !is_aside(tab) {
            tab.is_read = true;
        } else if tab.is_hidden {
            log.warn(Note::HiddenSheet { sheet });
        } else {
            log.warn(Note::AsideSheet { sheet });
        }
    }
}

impl Workbook {
    /// Reads an xlsx file cell by cell, so that one far-away cell costs no more than its row.
    fn read_xlsx(&mut self, mut file: Xlsx<Cursor<&[u8]>>, log: &mut Log) -> Result<()> {
        let mut is_uncalculated = false;
        for about in worksheets(file.sheets_metadata())? {
            let mut reader = file.worksheet_cells_reader(&about.name).map_err(damaged)?;
            while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
                is_uncalculated |= cell.formula.is_some() && cell.value == DataRef::Empty;
                self.put(cell.pos, &text_of(&cell.value.into()))?;
            }
            drop(reader);
            let merges = file
                .merge_cells_by_sheet_name(&about.name)
                .map_err(damaged)?;
            self.end_sheet(about, &merges)?;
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
            for (row, column, value) in range.used_cells() {
                self.put((top + row as u32, left + column as u32), &text_of(value))?;
            }
            let merges = merges(&file, &about.name);
            self.end_sheet(about, &merges)?;
        }
        Ok(())
    }

    /// Fills a cell of the sheet that is being read, unless the text is blank.
    fn put(&mut self, (index, column): (u32, u32), text: &str) -> Result<()> {
        self.bytes += text.len();
        limits::check_text(self.bytes)?;
        if text.trim().is_empty() {
            return Ok(());
        }
        let row = self.rows.entry(index).or_default();
        let width = row.cells.len().max(column as usize + 1);
        self.cells += (width - row.cells.len()).max(1);
        limits::check_items(self.cells)?;
        row.line = index.saturating_add(1);
        row.cells.resize(width, String::new());
        row.cells[column as usize] = text.trim().to_owned();
        Ok(())
    }

    /// Adds the finished sheet. A cell that is merged down its column is copied to each row there.
    fn end_sheet(&mut self, about: calamine::Sheet, merges: &[Dimensions]) -> Result<()> {
        for merge in merges {
            let (top, left) = merge.start;
            let (bottom, right) = merge.end;
            if let Some(row) = self.rows.get(&top)
                && left == right
                && top < bottom
            {
                let text = row.cell(left as usize).to_owned();
                let below: Vec<_> = self
                    .rows
                    .range(top + 1..=bottom)
                    .map(|(&index, _)| index)
                    .collect();
                for index in below {
                    self.put((index, left), &text)?;
                }
            }
        }
        self.tabs.push(Tab {
            name: about.name,
            is_hidden: about.visible != SheetVisible::Visible,
            is_read: false,
            rows: std::mem::take(&mut self.rows).into_values().collect(),
        });
        Ok(())
    }
}

fn text_of(value: &Data) -> String {
    match value {
        Data::Error(_) => String::new(),
        // The T before the time would make a date look like a word.
        Data::DateTimeIso(date) => date.split('T').next().unwrap_or_default().into(),
        _ => value.to_string().replace('\u{a0}', " "),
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
