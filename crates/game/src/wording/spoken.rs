//! A game in words alone, for a screen reader.

use std::collections::BTreeSet;

use crate::deal::Mode;
use crate::session::{KeyState, Tile, TileKind, View};
use messages::say;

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
    let parts = [
        Some(super::heading(view)),
        view.category
            .as_ref()
            .map(|name| say!("line-category", category = name)),
        view.meaning
            .as_ref()
            .map(|meaning| say!("line-meaning", meaning = meaning)),
        view.par
            .map(|par| say!("spoken-par", par = super::par(par))),
        Some(say!("spoken-letters", count = letters.count())),
    ];
    format!("{} {}", sentences(parts), state(view))
}

pub fn state(view: &View) -> String {
    let lives = say!("spoken-lives", count = view.lives_left());
    sentences([
        Some(outline(view)),
        Some(lives),
        points(view).filter(|_| view.mode == Mode::Puzzle),
    ])
}

/// The unguessed letters on each phone key that the outline shows: "Key 2: a, c. Key 8: t, u, v."
pub fn keypad(view: &View) -> Option<String> {
    let hidden = view.tiles.iter().filter(|it| it.kind == TileKind::Keypad);
    let digits: BTreeSet<_> = hidden.flat_map(|tile| tile.text.chars()).collect();
    let sentence = |digit: char| {
        let unused = view.keys.iter().filter(|key| key.state == KeyState::Unused);
        let on_key = unused.filter(|key| key.digit == Some(digit));
        let letters: Vec<_> = on_key.map(|key| key.letter.to_string()).collect();
        Some(say!(
            "spoken-key-letters",
            digit = digit.to_string(),
            letters = letters.join(", ")
        ))
    };
    (!digits.is_empty()).then(|| sentences(digits.into_iter().map(sentence)))
}

pub fn outline(view: &View) -> String {
    view.tiles.iter().map(tile).collect::<Vec<_>>().join(", ")
}

/// What a glance at the screen would add to the [`state`].
pub fn details(view: &View) -> String {
    let missed = view.keys.iter().filter(|key| key.state == KeyState::Miss);
    let missed: Vec<String> = missed.map(|key| key.letter.to_string()).collect();
    sentences([
        Some(say!(
            "spoken-missed",
            count = missed.len(),
            letters = missed.join(", ")
        )),
        points(view).filter(|_| view.mode != Mode::Puzzle),
        view.words_left
            .map(|words| say!("spoken-words-fit", count = words)),
    ])
}

fn points(view: &View) -> Option<String> {
    view.points
        .map(|points| say!("spoken-points", points = super::tenths(points)))
}

/// A full stop makes a screen reader pause.
fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(". ") + "."
}

/// Screen readers skip most punctuation, so it is named.
fn tile(tile: &Tile) -> String {
    let text = tile.text.as_str();
    let symbol = match (tile.kind, text) {
        (TileKind::Keypad, _) => return say!("spoken-key", digit = text),
        (TileKind::Symbol, _) if text.starts_with(char::is_numeric) => {
            return say!("spoken-digit", digit = text);
        }
        (TileKind::Blank, _) => "blank",
        (_, " ") => "space",
        (_, "-") => "hyphen",
        (_, "'" | "’") => "apostrophe",
        (_, ",") => "comma",
        (_, ".") => "full-stop",
        (_, ":") => "colon",
        (_, "!") => "exclamation",
        (_, "?") => "question",
        _ => return text.to_owned(),
    };
    say!("spoken-symbol", symbol = symbol)
}
