//! The ways to read a table's columns, and how well its first rows fit each.

use foldhash::{HashMap, HashSet};

use super::table::{Header, Row, Table, is_written_once};
use crate::play::lists::layout::{Cards, Cells, Columns, Layout, Lone, Role, Separator};
use crate::play::lists::lines::{self, unbulleted};
use crate::play::lists::marks::{is_form, is_grammar, is_suffix};
use crate::play::lists::names::{Name, is_article};
use crate::play::lists::part::Part;
use crate::play::lists::text::{has_letter, is_capitalised, share, word_count};

/// A column of words, rather than of numbers.
struct Column<'t> {
    at: usize,
    cells: Vec<&'t str>,
}

impl Column<'_> {
    fn share(&self, test: fn(&str) -> bool) -> f64 {
        share(self.cells.iter().copied(), test)
    }

    fn words(&self) -> f64 {
        self.cells
            .iter()
            .map(|cell| word_count(cell))
            .sum::<usize>() as f64
            / self.cells.len() as f64
    }
}

/// The rows that tell what the columns hold.
struct Body<'t> {
    rows: Vec<&'t Row>,
    columns: Vec<Column<'t>>,
    /// The column of genders or articles.
    marks: Option<usize>,
}

pub fn rank(table: &Table, layout: &Layout, part: &Part) -> Vec<(Columns, f64)> {
    let body = Body::of(table.body());
    let header = table
        .rows
        .get(table.titles)
        .filter(|_| table.header != Header::Absent);
    let is_typed = !matches!(layout.separator, Separator::Delimiter(_)) && part.cells.is_none();
    let mut ranked = match header.and_then(|header| body.named(header)) {
        Some(roles) => vec![(Cells::Roles(roles).into(), 1.0)],
        None if table.rows.iter().all(|row| row.width() <= 1) || body.columns.is_empty() => {
            vec![(Cells::Words.into(), 1.0)]
        }
        None => {
            let headings = table.rows.iter().filter(|row| row.is_heading()).count();
            let is_spaced = |line: &str| line.contains(", ") || line.contains("; ");
            let is_loose = is_typed
                || matches!(layout.separator, Separator::Delimiter(b',' | b';'))
                    && share(lines::content(&part.text).take(20), is_spaced) >= 0.5;
            let mut ranked = body.by_rows(matches!(
                layout.separator,
                Separator::Delimiter(b',' | b';')
            ));
            if body.marks.is_none() {
                ranked.extend(body.by_cells(headings, is_loose, layout));
            }
            ranked
        }
    };
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));

    // What follows varies the best reading in one way each.
    let (mut best, fit) = ranked.remove(0);
    let is_sure = table.header == Header::Sure;
    if best.cells == Cells::Words
        || best.roles().contains(&Role::Hint) && !best.roles().contains(&Role::Category)
    {
        let mut lone = lone_cells(
            table,
            &best,
            layout,
            part.cells.is_none() && !is_sure && best.cells != Cells::Words,
        );
        lone.sort_by(|a, b| b.1.total_cmp(&a.1));
        best.lone = lone[0].0;
        ranked.extend(lone[1..].iter().map(|&(lone, it)| {
            (
                Columns {
                    lone,
                    ..best.clone()
                },
                fit * it.min(0.99),
            )
        }));
    }
    let has_named_roles = header.is_some_and(|it| {
        it.filled()
            .any(|cell| Name::of(cell).role == Some(Role::Text))
    });
    if let Some(swapped) = swapped(&best).filter(|_| !has_named_roles) {
        let texts = body
            .columns
            .iter()
            .find(|it| best.roles().get(it.at) == Some(&Role::Text));
        let is_quiz = texts.is_some_and(|it| it.share(|cell| cell.contains("___")) > 0.5);
        ranked.push((swapped, fit * if is_quiz { 1.1 } else { 0.52 }));
    }
    let has_doubtful_top = table.header == Header::Likely
        && !(part.is_table && body.columns.len() == 1)
        || table.titles > 0
            && (!is_sure || table.rows[0].width() >= table.rows[table.titles].width());
    if has_doubtful_top && best.cells != Cells::Categories && best.lone != Lone::Heading {
        ranked.push((
            Columns {
                header: Some(false),
                ..best.clone()
            },
            fit * 0.6,
        ));
    }
    if header.is_none()
        && body.columns.len() > 1
        && body.first_row_stands_out()
        && !best.roles().is_empty()
    {
        ranked.push((
            Columns {
                header: Some(true),
                ..best.clone()
            },
            fit * if body.rows.len() > 2 && body.rows[0].first().contains(char::is_lowercase) {
                1.05
            } else {
                0.9
            },
        ));
    }
    ranked.insert(0, (best, fit));
    ranked
}

impl<'t> Body<'t> {
    fn of(rows: &'t [Row]) -> Self {
        let mut rows = Vec::from_iter(rows.iter().filter(|row| !row.is_heading()));
        let column = |at, rows: &[&'t Row]| Column {
            at,
            cells: rows
                .iter()
                .map(|row| row.get(at))
                .filter(|it| !it.is_empty())
                .collect(),
        };
        let width = rows
            .iter()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or_default();
        let mut columns = Vec::from_iter((0..width).map(|at| column(at, &rows)));
        let counts = Vec::from_iter(columns.iter().map(|it| it.cells.len()));
        let is_stray = |at: usize| {
            counts[at] == 1
                && at > 0
                && counts[at - 1] == 0
                && counts[..at].iter().any(|&it| it > 0)
        };
        columns.retain(|it| {
            !is_stray(it.at)
                && it.share(has_letter) >= 0.5
                && it.share(|cell| unbulleted(&format!("{cell} ")) == Some("")) < 0.5
        });
        let is_mark = |it: &Column| {
            it.cells.len() > 1
                && it.share(|cell| {
                    is_article(cell) || cell.len() < 6 && (is_grammar(cell) || is_suffix(cell))
                }) > 0.9
        };
        let marks = columns
            .iter()
            .position(is_mark)
            .filter(|_| !columns.iter().all(is_mark) && rows.len() > 2);
        let marks = marks.map(|index| columns.remove(index).at);
        // A row that is there twice says nothing about its columns.
        let mut seen = HashSet::default();
        rows.retain(|row| seen.insert(Vec::from_iter(columns.iter().map(|it| row.get(it.at)))));
        let columns = columns.into_iter().map(|it| column(it.at, &rows)).collect();
        Self {
            rows,
            columns,
            marks,
        }
    }

    fn roles(&self, text: usize, hints: &[usize], category: Option<usize>) -> Vec<Role> {
        let named = [
            (Some(text), Role::Text),
            (category, Role::Category),
            (self.marks, Role::Mark),
        ];
        let mut roles = Vec::new();
        for (at, role) in named
            .into_iter()
            .rev()
            .filter_map(|it| Some((it.0?, it.1)))
            .chain(hints.iter().map(|&at| (at, Role::Hint)))
        {
            roles.resize(roles.len().max(at + 1), Role::Skip);
            roles[at] = role;
        }
        roles
    }

    /// The roles that a header names. What it leaves out is told from the other columns.
    fn named(&self, header: &Row) -> Option<Vec<Role>> {
        let name = |at: usize| Name::of(header.get(at));
        let key = |at: usize| {
            header
                .get(at)
                .trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ')
                .to_lowercase()
        };
        let original = |at: usize| (0..at).find(|&it| key(it) == key(at) && !key(at).is_empty());
        let find = |role| (0..header.cells.len()).find(|&at| name(at).role == Some(role));
        let [text, mut category, hint] = [Role::Text, Role::Category, Role::Hint].map(find);
        let mut others = Vec::from_iter(self.columns.iter().map(|it| it.at));
        others.retain(|&at| ![text, category, hint].contains(&Some(at)) && original(at).is_none());
        // Beside two known names, an unknown one is more likely the teacher's own notes.
        let languages = others
            .iter()
            .filter(|&&at| name(at).language.is_some())
            .count();
        let is_complete = text.is_some() && (category.is_some() || hint.is_some());
        let is_unknown = |at: usize| name(at).language.is_none();
        if !is_complete && category.is_none() && others.len() > usize::from(text.is_none()) {
            let fits = self
                .columns
                .iter()
                .filter(|it| others.contains(&it.at) && is_unknown(it.at))
                .map(|it| (it.at, self.category_fit(it)));
            category = fits
                .filter(|it| it.1 > 0.8)
                .max_by(|a, b| a.1.total_cmp(&b.1))
                .map(|it| it.0);
        }
        let has_enough = is_complete || languages + usize::from(text.or(hint).is_some()) > 1;
        others.retain(|&at| Some(at) != category && !(has_enough && is_unknown(at)));
        let mut others = others.into_iter();
        let mut roles = self.roles(
            text.or_else(|| others.next())?,
            hint.or_else(|| others.next()).as_slice(),
            category,
        );
        roles.resize(roles.len().max(header.cells.len()), Role::Skip);
        for at in 0..roles.len() {
            roles[at] = original(at).map_or(roles[at], |it| roles[it]);
        }
        Some(roles)
    }

    /// An entry a row, or two side by side.
    fn by_rows(&self, has_commas: bool) -> Vec<(Columns, f64)> {
        let reading = |category: Option<usize>| {
            let mut others =
                Vec::from_iter(self.columns.iter().filter(|it| Some(it.at) != category));
            // A plural may stand between a word and its meaning.
            if let [word, form, next, ..] = others[..]
                && self.is_common(next)
                && share(&self.rows, |row| {
                    is_form(row.get(word.at), row.get(form.at))
                }) > 0.7
            {
                others.remove(1);
            }
            // A cell that few rows have is the rest of a hint with a comma in it.
            let rest = others
                .iter()
                .skip(2)
                .take_while(|it| has_commas && !self.is_common(it));
            let hints = Vec::from_iter(others.get(1).into_iter().chain(rest).map(|it| it.at));
            Cells::Roles(self.roles(others[0].at, &hints, category)).into()
        };
        let common = Vec::from_iter(self.columns.iter().filter(|it| self.is_common(it)));
        let has_examples = common
            .iter()
            .skip(1)
            .any(|it| it.words() >= common[0].words() + 1.5);
        let mut ranked = vec![(
            reading(None),
            if common.len() < 3 || has_examples {
                0.8
            } else {
                0.6
            },
        )];
        if self.columns.len() > 1 {
            ranked.extend(
                self.columns
                    .iter()
                    .map(|it| (reading(Some(it.at)), self.category_fit(it))),
            );
        }
        if let (pairs @ [_, _, ..], []) = self.columns.as_chunks::<2>() {
            let mut roles = vec![Role::Skip; pairs[pairs.len() - 1][1].at + 1];
            pairs.iter().for_each(|[text, hint]| {
                (roles[text.at], roles[hint.at]) = (Role::Text, Role::Hint)
            });
            let are_apart = pairs
                .windows(2)
                .all(|it| it[1][0].at - it[0][1].at > it[0][1].at - it[0][0].at);
            ranked.push((
                Cells::Roles(roles).into(),
                if are_apart { 0.89 } else { 0.46 },
            ));
        }
        ranked
    }

    /// An entry a cell.
    fn by_cells(&self, headings: usize, is_loose: bool, layout: &Layout) -> Vec<(Columns, f64)> {
        let stands_out = self.first_row_stands_out();
        let is_enumerated = is_loose && matches!(layout.separator, Separator::Delimiter(_));
        let is_full = self
            .rows
            .first()
            .is_some_and(|row| row.width() >= self.columns.len());
        if share(&self.rows, |row| row.width() > 2)
            < if is_enumerated && self.columns.len() > 3 {
                0.3
            } else {
                0.51
            }
            && !(stands_out && is_full && self.columns.len() > 2)
        {
            let words =
                if is_enumerated && self.rows.len() <= 2 * headings && self.columns.len() > 2 {
                    0.85
                } else if is_enumerated && headings > 0 {
                    0.55
                } else {
                    0.0
                };
            return vec![
                (
                    Cells::Categories.into(),
                    if stands_out && is_full { 0.6 } else { 0.0 },
                ),
                (Cells::Words.into(), words),
            ];
        }
        let (first, rest) = (&self.columns[0], &self.columns[1..]);
        let are_named = first.share(is_capitalised) > 0.9
            && rest.iter().all(|it| it.share(is_capitalised) < 0.5);
        let are_short = self.columns.iter().all(|it| it.words() < 2.5);
        let are_plurals = share(self.rows[0].filled(), |cell| cell.ends_with('s')) > 0.6;
        let is_ragged = is_full
            && self
                .rows
                .is_sorted_by_key(|row| std::cmp::Reverse(row.width()))
            && self.rows.iter().any(|row| row.width() < self.columns.len());
        let is_wide = self.columns.len() > 3;
        let is_plain = layout.cards == Cards::Line && layout.separator != Separator::Dash;
        let categories = match is_full && is_plain && self.rows.len() > 1 {
            true if stands_out => 0.88,
            true if are_short
                && !are_named
                && (are_plurals
                    || is_ragged
                    || is_wide && self.rows[0].filled().all(is_capitalised)) =>
            {
                0.65
            }
            true => 0.45,
            false => 0.0,
        };
        let words = match self.rows.len() == 1
            || headings > 0 && is_plain && are_short && (is_wide || self.rows.len() < 6)
        {
            true => 0.95,
            false if is_loose && is_wide && are_short => 0.7,
            false if is_enumerated => 0.55,
            false => 0.33,
        };
        let is_uneven = !is_ragged
            && self
                .rows
                .iter()
                .any(|row| row.width() != self.rows[0].width());
        let rows = if (are_named || is_uneven && !is_loose && first.share(is_capitalised) > 0.9)
            && are_short
            && is_wide
        {
            0.82
        } else {
            0.42 + 0.1 * first.share(is_capitalised)
        };
        vec![
            (Cells::Categories.into(), categories),
            (Cells::Rows.into(), rows),
            (Cells::Words.into(), words),
        ]
    }

    fn is_common(&self, column: &Column) -> bool {
        2 * column.cells.len() > self.rows.len()
    }

    /// Capitals all along the first row, and in some column nowhere else.
    fn first_row_stands_out(&self) -> bool {
        let is_small = |it: &Column| {
            it.cells.len() > 1 && share(&it.cells[1..], |cell| is_capitalised(cell)) < 0.2
        };
        let is_top = |it: &Column| {
            is_capitalised(self.rows[0].get(it.at)) && !it.cells[1..].contains(&it.cells[0])
        };
        let is_capitals = |it: &Column| it.cells.len() > 1 && it.share(is_capitalised) > 0.9;
        let small = self.columns.iter().filter(|it| is_small(it)).count();
        let stands_out = 2 * small > self.columns.len()
            || small > 0
                && self.columns.len() > 2
                && self
                    .columns
                    .iter()
                    .all(|it| is_small(it) || is_capitals(it));
        stands_out && self.columns.iter().all(is_top)
    }

    /// A category is shared by many rows, or written once above them. So may a meaning be shared,
    /// but by few, and it has no capital.
    fn category_fit(&self, column: &Column) -> f64 {
        let mut sizes = HashMap::<&str, usize>::default();
        column
            .cells
            .iter()
            .for_each(|cell| *sizes.entry(cell).or_default() += 1);
        let sharing: usize = sizes.values().filter(|&&size| size > 1).sum();
        let (rows, is_first) = (self.rows.len(), column.at == self.columns[0].at);
        let is_named = column.share(is_capitalised) > 0.9;
        let is_few = sizes.len() * if is_first { 2 } else { 3 } <= rows;
        match 3 * sharing > rows {
            true if is_few || is_named || self.columns.len() > 2 => 0.9 + 0.01 / sizes.len() as f64,
            true => 0.6,
            false
                if is_first
                    && sizes.len() > 1
                    && is_written_once(column.at, self.rows.iter().copied())
                    && self.is_common(&self.columns[1]) =>
            {
                0.9
            }
            false if is_first && is_named && self.columns[1].share(is_capitalised) < 0.5 => 0.43,
            false => 0.0,
        }
    }
}

/// How well the rows that have only a word fit each kind of [`Lone`].
fn lone_cells(
    table: &Table,
    columns: &Columns,
    layout: &Layout,
    may_continue: bool,
) -> Vec<(Lone, f64)> {
    let (rows, mut ranked) = (table.body(), vec![(Lone::Entry, 1.0)]);
    let (lone, wide): (Vec<_>, Vec<_>) = (0..rows.len())
        .filter(|&at| !rows[at].is_heading())
        .partition(|&at| rows[at].width() == 1);
    if lone.is_empty()
        || lone.len() > wide.len()
        || matches!(layout.cards, Cards::BlankLine | Cards::Lines(_))
    {
        return ranked;
    }
    let text = columns
        .roles()
        .iter()
        .position(|&role| role == Role::Text)
        .unwrap_or_default();
    let traits: [fn(&str) -> bool; 3] = [
        is_capitalised,
        |it| it.contains(|c: char| c.is_ascii_digit() || c == ':'),
        |it| it == it.to_uppercase(),
    ];
    let traits = traits.map(|it| (share(&wide, |&at| it(rows[at].get(text))) < 0.3).then_some(it));
    let stands_out = |&at: &usize| {
        rows[at].follows_gap || traits.iter().flatten().any(|it| it(rows[at].first()))
    };
    let opens = lone[0] == 0 || table.titles > 0;
    let leads = |count| {
        lone.iter()
            .all(|&at| (1..=count).all(|it| rows.get(at + it).is_some_and(|row| row.width() > 1)))
    };
    let is_marked = share(&lone, stands_out) > 0.7;
    let is_several = lone.len() + table.titles > 1;
    if leads(1) && (is_marked || opens || table.header != Header::Sure) {
        ranked.push((
            Lone::Heading,
            if opens
                && (is_marked && (is_several || rows[0].first().contains(':'))
                    || lone.len() > 1 && leads(2))
            {
                1.2
            } else {
                0.7
            },
        ));
    }
    if may_continue && lone[0] > 0 {
        let longest = wide
            .iter()
            .map(|&at| word_count(rows[at].get(text)))
            .max()
            .unwrap_or_default();
        let are_long = lone.len() > 1
            && lone
                .iter()
                .all(|&at| word_count(rows[at].first()) > longest);
        ranked.push((
            Lone::Continued,
            if are_long || layout.cards != Cards::Line {
                1.1
            } else {
                0.6
            },
        ));
    }
    ranked
}

/// The words as the hints, and the first hints as the words.
pub fn swapped(columns: &Columns) -> Option<Columns> {
    let mut roles = columns.roles().to_vec();
    let all = |role| Vec::from_iter((0..roles.len()).filter(|&at| roles[at] == role));
    let (texts, hints) = (all(Role::Text), all(Role::Hint));
    texts
        .iter()
        .zip(&hints)
        .for_each(|(&text, &hint)| roles.swap(text, hint));
    (!hints.is_empty()).then(|| Columns {
        cells: Cells::Roles(roles),
        ..columns.clone()
    })
}
