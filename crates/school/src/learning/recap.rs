//! How a finished sitting or test went.

use game::{Result, Solo};
use messages::say;
use serde::Serialize;
use ts_rs::TS;

use super::plan::LearningPlan;
use super::progress::Progress;
use super::sitting::{Sitting, SittingWord};

#[derive(Clone, Debug, Serialize, TS)]
pub struct Recap {
    /// The sitting's.
    pub id: String,
    pub plan: LearningPlan,
    /// The list's name.
    pub list: String,
    /// How many of `words` were right.
    pub right: usize,
    /// How many of `words` are known now, whether at once or not.
    pub won: usize,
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
    /// The right answer that was typed in the end, if the word is known now.
    pub accepted: Option<String>,
    /// The wrong answers and the right one, as one text.
    pub all_typed: String,
    /// How it went, in a word or two.
    pub state: String,
}

impl Recap {
    pub fn new(solo: &Solo, sitting: &Sitting, progress: &Progress) -> Result<Self> {
        let mut words = Vec::new();
        for SittingWord { card, climb } in sitting.all_words(solo)? {
            if climb.rounds > 0 {
                let state = match (sitting.plan.test, &climb.accepted) {
                    (true, Some(_)) => "right",
                    (true, None) => "wrong",
                    _ if climb.was_right() => "known",
                    (false, Some(_)) => "learnt",
                    (false, None) => "later",
                };
                let typed = climb
                    .typed
                    .iter()
                    .chain(&climb.accepted)
                    .map(String::as_str);
                words.push(WordResult {
                    all_typed: typed.collect::<Vec<_>>().join(", "),
                    state: say!("learn-result", state = state),
                    word: card.subject.word,
                    prompt: card.question.meaning.unwrap_or_default(),
                    answer: card.written,
                    right: climb.was_right(),
                    typed: climb.typed,
                    accepted: climb.accepted,
                });
            }
        }
        Ok(Self {
            id: sitting.id.clone(),
            plan: sitting.plan.clone(),
            list: sitting.setting.list.clone(),
            right: words.iter().filter(|word| word.right).count(),
            won: sitting.score.won,
            words,
            known: progress.known,
            of: progress.words,
        })
    }

    /// A test's mark, or what a sitting won.
    pub fn heading(&self) -> String {
        let words = self.words.len();
        if self.plan.test {
            say!("line-mark", right = self.right, words = words)
        } else {
            say!("learn-done", won = self.won)
        }
    }
}
