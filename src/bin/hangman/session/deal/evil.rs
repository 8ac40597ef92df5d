//! Drawing an evil game: a shape, an opening, and lives to suit its par.

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;
use evil_hangman::{Budget, Family, Guess, Lexicon, Position, Shape, Solver};
use jiff::civil::Date;

use super::{Deal, Opponent, Par, Pool, Terms};
use crate::dice::Dice;
use crate::lists::WordList;
use crate::session::settings::EVIL_LENGTHS;
use crate::session::{Mode, Settings};

const MOST_LETTERS_PLACED: usize = 2;
/// A letter is placed only if it leaves the host a fiftieth of the words to dodge among, kept
/// within these bounds.
const FEWEST_WORDS_LEFT: (usize, usize) = (30, 100);

pub fn draw(settings: &Settings, list: &WordList) -> Result<Deal> {
    deal(settings, list, &mut Dice::new(settings.seed)?)
}

/// Everybody gets the same game, and never one of yesterday's length.
pub fn daily(date: Date, list: &WordList) -> Result<Deal> {
    let lengths = Vec::from_iter(EVIL_LENGTHS);
    let day = date.since(Date::ZERO)?.get_days().unsigned_abs() as usize;
    let settings = Settings {
        length: Some(lengths[day % lengths.len()]),
        date: Some(date),
        ..Settings::new(Mode::Daily)
    };
    let phrase = format!("{date} {}", list.alphabet().code());
    deal(&settings, list, &mut Dice::from_phrase(&phrase))
}

fn deal(settings: &Settings, list: &WordList, dice: &mut Dice) -> Result<Deal> {
    let pool = Pool::new(list, settings.category.as_deref())?;
    let is_usual = |shape: &Shape| shape.is_word() && EVIL_LENGTHS.contains(&shape.letters());
    let shape = settings.length.map(Shape::word);
    let shape = shape.unwrap_or_else(|| pool.draw_shape(is_usual, dice));

    let mut position = Position::new(&pool.lexicon(&shape)?);
    let mut placed = Vec::new();
    while !settings.blank
        && placed.len() < MOST_LETTERS_PLACED
        && let Some((letter, family)) = draw_placement(&position, dice)
    {
        placed.push(letter);
        position = family.position().clone();
    }
    let lexicon = Lexicon::new(list.alphabet(), &shape, position.words())?;
    let opening = super::opening(&lexicon, &placed)?;
    let par = Solver::new(&opening).par(&opening, Budget::REPLY);

    let difficulty = settings.difficulty;
    let host = settings.host.unwrap_or(difficulty.host());
    let ties = settings.ties;
    let lives = settings
        .lives
        .unwrap_or(par.upper() + 1 + difficulty.slack());
    let is_standard = settings.seed.is_none() && settings.lives.is_none() && !settings.blank;
    let terms = Terms {
        category: pool.category().map(str::to_owned),
        placed,
        hints: hints(list, &pool, &lexicon),
        difficulty: Some(difficulty),
        par: Some(Par {
            misses: par.upper(),
            proved: par.is_proved(),
        }),
        date: settings.date,
        ranked: is_standard && host == difficulty.host(),
        ..Terms::new(
            settings.mode,
            list.name(),
            Opponent::Evil { host, ties },
            lives,
        )
    };
    Deal::new(terms, &lexicon)
}

/// One of all the ways to place a letter that leave enough words, and still narrow them down.
fn draw_placement(position: &Position, dice: &mut Dice) -> Option<(char, Family)> {
    let (least, most) = FEWEST_WORDS_LEFT;
    let roomy = (position.lexicon().words().len() / 50).clamp(least, most)..position.words().len();
    let mut placements = Vec::new();
    for &letter in position.lexicon().alphabet().letters() {
        let families = position.families(&Guess::Letter(letter));
        for family in families.unwrap_or_default() {
            if !family.is_miss() && roomy.contains(&family.position().words().len()) {
                placements.push((letter, family));
            }
        }
    }
    dice.pick(&placements).cloned()
}

fn hints(list: &WordList, pool: &Pool, lexicon: &Lexicon) -> BTreeMap<String, String> {
    if !list.has_clues() {
        return BTreeMap::new();
    }
    let words: HashSet<&str> = lexicon.words().collect();
    // Backwards, so that the first of a word's hints is the one that stays.
    let entries = pool.entries().into_iter().rev();
    entries
        .filter(|entry| words.contains(entry.text))
        .filter_map(|entry| Some((entry.text.to_owned(), entry.hint?.to_owned())))
        .collect()
}
