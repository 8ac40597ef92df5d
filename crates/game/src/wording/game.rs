//! A game in words.

use jiff::civil::Date;

use crate::deal::{Difficulty, Mode, Picture, Scope, Target};
use crate::moves::Hint;
use crate::player::Name;
use crate::session::{Board, Record, Turn, Unranked, View};
use crate::{daily_number, id, link};
use lists::built_in;
use messages::say;

pub fn title(picture: Picture) -> String {
    say!("title", picture = id(picture))
}

pub fn mode(mode: Mode) -> String {
    say!("mode", mode = id(mode))
}

pub fn pitch(mode: Mode) -> String {
    say!("pitch", mode = id(mode))
}

pub fn difficulty(difficulty: Difficulty) -> String {
    say!("difficulty", level = id(difficulty))
}

pub fn difficulty_pitch(difficulty: Difficulty) -> String {
    say!("difficulty-pitch", level = id(difficulty))
}

pub fn picture(picture: Picture) -> String {
    say!("picture", picture = id(picture))
}

pub fn scope(scope: Scope) -> String {
    say!("scope", scope = id(scope))
}

/// A list by the name that a record or a room holds.
pub fn list(stored: &str) -> String {
    match built_in::language_of(stored) {
        Some(alphabet) => say!("built-in-list", language = super::language(alphabet)),
        None => stored.to_owned(),
    }
}

pub fn name(stored: &str) -> String {
    if stored == Name::default().as_str() {
        say!("no-name")
    } else {
        stored.to_owned()
    }
}

pub fn date(date: Date) -> String {
    say!(
        "date",
        iso = date.to_string(),
        year = date.year().to_string(),
        month = date.month(),
        day = date.day()
    )
}

/// With one decimal.
pub fn tenths(number: f64) -> String {
    format!("{number:.1}").replace('.', &say!("decimal-point"))
}

pub fn board(board: Board) -> String {
    match board {
        Board::Daily => mode(Mode::Daily),
        Board::Evil(level) => say!("heading-evil", level = difficulty(level)),
        Board::Puzzle => mode(Mode::Puzzle),
        Board::Classic => mode(Mode::Classic),
        Board::Learn => mode(Mode::Learn),
    }
}

/// A day's game by its number, or by its date if it is older than the numbers.
pub fn daily(day: Date) -> String {
    match daily_number::of(day) {
        number @ 1.. => say!("daily-numbered", number = number.to_string()),
        _ => say!("heading-daily", date = date(day)),
    }
}

/// Which game this is: "Evil, hard" or "Daily 2026-12-25".
pub fn heading(view: &View) -> String {
    let game = match view.date {
        Some(day) => say!("heading-daily", date = date(day)),
        None => board(Board::of(view.mode, view.difficulty)),
    };
    if view.practice {
        say!("heading-practice", game = game)
    } else {
        game
    }
}

/// What a newcomer needs to know before the first guess.
pub fn premise(view: &View) -> String {
    match (view.mode, &view.meaning) {
        (Mode::Learn, None) => say!("premise-no-meaning"),
        (mode, _) => say!("premise", mode = id(mode)),
    }
}

pub fn par(par: Target) -> String {
    if par.proved {
        par.misses.to_string()
    } else {
        say!("par-at-most", par = par.misses)
    }
}

/// As in golf: "+2", "par" or "-1".
pub fn over_par(over: i64) -> String {
    if over == 0 {
        say!("on-par")
    } else {
        format!("{over:+}")
    }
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
    let (won, misses) = (view.ending.as_ref()?.won, view.misses);
    Some(match (view.points, view.par) {
        _ if view.shown => say!("shown", misses = misses),
        (Some(points), _) if won => say!("won-points", points = tenths(points)),
        (Some(points), _) => say!("lost-points", points = tenths(points)),
        (None, Some(target)) if won => match target.exceeded_by(misses) {
            0 => say!("won-on-par", misses = misses),
            over @ 1.. => say!("won-over-par", misses = misses, over = over),
            under => say!("won-under-par", misses = misses, under = -under),
        },
        (None, Some(target)) => say!("lost-par", misses = misses, par = par(target)),
        (None, None) if won => say!("won-misses", misses = misses),
        (None, None) => say!("lost-misses", misses = misses),
    })
}

/// Where a win stands, given its place in the top ten if it has one.
pub fn standing(record: &Record, place: Option<usize>) -> Option<String> {
    let board = board(record.board());
    (record.won && record.game != Mode::Learn).then(|| match (place, record.unranked) {
        (Some(place), _) => say!("ranked", place = place, board = board),
        (None, None) => say!("outside-top-ten", board = board),
        (None, Some(Unranked::Hint)) => say!("unranked-hint"),
        (None, Some(Unranked::Practice)) if record.daily.is_none() => say!("unranked-retry"),
        (None, Some(Unranked::Practice)) => say!("unranked-practice"),
        (None, Some(Unranked::Custom)) if record.list == link::LIST_NAME => say!("unranked-link"),
        (None, Some(Unranked::Custom)) => say!("unranked-custom"),
    })
}

/// Ascending numbers, in short: "2 to 5, 8".
pub fn ranges(numbers: &[usize]) -> String {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, _, .., last] => say!("range", first = first, last = last),
        _ => run
            .iter()
            .map(usize::to_string)
            .collect::<Vec<_>>()
            .join(", "),
    });
    runs.collect::<Vec<_>>().join(", ")
}
