//! Anki's "Notes in Plain Text": lines such as `#html:true`, then a note a row.

use anyhow::Result;

use crate::cells::Item;
use crate::grid::{Grid, Sheet};
use crate::layout::{Layout, Role, Separator};
use crate::lines::content;
use crate::log::Log;
use crate::message::{Reason, Tally};
use crate::names::is_header;
use crate::part::Part;
use crate::text::share;

/// Exports from before 2022 have no header, but they have this.
const MARKUP: [&str; 5] = ["<br>", "<div>", "<img ", "[sound:", "&nbsp;"];

pub fn recognises(text: &str, sample: &[&str]) -> bool {
    let is_old_export = share(sample, |line| line.contains('\t')) > 0.5
        && sample
            .iter()
            .any(|line| MARKUP.iter().any(|mark| line.contains(mark)))
        && !is_header(sample[0].split('\t'));
    let has_gaps = share(sample, |line| line.contains('}') && line.contains("{{c1::")) > 0.3;
    is_old_export
        || has_gaps
        || ["separator", "html"]
            .iter()
            .any(|key| directive(text, key).is_some())
}

/// The export that a sheet holds, if it was opened in a spreadsheet and saved again.
pub fn saved_as_sheet(sheet: &Sheet) -> Option<String> {
    let first = sheet.texts().next()?;
    ["separator", "html"]
        .iter()
        .find_map(|key| directive(first, key))?;
    let (mut text, mut place) = (String::new(), (1, 0));
    for &(line, column, cell) in &sheet.cells {
        if line != place.0 {
            text.push('\n');
            place = (line, 0);
        }
        text.extend((place.1..column).take(256).map(|_| '\t'));
        // A spreadsheet that did not know the separator has put each line in one cell.
        text.push_str(&sheet.buffer.get(cell).replace('\n', " "));
        place.1 = column;
    }
    Some(text)
}

/// The value in a `#key:value` line at the top, to which a spreadsheet may have added cells.
fn directive<'t>(text: &'t str, key: &str) -> Option<&'t str> {
    let mut lines = text
        .trim_start()
        .lines()
        .map_while(|line| line.strip_prefix('#'));
    let value = lines
        .find_map(|line| line.strip_prefix(key)?.strip_prefix(':'))?
        .trim();
    let bare = value.trim_end_matches([',', ';']);
    Some(if bare.is_empty() {
        &value[..value.len().min(1)]
    } else {
        bare
    })
}

fn separator(text: &str) -> Separator {
    let stated = match directive(text, "separator")
        .unwrap_or_default()
        .to_lowercase()
        .as_str()
    {
        "comma" | "," => b',',
        "semicolon" | ";" => b';',
        "pipe" | "|" => b'|',
        "colon" | ":" => b':',
        "space" => b' ',
        _ => b'\t',
    };
    // A spreadsheet saves the file with its own separator, whatever the header says.
    let is_used = |byte: &u8| {
        let lines = content(text).take(20);
        share(lines, |line| line.contains(char::from(*byte)))
            > if *byte == stated { 0.0 } else { 0.7 }
    };
    let has_gaps = text.contains("{{c1::");
    let used = [stated, b';', b','].into_iter().find(is_used);
    Separator::Delimiter(
        used.filter(|_| !has_gaps || directive(text, "separator").is_some())
            .unwrap_or(stated),
    )
}

pub fn read<'t>(text: &str, given: Option<&Separator>, log: &mut Log) -> Result<Part<'t>> {
    log.format = "anki";
    let column = |key| {
        directive(text, key)?
            .parse::<u8>()
            .ok()?
            .checked_sub(1)
            .map(u32::from)
    };
    let reserved = [
        "deck column",
        "guid column",
        "notetype column",
        "tags column",
    ]
    .map(column);
    let mut fields = (0..).filter(|&column| !reserved.contains(&Some(column)));
    let (front, back, deck) = (fields.next(), fields.next(), reserved[0]);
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
        let mut plain: Vec<_> = row
            .iter()
            .map(|&(at, field)| (at, without_markup(field, has_html)))
            .collect();
        if plain
            .iter()
            .zip(row)
            .any(|(plain, field)| plain.1 != field.1)
        {
            log.tally(Tally::Markup, line);
        }
        if let Some((word, sentence)) = plain
            .iter()
            .find(|(at, _)| Some(*at) == front)
            .and_then(|(_, field)| cloze(field))
        {
            plain.retain(|(at, _)| ![front, back].contains(&Some(*at)));
            plain.extend(
                [front.zip(Some(word)), back.zip(Some(sentence))]
                    .into_iter()
                    .flatten(),
            );
            plain.sort();
        }
        plain.iter().try_for_each(|(column, text)| {
            let subdeck = text.rsplit("::").next().filter(|_| Some(*column) == deck);
            cells.push(line, *column, subdeck.unwrap_or(text))
        })
    })?;
    let named = [
        (front, Role::Text),
        (back, Role::Hint),
        (deck, Role::Category),
    ];
    let role = |column| {
        named
            .iter()
            .find(|(at, _)| *at == Some(column))
            .map_or(Role::Skip, |&(_, role)| role)
    };
    Ok(Part::records(
        cells,
        &(0..=back.max(deck).unwrap_or_default())
            .map(role)
            .collect::<Vec<_>>(),
    ))
}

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

/// For `Der {{c1::Hund}} bellt`, the word and the sentence with a gap.
fn cloze(field: &str) -> Option<(String, String)> {
    let (inside, _) = field.split_once("{{c")?.1.split_once("}}")?;
    let word = inside.split("::").nth(1)?;
    Some((word.into(), replace_between(field, "{{c", "}}", |_| "___")))
}

/// Replaces each `open`, the next `close` and what is between them.
fn replace_between(text: &str, open: &str, close: &str, with: fn(&str) -> &'static str) -> String {
    let (mut replaced, mut rest) = (String::new(), text);
    while let Some((before, opened)) = rest.split_once(open)
        && let Some((inside, after)) = opened.split_once(close)
    {
        replaced.extend([before, with(inside)]);
        rest = after;
    }
    replaced + rest
}
