//! A file as the page sends it, and all that the page shows of it.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::guess::{Guess, Sample};
use super::layout::{self, Cells, ROLES, Role, Separator};
use super::list::{Entry, WordList};
use super::message::{Note, Tally};
use super::options::ReadOptions;
use super::packed::Packed;
use super::part::Part;
use super::read::{blame, try_reading};
pub use super::report::Alternative;
use super::report::PREVIEWED;
use super::rows::Plan;
use super::text::excerpt;
use messages::say;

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

/// What the first part of a file lets a person change.
#[derive(Default)]
struct Controls {
    grid: GridPreview,
    separator: Option<String>,
    has_header: bool,
    other_header: Option<Vec<String>>,
    split: Option<Vec<String>>,
}

pub fn read(upload: &Upload, bytes: Vec<u8>) -> Result<Reading> {
    let (file, options) = (&upload.file, ReadOptions::from_args(&upload.args)?);
    let mut controls = None;
    let list = super::read::read(file, &bytes, &options, &mut |part, guess| {
        if controls.is_none() {
            controls = Some(Controls::of(part, guess, &options)?);
        }
        Ok(())
    });
    let list = list.map_err(|error| blame(file, false, error))?;
    let (log, report, controls) = (&list.log, list.report(), controls.unwrap_or_default());
    let shown = |entry: Entry| EntryPreview {
        text: entry.text.into(),
        category: entry.category.map(Into::into),
        hint: entry.hint.map(Into::into),
    };
    let split = match controls.split {
        Some(args) => {
            try_reading(file, &bytes, &args)?.and_then(|other| LikelySplit::of(&other, args))
        }
        None => None,
    };
    let told = |is_told: fn(&Note) -> bool| {
        let notes = log.notes().filter(|note| is_told(note.without_place()));
        notes.take(PREVIEWED).map(ToString::to_string).collect()
    };
    let sheet = |(name, is_read): &(String, bool)| SheetChoice {
        name: name.clone(),
        is_read: *is_read,
    };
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
        notes: told(|_| true),
        skipped: report.skipped_lines().take(PREVIEWED).collect(),
        warnings: told(|note| {
            matches!(
                note,
                Note::GuessedEncoding { .. }
                    | Note::Uncalculated
                    | Note::Tally {
                        what: Tally::Cut,
                        ..
                    }
            )
        }),
        titles: told(|note| matches!(note, Note::Title { .. })),
        separator: controls.separator,
        has_header: controls.has_header,
        other_header: controls.other_header,
        split,
        sheets: log
            .sheets
            .iter()
            .filter(|_| log.sheets.len() > 1)
            .map(sheet)
            .collect(),
    })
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
        let (plan, is_by_hand) = (&guess.best, part.columns.is_none());
        let mut opposite = plan.layout.clone();
        opposite.columns.header = Some(!plan.has_header);
        let has_choice = is_by_hand && opposite.columns.cells != Cells::Categories;
        let has_separator =
            is_by_hand && (part.cells.is_none() || plan.layout.separator != Separator::None);
        Ok(Self {
            grid: preview(part, plan, options)?,
            separator: has_separator.then(|| plan.layout.separator.to_string()),
            has_header: plan.has_header,
            other_header: has_choice.then(|| options.args_with(&opposite, part)),
            split: (guess.with_meanings.as_ref())
                .map(|other| options.args_with(&other.stated_beside(plan), part)),
        })
    }
}

fn preview(part: &Part, plan: &Plan, options: &ReadOptions) -> Result<GridPreview> {
    let (layout, sample) = (&plan.layout, Sample::of(part, plan.layout.clone())?);
    let width = sample.columns.len().max(layout.columns.roles().len());
    let role = |at: usize| match &layout.columns.cells {
        Cells::Roles(roles) => roles.get(at).copied().unwrap_or(Role::Skip),
        Cells::Rows if at == 0 => Role::Category,
        _ => Role::Text,
    };
    let roles: Vec<_> = (0..width).map(role).collect();
    let choice = |(role, roles): (&str, Vec<Role>)| {
        let mut layout = layout.clone();
        layout.columns.cells = Cells::Roles(roles);
        layout.columns.header = layout.columns.header.or(plan.has_header.then_some(true));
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

/// Each other role that a column can have, with all the roles then. A list needs its word, so the
/// only column of words trades its role with another.
fn other_roles(roles: &[Role], at: usize) -> Vec<(&'static str, Vec<Role>)> {
    let find = |role| roles.iter().position(|&other| other == role);
    let sole_text = find(Role::Text).filter(|&first| !roles[first + 1..].contains(&Role::Text));
    let mut choices = Vec::new();
    for &(name, role) in ROLES.iter().filter(|&&(_, role)| role != roles[at]) {
        let mut changed = roles.to_vec();
        changed[at] = role;
        match sole_text {
            Some(text) if role == Role::Text => {
                choices.push(("another-text", changed.clone()));
                changed[text] = roles[at];
            }
            Some(text) if text == at => match find(role)
                .filter(|_| role != Role::Skip)
                .or(find(Role::Hint))
            {
                Some(heir) => changed[heir] = Role::Text,
                None => continue,
            },
            _ => {}
        }
        if let Some(former) =
            find(Role::Category).filter(|&former| role == Role::Category && changed[former] == role)
        {
            changed[former] = Role::Skip;
        }
        choices.insert(
            choices.partition_point(|&(name, _)| name != "another-text"),
            (name, changed),
        );
    }
    choices
}
