//! A game in sentences.

use messages::say;

use crate::daily;
use crate::moves::Hint;
use crate::scores::Board;
use crate::session::{Turn, View};
use crate::text::{id, tenths};

/// Which game this is: "Evil, hard" or "Daily #359, 2026-12-25".
pub fn heading(view: &View) -> String {
    let game = match view.date {
        Some(day) => daily::number::heading(day),
        None => Board::of(view.mode, view.difficulty).name(),
    };
    if view.practice {
        say!("heading-practice", game = game)
    } else {
        game
    }
}

/// What a newcomer needs to know before the first guess.
pub fn premise(view: &View) -> String {
    let premise = say!("premise", mode = id(view.mode));
    if view.points.is_none() || view.mode.is_evil() {
        return premise;
    }
    format!("{premise} {}", say!("premise-points"))
}

/// What a guess found: "a is letters 2 and 5".
pub fn turn(turn: &Turn) -> String {
    let guess = &turn.guess;
    let places: Vec<String> = turn.places.iter().map(|at| (at + 1).to_string()).collect();
    match (turn.whole_word, places.as_slice()) {
        (true, []) => say!("turn-wrong-word", guess = guess),
        (true, _) => say!("turn-right-word", guess = guess),
        (false, []) => say!("turn-miss", guess = guess),
        (false, [only]) => say!("turn-hit", guess = guess, place = only),
        (false, [most @ .., last]) => say!(
            "turn-hits",
            guess = guess,
            places = most.join(", "),
            last = last
        ),
    }
}

pub fn hint(hint: &Hint) -> String {
    match hint {
        Hint::Clue(clue) => say!("hint-clue", clue = clue),
        Hint::Letter(letter) => say!("hint-letter", letter = letter.to_string()),
    }
}

/// How a finished game went, with its score.
pub fn result(view: &View) -> Option<String> {
    let won = view.ending.as_ref()?.won;
    let misses = view.misses;
    if view.shown {
        return Some(say!("shown", misses = misses));
    }
    Some(match (won, view.points, view.par) {
        (true, Some(points), _) => say!("won-points", points = tenths(points)),
        (false, Some(points), _) => say!("lost-points", points = tenths(points)),
        (true, None, Some(target)) => match target.exceeded_by(misses) {
            0 => say!("won-on-par", misses = misses),
            over @ 1.. => say!("won-over-par", misses = misses, over = over),
            under => say!("won-under-par", misses = misses, under = -under),
        },
        (false, None, Some(target)) => say!("lost-par", misses = misses, par = target.text()),
        (true, None, None) => say!("won-misses", misses = misses),
        (false, None, None) => say!("lost-misses", misses = misses),
    })
}
