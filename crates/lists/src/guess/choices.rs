//! The ways in which the rows of a sample could be read.

use super::sample::{Row, Sample, TOP_ROWS};
use crate::layout::{Cards, Cells, Columns, Layout, Lone, Role, Separator};
use crate::lines::are_bulleted;
use crate::rows::Plan;
use crate::text::share;

/// How many of a table's columns are tried in each role.
const COLUMNS_TRIED: usize = 16;

#[derive(Clone, PartialEq)]
pub struct Choice {
    titles: usize,
    has_header: bool,
    lone: Lone,
    shape: Shape,
}

#[derive(Clone, PartialEq)]
enum Shape {
    /// By the user or the format.
    Stated(Columns),
    /// Every cell is an entry or a category.
    Whole(Cells),
    Picked(Picks),
}

/// The columns of an entry.
#[derive(Clone, Copy, PartialEq)]
struct Picks {
    text: usize,
    hint: Option<usize>,
    category: Option<usize>,
    /// After how many columns they come again, for entries side by side.
    period: Option<usize>,
}

type Variation = fn(&Choice, &Sample) -> Vec<Choice>;

impl Choice {
    /// Each gives the choices that differ from one in a single way.
    pub const VARIATIONS: [Variation; 6] = [
        |choice, sample| choice.repicked(sample, Picks::with_text),
        |choice, sample| choice.repicked(sample, Picks::with_hint),
        |choice, sample| choice.repicked(sample, Picks::with_category),
        |choice, sample| choice.repicked(sample, Picks::with_period),
        Self::other_lone_cells,
        Self::other_tops,
    ];

    /// The plainest reading of each shape. There is at least one.
    pub fn starts(sample: &Sample, stated: Option<&Columns>) -> Vec<Self> {
        let first = next_words(sample, 0).unwrap_or_default();
        let picked = Shape::Picked(Picks {
            text: first,
            hint: next_words(sample, first + 1),
            category: None,
            period: None,
        });
        let [words, rows, categories] =
            [Cells::Words, Cells::Rows, Cells::Categories].map(Shape::Whole);
        let shapes = match (stated, &sample.split.cards, &sample.split.separator) {
            (Some(columns), ..) => vec![Shape::Stated(columns.clone())],
            (_, _, Separator::Group) => vec![rows],
            _ if sample.rows.iter().all(|row| row.width() < 2) => vec![words],
            (_, Cards::BlankLine, _) => vec![picked, rows],
            (_, Cards::Line, _) if !sample.is_typed() => vec![picked, words, rows, categories],
            (_, Cards::Line, Separator::Text(_)) => vec![picked, words],
            _ => vec![picked],
        };
        // Between cards on one line, a piece without a separator can only be the rest of a hint.
        let lone = match sample.split.cards {
            Cards::Text(_) => Lone::Continued,
            _ => Lone::Entry,
        };
        let start = |shape: Shape| Self {
            titles: 0,
            has_header: shape.header(sample).unwrap_or_default(),
            lone,
            shape,
        };
        let mut starts: Vec<_> = shapes.into_iter().map(start).collect();
        // A header may change every role at once, so the fullest one is a start of its own.
        let names = |top: &Self| {
            sample.rows[top.titles]
                .names
                .iter()
                .filter(|name| name.is_known())
                .count()
        };
        let headers = starts[0].other_tops(sample).into_iter().rev();
        let headers = headers.filter(|top| top.has_header && names(top) > 0);
        if let Some(fullest) = headers.max_by_key(names) {
            starts.extend(fullest.as_named(sample));
            starts.push(fullest);
        }
        starts
    }

    /// With the roles that its header names.
    fn as_named(&self, sample: &Sample) -> Option<Self> {
        let names = &sample.rows[self.titles].names;
        let named = |role| names.iter().position(|name| name.role == Some(role));
        let shape = Shape::Picked(Picks {
            text: named(Role::Text)?,
            hint: named(Role::Hint),
            category: named(Role::Category),
            period: None,
        });
        matches!(self.shape, Shape::Picked(_)).then_some(Self { shape, ..*self })
    }

    fn other_tops(&self, sample: &Sample) -> Vec<Self> {
        let header = self.shape.header(sample);
        let is_all_entries = matches!(&self.shape, Shape::Stated(_)) && header == Some(false)
            || sample.rows.len() < 2;
        // A title is no ordinary row, unless a gap or a header follows it.
        let may_end_titles = |titles: usize| {
            let (last, next) = (&sample.rows[titles - 1], &sample.rows[titles]);
            let is_named = next.names.iter().any(|name| name.is_known());
            is_named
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
        let kinds: &[Lone] = match self.shape {
            _ if sample.split.cards != Cards::Line || !sample.rows.iter().any(is_lone) => &[],
            Shape::Whole(Cells::Words) if sample.width < 2 => &[Lone::Entry, Lone::Section],
            Shape::Whole(Cells::Words) => &[Lone::Entry, Lone::Section, Lone::Heading],
            Shape::Picked(_) => &[Lone::Entry, Lone::Section, Lone::Heading, Lone::Continued],
            _ => &[],
        };
        let with = |&lone| Self {
            lone,
            ..self.clone()
        };
        kinds.iter().map(with).collect()
    }

    fn repicked(
        &self,
        sample: &Sample,
        change: fn(Picks, usize, &Sample) -> Option<Picks>,
    ) -> Vec<Self> {
        let Shape::Picked(picks) = self.shape else {
            return Vec::new();
        };
        let tried = match &sample.split.separator {
            Separator::Text(between) if between == " " => 2,
            _ if sample.is_typed() => 4,
            _ => COLUMNS_TRIED,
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

    pub fn plan(&self, sample: &Sample) -> Plan {
        let guessed = |cells| Columns {
            header: None,
            lone: self.lone,
            cells,
        };
        let columns = match &self.shape {
            Shape::Stated(columns) => columns.clone(),
            Shape::Whole(cells) => guessed(cells.clone()),
            Shape::Picked(picks) => guessed(Cells::Roles(picks.roles(sample))),
        };
        let header = sample.rows.get(self.titles).filter(|_| self.has_header);
        let body = sample
            .rows
            .iter()
            .skip(self.titles + usize::from(self.has_header));
        let body: Vec<_> = body.filter(|row| !row.is_heading()).collect();
        let [text, hint, category] =
            [Role::Text, Role::Hint, Role::Category].map(|role| columns.first(role));
        let texts = body
            .iter()
            .map(|row| text.map_or(row.first().1, |at| row.get(at)));
        let is_by_hand = sample.part.columns.is_none();
        let words = text.or(next_words(sample, 0)).unwrap_or_default();
        Plan {
            titles: self.titles,
            has_header: self.has_header,
            languages: [Some(words), hint].map(|at| header?.names.get(at?)?.language),
            has_headings: is_by_hand,
            is_bulleted: is_by_hand
                && columns.cells != Cells::Rows
                && are_bulleted(&texts.collect::<Vec<_>>()),
            fills_down: is_by_hand && category.is_some_and(|at| is_written_once(at, &body)),
            habits: (sample.columns.get(words)).map_or_else(Default::default, |words| words.habits),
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
    /// Whether there is a header, if that is not open.
    fn header(&self, sample: &Sample) -> Option<bool> {
        match self {
            Self::Whole(Cells::Categories) => Some(true),
            Self::Stated(columns) if columns.cells == Cells::Categories => Some(true),
            Self::Stated(Columns { header: None, .. }) if sample.part.columns.is_some() => {
                Some(false)
            }
            Self::Stated(columns) => columns.header,
            Self::Whole(Cells::Rows) => Some(false),
            _ if matches!(sample.split.cards, Cards::Lines(_)) => Some(false),
            _ => None,
        }
    }
}

/// Each change gives a column a role, and passes on any role that it had.
impl Picks {
    fn with_text(self, at: usize, sample: &Sample) -> Option<Self> {
        let hint = if self.hint == Some(at) {
            Some(self.text)
        } else {
            self.hint.filter(|&hint| hint > at)
        };
        let changed = Self {
            text: at,
            hint: hint.or(next_words(sample, at + 1)),
            ..self
        };
        changed.checked()
    }

    fn with_hint(self, at: usize, _: &Sample) -> Option<Self> {
        let hint = Some(at).filter(|&at| self.hint != Some(at));
        Self { hint, ..self }.checked()
    }

    fn with_category(mut self, at: usize, sample: &Sample) -> Option<Self> {
        if self.text == at {
            self.text = self.hint?;
        }
        if self.hint == Some(at) || self.hint == Some(self.text) {
            self.hint = next_words(sample, self.text.max(at) + 1);
        }
        self.category = Some(at).filter(|&at| self.category != Some(at));
        self.checked()
    }

    /// The second entry of a row has its word at this column.
    fn with_period(self, at: usize, sample: &Sample) -> Option<Self> {
        let used = || {
            [Some(self.text), self.hint, self.category]
                .into_iter()
                .flatten()
        };
        let period = at.checked_sub(self.text)?;
        let has_room = period > used().max()? - used().min()?;
        let has_pair = sample.columns.get(self.hint? + period)?.has_words;
        (has_room && has_pair && !sample.is_typed()).then_some(Self {
            period: Some(period),
            ..self
        })
    }

    fn checked(self) -> Option<Self> {
        let are_apart = ![self.hint, self.category].contains(&Some(self.text))
            && (self.hint.is_none() || self.hint != self.category);
        are_apart.then_some(Self {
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
            (self.hint, Role::Hint),
            (Some(self.text), Role::Text),
        ];
        let period = self.period.unwrap_or(columns.len());
        for (first, role) in picked {
            let repeats = first
                .into_iter()
                .flat_map(|at| (at..columns.len()).step_by(period));
            repeats.for_each(|at| roles[at] = role);
        }
        // A cell that few rows have is the rest of a hint with a comma in it.
        if let (Some(hint), Separator::Delimiter(b',' | b';')) =
            (self.hint, &sample.split.separator)
        {
            let is_named = sample.rows[0].names.iter().any(|name| name.is_known());
            for at in hint + 1..columns.len() {
                let is_rare = 2 * columns[at].filled <= columns[hint].filled;
                if roles[at] != Role::Skip || !is_rare || !columns[at].has_words || is_named {
                    break;
                }
                roles[at] = Role::Hint;
            }
        }
        while roles.pop_if(|role| *role == Role::Skip).is_some() {}
        roles
    }
}

/// The first column of words from this one on.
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
