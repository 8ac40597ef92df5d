//! Drawing an evil game: a shape, an opening, and lives to suit its par.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::settings::EVIL_LENGTHS;
use super::{Deal, Mode, Opponent, Pool, Settings, Target, Terms};
use crate::Result;
use dice::Dice;
use lists::{WordList, built_in};
use rules::{Budget, Family, Guess, Lexicon, Position, Shape, Solver};

const MOST_LETTERS_PLACED: usize = 2;
/// A letter is placed only if it leaves the host a fiftieth of the words to dodge among, kept
/// within these bounds.
const FEWEST_WORDS_LEFT: (usize, usize) = (30, 100);

/// The daily game's list, for an evil game that nobody could ask for again. It has no inflections
/// such as "crumples". A seed keeps the large list, so that it draws what it always drew.
pub fn practice_words(settings: &Settings) -> Option<anyhow::Result<Arc<WordList>>> {
    let is_usual = settings.mode == Mode::Evil
        && settings.seed.is_none()
        && settings.category.is_none()
        && !settings.blank
        && settings
            .length
            .is_none_or(|length| EVIL_LENGTHS.contains(&length));
    built_in::daily_words(settings.list.language().filter(|_| is_usual)?)
}

pub fn draw(settings: &Settings, list: &WordList, dice: &mut Dice) -> Result<Deal> {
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
    let mut deal = on_opening(settings, list.name(), &lexicon, placed)?;
    deal.terms.category = pool.category().map(str::to_owned);
    deal.terms.clues = clues(list, &pool, &lexicon);
    Ok(deal)
}

/// The game on these words, which all hold the `placed` letters alike. It searches for par.
pub fn on_opening(
    settings: &Settings,
    list: &str,
    lexicon: &Lexicon,
    placed: Vec<char>,
) -> Result<Deal> {
    let opening = super::opening(lexicon, &placed)?;
    let par = Solver::new(&opening).par(&opening, Budget::REPLY);
    let (difficulty, ties) = (settings.difficulty, settings.ties);
    let host = settings.host.unwrap_or(difficulty.host());
    let lives = settings
        .lives
        .unwrap_or(par.upper() + 1 + difficulty.slack());
    let is_standard = settings.seed.is_none() && settings.lives.is_none() && !settings.blank;
    let terms = Terms {
        placed,
        difficulty: Some(difficulty),
        par: Some(Target {
            misses: par.upper(),
            proved: par.is_proved(),
        }),
        date: settings.date.filter(|_| settings.mode == Mode::Daily),
        ranked: is_standard && host == difficulty.host(),
        ..Terms::new(settings.mode, list, Opponent::Evil { host, ties }, lives)
    };
    Deal::new(terms, lexicon)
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

fn clues(list: &WordList, pool: &Pool, lexicon: &Lexicon) -> BTreeMap<String, String> {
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
