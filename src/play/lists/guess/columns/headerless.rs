//! The ways to read columns that no header names, and how well their cells fit each.

use super::body::Body;
use crate::play::lists::layout::{Cards, Cells, Columns, Layout, Role, Separator};
use crate::play::lists::marks::is_form;
use crate::play::lists::text::{is_capitalised, share};

impl Body<'_> {
    /// An entry a row, or two side by side.
    pub fn by_rows(&self, has_commas: bool) -> Vec<(Columns, f64)> {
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
    pub fn by_cells(
        &self,
        headings: usize,
        is_loose: bool,
        layout: &Layout,
    ) -> Vec<(Columns, f64)> {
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
}
