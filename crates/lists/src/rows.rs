//! From the rows of a grid to entries, by a layout.

use std::borrow::Cow;
use std::collections::BTreeSet;

use anyhow::Result;

use super::cells::{Cell, Item};
use super::grid::{Grid, visit_card};
use super::habits::Habits;
use super::layout::{Cells, Layout, Lone, Role};
use super::limits::{CLUE_CHARS, SAMPLE};
use super::lines::{Lines, heading, item};
use super::log::Log;
use super::message::{Note, Reason, Tally};
use super::names::is_numbered_category;
use super::text::{excerpt, has_letter, is_capitalised, start_of, word_count};

/// How much a lone cell must stand out to be a [section](Lone::Section).
const SECTION_SURPRISE: f64 = 1.4;

/// A layout, and what the first rows say about the rest.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub layout: Layout,
    /// How many rows stand above the header, or above the entries.
    pub titles: usize,
    pub has_header: bool,
    /// The languages that the header names over the words and over the hints.
    pub languages: [Option<&'static str>; 2],
    /// Whether a person laid it out, so that `Animals:` is a heading.
    pub has_headings: bool,
    /// Whether entries have numbers or bullets, so that a line without one is a heading.
    pub is_bulleted: bool,
    /// Whether a category is written only on the first of its rows.
    pub fills_down: bool,
    /// How the words are written, whether most rows have several cells, and the share of the rows
    /// that follow an empty line. A section's name differs in these.
    pub habits: Habits,
    pub is_wide: bool,
    pub gaps: f64,
}

impl Plan {
    /// The layout, which states its header, and its titles if they differ from another plan's.
    pub fn stated_beside(&self, other: &Self) -> Layout {
        let mut layout = self.layout.clone();
        let differs = (self.titles, self.has_header) != (other.titles, other.has_header);
        if (differs || self.has_header) && layout.columns.cells != Cells::Categories {
            // One title is left out just as a header is.
            layout.columns.header = Some(self.has_header || self.titles > 0);
        }
        layout
    }
}

/// Where the entries go: into a list, or into a trial of the plan.
pub trait Sink {
    fn log(&mut self) -> &mut Log;
    /// An empty category or hint is none.
    fn entry(&mut self, line: u32, text: &str, category: &str, hint: &str) -> Result<()>;
    fn comment(&mut self, _line: u32, _text: &str) {}
    /// May take, faster than one by one, the coming lines that are nothing but a word.
    fn bare_words(&mut self, _lines: &mut Lines) -> Result<()> {
        Ok(())
    }
}

/// The columns of one entry. A row may hold several side by side.
struct Block {
    text: u32,
    hints: Vec<u32>,
    categories: Vec<u32>,
    marks: Vec<u32>,
    /// The category in the row above, or the name over the block.
    above: String,
}

/// A clue belongs to the text before it, unless its kind comes first in the row. A lone category
/// belongs to all.
fn blocks(roles: &[Role]) -> Vec<Block> {
    let columns = |role| {
        (0..roles.len() as u32)
            .filter(|&at| roles[at as usize] == role)
            .collect::<Vec<_>>()
    };
    let texts = columns(Role::Text);
    let owned = |role, index: usize| {
        let mut clues = columns(role);
        let leads = clues.first() < texts.first();
        let is_shared = role == Role::Category && clues.len() == 1;
        let owner = |&clue: &u32| {
            let before = texts.partition_point(|&text| text < clue);
            before
                .saturating_sub(usize::from(!leads))
                .min(texts.len() - 1)
        };
        clues.retain(|clue| is_shared || owner(clue) == index);
        clues
    };
    let block = |(index, &text)| Block {
        text,
        hints: owned(Role::Hint, index),
        categories: owned(Role::Category, index),
        marks: owned(Role::Mark, index),
        above: String::new(),
    };
    texts.iter().enumerate().map(block).collect()
}

/// Entries without a category of their own get `category`.
pub fn read(grid: Grid, plan: &Plan, category: &str, sink: &mut dyn Sink) -> Result<()> {
    let (layout, mut blocks) = (&plan.layout, blocks(plan.layout.columns.roles()));
    let mut reader = Reader {
        plan,
        sink,
        above_entries: plan.titles + usize::from(plan.has_header),
        header: Vec::new(),
        heading: category.into(),
        empty_heading: None,
        has_entries: !category.is_empty(),
        unfinished: None,
        unused: BTreeSet::new(),
        last_line: None,
    };
    match grid {
        Grid::Text(text) if layout.is_plain() => {
            let (mut lines, mut cells) = (Lines::of(text), Vec::new());
            while let Some((line, row)) = lines.next() {
                let mut take = |line, item: Item| reader.take(line, item, &mut blocks);
                visit_card(line, row, layout, &mut cells, &mut take)?;
                if reader.takes_bare_words() {
                    reader.sink.bare_words(&mut lines)?;
                }
            }
        }
        _ => grid.visit(layout, |line, item| reader.take(line, item, &mut blocks))?,
    }
    reader.end_section()?;
    reader.explain_unused();
    Ok(())
}

struct Reader<'a> {
    plan: &'a Plan,
    sink: &'a mut dyn Sink,
    /// How many titles and headers are still to come.
    above_entries: usize,
    header: Vec<(u32, String)>,
    heading: String,
    /// The line of a heading that has no entry yet.
    empty_heading: Option<u32>,
    has_entries: bool,
    /// The line, text, category and hint of an entry whose hint may go on.
    unfinished: Option<(u32, [String; 3])>,
    unused: BTreeSet<u32>,
    last_line: Option<u32>,
}

impl Reader<'_> {
    /// Whether a word that is alone on its line is now an entry as it stands, with no category.
    fn takes_bare_words(&self) -> bool {
        self.plan.layout.columns.lone == Lone::Entry
            && !self.plan.is_bulleted
            && self.above_entries == 0
            && self.heading.is_empty()
            && self.header.is_empty()
    }

    fn take(&mut self, line: u32, item: Item, blocks: &mut [Block]) -> Result<()> {
        match item {
            Item::Row(cells) => self.row(line, cells, blocks)?,
            Item::Unclosed(text) => self.sink.log().skip(line, text, Reason::MissingQuote)?,
            Item::Comment(text) => self.sink.comment(line, text),
        }
        self.last_line = Some(line);
        Ok(())
    }

    fn row(&mut self, line: u32, cells: &[Cell], blocks: &mut [Block]) -> Result<()> {
        let header = self.header.iter().map(|(_, name)| name.as_str());
        if self.above_entries > 0 {
            self.top_row(line, cells, blocks);
            return Ok(());
        } else if header.eq(cells.iter().map(|&(_, text)| text)) {
            self.sink.log().tally(Tally::RepeatedHeaders, line);
            return Ok(());
        } else if let Some(name) = self.heading_in(line, cells, blocks) {
            return self.start_section(line, &name, cells);
        } else if let ([(_, text)], Some((_, [.., hint]))) = (cells, &mut self.unfinished) {
            hint.extend([if hint.is_empty() { "" } else { "; " }, text]);
            return Ok(());
        }
        let columns = &self.plan.layout.columns.cells;
        if let Cells::Roles(roles) = columns {
            return self.by_roles(line, cells, roles, blocks);
        }
        for &(column, text) in cells {
            match columns {
                Cells::Rows if column == 0 => self.heading = kept(heading(text).unwrap_or(text)),
                Cells::Categories => {
                    let name = self.header.binary_search_by_key(&column, |&(at, _)| at);
                    let name = name.map(|at| kept(&self.header[at].1)).unwrap_or_default();
                    self.entry(line, text, &name, "")?;
                }
                _ => self.entry(line, text, "", "")?,
            }
        }
        Ok(())
    }

    fn top_row(&mut self, line: u32, cells: &[Cell], blocks: &mut [Block]) {
        self.above_entries -= 1;
        let text = row_excerpt(cells);
        if self.above_entries == 0 && self.plan.has_header {
            let names = cells.iter().map(|&(column, name)| (column, name.into()));
            self.header = names.collect();
            self.sink.log().remark(Note::Header { line, text });
        } else if blocks.len() > 1 && cells.len() == blocks.len() {
            for (block, (_, name)) in blocks.iter_mut().zip(cells) {
                block.above = kept(name);
            }
        } else if let [(_, cell)] = *cells
            && (heading(cell).is_some() || self.is_section(line, cell))
            && !self.is_remark(cell)
        {
            self.heading = section_name(cell);
        } else {
            self.sink.log().remark(Note::Title { line, text });
        }
    }

    fn heading_in(&self, line: u32, cells: &[Cell], blocks: &[Block]) -> Option<String> {
        let (plan, (column, text)) = (self.plan, cells[0]);
        let is_heading = if let [_, (_, beside), ..] = cells {
            let [only] = blocks else { return None };
            if !plan.has_headings || !only.categories.is_empty() {
                return None;
            }
            // The separator has cut `Unit 1 - Food` in two.
            let is_cut = cells.len() == 2 && column == only.text && !text.contains(':');
            if is_cut && is_numbered_category(text) {
                return Some(format!("{text}: {beside}"));
            }
            // A heading may have its translation beside it.
            text.contains(':') && is_numbered_category(text)
                || cells.iter().all(|(_, cell)| heading(cell).is_some())
        } else if plan.is_bulleted {
            item(text).is_none_or(|item| {
                plan.is_wide && is_capitalised(item) && self.is_section(line, item)
            })
        } else {
            plan.has_headings && heading(text).is_some() || self.is_section(line, text)
        };
        is_heading.then(|| text.into())
    }

    fn is_section(&self, line: u32, text: &str) -> bool {
        let plan = self.plan;
        let follows_gap = self
            .last_line
            .is_none_or(|last| line.saturating_sub(last) > 1);
        let signs = [plan.is_wide, follows_gap && plan.gaps < 0.4];
        let surprise = || plan.habits.surprise(text) + signs.map(f64::from).iter().sum::<f64>();
        match plan.layout.columns.lone {
            Lone::Heading => true,
            Lone::Section => is_numbered_category(text) || surprise() > SECTION_SURPRISE,
            Lone::Entry | Lone::Continued => false,
        }
    }

    /// Whether a line that stands out is only a remark: prose among pairs, or under a heading.
    fn is_remark(&self, text: &str) -> bool {
        let is_small = !is_capitalised(text) && !text.contains(|c: char| c.is_ascii_digit());
        let is_under_heading = !self.heading.is_empty() && !self.has_entries;
        heading(text).is_none()
            && !is_numbered_category(text)
            && (is_small && self.plan.layout.columns.lone == Lone::Section
                || is_under_heading && (is_small || word_count(text) > 3))
    }

    fn start_section(&mut self, line: u32, text: &str, cells: &[Cell]) -> Result<()> {
        if self.is_remark(text) {
            let text = row_excerpt(cells);
            self.sink.log().warn(Note::Title { line, text });
            return Ok(());
        }
        self.end_section()?;
        self.has_entries = false;
        self.sink.log().tally(Tally::Headings, line);
        (self.heading, self.empty_heading) = (section_name(text), Some(line));
        Ok(())
    }

    fn by_roles(
        &mut self,
        line: u32,
        cells: &[Cell],
        roles: &[Role],
        blocks: &mut [Block],
    ) -> Result<()> {
        let (plan, is_side_by_side) = (self.plan, blocks.len() > 1);
        for block in blocks {
            let [mut category, hint, mark] =
                [&block.categories, &block.hints, &block.marks].map(|role| joined(cells, role));
            let text = get(cells, block.text);
            if is_side_by_side && hint.is_empty() && is_numbered_category(text) {
                block.above = section_name(text);
                continue;
            } else if category.is_empty() {
                if plan.fills_down {
                    self.sink.log().tally(Tally::FilledDown, line);
                }
                category = block.above.as_str().into();
            } else if plan.fills_down {
                block.above = kept(&category);
                if cells.len() == 1 {
                    continue;
                }
            }
            let is_entry = plan.layout.columns.lone != Lone::Continued;
            if cells.len() == 1 && !text.is_empty() && !block.hints.is_empty() && is_entry {
                self.sink.log().tally(Tally::Unhinted, line);
            }
            match (text, &*mark) {
                ("", _) if hint.is_empty() && (is_side_by_side || is_filler(cells)) => {}
                ("", _) => self
                    .sink
                    .log()
                    .skip(line, &row_excerpt(cells), Reason::NoText)?,
                (_, "") => self.entry(line, text, &category, &hint)?,
                _ => self.entry(line, &format!("{text} ({mark})"), &category, &hint)?,
            }
        }
        let is_unused = |&at: &u32| {
            roles
                .get(at as usize)
                .is_none_or(|&role| role == Role::Skip)
        };
        let unused = cells.iter().map(|&(at, _)| at).filter(is_unused);
        let room = SAMPLE.saturating_sub(self.unused.len());
        self.unused
            .extend(unused.take(room).filter(|_| cells.len() > 1));
        Ok(())
    }

    fn entry(&mut self, line: u32, mut text: &str, category: &str, hint: &str) -> Result<()> {
        if self.plan.is_bulleted
            && let Some(item) = item(text)
        {
            self.sink.log().tally(Tally::Bullets, line);
            text = item;
        }
        (self.empty_heading, self.has_entries) = (None, true);
        let category = if category.is_empty() {
            &self.heading
        } else {
            category
        };
        // Some people end every line with a comma.
        let [text, hint] = [text, hint].map(|cell| cell.trim_end_matches([',', ';', ' ']));
        if self.plan.layout.columns.lone != Lone::Continued {
            return self.sink.entry(line, text, category, hint);
        }
        let next = (line, [text, category, hint].map(String::from));
        self.end_section()?;
        self.unfinished = Some(next);
        Ok(())
    }

    fn end_section(&mut self) -> Result<()> {
        match (self.unfinished.take(), self.empty_heading.take()) {
            (Some((line, [text, category, hint])), _) => {
                self.sink.entry(line, &text, &category, &hint)
            }
            (_, Some(line)) => self
                .sink
                .log()
                .skip(line, &self.heading, Reason::EmptyHeading),
            _ => Ok(()),
        }
    }

    /// A cell beyond the header may be the rest of a text that lacks its quotes.
    fn explain_unused(&mut self) {
        let numbers = self
            .unused
            .iter()
            .map(|&at| (u64::from(at) + 1).to_string());
        let (columns, count) = (
            excerpt(&numbers.collect::<Vec<_>>().join(", ")),
            self.unused.len(),
        );
        let log = self.sink.log();
        match (self.unused.last(), self.header.last()) {
            (Some(last), Some((named, _))) if last > named => {
                log.warn(Note::LongRows { columns, count });
            }
            (Some(_), _) => log.remark(Note::UnusedColumns { columns, count }),
            (None, _) => {}
        }
    }
}

/// Whether a row is only the number or the unticked box of an entry that was never written.
fn is_filler(cells: &[Cell]) -> bool {
    cells
        .iter()
        .all(|&(_, cell)| !has_letter(cell) || cell == "false")
}

/// A heading without the signs that make it one.
fn section_name(text: &str) -> String {
    let name = heading(text).or(item(text)).unwrap_or(text);
    kept(name.trim_matches(['%', '=', '*', '_', '>', '~', '-', ' ']))
}

/// As much of a category as is needed to see that it is too long.
fn kept(category: &str) -> String {
    start_of(category, CLUE_CHARS + 1).into()
}

fn get<'t>(cells: &[Cell<'t>], column: u32) -> &'t str {
    let found = cells.binary_search_by_key(&column, |&(at, _)| at);
    found.map_or("", |at| cells[at].1)
}

fn joined<'t>(cells: &[Cell<'t>], columns: &[u32]) -> Cow<'t, str> {
    let parts = columns.iter().map(|&at| Cow::from(get(cells, at)));
    let parts = parts.filter(|part| !part.is_empty());
    parts
        .reduce(|all, next| format!("{all}, {next}").into())
        .unwrap_or_default()
}

fn row_excerpt(cells: &[Cell]) -> String {
    excerpt(
        &cells
            .iter()
            .take(20)
            .map(|(_, cell)| excerpt(cell))
            .collect::<Vec<_>>()
            .join(", "),
    )
}
