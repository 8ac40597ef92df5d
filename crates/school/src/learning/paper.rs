//! A list, a test and its answer key, to be printed.

use dice::Dice;
use game::Result;
use serde::Serialize;
use ts_rs::TS;

use super::deck::Deck;

#[derive(Serialize, TS)]
pub struct Paper {
    pub name: String,
    /// Each word with its meaning, in the list's order.
    pub words: Vec<(String, Option<String>)>,
    /// Each question with its answer, in another order. A word without a meaning has none.
    pub questions: Vec<(String, String)>,
}

impl Paper {
    pub fn new(deck: Deck, dice: &mut Dice) -> Result<Self> {
        let words = deck
            .cards
            .iter()
            .map(|card| (card.written_word().to_owned(), card.subject.meaning.clone()));
        let cards = deck.test_order(dice)?.into_iter();
        let questions =
            cards.filter_map(|card| Some((card.question.shown()?, card.written.clone())));
        Ok(Self {
            words: words.collect(),
            questions: questions.collect(),
            name: deck
                .homework
                .map_or(deck.list.name().to_owned(), |homework| homework.name),
        })
    }
}
