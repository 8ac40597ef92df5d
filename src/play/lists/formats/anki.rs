//! Anki's "Notes in Plain Text": lines such as `#html:true`, then a note a row.

use anyhow::Result;

use super::Source;
use super::delimited::Rows;
use crate::play::lists::draft::Draft;
use crate::play::lists::log::Reason;
use crate::play::lists::table::{Columns, Role, is_header};
use crate::play::lists::text::share;

/// Exports from before 2022 have no header, but they have this.
const MARKUP: [&str; 5] = ["<br>", "<div>", "<img ", "[sound:", "&nbsp;"];

pub fn recognises(source: &Source) -> bool {
    let has_markup = |line: &&str| MARKUP.iter().any(|mark| line.contains(mark));
    let is_headed = |line: &&str| is_header(&Vec::from_iter(line.split('\t')));
    let is_old_export = source.sample.iter().any(has_markup)
        && share(&source.sample, |line| line.contains('\t')) > 0.5
        && !source.sample.first().is_some_and(is_headed);
    is_old_export || directives(source.text).any(|(key, _)| ["separator", "html"].contains(&key))
}

/// The `#key:value` lines at the top.
fn directives(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = text
        .trim_start()
        .lines()
        .map_while(|line| line.strip_prefix('#'));
    lines.filter_map(|line| line.split_once(':'))
}

/// What the header says. Columns count from 0.
struct Header {
    separator: char,
    has_html: bool,
    deck: Option<usize>,
    /// The columns that are Anki's own, and not fields of the note.
    reserved: [Option<usize>; 4],
}

impl Header {
    fn of(text: &str) -> Self {
        let value = |wanted| {
            directives(text)
                .find(|&(key, _)| key == wanted)
                .map(|found| found.1)
        };
        let column = |key| value(key)?.trim().parse::<usize>().ok()?.checked_sub(1);
        let separator = match value("separator")
            .unwrap_or_default()
            .trim()
            .to_lowercase()
            .as_str()
        {
            "comma" | "," => ',',
            "semicolon" | ";" => ';',
            "pipe" | "|" => '|',
            "colon" | ":" => ':',
            "space" => ' ',
            _ => '\t',
        };
        Self {
            separator,
            has_html: value("html").is_none_or(|value| value.trim() != "false"),
            deck: column("deck column"),
            reserved: [
                "guid column",
                "notetype column",
                "deck column",
                "tags column",
            ]
            .map(column),
        }
    }

    /// The columns of the text, the category and the hint.
    fn columns(&self, given: Option<&Columns>) -> [Option<usize>; 3] {
        if let Some(Columns::Roles { roles, .. }) = given {
            let find = |role| roles.iter().position(|&named| named == Some(role));
            return [Role::Text, Role::Category, Role::Hint].map(find);
        }
        let mut fields = (0..).filter(|&column| !self.reserved.contains(&Some(column)));
        [fields.next(), self.deck, fields.next()]
    }
}

pub fn read(source: &Source, given: Option<&Columns>, draft: &mut Draft) -> Result<()> {
    draft.log.format = "anki";
    let header = Header::of(source.text);
    let columns = header.columns(given);
    let [text, hint] =
        [columns[0], columns[2]].map(|at| at.map_or("none".into(), |at| (at + 1).to_string()));
    draft.log.remark(format!(
        "word column: {text}, hint column: {hint}; use --columns to change that"
    ));

    let mut rows = Rows::new(source.text, header.separator);
    while rows
        .peek_line()
        .is_some_and(|line| line.is_empty() || line.starts_with('#'))
    {
        rows.skip_line();
    }
    while let Some(line) = rows.peek_line() {
        let number = rows.line;
        let Some(cells) = rows.next_row()? else {
            draft.skip(number, line, Reason::MissingQuote)?;
            continue;
        };
        if line.is_empty() {
            continue;
        }
        let fields = columns.map(|at| at.and_then(|at| cells.get(at)).map_or("", |cell| cell));
        let plain = fields.map(|field| without_markup(field, header.has_html));
        if plain
            .iter()
            .zip(fields)
            .any(|(plain, field)| plain != field)
        {
            draft.log.tally("notes with markup removed", number);
        }
        let [text, deck, hint] = plain;
        let (text, hint) = cloze(&text).unwrap_or((text, hint));
        draft.push(
            number,
            &text,
            deck.rsplit("::").next().unwrap_or_default(),
            &hint,
        )?;
    }
    Ok(())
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
