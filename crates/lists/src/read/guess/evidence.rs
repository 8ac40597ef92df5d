//! One reading of a sample, with the facts that several features need.

use foldhash::HashSet;

use super::look::Look;
use super::sample::{Row, Sample};
use super::trial::Trial;
use crate::read::names::Name;
use crate::read::rows::Plan;
use crate::text::is_capitalised;

pub struct Evidence<'a> {
    pub sample: &'a Sample<'a>,
    pub plan: &'a Plan,
    pub trial: &'a Trial,
    /// Whether the user has said what the columns hold.
    pub is_stated: bool,
    /// The language of the words in earlier sheets.
    pub language: Option<&'a str>,
    /// The English dictionary, which is loaded only if there are meanings.
    pub english: Option<&'a HashSet<&'a str>>,
}

impl Evidence<'_> {
    pub fn header(&self) -> Option<&Row> {
        if !self.plan.has_header {
            return None;
        }
        self.sample.rows.get(self.plan.titles)
    }

    pub fn body(&self) -> &[Row] {
        self.sample
            .rows
            .get(self.plan.top_rows()..)
            .unwrap_or_default()
    }

    /// Iterates over the words that have meanings, with those meanings.
    pub fn pairs(&self) -> impl Iterator<Item = (&Look, &Look)> {
        let entries = self.trial.entries.iter();
        entries.filter_map(|entry| Some((&*entry.word, entry.meaning.as_deref()?)))
    }

    /// Counts the entries and the rows that gave none. Scores are divided by this, so that leaving
    /// rows out gains nothing.
    pub fn places(&self) -> f64 {
        let is_idle = |row: &&Row| !self.trial.used.contains(&row.line) && !row.is_heading();
        let is_ordinary =
            |row: &&Row| row.width() < 2 || self.plan.habits.surprise(row.first().1) < 0.5;
        let titles = self.sample.rows[..self.plan.titles]
            .iter()
            .filter(is_ordinary);
        let idle = self.body().iter().chain(titles).filter(is_idle).count();
        (self.trial.entries.len() + idle).max(1) as f64
    }

    pub fn english(&self, look: &Look) -> f64 {
        self.english.map_or(0.0, |words| look.english(words))
    }

    /// Scores from 0 to 1 how much a row looks like a header, by its known names and by how its
    /// cells differ from those under them. Names are not enough: in a glossary, `word, ord` is an
    /// entry.
    pub fn header_score(&self, row: &Row) -> f64 {
        if row.is_heading() {
            return 0.0;
        }
        let sample = self.sample;
        let is_fresh = |&(at, text): &(usize, &str)| {
            !self
                .body()
                .iter()
                .any(|below| below.get(at) == text && below.cells != row.cells)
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
        if sample.part.has_header && sample.rows[..self.plan.titles].iter().all(Row::is_heading) {
            return 1.0;
        }
        let mut score = 0.0;
        if !is_narrow {
            score += 0.45 * names.len() as f64;
        }
        if sample.part.is_table && is_lone {
            score += 0.1;
        }
        if !self.is_stated || !names.is_empty() {
            score += stands_out * if is_lone || is_narrow { 0.3 } else { 0.7 };
        }
        if fresh.iter().all(|(_, text)| is_capitalised(text))
            && !names.is_empty()
            && (!is_lone || stands_out > 0.0)
        {
            score += 0.3;
        }
        score.min(1.0)
    }
}
