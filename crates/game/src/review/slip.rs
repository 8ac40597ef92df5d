//! A move that mattered, and the advice that follows from it.

use rules::{Family, Guess, Position};

use super::step::Step;

/// A review explains no more moves than a player will remember.
const SLIPS_SHOWN: usize = 2;
/// This many words that differ in one place are a trap.
const LOOK_ALIKES: usize = 3;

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

messages::messages! {
    /// Advice that holds for any game, with the slip as its example.
    pub enum Tip: "tip" {
        WholeWord,
        InNoWord { guess: String },
        InEveryWord { letter: String },
        InMoreWords { letter: String, with_letter: usize, guess: String, with_guess: usize },
        LookAlikes { words: String },
        HardestGroup { letter: String, guess: String },
    }
}

/// The numbers of the moves to explain, the weightiest first: the one that lost the game, and then
/// those that gave most away. Of equals the later one wins, since its words are fewer to take in.
///
/// A miss on the last word left shows nothing of the host, so it is explained only if no other is.
pub(super) fn worst_moves(
    steps: &[Step],
    before: &[&Position],
    lost_at: Option<usize>,
) -> Vec<usize> {
    let mut numbers: Vec<_> = (1..=steps.len()).collect();
    numbers.retain(|number| steps[number - 1].better.is_some());
    let had_choice = |number: &usize| before[number - 1].words().len() > 1;
    let shown = if numbers.iter().any(had_choice) {
        numbers.retain(had_choice);
        SLIPS_SHOWN
    } else {
        1
    };
    numbers.sort_by_key(|&number| (Some(number) == lost_at, steps[number - 1].gave_away, number));
    numbers.reverse();
    // A second move with the same better letter would say the same thing again.
    numbers.dedup_by_key(|number| {
        steps[*number - 1]
            .better
            .as_ref()
            .map(|better| better.letter)
    });
    numbers.truncate(shown);
    numbers
}

impl Slip {
    /// Chooses the advice. `alike` are the words left by the guess that differ in one place.
    pub(super) fn tip(&self, alike: &[&str]) -> Tip {
        let guess = self.played.guess().to_string();
        let letter = self.better.guess().to_string();
        let with_guess = self.words_with(self.played.guess());
        let with_letter = self.words_with(self.better.guess());
        if matches!(self.played.guess(), Guess::Word(_)) {
            Tip::WholeWord
        } else if with_guess == 0 {
            Tip::InNoWord { guess }
        } else if with_letter == self.before.words().len() {
            Tip::InEveryWord { letter }
        } else if with_letter > with_guess {
            Tip::InMoreWords {
                letter,
                with_letter,
                guess,
                with_guess,
            }
        } else if alike.len() >= LOOK_ALIKES {
            let words = alike[..LOOK_ALIKES].join(", ");
            Tip::LookAlikes { words }
        } else {
            Tip::HardestGroup { letter, guess }
        }
    }

    fn words_with(&self, guess: &Guess) -> usize {
        let families = self.before.families(guess).unwrap_or_default();
        let hits = families.iter().filter(|family| !family.is_miss());
        hits.map(|family| family.position().words().len()).sum()
    }
}
