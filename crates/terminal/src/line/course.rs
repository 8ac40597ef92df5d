//! `hangman FILE` on a word list: the evil hangman course's dialogue. It stores nothing.

use std::sync::Arc;

use anyhow::Result;
use game::deal::{Deal, Pool};
use game::session::{Command, Session};
use game::settings::Settings;
use game::text;
use lists::WordList;
use messages::say;
use num_bigint::BigUint;
use rules::Shape;
use store::system;

use super::narrator::{Evil, Narrator, Spoken};
use crate::console::Console;
use crate::launch::Style;

const WELCOME: [&str; 2] = [
    "*** Welcome to (Evil) Hangman ***",
    "*** You are going to play against the computer ***",
];

/// Plays the course's game, and asks for the length and the lives unless the settings give them.
pub fn course(list: &WordList, settings: &Settings, style: Style) -> Result<()> {
    let console = Console::exact();
    let pool = Pool::new(list, settings.category.as_deref())?;
    // A length that the list lacks is refused before anything is printed.
    let chosen = match settings.length {
        Some(length) => Some(pool.lexicon(&Shape::word(length))?),
        None => None,
    };

    console.say(WELCOME)?;
    let lexicon = match chosen {
        Some(lexicon) => lexicon,
        None => pool.lexicon(&choose_shape(&console, &pool, settings)?)?,
    };
    let lives = match settings.lives {
        Some(lives) => BigUint::from(lives),
        None => console.ask_for("How many total guesses?", whole_number)?,
    };

    // No alphabet has enough letters to tell this many lives from more.
    let playable_lives = u64::try_from(&lives).unwrap_or(u64::MAX);
    let deal = Deal::course(&lexicon, settings.ties, playable_lives)?;
    let mut session = Session::new(String::new(), Arc::new(deal), Vec::new())?;
    let evil = Evil {
        lives,
        hide_count: style.hide_count,
    };
    let narrator: &dyn Narrator = if style.spoken { &Spoken } else { &evil };

    console.say(narrator.opening(&session.view()))?;
    while !session.is_over() {
        let guess = Command::Letter(console.ask(&say!("line-ask-letter"))?);
        let refusal = session.apply(&guess).err();
        console.say(narrator.outcome(&session.view(), &guess, refusal.as_ref(), None))?;
    }
    Ok(())
}

/// Asks for a length if a list of words has several, and draws a shape for a list of phrases.
fn choose_shape(console: &Console, pool: &Pool, settings: &Settings) -> Result<Shape> {
    let mut words = 0;
    let mut phrases = 0;
    let mut lengths = Vec::new();
    for (shape, count) in pool.shapes() {
        if shape.is_word() {
            words += count;
            lengths.push(shape.letters());
        } else {
            phrases += count;
        }
    }
    if words < phrases {
        return Ok(pool.draw_shape(|_| true, &mut system::dice().or_seeded(settings.seed)));
    }
    if let [only] = lengths[..] {
        return Ok(Shape::word(only));
    }
    console.ask_for("Word length?", |typed| match typed.parse() {
        Ok(length) if lengths.contains(&length) => Ok(Shape::word(length)),
        _ => Err(format!(
            "The list has words of length {}",
            text::ranges(&lengths)
        )),
    })
}

fn whole_number(typed: &str) -> Result<BigUint, String> {
    match typed.parse() {
        Ok(number) if number > BigUint::ZERO && !typed.contains('_') => Ok(number),
        _ => Err("Type a whole number above zero".to_owned()),
    }
}
