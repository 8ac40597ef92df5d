//! Reading a file that the page sends, with the preview and the controls that the page shows.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::grid::layout::{self, Arrangement, ROLES, Role};
use super::grid::part::Part;
use super::guess::{Guess, Sample};
use super::options::ReadOptions;
use super::rows::Plan;
use super::{in_file, try_reading};
use crate::list::WordList;
use crate::list::entry::Entry;
use crate::list::packed::Packed;
use crate::message::{Note, Tally};
use crate::text::excerpt;
use messages::say;

/// How many entries, notes and skipped lines a page shows.
const PREVIEWED: usize = 200;

pub use super::report::Alternative;

const ROWS_SHOWN: usize = 12;
const COLUMNS_SHOWN: usize = 24;

#[derive(Clone, Debug, Deserialize, TS)]
pub struct Upload {
    /// The file's name.
    pub file: String,
    /// The terminal's flags for reading a list.
    pub args: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct Reading {
    pub list: Packed,
    pub summary: String,
    pub grid: GridPreview,
    pub alternatives: Vec<Alternative>,
    pub entries: Vec<EntryPreview>,
    pub notes: Vec<String>,
    pub skipped: Vec<String>,
    /// The guesses that a person should check. Unlike `notes`, they leave out what the page shows
    /// in other ways.
    pub warnings: Vec<String>,
    /// The lines above the entries that were taken for titles.
    pub titles: Vec<String>,
    /// As the value of `--separator`. A sheet has none.
    pub separator: Option<String>,
    pub has_header: bool,
    /// The flags for the opposite of `has_header`, unless the format fixes it.
    pub other_header: Option<Vec<String>>,
    /// The likeliest reading with meanings, if this one has few.
    pub split: Option<LikelySplit>,
    /// The sheets that hold something, if there are several.
    pub sheets: Vec<SheetChoice>,
}

#[derive(Debug, Serialize, TS)]
pub struct LikelySplit {
    /// The first word and meaning that it gives.
    pub example: [String; 2],
    pub args: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct SheetChoice {
    pub name: String,
    pub is_read: bool,
}

/// The first rows of the file. Each has a cell for every column.
#[derive(Debug, Default, Serialize, TS)]
pub struct GridPreview {
    pub columns: Vec<ColumnMenu>,
    pub rows: Vec<Vec<String>>,
}

#[derive(Debug, Serialize, TS)]
pub struct ColumnMenu {
    /// The label of what the column holds now.
    pub role: String,
    pub choices: Vec<RoleChoice>,
    /// Its first cell under the titles.
    pub first: String,
}

#[derive(Debug, Serialize, TS)]
pub struct RoleChoice {
    pub label: String,
    /// The whole of the next [`Upload::args`].
    pub args: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct EntryPreview {
    pub text: String,
    pub category: Option<String>,
    pub hint: Option<String>,
}

/// The ways in which a person can correct the layout. They come from a file's first part.
#[derive(Default)]
struct Controls {
    grid: GridPreview,
    separator: Option<String>,
    has_header: bool,
    other_header: Option<Vec<String>>,
    split: Option<Vec<String>>,
}

/// Reads an uploaded file. Its errors and notes name no command-line flags.
pub fn read(upload: &Upload, bytes: Vec<u8>) -> Result<Reading> {
    let file = &upload.file;
    let options = ReadOptions::from_args(&upload.args)?;
    let mut controls = None;
    let list = super::read(file, &bytes, &options, &mut |part, guess| {
        if controls.is_none() {
            controls = Some(Controls::of(part, guess, &options)?);
        }
        Ok(())
    });
    let list = list.map_err(|error| in_file(file, false, error))?;
    let controls = controls.unwrap_or_default();
    let report = list.report();

    let mut split = None;
    if let Some(args) = controls.split
        && let Some(other) = try_reading(file, &bytes, &args)?
    {
        split = LikelySplit::of(&other, args);
    }
    let shown = |entry: Entry| EntryPreview {
        text: entry.text.into(),
        category: entry.category.map(Into::into),
        hint: entry.hint.map(Into::into),
    };
    let notes = |is_wanted: fn(&Note) -> bool| {
        let notes = list
            .log
            .notes()
            .filter(|note| is_wanted(note.without_sheet()));
        notes.take(PREVIEWED).map(ToString::to_string).collect()
    };
    let mut sheets = Vec::new();
    if list.log.sheets.len() > 1 {
        for (name, is_read) in list.log.sheets.clone() {
            sheets.push(SheetChoice { name, is_read });
        }
    }
    Ok(Reading {
        list: list.pack(),
        summary: say!(
            "list-summary",
            entries = report.entries().count(),
            categories = list.categories().len()
        ),
        grid: controls.grid,
        alternatives: report.alternatives(),
        entries: report.entries().take(PREVIEWED).map(shown).collect(),
        notes: notes(|_| true),
        skipped: report.skipped_lines().take(PREVIEWED).collect(),
        warnings: notes(needs_checking),
        titles: notes(|note| matches!(note, Note::Title { .. })),
        separator: controls.separator,
        has_header: controls.has_header,
        other_header: controls.other_header,
        split,
        sheets,
    })
}

/// Whether a note is about something that a person cannot see in the preview.
fn needs_checking(note: &Note) -> bool {
    matches!(
        note,
        Note::GuessedEncoding { .. }
            | Note::Uncalculated
            | Note::Tally {
                what: Tally::Cut,
                ..
            }
    )
}

impl LikelySplit {
    fn of(list: &WordList, args: Vec<String>) -> Option<Self> {
        let entry = list
            .unique_entries()
            .find(|entry| entry.meaning().is_some())?;
        let example = [entry.written(), entry.written_meaning].map(excerpt);
        Some(Self { example, args })
    }
}

impl Controls {
    fn of(part: &Part, guess: &Guess, options: &ReadOptions) -> Result<Self> {
        let plan = &guess.best;
        let is_guessed = part.columns.is_none();
        let mut opposite = plan.layout.clone();
        opposite.columns.header = Some(!plan.has_header);
        let has_choice = is_guessed && opposite.columns.arrangement != Arrangement::Categories;
        let has_separator = is_guessed && part.is_split_by(&plan.layout);
        Ok(Self {
            grid: preview(part, plan, options)?,
            separator: has_separator.then(|| plan.layout.separator.to_string()),
            has_header: plan.has_header,
            other_header: has_choice.then(|| options.args_with(&opposite, part)),
            split: guess
                .with_meanings
                .as_ref()
                .map(|other| options.args_with(&other.stated_beside(plan), part)),
        })
    }
}

/// Builds the table of the first rows, with a menu of roles over each column.
fn preview(part: &Part, plan: &Plan, options: &ReadOptions) -> Result<GridPreview> {
    let layout = &plan.layout;
    let sample = Sample::of(part, layout.clone())?;
    let width = sample.columns.len().max(layout.columns.roles().len());
    let role = |at: usize| match &layout.columns.arrangement {
        Arrangement::Roles(roles) => roles.get(at).copied().unwrap_or(Role::Skip),
        Arrangement::Rows if at == 0 => Role::Category,
        _ => Role::Text,
    };
    let roles: Vec<_> = (0..width).map(role).collect();
    let choice = |(role, roles): (&str, Vec<Role>)| {
        let mut layout = layout.clone();
        layout.columns.arrangement = Arrangement::Roles(roles);
        if plan.has_header {
            layout.columns.header.get_or_insert(true);
        }
        RoleChoice {
            label: say!("list-role", role = role),
            args: options.args_with(&layout, part),
        }
    };
    let menu = |at: usize| {
        let mut cells = sample.rows.iter().skip(plan.titles).map(|row| row.get(at));
        ColumnMenu {
            role: say!(
                "list-role",
                role = layout::name(ROLES, &roles[at]).unwrap_or_default()
            ),
            choices: other_roles(&roles, at).into_iter().map(choice).collect(),
            first: excerpt(cells.find(|cell| !cell.is_empty()).unwrap_or_default()),
        }
    };
    let shown = 0..width.min(COLUMNS_SHOWN);
    let rows = sample.rows.iter().take(ROWS_SHOWN);
    Ok(GridPreview {
        columns: shown.clone().map(menu).collect(),
        rows: rows
            .map(|row| shown.clone().map(|at| excerpt(row.get(at))).collect())
            .collect(),
    })
}

/// Lists the other roles that column `at` can take, each with the roles of all columns after that
/// change.
fn other_roles(roles: &[Role], at: usize) -> Vec<(&'static str, Vec<Role>)> {
    let find = |role| roles.iter().position(|&other| other == role);
    let sole_text = find(Role::Text).filter(|&first| !roles[first + 1..].contains(&Role::Text));
    let mut choices = Vec::new();
    let mut another_text = None;
    for &(name, role) in ROLES.iter().filter(|&&(_, role)| role != roles[at]) {
        let mut changed = roles.to_vec();
        changed[at] = role;
        // A list needs its words, so the only column of words trades its role with another.
        if let Some(text) = sole_text
            && role == Role::Text
        {
            another_text = Some(("another-text", changed.clone()));
            changed[text] = roles[at];
        } else if sole_text == Some(at) {
            let holder = if role == Role::Skip { None } else { find(role) };
            let Some(new_text) = holder.or(find(Role::Meaning)) else {
                continue;
            };
            changed[new_text] = Role::Text;
        }
        // An entry has only one category.
        if role == Role::Category
            && let Some(former) = find(role)
            && changed[former] == role
        {
            changed[former] = Role::Skip;
        }
        choices.push((name, changed));
    }
    choices.extend(another_text);
    choices
}
