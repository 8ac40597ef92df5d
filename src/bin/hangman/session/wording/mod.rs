//! The sentences that all the front ends share.

pub mod review;
pub mod scores;
pub mod spoken;

use std::fmt;

use evil_hangman::Error;

use super::{
    Board, Difficulty, Hint, Mode, Par, Picture, Record, Refusal, Score, Turn, Unranked, View,
};

pub fn title(picture: Picture) -> &'static str {
    match picture {
        Picture::Gallows => "Hangman",
        Picture::Neutral => "Liftoff",
    }
}

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Daily => "Daily",
        Mode::Evil => "Evil",
        Mode::Puzzle => "Puzzle",
        Mode::Classic => "Classic",
    }
}

pub fn pitch(mode: Mode) -> &'static str {
    match mode {
        Mode::Daily => "Today's evil game, the same for everybody",
        Mode::Evil => "The host cheats, but can always be beaten",
        Mode::Puzzle => "Words and phrases as phone-keypad digits",
        Mode::Classic => "One honest word and six lives",
    }
}

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "easy",
        Difficulty::Normal => "normal",
        Difficulty::Hard => "hard",
        Difficulty::Flawless => "flawless",
    }
}

pub fn difficulty_pitch(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "A careless cheat: win about 2 games in 3",
        Difficulty::Normal => "A perfect cheat: win about 1 game in 3",
        Difficulty::Hard => "A perfect cheat: win about 1 game in 8",
        Difficulty::Flawless => "A perfect cheat, and not a life to spare",
    }
}

pub fn picture(picture: Picture) -> &'static str {
    match picture {
        Picture::Gallows => "gallows",
        Picture::Neutral => "neutral",
    }
}

pub fn board(board: Board) -> String {
    match board {
        Board::Daily => mode(Mode::Daily).to_owned(),
        Board::Evil(level) => format!("{}, {}", mode(Mode::Evil), difficulty(level)),
        Board::Puzzle => mode(Mode::Puzzle).to_owned(),
        Board::Classic => mode(Mode::Classic).to_owned(),
    }
}

/// Which game this is: "Evil, hard" or "Daily 2026-12-25".
pub fn heading(view: &View) -> String {
    let name = mode(view.mode);
    match (view.date, view.difficulty) {
        (Some(date), _) if view.practice => format!("{name} {date}, practice"),
        (Some(date), _) => format!("{name} {date}"),
        (None, Some(level)) => format!("{name}, {}", difficulty(level)),
        (None, None) => name.to_owned(),
    }
}

/// What a newcomer needs to know before the first guess.
pub fn premise(mode: Mode) -> &'static str {
    match mode {
        Mode::Daily | Mode::Evil => {
            "The host has no word yet, and dodges your guesses. Par is the most misses that perfect play needs."
        }
        Mode::Puzzle => "Each digit is the phone key of a hidden letter. A miss costs 15 points.",
        Mode::Classic => "Guess the word a letter at a time. A miss costs 15 points.",
    }
}

pub fn par(par: Par) -> String {
    if par.proved {
        par.misses.to_string()
    } else {
        format!("at most {}", par.misses)
    }
}

/// As in golf: "+2", "par" or "-1".
pub fn over_par(over: i64) -> String {
    match over {
        0 => "par".to_owned(),
        _ => format!("{over:+}"),
    }
}

/// A game's figure on its board.
pub fn score(score: &Score) -> String {
    match score.over_par {
        Some(over) => over_par(over),
        None => format!("{:.1}", score.points.unwrap_or_default()),
    }
}

/// What a guess found: "a is letters 2 and 5".
pub fn turn(turn: &Turn) -> String {
    let guess = &turn.guess;
    let places: Vec<String> = turn.places.iter().map(|at| (at + 1).to_string()).collect();
    match (turn.whole_word, places.as_slice()) {
        (true, []) => format!("{guess} is not the answer"),
        (true, _) => format!("{guess} is the answer"),
        (false, []) => format!("{guess} is not in the answer"),
        (false, [only]) => format!("{guess} is letter {only}"),
        (false, [most @ .., last]) => format!("{guess} is letters {} and {last}", most.join(", ")),
    }
}

pub fn hint(hint: &Hint) -> String {
    match hint {
        Hint::Clue(clue) => format!("Hint: {clue}"),
        Hint::Letter(letter) => format!("Hint: try {letter}"),
    }
}

/// How a finished game went, with its score.
pub fn result(view: &View) -> Option<String> {
    let won = view.ending.as_ref()?.won;
    let verb = if won { "won" } else { "lost" };
    let misses = count(view.misses, "miss", "misses");
    Some(match (view.points, view.par) {
        (Some(points), _) => format!("You {verb} with {points:.1} points"),
        (None, Some(target)) if won => match target.exceeded_by(view.misses) {
            0 => format!("You won with {misses}, right on par"),
            over @ 1.. => format!("You won with {misses}, {over} over par"),
            under => format!("You won with {misses}, {} under par", -under),
        },
        (None, Some(target)) => format!("You lost after {misses}; par was {}", par(target)),
        (None, None) => format!("You {verb} with {misses}"),
    })
}

/// Where a win stands, given its place in the top ten if it has one.
pub fn standing(record: &Record, place: Option<usize>) -> Option<String> {
    let board = board(record.board());
    record.won.then(|| match (place, record.unranked) {
        (Some(place), _) => format!("Number {place} in the top ten ({board})"),
        (None, None) => format!("Outside the top ten ({board})"),
        (None, Some(Unranked::Hint)) => "Not ranked: a hint was used".to_owned(),
        (None, Some(Unranked::Practice)) => "Not ranked: only the first try counts".to_owned(),
        (None, Some(Unranked::Custom)) => {
            "Not ranked: the seed, lives, host or opening was your own".to_owned()
        }
    })
}

/// A finished daily game in a few lines that name no letter.
pub fn share(view: &View, picture: Picture) -> Option<[String; 3]> {
    let (ending, target) = (view.ending.as_ref()?, view.date.and(view.par)?);
    let outcome = if ending.won { "Won" } else { "Lost" };
    let misses = count(view.misses, "miss", "misses");
    let helped = match view.hints_used {
        0 => String::new(),
        hints => format!(", {}", count(hints as u64, "hint", "hints")),
    };
    let mark = |turn: &Turn| if turn.is_miss() { '○' } else { '●' };
    Some([
        format!("{} {} ({})", title(picture), heading(view), view.language),
        format!("{outcome}: {misses}, par {}{helped}", par(target)),
        view.turns.iter().map(mark).collect(),
    ])
}

pub fn count(number: u64, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// Ascending numbers, in short: "2 to 5, 8".
pub fn ranges(numbers: &[usize]) -> String {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, _, .., last] => format!("{first} to {last}"),
        _ => Vec::from_iter(run.iter().map(usize::to_string)).join(", "),
    });
    runs.collect::<Vec<_>>().join(", ")
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::RepeatedLetter(typed) => write!(out, "Letter {typed} was given before"),
            Self::PlacedLetter(typed) => write!(out, "Letter {typed} was shown from the start"),
            Self::RepeatedWord => write!(out, "That word was given before"),
            Self::NoWord => write!(out, "Type the whole answer, as one word or phrase"),
            Self::Other(Error::NotOneLetter) => write!(out, "Type exactly one letter"),
            Self::Other(Error::GameOver) => write!(out, "The game is over"),
            Self::Other(error) => error.fmt(out),
        }
    }
}
