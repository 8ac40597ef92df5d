//! How a finished sitting or test went.

use game::{Result, Solo};
use messages::say;
use serde::Serialize;
use ts_rs::TS;

use super::deck::Deck;
use super::plan::Scope;
use super::progress::Progress;
use super::set_work::unasked;
use super::sitting::{Sitting, SittingWord};
use crate::homework::HandIn;

#[derive(Serialize, TS)]
pub struct Summary {
    /// The sitting's.
    id: String,
    /// The list's name.
    list: String,
    /// A test's mark, or what a sitting won.
    pub heading: String,
    /// In the order in which they were first asked.
    pub words: Vec<WordResult>,
    /// How many of all the chosen words are known now.
    known: usize,
    /// How many chosen words there are.
    of: usize,
    /// The same in words, and when to come back.
    pub outlook: [String; 2],
    /// The label of the button that asks for the next round, if there is more to do.
    pub onward: Option<String>,
    /// Whether the day's words are done, so that going on is extra.
    is_day_done: bool,
    /// If the sitting was homework.
    hand_in: Option<HandIn>,
}

#[derive(Serialize, TS)]
pub struct WordResult {
    /// As the list spells it, whichever way it was asked.
    word: String,
    pub prompt: String,
    pub answer: String,
    /// At the first asking, with no help.
    right: bool,
    /// The wrong answers, in order.
    typed: Vec<String>,
    /// The right answer that was typed in the end, if the word is known now.
    pub accepted: Option<String>,
    /// The wrong answers and the right one, as one text.
    pub all_typed: String,
    /// How it went, in a word or two.
    pub state: String,
}

impl Summary {
    pub fn new(solo: &Solo, sitting: &Sitting) -> Result<Self> {
        let plan = &sitting.plan;
        let deck = Deck::reload(solo, plan)?;
        let progress = Progress::new(solo, &deck)?;
        let asked = sitting
            .all_words(solo)?
            .into_iter()
            .filter(|word| word.climb.rounds > 0);
        let words: Vec<_> = asked.map(|word| WordResult::new(word, plan.test)).collect();
        let is_homework_done = unasked(solo, &deck)?.is_empty();
        let (heading, onward) = if plan.test {
            let right = words.iter().filter(|word| word.right).count();
            (
                say!("line-mark", right = right, words = words.len()),
                (right < words.len()).then(|| say!("learn-practise-mistakes")),
            )
        } else {
            let has_more = progress.waiting() > 0
                || !is_homework_done
                || plan.scope == Scope::Everything && progress.words > words.len();
            (
                say!("learn-done", won = sitting.score.won),
                has_more.then(|| say!("learn-go-on")),
            )
        };
        let hand_in = deck
            .set_work()
            .map(|homework| HandIn::new(solo, homework.clone()));
        Ok(Self {
            id: sitting.id.clone(),
            list: sitting.setting.list.clone(),
            heading,
            words,
            known: progress.known,
            of: progress.words,
            outlook: [
                progress.summary(),
                progress.outlook(solo.today(), solo.may_forget),
            ],
            onward,
            is_day_done: !plan.test && is_homework_done && progress.workload.is_done(),
            hand_in: hand_in.transpose()?,
        })
    }
}

impl WordResult {
    fn new(SittingWord { card, climb }: SittingWord, is_test: bool) -> Self {
        let state = match (is_test, &climb.accepted) {
            (true, Some(_)) => "right",
            (true, None) => "wrong",
            _ if climb.was_right() => "known",
            (false, Some(_)) => "learnt",
            (false, None) => "later",
        };
        Self {
            all_typed: [&climb.typed, climb.accepted.as_slice()]
                .concat()
                .join(", "),
            state: say!("learn-result", state = state),
            word: card.subject.word,
            prompt: card.question.meaning.unwrap_or_default(),
            answer: card.written,
            right: climb.was_right(),
            typed: climb.typed,
            accepted: climb.accepted,
        }
    }
}
