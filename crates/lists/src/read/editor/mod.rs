//! The table in which a person checks and corrects a list.
//!
//! The page keeps only the source, the options and the edits, and sends them each time. An edit
//! belongs to a cell of the source, so it holds however the columns are then read.

mod protocol;

use anyhow::{Result, anyhow};
use foldhash::HashMap;
use messages::assets::Missing;
use messages::say;
use rules::Alphabet;

use super::grid::{Part, Row, Separator, Style};
use super::items::{Field, Item, Reader};
use super::layout::Layout;
use super::options::ReadOptions;
use super::roles::{Arrangement, Role};
use crate::list::WordList;
use crate::list::draft::Draft;
use crate::list::packed::Packed;
use crate::message::{Advice, Note, Problem, Reason, advised};
use crate::text::{excerpt, non_empty};
pub use protocol::{Column, Edit, Options, Request, RowId, RowRole, Table, TableRow};

/// The most rows that are shown, beyond those asked for, because they are not words.
const OTHER_ROWS: usize = 200;
/// Stands for the sheet of the pasted rows. No real sheet can have this name.
const PASTED: &str = "*";
const COLUMNS_SHOWN: usize = 24;

/// A row of the table while it is worked out.
struct Line {
    id: RowId,
    item: Item,
    keys: [String; 3],
    /// The topic of its sheet, if it is the first row there.
    sheet_topic: Option<String>,
    is_edited: bool,
}

/// Answers a page. `body` is a [`Request`] as a line of JSON, and then the source.
pub fn answer(body: &[u8]) -> Result<Table> {
    let end = memchr::memchr(b'\n', body).unwrap_or(body.len());
    let request: Request = serde_json::from_slice(&body[..end])?;
    let source = body.get(end + 1..).unwrap_or_default();
    let is_swapped = request.options.is_swapped == Some(true);
    let mut options = request.options.parse()?;
    let mut draft = Draft::default();
    let mut answers = HashMap::default();
    let mut parts = if request.is_kept {
        let kept: Packed = serde_json::from_slice(source)?;
        options.strict_accents = request
            .options
            .has_strict_accents
            .unwrap_or(kept.alphabet.is_strict());
        vec![open_kept(&kept, &mut draft, &mut answers)]
    } else if source.is_empty() {
        Vec::new()
    } else {
        super::open(&request.file, source, &options, &mut draft)
            .map_err(|error| anyhow!(without_lines(error)))?
    };
    // What a person has chosen is about the file, or without one about the pasted text.
    let mut added = Vec::new();
    if parts.is_empty() {
        parts = open_pasted(&request.text, &options, &mut draft)?;
    } else {
        added = open_pasted(
            &request.text,
            &ReadOptions::default(),
            &mut Draft::default(),
        )?;
    }
    let mut table = Table {
        has_strict_accents: options.strict_accents,
        ..Table::default()
    };
    for offer in super::offers(&parts, &options) {
        let options = request.options.with_layout(&offer.options);
        table.offers.push((offer.description.to_string(), options));
    }
    if let Some(roles) = &request.options.roles {
        for (_, layout) in &mut parts {
            layout.set_roles(roles, &mut draft.stated_languages);
        }
    }
    if let Some((part, layout)) = parts.first().filter(|_| !request.is_kept) {
        table.describe_layout(part, layout);
    }
    if draft.log.sheets.len() > 1 {
        table.sheets = draft.log.sheets.clone();
    }
    if is_swapped {
        draft.stated_languages.reverse();
    }

    parts.append(&mut added);
    let mut lines = edited(read_lines(&parts, &options)?, &request.edits, is_swapped);
    let mut topic = String::new();
    for (index, line) in (0..).zip(&mut lines) {
        topic = line.sheet_topic.take().unwrap_or(topic);
        // The draft then names a row that it leaves out by its index.
        line.item.line = index;
        let answer = answers.get(&line.item.word.text).filter(|_| !is_swapped);
        super::add(
            &line.item,
            answer.map(String::as_str),
            &mut topic,
            &mut draft,
        )?;
        if line.item.reason.is_none() && line.item.topic.text.is_empty() {
            line.item.topic.text.clone_from(&topic);
        }
    }
    let mut log = draft.log.clone();
    let mut alphabet = Alphabet::english();
    match super::finish(&request.file, draft, &options) {
        Ok(list) => {
            table.describe_list(&list, request.shown.is_none());
            WordList { log, alphabet, .. } = list;
        }
        Err(error) if error.is::<Missing>() => return Err(error),
        Err(error) => table.problem = Some(without_lines(error)),
    }
    let skips = log.skipped.iter();
    let reasons = skips.map(|skip| (skip.line, log.explain(skip, &alphabet).to_string()));
    table.show(lines, reasons.collect(), request.shown.unwrap_or_default());
    Ok(table)
}

fn open_pasted<'t>(
    text: &'t str,
    options: &ReadOptions,
    draft: &mut Draft,
) -> Result<Vec<(Part<'t>, Layout)>> {
    let mut parts = super::open("", text.as_bytes(), options, draft)?;
    for (part, _) in &mut parts {
        part.name = PASTED.to_owned();
    }
    Ok(parts)
}

/// Makes a part of a kept list, and notes the answer of each word as it is written.
fn open_kept(
    kept: &Packed,
    draft: &mut Draft,
    answers: &mut HashMap<String, String>,
) -> (Part<'static>, Layout) {
    let mut rows = Vec::new();
    for (line, entry) in (1..).zip(kept.entries.lines()) {
        let mut cells = entry.split('\t');
        let [text, category, meaning, written] =
            std::array::from_fn(|_| cells.next().unwrap_or_default());
        let written = non_empty(written).unwrap_or(text);
        answers.insert(written.to_owned(), text.to_owned());
        rows.push(Row::new(line, Style::Plain, &[written, meaning, category]));
    }
    // English is what a list is called when nothing shows its language, so new words may change it.
    let known = |code: &str| Alphabet::for_language(code).filter(|_| code != "en");
    let meanings = kept
        .meanings
        .as_ref()
        .and_then(|meanings| known(&meanings.language));
    draft.stated_languages = [known(&kept.alphabet.language), meanings];
    let part = Part::records(rows, &[Role::Text, Role::Meaning, Role::Category]);
    let layout = super::detect::layout(&part, &ReadOptions::default(), None);
    (part, layout)
}

fn read_lines(parts: &[(Part, Layout)], options: &ReadOptions) -> Result<Vec<Line>> {
    let mut lines = Vec::new();
    for (part, layout) in parts {
        let mut places = HashMap::<u32, u32>::default();
        for mut reader in Reader::all(part, layout, options) {
            let mut sheet_topic = Some(part.category.clone());
            reader.read_all(part, &mut |item| {
                let place = places.entry(item.line).or_default();
                let id = RowId {
                    sheet: part.name.clone(),
                    line: item.line,
                    place: *place,
                };
                *place += 1;
                lines.push(Line::new(id, item, sheet_topic.take()));
                crate::limits::check_items(lines.len())
            })?;
        }
    }
    Ok(lines)
}

/// Applies the edits, and adds the typed rows after the others.
fn edited(mut lines: Vec<Line>, edits: &[Edit], is_swapped: bool) -> Vec<Line> {
    for edit in edits.iter().filter(|edit| edit.id.line == 0) {
        lines.push(Line::new(
            edit.id.clone(),
            Item::default(),
            Some(String::new()),
        ));
    }
    let edits: HashMap<_, _> = edits.iter().map(|edit| (&edit.id, edit)).collect();
    for line in &mut lines {
        if let Some(edit) = edits.get(&line.id) {
            line.apply(edit);
        }
        if is_swapped && line.item.reason != Some(Reason::Topic) {
            std::mem::swap(&mut line.item.word, &mut line.item.meaning);
            line.keys.swap(0, 1);
        }
    }
    lines
}

/// Words a problem for a table, whose rows have no numbers.
fn without_lines(error: anyhow::Error) -> String {
    match error.downcast_ref() {
        Some(Problem::NothingPlays {
            first: Note::SkippedLine { text, reason, .. },
            ..
        }) if !text.is_empty() => {
            say!("list-in-file", file = text, what = reason.to_string())
        }
        Some(Problem::NothingPlays { .. } | Problem::NoWords) => say!("list-nothing-yet"),
        Some(problem @ Problem::Document { .. }) => advised(problem, Some(Advice::PasteBox)),
        _ => error.to_string(),
    }
}

impl Line {
    fn new(id: RowId, item: Item, sheet_topic: Option<String>) -> Self {
        let key = |field: &Field, name: &str| field.column.map_or(name.into(), |at| at.to_string());
        let keys = [
            key(&item.word, "word"),
            key(&item.meaning, "meaning"),
            key(&item.topic, "topic"),
        ];
        Self {
            id,
            item,
            keys,
            sheet_topic,
            is_edited: false,
        }
    }

    fn apply(&mut self, edit: &Edit) {
        let item = &mut self.item;
        for (key, field) in
            self.keys
                .iter()
                .zip([&mut item.word, &mut item.meaning, &mut item.topic])
        {
            if let Some(text) = edit.cells.get(key) {
                field.text = text.trim().to_owned();
            }
        }
        item.reason = match edit.role {
            None => item.reason,
            Some(RowRole::Word) => None,
            Some(RowRole::Topic) => Some(Reason::Topic),
            Some(RowRole::Heading) => Some(Reason::Heading),
            Some(RowRole::LeftOut) => Some(Reason::Removed),
        };
        self.is_edited = true;
    }
}

impl Layout {
    /// Gives the columns other roles. The header then tells the languages anew.
    fn set_roles(&mut self, roles: &[Role], stated: &mut [Option<Alphabet>; 2]) {
        self.columns.arrangement = Arrangement::Roles(roles.into());
        let Some(header) = &self.header else { return };
        *stated = [Role::Text, Role::Meaning]
            .map(|role| super::names::language(header.cell(self.columns.first(role)?)));
    }
}

impl Table {
    fn describe_layout(&mut self, part: &Part, layout: &Layout) {
        let sample = part.sample(&layout.cut);
        let rows = || {
            sample
                .iter()
                .skip(layout.top_rows.saturating_sub(1))
                .filter(|row| row.width() > 1)
        };
        let width = rows().map(|row| row.cells.len()).max().unwrap_or_default();
        for at in 0..width.min(COLUMNS_SHOWN) {
            let first = rows().find_map(|row| non_empty(row.cell(at)));
            self.columns.push(Column {
                role: layout.columns.role(at),
                label: excerpt(first.unwrap_or_default()),
            });
        }
        if part.columns.is_none()
            && (!part.text.is_empty() || width == 0 || layout.cut.separator != Separator::None)
        {
            self.separator = Some(layout.cut.separator.to_string());
        }
    }

    fn describe_list(&mut self, list: &WordList, is_finished: bool) {
        let entries = list.unique_entries().count();
        self.summary = say!(
            "list-summary",
            entries = entries,
            categories = list.categories().len()
        );
        self.language = list.alphabet.code().to_owned();
        self.list = is_finished.then(|| list.pack());
        for note in &list.log.warnings {
            match note {
                Note::GuessedEncoding { .. } | Note::Uncalculated => {
                    self.warnings.push(note.to_string());
                }
                Note::Cut { .. } => self.warnings = vec![say!("list-some-cut")],
                _ => {}
            }
        }
    }

    /// Shows the first rows, the edited ones, and those that are not plain words.
    fn show(&mut self, lines: Vec<Line>, mut reasons: HashMap<u32, String>, shown: usize) {
        let has_meanings = 2 * lines
            .iter()
            .filter(|line| !line.item.meaning.text.is_empty())
            .count()
            > lines.len();
        for (
            index,
            Line {
                id,
                item,
                keys,
                is_edited,
                ..
            },
        ) in lines.into_iter().enumerate()
        {
            let is_blank = is_edited && item.text().is_empty();
            let reason = reasons.remove(&item.line).filter(|_| !is_blank);
            let role = match item.reason {
                Some(Reason::Topic) => RowRole::Topic,
                Some(Reason::Heading) => RowRole::Heading,
                _ if reason.is_some() => RowRole::LeftOut,
                _ => RowRole::Word,
            };
            // What somebody has typed must be put right or removed, and not be lost.
            if let Some(reason) = &reason
                && is_edited
                && item.reason.is_none()
            {
                self.problem = Some(say!(
                    "list-in-file",
                    file = excerpt(&item.text()),
                    what = reason
                ));
            }
            let is_word = role == RowRole::Word && !is_blank;
            let is_bare = is_word && item.meaning.text.is_empty();
            self.without_meaning += usize::from(is_bare);
            self.with_meaning += usize::from(is_word && !is_bare);
            let is_notable =
                (!is_word || is_bare && has_meanings) && self.rows.len() < shown + OTHER_ROWS;
            if index >= shown && !is_edited && !is_notable {
                self.rows_not_shown += 1;
                continue;
            }
            let [word, meaning, topic] = keys;
            let cells = [
                (word, item.word.text),
                (meaning, item.meaning.text),
                (topic, item.topic.text),
            ];
            let reason =
                reason.filter(|_| role == RowRole::LeftOut && item.reason != Some(Reason::Removed));
            self.rows.push(TableRow {
                id,
                role,
                reason,
                cells,
            });
        }
    }
}
