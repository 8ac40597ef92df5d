//! Drawing an evil game: a shape, an opening, and lives to suit its par.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;
use std::sync::Arc;

use dice::Dice;
use lists::{WordList, built_in};
use rules::{Budget, Family, Guess, Lexicon, Position, Shape, Solver};

use super::opening::{Deal, opening};
use super::pool::Pool;
use super::terms::{Opponent, Target, Terms};
use crate::Result;
use crate::settings::{Mode, Settings};

/// The word lengths that an evil game is drawn from.
const EVIL_LENGTHS: RangeInclusive<usize> = 6..=8;
const MOST_LETTERS_PLACED: usize = 2;
/// A letter is placed only if it leaves the host a fiftieth of the words to dodge among, kept
/// within these bounds.
const FEWEST_WORDS_LEFT: RangeInclusive<usize> = 30..=100;

/// Returns the daily game's list, if the settings ask for an ordinary evil game in a built-in one.
///
/// That list has no inflections such as "crumples". A seed keeps the large list, so that it draws
/// what it always drew.
pub fn practice_words(settings: &Settings) -> Option<anyhow::Result<Arc<WordList>>> {
    let is_usual = settings.mode == Mode::Evil
        && settings.seed.is_none()
        && settings.category.is_none()
        && !settings.blank
        && settings
            .length
            .is_none_or(|length| EVIL_LENGTHS.contains(&length));
    if !is_usual {
        return None;
    }
    built_in::daily_words(settings.list.language()?)
}

/// Draws a shape, places up to two letters in it, and deals the game on the words that are left.
pub fn draw(settings: &Settings, list: &WordList, dice: &mut Dice) -> Result<Deal> {
    let pool = Pool::new(list, settings.category.as_deref())?;
    let is_usual = |shape: &Shape| shape.is_word() && EVIL_LENGTHS.contains(&shape.letters());
    let shape = match settings.length {
        Some(length) => Shape::word(length),
        None => pool.draw_shape(is_usual, dice),
    };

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
    let mut deal = on_opening(settings, list.name(), &lexicon, placed)?;
    deal.terms.category = pool.category().map(str::to_owned);
    deal.terms.clues = clues(list, &pool, &lexicon);
    Ok(deal)
}

/// Deals the game on these words, which all hold the `placed` letters alike. It searches for par.
pub fn on_opening(
    settings: &Settings,
    list: &str,
    lexicon: &Lexicon,
    placed: Vec<char>,
) -> Result<Deal> {
    let opening = opening(lexicon, &placed)?;
    let par = Solver::new(&opening).par(&opening, Budget::REPLY);
    let difficulty = settings.difficulty;
    let host = settings.host.unwrap_or(difficulty.host());
    let lives = settings
        .lives
        .unwrap_or(par.upper() + 1 + difficulty.slack());
    let is_standard = settings.seed.is_none() && settings.lives.is_none() && !settings.blank;
    let opponent = Opponent::Evil {
        host,
        ties: settings.ties,
    };
    let terms = Terms {
        placed,
        difficulty: Some(difficulty),
        par: Some(Target {
            misses: par.upper(),
            proved: par.is_proved(),
        }),
        ranked: is_standard && host == difficulty.host(),
        ..Terms::new(settings.mode, list, opponent, Some(lives))
    };
    Deal::new(terms, lexicon)
}

/// Draws one of all the ways to place a letter that leave enough words, and still narrow them down.
fn draw_placement(position: &Position, dice: &mut Dice) -> Option<(char, Family)> {
    let fiftieth = position.lexicon().words().len() / 50;
    let fewest = fiftieth.clamp(*FEWEST_WORDS_LEFT.start(), *FEWEST_WORDS_LEFT.end());
    let allowed = fewest..position.words().len();
    let mut placements = Vec::new();
    for &letter in position.lexicon().alphabet().letters() {
        let families = position.families(&Guess::Letter(letter));
        for family in families.unwrap_or_default() {
            if !family.is_miss() && allowed.contains(&family.position().words().len()) {
                placements.push((letter, family));
            }
        }
    }
    dice.pick(&placements).cloned()
}

/// The list's clue for each of the lexicon's words that has one.
fn clues(list: &WordList, pool: &Pool, lexicon: &Lexicon) -> BTreeMap<String, String> {
    if !list.has_clues() {
        return BTreeMap::new();
    }
    let words: HashSet<&str> = lexicon.words().collect();
    let mut clues = BTreeMap::new();
    for entry in pool.entries() {
        if let Some(clue) = entry.hint()
            && words.contains(entry.text)
        {
            clues.entry(entry.text.to_owned()).or_insert(clue);
        }
    }
    clues
}
