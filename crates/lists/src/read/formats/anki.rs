//! Anki's "Notes in Plain Text": lines such as `#html:true`, then a note a row.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::list::log::Log;
use crate::message::{Reason, Tally};
use crate::read::grid::cells::Item;
use crate::read::grid::layout::{Layout, Role, Separator};
use crate::read::grid::lines::content;
use crate::read::grid::part::Part;
use crate::read::grid::{Grid, Sheet};
use crate::read::names::is_header;
use crate::text::{non_empty, share, start_of};

/// Markup that identifies an export from before 2022, which has no `#key:value` lines.
const MARKUP: [&str; 5] = ["<br>", "<div>", "<img ", "[sound:", "&nbsp;"];

pub fn recognises(text: &str, sample: &[&str]) -> bool {
    let is_old_export = share(sample, |line| line.contains('\t')) > 0.5
        && sample
            .iter()
            .any(|line| MARKUP.iter().any(|mark| line.contains(mark)))
        && !is_header(sample[0].split('\t'));
    let has_gaps = share(sample, |line| line.contains('}') && line.contains("{{c1::")) > 0.3;
    is_old_export || has_gaps || has_directives(text)
}

fn has_directives(text: &str) -> bool {
    directive(text, "separator").is_some() || directive(text, "html").is_some()
}

/// Rebuilds the text of an export that was opened in a spreadsheet and saved again, or returns
/// `None` if the sheet is no such export.
pub fn saved_as_sheet(sheet: &Sheet) -> Option<String> {
    if !has_directives(sheet.texts().next()?) {
        return None;
    }
    let mut text = String::new();
    let mut line = 1;
    let mut column = 0;
    for cell in &sheet.cells {
        if cell.line != line {
            text.push('\n');
            line = cell.line;
            column = 0;
        }
        text.extend((column..cell.column).take(256).map(|_| '\t'));
        text.push_str(&sheet.buffer.get(cell.text).replace('\n', " "));
        column = cell.column;
    }
    Some(text)
}

/// Finds the value of a `#key:value` line at the top of the text.
fn directive<'t>(text: &'t str, key: &str) -> Option<&'t str> {
    let mut lines = text
        .trim_start()
        .lines()
        .map_while(|line| line.strip_prefix('#'));
    let value = lines
        .find_map(|line| line.strip_prefix(key)?.strip_prefix(':'))?
        .trim();
    // A spreadsheet may have added empty cells, but the value itself may be a comma.
    let trimmed = value.trim_end_matches([',', ';']);
    non_empty(trimmed).or(Some(start_of(value, 1)))
}

/// Returns the separator that the export states, or the one that its lines really use.
fn separator(text: &str) -> Separator {
    let name = directive(text, "separator");
    let stated = match name.unwrap_or_default().to_lowercase().as_str() {
        "comma" | "," => b',',
        "semicolon" | ";" => b';',
        "pipe" | "|" => b'|',
        "colon" | ":" => b':',
        "space" => b' ',
        _ => b'\t',
    };
    // The commas in a list of cloze sentences are only punctuation.
    if name.is_none() && text.contains("{{c1::") {
        return Separator::Delimiter(stated);
    }
    // A spreadsheet saves the file with its own separator, whatever the header says.
    let is_used = |&byte: &u8| {
        let least = if byte == stated { 0.0 } else { 0.7 };
        share(content(text).take(20), |line| {
            line.contains(char::from(byte))
        }) > least
    };
    let used = [stated, b';', b','].into_iter().find(is_used);
    Separator::Delimiter(used.unwrap_or(stated))
}

/// Reads the front of each note as a word, its back as the meaning and its deck as the category.
pub fn read<'t>(text: &str, given: Option<&Separator>, log: &mut Log) -> Result<Part<'t>> {
    log.format = "anki";
    let column = |key| {
        let number: u8 = directive(text, key)?.parse().ok()?;
        u32::from(number).checked_sub(1)
    };
    let deck = column("deck column");
    let reserved = [
        deck,
        column("guid column"),
        column("notetype column"),
        column("tags column"),
    ];
    let mut free = (0..).filter(|&column| !reserved.contains(&Some(column)));
    let front = free.next().unwrap_or_default();
    let back = free.next().unwrap_or_default();
    let has_html = directive(text, "html") != Some("false");

    let mut cells = Sheet::default();
    let layout = Layout {
        separator: given.cloned().unwrap_or_else(|| separator(text)),
        ..Layout::default()
    };
    Grid::Text(text).visit(&layout, |line, item| {
        let row = match item {
            Item::Row(row) => row,
            Item::Comment(_) => return Ok(()),
            Item::Unclosed(text) => return log.skip(line, text, Reason::MissingQuote),
        };
        let fields = row
            .iter()
            .map(|&(at, field)| (at, without_markup(field, has_html)));
        let mut fields: BTreeMap<_, _> = fields.collect();
        if row.iter().any(|(at, field)| fields[at] != *field) {
            log.tally(Tally::Markup, line);
        }
        if let Some((word, sentence)) = fields.get(&front).and_then(|field| cloze(field)) {
            fields.insert(front, word);
            fields.insert(back, sentence);
        }
        for (&column, field) in &fields {
            // Of the deck `Spanish::Animals`, only the last part is the category.
            let subdeck = if Some(column) == deck {
                field.rsplit("::").next()
            } else {
                None
            };
            cells.push(line, column, subdeck.unwrap_or(field))?;
        }
        Ok(())
    })?;

    let mut roles = vec![Role::Skip; back.max(deck.unwrap_or_default()) as usize + 1];
    roles[front as usize] = Role::Text;
    roles[back as usize] = Role::Meaning;
    if let Some(deck) = deck {
        roles[deck as usize] = Role::Category;
    }
    Ok(Part::records(cells, &roles))
}

/// Removes a field's sound files and, if it `has_html`, its tags and entities.
fn without_markup(field: &str, has_html: bool) -> String {
    let silent = replace_between(field, "[sound:", "]", |_| "");
    if !has_html {
        return silent;
    }
    let unstyled = replace_between(&silent, "<style", "</style>", |_| "");
    let text = replace_between(&unstyled, "<", ">", |tag| {
        let name = tag.split([' ', '/']).find(|part| !part.is_empty());
        let breaks_the_line = matches!(name, Some("br" | "div" | "p" | "li" | "hr" | "td"));
        if breaks_the_line { " " } else { "" }
    });
    html_escape::decode_html_entities(&text).into_owned()
}

/// Splits a cloze note such as `Der {{c1::Hund}} bellt` into the word and the sentence with a gap.
fn cloze(field: &str) -> Option<(String, String)> {
    let (inside, _) = field.split_once("{{c")?.1.split_once("}}")?;
    let word = inside.split("::").nth(1)?;
    Some((word.into(), replace_between(field, "{{c", "}}", |_| "___")))
}

/// Replaces each `open`, the next `close` and what is between them.
fn replace_between(text: &str, open: &str, close: &str, with: fn(&str) -> &'static str) -> String {
    let mut replaced = String::new();
    let mut rest = text;
    while let Some((before, opened)) = rest.split_once(open)
        && let Some((inside, after)) = opened.split_once(close)
    {
        replaced.extend([before, with(inside)]);
        rest = after;
    }
    replaced + rest
}
