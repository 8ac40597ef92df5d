//! One reading of a sample, and what the measure asks about it.

use foldhash::HashSet;

use super::look::Look;
use super::sample::{Row, Sample};
use super::trial::Trial;
use crate::names::Name;
use crate::rows::Plan;
use crate::text::is_capitalised;

pub struct Evidence<'a> {
    pub sample: &'a Sample<'a>,
    pub plan: &'a Plan,
    pub trial: &'a Trial,
    /// Whether the user has said what the columns hold.
    pub is_stated: bool,
    /// That of the words in earlier sheets.
    pub language: Option<&'a str>,
    /// Present if there are meanings.
    pub english: Option<&'a HashSet<&'a str>>,
}

impl Evidence<'_> {
    pub fn header(&self) -> Option<&Row> {
        let row = self.sample.rows.get(self.plan.titles);
        row.filter(|_| self.plan.has_header)
    }

    pub fn body(&self) -> &[Row] {
        let top = self.plan.titles + usize::from(self.plan.has_header);
        self.sample.rows.get(top..).unwrap_or_default()
    }

    /// The words that have meanings, with them.
    pub fn pairs(&self) -> impl Iterator<Item = (&Look, &Look)> {
        let entries = self.trial.entries.iter();
        entries.filter_map(|entry| Some((&*entry.word, entry.meaning.as_deref()?)))
    }

    /// The entries and the rows that gave none, so that leaving rows out gains nothing.
    pub fn places(&self) -> f64 {
        let is_idle = |row: &&Row| !self.trial.used.contains(&row.line) && !row.is_heading();
        let is_ordinary =
            |row: &&Row| row.width() < 2 || self.plan.habits.surprise(row.first().1) < 0.5;
        let titles = self.sample.rows[..self.plan.titles]
            .iter()
            .filter(is_ordinary);
        (self.trial.entries.len() + self.body().iter().chain(titles).filter(is_idle).count()).max(1)
            as f64
    }

    pub fn english(&self, look: &Look) -> f64 {
        self.english.map_or(0.0, |words| look.english(words))
    }

    /// From 0 to 1, by its known names and by how its cells differ from those under them. In a
    /// glossary, `word, ord` and `back, ryg` are entries.
    pub fn is_header(&self, row: &Row) -> f64 {
        if row.is_heading() {
            return 0.0;
        }
        let (sample, body) = (self.sample, self.body());
        let is_fresh = |&(at, text): &(usize, &str)| {
            let copies = body
                .iter()
                .filter(|below| below.get(at) == text && below.cells != row.cells);
            copies.count() == 0
        };
        let fresh: Vec<_> = row.filled().filter(is_fresh).collect();
        let names = fresh.iter().filter_map(|&(at, _)| row.names.get(at));
        let names: HashSet<&Name> = names.filter(|name| name.is_known()).collect();
        let surprise = |&(at, text): &(usize, &str)| match &sample.columns[at] {
            column if column.filled > 0 => column.habits.surprise(text).min(1.0),
            _ => 0.0,
        };
        let is_lone = row.width() == 1;
        let stands_out = fresh.iter().map(surprise).sum::<f64>() / row.width().max(1) as f64;
        let is_narrow = 2 * row.width() <= sample.width;
        let signs = [
            (
                1.0,
                sample.part.has_header
                    && sample.rows[..self.plan.titles].iter().all(Row::is_heading),
            ),
            (0.45 * names.len() as f64, !is_narrow),
            (0.1, sample.part.is_table && is_lone),
            (
                if is_lone || is_narrow { 0.3 } else { 0.7 } * stands_out,
                !self.is_stated || !names.is_empty(),
            ),
            (
                0.3,
                fresh.iter().all(|(_, text)| is_capitalised(text))
                    && !names.is_empty()
                    && (!is_lone || stands_out > 0.0),
            ),
        ];
        let belief = signs
            .iter()
            .filter(|(_, applies)| *applies)
            .map(|(sign, _)| sign);
        belief.sum::<f64>().min(1.0)
    }
}
