//! The rows of the table: those of the source with their edits, and then the typed ones.

use anyhow::Result;
use foldhash::HashMap;
use messages::say;
use rules::Alphabet;

use super::protocol::{Edit, Request, RowId, RowRole, Table, TableRow};
use crate::list::draft::Draft;
use crate::list::log::Log;
use crate::message::Reason;
use crate::read::grid::Part;
use crate::read::items::{Field, Item, Reader};
use crate::read::layout::Layout;
use crate::read::options::ReadOptions;
use crate::text::excerpt;

/// The most rows that are shown, beyond those asked for, because they are not words.
const OTHER_ROWS: usize = 200;

/// The answers of a kept list, by their words as they are written.
pub type Answers = HashMap<String, String>;

/// Makes all the rows, and adds each to the draft with its index as its line.
pub fn read(
    parts: &[(Part, Layout)],
    options: &ReadOptions,
    request: &Request,
    answers: &Answers,
    draft: &mut Draft,
) -> Result<Vec<TableRow>> {
    let is_swapped = request.options.is_swapped == Some(true);
    let edits: HashMap<_, _> = request.edits.iter().map(|edit| (&edit.id, edit)).collect();
    let mut rows = Vec::new();
    let mut add = |id: RowId, mut item: Item, topic: &mut String| {
        let edit = edits.get(&id);
        let mut keys = keys(&item);
        if let Some(edit) = edit {
            edit.apply(&keys, &mut item);
        }
        if is_swapped && item.reason != Some(Reason::Topic) {
            std::mem::swap(&mut item.word, &mut item.meaning);
            keys.swap(0, 1);
        }
        item.line = rows.len() as u32;
        let answer = answers.get(&item.word.text).filter(|_| !is_swapped);
        crate::read::add(&item, answer.map(String::as_str), topic, draft)?;
        if item.reason.is_none() && item.topic.text.is_empty() {
            item.topic.text.clone_from(topic);
        }
        let [word, meaning, topic] = keys;
        rows.push(TableRow {
            id,
            role: match item.reason {
                None => RowRole::Word,
                Some(Reason::Topic) => RowRole::Topic,
                Some(Reason::Heading) => RowRole::Heading,
                Some(_) => RowRole::LeftOut,
            },
            reason: None,
            cells: [
                (word, item.word.text),
                (meaning, item.meaning.text),
                (topic, item.topic.text),
            ],
            is_edited: edit.is_some(),
        });
        Ok(())
    };
    for (part, layout) in parts {
        let mut places = HashMap::default();
        for mut reader in Reader::all(part, layout, options) {
            let mut topic = part.category.clone();
            reader.read_all(part, &mut |item| {
                let place = places.entry(item.line).and_modify(|place| *place += 1);
                let id = RowId {
                    sheet: part.name.clone(),
                    line: item.line,
                    place: *place.or_default(),
                };
                add(id, item, &mut topic)
            })?;
        }
    }
    let mut topic = String::new();
    for typed in request.edits.iter().filter(|edit| edit.id.line == 0) {
        add(typed.id.clone(), Item::default(), &mut topic)?;
    }
    Ok(rows)
}

/// Names the cells of an item by their columns, or by their roles if they are in none.
fn keys(item: &Item) -> [String; 3] {
    let key = |field: &Field, role: &str| field.column.map_or(role.into(), |at| at.to_string());
    [
        key(&item.word, "word"),
        key(&item.meaning, "meaning"),
        key(&item.topic, "topic"),
    ]
}

impl Edit {
    fn apply(&self, keys: &[String], item: &mut Item) {
        let fields = [&mut item.word, &mut item.meaning, &mut item.topic];
        for (key, field) in keys.iter().zip(fields) {
            if let Some(text) = self.cells.get(key) {
                field.text = text.trim().to_owned();
            }
        }
        item.reason = match self.role {
            None => item.reason,
            Some(RowRole::Word) => None,
            Some(RowRole::Topic) => Some(Reason::Topic),
            Some(RowRole::Heading) => Some(Reason::Heading),
            Some(RowRole::LeftOut) => Some(Reason::Removed),
        };
    }
}

impl Table {
    /// Gives each row that the draft has left out its reason.
    pub(super) fn mark_left_out(&mut self, log: &Log, alphabet: &Alphabet) {
        for skip in log.left_out() {
            let row = &mut self.rows[skip.line as usize];
            let text = excerpt(log.buffer.get(skip.text));
            let reason = log.explain(skip, alphabet).to_string();
            if row.is_edited && row.role == RowRole::Word {
                // An empty row is still to be typed in.
                if text.is_empty() {
                    continue;
                }
                // What somebody has typed must be put right or removed, and not be lost.
                self.problem = Some(say!("list-in-file", file = text, what = &reason));
            }
            row.role = RowRole::LeftOut;
            row.reason = (skip.reason != Reason::Removed).then_some(reason);
        }
    }

    /// Counts the words. Then it keeps the first rows, the edited ones, and those that need a look.
    pub(super) fn shorten(&mut self, shown: usize) {
        let rows = std::mem::take(&mut self.rows);
        for row in rows.iter().filter(|row| row.role == RowRole::Word) {
            let [(_, word), (_, meaning), _] = &row.cells;
            if !meaning.is_empty() {
                self.with_meaning += 1;
            } else if !word.is_empty() {
                self.without_meaning += 1;
            }
        }
        for (index, row) in rows.into_iter().enumerate() {
            let is_bare = self.with_meaning > self.without_meaning && row.cells[1].1.is_empty();
            let is_notable = row.role != RowRole::Word || is_bare;
            if index < shown || row.is_edited || is_notable && self.rows.len() < shown + OTHER_ROWS
            {
                self.rows.push(row);
            } else {
                self.rows_not_shown += 1;
            }
        }
    }
}
