//! How much a file may hold. Together these keep a file within 2 GiB of memory.

use anyhow::{Result, ensure};

use super::message::Problem;

/// A file, or a workbook once unpacked.
pub const FILE_BYTES: u64 = 128 << 20;
/// The text of all entries. It can outgrow the file: a workbook stores a repeated cell once.
const TEXT_BYTES: usize = 3 * FILE_BYTES as usize;
/// Entries and skipped lines, or the cells of a table.
pub const ITEMS: usize = 16_000_000;
/// Elements within elements in XML, and arrays or objects in JSON.
pub const DEPTH: usize = 32;
const SHEETS: usize = 1000;
/// A longer entry is skipped.
pub const ENTRY_CHARS: usize = 200;
/// A longer hint or category is cut.
pub const CLUE_CHARS: usize = 500;
/// The lines or entries from which a format or a language is told.
pub const SAMPLE: usize = 1000;
/// The lines or rows on which each layout is tried.
pub const MEASURED_ROWS: usize = 200;

pub fn check_size(bytes: usize, limit: u64) -> Result<()> {
    ensure!(
        bytes as u64 <= limit,
        Problem::TooLarge { mib: limit >> 20 }
    );
    Ok(())
}

#[inline]
pub fn check_text(bytes: usize) -> Result<()> {
    ensure!(
        bytes <= TEXT_BYTES,
        Problem::TooMuchText {
            mib: TEXT_BYTES >> 20
        }
    );
    Ok(())
}

#[inline]
pub fn check_items(count: usize) -> Result<()> {
    ensure!(count <= ITEMS, Problem::TooManyItems { limit: ITEMS });
    Ok(())
}

pub fn check_sheets(count: usize) -> Result<()> {
    ensure!(count <= SHEETS, Problem::TooManySheets { limit: SHEETS });
    Ok(())
}

pub fn check_depth(depth: usize) -> Result<()> {
    ensure!(depth <= DEPTH, Problem::TooDeep { limit: DEPTH });
    Ok(())
}
