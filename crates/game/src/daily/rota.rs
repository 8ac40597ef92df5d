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
fn on_opening(date: Date, list: &WordList, opening: &Position) -> Result<Deal> {
    let settings = Settings::new(Mode::Daily, ListId::default());
    let alphabet = list.alphabet();
    let letters = alphabet.letters().iter().copied();
    let placed = letters.filter(|&letter| opening.is_guessed(letter));
    let lexicon = Lexicon::new(alphabet, opening.lexicon().shape(), opening.words())?;
    let mut terms = evil::on_opening(&settings, list.name(), &lexicon, placed.collect())?.terms;
    terms.date = Some(date);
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
    let families = position.families(&Guess::Letter(letter));
    let hits = families.iter().flatten().filter(|family| !family.is_miss());
    hits.map(|hit| hit.position().clone())
        .filter(|opening| opening.words().len() >= FEWEST_WORDS)
        .collect()
}

#[cfg(test)]
mod tests;
