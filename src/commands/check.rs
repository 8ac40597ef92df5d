//! `hangman check`: how a list was read.

use std::io::{self, BufWriter, Write};

use anyhow::Result;

use crate::cli::{BuiltIn, Check};
use game::deal::Mode;
use lists::{Entry, WordList};

/// The output is streamed, since a list can have millions of entries.
pub fn run(args: &Check) -> Result<()> {
    let list = match &args.file {
        Some(file) => super::file::read(file, &args.reading.options())?.into(),
        None => built_in(args)?,
    };
    let report = list.report();
    let mut out = BufWriter::new(io::stdout().lock());
    if args.list {
        list.notes().into_iter().for_each(output::note);
        for Entry {
            text,
            category,
            hint,
            ..
        } in report.entries()
        {
            let [category, hint] = [category, hint].map(Option::unwrap_or_default);
            writeln!(out, "{text}\t{category}\t{hint}")?;
        }
    } else if args.json {
        serde_json::to_writer_pretty(&mut out, &report).map_err(io::Error::from)?;
        writeln!(out)?;
    } else {
        write!(out, "{report}")?;
    }
    Ok(out.flush()?)
}

fn built_in(args: &Check) -> Result<std::sync::Arc<WordList>> {
    let mode = match args.built_in {
        BuiltIn::Evil => Mode::Evil,
        BuiltIn::Classic => Mode::Classic,
        BuiltIn::Puzzle => Mode::Puzzle,
    };
    super::built_in(mode, None, &args.reading)
}
