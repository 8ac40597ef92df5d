//! Reading a file as its owner saved it.
//!
//! One of the `formats` turns the bytes into a `grid`. Then `guess` scores the layouts that could
//! fit it, `rows` reads it into a draft by the best, and `language` finds the alphabet. `report`
//! and `upload` describe the result, for a terminal and for the page.

pub mod decode;
mod formats;
pub mod grid;
mod guess;
mod habits;
mod language;
mod names;
pub mod options;
pub mod report;
mod rows;
pub mod upload;

use std::fmt;

use anyhow::{Result, bail};
use messages::say;
use rules::Alphabet;

use crate::limits;
use crate::list::WordList;
use crate::list::draft::Draft;
use crate::list::log::OtherLayout;
use crate::message::{Note, Problem, Reason, advised};
use crate::text::printable;
use grid::layout::{Arrangement, Cards, Layout, Role, Separator};
use grid::part::Part;
use guess::{Guess, guess};
use messages::assets::Missing;
use options::ReadOptions;

/// The largest file for which other layouts are offered, since each is first tried in full.
const ALTERNATIVES_BYTES: usize = 4 << 20;

/// A callback that sees each part of a file, with the guess at its layout.
type Inspect<'a> = &'a mut dyn FnMut(&Part, &Guess) -> Result<()>;

/// A problem with a named file. It is put into words when shown, in the language of that moment.
#[derive(Debug, thiserror::Error)]
struct FileError {
    file: String,
    problem: Problem,
    /// Whether to suggest command-line flags.
    with_advice: bool,
}

impl fmt::Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let advice = if self.with_advice {
            self.problem.advice()
        } else {
            None
        };
        let what = advised(&self.problem, advice);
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

/// Adds the file's name to a [`Problem`]. Any other error, such as a missing asset, is unchanged.
fn in_file(file: &str, with_advice: bool, error: anyhow::Error) -> anyhow::Error {
    match error.downcast() {
        Ok(problem) => FileError {
            file: file.into(),
            problem,
            with_advice,
        }
        .into(),
        Err(other) => other,
    }
}

impl WordList {
    /// Reads the content of a file. An error is one line: the file, the cause and what to do.
    pub fn parse(name: &str, bytes: Vec<u8>, options: &ReadOptions) -> Result<Self> {
        read(name, &bytes, options, &mut |_, _| Ok(())).map_err(|error| in_file(name, true, error))
    }
}

/// Reads a file, and keeps only those alternative layouts by which it can be read too.
fn read(name: &str, bytes: &[u8], options: &ReadOptions, inspect: Inspect) -> Result<WordList> {
    let mut list = read_once(name, bytes, options, inspect)?;
    let alternatives = std::mem::take(&mut list.log.alternatives);
    if bytes.len() <= ALTERNATIVES_BYTES {
        for other in alternatives {
            if try_reading(name, bytes, &other.args)?.is_some() {
                list.log.alternatives.push(other);
            }
        }
    }
    Ok(list)
}

/// Reads a file with these flags, or returns `None` if they make it unusable.
fn try_reading(name: &str, bytes: &[u8], args: &[String]) -> Result<Option<WordList>> {
    let options = ReadOptions::from_args(args)?;
    ignore_problem(read_once(name, bytes, &options, &mut |_, _| Ok(())))
}

/// Turns an error into `None`, unless it is a missing asset, which the caller can fetch.
fn ignore_problem<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.is::<Missing>() => Err(error),
        other => Ok(other.ok()),
    }
}

fn read_once(
    name: &str,
    bytes: &[u8],
    options: &ReadOptions,
    inspect: Inspect,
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
    if let Some(columns) = &options.columns
        && let Some(at) = columns.first(Role::Text)
        && draft.content.words.is_empty()
        && draft
            .log
            .skipped
            .iter()
            .any(|skip| skip.reason == Reason::NoText)
    {
        bail!(Problem::EmptyColumn {
            column: at as u32 + 1
        });
    }
    draft.parse_entries()?;

    let alphabet = match &options.language {
        Some(given) => given.clone(),
        None => alphabet_of_words(&mut draft)?,
    };
    let meanings = alphabet_of_meanings(&draft)?;
    let list = draft.finish(name, alphabet, meanings)?;
    if options.strict_accents {
        list.with_strict_accents()
    } else {
        Ok(list)
    }
}

fn alphabet_of_words(draft: &mut Draft) -> Result<Alphabet> {
    let content = &draft.content;
    let word = |at: usize| content.text(&content.words[at]);
    let stated = draft.stated_languages[0].as_ref();
    let (alphabet, note) = language::choose(content.words.len(), word, stated)?;
    draft.log.warnings.extend(note);
    Ok(alphabet)
}

fn alphabet_of_meanings(draft: &Draft) -> Result<Option<Alphabet>> {
    let content = &draft.content;
    if content.clues.is_empty() {
        return Ok(None);
    }
    let meaning = |at: usize| content.buffer.get(content.clues[at].written_meaning);
    let stated = draft.stated_languages[1].as_ref();
    // Meanings that fit no alphabet can still be shown.
    let chosen = ignore_problem(language::choose(content.clues.len(), meaning, stated))?;
    Ok(chosen.map(|(alphabet, _)| alphabet))
}

/// Adds a part's entries to the draft by the best plan, and logs how it was read.
fn read_part(part: &Part, guess: &Guess, options: &ReadOptions, draft: &mut Draft) -> Result<()> {
    let plan = &guess.best;
    let layout = &plan.layout;
    if draft.log.format.is_empty() {
        draft.log.format = format_of(layout);
    }
    // Flags hold for all sheets alike, so alternatives are offered for one sheet only.
    if draft.log.alternatives.is_empty()
        && let Some(closest) = guess.close.first()
    {
        let chosen = layout.describe_difference(&closest.stated_beside(plan));
        for other in &guess.close {
            let other = other.stated_beside(plan);
            draft.log.alternatives.push(OtherLayout {
                chosen: chosen.clone(),
                description: other.describe_difference(layout),
                args: options.args_with(&other, part),
            });
        }
    }
    for (stated, named) in draft.stated_languages.iter_mut().zip(plan.languages) {
        if stated.is_none() {
            *stated = named.and_then(Alphabet::for_language);
        }
    }
    draft.start_sheet(&part.name)?;
    draft.reserve(part.text.len());
    rows::read(part.grid(), plan, &part.category, draft)?;
    if layout.columns.arrangement != Arrangement::Words && part.columns.is_none() {
        let reading = layout.columns.describe();
        draft.log.remark(Note::ReadAs { reading });
    }
    Ok(())
}

/// Names the format of a text that only its layout tells apart from others.
fn format_of(layout: &Layout) -> &'static str {
    match (
        &layout.cards,
        &layout.separator,
        &layout.columns.arrangement,
    ) {
        (Cards::Text(_), ..) => "quizlet",
        (Cards::BlankLine | Cards::Lines(_), ..) => "cards",
        (_, Separator::Delimiter(b'\t'), _) => "tsv",
        (_, Separator::Delimiter(_), _) => "csv",
        (_, Separator::Group, _) => "groups",
        (_, Separator::None, _) | (.., Arrangement::Words | Arrangement::Lines) => "plain",
        _ => "pairs",
    }
}
