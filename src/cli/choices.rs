//! The values that flags can take, with their help. Each is named as it is in JSON.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use game::settings::{Difficulty, EvilHost, Mode, Picture};
use messages::Locale;
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// What a link to a list opens.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LinkGame {
    Learn,
    #[serde(untagged)]
    Play(Mode),
}

pub fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    one_of(&[
        (
            "easy",
            "The greedy host; an ordinary player wins about 2 games in 3",
        ),
        ("normal", "The perfect host; about 1 game in 3"),
        ("hard", "The perfect host, and two lives fewer"),
        (
            "flawless",
            "The perfect host and par + 1 lives: it can always be won, but only just",
        ),
    ])
}

pub fn host() -> impl TypedValueParser<Value = EvilHost> {
    one_of(&[
        ("greedy", "Keeps the largest family of words"),
        ("perfect", "Keeps the family that forces the most misses"),
    ])
}

pub fn picture() -> impl TypedValueParser<Value = Picture> {
    one_of(&[
        ("gallows", "The traditional figure"),
        ("neutral", "A rocket, and no word of hanging"),
    ])
}

pub fn game() -> impl TypedValueParser<Value = LinkGame> {
    one_of(&[
        (
            "learn",
            "The meaning is the question, and missed words return",
        ),
        ("classic", "An honest word from its blanks"),
        ("puzzle", "An honest word from its phone-keypad digits"),
        ("evil", "A host that dodges every guess"),
    ])
}

pub fn locale() -> impl TypedValueParser<Value = Locale> {
    let pseudo = PossibleValue::new(Locale::PSEUDO.code()).hide(true);
    let codes = Locale::all().map(|locale| locale.code().into());
    PossibleValuesParser::new(codes.chain([pseudo]))
        .map(|code| Locale::of(&code).unwrap_or_default())
}

fn one_of<T: DeserializeOwned + Clone + Send + Sync + 'static>(
    values: &[(&'static str, &'static str)],
) -> impl TypedValueParser<Value = T> + use<T> {
    let values = values
        .iter()
        .map(|&(name, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(values).try_map(|name| serde_json::from_value(name.into()))
}
