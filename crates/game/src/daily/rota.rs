//! The day's game, which follows from the date and the language alone.
//!
//! Random draws would soon repeat a game. So the lengths take turns, and each goes round a fixed
//! rota of its openings: a game comes again only when all the others have been played.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use dice::Dice;
use jiff::civil::Date;
use lists::WordList;
use parking_lot::Mutex;
use rules::{Guess, Lexicon, Position, Shape};

use crate::deal::{Deal, Pool, evil};
use crate::settings::{ListId, Mode, Settings};
use crate::{Fault, Result};

const LENGTHS: [usize; 5] = [5, 7, 9, 6, 8];
/// No smaller opening is looked at. Every built-in list fills its rotas with larger ones.
const FEWEST_WORDS: usize = 10;
/// Today's game in each language, and some other days.
const DEALS_KEPT: usize = 32;

/// Returns a day's deal. Everybody shares it, and with it the host's replies.
pub fn deal(date: Date, list: &WordList) -> Result<Arc<Deal>> {
    static RECENT: Mutex<Vec<Arc<Deal>>> = Mutex::new(Vec::new());
    let mut recent = RECENT.lock();
    let is_wanted =
        |deal: &Arc<Deal>| deal.terms.date == Some(date) && deal.terms.list == list.name();
    let deal = match recent.iter().position(is_wanted) {
        Some(at) => recent.remove(at),
        None => Arc::new(draw(date, list)?),
    };
    recent.insert(0, Arc::clone(&deal));
    recent.truncate(DEALS_KEPT);
    Ok(deal)
}

fn draw(date: Date, list: &WordList) -> Result<Deal> {
    let (length, turn) = place(date, list);
    let rota = rota(list, LENGTHS[length])?;
    on_opening(date, list, rota.get(turn).ok_or(Fault::NoSuchList)?)
}

/// Deals a day's game on one of the rota's openings.
pub(super) fn on_opening(date: Date, list: &WordList, opening: &Position) -> Result<Deal> {
    let settings = Settings {
        date: Some(date),
        ..Settings::new(Mode::Daily, ListId::default())
    };
    let alphabet = list.alphabet();
    let letters = alphabet.letters().iter().copied();
    let placed = letters.filter(|&letter| opening.is_guessed(letter));
    let lexicon = Lexicon::new(alphabet, opening.lexicon().shape(), opening.words())?;
    let mut terms = evil::on_opening(&settings, list.name(), &lexicon, placed.collect())?.terms;
    // These openings leave a third of the words that an English evil game does, which is worth a
    // life to the player. See `docs/difficulty.md`.
    if is_english(list) {
        terms.lives -= 1;
    }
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
fn place(date: Date, list: &WordList) -> (usize, usize) {
    let cycle = LENGTHS.len() * turns(list);
    let day = (date - Date::ZERO).get_days().rem_euclid(cycle as i32) as usize;
    (day % LENGTHS.len(), day / LENGTHS.len())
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
    let mut rota = Vec::new();
    for opening in &openings {
        if rota.len() < turns(list) && seen.insert(opening.words().collect::<Vec<_>>()) {
            rota.push(opening.clone());
        }
    }
    Dice::from_phrase(&format!("{} {length}", list.alphabet().code())).shuffle(&mut rota);
    Ok(rota)
}

/// Each way to show a letter that leaves enough words.
fn showing(letter: char, position: &Position) -> Vec<Position> {
    let mut families = position
        .families(&Guess::Letter(letter))
        .unwrap_or_default();
    families.retain(|family| !family.is_miss() && family.position().words().len() >= FEWEST_WORDS);
    families
        .iter()
        .map(|family| family.position().clone())
        .collect()
}

#[cfg(test)]
pub(super) mod tests {
    use std::collections::HashMap;

    use dice::digest;
    use jiff::ToSpan;
    use jiff::civil::date;
    use lists::built_in;

    use super::*;

    /// Each day's opening from 2026 on, without finding the rotas anew for each.
    pub fn calendar(list: &WordList) -> impl Iterator<Item = (Date, Position)> {
        let rotas = LENGTHS.map(|length| rota(list, length).unwrap());
        date(2026, 1, 1).series(1.day()).map(move |day| {
            let (length, turn) = place(day, list);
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
            let mut last_seen = HashMap::new();
            let mut last_length = 0;
            for (day, opening) in
                calendar(&built_in::daily_words(code).unwrap().unwrap()).take(2_500)
            {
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
            let list = built_in::daily_words(code).unwrap().unwrap();
            for (day, opening) in calendar(&list).step_by(251).take(5) {
                let dealt = deal(day, &list).unwrap();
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
            let list = built_in::daily_words(code).unwrap().unwrap();
            let openings = calendar(&list)
                .take(1_100)
                .map(|(_, opening)| opening.to_string());
            digest(&openings.collect::<String>())[..8].to_owned()
        });
        assert_eq!(
            digests,
            ["497aeec1", "c9ae23a6", "00891600", "c65bd12e", "8d004491"]
        );
    }
}
