//! Anki's "Notes in Plain Text": lines such as `#html:true`, then a note a row.

use crate::limits::SAMPLED_ROWS;
use crate::read::detect::columns;
use crate::read::grid::lines::{content, head};
use crate::read::grid::{Cut, Part, Row, Separator};
use crate::read::names::Name;
use crate::read::roles::Role;
use crate::text::{replace_between, share};

/// Markup that identifies an export from before 2022, which has no `#key:value` lines.
const MARKUP: [&str; 5] = ["<br>", "<div>", "<img ", "[sound:", "&nbsp;"];

pub fn recognises(text: &str, sample: &[&str]) -> bool {
    let is_old_export = share(sample, |line| line.contains('\t')) > 0.5
        && sample
            .iter()
            .any(|line| MARKUP.iter().any(|mark| line.contains(mark)))
        && !sample[0].split('\t').all(|cell| Name::of(cell).is_known());
    let has_gaps = share(sample, |line| line.contains('}') && line.contains("{{c1::")) > 0.3;
    is_old_export || has_gaps || has_directives(text)
}

pub fn has_directives(text: &str) -> bool {
    directive(text, "separator").is_some() || directive(text, "html").is_some()
}

/// Finds the value of a `#key:value` line at the top of the text.
fn directive<'t>(text: &'t str, key: &str) -> Option<&'t str> {
    let mut lines = text
        .trim_start()
        .lines()
        .map_while(|line| line.strip_prefix('#'));
    let value = lines.find_map(|line| line.strip_prefix(key)?.strip_prefix(':'))?;
    // A spreadsheet may have added empty cells, but the value itself may be a comma.
    let end = value.trim_end_matches([',', ';', '\t', ' ']).len();
    Some(value.get(..end.max(1))?.trim())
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
    // A spreadsheet saves the file with its own separator, whatever the header says. But the commas
    // in a list of cloze sentences are only punctuation.
    let is_used = |&byte: &u8| {
        let least = if byte == stated { 0.0 } else { 0.7 };
        share(content(head(text)), |line| line.contains(char::from(byte))) > least
            && (name.is_some() || !text.contains("{{c1::"))
    };
    let used = [stated, b';', b','].into_iter().find(is_used);
    Separator::Delimiter(used.unwrap_or(stated))
}

/// Reads the first field of each note that has words as the word, and its deck as the category.
pub fn read<'t>(text: &str, given: Option<&Separator>) -> Part<'t> {
    let column = |key| directive(text, key)?.parse::<usize>().ok()?.checked_sub(1);
    let deck = column("deck column");
    let reserved = ["guid column", "notetype column", "tags column"].map(column);
    let is_field = |at: usize| !reserved.contains(&Some(at)) && deck != Some(at);
    let has_html = directive(text, "html") != Some("false");
    let cut = Cut {
        separator: given.cloned().unwrap_or_else(|| separator(text)),
        ..Cut::default()
    };
    let mut rows: Vec<_> = cut.split_text(text).filter(|row| !row.is_other()).collect();
    for row in &mut rows {
        for (at, cell) in row.cells.iter_mut().enumerate() {
            // Of the deck `Spanish::Animals`, only the last part is the category.
            *cell = match cell.rsplit_once("::") {
                Some((_, subdeck)) if deck == Some(at) => subdeck.to_owned(),
                _ => without_markup(cell, has_html),
            };
        }
        let mut fields = (0..).filter(|&at| is_field(at));
        if let Some((front, back)) = fields.next().zip(fields.next())
            && let Some((word, sentence)) = cloze(row.cell(front))
        {
            row.cells
                .resize(row.cells.len().max(back + 1), String::new());
            row.cells[front] = word;
            row.cells[back] = sentence;
        }
    }

    let sample: Vec<&Row> = rows
        .iter()
        .filter(|row| row.width() > 0)
        .take(SAMPLED_ROWS)
        .collect();
    let name = |at| match at {
        _ if is_field(at) => Name::default(),
        _ if deck == Some(at) => Name::with_role(Role::Category),
        _ => Name::with_role(Role::Skip),
    };
    let names: Vec<_> = (0..columns::WIDEST).map(name).collect();
    let roles = columns::roles(&sample, &names, None);
    Part::records(rows, &roles)
}

/// Removes a field's sound files and, if it `has_html`, its tags and entities.
fn without_markup(field: &str, has_html: bool) -> String {
    let mut text = replace_between(field, "[sound:", "]", |_| "").replace('\n', " ");
    if has_html {
        text = replace_between(&text, "<style", "</style>", |_| "");
        text = replace_between(&text, "<", ">", |tag| {
            let name = tag.split([' ', '/']).find(|part| !part.is_empty());
            let breaks_the_line = matches!(name, Some("br" | "div" | "p" | "li" | "hr" | "td"));
            if breaks_the_line { " " } else { "" }
        });
        text = html_escape::decode_html_entities(&text).into_owned();
    }
    text.trim().to_owned()
}

/// Splits a cloze note such as `Der {{c1::Hund}} bellt` into the word and the sentence with a gap.
fn cloze(field: &str) -> Option<(String, String)> {
    let (inside, _) = field.split_once("{{c")?.1.split_once("}}")?;
    let word = inside.split("::").nth(1)?;
    Some((word.into(), replace_between(field, "{{c", "}}", |_| "___")))
}
