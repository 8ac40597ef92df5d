//! A category a line: `Animals: cat, dog, polar bear`.

use anyhow::Result;

use super::Source;
use crate::play::lists::draft::Draft;
use crate::play::lists::text::share;

/// A word with its meanings, `hund: dog, hound`, seldom has three on most lines.
pub fn recognises(source: &Source) -> bool {
    share(&source.sample, |line| {
        line.split_once(": ").is_some_and(|(name, words)| {
            !name.contains([',', ';', '\t']) && words.split(", ").count() >= 3
        })
    }) > 0.5
}

pub fn read(source: &Source, draft: &mut Draft) -> Result<()> {
    draft.log.format = "groups";
    draft
        .log
        .warn("each line is read as a category and its words; use --columns to change that");
    let mut category = "";
    source.for_each_line(draft, |draft, number, line| {
        let words;
        (category, words) = line.split_once(':').unwrap_or((category, line));
        let mut words = words.split(',').filter(|word| !word.trim().is_empty());
        words.try_for_each(|word| draft.push(number, word, category, ""))
    })
}
