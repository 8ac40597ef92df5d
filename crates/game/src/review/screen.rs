//! The review of an evil game as it is shown.

use messages::say;
use serde::Serialize;
use ts_rs::TS;

use super::analysis::Review;
use super::key_move::KeyMove;
use super::outcome::Mark;
use super::sentences;
use super::step::Step;
use crate::session::Card;

#[derive(Serialize, TS)]
pub struct ReviewScreen {
    pub opening: String,
    pub verdict: String,
    /// The move that mattered most. If the verdict names a move, it is this one.
    pub key_move: Option<KeyMove>,
    #[serde(skip)]
    pub columns: [String; 6],
    pub steps: Vec<StepLine>,
    /// The cards that the host held at the end.
    pub left: Pile,
    pub marks: Vec<Mark>,
    /// The whole opening hand, in the list's order.
    #[serde(skip)]
    pub hand: Pile,
}

#[derive(Serialize, TS)]
pub struct StepLine {
    pub cells: [String; 6],
    #[serde(skip)]
    pub guess: String,
    pub outline: String,
    pub sentence: String,
    /// The cards that the guess removed.
    pub swept: Pile,
    /// What to say before offering another try from here, if it could not be won.
    pub lost_already: Option<String>,
}

/// Some cards that have been turned over.
#[derive(Default, Serialize, TS)]
pub struct Pile {
    pub cards: Vec<Card>,
    /// Says how many are left out, in a hand of thousands.
    pub more: Option<String>,
}

impl ReviewScreen {
    pub fn new(review: &Review) -> Self {
        let pile = |swept_by: Option<usize>, count: usize| {
            let cards = review.cards.iter().filter(|card| card.swept_by == swept_by);
            Pile::new(cards.cloned().collect(), count)
        };
        let line = |(number, step): (usize, &Step)| StepLine {
            cells: sentences::row(number, step),
            guess: step.turn.guess.clone(),
            outline: step.outline.clone(),
            sentence: sentences::sentence(number, step),
            swept: pile(Some(number), step.swept),
            lost_already: step.was_lost.then(|| say!("step-lost-already")),
        };
        Self {
            opening: say!("review-opening", words = review.words),
            verdict: sentences::verdict(review),
            key_move: review.slip.as_ref().map(KeyMove::new),
            columns: sentences::columns(),
            steps: (1..).zip(&review.steps).map(line).collect(),
            left: pile(
                None,
                review.steps.last().map_or(review.words, |step| step.words),
            ),
            marks: review.marks(),
            hand: Pile::new(review.cards.clone(), review.words),
        }
    }
}

impl Pile {
    fn new(cards: Vec<Card>, count: usize) -> Self {
        let left_out = count - cards.len();
        Self {
            cards,
            more: (left_out > 0).then(|| say!("pile-more", count = left_out)),
        }
    }
}
