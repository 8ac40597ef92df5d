//! A move that mattered, shown as the words that were left: grouped by the player's guess, and by
//! a better letter.

use std::cmp::Reverse;

use messages::say;
use rules::{Family, Position};
use serde::Serialize;
use ts_rs::TS;

use super::slip::Slip;

const GROUPS_SHOWN: usize = 4;
const WORDS_SHOWN: usize = 5;

#[derive(Serialize, TS)]
pub struct KeyMove {
    /// Counted from 1.
    pub number: usize,
    pub heading: String,
    pub yours: Split,
    pub better: Split,
}

/// The answers that the host could give to one guess.
#[derive(Serialize, TS)]
pub struct Split {
    pub guess: String,
    pub caption: String,
    /// The largest first. The host's choice is always among them.
    pub groups: Vec<WordGroup>,
    /// How many groups are left out, if any.
    pub rest: Option<String>,
}

#[derive(Serialize, TS)]
pub struct WordGroup {
    pub outline: String,
    /// "12 words".
    pub label: String,
    pub count: usize,
    /// Of all the words that were left, from 0 to 1.
    pub share: f64,
    /// The first few, in the list's order.
    pub words: Vec<String>,
    /// Whether the host chose it, or for the better letter would have.
    pub is_kept: bool,
    /// Whether it is a miss, and whether it is kept, in words.
    pub note: Option<String>,
}

impl KeyMove {
    pub fn new(slip: &Slip) -> Self {
        let guess = slip.played.guess().to_string();
        let yours = if slip.was_in_no_word() {
            say!("split-not-held", guess = guess, misses = slip.forced)
        } else {
            say!("split-yours", guess = guess, misses = slip.forced)
        };
        let better = say!(
            "split-better",
            letter = slip.better.guess().to_string(),
            misses = slip.forced_after_better
        );
        Self {
            number: slip.number,
            heading: say!(
                "key-move-heading",
                number = slip.number,
                outline = slip.before.to_string(),
                words = say!("group-size", count = slip.before.words().len())
            ),
            yours: Split::new(&slip.before, &slip.played, yours),
            better: Split::new(&slip.before, &slip.better, better),
        }
    }
}

impl Split {
    fn new(before: &Position, kept: &Family, caption: String) -> Self {
        let is_kept = |family: &Family| family.places() == kept.places();
        let size = |family: &Family| Reverse(family.position().words().len());
        let mut families = before.families(kept.guess()).unwrap_or_default();
        let left_out = families.len().saturating_sub(GROUPS_SHOWN);
        // The host's choice goes first, so that it survives the cut.
        families.sort_by_key(|family| (!is_kept(family), size(family)));
        families.truncate(GROUPS_SHOWN);
        families.sort_by_key(size);
        let group = |family| WordGroup::new(before, family, is_kept(family));
        Self {
            guess: kept.guess().to_string(),
            caption,
            groups: families.iter().map(group).collect(),
            rest: (left_out > 0).then(|| say!("split-rest", count = left_out)),
        }
    }
}

impl WordGroup {
    /// The words in a line, with "…" for those that are left out.
    pub fn sample(&self) -> String {
        let more = if self.count > self.words.len() {
            ", …"
        } else {
            ""
        };
        self.words.join(", ") + more
    }

    fn new(before: &Position, family: &Family, is_kept: bool) -> Self {
        let words = family.position().words();
        let count = words.len();
        Self {
            outline: family.position().to_string(),
            label: say!("group-size", count = count),
            count,
            share: count as f64 / before.words().len() as f64,
            words: words.take(WORDS_SHOWN).map(str::to_owned).collect(),
            is_kept,
            note: match (family.is_miss(), is_kept) {
                (true, true) => Some(say!("group-kept-miss")),
                (true, false) => Some(say!("group-miss")),
                (false, true) => Some(say!("group-kept")),
                (false, false) => None,
            },
        }
    }
}
