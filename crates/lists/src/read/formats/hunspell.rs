//! A spelling dictionary: a count, then `stem/FLAGS fields` a line. Only the stems are read.

use crate::read::grid::{Part, Separator};
use crate::read::roles::Arrangement;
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

/// Rewrites the dictionary with a stem on each line, so that lines keep their numbers.
pub fn read<'t>(text: &str) -> Part<'t> {
    let mut stems = String::new();
    let mut is_counted = false;
    for line in text.lines() {
        if is_counted && !line.starts_with('#') {
            stems.push_str(&stem(line).replace("\\/", "/"));
        }
        is_counted |= leading_number(line.trim()).is_some();
        stems.push('\n');
    }
    Part {
        separator: Some(Separator::None),
        columns: Some(Arrangement::Lines.into()),
        ..Part::text(stems)
    }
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
