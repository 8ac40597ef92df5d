//! The review in words.

use crate::session::{Review, Step, Verdict};
use messages::say;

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

/// The same as sentences.
pub fn sentence(number: usize, step: &Step) -> String {
    let sentences = [
        Some(say!(
            "step",
            number = number,
            turn = super::turn(&step.turn),
            words = step.words
        )),
        (!step.ducked.is_empty()).then(|| say!("step-ducked", words = step.ducked.join(", "))),
        (step.gave_away > 0).then(|| say!("step-gave-away", misses = step.gave_away)),
        step.better
            .as_ref()
            .map(|better| say!("step-better", letter = better.letter.to_string())),
    ];
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

/// Why another letter was better.
pub fn why(step: &Step) -> Option<String> {
    let better = step.better.as_ref()?;
    let (guess, letter, words) = (
        &step.turn.guess,
        better.letter.to_string(),
        better.hiding.join(", "),
    );
    let others = step.words - better.hiding.len();
    let hiding = say!(
        "why-hiding",
        guess = guess,
        words = words,
        count = step.words,
        others = others
    );
    let remedy = match (better.families, better.is_safe) {
        (_, true) => say!("why-safe", letter = letter, count = step.words),
        (families @ 2.., false) => say!("why-splits", letter = letter, families = families),
        _ => say!("why-rules-out", letter = letter),
    };
    let cost = say!(
        "why-cost",
        forced = step.forced,
        better = step.forced - step.gave_away
    );
    Some(format!("{hiding} {remedy} {cost}"))
}

pub fn opening(review: &Review) -> String {
    say!("review-opening", words = review.words)
}

/// The words that still fitted when a game was lost.
pub fn left(review: &Review) -> Option<String> {
    let count = review
        .steps
        .last()
        .filter(|_| review.verdict != Verdict::Won)?
        .words;
    Some(say!(
        "review-left",
        count = count,
        words = review.left.join(", "),
        others = count - review.left.len()
    ))
}

pub fn verdict(review: &Review) -> String {
    let Some(number) = review.verdict.lost_at() else {
        return match review.verdict {
            Verdict::Won => verdict_on_win(review),
            _ => say!("verdict-never"),
        };
    };
    let step = &review.steps[number - 1];
    let (guess, sure) = (
        &step.turn.guess,
        if review.verdict == Verdict::LostAt(number) {
            "at"
        } else {
            "by"
        },
    );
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
