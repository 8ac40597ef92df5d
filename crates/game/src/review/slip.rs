//! The move that mattered most.

use rules::{Family, Position};

use super::step::{Step, words_with};

/// A guess that gave a miss away, beside a letter that would not have.
#[derive(Clone, Debug)]
pub struct Slip {
    /// Counted from 1.
    pub number: usize,
    pub before: Position,
    /// The host's reply to the guess.
    pub played: Family,
    /// A perfect host's reply to the better letter.
    pub better: Family,
    /// The misses in all that the host could force after the guess, and after the better letter.
    pub forced: u64,
    pub forced_after_better: u64,
}

impl Slip {
    /// Whether none of the host's words had the guess. A word outside its hand may well have.
    pub fn was_in_no_word(&self) -> bool {
        words_with(&self.before, self.played.guess()) == 0
    }
}

/// Chooses the move to explain, counted from 1, among those that have a better letter.
///
/// The move that lost the game comes first. Then come those where the host still had a choice, and
/// those that gave most away. Of equals the later wins, since its words are fewer to take in.
pub(super) fn worst_move(steps: &[Step], lost_at: Option<usize>) -> Option<usize> {
    let slips = (1..).zip(steps).filter(|(_, step)| step.better.is_some());
    let (number, _) = slips.max_by_key(|&(number, step)| {
        let had_choice = step.words + step.swept > 1;
        (Some(number) == lost_at, had_choice, step.gave_away, number)
    })?;
    Some(number)
}
