//! Reading a file as its owner saved it.
//!
//! One of the `formats` turns the bytes into a `grid`, and `detect` tells its `layout`. By that,
//! `items` gives each row its role and picks its word, and `language` finds the alphabet. `report`
//! describes the result for a terminal, and `editor` lets a page correct it.

pub mod decode;
mod detect;
pub mod editor;
mod flags;
mod formats;
pub mod grid;
mod items;
mod language;
mod layout;
mod names;
pub mod options;
pub mod report;
pub mod roles;

use anyhow::{Result, anyhow};
use itertools::Itertools;
use messages::assets::Missing;
use messages::say;
use rules::Alphabet;

use crate::limits;
use crate::list::WordList;
use crate::list::draft::Draft;
use crate::list::log::Alternative;
use crate::message::{Description, Note, Problem, Reason, advised};
use crate::text::{Lines, excerpt, non_empty, printable};
use detect::offers::{self, Offer};
use grid::{Cards, Cut, Part, Separator};
use items::{Item, Reader};
use layout::Layout;
use options::ReadOptions;
use roles::Arrangement;

/// The most other readings that are offered.
const OFFERS: usize = 3;

impl WordList {
    /// Reads the content of a file. An error is one line: the file, the cause and what to do.
    pub fn parse(name: &str, bytes: Vec<u8>, options: &ReadOptions) -> Result<Self> {
        read(name, &bytes, options).map_err(|error| {
            let Some(problem) = error.downcast_ref::<Problem>() else {
                return error;
            };
            let what = advised(problem, problem.advice());
            anyhow!(say!("list-in-file", file = printable(name), what = what))
        })
    }
}

fn read(name: &str, bytes: &[u8], options: &ReadOptions) -> Result<WordList> {
    let mut draft = Draft::default();
    let parts = open(name, bytes, options, &mut draft)?;
    for offer in offers(&parts, options) {
        draft.log.alternatives.push(Alternative {
            reading: offer.description.to_string(),
            args: offer.options.args(),
        });
    }
    for (part, layout) in &parts {
        draft.start_sheet(&part.name)?;
        read_part(part, layout, options, &mut draft)?;
    }
    finish(name, draft, options)
}

/// Splits a file into its parts, each with its layout, and tells the draft what the file states.
fn open<'b>(
    name: &str,
    bytes: &'b [u8],
    options: &ReadOptions,
    draft: &mut Draft,
) -> Result<Vec<(Part<'b>, Layout)>> {
    limits::check_size(bytes.len(), limits::FILE_BYTES)?;
    draft.skips_capitalised = options.skip_capitalised;
    let mut parts = Vec::new();
    let mut language = None;
    for part in formats::open(name, bytes, options, draft)? {
        let layout = detect::layout(&part, options, language);
        language = language.or(layout.languages[0]);
        for (stated, named) in draft.stated_languages.iter_mut().zip(layout.languages) {
            if stated.is_none() {
                *stated = named.and_then(Alphabet::for_language);
            }
        }
        if draft.log.format.is_empty() {
            draft.log.format = format_of(&layout);
        }
        parts.push((part, layout));
    }
    Ok(parts)
}

/// Lists the other readings. Options hold for all sheets alike, so they go by the first.
fn offers(parts: &[(Part, Layout)], options: &ReadOptions) -> Vec<Offer> {
    let Some(((part, layout), others)) = parts.split_first() else {
        return Vec::new();
    };
    let mut offers = offers::find(part, layout, options);
    let is_unlike = |(sheet, other): &(Part, Layout)| {
        other.header.is_some() != layout.header.is_some()
            || sheet.category.is_empty() != part.category.is_empty()
    };
    if options.sheets.is_empty() && others.iter().any(is_unlike) {
        let mut offer = Offer {
            description: Description::FirstSheet {
                sheet: excerpt(&part.name),
            },
            options: options.clone(),
        };
        offer.options.sheets.push(part.name.clone());
        offers.insert(0, offer);
    }
    offers.truncate(OFFERS);
    offers
}

/// Adds a part's entries to the draft, and logs how it was read.
fn read_part(part: &Part, layout: &Layout, options: &ReadOptions, draft: &mut Draft) -> Result<()> {
    let is_plain = part.rows.is_empty()
        && layout.cut == Cut::default()
        && matches!(
            layout.columns.arrangement,
            Arrangement::Words | Arrangement::Lines
        );
    draft.reserve(part.text.len());
    for mut reader in Reader::all(part, layout, options) {
        let mut topic = part.category.clone();
        if is_plain {
            let mut lines = Lines::of(&part.text);
            while let Some((line, text)) = lines.next() {
                let row = layout.cut.split_card(line, text);
                reader.read(row, &mut |item| add(&item, None, &mut topic, draft))?;
                if reader.takes_bare_words() && topic.is_empty() {
                    draft.add_bare_words(&mut lines)?;
                    reader.skip_to(lines.number);
                }
            }
            continue;
        }
        reader.read_all(part, &mut |item| add(&item, None, &mut topic, draft))?;
        if !reader.unused.is_empty() && options.columns.is_none() && part.columns.is_none() {
            let columns = excerpt(&reader.unused.iter().map(|at| at + 1).join(", "));
            draft.log.warn(Note::UnusedColumns {
                columns,
                count: reader.unused.len(),
            });
        }
    }
    if !is_plain && part.columns.is_none() {
        draft.log.remark(Note::ReadAs {
            reading: layout.columns.describe(),
        });
    }
    Ok(())
}

/// Adds an item to the draft. `topic` is that of the latest topic row.
fn add(item: &Item, answer: Option<&str>, topic: &mut String, draft: &mut Draft) -> Result<()> {
    let Some(reason) = item.reason else {
        let category = non_empty(&item.topic.text).unwrap_or(topic);
        return draft.add(
            item.line,
            answer,
            &item.word.text,
            category,
            &item.meaning.text,
        );
    };
    let text = item.text();
    if reason == Reason::Topic {
        *topic = items::bounded_copy(text.trim_matches(['%', '=', '*', '_', '>', '~', '-', ' ']));
    }
    draft.log.skip(item.line, &text, reason)
}

/// Finds the alphabets of a draft's words and meanings, and makes it a list.
fn finish(name: &str, mut draft: Draft, options: &ReadOptions) -> Result<WordList> {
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
    let has_meanings = content
        .clues
        .iter()
        .any(|clues| content.buffer.filled(clues.meaning).is_some());
    let (alphabet, note) = language::choose(content.words.len(), word, stated, has_meanings)?;
    draft.log.warnings.extend(note);
    Ok(alphabet)
}

fn alphabet_of_meanings(draft: &Draft) -> Result<Option<Alphabet>> {
    let content = &draft.content;
    if content.clues.is_empty() {
        return Ok(None);
    }
    let meaning = |at: usize| content.buffer.get(content.clues[at].meaning);
    let stated = draft.stated_languages[1].as_ref();
    match language::choose(content.clues.len(), meaning, stated, true) {
        Ok((alphabet, _)) => Ok(Some(alphabet)),
        Err(error) if error.is::<Missing>() => Err(error),
        // Meanings that fit no alphabet can still be shown.
        Err(_) => Ok(None),
    }
}

/// Names the format of a text that only its layout tells apart from others.
fn format_of(layout: &Layout) -> &'static str {
    match (
        &layout.cut.cards,
        &layout.cut.separator,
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
