//! `hangman check`: how a list was read.

use std::io::{self, BufWriter, IsTerminal, Write};

use anyhow::Result;
use game::settings::Mode;
use terminal::ListFile;

use super::words;
use crate::cli::{BuiltIn, Check};

/// Prints the report as a stream, since a list can have millions of entries.
pub fn run(args: &Check) -> Result<()> {
    let mode = match args.built_in {
        BuiltIn::Evil => Mode::Evil,
        BuiltIn::Classic => Mode::Classic,
        BuiltIn::Puzzle => Mode::Puzzle,
    };
    let list = match &args.file {
        Some(path) => ListFile::read(path, &args.reading.options())?.list,
        None => words::built_in(mode, None, &args.reading)?,
    };
    let report = list.report();
    let mut out = BufWriter::new(io::stdout().lock());
    // The report has the notes too, so a terminal that shows it need not show them twice.
    if args.list || args.json || !io::stdout().is_terminal() {
        list.notes().into_iter().for_each(output::note);
    }
    if args.list {
        for entry in report.entries() {
            let category = entry.category.unwrap_or_default();
            let hint = entry.hint.unwrap_or_default();
            writeln!(out, "{}\t{category}\t{hint}", entry.text)?;
        }
    } else if args.json {
        serde_json::to_writer_pretty(&mut out, &report).map_err(io::Error::from)?;
        writeln!(out)?;
    } else {
        write!(out, "{report}")?;
    }
    Ok(out.flush()?)
}
