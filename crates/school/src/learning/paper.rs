//! A list, a test and its answer key, to be printed.

use game::{Result, Solo};
use serde::Serialize;
use ts_rs::TS;

use super::deck::Deck;
use super::plan::LearningPlan;
use super::sittings::MOST_TESTED;
use crate::SchoolFault;
use crate::homework::Homework;

#[derive(Serialize, TS)]
pub struct Paper {
    pub name: String,
    /// Each word with its meaning, in the list's order.
    pub words: Vec<(String, Option<String>)>,
    /// Each question with its answer, in another order. A word without a meaning has none.
    pub questions: Vec<(String, String)>,
}

impl Paper {
    /// Prints the words of a plan, or of a homework that this device has set.
    pub fn new(solo: &mut Solo, plan: LearningPlan, set: Option<Homework>) -> Result<Self> {
        let plan = LearningPlan {
            test: false,
            ..plan
        };
        let deck = match set {
            Some(homework) => {
                let (list, ids) = solo.list(&plan.list)?;
                Deck::new(plan, Some(homework), list, &ids)?
            }
            None => Deck::load(solo, &plan)?,
        };
        if deck.cards.len() > MOST_TESTED {
            return Err(SchoolFault::TestTooLong { most: MOST_TESTED }.into());
        }
        let mut words = Vec::new();
        let mut questions = Vec::new();
        for card in &deck.cards {
            words.push((card.written_word().to_owned(), card.subject.meaning.clone()));
            questions.extend(
                card.question
                    .shown()
                    .map(|asked| (asked, card.written.clone())),
            );
        }
        solo.dice.shuffle(&mut questions);
        Ok(Self {
            name: deck
                .homework
                .map_or(deck.list.name().to_owned(), |homework| homework.name),
            words,
            questions,
        })
    }
}
