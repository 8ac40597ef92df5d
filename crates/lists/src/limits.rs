//! How much a file may hold.

use anyhow::{Result, ensure};

use crate::message::Problem;

/// The size limit for a file, and for a workbook once unpacked.
pub const FILE_BYTES: u64 = 128 << 20;
/// The size limit for the text of all entries. That can outgrow the file, since a workbook stores
/// a repeated cell once.
const TEXT_BYTES: usize = 3 * FILE_BYTES as usize;
/// The most entries and skipped lines in a list, or cells in a table.
pub const ITEMS: usize = 16_000_000;
/// The deepest nesting of elements in XML, and of arrays or objects in JSON.
pub const DEPTH: usize = 32;
const SHEETS: usize = 1000;
/// The length limit for an entry's text. A longer entry is skipped.
pub const ENTRY_CHARS: usize = 200;
/// The length limit for a meaning or a category. A longer one is truncated.
pub const CLUE_CHARS: usize = 500;
/// How many entries a language is told from.
pub const SAMPLE: usize = 1000;
/// How many lines or rows a format and a layout are told from.
pub const SAMPLED_ROWS: usize = 200;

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
