//! One word or phrase a line.

use anyhow::Result;

use super::Source;
use super::delimited::unquoted;
use super::outline::{Outline, heading};
use crate::play::lists::draft::Draft;
use crate::play::lists::table::is_text_heading;
use crate::play::lists::text::{excerpt, is_capitalised, share};

pub fn read(source: &Source, draft: &mut Draft) -> Result<()> {
    draft.log.format = "plain";
    let mut titles = lines_of_title(source);
    let mut outline = Outline::new(&source.sample[titles..], "");
    source.for_each_line(draft, |draft, number, line| {
        if titles > 0 {
            titles -= 1;
            let title = excerpt(line);
            let note = format!("line {number} ({title}) is read as a title, not as a word");
            draft.log.warn(note);
            return Ok(());
        }
        match unquoted(line) {
            Some(text) => {
                draft.log.tally("quotes around an entry removed", number);
                outline.push_entry(draft, number, &text)
            }
            None => outline.push(draft, number, line, "", ""),
        }
    })?;
    outline.finish(draft)
}

/// How many lines at the top are a title, or the header of a table with one column.
fn lines_of_title(source: &Source) -> usize {
    let sample = &source.sample;
    let is_table = source.has_extension("csv") || source.has_extension("tsv");
    let is_header = |at: usize| {
        let stands_out = || is_capitalised(sample[at]) && !is_capitalised(sample[at + 1]);
        let is_on_top = at == 0 || sample[0].contains(' ');
        is_text_heading(sample[at]) && is_on_top && (is_table || stands_out())
    };
    let header = (0..sample.len().saturating_sub(1).min(4)).find(|&at| is_header(at));
    header.map_or(usize::from(has_title(source)), |at| at + 1)
}

/// Several words, set apart by a blank line from a list of single words.
fn has_title(source: &Source) -> bool {
    let [first, rest @ ..] = &source.sample[..] else {
        return false;
    };
    let lines = source.text.lines().map(str::trim);
    let mut following = lines.skip_while(|line| line != first).skip(1);
    first.split_whitespace().count() >= 3
        && heading(first).is_none()
        && share(rest, |line| !line.contains(' ')) > 0.8
        && following.next() == Some("")
}
