//! What one move of a finished game did, and what would have been better.

use rules::{Family, Guess, Par, Position};

use crate::session::Turn;

/// Among this many words, a person can see which letter splits them best.
const FEW_WORDS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub turn: Turn,
    pub outline: String,
    pub words: usize,
    /// How many words the host's reply removed.
    pub swept: usize,
    /// The misses that the guess certainly added to those that perfect play needs. A miss that
    /// could not be avoided gives nothing away.
    pub gave_away: u64,
    /// The misses so far.
    pub misses: u64,
    /// A letter that would have given nothing away, if a person could have seen that.
    pub better: Option<char>,
    /// Whether a perfect host could no longer be beaten, even before the guess.
    pub was_lost: bool,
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
    let words = reply.position().words().len();
    let is_better = |&best: &char| {
        let best = Guess::Letter(best);
        gave_away > 0 && *reply.guess() != best && can_be_seen(before, reply.guess(), &best)
    };
    Step {
        turn: Turn::of(reply),
        outline: reply.position().to_string(),
        words,
        swept: before.words().len() - words,
        gave_away,
        misses: misses_before + miss,
        better: par_before.best().filter(is_better),
        was_lost: misses_before + par_before.lower() >= lives,
    }
}

/// Whether a person could tell the better guess from the worse: either the words are few, or it is
/// in at least twice as many. Any finer difference shows only to a search, and teaches nothing.
fn can_be_seen(position: &Position, worse: &Guess, better: &Guess) -> bool {
    position.words().len() <= FEW_WORDS
        || words_with(position, better) >= 2 * words_with(position, worse)
}

/// Counts the words in which a guess would be a hit.
pub(super) fn words_with(position: &Position, guess: &Guess) -> usize {
    let families = position.families(guess).unwrap_or_default();
    let hits = families.iter().filter(|family| !family.is_miss());
    hits.map(|family| family.position().words().len()).sum()
}
