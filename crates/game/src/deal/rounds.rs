//! The games that a class plays, one after another.

use std::collections::HashSet;
use std::iter;

use super::{Deal, Met, Mode, Pool, Settings};
use crate::{Fault, Result, ensure};
use dice::Dice;
use lists::{Entry, WordList};
use rules::Shape;

/// The evil openings that may be drawn in vain before a list counts as too small.
const SPARE_DRAWS: usize = 40;

/// No round gives a later one away: no honest answer comes twice, and no evil opening. Honest
/// rounds take only the words in `only`, if there are any.
pub fn deal_rounds(
    settings: &Settings,
    list: &WordList,
    only: &[String],
    rounds: usize,
    limit: usize,
    dice: &mut Dice,
) -> Result<Vec<Deal>> {
    ensure(
        !matches!(settings.mode, Mode::Daily | Mode::Learn),
        Fault::GameNotForRooms,
    )?;
    let (answers, mut met) = answers(settings, list, only)?;
    let most = limit.min(answers.len());
    ensure(most > 0, Fault::NoneOfTheWords)?;
    ensure((1..=most).contains(&rounds), Fault::WrongRounds { most })?;
    // A seed fixes the whole lesson. Given to each draw, it would make them all alike.
    let mut settings = settings.clone();
    let dice = &mut dice.or_seeded(settings.seed.take());
    let draws = iter::repeat_with(|| Deal::draw(&settings, list, &mut met, dice));
    if settings.mode.is_evil() {
        distinct_openings(draws, rounds)
    } else {
        draws.take(rounds).collect()
    }
}

/// The different words that can be answers, and the others, as if they had been met already.
fn answers<'a>(
    settings: &Settings,
    list: &'a WordList,
    only: &[String],
) -> Result<(HashSet<&'a str>, Met)> {
    let pool = Pool::new(list, settings.category.as_deref())?;
    let mut entries = pool.entries();
    if let Some(length) = settings.length {
        entries.retain(|entry| Shape::of(list.alphabet(), entry.text) == Ok(Shape::word(length)));
        if entries.is_empty() {
            return Err(pool.lacks_length(length));
        }
    }
    let only: HashSet<&str> = only.iter().map(String::as_str).collect();
    let takes_all = only.is_empty() || settings.mode.is_evil();
    // In a list that is turned round, the word that was named has become the meaning.
    let (wanted, others): (Vec<Entry>, _) = entries.into_iter().partition(|entry| {
        takes_all
            || only.contains(entry.text)
            || settings.turned && entry.meaning().is_some_and(|word| only.contains(word))
    });
    let answers: HashSet<_> = wanted.iter().map(|entry| entry.text).collect();
    let others = others.iter().filter(|entry| !answers.contains(entry.text));
    let met = others.map(|entry| entry.text.to_owned()).collect();
    Ok((answers, met))
}

/// An opening of one word is passed over too, since its host has nothing to dodge among.
fn distinct_openings(
    draws: impl Iterator<Item = Result<Deal>>,
    rounds: usize,
) -> Result<Vec<Deal>> {
    let (mut deals, mut outlines) = (Vec::new(), HashSet::new());
    for deal in draws.take(rounds + SPARE_DRAWS) {
        let deal = deal?;
        if deal.opening().words().len() > 1 && outlines.insert(deal.opening().to_string()) {
            deals.push(deal);
        }
        if deals.len() == rounds {
            return Ok(deals);
        }
    }
    Err(Fault::TooFewOpenings { rounds }.into())
}
