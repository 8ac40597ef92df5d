//! How many words a day has, and which of them a sitting takes.

use dice::Dice;
use jiff::civil::Date;

use super::mastery::{Mastery, WordState};
use super::plan::Scope;

/// The rounds of a sitting, which take about five minutes.
pub const ROUNDS: usize = 42;
const SECONDS_A_ROUND: usize = 7;
/// A word that is not known is shown, typed with half of its letters, and typed with none.
const ROUNDS_TO_LEARN: usize = 3;
/// However many words are due, a sitting has room for this many new ones.
const FEWEST_NEW: usize = 5;
/// How many words must have been met before they show how many of the others are known already.
const ENOUGH_TO_TELL: usize = 10;

/// What is left to do today.
#[derive(Clone, Copy)]
pub struct Workload {
    pub new: usize,
    pub due: usize,
    /// The rounds that a new word has taken this learner.
    rounds_each: usize,
}

impl Workload {
    /// With a test ahead, the unseen words are spread over the days before its eve, which is kept
    /// for going over them all. Otherwise a day has one sitting.
    pub fn new(words: &[Mastery], today: Date, test: Option<Date>) -> Self {
        let count =
            |test: &dyn Fn(&Mastery) -> bool| words.iter().filter(|word| test(word)).count();
        let unseen = count(&|word| word.state == WordState::New);
        let begun_today = count(&|word| word.trace.first_day == Some(today));
        let met = words.len() - unseen;
        let slipped = count(&|word| word.trace.has_slipped);
        let rounds_each = match met {
            ..ENOUGH_TO_TELL => ROUNDS_TO_LEARN,
            _ => 1 + ((ROUNDS_TO_LEARN - 1) * slipped + met / 2) / met,
        };
        let mut workload = Self {
            new: 0,
            due: count(&|word| word.is_due),
            rounds_each,
        };
        let new = match test {
            Some(test) => {
                let days = ((test - today).get_days() - 1).max(1).unsigned_abs() as usize;
                (unseen + begun_today)
                    .div_ceil(days)
                    .saturating_sub(begun_today)
            }
            None => {
                let gone_over =
                    count(&|word| word.trace.day == today && word.trace.first_day != Some(today));
                let spent = ROUNDS_TO_LEARN * begun_today + gone_over;
                workload.room(spent)
            }
        };
        workload.new = new.max(FEWEST_NEW.saturating_sub(begun_today)).min(unseen);
        workload
    }

    /// How many new words fit in a sitting beside the due ones, after some rounds are spent.
    fn room(self, spent: usize) -> usize {
        ROUNDS.saturating_sub(spent + self.due) / self.rounds_each
    }

    pub fn is_done(self) -> bool {
        self.new + self.due == 0
    }

    pub fn minutes(self) -> usize {
        let seconds = SECONDS_A_ROUND * (self.new * self.rounds_each + self.due);
        ((seconds + 30) / 60).max(1)
    }

    /// Chooses the words of a sitting, by their places, in the order in which they are asked.
    pub fn choose(self, words: &[Mastery], scope: Scope, dice: &mut Dice) -> Vec<usize> {
        let in_scope = (0..words.len()).filter(|&at| words[at].is_in(scope));
        let (mut unseen, mut met): (Vec<_>, Vec<_>) =
            in_scope.partition(|&at| words[at].state == WordState::New);
        // The most overdue come first, and then those that were met longest ago.
        met.sort_by_key(|&at| {
            let Mastery {
                is_due, due, trace, ..
            } = &words[at];
            (
                !is_due,
                due.filter(|_| *is_due),
                trace.day,
                trace.known_that_day,
            )
        });
        // Whoever goes on after the day's words still gets new ones.
        let new = if self.new > 0 {
            self.new
        } else {
            self.room(0).max(FEWEST_NEW)
        };
        unseen.truncate(new.min(ROUNDS / self.rounds_each));
        met.truncate((ROUNDS - unseen.len() * self.rounds_each).max(ROUNDS / 3));
        let mut chosen = [met, unseen].concat();
        dice.shuffle(&mut chosen);
        chosen
    }
}
