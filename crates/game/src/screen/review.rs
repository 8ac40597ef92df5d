//! The review of an evil game, and the lines to share.

use serde::Serialize;
use ts_rs::TS;

use super::{KeyMove, Shareable};
use crate::session::{Mark, Review, Step};
use crate::wording::review as wording;
use messages::say;

#[derive(Serialize, TS)]
pub struct ReviewScreen {
    pub opening: String,
    pub verdict: String,
    pub left: Option<String>,
    /// The words and the par of the opening.
    pub words: usize,
    pub par: u64,
    /// The move that lost the game, or else the first that gave a miss away, counted from 1.
    pub key_move: Option<usize>,
    /// The one or two moves that mattered most, in the order of play.
    pub key_moves: Vec<KeyMove>,
    /// What to do differently in the next game.
    pub tip: Option<String>,
    pub columns: [String; 7],
    pub steps: Vec<StepLine>,
    pub marks: Vec<Mark>,
    /// The lines to share: for a chat, and for a terminal.
    pub share: Vec<String>,
    pub plain_share: Vec<String>,
    pub link: Option<Shareable>,
}

#[derive(Serialize, TS)]
pub struct StepLine {
    pub cells: [String; 7],
    pub guess: String,
    pub missed: bool,
    pub outline: String,
    pub sentence: String,
    pub why: Option<String>,
    pub words: usize,
    /// The height of a bar for the words, from 0 to 1.
    pub share: f64,
    pub misses: u64,
    pub forced: u64,
    pub gave_away: bool,
    /// The misses that it gave away, in words.
    pub cost: Option<String>,
    pub lost_here: bool,
    /// What to say before offering another try from here, if it could not be won.
    pub lost_already: Option<String>,
}

impl ReviewScreen {
    pub fn new(review: &Review) -> Self {
        let line = |(number, step): (usize, &Step)| StepLine {
            cells: wording::row(number, step),
            guess: if step.turn.whole_word {
                "…".to_owned()
            } else {
                step.turn.guess.clone()
            },
            missed: step.turn.is_miss(),
            outline: step.outline.clone(),
            sentence: wording::sentence(number, step),
            why: wording::why(step),
            words: step.words,
            share: review.share_left(step.words),
            misses: step.misses,
            forced: step.forced,
            gave_away: step.gave_away > 0,
            cost: (step.gave_away > 0).then(|| say!("step-cost", misses = step.gave_away)),
            lost_already: step.was_lost.then(|| say!("step-lost-already")),
            lost_here: review.verdict.lost_at() == Some(number),
        };
        let first_slip = review.steps.iter().position(|step| step.gave_away > 0);
        Self {
            opening: wording::opening(review),
            verdict: wording::verdict(review),
            left: wording::left(review),
            words: review.words,
            par: review.par,
            key_move: review.verdict.lost_at().or(first_slip.map(|at| at + 1)),
            key_moves: review.slips.iter().map(KeyMove::new).collect(),
            tip: review.tip.as_ref().map(ToString::to_string),
            columns: wording::columns(),
            steps: (1..).zip(&review.steps).map(line).collect(),
            marks: review.marks(),
            share: Vec::new(),
            plain_share: Vec::new(),
            link: None,
        }
    }
}
