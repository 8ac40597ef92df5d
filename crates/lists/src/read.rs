//! From the bytes of a file to a list.

use std::fmt;

use anyhow::{Result, bail};

use super::draft::Draft;
use super::guess::{Guess, guess};
use super::layout::{Cards, Cells, Layout, Role, Separator};
use super::list::WordList;
use super::log::{Doubt, Skip};
use super::message::{Note, Problem, Reason, advised};
use super::options::ReadOptions;
use super::part::Part;
use super::rows::Plan;
use super::text::printable;
use super::{formats, language, limits, rows};
use messages::assets::Missing;
use messages::say;
use rules::Alphabet;

/// Each other reading is tried in full before it is offered, so a larger file has none.
const DOUBTED_BYTES: usize = 4 << 20;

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
        // Pasted text has no name.
        if self.file.is_empty() {
            return out.write_str(&what);
        }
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
        read(name, &bytes, options, &mut |_, _| Ok(())).map_err(|error| blame(name, true, error))
    }
}

/// `inspect` sees each part of the file, with the guess at its layout.
pub fn read(
    name: &str,
    bytes: &[u8],
    options: &ReadOptions,
    inspect: &mut dyn FnMut(&Part, &Guess) -> Result<()>,
) -> Result<WordList> {
    let mut list = read_once(name, bytes, options, inspect)?;
    if let Some(doubt) = &mut list.log.doubt {
        let others = std::mem::take(&mut doubt.others);
        for (way, args) in others.into_iter().filter(|_| bytes.len() <= DOUBTED_BYTES) {
            if try_reading(name, bytes, &args)?.is_some() {
                doubt.others.push((way, args));
            }
        }
    }
    list.log.doubt.take_if(|doubt| doubt.others.is_empty());
    Ok(list)
}

/// `None` if the file is refused with these flags.
pub fn try_reading(name: &str, bytes: &[u8], args: &[String]) -> Result<Option<WordList>> {
    let options = ReadOptions::from_args(args)?;
    unless_refused(read_once(name, bytes, &options, &mut |_, _| Ok(())))
}

/// Only a missing asset is still an error.
fn unless_refused<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.is::<Missing>() => Err(error),
        other => Ok(other.ok()),
    }
}

fn read_once(
    name: &str,
    bytes: &[u8],
    options: &ReadOptions,
    inspect: &mut dyn FnMut(&Part, &Guess) -> Result<()>,
) -> Result<WordList> {
    limits::check_size(bytes.len(), limits::FILE_BYTES)?;
    let mut draft = Draft::default();
    draft.skips_capitalised = options.skip_capitalised;
    for part in formats::open(name, bytes, options, &mut draft)? {
        let language = draft.stated_languages[0].as_ref().map(Alphabet::code);
        let guess = guess(&part, options, language)?;
        inspect(&part, &guess)?;
        read_part(&part, &guess, options, &mut draft)?;
    }
    let stated_column = options
        .columns
        .as_ref()
        .and_then(|columns| columns.first(Role::Text));
    let is_empty = |skip: &Skip| skip.reason == Reason::NoText;
    if let Some(at) = stated_column
        && draft.content.words.is_empty()
        && draft.log.skipped.iter().any(is_empty)
    {
        bail!(Problem::EmptyColumn {
            column: at as u32 + 1
        });
    }
    draft.settle()?;

    let (content, [stated, of_meanings]) = (&draft.content, &draft.stated_languages);
    let (word, meaning) = (
        |at: usize| content.text(&content.words[at]),
        |at: usize| content.buffer.get(content.clues[at].written_meaning),
    );
    let (alphabet, note) = match &options.language {
        Some(given) => (given.clone(), None),
        None => language::choose(content.words.len(), word, stated.as_ref())?,
    };
    // Meanings that have no alphabet are still good hints.
    let meanings = unless_refused(language::choose(
        content.clues.len(),
        meaning,
        of_meanings.as_ref(),
    ))?;
    let meanings = meanings.filter(|_| !content.clues.is_empty());
    draft.log.warnings.extend(note);
    let list = draft.finish(name, alphabet, meanings.map(|(alphabet, _)| alphabet))?;
    if options.strict_accents {
        list.with_strict_accents()
    } else {
        Ok(list)
    }
}

fn read_part(part: &Part, guess: &Guess, options: &ReadOptions, draft: &mut Draft) -> Result<()> {
    let (plan, layout) = (&guess.best, &guess.best.layout);
    if draft.log.format.is_empty() {
        draft.log.format = format_of(layout);
    }
    if let ([rival, ..], None) = (&guess.close[..], &draft.log.doubt) {
        let other = |other: &Plan| {
            let other = other.stated_beside(plan);
            (other.way_unlike(layout), options.args_with(&other, part))
        };
        draft.log.doubt = Some(Doubt {
            chosen: layout.way_unlike(&rival.stated_beside(plan)),
            others: guess.close.iter().map(other).collect(),
        });
    }
    for (stated, named) in draft.stated_languages.iter_mut().zip(plan.languages) {
        *stated = stated.take().or_else(|| Alphabet::for_language(named?));
    }
    draft.start_sheet(&part.name)?;
    draft.reserve(part.text.len());
    rows::read(part.grid(), plan, &part.category, draft)?;
    if layout.columns.cells != Cells::Words && part.columns.is_none() {
        let reading = layout.columns.way();
        draft.log.remark(Note::ReadAs { reading });
    }
    Ok(())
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
