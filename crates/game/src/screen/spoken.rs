//! A game in words alone, for a screen reader.

use std::collections::BTreeSet;

use messages::say;

use super::sentences;
use crate::session::{KeyState, Tile, TileKind, View};
use crate::settings::Mode;
use crate::text;

/// The latest guess and where it leaves the game: "a is letter 2. blank, a, blank. 6 lives."
pub fn turn(view: &View) -> String {
    match view.turns.last() {
        Some(turn) => format!("{}. {}", sentences::turn(turn), state(view)),
        None => opening(view),
    }
}

/// The game, its size, and where it stands.
pub fn opening(view: &View) -> String {
    let letters = view
        .tiles
        .iter()
        .filter(|tile| tile.kind != TileKind::Symbol);
    let mut parts = vec![sentences::heading(view)];
    if let Some(name) = &view.category {
        parts.push(say!("line-category", category = name));
    }
    if let Some(par) = view.par {
        parts.push(say!("spoken-par", par = par.text()));
    }
    parts.push(say!("spoken-letters", count = letters.count()));
    format!("{} {}", join(&parts), state(view))
}

/// The outline and the lives, and in a puzzle the points.
pub fn state(view: &View) -> String {
    let mut parts = vec![
        outline(view),
        say!("spoken-lives", count = view.lives_left()),
    ];
    if view.mode == Mode::Puzzle {
        parts.extend(points(view));
    }
    join(&parts)
}

/// The unguessed letters on each phone key that the outline shows: "Key 2: a, c. Key 8: t, u, v."
pub fn keypad(view: &View) -> Option<String> {
    let hidden = view
        .tiles
        .iter()
        .filter(|tile| tile.kind == TileKind::Keypad);
    let digits: BTreeSet<_> = hidden.flat_map(|tile| tile.text.chars()).collect();
    let mut parts = Vec::new();
    for digit in digits {
        let unused = view.keys.iter().filter(|key| key.state == KeyState::Unused);
        let on_key = unused.filter(|key| key.digit == Some(digit));
        let letters: Vec<_> = on_key.map(|key| key.letter.to_string()).collect();
        parts.push(say!(
            "spoken-key-letters",
            digit = digit.to_string(),
            letters = letters.join(", ")
        ));
    }
    (!parts.is_empty()).then(|| join(&parts))
}

/// The tiles, one by one: "blank, a, blank".
pub fn outline(view: &View) -> String {
    view.tiles.iter().map(tile).collect::<Vec<_>>().join(", ")
}

/// What a glance at the screen would add to the [`state`].
pub fn details(view: &View) -> String {
    let missed = view.keys.iter().filter(|key| key.state == KeyState::Miss);
    let missed: Vec<String> = missed.map(|key| key.letter.to_string()).collect();
    let mut parts = vec![say!(
        "spoken-missed",
        count = missed.len(),
        letters = missed.join(", ")
    )];
    if view.mode != Mode::Puzzle {
        parts.extend(points(view));
    }
    if let Some(words) = view.words_left {
        parts.push(say!("spoken-words-fit", count = words));
    }
    join(&parts)
}

fn points(view: &View) -> Option<String> {
    view.points
        .map(|points| say!("spoken-points", points = text::tenths(points)))
}

/// Ends each part with a full stop, which makes a screen reader pause.
fn join(parts: &[String]) -> String {
    parts.join(". ") + "."
}

/// Says one tile. Screen readers skip most punctuation, so it is named.
fn tile(tile: &Tile) -> String {
    let text = tile.text.as_str();
    if tile.kind == TileKind::Keypad {
        return say!("spoken-key", digit = text);
    }
    if tile.kind == TileKind::Symbol && text.starts_with(char::is_numeric) {
        return say!("spoken-digit", digit = text);
    }
    let symbol = match (tile.kind, text) {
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
