//! The review in words.

use super::count;
use crate::session::{Review, Step, Verdict};

pub const COLUMNS: [&str; 7] = [
    "Move",
    "Guess",
    "Outline",
    "Words",
    "Gave away",
    "Better",
    "Ducked",
];

/// A step under [`COLUMNS`]. Moves count from 1.
pub fn row(number: usize, step: &Step) -> [String; 7] {
    let outcome = if step.turn.is_miss() { "miss" } else { "hit" };
    [
        number.to_string(),
        format!("{} {outcome}", step.turn.guess),
        step.outline.clone(),
        step.words.to_string(),
        match step.gave_away {
            0 => String::new(),
            misses => misses.to_string(),
        },
        step.better.map(String::from).unwrap_or_default(),
        step.ducked.join(", "),
    ]
}

/// The same as a sentence.
pub fn sentence(number: usize, step: &Step) -> String {
    let words = count(step.words as u64, "word", "words");
    let mut parts = vec![format!(
        "Move {number}: {}, leaving {words}",
        super::turn(&step.turn)
    )];
    if !step.ducked.is_empty() {
        parts.push(format!("The host ducked {}", step.ducked.join(", ")));
    }
    if step.gave_away > 0 {
        parts.push(format!(
            "It gave away {}",
            count(step.gave_away, "miss", "misses")
        ));
    }
    parts.extend(step.better.map(|letter| format!("Better was {letter}")));
    parts.join(". ") + "."
}

pub fn opening(review: &Review) -> String {
    format!(
        "The host began with {}.",
        count(review.words as u64, "word", "words")
    )
}

pub fn verdict(review: &Review) -> String {
    let blame = |number: usize| {
        let step = &review.steps[number - 1];
        let better = step.better.map(|letter| format!("; {letter} was better"));
        format!(
            "move {number} ({}){}.",
            step.turn.guess,
            better.unwrap_or_default()
        )
    };
    match review.verdict {
        Verdict::LostAt(number) => format!("The game stopped being winnable at {}", blame(number)),
        Verdict::LostBy(number) => format!("The game stopped being winnable by {}", blame(number)),
        Verdict::NeverWinnable => {
            "With so few lives the game was never winnable against a perfect host.".to_owned()
        }
        Verdict::Won => match review.steps.iter().map(|step| step.gave_away).sum() {
            0 => "No guess is known to have given a miss away.".to_owned(),
            misses => format!(
                "Your guesses gave away {}.",
                count(misses, "miss", "misses")
            ),
        },
    }
}
