//! The review of an evil game as it is shown.

use std::collections::HashSet;

use messages::say;
use serde::Serialize;
use ts_rs::TS;

use super::key_move::KeyMove;
use super::outcome::Mark;
use super::step::{self, Step};
use super::verdict;
use crate::screen::sentences;
use crate::session::{Session, Turn};
use crate::{Fault, Result};

/// The cards that are shown for one guess. No daily game has a larger hand.
const CARDS_SHOWN: usize = 400;

#[derive(Serialize, TS)]
pub struct ReviewScreen {
    pub opening: String,
    pub verdict: String,
    /// The move that mattered most. If the verdict names a move, it is this one.
    pub key_move: Option<KeyMove>,
    /// The headings of the steps' cells.
    #[serde(skip)]
    pub columns: [String; 6],
    pub steps: Vec<StepLine>,
    /// The cards that the host held at the end.
    pub left: Pile,
    pub marks: Vec<Mark>,
    /// The cards of all the other piles, in the list's order.
    #[serde(skip)]
    pub hand: Pile,
}

#[derive(Serialize, TS)]
pub struct StepLine {
    pub cells: [String; 6],
    #[serde(skip)]
    pub guess: String,
    pub outline: String,
    /// What the cells say, as sentences.
    pub sentence: String,
    /// The cards that the guess removed.
    pub swept: Pile,
    /// What to say before offering another try from here, if it could not be won.
    pub lost_already: Option<String>,
}

/// Some cards that have been turned over.
#[derive(Serialize, TS)]
pub struct Pile {
    pub cards: Vec<Card>,
    /// Says how many are left out, in a hand of thousands.
    pub more: Option<String>,
}

#[derive(Serialize, TS)]
pub struct Card {
    pub word: String,
    /// Whether the player called it.
    pub is_named: bool,
}

impl Session {
    /// Reviews a finished evil game, which takes a search for each move.
    pub fn review(&mut self) -> Result<ReviewScreen> {
        if !self.is_over() || !self.deal().terms.mode.is_evil() {
            return Err(Fault::NothingToReview.into());
        }
        let game = self.game().clone();
        let steps = step::judge(&game, |position| self.par(position));
        let (verdict, lost_at) = if self.is_won() {
            (verdict::on_win(self, &steps), None)
        } else {
            let last_chance = step::last_chance(&steps);
            (verdict::on_loss(last_chance), last_chance)
        };

        let lines: Vec<_> = steps.iter().map(|step| self.line(step)).collect();
        let left = self.pile(game.position().words(), |at, _| at < CARDS_SHOWN);
        let piles = lines.iter().map(|line| &line.swept).chain([&left]);
        let cards = piles.flat_map(|pile| &pile.cards);
        let shown: HashSet<&str> = cards.map(|card| card.word.as_str()).collect();
        Ok(ReviewScreen {
            opening: say!("review-opening", words = game.opening().words().len()),
            verdict,
            key_move: KeyMove::choose(&steps, lost_at),
            columns: [
                say!("review-move"),
                say!("review-guess"),
                say!("review-outline"),
                say!("review-words"),
                say!("review-gave-away"),
                say!("review-better"),
            ],
            marks: steps.iter().map(Step::mark).collect(),
            hand: self.pile(game.opening().words(), |_, word| shown.contains(word)),
            steps: lines,
            left,
        })
    }

    fn line(&self, step: &Step) -> StepLine {
        let after = step.reply.position();
        let words = after.words().len();
        let turn = sentences::turn(&Turn::of(step.reply));
        let mut said = vec![say!(
            "step",
            number = step.number,
            turn = turn,
            words = words
        )];
        if step.gave_away > 0 {
            said.push(say!("step-gave-away", misses = step.gave_away));
        }
        if let Some(better) = step.better {
            said.push(say!("step-better", letter = better.to_string()));
        }
        StepLine {
            cells: [
                step.number.to_string(),
                if step.reply.is_miss() {
                    say!("review-miss", guess = step.guess())
                } else {
                    say!("review-hit", guess = step.guess())
                },
                after.to_string(),
                words.to_string(),
                output::cell((step.gave_away > 0).then_some(step.gave_away)),
                output::cell(step.better),
            ],
            guess: step.guess(),
            outline: after.to_string(),
            sentence: said.join(" "),
            swept: self.pile(step.before.words_ruled_out(after), |at, _| at < CARDS_SHOWN),
            lost_already: (step.was_winnable == Some(false)).then(|| say!("step-lost-already")),
        }
    }

    /// Turns over the words that were named, and those that `is_shown` takes by place or by word.
    fn pile<'a>(
        &self,
        words: impl Iterator<Item = &'a str>,
        is_shown: impl Fn(usize, &str) -> bool,
    ) -> Pile {
        let mut cards = Vec::new();
        let mut left_out = 0;
        for (at, word) in words.enumerate() {
            let is_named = self.has_named(word);
            if is_named || is_shown(at, word) {
                let word = word.to_owned();
                cards.push(Card { word, is_named });
            } else {
                left_out += 1;
            }
        }
        let more = (left_out > 0).then(|| say!("pile-more", count = left_out));
        Pile { cards, more }
    }
}
