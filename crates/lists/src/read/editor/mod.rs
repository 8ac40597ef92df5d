//! The table in which a person checks and corrects a list.
//!
//! The page keeps only the source, the options and the edits, and sends them each time. An edit
//! belongs to a cell of the source, so it holds however the columns are then read.

mod protocol;
mod rows;

use anyhow::{Result, anyhow};
use itertools::Itertools;
use messages::assets::Missing;
use messages::say;
use rules::Alphabet;

use super::grid::{Part, Row, Separator, Style};
use super::layout::Layout;
use super::options::ReadOptions;
use super::roles::{Arrangement, Role};
use crate::list::WordList;
use crate::list::draft::Draft;
use crate::list::packed::Packed;
use crate::message::{Advice, Note, Problem, advised};
use crate::text::{excerpt, non_empty};
pub use protocol::{Column, Edit, Options, Request, RowId, RowRole, Table, TableRow};
use rows::Answers;

/// Stands for the sheet of the pasted rows. No real sheet can have this name.
const PASTED: &str = "*";
const COLUMNS_SHOWN: usize = 24;

/// Answers a page. `body` is a [`Request`] as a line of JSON, and then the source.
pub fn answer(body: &[u8]) -> Result<Table> {
    let end = memchr::memchr(b'\n', body).unwrap_or(body.len());
    let request: Request = serde_json::from_slice(&body[..end])?;
    let source = body.get(end + 1..).unwrap_or_default();
    let mut options = request.options.parse()?;
    let mut draft = Draft::default();
    let mut answers = Answers::default();
    let mut parts = if request.is_kept {
        let kept: Packed = serde_json::from_slice(source)?;
        options.strict_accents = request
            .options
            .has_strict_accents
            .unwrap_or(kept.alphabet.is_strict());
        vec![open_kept(&kept, &mut draft, &mut answers)]
    } else if source.is_empty() {
        Vec::new()
    } else {
        super::open(&request.file, source, &options, &mut draft)
            .map_err(|error| anyhow!(without_lines(error)))?
    };
    // What a person has chosen is about the file, or without one about the pasted text.
    let mut added = Vec::new();
    if parts.is_empty() {
        parts = open_pasted(&request.text, &options, &mut draft)?;
    } else {
        added = open_pasted(
            &request.text,
            &ReadOptions::default(),
            &mut Draft::default(),
        )?;
    }
    let mut table = Table {
        has_strict_accents: options.strict_accents,
        ..Table::default()
    };
    for offer in super::offers(&parts, &options) {
        let options = request.options.with_layout(&offer.options);
        table.offers.push((offer.description.to_string(), options));
    }
    if let Some(roles) = &request.options.roles {
        for (_, layout) in &mut parts {
            layout.set_roles(roles, &mut draft.stated_languages);
        }
    }
    if let Some((part, layout)) = parts.first().filter(|_| !request.is_kept) {
        table.describe_layout(part, layout);
    }
    if draft.log.sheets.len() > 1 {
        table.sheets = draft.log.sheets.clone();
    }
    if request.options.is_swapped == Some(true) {
        draft.stated_languages.reverse();
    }

    parts.append(&mut added);
    table.rows = rows::read(&parts, &options, &request, &answers, &mut draft)?;
    let mut log = draft.log.clone();
    let mut alphabet = Alphabet::english();
    match super::finish(&request.file, draft, &options) {
        Ok(list) => {
            table.describe_list(&list, request.shown.is_none());
            WordList { log, alphabet, .. } = list;
        }
        Err(error) if error.is::<Missing>() => return Err(error),
        Err(error) => table.problem = Some(without_lines(error)),
    }
    table.mark_left_out(&log, &alphabet);
    table.shorten(request.shown.unwrap_or_default());
    Ok(table)
}

fn open_pasted<'t>(
    text: &'t str,
    options: &ReadOptions,
    draft: &mut Draft,
) -> Result<Vec<(Part<'t>, Layout)>> {
    let mut parts = super::open("", text.as_bytes(), options, draft)?;
    for (part, _) in &mut parts {
        part.name = PASTED.to_owned();
    }
    Ok(parts)
}

/// Makes a part of a kept list, and notes the answer of each word as it is written.
fn open_kept(kept: &Packed, draft: &mut Draft, answers: &mut Answers) -> (Part<'static>, Layout) {
    let mut rows = Vec::new();
    for (line, entry) in (1..).zip(kept.entries.lines()) {
        let [text, category, meaning, written] = Packed::cells(entry);
        answers.insert(written.to_owned(), text.to_owned());
        rows.push(Row::new(line, Style::Plain, &[written, meaning, category]));
    }
    // English is what a list is called when nothing shows its language, so new words may change it.
    let known = |code: &str| Alphabet::for_language(code).filter(|_| code != "en");
    let meanings = kept
        .meanings
        .as_ref()
        .and_then(|meanings| known(&meanings.language));
    draft.stated_languages = [known(&kept.alphabet.language), meanings];
    let part = Part::records(rows, &[Role::Text, Role::Meaning, Role::Category]);
    let layout = super::detect::layout(&part, &ReadOptions::default(), None);
    (part, layout)
}

/// Words a problem for a table, whose rows have no numbers.
fn without_lines(error: anyhow::Error) -> String {
    match error.downcast_ref() {
        Some(Problem::NothingPlays {
            first: Note::Skipped { text, reason, .. },
            ..
        }) if !text.is_empty() => {
            say!("list-in-file", file = text, what = reason.to_string())
        }
        Some(Problem::NothingPlays { .. } | Problem::NoWords) => say!("list-nothing-yet"),
        Some(problem @ Problem::Document { .. }) => advised(problem, Some(Advice::PasteBox)),
        _ => error.to_string(),
    }
}

impl Layout {
    /// Gives the columns other roles. The header then tells the languages anew.
    fn set_roles(&mut self, roles: &[Role], stated: &mut [Option<Alphabet>; 2]) {
        self.columns.arrangement = Arrangement::Roles(roles.into());
        let Some(header) = &self.header else { return };
        *stated = [Role::Text, Role::Meaning]
            .map(|role| super::names::language(header.cell(self.columns.first(role)?)));
    }
}

impl Table {
    fn describe_layout(&mut self, part: &Part, layout: &Layout) {
        let sample = part.sample(&layout.cut);
        let rows = || {
            sample
                .iter()
                .skip(layout.top_rows.saturating_sub(1))
                .filter(|row| row.width() > 1)
        };
        let width = rows().map(|row| row.cells.len()).max().unwrap_or_default();
        for at in 0..width.min(COLUMNS_SHOWN) {
            let first = rows().find_map(|row| non_empty(row.cell(at)));
            self.columns.push(Column {
                role: layout.columns.role(at),
                label: excerpt(first.unwrap_or_default()),
            });
        }
        if part.columns.is_none()
            && (!part.text.is_empty() || width == 0 || layout.cut.separator != Separator::None)
        {
            self.separator = Some(layout.cut.separator.to_string());
        }
    }

    fn describe_list(&mut self, list: &WordList, is_finished: bool) {
        let entries = list.unique_entries().count();
        self.summary = say!(
            "list-summary",
            entries = entries,
            categories = list.categories().len()
        );
        self.language = list.alphabet.code().to_owned();
        self.list = is_finished.then(|| list.pack());
        let warnings = list.log.warnings.iter().filter_map(|note| match note {
            Note::GuessedEncoding { .. } | Note::Uncalculated => Some(note.to_string()),
            Note::Cut { .. } => Some(say!("list-some-cut")),
            _ => None,
        });
        self.warnings = warnings.dedup().collect();
    }
}
