//! The review in words.

use messages::say;

use super::analysis::{Review, Verdict};
use super::step::Step;
use crate::screen;

/// The headings of the table of moves.
pub fn columns() -> [String; 6] {
    [
        say!("review-move"),
        say!("review-guess"),
        say!("review-outline"),
        say!("review-words"),
        say!("review-gave-away"),
        say!("review-better"),
    ]
}

/// A step under the [`columns`]. Moves count from 1.
pub fn row(number: usize, step: &Step) -> [String; 6] {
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
        output::cell(step.better),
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
    if step.gave_away > 0 {
        sentences.push(say!("step-gave-away", misses = step.gave_away));
    }
    if let Some(better) = step.better {
        sentences.push(say!("step-better", letter = better.to_string()));
    }
    sentences.join(" ")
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

/// Names the move that lost the game only if the review goes on to show it.
fn verdict_on_loss(review: &Review, number: usize, sure: &str) -> String {
    let Some(slip) = review.slip.as_ref().filter(|slip| slip.number == number) else {
        return say!("verdict-unseen");
    };
    let guess = slip.played.guess().to_string();
    if slip.was_in_no_word() {
        return say!("verdict-not-held", number = number, guess = guess);
    }
    say!(
        "verdict-lost-better",
        sure = sure,
        number = number,
        guess = guess,
        letter = slip.better.guess().to_string()
    )
}

fn verdict_on_win(review: &Review) -> String {
    let gave_away: u64 = review.steps.iter().map(|step| step.gave_away).sum();
    let verdict = say!("verdict-won", misses = gave_away);
    match review.handed_back {
        0 => verdict,
        misses => verdict + " " + &say!("verdict-handed-back", misses = misses),
    }
}
