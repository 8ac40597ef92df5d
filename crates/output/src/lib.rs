//! Tables, JSON, CSV and notes, written the same way by every command.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;
use messages::say;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

/// The text on one line, with nothing that could steer a terminal. A control character leaves
/// a � behind.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        // After a letter of the scripts of Iran and India, a joiner is part of the spelling.
        let is_spelling = ['\u{200c}', '\u{200d}'].contains(&character)
            && shown.ends_with(|last| ('\u{600}'..='\u{dff}').contains(&last));
        if is_invisible(character) && !is_spelling {
            continue;
        }
        if character.is_whitespace() {
            shown.push(' ');
        } else if character.is_control() {
            shown.push(char::REPLACEMENT_CHARACTER);
        } else {
            shown.push(character);
        }
    }
    shown
}

/// Whether a character is padding, a soft hyphen, of no width, or a change of direction.
pub fn is_invisible(character: char) -> bool {
    matches!(character,
        '\0' | '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}'
        | '\u{e0000}'..='\u{e007f}')
}

/// Writes one line on standard error. Nobody is left to tell if that fails.
pub fn note(message: impl Display) {
    writeln!(io::stderr(), "hangman: {message}").ok();
}

/// Writes one line. Unlike `println!`, this reports a closed pipe rather than panicking.
pub fn print(text: impl Display) -> Result<()> {
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// Writes a value as indented JSON.
pub fn json(value: &impl Serialize) -> Result<()> {
    print(serde_json::to_string_pretty(value)?)
}

/// Aligned columns under a header. A column of numbers is set to the right.
pub fn table<const N: usize>(header: [impl AsRef<str>; N], rows: &[[String; N]]) -> String {
    let header = header.each_ref().map(AsRef::as_ref);
    let par = say!("on-par");
    let cells = |column: usize| rows.iter().map(move |row| row[column].as_str());
    let layout: [(usize, bool); N] = std::array::from_fn(|column| {
        let width = cells(column).chain([header[column]]).map(str::width).max();
        let is_figure = |cell| is_number(cell) || cell.is_empty() || cell == par;
        (width.unwrap_or_default(), cells(column).all(is_figure))
    });
    let line = |row: [&str; N]| {
        let padded = row.into_iter().zip(layout).map(|(cell, (width, right))| {
            let gap = " ".repeat(width - cell.width());
            if right {
                gap + cell
            } else {
                format!("{cell}{gap}")
            }
        });
        padded.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    let mut lines = vec![line(header)];
    for row in rows {
        lines.push(line(row.each_ref().map(String::as_str)));
    }
    lines.join("\n")
}

/// CSV in which text stays text: a cell that a spreadsheet would run or change gets a leading
/// apostrophe.
pub fn csv<Row>(
    separator: u8,
    header: &[&str],
    rows: impl IntoIterator<Item = Row>,
) -> Result<String>
where
    Row: IntoIterator<Item = String>,
{
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator)
        .from_writer(Vec::new());
    writer.write_record(header.iter().map(|&name| defused(name.to_owned())))?;
    for row in rows {
        writer.write_record(row.into_iter().map(defused))?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// Guards a formula, and what would become another number or a date: `007`, `1/2` or `1e5`.
fn defused(cell: String) -> String {
    let text = cell.trim_start();
    let is_numeric = text.starts_with(|sign: char| sign.is_ascii_digit())
        && text
            .chars()
            .all(|sign| sign.is_ascii_digit() || " .,:/%eE+-".contains(sign));
    let is_changed = is_numeric || text.starts_with(['=', '+', '-', '@']);
    if is_changed && !is_plain_number(text) && !is_date(text) {
        format!("'{cell}")
    } else {
        cell
    }
}

/// Whether a spreadsheet, which keeps 15 digits, shows this number as it is written.
fn is_plain_number(cell: &str) -> bool {
    let written = cell.replacen(',', ".", 1);
    let number = written.parse::<f64>();
    written.len() <= 15
        && number.is_ok_and(|number| number.is_finite() && number.to_string() == written)
}

/// Whether a cell is written like 2027-01-02.
fn is_date(cell: &str) -> bool {
    cell.split('-').map(str::len).eq([4, 2, 2])
        && cell
            .chars()
            .all(|sign| sign.is_ascii_digit() || sign == '-')
}

/// Whether a cell is a number, with a decimal point or comma.
fn is_number(cell: &str) -> bool {
    cell.replacen(',', ".", 1).parse().is_ok_and(f64::is_finite)
}

/// A CSV cell that may be empty.
pub fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// Adds the byte order mark, without which Excel garbles Søren and Ζωή.
pub fn for_excel(csv: &str) -> String {
    format!("\u{feff}{csv}")
}
