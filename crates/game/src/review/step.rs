//! What each move of a finished game did, and what would have been better.

use rules::{Family, Game, Guess, Par, Position};

use super::outcome::Mark;

/// Among this many words, a person can see which letter splits them best.
const FEW_WORDS: usize = 12;

pub struct Step<'a> {
    /// Counted from 1.
    pub number: usize,
    pub before: &'a Position,
    pub reply: &'a Family,
    /// The misses that the guess certainly added to those that perfect play needs. A miss that
    /// could not be avoided gives nothing away.
    pub gave_away: u64,
    /// The misses in all that the host could force after the guess.
    pub forced: u64,
    /// A letter that would have given nothing away, if a person could have seen that.
    pub better: Option<char>,
    /// Whether a perfect host could still be beaten before the guess, if the search could tell.
    pub was_winnable: Option<bool>,
}

/// Judges each move of a game by the par of the positions before and after it.
pub fn judge(game: &Game, mut par: impl FnMut(&Position) -> Par) -> Vec<Step<'_>> {
    let mut steps = Vec::new();
    let mut before = game.opening();
    let mut par_before = par(before);
    let mut misses = 0;
    for (number, reply) in (1..).zip(game.turns()) {
        let was_winnable = if misses + par_before.lower() >= game.lives() {
            Some(false)
        } else {
            (misses + par_before.upper() < game.lives()).then_some(true)
        };
        let enough = misses + par_before.upper();
        misses += u64::from(reply.is_miss());
        let par_after = par(reply.position());
        let forced = misses + par_after.lower();
        let gave_away = forced.saturating_sub(enough);
        let is_better = |&best: &char| {
            gave_away > 0 && can_be_seen(before, reply.guess(), &Guess::Letter(best))
        };
        steps.push(Step {
            number,
            before,
            reply,
            gave_away,
            forced,
            better: par_before.best().filter(is_better),
            was_winnable,
        });
        before = reply.position();
        par_before = par_after;
    }
    steps
}

/// Finds the last move before which a lost game may still have been won. An earlier slip does not
/// count if the greedy host handed the game back.
pub fn last_chance<'a>(steps: &'a [Step]) -> Option<&'a Step<'a>> {
    steps.iter().rfind(|step| step.was_winnable != Some(false))
}

impl Step<'_> {
    pub fn guess(&self) -> String {
        self.reply.guess().to_string()
    }

    pub fn mark(&self) -> Mark {
        if self.gave_away > 0 {
            Mark::Blunder
        } else if self.reply.is_miss() {
            Mark::Miss
        } else {
            Mark::Hit
        }
    }

    /// Whether none of the host's words had the guess. A word outside its hand may well have.
    pub fn was_in_no_word(&self) -> bool {
        words_with(self.before, self.reply.guess()) == 0
    }
}

/// Whether a person could tell the better guess from the worse: either the words are few, or it is
/// in at least twice as many. Any finer difference shows only to a search, and teaches nothing.
fn can_be_seen(position: &Position, worse: &Guess, better: &Guess) -> bool {
    worse != better
        && (position.words().len() <= FEW_WORDS
            || words_with(position, better) >= 2 * words_with(position, worse))
}

/// Counts the words in which a guess would be a hit.
fn words_with(position: &Position, guess: &Guess) -> usize {
    let families = position.families(guess).unwrap_or_default();
    let hits = families.iter().filter(|family| !family.is_miss());
    hits.map(|family| family.position().words().len()).sum()
}
