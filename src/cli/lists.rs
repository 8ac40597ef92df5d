//! The flags that name a word list and say how to read it.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;
use lists::{Cards, Columns, Encoding, ReadOptions, Separator, language};
use rules::Alphabet;

const READING: &str = "Reading a list";

#[derive(Debug, Args)]
pub struct Check {
    /// A word list: text, CSV, Markdown, docx, xlsx, xls, ods, JSON, KVTML, Anki or hunspell [default: built in]
    pub file: Option<PathBuf>,
    /// Without a file, the game whose built-in list to show
    #[arg(
        long,
        value_name = "GAME",
        default_value = "evil",
        conflicts_with = "file"
    )]
    pub built_in: BuiltIn,
    /// Print only the entries: text, category and hint, with tabs between them
    #[arg(long, conflicts_with = "json")]
    pub list: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum BuiltIn {
    Evil,
    Classic,
    Puzzle,
}

// A list, and the part of it to use.
#[derive(Debug, Args)]
pub struct Words {
    /// A word list: text, CSV, Markdown, docx, xlsx, xls, ods, JSON, KVTML, Anki or hunspell [default: built in]
    pub file: Option<PathBuf>,
    /// Use only words of N letters
    #[arg(long, value_name = "N")]
    length: Option<NonZeroUsize>,
    /// Use only this category
    #[arg(long, value_name = "NAME")]
    pub category: Option<String>,
    #[command(flatten)]
    pub reading: Reading,
}

impl Words {
    pub fn length(&self) -> Option<usize> {
        self.length.map(NonZeroUsize::get)
    }
}

#[derive(Debug, Args)]
pub struct Reading {
    /// The language, such as en, de, fr, es, it, pl, el, uk or ar [default: the file's, or en]
    #[arg(long, value_name = "CODE", value_parser = language, help_heading = READING)]
    pub lang: Option<Alphabet>,
    /// Make each accented letter a letter of its own, so that e does not reveal é
    #[arg(long, help_heading = READING)]
    pub strict_accents: bool,
    /// The file's encoding, such as windows-1252 [default: detected]
    #[arg(long, value_name = "NAME", help_heading = READING)]
    encoding: Option<Encoding>,
    /// What the file's columns hold, such as text,hint,category; or categories, rows, words or lines [default: detected]
    #[arg(long, value_name = "ROLES", help_heading = READING)]
    columns: Option<Columns>,
    /// What stands between the columns: any text, or tab, comma, semicolon, space, after-word, newline, dash or none [default: detected]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = READING)]
    separator: Option<Separator>,
    /// What stands between the entries: any text, newline, blank, or the number of lines in each [default: detected]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = READING)]
    card_separator: Option<Cards>,
    /// Read only this sheet of a workbook, by its name or number; may be repeated
    #[arg(long, value_name = "NAME", help_heading = READING)]
    sheet: Vec<String>,
    /// Leave out entries that start with a capital, such as a dictionary's names
    #[arg(long, help_heading = READING)]
    skip_capitalised: bool,
}

impl Reading {
    pub fn options(&self) -> ReadOptions {
        ReadOptions {
            language: self.lang.clone(),
            encoding: self.encoding,
            columns: self.columns.clone(),
            separator: self.separator.clone(),
            cards: self.card_separator.clone(),
            sheets: self.sheet.clone(),
            strict_accents: self.strict_accents,
            skip_capitalised: self.skip_capitalised,
        }
    }
}
