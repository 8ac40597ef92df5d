//! Giving each row its role, and picking a word, a meaning and a topic from its cells.

use std::collections::BTreeSet;

use anyhow::Result;
use itertools::Itertools;

use super::grid::lines::heading;
use super::grid::{Part, Row, Separator, Style, unquoted};
use super::layout::Layout;
use super::options::ReadOptions;
use super::roles::{Arrangement, Columns, LoneCell, Role};
use crate::limits::{self, CLUE_CHARS};
use crate::message::Reason;
use crate::text::{has_letter, is_sentence, start_of, word_count};

/// A lone line of more words than this, in a list with meanings, is prose.
const PHRASE_WORDS: usize = 12;

/// One word of the source, or a row that is none.
#[derive(Clone, Debug, Default)]
pub struct Item {
    pub line: u32,
    /// Why it is no word.
    pub reason: Option<Reason>,
    pub word: Field,
    pub meaning: Field,
    /// Its own topic. Without one, it has that of the topic row above.
    pub topic: Field,
}

#[derive(Clone, Debug, Default)]
pub struct Field {
    /// The column that it comes from, if the layout has one for it.
    pub column: Option<usize>,
    pub text: String,
}

impl Item {
    /// Returns its word and its meaning as one text, for a row that is no word.
    pub fn text(&self) -> String {
        let between = match self.reason {
            // A topic such as `Unit 1: Casa` is whole without the translation beside it.
            Some(Reason::Topic) if self.word.text.contains(':') => return self.word.text.clone(),
            Some(Reason::Topic) => ": ",
            _ => ", ",
        };
        let texts = [&self.word.text, &self.meaning.text].into_iter();
        texts.filter(|text| !text.is_empty()).join(between)
    }
}

pub type Visit<'a> = &'a mut dyn FnMut(Item) -> Result<()>;

/// Reads the rows of one part, or of one of the blocks that stand side by side in it.
pub struct Reader<'a> {
    layout: &'a Layout,
    /// The columns of this block. Those of the others are unused.
    columns: Columns,
    /// Whether a person laid it out, so that the look of a row says what it is.
    is_by_hand: bool,
    /// Whether a line that lacks the list's separator may have another.
    is_lenient: bool,
    rows_read: usize,
    last_line: u32,
    last_style: Style,
    /// The category in the row above.
    above: String,
    /// The columns that hold something and have no role.
    pub unused: BTreeSet<usize>,
}

impl<'a> Reader<'a> {
    /// Makes a reader for each column of words.
    pub fn all(
        part: &Part,
        layout: &'a Layout,
        options: &ReadOptions,
    ) -> impl Iterator<Item = Self> {
        let is_by_hand = part.columns.is_none();
        let has_meanings = layout.columns.first(Role::Meaning).is_some();
        let is_lenient = is_by_hand && has_meanings && options.separator.is_none();
        blocks(&layout.columns)
            .into_iter()
            .map(move |columns| Self {
                layout,
                columns,
                is_by_hand,
                is_lenient,
                rows_read: 0,
                last_line: 0,
                last_style: Style::Plain,
                above: String::new(),
                unused: BTreeSet::new(),
            })
    }

    /// Whether a word that is alone on its line is now an entry as it stands.
    pub fn takes_bare_words(&self) -> bool {
        self.columns.lone == LoneCell::Entry
            && self.rows_read >= self.layout.top_rows
            && self.layout.header.is_none()
            && !self.layout.habits.has_items
    }

    /// Notes that the rows before this line have been read in another way.
    pub fn skip_to(&mut self, line: u32) {
        self.last_line = line - 1;
    }

    /// Reads all the rows of a part.
    pub fn read_all(&mut self, part: &Part, visit: Visit) -> Result<()> {
        let layout = self.layout;
        let continued = match layout.columns.lone {
            LoneCell::Continued => layout.columns.first(Role::Meaning),
            _ => None,
        };
        let rows = part.rows(&layout.cut).coalesce(|mut row, next| {
            let goes_on = next.width() == 1 && !next.is_other() && !layout.is_topic(&next, false);
            match continued.and_then(|at| row.cells.get_mut(at)) {
                Some(meaning) if goes_on => {
                    meaning.extend(["; ", next.first()]);
                    Ok(row)
                }
                _ => Err((row, next)),
            }
        });
        for row in rows {
            self.read(row, visit)?;
        }
        Ok(())
    }

    /// Reads one row, which gives an item for each word in it.
    pub fn read(&mut self, mut row: Row, visit: Visit) -> Result<()> {
        limits::check_items(row.cells.len())?;
        if row.width() == 0 {
            return Ok(());
        }
        let reason = self.reason(&mut row);
        let is_header = self.is_header(&row);
        self.rows_read += 1;
        self.last_line = row.line;
        self.last_style = row.style;
        // A spreadsheet may have numbers or boxes ready for words that were never written.
        let is_filler = |(at, cell): (usize, &str)| {
            self.columns.role(at) == Role::Skip && (!has_letter(cell) || cell == "false")
        };
        if row.width() == 0 || reason.is_none() && row.filled().all(is_filler) {
            return Ok(());
        }
        if reason == Some(Reason::Topic) {
            self.above.clear();
        }
        if let Arrangement::Roles(_) = self.columns.arrangement
            && (reason.is_none() || is_header)
        {
            return self.pick_lines(&row, reason, visit);
        }
        let mut item = Item {
            line: row.line,
            reason,
            ..Item::default()
        };
        if reason.is_some() {
            item.word.column = Some(self.columns.first(Role::Text).unwrap_or_default());
            item.meaning.column = self.columns.first(Role::Meaning);
            let mut cells = row.filled().map(|(_, cell)| cell);
            let first = cells.next().unwrap_or_default();
            item.word.text = heading(first).unwrap_or(first).to_owned();
            item.meaning.text = cells.filter(|cell| heading(cell).is_none()).join(", ");
            return visit(item);
        }
        for (at, cell) in row.filled() {
            item.word.column = Some(at);
            match (&self.columns.arrangement, &self.layout.header) {
                (Arrangement::Rows, _) => item.reason = (at == 0).then_some(Reason::Topic),
                (Arrangement::Categories, Some(header)) => {
                    item.topic.text = bounded_copy(header.cell(at));
                }
                _ => {}
            }
            for line in cell_lines(cell) {
                item.word.text = line;
                visit(item.clone())?;
            }
        }
        Ok(())
    }

    /// Whether a row is the header, or that of a later table.
    fn is_header(&self, row: &Row) -> bool {
        let header = self.layout.header.as_ref();
        let repeats = |header: &Row| {
            row.filled().all(|(at, cell)| header.cell(at) == cell)
                && row.width() >= header.width().min(2)
        };
        let is_last_top_row = self.rows_read + 1 == self.layout.top_rows;
        row.style == Style::Header && self.columns.header != Some(false)
            || header.is_some_and(|header| is_last_top_row || repeats(header))
    }

    /// Tells why a row is no word, if it is not. It empties the cells of the other blocks.
    fn reason(&self, row: &mut Row) -> Option<Reason> {
        if let Style::Other(reason) = row.style {
            return Some(reason);
        }
        let layout = self.layout;
        let is_top = self.rows_read < layout.top_rows;
        let follows_gap = self.rows_read == 0 || self.last_line + 1 < row.line;
        let is_header = self.is_header(row);
        // A topic that has a row to itself holds for all the blocks.
        if self.is_by_hand && !is_header && row.width() == 1 && layout.is_topic(row, follows_gap) {
            let is_subtitle = self.last_style == Style::Other(Reason::Topic)
                && row.style == Style::Plain
                && heading(row.first()).is_none();
            return Some(if is_subtitle {
                Reason::Heading
            } else {
                Reason::Topic
            });
        }
        let is_shared = row.width() > 1;
        for (at, &role) in layout.columns.roles().iter().enumerate() {
            if role != self.columns.role(at)
                && let Some(cell) = row.cells.get_mut(at)
            {
                cell.clear();
            }
        }
        if is_header {
            return Some(Reason::Heading);
        }
        let text = row.first();
        let is_lone = row.width() == 1;
        let is_over_a_block = is_top && is_shared;
        if !self.is_by_hand {
            is_top.then_some(Reason::Heading)
        } else if layout.is_topic(row, follows_gap) && self.columns.arrangement != Arrangement::Rows
            || is_lone && is_over_a_block
        {
            Some(Reason::Topic)
        } else if is_top {
            Some(Reason::Heading)
        } else {
            let is_long = layout.habits.is_wide && word_count(text) > PHRASE_WORDS;
            let is_aside = layout.habits.has_items && row.style != Style::Item && is_sentence(text);
            let is_prose = is_lone && (is_long || is_aside) && !Separator::Mixed.is_in(text);
            is_prose.then_some(Reason::Prose)
        }
    }

    /// Picks an item for each line of the word's cell. A meaning of as many lines is shared out.
    fn pick_lines(&mut self, row: &Row, reason: Option<Reason>, visit: Visit) -> Result<()> {
        let mut item = self.pick(row, reason);
        let words = cell_lines(&item.word.text);
        let meanings = cell_lines(&item.meaning.text);
        item.meaning.text = bounded_copy(&meanings.join(", "));
        item.topic.text = bounded_copy(&item.topic.text);
        for at in 0..words.len().max(1) {
            item.word.text = words.get(at).cloned().unwrap_or_default();
            if words.len() > 1 && meanings.len() == words.len() {
                item.meaning.text.clone_from(&meanings[at]);
            }
            visit(item.clone())?;
        }
        Ok(())
    }

    /// Picks an item's fields from a row, by the roles of the columns.
    fn pick(&mut self, row: &Row, mut reason: Option<Reason>) -> Item {
        let field = |role| {
            let cells = self.columns.all(role).map(|at| cleaned(row.cell(at)));
            Field {
                column: self.columns.first(role),
                text: cells.filter(|cell| !cell.is_empty()).join(", "),
            }
        };
        let [mut word, mut meaning, mut topic, mark] =
            [Role::Text, Role::Meaning, Role::Category, Role::Mark].map(field);
        if reason.is_none() {
            if self.is_lenient
                && row.width() == 1
                && let [first, second] = Separator::Mixed.cells(row.first(), 2)[..]
            {
                word.text = cleaned(first);
                meaning.text = cleaned(second);
            }
            // `12 - doce` can only be played one way round.
            if self.is_by_hand
                && !word.text.is_empty()
                && !has_letter(&word.text)
                && has_letter(&meaning.text)
            {
                std::mem::swap(&mut word, &mut meaning);
            }
            if !mark.text.is_empty() && !word.text.is_empty() {
                word.text = format!("{} ({})", word.text, mark.text.trim_matches(['(', ')']));
            }
            if !topic.text.is_empty() {
                self.above = bounded_copy(&topic.text);
            } else if self.layout.fills_down {
                topic.text.clone_from(&self.above);
            }
            let filled = row.filled().map(|(at, _)| at);
            let unused = filled.filter(|&at| self.columns.role(at) == Role::Skip);
            self.unused.extend(unused.take(limits::SAMPLED_ROWS));
        }
        // What is left out is shown by whatever the row holds.
        if word.text.is_empty() && meaning.text.is_empty() {
            reason = reason.or(Some(Reason::NoText));
            word.text = row.first().to_owned();
        }
        Item {
            line: row.line,
            reason,
            word,
            meaning,
            topic,
        }
    }
}

/// Splits the columns into a block for each column of words.
///
/// Another column belongs to the words before it, or to those after it if its role comes first in
/// the row. A single column of categories belongs to all.
fn blocks(columns: &Columns) -> Vec<Columns> {
    let texts: Vec<_> = columns.all(Role::Text).collect();
    if texts.len() < 2 {
        return vec![columns.clone()];
    }
    let block = |block: usize| {
        let own = columns.roles().iter().enumerate().map(|(at, &role)| {
            let after = texts.partition_point(|&text| text <= at);
            let leads = columns.first(role) < columns.first(Role::Text);
            let owner = if leads {
                after.min(texts.len() - 1)
            } else {
                after.saturating_sub(1)
            };
            let is_shared = role == Role::Category && columns.all(role).count() == 1;
            if owner == block || is_shared {
                role
            } else {
                Role::Skip
            }
        });
        Columns {
            arrangement: Arrangement::Roles(own.collect()),
            ..columns.clone()
        }
    };
    (0..texts.len()).map(block).collect()
}

fn cell_lines(cell: &str) -> Vec<String> {
    let lines = cell.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.map(cleaned).collect()
}

/// Copies a cell without the comma or the colon that some people end every word with.
fn cleaned(cell: &str) -> String {
    unquoted(cell.trim_matches([',', ';', ':', ' ', '\t', '\r']))
}

/// Copies a category or a meaning, but no more of it than the draft needs to see that it is too long.
pub fn bounded_copy(category: &str) -> String {
    start_of(category, CLUE_CHARS + 1).into()
}
