//! From the rows of a grid to entries, by a layout.

use std::borrow::Cow;
use std::collections::BTreeSet;

use anyhow::Result;

use super::cells::{Cell, Item};
use super::draft::Draft;
use super::grid::Grid;
use super::layout::{Cells, Layout, Lone, Role};
use super::limits::{CLUE_CHARS, ENTRY_CHARS, SAMPLE};
use super::lines::{heading, item};
use super::message::{Note, Reason, Tally};
use super::names::{self, Name};
use super::text::{excerpt, is_a_to_z, start_of};

/// A layout, and what the first rows say about the rest.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub layout: Layout,
    /// How many rows stand above the header, or above the entries.
    pub titles: usize,
    pub has_header: bool,
    /// Whether a person laid it out, so that `Animals:` is a heading.
    pub has_headings: bool,
    /// Whether entries have numbers or bullets, so that a line without one is a heading.
    pub is_bulleted: bool,
    /// Whether a category is written only on the first of its rows.
    pub fills_down: bool,
}

/// The columns of one entry. A row may hold several side by side.
struct Block {
    text: u32,
    hints: Vec<u32>,
    categories: Vec<u32>,
    marks: Vec<u32>,
    /// The category in the row above.
    above: String,
}

/// A clue belongs to the text before it, unless its kind comes first in the row. A lone category
/// belongs to all.
fn blocks(roles: &[Role]) -> Vec<Block> {
    let columns = |role| Vec::from_iter((0..).zip(roles).filter(|it| *it.1 == role).map(|it| it.0));
    let texts = columns(Role::Text);
    let owned = |role, index: usize| {
        let mut clues: Vec<u32> = columns(role);
        let (leads, is_shared) = (
            clues.first() < texts.first(),
            role == Role::Category && clues.len() == 1,
        );
        let owner = |&clue: &u32| {
            texts
                .partition_point(|&text| text < clue)
                .saturating_sub(usize::from(!leads))
        };
        clues.retain(|clue| is_shared || owner(clue).min(texts.len() - 1) == index);
        clues
    };
    let block = |(index, &text)| {
        let [hints, categories, marks] =
            [Role::Hint, Role::Category, Role::Mark].map(|it| owned(it, index));
        Block {
            text,
            hints,
            categories,
            marks,
            above: String::new(),
        }
    };
    texts.iter().enumerate().map(block).collect()
}

/// Adds the entries to a draft. Those without a category of their own get `category`.
pub fn read(grid: Grid, plan: &Plan, category: &str, draft: &mut Draft) -> Result<()> {
    let mut blocks = blocks(plan.layout.columns.roles());
    let mut reader = Reader {
        plan,
        draft,
        above_entries: plan.titles + usize::from(plan.has_header),
        header: Vec::new(),
        heading: category.into(),
        empty_heading: None,
        unfinished: None,
        unused: BTreeSet::new(),
        takes_bare_words: false,
    };
    grid.visit(
        &plan.layout,
        #[inline(always)]
        |line, item| match item {
            Item::Row(&[(_, word)]) if reader.takes_bare_words && is_a_to_z(word) => {
                reader.draft.push_word(line, word, word.len() as u8)
            }
            Item::Row(&[(_, word)]) if reader.takes_bare_words && is_possessive(word) => {
                reader.draft.push_word(line, word, 0)
            }
            Item::Row(cells) => reader.row(line, cells, &mut blocks),
            Item::Unclosed(text) => reader.draft.log.skip(line, text, Reason::MissingQuote),
            Item::Comment(text) => {
                reader.draft.comment(line, text);
                Ok(())
            }
        },
    )?;
    reader.end_section()?;
    reader.explain_unused();
    Ok(())
}

struct Reader<'a> {
    plan: &'a Plan,
    draft: &'a mut Draft,
    /// How many titles and headers are still to come.
    above_entries: usize,
    header: Vec<(u32, String)>,
    heading: String,
    /// The line of a heading that has no entry yet.
    empty_heading: Option<u32>,
    /// The line, text, category and hint of an entry whose hint may go on.
    unfinished: Option<(u32, [String; 3])>,
    unused: BTreeSet<u32>,
    /// Whether a word that is alone in its row is now an entry as it stands, with no category.
    takes_bare_words: bool,
}

impl Reader<'_> {
    #[inline(never)]
    fn row(&mut self, line: u32, cells: &[Cell], blocks: &mut [Block]) -> Result<()> {
        let columns = &self.plan.layout.columns;
        self.takes_bare_words = false;
        if self.above_entries > 0 {
            self.top_row(line, cells, blocks);
            return Ok(());
        } else if self.header.len() == cells.len()
            && self.header.iter().zip(cells).all(|(a, b)| a.1 == b.1)
        {
            self.draft.log.tally(Tally::RepeatedHeaders, line);
            return Ok(());
        } else if let Some(name) = self.heading_in(cells, blocks) {
            self.end_section()?;
            self.draft.log.tally(Tally::Headings, line);
            (self.heading, self.empty_heading) = (kept(name), Some(line));
            return Ok(());
        } else if let ([(_, text)], Some((_, [.., hint]))) = (cells, &mut self.unfinished) {
            hint.extend([if hint.is_empty() { "" } else { "; " }, text]);
            return Ok(());
        }
        match &columns.cells {
            Cells::Words | Cells::Lines => {
                self.takes_bare_words = columns.lone == Lone::Entry
                    && !self.plan.is_bulleted
                    && self.heading.is_empty()
                    && self.header.is_empty();
                cells
                    .iter()
                    .try_for_each(|it| self.entry(line, it.1, "", ""))
            }
            Cells::Roles(roles) => self.by_roles(line, cells, roles, blocks),
            Cells::Rows => cells.iter().try_for_each(|&(column, text)| {
                if column > 0 {
                    return self.entry(line, text, "", "");
                }
                self.heading = kept(heading(text).unwrap_or(text));
                Ok(())
            }),
            Cells::Categories => cells.iter().try_for_each(|&(column, text)| {
                let name = self.header.binary_search_by_key(&column, |it| it.0);
                self.entry(
                    line,
                    text,
                    &name.map(|at| kept(&self.header[at].1)).unwrap_or_default(),
                    "",
                )
            }),
        }
    }

    fn top_row(&mut self, line: u32, cells: &[Cell], blocks: &[Block]) {
        self.above_entries -= 1;
        let text = row_excerpt(cells);
        if self.above_entries == 0 && self.plan.has_header {
            self.header = cells
                .iter()
                .map(|&(column, text)| (column, text.into()))
                .collect();
            let columns = blocks
                .first()
                .map(|it| [Some(&it.text), it.hints.first()])
                .unwrap_or_default();
            for (stated, column) in self.draft.stated_languages.iter_mut().zip(columns) {
                let named = column.and_then(|&at| Name::of(get(cells, at)).language);
                *stated = stated.take().or_else(|| names::language(named?));
            }
            return self.draft.log.remark(Note::Header { line, text });
        }
        let is_heading =
            |cell| self.plan.layout.columns.lone == Lone::Heading || heading(cell).is_some();
        match *cells {
            [(_, cell)] if is_heading(cell) => self.heading = kept(heading(cell).unwrap_or(cell)),
            _ => self.draft.log.remark(Note::Title { line, text }),
        }
    }

    fn heading_in<'t>(&self, cells: &[Cell<'t>], blocks: &[Block]) -> Option<&'t str> {
        let (plan, text) = (self.plan, cells[0].1);
        if cells.len() > 1 {
            // A heading may have its translation beside it.
            let is_glossary = matches!(blocks, [only] if only.categories.is_empty());
            let is_heading = names::is_numbered_category(text)
                || cells.iter().all(|cell| heading(cell.1).is_some());
            return (plan.has_headings && is_glossary && is_heading)
                .then(|| heading(text).unwrap_or(text));
        }
        if plan.is_bulleted && item(text).is_some() {
            return None;
        }
        let is_heading = plan.is_bulleted || plan.layout.columns.lone == Lone::Heading;
        heading(text)
            .filter(|_| plan.has_headings)
            .or(is_heading.then_some(text))
    }

    fn by_roles(
        &mut self,
        line: u32,
        cells: &[Cell],
        roles: &[Role],
        blocks: &mut [Block],
    ) -> Result<()> {
        let is_side_by_side = blocks.len() > 1;
        let is_entry = self.plan.layout.columns.lone == Lone::Entry;
        for block in blocks {
            let [mut category, hint, mark] =
                [&block.categories, &block.hints, &block.marks].map(|it| joined(cells, it));
            let text = get(cells, block.text);
            if self.plan.fills_down && category.is_empty() {
                self.draft.log.tally(Tally::FilledDown, line);
                category = block.above.as_str().into();
            } else if self.plan.fills_down {
                block.above = kept(&category);
                if cells.len() == 1 {
                    continue;
                }
            }
            if cells.len() == 1 && !text.is_empty() && !block.hints.is_empty() && is_entry {
                self.draft.log.tally(Tally::Unhinted, line);
            }
            match (text, &*mark) {
                ("", _) if is_side_by_side && hint.is_empty() => {}
                ("", _) => self
                    .draft
                    .log
                    .skip(line, &row_excerpt(cells), Reason::NoText)?,
                (_, "") => self.entry(line, text, &category, &hint)?,
                _ => self.entry(line, &format!("{text} ({mark})"), &category, &hint)?,
            }
        }
        let unused = cells
            .iter()
            .map(|it| it.0)
            .filter(|&at| roles.get(at as usize).is_none_or(|&it| it == Role::Skip));
        let room = SAMPLE.saturating_sub(self.unused.len());
        self.unused
            .extend(unused.take(room).filter(|_| cells.len() > 1));
        Ok(())
    }

    fn entry(&mut self, line: u32, mut text: &str, category: &str, hint: &str) -> Result<()> {
        if self.plan.is_bulleted
            && let Some(item) = item(text)
        {
            self.draft.log.tally(Tally::Bullets, line);
            text = item;
        }
        self.empty_heading = None;
        let category = if category.is_empty() {
            &self.heading
        } else {
            category
        };
        if self.plan.layout.columns.lone != Lone::Continued {
            return self.draft.push(line, text, category, hint);
        }
        let next = (line, [text, category, hint].map(String::from));
        self.end_section()?;
        self.unfinished = Some(next);
        Ok(())
    }

    fn end_section(&mut self) -> Result<()> {
        match (self.unfinished.take(), self.empty_heading.take()) {
            (Some((line, [text, category, hint])), _) => {
                self.draft.push(line, &text, &category, &hint)
            }
            (_, Some(line)) => self
                .draft
                .log
                .skip(line, &self.heading, Reason::EmptyHeading),
            _ => Ok(()),
        }
    }

    /// A cell beyond the header may be the rest of a text that lacks its quotes.
    fn explain_unused(&mut self) {
        let numbers = Vec::from_iter(
            self.unused
                .iter()
                .map(|&at| (u64::from(at) + 1).to_string()),
        );
        let (columns, count) = (excerpt(&numbers.join(", ")), numbers.len());
        match (self.unused.last(), self.header.last()) {
            (Some(last), Some((named, _))) if last > named => {
                self.draft.log.warn(Note::LongRows { columns, count })
            }
            (Some(_), _) => self
                .draft
                .log
                .remark(Note::UnusedColumns { columns, count }),
            (None, _) => {}
        }
    }
}

/// A fifth of an English dictionary is such words, which need no more care than bare ones.
fn is_possessive(word: &str) -> bool {
    word.len() <= ENTRY_CHARS && word.strip_suffix("'s").is_some_and(is_a_to_z)
}

/// As much of a category as is needed to see that it is too long.
fn kept(category: &str) -> String {
    start_of(category, CLUE_CHARS + 1).into()
}

fn get<'t>(cells: &[Cell<'t>], column: u32) -> &'t str {
    cells
        .binary_search_by_key(&column, |cell| cell.0)
        .map_or("", |at| cells[at].1)
}

fn joined<'t>(cells: &[Cell<'t>], columns: &[u32]) -> Cow<'t, str> {
    let parts = columns
        .iter()
        .map(|&at| Cow::from(get(cells, at)))
        .filter(|it| !it.is_empty());
    parts
        .reduce(|all, next| format!("{all}, {next}").into())
        .unwrap_or_default()
}

fn row_excerpt(cells: &[Cell]) -> String {
    excerpt(&Vec::from_iter(cells.iter().take(20).map(|it| excerpt(it.1))).join(", "))
}
