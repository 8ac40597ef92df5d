//! Counting what a class has typed.

use std::cmp::Reverse;
use std::collections::BTreeMap;

const SHOWN: usize = 5;

/// The answers that were typed most often, each with its count.
pub fn commonest<'a>(typed: impl IntoIterator<Item = &'a String>) -> Vec<(String, u32)> {
    let mut counts = BTreeMap::<String, u32>::new();
    for answer in typed {
        *counts.entry(answer.clone()).or_default() += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.truncate(SHOWN);
    counts
}
