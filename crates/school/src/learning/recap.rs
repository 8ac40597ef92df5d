//! How a finished sitting or test went.

use messages::say;
use serde::Serialize;
use ts_rs::TS;

use super::deck::Deck;
use super::plan::LearningPlan;
use super::progress::Progress;
use super::sitting::Sitting;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Recap {
    /// The sitting's.
    pub id: String,
    pub plan: LearningPlan,
    /// The list's name.
    pub list: String,
    /// How many of `words` were right.
    pub right: usize,
    /// In the order in which they were first asked.
    pub words: Vec<WordResult>,
    /// How many of all the chosen words are known now.
    pub known: usize,
    /// How many chosen words there are.
    pub of: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct WordResult {
    /// As the list spells it, whichever way it was asked.
    pub word: String,
    pub prompt: String,
    pub answer: String,
    /// At the first asking, with no help.
    pub right: bool,
    /// The wrong answers, in order.
    pub typed: Vec<String>,
}

impl Recap {
    /// Words that the list has lost are left out.
    pub fn new(sitting: &Sitting, deck: &Deck, progress: &Progress) -> Self {
        let mut words = Vec::new();
        for place in sitting.words.iter().filter_map(|word| deck.place(word)) {
            let card = &deck.cards[place];
            let climb = sitting.climbs.get(&card.id);
            words.push(WordResult {
                word: card.word.clone(),
                prompt: card.prompt.clone().unwrap_or_default(),
                answer: card.written.clone(),
                right: climb.is_none(),
                typed: climb.map(|climb| climb.typed.clone()).unwrap_or_default(),
            });
        }
        Self {
            id: sitting.id.clone(),
            plan: sitting.plan.clone(),
            list: deck.list.name().to_owned(),
            right: words.iter().filter(|word| word.right).count(),
            words,
            known: progress.known,
            of: progress.words,
        }
    }

    /// A test's mark, or how many words a sitting had.
    pub fn heading(&self) -> String {
        let words = self.words.len();
        if self.plan.test {
            say!("line-mark", right = self.right, words = words)
        } else {
            say!("learn-done", words = words)
        }
    }
}
