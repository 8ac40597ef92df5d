//! What one move of a finished game did, and what would have been better.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use rules::{Family, Guess, Par, Position};

use crate::session::{DUCKED_SHOWN, Turn};

const HIDING_SHOWN: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub turn: Turn,
    pub outline: String,
    pub words: usize,
    /// Some words that the guess would have hit, had the host held one of them.
    pub ducked: Vec<String>,
    /// The misses that the guess certainly added to those that perfect play needs. A miss that
    /// could not be avoided gives nothing away.
    pub gave_away: u64,
    /// The misses so far.
    pub misses: u64,
    /// Those, and the most that perfect play needs from here.
    pub forced: u64,
    pub better: Option<Better>,
    /// Whether a perfect host could no longer be beaten, even before the guess.
    pub was_lost: bool,
}

/// A letter that would have given nothing away, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Better {
    pub letter: char,
    /// The most alike of the words that the guess left to the host.
    pub hiding: Vec<String>,
    /// The families that the letter makes of all those words.
    pub families: usize,
    /// Whether they all hold it.
    pub is_safe: bool,
}

/// Judges a move, given par before and after it.
pub(super) fn step(
    before: &Position,
    reply: &Family,
    [par_before, par_after]: [Par; 2],
    misses_before: u64,
    lives: u64,
) -> Step {
    let miss = u64::from(reply.is_miss());
    let gave_away = (miss + par_after.lower()).saturating_sub(par_before.upper());
    let is_better = |&best: &char| gave_away > 0 && *reply.guess() != Guess::Letter(best);
    Step {
        turn: Turn::of(reply),
        outline: reply.position().to_string(),
        words: reply.position().words().len(),
        ducked: ducked(before, reply),
        gave_away,
        misses: misses_before + miss,
        forced: misses_before + miss + par_after.upper(),
        better: par_before
            .best()
            .filter(is_better)
            .map(|letter| better(letter, reply.position())),
        was_lost: misses_before + par_before.lower() >= lives,
    }
}

fn better(letter: char, after: &Position) -> Better {
    let families = after.families(&Guess::Letter(letter)).unwrap_or_default();
    let mut hiding = look_alikes(after);
    if hiding.is_empty() {
        hiding.extend(after.words().take(HIDING_SHOWN));
    }
    Better {
        letter,
        hiding: hiding.into_iter().map(str::to_owned).collect(),
        families: families.len(),
        is_safe: !families.iter().any(Family::is_miss),
    }
}

/// The largest group of words that differ in one place, such as bill, fill and hill, since each
/// of those takes a guess of its own. It is empty if no two words are so alike.
pub(super) fn look_alikes(position: &Position) -> Vec<&str> {
    let mut groups = BTreeMap::<(&str, &str), Vec<&str>>::new();
    for word in position.words() {
        for (at, letter) in word.char_indices() {
            let around = (&word[..at], &word[at + letter.len_utf8()..]);
            groups.entry(around).or_default().push(word);
        }
    }
    let largest = groups
        .into_values()
        .min_by_key(|group| Reverse(group.len()));
    let mut words = largest.filter(|group| group.len() > 1).unwrap_or_default();
    words.truncate(HIDING_SHOWN);
    words
}

/// Some words that the guess would have hit elsewhere. They are in the list's order, which puts
/// common words first in the built-in lists.
fn ducked(before: &Position, reply: &Family) -> Vec<String> {
    let families = before.families(reply.guess()).unwrap_or_default();
    let ducked: HashSet<&str> = families
        .iter()
        .filter(|family| !family.is_miss() && family.places() != reply.places())
        .flat_map(|family| family.position().words().take(DUCKED_SHOWN))
        .collect();
    let in_order = before.words().filter(|word| ducked.contains(word));
    in_order.take(DUCKED_SHOWN).map(str::to_owned).collect()
}
