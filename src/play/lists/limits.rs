//! How much a file may hold. Together these keep any file within 2 GiB of memory.

use anyhow::{Result, ensure};

/// A file, or a workbook once unpacked.
pub const FILE_BYTES: u64 = 128 << 20;
/// The text of all entries. It can outgrow the file: a workbook stores a repeated cell once.
const TEXT_BYTES: usize = 3 * FILE_BYTES as usize;
/// Entries and skipped lines, or the cells of a table.
const ITEMS: usize = 16_000_000;
/// Elements within elements in XML, and arrays or objects in JSON.
const DEPTH: usize = 32;
const SHEETS: usize = 1000;
/// A longer entry is skipped.
pub const ENTRY_CHARS: usize = 200;
/// A longer hint or category is cut.
pub const CLUE_CHARS: usize = 500;
/// The lines or rows from which a format, a separator or a layout is told.
pub const SAMPLE: usize = 1000;

pub fn check_size(bytes: u64) -> Result<()> {
    let limit = FILE_BYTES >> 20;
    ensure!(
        bytes <= FILE_BYTES,
        "it is larger than the limit of {limit} MiB; split the list"
    );
    Ok(())
}

pub fn check_text(bytes: usize) -> Result<()> {
    let limit = TEXT_BYTES >> 20;
    ensure!(
        bytes <= TEXT_BYTES,
        "its entries add up to more than the limit of {limit} MiB; split the list"
    );
    Ok(())
}

pub fn check_items(count: usize) -> Result<()> {
    ensure!(
        count <= ITEMS,
        "it has more than the limit of {ITEMS} entries or cells; split the list"
    );
    Ok(())
}

pub fn check_sheets(count: usize) -> Result<()> {
    ensure!(
        count <= SHEETS,
        "it has more than the limit of {SHEETS} sheets; split the list"
    );
    Ok(())
}

pub fn check_depth(depth: usize) -> Result<()> {
    ensure!(
        depth <= DEPTH,
        "it is nested deeper than the limit of {DEPTH} levels; save it as a flat list"
    );
    Ok(())
}
