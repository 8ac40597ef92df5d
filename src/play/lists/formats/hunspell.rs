//! A spelling dictionary: a count, then `stem/FLAGS fields` a line. Only the stems are read.

use anyhow::Result;

use super::Source;
use super::outline::leading_number;
use crate::play::lists::draft::Draft;
use crate::play::lists::text::share;

pub fn recognises(source: &Source) -> bool {
    let [count, stems @ ..] = &source.sample[..] else {
        return false;
    };
    let has_count = leading_number(count)
        .is_some_and(|(_, rest)| rest.is_empty() || rest.trim_start().starts_with('#'));
    let has_flags = share(stems, |line| line.contains('/')) >= 0.2;
    has_count && (has_flags || source.has_extension("dic"))
}

pub fn read(source: &Source, draft: &mut Draft) -> Result<()> {
    draft.log.format = "hunspell";
    let note = "only the stems are read, without the endings that their flags allow";
    draft.log.remark(note);
    let lines = (1..).zip(source.text.lines());
    for (number, line) in lines.filter(|(_, line)| !line.trim().is_empty()).skip(1) {
        if line.starts_with(['\t', '#', '/']) {
            draft.log.tally("comment lines ignored", number);
        } else {
            draft.push(number, &stem(line).replace("\\/", "/"), "", "")?;
        }
    }
    Ok(())
}

/// A stem ends at its flags, at a tab, or at a field such as ` po:noun`.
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
