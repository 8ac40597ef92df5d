//! A move that mattered, shown as the words that were left: grouped by the player's guess, and by
//! a better letter.

use std::cmp::Reverse;

use messages::say;
use rules::{Budget, Family, Guess, Position, Solver, Ties};
use serde::Serialize;
use ts_rs::TS;

use super::step::Step;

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
    /// Of all the words that were left, from 0 to 1.
    pub share: f64,
    /// The first few, in the list's order, and then "…" if there are more.
    pub words: Vec<String>,
    /// Whether the host chose it, or for the better letter would have.
    pub is_kept: bool,
    /// Whether it is a miss, and whether it is kept, in words.
    pub note: Option<String>,
}

impl KeyMove {
    /// Explains one of the moves that have a better letter.
    ///
    /// The move that lost the game comes first. Then come those where the host still had a choice,
    /// and those that gave most away. Of equals the later wins, since its words are fewer to take in.
    pub(super) fn choose(steps: &[Step], lost_at: Option<&Step>) -> Option<Self> {
        let is_explicable = |step: &&Step| step.better.is_some();
        let slips = steps.iter().filter(is_explicable);
        let worst = slips.max_by_key(|step| (step.before.words().len() > 1, step.gave_away));
        let step = lost_at.filter(is_explicable).or(worst)?;

        let letter = Guess::Letter(step.better?);
        let (reply, _) =
            Solver::reply(step.before, &letter, Ties::default(), Budget::REPLY).ok()?;
        let yours = if step.was_in_no_word() {
            say!("split-not-held", guess = step.guess(), misses = step.forced)
        } else {
            say!("split-yours", guess = step.guess(), misses = step.forced)
        };
        let better = say!(
            "split-better",
            letter = letter.to_string(),
            misses = step.forced - step.gave_away
        );
        Some(Self {
            number: step.number,
            heading: say!(
                "key-move-heading",
                number = step.number,
                outline = step.before.to_string(),
                words = say!("group-size", count = step.before.words().len())
            ),
            yours: Split::new(step.before, step.reply, yours),
            better: Split::new(step.before, &reply, better),
        })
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
    pub fn sample(&self) -> String {
        self.words.join(", ")
    }

    fn new(before: &Position, family: &Family, is_kept: bool) -> Self {
        let count = family.position().words().len();
        let first = family.position().words().take(WORDS_SHOWN);
        let more = (count > WORDS_SHOWN).then_some("…");
        Self {
            outline: family.position().to_string(),
            label: say!("group-size", count = count),
            share: count as f64 / before.words().len() as f64,
            words: first.chain(more).map(str::to_owned).collect(),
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
