//! From settings to a deal.

use std::sync::Arc;

use dice::Dice;
use lists::{WordList, built_in};
use rules::Alphabet;

use super::honest::{self, Met};
use super::{evil, opening::Deal};
use crate::settings::{Mode, Settings};
use crate::{Fault, Result};

/// Draws any game but the daily one.
///
/// An honest game avoids the answers in `met`, and adds its own. An evil one searches for its par.
pub fn draw(settings: &Settings, list: &WordList, met: &mut Met, dice: &mut Dice) -> Result<Deal> {
    let dice = &mut dice.or_seeded(settings.seed);
    if settings.mode.is_evil() {
        evil::draw(settings, list, dice)
    } else {
        honest::draw(settings, list, met, dice)
    }
}

/// The built-in list that serves a game, in the language that the settings name.
pub fn built_in_list(settings: &Settings) -> Result<Arc<WordList>> {
    let alphabet = Alphabet::for_language(&settings.list.0).ok_or(Fault::NoSuchList)?;
    let code = alphabet.code();
    let list = match (settings.mode, &settings.category) {
        (Mode::Daily, _) => built_in::daily_words(code),
        (Mode::Evil, None) => built_in::evil_words(code),
        (Mode::Classic, None) => built_in::words(code),
        _ => built_in::puzzles(code).or_else(|| built_in::words(code)),
    };
    let missing = || Fault::NoBuiltInList {
        language: lists::language_name(&alphabet),
        codes: built_in::LANGUAGES.join("|"),
    };
    Ok(list.ok_or_else(missing)??)
}
