//! `hangman FILE` on a word list: the evil hangman course's dialogue. It stores nothing.

use std::sync::Arc;

use anyhow::Result;
use game::deal::{Deal, Picture, Pool, Settings};
use game::player::Player;
use game::screen::Screen;
use game::session::{Command, Session};
use game::wording;
use lists::WordList;
use messages::say;
use num_bigint::BigUint;
use rules::Shape;

use super::console::Console;
use super::narrator::{Evil, Narrator, Spoken};
use crate::launch::Launch;
use crate::system;

const WELCOME: [&str; 2] = [
    "*** Welcome to (Evil) Hangman ***",
    "*** You are going to play against the computer ***",
];

pub fn course(launch: &Launch, list: &WordList) -> Result<()> {
    let (console, settings) = (Console::exact(), &launch.settings);
    let pool = Pool::new(list, settings.category.as_deref())?;
    let chosen = settings
        .length
        .map(|length| pool.lexicon(&Shape::word(length)));
    let chosen = chosen.transpose()?;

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
    let mut session = Session::new(String::new(), Player::default(), Arc::new(deal));
    let hide_count = launch.hide_count;
    let evil = Evil { lives, hide_count };
    let narrator: &dyn Narrator = if launch.spoken { &Spoken } else { &evil };

    console.say(narrator.opening(&session.view()))?;
    while !session.is_over() {
        let guess = Command::Letter(console.ask(&say!("line-ask-letter"))?);
        let refusal = session.apply(&guess).err();
        let screen = Screen::new(&session, Picture::default(), refusal);
        console.say(super::tell(narrator, &screen, &guess))?;
    }
    Ok(())
}

/// A list of words is asked for a length, if it has several. A list of phrases draws a shape.
fn choose_shape(console: &Console, pool: &Pool, settings: &Settings) -> Result<Shape> {
    let shapes = pool.shapes();
    let words = shapes.iter().filter(|(shape, _)| shape.is_word());
    let lengths: Vec<usize> = words.clone().map(|(shape, _)| shape.letters()).collect();
    if 2 * words.map(|(_, count)| count).sum::<usize>() < shapes.values().sum() {
        return Ok(pool.draw_shape(|_| true, &mut system::dice().or_seeded(settings.seed)));
    }
    if let [only] = lengths[..] {
        return Ok(Shape::word(only));
    }
    console.ask_for("Word length?", |typed| match typed.parse() {
        Ok(length) if lengths.contains(&length) => Ok(Shape::word(length)),
        _ => Err(format!(
            "The list has words of length {}",
            wording::ranges(&lengths)
        )),
    })
}

fn whole_number(typed: &str) -> Result<BigUint, String> {
    match typed.parse() {
        Ok(number) if number > BigUint::ZERO && !typed.contains('_') => Ok(number),
        _ => Err("Type a whole number above zero".to_owned()),
    }
}
