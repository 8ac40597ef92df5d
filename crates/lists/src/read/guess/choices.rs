//! The ways in which the rows of a sample could be read.

use super::sample::{Row, Sample, TOP_ROWS};
use crate::read::grid::layout::{Arrangement, Cards, Columns, Layout, LoneCell, Role, Separator};
use crate::read::grid::lines::are_bulleted;
use crate::read::rows::Plan;
use crate::text::share;

/// How many of a table's columns are tried in each role.
const COLUMNS_TRIED: usize = 16;

/// One candidate reading of a sample that has been split into cells.
#[derive(Clone, PartialEq)]
pub struct Choice {
    titles: usize,
    has_header: bool,
    lone: LoneCell,
    shape: Shape,
}

#[derive(Clone, PartialEq)]
enum Shape {
    /// The user or the format has given the columns.
    Stated(Columns),
    /// Every cell is an entry or a category.
    Whole(Arrangement),
    Picked(Picks),
}

/// The columns of an entry.
#[derive(Clone, Copy, PartialEq)]
struct Picks {
    text: usize,
    meaning: Option<usize>,
    category: Option<usize>,
    /// After how many columns they come again, for entries side by side.
    period: Option<usize>,
}

type Variation = fn(&Choice, &Sample) -> Vec<Choice>;

impl Choice {
    /// Each gives the choices that differ from one in a single way.
    pub const VARIATIONS: [Variation; 6] = [
        |choice, sample| choice.repicked(sample, Picks::with_text),
        |choice, sample| choice.repicked(sample, Picks::with_meaning),
        |choice, sample| choice.repicked(sample, Picks::with_category),
        |choice, sample| choice.repicked(sample, Picks::with_period),
        Self::other_lone_cells,
        Self::other_tops,
    ];

    /// Lists the plainest reading of each shape, from which the search starts. There is at least
    /// one.
    pub fn starts(sample: &Sample, stated: Option<&Columns>) -> Vec<Self> {
        let first = next_words(sample, 0).unwrap_or_default();
        let picked = Shape::Picked(Picks {
            text: first,
            meaning: next_words(sample, first + 1),
            category: None,
            period: None,
        });
        let [words, rows, categories] = [
            Arrangement::Words,
            Arrangement::Rows,
            Arrangement::Categories,
        ]
        .map(Shape::Whole);
        let shapes = if let Some(columns) = stated {
            vec![Shape::Stated(columns.clone())]
        } else if sample.split.separator == Separator::Group {
            vec![rows]
        } else if sample.rows.iter().all(|row| row.width() < 2) {
            vec![words]
        } else {
            match (&sample.split.cards, &sample.split.separator) {
                (Cards::BlankLine, _) => vec![picked, rows],
                (Cards::Line, _) if !sample.is_typed() => vec![picked, words, rows, categories],
                (Cards::Line, Separator::Text(_)) => vec![picked, words],
                _ => vec![picked],
            }
        };
        // Between cards on one line, a piece without a separator can only be the rest of a meaning.
        let lone = match sample.split.cards {
            Cards::Text(_) => LoneCell::Continued,
            _ => LoneCell::Entry,
        };
        let start = |shape: Shape| Self {
            titles: 0,
            has_header: shape.header(sample).unwrap_or_default(),
            lone,
            shape,
        };
        let mut starts: Vec<_> = shapes.into_iter().map(start).collect();
        // A header may change every role at once, so the fullest one is a start of its own.
        let names = |top: &Self| sample.rows[top.titles].known_names();
        let headers = starts[0].other_tops(sample).into_iter().rev();
        let headers = headers.filter(|top| top.has_header && names(top) > 0);
        if let Some(fullest) = headers.max_by_key(names) {
            starts.extend(fullest.as_named(sample));
            starts.push(fullest);
        }
        starts
    }

    /// Returns this choice with the roles that its header names, if that names the words.
    fn as_named(&self, sample: &Sample) -> Option<Self> {
        let names = &sample.rows[self.titles].names;
        let named = |role| names.iter().position(|name| name.role == Some(role));
        let shape = Shape::Picked(Picks {
            text: named(Role::Text)?,
            meaning: named(Role::Meaning),
            category: named(Role::Category),
            period: None,
        });
        match self.shape {
            Shape::Picked(_) => Some(Self { shape, ..*self }),
            _ => None,
        }
    }

    /// Lists this choice with each plausible number of titles, with and without a header.
    fn other_tops(&self, sample: &Sample) -> Vec<Self> {
        let header = self.shape.header(sample);
        let is_all_entries = matches!(&self.shape, Shape::Stated(_)) && header == Some(false)
            || sample.rows.len() < 2;
        // A row that looks like an entry can be the last title only if a gap or a header follows.
        let may_end_titles = |titles: usize| {
            let last = &sample.rows[titles - 1];
            let next = &sample.rows[titles];
            next.known_names() > 0
                || sample.part.has_header
                || !last.is_heading()
                    && (titles == 1 || last.width() < sample.width || next.follows_gap)
        };
        let most = if is_all_entries { 1 } else { TOP_ROWS };
        (0..sample.rows.len().min(most))
            .filter(|&titles| titles == 0 || may_end_titles(titles))
            .flat_map(|titles| [(titles, false), (titles, true)])
            .filter(|&(_, has_header)| header.is_none_or(|fixed| fixed == has_header))
            .map(|(titles, has_header)| Self {
                titles,
                has_header,
                ..self.clone()
            })
            .collect()
    }

    fn other_lone_cells(&self, sample: &Sample) -> Vec<Self> {
        let is_lone = |row: &Row| row.width() == 1 && !row.is_heading();
        if sample.split.cards != Cards::Line || !sample.rows.iter().any(is_lone) {
            return Vec::new();
        }
        let kinds: &[LoneCell] = match self.shape {
            Shape::Whole(Arrangement::Words) if sample.width < 2 => {
                &[LoneCell::Entry, LoneCell::Section]
            }
            Shape::Whole(Arrangement::Words) => {
                &[LoneCell::Entry, LoneCell::Section, LoneCell::Heading]
            }
            Shape::Picked(_) => &[
                LoneCell::Entry,
                LoneCell::Section,
                LoneCell::Heading,
                LoneCell::Continued,
            ],
            _ => &[],
        };
        let with = |&lone| Self {
            lone,
            ..self.clone()
        };
        kinds.iter().map(with).collect()
    }

    /// Lists the choices that come of applying `change` to each of the first columns.
    fn repicked(
        &self,
        sample: &Sample,
        change: fn(Picks, usize, &Sample) -> Option<Picks>,
    ) -> Vec<Self> {
        let Shape::Picked(picks) = self.shape else {
            return Vec::new();
        };
        let tried = if sample.split.separator == Separator::text(" ") {
            2
        } else if sample.is_typed() {
            4
        } else {
            COLUMNS_TRIED
        };
        let columns = (0..sample.columns.len()).filter(|&at| sample.columns[at].filled > 0);
        let changed = columns
            .take(tried)
            .filter_map(|at| change(picks, at, sample));
        let with = |picks| Self {
            shape: Shape::Picked(picks),
            ..self.clone()
        };
        changed.map(with).collect()
    }

    /// Works out the plan for reading a whole part by this choice.
    pub fn plan(&self, sample: &Sample) -> Plan {
        let guessed = |arrangement| Columns {
            header: None,
            lone: self.lone,
            arrangement,
        };
        let columns = match &self.shape {
            Shape::Stated(columns) => columns.clone(),
            Shape::Whole(cells) => guessed(cells.clone()),
            Shape::Picked(picks) => guessed(Arrangement::Roles(picks.roles(sample))),
        };
        let header = if self.has_header {
            sample.rows.get(self.titles)
        } else {
            None
        };
        let top_rows = self.titles + usize::from(self.has_header);
        let body = sample.rows.iter().skip(top_rows);
        let body: Vec<_> = body.filter(|row| !row.is_heading()).collect();
        let [text, meaning, category] =
            [Role::Text, Role::Meaning, Role::Category].map(|role| columns.first(role));
        let texts = body
            .iter()
            .map(|row| text.map_or(row.first().1, |at| row.get(at)));
        let is_by_hand = sample.part.columns.is_none();
        let words = text.or(next_words(sample, 0)).unwrap_or_default();
        Plan {
            titles: self.titles,
            has_header: self.has_header,
            languages: [Some(words), meaning].map(|at| header?.names.get(at?)?.language),
            has_headings: is_by_hand,
            is_bulleted: is_by_hand
                && columns.arrangement != Arrangement::Rows
                && are_bulleted(&texts.collect::<Vec<_>>()),
            fills_down: is_by_hand && category.is_some_and(|at| is_written_once(at, &body)),
            habits: sample
                .columns
                .get(words)
                .map(|words| words.habits)
                .unwrap_or_default(),
            is_wide: sample.width > 1,
            gaps: sample.gaps,
            layout: Layout {
                columns,
                ..sample.split.clone()
            },
        }
    }
}

impl Shape {
    /// Returns whether there is a header, or `None` if that is still to be guessed.
    fn header(&self, sample: &Sample) -> Option<bool> {
        match self {
            Self::Whole(Arrangement::Categories) => Some(true),
            Self::Stated(columns) if columns.arrangement == Arrangement::Categories => Some(true),
            Self::Stated(Columns { header: None, .. }) if sample.part.columns.is_some() => {
                Some(false)
            }
            Self::Stated(columns) => columns.header,
            Self::Whole(Arrangement::Rows) => Some(false),
            _ => match sample.split.cards {
                Cards::Lines(_) => Some(false),
                _ => None,
            },
        }
    }
}

/// Each change gives a column a role, and passes on any role that it had.
impl Picks {
    fn with_text(self, at: usize, sample: &Sample) -> Option<Self> {
        let meaning = if self.meaning == Some(at) {
            Some(self.text)
        } else {
            self.meaning.filter(|&meaning| meaning > at)
        };
        let changed = Self {
            text: at,
            meaning: meaning.or(next_words(sample, at + 1)),
            ..self
        };
        changed.checked()
    }

    fn with_meaning(self, at: usize, _: &Sample) -> Option<Self> {
        let meaning = if self.meaning == Some(at) {
            None
        } else {
            Some(at)
        };
        Self { meaning, ..self }.checked()
    }

    fn with_category(mut self, at: usize, sample: &Sample) -> Option<Self> {
        if self.text == at {
            self.text = self.meaning?;
        }
        if self.meaning == Some(at) || self.meaning == Some(self.text) {
            self.meaning = next_words(sample, self.text.max(at) + 1);
        }
        self.category = if self.category == Some(at) {
            None
        } else {
            Some(at)
        };
        self.checked()
    }

    /// Puts entries side by side, so that the second of a row has its word in this column.
    fn with_period(self, at: usize, sample: &Sample) -> Option<Self> {
        let used = || {
            [Some(self.text), self.meaning, self.category]
                .into_iter()
                .flatten()
        };
        let period = at.checked_sub(self.text)?;
        let has_room = period > used().max()? - used().min()?;
        let has_pair = sample.columns.get(self.meaning? + period)?.has_words;
        if !has_room || !has_pair || sample.is_typed() {
            return None;
        }
        Some(Self {
            period: Some(period),
            ..self
        })
    }

    /// Returns these picks for one entry a row, unless a column has two roles.
    fn checked(self) -> Option<Self> {
        if [self.meaning, self.category].contains(&Some(self.text))
            || self.meaning.is_some() && self.meaning == self.category
        {
            return None;
        }
        Some(Self {
            period: None,
            ..self
        })
    }

    fn roles(self, sample: &Sample) -> Vec<Role> {
        let columns = &sample.columns;
        let mut roles = vec![Role::Skip; columns.len()];
        let marks = columns.iter().position(|column| column.has_marks);
        let picked = [
            (marks, Role::Mark),
            (self.category, Role::Category),
            (self.meaning, Role::Meaning),
            (Some(self.text), Role::Text),
        ];
        let period = self.period.unwrap_or(columns.len());
        for (first, role) in picked {
            let Some(first) = first else { continue };
            for at in (first..columns.len()).step_by(period) {
                roles[at] = role;
            }
        }
        // A cell that few rows have is the rest of a meaning with a comma in it.
        if let Some(meaning) = self.meaning
            && let Separator::Delimiter(b',' | b';') = sample.split.separator
            && sample.rows[0].known_names() == 0
        {
            for at in meaning + 1..columns.len() {
                let is_rare = 2 * columns[at].filled <= columns[meaning].filled;
                if roles[at] != Role::Skip || !is_rare || !columns[at].has_words {
                    break;
                }
                roles[at] = Role::Meaning;
            }
        }
        while roles.last() == Some(&Role::Skip) {
            roles.pop();
        }
        roles
    }
}

/// Finds the first column of words at or after `from`.
fn next_words(sample: &Sample, from: usize) -> Option<usize> {
    (from..sample.columns.len()).find(|&at| sample.columns[at].has_words)
}

/// Whether a column names each group of rows once, on the first of them.
fn is_written_once(column: usize, rows: &[&Row]) -> bool {
    let cells: Vec<_> = rows.iter().map(|row| row.get(column)).collect();
    let is_repeated = |pair: &[&str]| pair[0] == pair[1] && !pair[0].is_empty();
    cells.first().is_some_and(|first| !first.is_empty())
        && share(&cells, |cell| cell.is_empty()) > 0.25
        && !cells.windows(2).any(is_repeated)
}
