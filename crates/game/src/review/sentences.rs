//! The review in words.

use messages::say;

use super::analysis::{Review, Verdict};
use super::step::Step;
use crate::screen;

/// The headings of the table of moves.
pub fn columns() -> [String; 7] {
    [
        say!("review-move"),
        say!("review-guess"),
        say!("review-outline"),
        say!("review-words"),
        say!("review-gave-away"),
        say!("review-better"),
        say!("review-ducked"),
    ]
}

/// A step under the [`columns`]. Moves count from 1.
pub fn row(number: usize, step: &Step) -> [String; 7] {
    let guess = &step.turn.guess;
    [
        number.to_string(),
        if step.turn.is_miss() {
            say!("review-miss", guess = guess)
        } else {
            say!("review-hit", guess = guess)
        },
        step.outline.clone(),
        step.words.to_string(),
        if step.gave_away > 0 {
            step.gave_away.to_string()
        } else {
            String::new()
        },
        step.better.iter().map(|better| better.letter).collect(),
        step.ducked.join(", "),
    ]
}

/// What a [`row`] says, as sentences.
pub fn sentence(number: usize, step: &Step) -> String {
    let turn = screen::sentences::turn(&step.turn);
    let mut sentences = vec![say!(
        "step",
        number = number,
        turn = turn,
        words = step.words
    )];
    if !step.ducked.is_empty() {
        sentences.push(say!("step-ducked", words = step.ducked.join(", ")));
    }
    if step.gave_away > 0 {
        sentences.push(say!("step-gave-away", misses = step.gave_away));
    }
    if let Some(better) = &step.better {
        sentences.push(say!("step-better", letter = better.letter.to_string()));
    }
    sentences.join(" ")
}

/// Why another letter was better, if one was.
pub fn why(step: &Step) -> Option<String> {
    let better = step.better.as_ref()?;
    let letter = better.letter.to_string();
    let hiding = say!(
        "why-hiding",
        guess = &step.turn.guess,
        words = better.hiding.join(", "),
        count = step.words,
        others = step.words - better.hiding.len()
    );
    let remedy = if better.is_safe {
        say!("why-safe", letter = letter, count = step.words)
    } else if better.families > 1 {
        say!("why-splits", letter = letter, families = better.families)
    } else {
        say!("why-rules-out", letter = letter)
    };
    let cost = say!(
        "why-cost",
        forced = step.forced,
        better = step.forced - step.gave_away
    );
    Some(format!("{hiding} {remedy} {cost}"))
}

/// How many words the host began with.
pub fn opening(review: &Review) -> String {
    say!("review-opening", words = review.words)
}

/// The words that still fitted when a game was lost.
pub fn left(review: &Review) -> Option<String> {
    if review.verdict == Verdict::Won {
        return None;
    }
    let count = review.steps.last()?.words;
    Some(say!(
        "review-left",
        count = count,
        words = review.left.join(", "),
        others = count - review.left.len()
    ))
}

/// Where the game was lost, or what a win gave away.
pub fn verdict(review: &Review) -> String {
    match review.verdict {
        Verdict::Won => verdict_on_win(review),
        Verdict::NeverWinnable => say!("verdict-never"),
        Verdict::LostAt(number) => verdict_on_loss(review, number, "at"),
        Verdict::LostBy(number) => verdict_on_loss(review, number, "by"),
    }
}

fn verdict_on_loss(review: &Review, number: usize, sure: &str) -> String {
    let step = &review.steps[number - 1];
    let guess = &step.turn.guess;
    match &step.better {
        Some(better) => say!(
            "verdict-lost-better",
            sure = sure,
            number = number,
            guess = guess,
            letter = better.letter.to_string()
        ),
        None => say!("verdict-lost", sure = sure, number = number, guess = guess),
    }
}

fn verdict_on_win(review: &Review) -> String {
    let gave_away: u64 = review.steps.iter().map(|step| step.gave_away).sum();
    let verdict = say!("verdict-won", misses = gave_away);
    match review.handed_back {
        0 => verdict,
        misses => verdict + " " + &say!("verdict-handed-back", misses = misses),
    }
}
