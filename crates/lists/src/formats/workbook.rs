//! Spreadsheets: xlsx, xls and ods.

use std::io::Cursor;

use anyhow::{Result, bail};
use calamine::{
    Data, DataRef, Dimensions, Ods, Range, Reader, SheetType, SheetVisible, Xls, XlsOptions, Xlsx,
};

use super::anki;
use super::package::damaged;
use crate::grid::Sheet;
use crate::layout::Separator;
use crate::limits::{self, SAMPLE};
use crate::log::Log;
use crate::message::{Note, Problem};
use crate::names::is_sheet_name;
use crate::part::Part;
use crate::text::{excerpt, share};

/// A sheet with more cells is no drop-down's list of choices.
const MOST_CHOICES: usize = 30;

struct Tab {
    name: String,
    is_hidden: bool,
    sheet: Sheet,
}

/// The limits hold for all sheets together.
#[derive(Default)]
struct Book {
    tabs: Vec<Tab>,
    cells: usize,
    bytes: usize,
}

/// The log has the format. Of several sheets, each is the category of those of its entries that have no other.
pub fn read<'t>(bytes: &[u8], wanted: &[String], log: &mut Log) -> Result<Vec<Part<'t>>> {
    let (mut book, file) = (Book::default(), Cursor::new(bytes));
    match log.format {
        "xlsx" => book.read_xlsx(Xlsx::new(file).map_err(damaged)?, log)?,
        "ods" => book.read_dense(Ods::new(file).map_err(damaged)?, |_, _| Vec::new())?,
        _ => {
            let mut options = XlsOptions::default();
            options.max_cells = limits::ITEMS;
            let word_document: Vec<_> = "WordDocument".bytes().flat_map(|byte| [byte, 0]).collect();
            match Xls::new_with_options(file, options) {
                Ok(xls) => book.read_dense(xls, |xls, name| {
                    xls.merge_cells_by_sheet_name(name).unwrap_or_default()
                })?,
                Err(_) if memchr::memmem::find(bytes, &word_document).is_some() => {
                    bail!(Problem::Document)
                }
                Err(error) => bail!(damaged(error)),
            }
        }
    }
    let names = book.tabs.iter().filter(|tab| !tab.sheet.cells.is_empty());
    let names: Vec<_> = names.map(|tab| tab.name.clone()).collect();
    let tabs = if wanted.is_empty() {
        of_words(book.tabs, log)
    } else {
        named(book.tabs, wanted)?
    };
    let is_read = |name: &str| tabs.iter().any(|tab| tab.name == name);
    log.sheets = names
        .iter()
        .map(|name| (name.clone(), is_read(name)))
        .collect();
    let has_several = tabs.len() > 1;
    let part = |Tab { name, sheet, .. }| {
        let name = if has_several { name } else { String::new() };
        let category = if is_sheet_name("sheet", name.split(" - ").next().unwrap_or_default()) {
            ""
        } else {
            &name
        };
        let part = match anki::saved_as_sheet(&sheet) {
            Some(text) => anki::read(
                &text,
                Some(&Separator::Delimiter(b'\t')),
                &mut Log::default(),
            )?,
            None => Part::table(sheet),
        };
        Ok(Part {
            category: category.into(),
            name,
            ..part
        })
    };
    tabs.into_iter().map(part).collect()
}

fn named(tabs: Vec<Tab>, wanted: &[String]) -> Result<Vec<Tab>> {
    let find = |name: &String| {
        let by_name = tabs
            .iter()
            .position(|tab| tab.name.to_lowercase() == name.to_lowercase());
        let by_number = name
            .parse()
            .ok()
            .and_then(|number: usize| number.checked_sub(1))
            .filter(|&at| at < tabs.len());
        let sheets = || {
            tabs.iter()
                .take(30)
                .map(|tab| excerpt(&tab.name))
                .collect::<Vec<_>>()
                .join(", ")
        };
        by_name.or(by_number).ok_or_else(|| Problem::NoSuchSheet {
            name: excerpt(name),
            sheets: sheets(),
        })
    };
    let places: Vec<_> = wanted.iter().map(find).collect::<Result<_, _>>()?;
    Ok(tabs
        .into_iter()
        .enumerate()
        .filter(|(at, _)| places.contains(at))
        .map(|(_, tab)| tab)
        .collect())
}

/// Leaves out the sheets that are hidden or are about the workbook, unless all are.
fn of_words(mut tabs: Vec<Tab>, log: &mut Log) -> Vec<Tab> {
    tabs.retain(|tab| !tab.sheet.buffer.0.is_empty());
    // Numbers begins an export with a table of the other sheets, in the user's language.
    let summary = tabs.split_first().filter(|(first, others)| {
        let text = &first.sheet.buffer.0;
        text.len() < 1 << 16
            && text.contains("Numbers")
            && text.contains("Excel")
            && others.iter().all(|tab| text.contains(&tab.name))
    });
    let mut asides = Vec::from_iter(summary.map(|(first, _)| first.name.clone()));
    asides.extend(
        tabs.iter()
            .filter(|tab| is_helper(tab, &tabs))
            .map(|tab| tab.name.clone()),
    );
    let is_aside = |tab: &Tab| {
        tab.is_hidden || is_sheet_name("notes", &tab.name) || asides.contains(&tab.name)
    };
    let has_others = !tabs.iter().all(is_aside);
    for aside in tabs.extract_if(.., |tab| has_others && is_aside(tab)) {
        let sheet = excerpt(&aside.name);
        log.warn(if aside.is_hidden {
            Note::HiddenSheet { sheet }
        } else {
            Note::AsideSheet { sheet }
        });
    }
    tabs
}

/// Whether a small sheet holds the choices of a drop-down in a larger one: values that repeat
/// there, or one column that nobody has named beside a table.
fn is_helper(tab: &Tab, all: &[Tab]) -> bool {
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
    let is_one_column = |sheet: &Sheet| sheet.cells.windows(2).all(|pair| pair[0].1 == pair[1].1);
    share(tab.sheet.texts(), is_choice) >= 0.5 && cells.len() > 2
        || is_one_column(&tab.sheet) && !is_one_column(main) && is_sheet_name("sheet", &tab.name)
}

impl Book {
    /// Cell by cell, so that one far-away cell costs no more than another.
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
        log.warnings
            .extend(is_uncalculated.then_some(Note::Uncalculated));
        Ok(())
    }

    fn read_dense<'b, R: Reader<Cursor<&'b [u8]>, Error: ToString>>(
        &mut self,
        mut file: R,
        merges: fn(&R, &str) -> Vec<Dimensions>,
    ) -> Result<()> {
        for about in worksheets(file.sheets_metadata())? {
            let range: Range<Data> = file.worksheet_range(&about.name).map_err(damaged)?;
            let (mut sheet, (top, left)) = (Sheet::default(), range.start().unwrap_or_default());
            for (row, column, value) in range.used_cells() {
                self.push(&mut sheet, (top + row as u32, left + column as u32), value)?;
            }
            let merges = merges(&file, &about.name);
            self.add(about, sheet, &merges)?;
        }
        Ok(())
    }

    fn push(&mut self, sheet: &mut Sheet, (row, column): (u32, u32), value: &Data) -> Result<()> {
        let text = if matches!(value, Data::Error(_)) {
            String::new()
        } else {
            value.to_string()
        };
        self.bytes += text.len();
        limits::check_text(self.bytes)?;
        if text.trim().is_empty() {
            return Ok(());
        }
        self.cells += 1;
        limits::check_items(self.cells)?;
        // A date is a number, though it may be written with a T.
        sheet.push(
            row.saturating_add(1),
            column,
            if let Data::DateTimeIso(date) = value {
                date.split('T').next().unwrap_or_default()
            } else {
                &text
            },
        )
    }

    /// A cell that is merged down its column holds for each of the rows there.
    fn add(
        &mut self,
        about: calamine::Sheet,
        mut sheet: Sheet,
        merges: &[Dimensions],
    ) -> Result<()> {
        let place = |cell: &(u32, u32, _)| (cell.0, cell.1);
        sheet.cells.sort_by_key(place);
        let (own, mut copies) = (&sheet.cells, Vec::new());
        for Dimensions { start, end } in merges.iter().filter(|merge| merge.start.1 == merge.end.1)
        {
            let Ok(at) = own.binary_search_by_key(&(start.0.saturating_add(1), start.1), place)
            else {
                continue;
            };
            let below = own[at..]
                .chunk_by(|a, b| a.0 == b.0)
                .skip(1)
                .take_while(|row| row[0].0 - 1 <= end.0);
            copies.extend(below.map(|row| (row[0].0, start.1, own[at].2)));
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

fn worksheets(all: &[calamine::Sheet]) -> Result<Vec<calamine::Sheet>> {
    limits::check_sheets(all.len())?;
    Ok(all
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet)
        .cloned()
        .collect())
}
