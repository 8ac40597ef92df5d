//! Turning the rows of a grid into entries, by a layout.

use std::borrow::Cow;
use std::collections::BTreeSet;

use anyhow::Result;

use super::grid::cells::{Cell, Item};
use super::grid::layout::{Arrangement, Columns, Layout, LoneCell, Role};
use super::grid::lines::{heading, is_language_key, item};
use super::grid::{Grid, visit_card};
use super::habits::Habits;
use super::names::{self, is_numbered_category};
use crate::limits::{CLUE_CHARS, SAMPLE};
use crate::list::draft::Draft;
use crate::list::log::Log;
use crate::message::{Note, Reason, Tally};
use crate::text::{
    Lines, excerpt, has_digit, has_letter, is_capitalised, join_with_commas, non_empty, start_of,
    word_count,
};

/// How much a lone cell must stand out to be a [section](LoneCell::Section).
const SECTION_SURPRISE: f64 = 1.4;

/// A layout, with what the first rows of the file show about how to apply it.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub layout: Layout,
    /// How many rows stand above the header, or above the entries.
    pub titles: usize,
    pub has_header: bool,
    /// The languages that the header names over the words and over the meanings.
    pub languages: [Option<&'static str>; 2],
    /// Whether a person laid it out, so that `Animals:` is a heading.
    pub has_headings: bool,
    /// Whether entries have numbers or bullets, so that a line without one is a heading.
    pub is_bulleted: bool,
    /// Whether a category is written only on the first of its rows.
    pub fills_down: bool,
    /// How the words are usually written.
    pub habits: Habits,
    /// Whether most rows have several cells.
    pub is_wide: bool,
    /// The share of the rows that follow an empty line.
    pub gaps: f64,
}

impl Plan {
    /// Counts the titles and the header.
    pub fn top_rows(&self) -> usize {
        self.titles + usize::from(self.has_header)
    }
    /// Returns the layout, with its header stated wherever flags need that to select this plan
    /// and not the other.
    pub fn stated_beside(&self, other: &Self) -> Layout {
        let mut layout = self.layout.clone();
        let differs = self.titles != other.titles || self.has_header != other.has_header;
        if (differs || self.has_header) && layout.columns.arrangement != Arrangement::Categories {
            // One title is left out just as a header is.
            layout.columns.header = Some(self.has_header || self.titles > 0);
        }
        layout
    }
}

/// A receiver of entries: the draft of a list, or a trial of the plan.
pub trait Sink {
    fn log(&mut self) -> &mut Log;
    /// Receives an entry. A missing category or meaning is empty.
    fn entry(&mut self, line: u32, text: &str, category: &str, meaning: &str) -> Result<()>;
    fn comment(&mut self, _line: u32, _text: &str) {}
    /// Lets the sink consume the coming lines that are bare words, if it has a fast way to.
    fn bare_words(&mut self, _lines: &mut Lines) -> Result<()> {
        Ok(())
    }
}

impl Sink for Draft {
    fn log(&mut self) -> &mut Log {
        &mut self.log
    }

    fn entry(&mut self, line: u32, text: &str, category: &str, meaning: &str) -> Result<()> {
        self.add(line, text, "", category, meaning)
    }

    /// Counts a comment, unless it states the language as `# language: da` does.
    fn comment(&mut self, line: u32, text: &str) {
        match text.split_once([':', '=']) {
            Some((key, tag)) if is_language_key(key) => {
                self.stated_languages[0] = names::language(tag.trim_end_matches([',', ';']));
            }
            _ => self.log.tally(Tally::Comments, line),
        }
    }

    fn bare_words(&mut self, lines: &mut Lines) -> Result<()> {
        self.add_bare_words(lines)
    }
}

/// The columns of one entry. A row may hold several side by side.
struct Block {
    text: usize,
    meanings: Vec<usize>,
    categories: Vec<usize>,
    marks: Vec<usize>,
    /// The category in the row above, or the name over the block.
    above: String,
}

/// Groups the columns into a block for each column of words.
///
/// Another column belongs to the words before it, or to those after it if its role comes first in
/// the row. A single column of categories belongs to all.
fn blocks(columns: &Columns) -> Vec<Block> {
    let texts: Vec<_> = columns.all(Role::Text).collect();
    let columns_of = |block: usize, role| {
        let mut own: Vec<_> = columns.all(role).collect();
        if role == Role::Category && own.len() == 1 {
            return own;
        }
        let leads = own.first() < texts.first();
        own.retain(|&column| {
            let next = texts.partition_point(|&text| text < column);
            let owner = if leads {
                next.min(texts.len() - 1)
            } else {
                next - 1
            };
            owner == block
        });
        own
    };
    let block = |(index, &text)| Block {
        text,
        meanings: columns_of(index, Role::Meaning),
        categories: columns_of(index, Role::Category),
        marks: columns_of(index, Role::Mark),
        above: String::new(),
    };
    texts.iter().enumerate().map(block).collect()
}

/// Reads a grid's entries into a sink. Those without a category of their own get `category`.
pub fn read(grid: Grid, plan: &Plan, category: &str, sink: &mut dyn Sink) -> Result<()> {
    let layout = &plan.layout;
    let mut blocks = blocks(&layout.columns);
    let mut reader = Reader {
        plan,
        sink,
        top_rows_left: plan.top_rows(),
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
            let mut lines = Lines::of(text);
            let mut cells = Vec::new();
            while let Some((line, row)) = lines.next() {
                let mut visit = |line, item: Item| reader.read_item(line, item, &mut blocks);
                visit_card(line, row, layout, &mut cells, &mut visit)?;
                if reader.takes_bare_words() {
                    reader.sink.bare_words(&mut lines)?;
                }
            }
        }
        _ => grid.visit(layout, |line, item| {
            reader.read_item(line, item, &mut blocks)
        })?,
    }
    reader.end_section()?;
    reader.explain_unused();
    Ok(())
}

struct Reader<'a> {
    plan: &'a Plan,
    sink: &'a mut dyn Sink,
    /// How many titles and headers are still to come.
    top_rows_left: usize,
    header: Vec<(u32, String)>,
    /// The current section's name, which is the category of the entries that have no other.
    heading: String,
    /// The line of a heading that has no entry yet.
    empty_heading: Option<u32>,
    /// Whether the current section has an entry.
    has_entries: bool,
    /// The line, text, category and meaning of an entry whose meaning may go on in the next row.
    unfinished: Option<(u32, [String; 3])>,
    /// The columns that hold something and have no role.
    unused: BTreeSet<u32>,
    last_line: Option<u32>,
}

impl Reader<'_> {
    /// Whether a word that is alone on its line is now an entry as it stands, with no category.
    fn takes_bare_words(&self) -> bool {
        self.plan.layout.columns.lone == LoneCell::Entry
            && !self.plan.is_bulleted
            && self.top_rows_left == 0
            && self.heading.is_empty()
            && self.header.is_empty()
    }

    fn read_item(&mut self, line: u32, item: Item, blocks: &mut [Block]) -> Result<()> {
        match item {
            Item::Row(cells) => self.read_row(line, cells, blocks)?,
            Item::Unclosed(text) => self.sink.log().skip(line, text, Reason::MissingQuote)?,
            Item::Comment(text) => self.sink.comment(line, text),
        }
        self.last_line = Some(line);
        Ok(())
    }

    fn read_row(&mut self, line: u32, cells: &[Cell], blocks: &mut [Block]) -> Result<()> {
        if self.top_rows_left > 0 {
            self.read_top_row(line, cells, blocks);
            return Ok(());
        }
        let header = self.header.iter().map(|(_, name)| name.as_str());
        if header.eq(cells.iter().map(|&(_, text)| text)) {
            self.sink.log().tally(Tally::RepeatedHeaders, line);
            return Ok(());
        }
        if let Some(name) = self.heading_in(line, cells, blocks) {
            return self.start_section(line, &name, cells);
        }
        if let [(_, text)] = cells
            && let Some((_, [.., meaning])) = &mut self.unfinished
        {
            if !meaning.is_empty() {
                meaning.push_str("; ");
            }
            meaning.push_str(text);
            return Ok(());
        }
        let columns = &self.plan.layout.columns.arrangement;
        if let Arrangement::Roles(roles) = columns {
            return self.read_by_roles(line, cells, roles, blocks);
        }
        for &(column, text) in cells {
            match columns {
                Arrangement::Rows if column == 0 => {
                    self.heading = bounded_copy(heading(text).unwrap_or(text));
                }
                Arrangement::Categories => {
                    let name = self.header.binary_search_by_key(&column, |&(at, _)| at);
                    let name = name
                        .map(|at| bounded_copy(&self.header[at].1))
                        .unwrap_or_default();
                    self.entry(line, text, &name, "")?;
                }
                _ => self.entry(line, text, "", "")?,
            }
        }
        Ok(())
    }

    /// Reads a row above the entries: the header, the names over the blocks, a heading or a title.
    fn read_top_row(&mut self, line: u32, cells: &[Cell], blocks: &mut [Block]) {
        self.top_rows_left -= 1;
        let text = row_excerpt(cells);
        if self.top_rows_left == 0 && self.plan.has_header {
            let names = cells.iter().map(|&(column, name)| (column, name.into()));
            self.header = names.collect();
            self.sink.log().remark(Note::Header { line, text });
        } else if blocks.len() > 1 && cells.len() == blocks.len() {
            for (block, (_, name)) in blocks.iter_mut().zip(cells) {
                block.above = bounded_copy(name);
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

    /// Returns the text of a row, if the row is a heading.
    fn heading_in(&self, line: u32, cells: &[Cell], blocks: &[Block]) -> Option<String> {
        let plan = self.plan;
        let (column, text) = cells[0];
        let is_heading = if let [_, (_, beside), ..] = cells {
            let [only] = blocks else { return None };
            if !plan.has_headings || !only.categories.is_empty() {
                return None;
            }
            // The separator has cut `Unit 1 - Food` in two.
            let is_cut = cells.len() == 2 && column as usize == only.text && !text.contains(':');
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

    /// Whether a lone cell starts a section, although it has no colon or brackets to say so.
    fn is_section(&self, line: u32, text: &str) -> bool {
        let plan = self.plan;
        if plan.layout.columns.lone != LoneCell::Section {
            return plan.layout.columns.lone == LoneCell::Heading;
        }
        let follows_gap = self
            .last_line
            .is_none_or(|last| line.saturating_sub(last) > 1);
        let signs = f64::from(plan.is_wide) + f64::from(follows_gap && plan.gaps < 0.4);
        is_numbered_category(text) || plan.habits.surprise(text) + signs > SECTION_SURPRISE
    }

    /// Whether a line that stands out is only a remark: prose among pairs, or under a heading.
    fn is_remark(&self, text: &str) -> bool {
        let is_small = !is_capitalised(text) && !has_digit(text);
        let is_under_heading = !self.heading.is_empty() && !self.has_entries;
        heading(text).is_none()
            && !is_numbered_category(text)
            && (is_small && self.plan.layout.columns.lone == LoneCell::Section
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
        self.heading = section_name(text);
        self.empty_heading = Some(line);
        Ok(())
    }

    fn read_by_roles(
        &mut self,
        line: u32,
        cells: &[Cell],
        roles: &[Role],
        blocks: &mut [Block],
    ) -> Result<()> {
        let is_side_by_side = blocks.len() > 1;
        for block in blocks {
            self.read_block(line, cells, block, is_side_by_side)?;
        }
        if cells.len() > 1 {
            let is_unused = |&at: &u32| {
                roles
                    .get(at as usize)
                    .is_none_or(|&role| role == Role::Skip)
            };
            let unused = cells.iter().map(|&(at, _)| at).filter(is_unused);
            let room = SAMPLE.saturating_sub(self.unused.len());
            self.unused.extend(unused.take(room));
        }
        Ok(())
    }

    /// Reads the entry, if any, that a row has in one block of columns.
    fn read_block(
        &mut self,
        line: u32,
        cells: &[Cell],
        block: &mut Block,
        is_side_by_side: bool,
    ) -> Result<()> {
        let text = cell_at(cells, block.text);
        let meaning = joined(cells, &block.meanings);
        let mark = joined(cells, &block.marks);
        let mut category = joined(cells, &block.categories);
        if is_side_by_side && meaning.is_empty() && is_numbered_category(text) {
            block.above = section_name(text);
            return Ok(());
        }
        if category.is_empty() {
            if self.plan.fills_down {
                self.sink.log().tally(Tally::FilledDown, line);
            }
            category = block.above.as_str().into();
        } else if self.plan.fills_down {
            block.above = bounded_copy(&category);
            if cells.len() == 1 {
                return Ok(());
            }
        }
        if text.is_empty() {
            if meaning.is_empty() && (is_side_by_side || is_filler(cells)) {
                return Ok(());
            }
            return self
                .sink
                .log()
                .skip(line, &row_excerpt(cells), Reason::NoText);
        }
        let may_continue = self.plan.layout.columns.lone == LoneCell::Continued;
        if cells.len() == 1 && !block.meanings.is_empty() && !may_continue {
            self.sink.log().tally(Tally::Unhinted, line);
        }
        if mark.is_empty() {
            self.entry(line, text, &category, &meaning)
        } else {
            self.entry(line, &format!("{text} ({mark})"), &category, &meaning)
        }
    }

    fn entry(&mut self, line: u32, mut text: &str, category: &str, meaning: &str) -> Result<()> {
        if self.plan.is_bulleted
            && let Some(item) = item(text)
        {
            self.sink.log().tally(Tally::Bullets, line);
            text = item;
        }
        self.empty_heading = None;
        self.has_entries = true;
        let category = if category.is_empty() {
            &self.heading
        } else {
            category
        };
        // Some people end every line with a comma.
        let [text, meaning] = [text, meaning].map(|cell| cell.trim_end_matches([',', ';', ' ']));
        if self.plan.layout.columns.lone != LoneCell::Continued {
            return self.sink.entry(line, text, category, meaning);
        }
        let next = (line, [text, category, meaning].map(String::from));
        self.end_section()?;
        self.unfinished = Some(next);
        Ok(())
    }

    /// Passes on the unfinished entry, or logs a heading that got no entries.
    fn end_section(&mut self) -> Result<()> {
        let empty_heading = self.empty_heading.take();
        if let Some((line, [text, category, meaning])) = self.unfinished.take() {
            self.sink.entry(line, &text, &category, &meaning)?;
        } else if let Some(line) = empty_heading {
            self.sink
                .log()
                .skip(line, &self.heading, Reason::EmptyHeading)?;
        }
        Ok(())
    }

    /// Notes the columns that were not read.
    fn explain_unused(&mut self) {
        let Some(last) = self.unused.last() else {
            return;
        };
        let numbers = self.unused.iter().map(|&at| u64::from(at) + 1);
        let columns = excerpt(&join_with_commas(numbers));
        let count = self.unused.len();
        // A cell beyond the header may be the rest of a text that lacks its quotes.
        if self.header.last().is_some_and(|(named, _)| last > named) {
            self.sink.log().warn(Note::LongRows { columns, count });
        } else {
            self.sink
                .log()
                .remark(Note::UnusedColumns { columns, count });
        }
    }
}

/// Whether a row is only the number or the unticked box of an entry that was never written.
fn is_filler(cells: &[Cell]) -> bool {
    cells
        .iter()
        .all(|&(_, cell)| !has_letter(cell) || cell == "false")
}

/// Strips the bullet, colon, brackets and decoration from a heading.
fn section_name(text: &str) -> String {
    let name = heading(text).or(item(text)).unwrap_or(text);
    bounded_copy(name.trim_matches(['%', '=', '*', '_', '>', '~', '-', ' ']))
}

/// Copies a category, but no more of it than the draft needs to see that it is too long.
fn bounded_copy(category: &str) -> String {
    start_of(category, CLUE_CHARS + 1).into()
}

/// Returns the text in a column, which is empty if the row has no cell there.
fn cell_at<'t>(cells: &[Cell<'t>], column: usize) -> &'t str {
    let found = cells.binary_search_by_key(&column, |&(at, _)| at as usize);
    found.map_or("", |at| cells[at].1)
}

/// Joins the texts in some columns with commas.
fn joined<'t>(cells: &[Cell<'t>], columns: &[usize]) -> Cow<'t, str> {
    let texts = columns
        .iter()
        .filter_map(|&at| non_empty(cell_at(cells, at)));
    texts
        .map(Cow::from)
        .reduce(|all, next| format!("{all}, {next}").into())
        .unwrap_or_default()
}

fn row_excerpt(cells: &[Cell]) -> String {
    let texts = cells.iter().take(20).map(|(_, cell)| excerpt(cell));
    excerpt(&join_with_commas(texts))
}
