//! The day's game, which follows from the date and the language alone.
//!
//! Random draws would soon repeat a game. So the lengths take turns, and each goes round a fixed
//! rota of its openings: a game comes again only when all the others have been played.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::{Arc, Mutex, PoisonError};

use jiff::civil::Date;

use super::{Deal, Mode, Pool, Settings, evil};
use crate::{Fault, Result};
use dice::Dice;
use lists::{WordList, built_in};
use rules::{Guess, Lexicon, Position, Shape};

const LENGTHS: [usize; 5] = [5, 7, 9, 6, 8];
/// No smaller opening is looked at. Every built-in list fills its rotas with larger ones.
const FEWEST_WORDS: usize = 10;
/// Today's game in each language, with room for some other days.
const DEALS_KEPT: usize = 32;

/// The list that a language's daily games are drawn from.
pub fn list(code: &str) -> Option<anyhow::Result<Arc<WordList>>> {
    built_in::daily_words(code)
}

/// Everybody shares one deal, and with it the host's replies.
pub fn daily(date: Date, list: &WordList) -> Result<Arc<Deal>> {
    static RECENT: Mutex<Vec<Arc<Deal>>> = Mutex::new(Vec::new());
    let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
    let is_it = |deal: &Arc<Deal>| deal.terms.date == Some(date) && deal.terms.list == list.name();
    let deal = match recent.iter().position(is_it) {
        Some(at) => recent.remove(at),
        None => Arc::new(draw(date, list)?),
    };
    recent.insert(0, Arc::clone(&deal));
    recent.truncate(DEALS_KEPT);
    Ok(deal)
}

fn draw(date: Date, list: &WordList) -> Result<Deal> {
    let (length, turn) = place(date, list)?;
    let rota = rota(list, LENGTHS[length])?;
    deal(date, list, rota.get(turn).ok_or(Fault::NoSuchList)?)
}

pub(super) fn deal(date: Date, list: &WordList, opening: &Position) -> Result<Deal> {
    let settings = Settings {
        date: Some(date),
        ..Settings::new(Mode::Daily)
    };
    let (alphabet, shape) = (list.alphabet(), opening.lexicon().shape());
    let letters = alphabet.letters().iter().copied();
    let placed = letters.filter(|&letter| opening.is_guessed(letter));
    let lexicon = Lexicon::new(alphabet, shape, opening.words())?;
    let mut terms = evil::on_opening(&settings, list.name(), &lexicon, placed.collect())?.terms;
    // These openings leave a third of the words that an English evil game does, which is worth a
    // life to the player. See `docs/difficulty.md`.
    terms.lives -= u64::from(is_english(list));
    Deal::new(terms, &lexicon)
}

fn is_english(list: &WordList) -> bool {
    list.alphabet().code() == "en"
}

/// The openings in a rota: enough for three years in English, and for one in the smaller lists.
fn turns(list: &WordList) -> usize {
    let years = if is_english(list) { 3 } else { 1 };
    usize::div_ceil(years * 366, LENGTHS.len())
}

/// A day's place in [`LENGTHS`], and in that length's rota.
fn place(date: Date, list: &WordList) -> Result<(usize, usize)> {
    let cycle = LENGTHS.len() * turns(list);
    let day = date.since(Date::ZERO)?.get_days().rem_euclid(cycle as i32) as usize;
    Ok((day % LENGTHS.len(), day / LENGTHS.len()))
}

/// Of the openings that show one letter or two, those that leave the host most words, shuffled.
/// Two that leave the same words, such as `q____` and `qu___`, count as one.
fn rota(list: &WordList, length: usize) -> Result<Vec<Position>> {
    let blank = Position::new(&Pool::new(list, None)?.lexicon(&Shape::word(length))?);
    let letters = list.alphabet().letters();
    let mut openings = Vec::new();
    for (at, &first) in letters.iter().enumerate() {
        for one in showing(first, &blank) {
            let later = letters[at + 1..].iter();
            openings.extend(later.flat_map(|&second| showing(second, &one)));
            openings.push(one);
        }
    }
    openings.sort_by_key(|opening| Reverse(opening.words().len()));
    let mut seen = HashSet::new();
    let different = openings
        .iter()
        .filter(|it| seen.insert(it.words().collect::<Vec<_>>()));
    let mut rota: Vec<_> = different.take(turns(list)).cloned().collect();
    Dice::from_phrase(&format!("{} {length}", list.alphabet().code())).shuffle(&mut rota);
    Ok(rota)
}

/// Each way to show a letter that leaves enough words.
fn showing(letter: char, position: &Position) -> Vec<Position> {
    let mut families = position
        .families(&Guess::Letter(letter))
        .unwrap_or_default();
    families.retain(|it| !it.is_miss() && it.position().words().len() >= FEWEST_WORDS);
    families.iter().map(|it| it.position().clone()).collect()
}

#[cfg(test)]
pub(super) mod tests {
    use std::collections::HashMap;

    use jiff::ToSpan;
    use jiff::civil::date;

    use super::*;
    use dice::digest;

    /// Each day's opening from 2026 on, without finding the rotas anew for each.
    pub fn calendar(list: &WordList) -> impl Iterator<Item = (Date, Position)> {
        let rotas = LENGTHS.map(|length| rota(list, length).unwrap());
        date(2026, 1, 1).series(1.day()).map(move |day| {
            let (length, turn) = place(day, list).unwrap();
            (day, rotas[length][turn].clone())
        })
    }

    fn words(position: &Position) -> String {
        position.words().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn no_game_comes_again_within_three_years_in_english_or_one_in_other_languages() {
        for code in built_in::LANGUAGES {
            let years = if code == "en" { 3 } else { 1 };
            let (mut last_seen, mut last_length) = (HashMap::new(), 0);
            for (day, opening) in calendar(&list(code).unwrap().unwrap()).take(2_500) {
                for name in [opening.to_string(), words(&opening)] {
                    let then: Option<Date> = last_seen.insert(name, day);
                    let is_fresh = then.is_none_or(|then| then + years.years() < day);
                    assert!(is_fresh, "{code}: {then:?} and {day}");
                }
                let length = opening.lexicon().shape().letters();
                assert_ne!(length, std::mem::replace(&mut last_length, length));
            }
        }
    }

    #[test]
    fn a_day_is_dealt_its_opening_in_the_calendar() {
        for code in built_in::LANGUAGES {
            let list = list(code).unwrap().unwrap();
            for (day, opening) in calendar(&list).step_by(251).take(5) {
                let dealt = daily(day, &list).unwrap();
                assert_eq!(dealt.opening().to_string(), opening.to_string());
                assert_eq!(words(dealt.opening()), words(&opening));
                assert!(dealt.terms.ranked && dealt.terms.par.unwrap().proved);
            }
        }
    }

    /// If a list was changed on purpose, its dates are dealt anew: put the new digest here.
    #[test]
    fn the_calendar_is_the_same_on_every_machine() {
        let digests = built_in::LANGUAGES.map(|code| {
            let list = list(code).unwrap().unwrap();
            let openings = calendar(&list).take(1_100).map(|(_, it)| it.to_string());
            digest(&openings.collect::<String>())[..8].to_owned()
        });
        assert_eq!(
            digests,
            ["497aeec1", "c9ae23a6", "00891600", "c65bd12e", "8d004491"]
        );
    }
}
