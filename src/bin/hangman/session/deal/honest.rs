//! Drawing a puzzle or a classic game.

use anyhow::Result;
use evil_hangman::{Lexicon, Shape};

use super::{Deal, Opponent, Pool, Seen, Terms};
use crate::dice::Dice;
use crate::lists::{Entry, WordList};
use crate::session::{Mode, Settings};

const LIVES: u64 = 6;

pub fn draw(settings: &Settings, list: &WordList, seen: &mut Seen) -> Result<Deal> {
    let pool = Pool::new(list, settings.category.as_deref())?;
    let mut entries = pool.entries();
    if let Some(length) = settings.length {
        entries.retain(|entry| Shape::of(list.alphabet(), entry.text) == Ok(Shape::word(length)));
        if entries.is_empty() {
            return Err(pool.lacks_length(length));
        }
    }
    let answer = draw_unseen(&entries, seen, &mut Dice::new(settings.seed)?);

    let secret = answer.text.to_owned();
    let hint = answer.hint.map(|hint| (secret.clone(), hint.to_owned()));
    let lives = settings.lives.unwrap_or(LIVES);
    let terms = Terms {
        category: answer.category.map(str::to_owned),
        hints: hint.into_iter().collect(),
        ranked: settings.seed.is_none() && settings.lives.is_none(),
        ..Terms::new(
            settings.mode,
            list.name(),
            Opponent::Honest { secret },
            lives,
        )
    };
    Deal::new(terms, &lookalikes(answer, &entries, settings.mode, list)?)
}

/// Once every entry has been seen, they all count as new again.
fn draw_unseen<'a>(entries: &[Entry<'a>], seen: &mut Seen, dice: &mut Dice) -> Entry<'a> {
    if entries.iter().all(|entry| seen.contains(entry.text)) {
        for entry in entries {
            seen.remove(entry.text);
        }
    }
    let unseen = entries.iter().filter(|entry| !seen.contains(entry.text));
    let unseen: Vec<_> = unseen.collect();
    let answer = **dice.pick(&unseen).expect("a pool is never empty");
    seen.insert(answer.text.to_owned());
    answer
}

/// The entries that the opening screen does not tell from the answer. A hint is worked out from
/// these, so it knows no more than the player could.
fn lookalikes(answer: Entry, entries: &[Entry], mode: Mode, list: &WordList) -> Result<Lexicon> {
    let alphabet = list.alphabet();
    let keys = (mode == Mode::Puzzle).then(|| alphabet.keypad(answer.text));
    let alike = entries
        .iter()
        .filter(|entry| entry.category == answer.category)
        .map(|entry| entry.text)
        .filter(|text| {
            keys.as_ref()
                .is_none_or(|keys| *keys == alphabet.keypad(text))
        });
    Ok(Lexicon::new(
        alphabet,
        &Shape::of(alphabet, answer.text)?,
        alike,
    )?)
}
