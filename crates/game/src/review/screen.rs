//! The review of an evil game as it is shown.

use messages::say;
use serde::Serialize;
use ts_rs::TS;

use super::analysis::Review;
use super::key_move::KeyMove;
use super::outcome::Mark;
use super::sentences;
use super::step::Step;

#[derive(Serialize, TS)]
pub struct ReviewScreen {
    pub opening: String,
    pub verdict: String,
    pub left: Option<String>,
    /// The one or two moves that mattered most, in the order of play.
    pub key_moves: Vec<KeyMove>,
    /// What to do differently in the next game.
    pub tip: Option<String>,
    pub columns: [String; 7],
    pub steps: Vec<StepLine>,
    pub marks: Vec<Mark>,
}

#[derive(Serialize, TS)]
pub struct StepLine {
    pub cells: [String; 7],
    pub outline: String,
    pub sentence: String,
    pub why: Option<String>,
    pub words: usize,
    /// The height of a bar for the words, from 0 to 1.
    pub share: f64,
    /// What to say before offering another try from here, if it could not be won.
    pub lost_already: Option<String>,
}

impl ReviewScreen {
    pub fn new(review: &Review) -> Self {
        let line = |(number, step): (usize, &Step)| StepLine {
            cells: sentences::row(number, step),
            outline: step.outline.clone(),
            sentence: sentences::sentence(number, step),
            why: sentences::why(step),
            words: step.words,
            share: review.share_left(step.words),
            lost_already: step.was_lost.then(|| say!("step-lost-already")),
        };
        Self {
            opening: sentences::opening(review),
            verdict: sentences::verdict(review),
            left: sentences::left(review),
            key_moves: review.slips.iter().map(KeyMove::new).collect(),
            tip: review.tip.as_ref().map(ToString::to_string),
            columns: sentences::columns(),
            steps: (1..).zip(&review.steps).map(line).collect(),
            marks: review.marks(),
        }
    }
}
