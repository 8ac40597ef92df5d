//! Drawing a game with a secret.

use std::collections::BTreeSet;

use dice::Dice;
use lists::{Entry, WordList};
use rules::{Lexicon, Shape};

use super::opening::Deal;
use super::pool::Pool;
use super::terms::{Hints, Opponent, Terms};
use crate::Result;
use crate::settings::{Mode, Settings};

/// A deal is stored with its words, and they are split at every move.
const MOST_LOOKALIKES: usize = 2000;

/// The answers of one list that a player has met since it was last used up.
pub type Met = BTreeSet<String>;

/// Draws a secret that is not in `met`, and adds it there.
pub fn draw(settings: &Settings, list: &WordList, met: &mut Met, dice: &mut Dice) -> Result<Deal> {
    let entries = Pool::new(list, settings.category.as_deref())?.of_length(settings.length)?;
    let answer = draw_unmet(&entries, met, dice);
    let secret = answer.text.to_owned();
    let mut terms = Terms::new(
        settings.mode,
        list.name(),
        Opponent::Honest { secret },
        settings.lives,
    );
    terms.category = answer.category.map(str::to_owned);
    terms.variants = answer.term().forms;
    if answer.written != answer.text {
        terms.variants.push(answer.written.to_owned());
    }
    if let Some(clue) = answer.hint() {
        terms.clues.insert(answer.text.to_owned(), clue);
    }
    if settings.shows_meaning {
        terms.hints = Hints::NamedLetter;
    }
    terms.ranked = settings.seed.is_none() && settings.lives.is_none();
    Deal::new(terms, &lookalikes(answer, &entries, settings.mode, list)?)
}

/// Draws an entry that has not been met. Once every entry has, they all count as new again.
fn draw_unmet<'a>(entries: &[Entry<'a>], met: &mut Met, dice: &mut Dice) -> Entry<'a> {
    if entries.iter().all(|entry| met.contains(entry.text)) {
        for entry in entries {
            met.remove(entry.text);
        }
    }
    let mut unmet = entries.to_vec();
    unmet.retain(|entry| !met.contains(entry.text));
    let answer = *dice.pick(&unmet).expect("a pool is never empty");
    met.insert(answer.text.to_owned());
    answer
}

/// The entries that the opening screen does not tell from the answer, or an even sample of them.
///
/// A hint is worked out from these, so it knows no more than the player could.
fn lookalikes(answer: Entry, entries: &[Entry], mode: Mode, list: &WordList) -> Result<Lexicon> {
    let alphabet = list.alphabet();
    let shape = Shape::of(alphabet, answer.text)?;
    let keys = alphabet.keypad(answer.text);
    let alike = entries
        .iter()
        .filter(|entry| entry.category == answer.category)
        .map(|entry| entry.text)
        .filter(|text| mode != Mode::Puzzle || alphabet.keypad(text) == keys);
    let all = Lexicon::new(alphabet, &shape, alike)?;
    let step = all.words().len().div_ceil(MOST_LOOKALIKES);
    let sample = all.words().step_by(step).chain([answer.text]);
    Ok(Lexicon::new(alphabet, &shape, sample)?)
}
