//! A game in words alone, for a screen reader.

use std::collections::BTreeSet;

use super::count;
use crate::session::{KeyState, Mode, Tile, TileKind, View};

/// The latest guess and where it leaves the game: "a is letter 2. blank, a, blank. 6 lives."
pub fn turn(view: &View) -> String {
    match view.turns.last() {
        Some(turn) => format!("{}. {}", super::turn(turn), state(view)),
        None => opening(view),
    }
}

/// The game, its size, and where it stands.
pub fn opening(view: &View) -> String {
    let letters = view
        .tiles
        .iter()
        .filter(|tile| tile.kind != TileKind::Symbol);
    let mut parts = vec![super::heading(view)];
    parts.extend(view.category.iter().map(|name| format!("Category: {name}")));
    parts.extend(view.par.map(|par| format!("Par {}", super::par(par))));
    parts.push(count(letters.count() as u64, "letter", "letters"));
    format!("{}. {}", parts.join(". "), state(view))
}

pub fn state(view: &View) -> String {
    let lives = count(view.lives_left(), "life", "lives");
    match view.points.filter(|_| view.mode == Mode::Puzzle) {
        Some(points) => format!("{}. {lives}. {points:.1} points.", outline(view)),
        None => format!("{}. {lives}.", outline(view)),
    }
}

/// The unguessed letters on each phone key that the outline shows: "Key 2: a, c. Key 8: t, u, v."
pub fn keypad(view: &View) -> Option<String> {
    let hidden = view.tiles.iter().filter(|it| it.kind == TileKind::Keypad);
    let digits = BTreeSet::from_iter(hidden.flat_map(|tile| tile.text.chars()));
    let sentence = |digit: char| {
        let unused = view.keys.iter().filter(|key| key.state == KeyState::Unused);
        let on_key = unused.filter(|key| key.digit == Some(digit));
        let letters = Vec::from_iter(on_key.map(|key| key.letter.to_string()));
        format!("Key {digit}: {}.", letters.join(", "))
    };
    let sentences = Vec::from_iter(digits.into_iter().map(sentence));
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

pub fn outline(view: &View) -> String {
    Vec::from_iter(view.tiles.iter().map(tile)).join(", ")
}

/// What a glance at the screen would add to the [`state`].
pub fn details(view: &View) -> String {
    let missed = view.keys.iter().filter(|key| key.state == KeyState::Miss);
    let missed: Vec<String> = missed.map(|key| key.letter.to_string()).collect();
    let mut parts = vec![match missed.as_slice() {
        [] => "No letter missed".to_owned(),
        _ => format!("Missed: {}", missed.join(", ")),
    }];
    let points = view.points.filter(|_| view.mode != Mode::Puzzle);
    parts.extend(points.map(|points| format!("{points:.1} points")));
    parts.extend(
        view.words_left
            .map(|words| count(words as u64, "word fits", "words fit")),
    );
    parts.join(". ") + "."
}

/// Screen readers skip most punctuation, so it is named.
fn tile(tile: &Tile) -> String {
    let text = tile.text.as_str();
    let name = match (tile.kind, text) {
        (TileKind::Keypad, _) => return format!("key {text}"),
        (TileKind::Symbol, _) if text.starts_with(char::is_numeric) => {
            return format!("digit {text}");
        }
        (TileKind::Blank, _) => "blank",
        (_, " ") => "space",
        (_, "-") => "hyphen",
        (_, "'" | "’") => "apostrophe",
        (_, ",") => "comma",
        (_, ".") => "full stop",
        (_, ":") => "colon",
        (_, "!") => "exclamation mark",
        (_, "?") => "question mark",
        _ => text,
    };
    name.to_owned()
}
