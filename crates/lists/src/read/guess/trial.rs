//! The entries that a plan makes of a sample.

use std::rc::Rc;

use anyhow::Result;
use foldhash::HashSet;

use super::look::{Look, Looks};
use super::sample::Sample;
use crate::list::log::Log;
use crate::read::grid::layout::Layout;
use crate::read::rows::{self, Plan, Sink};
use crate::text::{non_empty, share};

#[derive(Default)]
pub struct Trial {
    /// The entries, without repeats.
    pub entries: Vec<Tried>,
    /// How often an entry came again.
    pub copies: usize,
    /// The lines that gave an entry.
    pub used: HashSet<u32>,
    /// The lines that were skipped.
    pub skipped: HashSet<u32>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Tried {
    pub word: Rc<Look>,
    pub meaning: Option<Rc<Look>>,
    pub category: Option<Rc<Look>>,
}

struct Collector<'a> {
    trial: Trial,
    seen: HashSet<Tried>,
    looks: &'a mut Looks,
    log: Log,
    last_line: u32,
}

impl Trial {
    /// Reads a sample by a plan.
    pub fn of(sample: &Sample, plan: &Plan, looks: &mut Looks) -> Result<Self> {
        let (grid, split) = sample.grid();
        let mut collector = Collector {
            trial: Self::default(),
            seen: HashSet::default(),
            looks,
            log: Log::default(),
            last_line: sample.rows.last().map_or(0, |row| row.line),
        };
        let columns = plan.layout.columns.clone();
        let plan = Plan {
            layout: Layout { columns, ..split },
            ..*plan
        };
        rows::read(grid, &plan, "", &mut collector)?;
        let skipped = collector.log.skipped.iter().map(|skip| skip.line);
        collector.trial.skipped.extend(skipped);
        Ok(collector.trial)
    }

    pub fn has_any_meaning(&self) -> bool {
        self.entries.iter().any(|entry| entry.meaning.is_some())
    }

    /// Whether most entries have a usable meaning.
    pub fn has_meanings(&self) -> bool {
        let is_telling = |meaning: &Rc<Look>| meaning.as_meaning > 0.0;
        share(&self.entries, |entry| entry.meaning.iter().any(is_telling)) >= 0.5
    }
    /// Whether two trials give the same list. A category that all entries share plays no part in a
    /// game, so it is ignored.
    pub fn has_same_entries(&self, other: &Self) -> bool {
        let has_categories = |trial: &Self| {
            trial
                .entries
                .windows(2)
                .any(|two| two[0].category != two[1].category)
        };
        let are_categories_told = has_categories(self) || has_categories(other);
        let is_same = |(ours, theirs): (&Tried, &Tried)| {
            ours.word == theirs.word
                && ours.meaning == theirs.meaning
                && (ours.category == theirs.category || !are_categories_told)
        };
        self.entries.len() == other.entries.len()
            && self.entries.iter().zip(&other.entries).all(is_same)
    }
}

impl Sink for Collector<'_> {
    fn log(&mut self) -> &mut Log {
        &mut self.log
    }

    fn entry(&mut self, line: u32, text: &str, category: &str, meaning: &str) -> Result<()> {
        if line > self.last_line {
            return Ok(());
        }
        let word = self.looks.of(text);
        let mut look = |clue: &str| Some(self.looks.of(non_empty(clue)?));
        let entry = Tried {
            word,
            meaning: look(meaning),
            category: look(category),
        };
        self.trial.used.insert(line);
        if self.seen.insert(entry.clone()) {
            self.trial.entries.push(entry);
        } else {
            self.trial.copies += 1;
        }
        Ok(())
    }
}
