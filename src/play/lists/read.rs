//! From the bytes of a file to a list.

use std::fmt;

use anyhow::Result;

use super::draft::Draft;
use super::layout::{Cards, Cells, Layout, Separator};
use super::list::{Content, WordList};
use super::log::Doubt;
use super::message::{Note, Problem, advised};
use super::options::ReadOptions;
use super::part::Part;
use super::rows::Plan;
use super::text::printable;
use super::{formats, guess, language, limits, rows};
use crate::{Alphabet, say};

/// A file that cannot be used.
#[derive(Debug, thiserror::Error)]
pub struct Refusal {
    pub file: String,
    pub problem: Problem,
    /// Whether the reader has a command line.
    pub names_flags: bool,
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let what = advised(
            &self.problem,
            self.problem.advice().filter(|_| self.names_flags),
        );
        out.write_str(&say!(
            "list-in-file",
            file = printable(&self.file),
            what = what
        ))
    }
}

/// Names the file in a problem. Any other error, such as a missing asset, passes unchanged.
pub fn blame(file: &str, names_flags: bool, error: anyhow::Error) -> anyhow::Error {
    let refusal = |problem| {
        Refusal {
            file: file.into(),
            problem,
            names_flags,
        }
        .into()
    };
    error.downcast().map_or_else(|other| other, refusal)
}

impl WordList {
    /// Reads the content of a file. An error is one line: the file, the cause and what to do.
    pub fn parse(name: &str, bytes: Vec<u8>, options: &ReadOptions) -> Result<Self> {
        read(name, &bytes, options, |_, _| Ok(())).map_err(|error| blame(name, true, error))
    }
}

/// `inspect` sees each part of the file, with the plan that it is read by.
pub fn read(
    name: &str,
    bytes: &[u8],
    options: &ReadOptions,
    mut inspect: impl FnMut(&Part, &Plan) -> Result<()>,
) -> Result<WordList> {
    limits::check_size(bytes.len(), limits::FILE_BYTES)?;
    let mut draft = Draft::default();
    draft.skips_capitalised = options.skip_capitalised;
    for part in formats::open(name, bytes, options, &mut draft)? {
        let plans = guess::plans(&part, options, draft.stated_languages[0].as_ref())?;
        let (best, log) = (&plans[0].layout, &mut draft.log);
        if log.format.is_empty() {
            log.format = format_of(best);
        }
        if plans.len() > 1 && log.doubt.is_none() {
            let other = |it: &Plan| {
                (
                    it.layout.way_unlike(best),
                    options.args_with(&it.layout, part.cells.is_none()),
                )
            };
            let (chosen, others) = (
                best.way_unlike(&plans[1].layout),
                plans[1..].iter().map(other).collect(),
            );
            log.doubt = Some(Doubt { chosen, others });
        }
        draft.start_sheet(&part.name)?;
        draft.reserve(part.text.len());
        inspect(&part, &plans[0])?;
        rows::read(part.grid(), &plans[0], &part.category, &mut draft)?;
        if best.columns.cells != Cells::Words && part.columns.is_none() {
            draft.log.remark(Note::ReadAs {
                reading: best.columns.way(),
            });
        }
    }
    let Content {
        words,
        clues,
        buffer,
    } = &draft.content;
    let [stated, of_meanings] = &draft.stated_languages;
    let (alphabet, note) = match &options.language {
        Some(given) => (given.clone(), None),
        None => language::choose(
            words.len(),
            |at| draft.content.text(&words[at]),
            stated.as_ref(),
        )?,
    };
    // Meanings that have no alphabet are still good hints.
    let meanings = match language::choose(
        clues.len(),
        |at| buffer.get(clues[at].written_meaning),
        of_meanings.as_ref(),
    ) {
        Err(error) if error.is::<crate::play::assets::Missing>() => return Err(error),
        chosen => chosen
            .ok()
            .map(|it: (Alphabet, _)| it.0)
            .filter(|_| !clues.is_empty()),
    };
    draft.log.warnings.extend(note);
    let list = draft.finish(name, alphabet, meanings)?;
    if options.strict_accents {
        list.with_strict_accents()
    } else {
        Ok(list)
    }
}

fn format_of(layout: &Layout) -> &'static str {
    match (&layout.cards, &layout.separator) {
        (Cards::Text(_), _) => "quizlet",
        (Cards::BlankLine | Cards::Lines(_), _) => "cards",
        (_, Separator::Delimiter(b'\t')) => "tsv",
        (_, Separator::Delimiter(_)) => "csv",
        (_, Separator::Group) => "groups",
        _ if matches!(layout.columns.cells, Cells::Words | Cells::Lines)
            || layout.separator == Separator::None =>
        {
            "plain"
        }
        _ => "pairs",
    }
}
