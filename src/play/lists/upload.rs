//! A file as the page sends it, and all that the page shows of it.

use anyhow::{Result, anyhow, bail};
use serde::{Deserialize, Serialize};

use super::{Packed, ReadOptions, WordList};
use crate::{Alphabet, say};

const ENTRIES_SHOWN: usize = 200;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Upload {
    /// The file's name.
    pub file: String,
    /// The terminal's flags for reading a list.
    pub args: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reading {
    pub list: Packed,
    pub summary: String,
    pub grid: GridPreview,
    pub alternatives: Vec<Alternative>,
    pub entries: Vec<EntryPreview>,
    pub notes: Vec<String>,
    pub skipped: Vec<String>,
}

/// The first rows of the file. Each has a cell for every column.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GridPreview {
    pub columns: Vec<ColumnMenu>,
    pub rows: Vec<Vec<String>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ColumnMenu {
    /// The label of what the column holds now.
    pub role: String,
    pub choices: Vec<RoleChoice>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoleChoice {
    pub label: String,
    /// The whole of the next [`Upload::args`].
    pub args: Vec<String>,
}

/// Another plausible way to read a file.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Alternative {
    pub reading: String,
    /// The whole of the next [`Upload::args`].
    pub args: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EntryPreview {
    pub text: String,
    pub category: Option<String>,
    pub hint: Option<String>,
}

pub fn read(upload: &Upload, bytes: Vec<u8>) -> Result<Reading> {
    let mut options = ReadOptions::default();
    for pair in upload.args.chunks(2) {
        match (pair[0].as_str(), pair.last().map_or("", String::as_str)) {
            ("--lang", code) => options.language = Alphabet::for_language(code),
            ("--encoding", name) => {
                options.encoding = Some(name.parse().map_err(|it: String| anyhow!(it))?)
            }
            ("--columns", roles) => {
                options.columns = Some(roles.parse().map_err(|it: String| anyhow!(it))?)
            }
            (other, _) => bail!("{other}"),
        }
    }
    let list = WordList::parse(&upload.file, bytes, &options)?;
    let entries = list.entries();
    let preview = |entry: &super::Entry| EntryPreview {
        text: entry.text.into(),
        category: entry.category.map(Into::into),
        hint: entry.hint.map(Into::into),
    };
    let skipped = list.log.skipped.iter().take(ENTRIES_SHOWN);
    Ok(Reading {
        list: list.pack(),
        summary: say!(
            "list-summary",
            entries = entries.len(),
            format = list.log.format,
            language = list.alphabet.name()
        ),
        grid: GridPreview::default(),
        alternatives: Vec::new(),
        entries: entries.iter().take(ENTRIES_SHOWN).map(preview).collect(),
        notes: list.log.notes(),
        skipped: skipped
            .map(|skip| skip.describe(&list.buffer, &list.alphabet))
            .collect(),
    })
}
