//! A spelling dictionary: a count, then `stem/FLAGS fields` a line. Only the stems are read.

use anyhow::Result;

use crate::list::log::Log;
use crate::message::{Note, Tally};
use crate::read::grid::Sheet;
use crate::read::grid::layout::Role;
use crate::read::grid::part::Part;
use crate::text::{leading_number, share};

pub fn recognises(sample: &[&str], extension: &str) -> bool {
    let [count, stems @ ..] = sample else {
        return false;
    };
    let has_count = leading_number(count)
        .is_some_and(|(_, rest)| rest.is_empty() || rest.trim_start().starts_with('#'));
    let has_flags = share(stems, |line| line.contains('/')) >= 0.2;
    has_count && (has_flags || extension == "dic")
}

pub fn read<'t>(text: &str, log: &mut Log) -> Result<Part<'t>> {
    log.format = "hunspell";
    log.remark(Note::OnlyStems);
    let mut cells = Sheet::default();
    let lines = (1..).zip(text.lines());
    for (number, line) in lines.filter(|(_, line)| !line.trim().is_empty()).skip(1) {
        if line.starts_with(['\t', '#', '/']) {
            log.tally(Tally::Comments, number);
        } else {
            cells.push(number, 0, &stem(line).replace("\\/", "/"))?;
        }
    }
    Ok(Part::records(cells, &[Role::Text]))
}

/// Returns the stem on a line. It ends at its flags, at a tab, or at a field such as ` po:noun`.
fn stem(line: &str) -> &str {
    let bytes = line.as_bytes();
    let is_end = |&at: &usize| match bytes[at..] {
        [b'/', ..] => !bytes[..at].ends_with(b"\\"),
        [b'\t', ..] | [b' ', b'#', ..] | [b' ', b'a'..=b'z', b'a'..=b'z', b':', ..] => true,
        _ => false,
    };
    let end = (0..bytes.len()).find(is_end).unwrap_or(bytes.len());
    line[..end].trim_matches('"')
}
