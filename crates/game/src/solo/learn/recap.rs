//! How a finished sitting or test went.

use jiff::civil::Date;
use serde::Serialize;
use ts_rs::TS;

use super::{Progress, WordState};
use crate::deal::{Deck, Settings};
use crate::origin::Sitting;
use crate::session::Session;
use crate::solo::Solo;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Recap {
    /// The sitting's.
    pub id: String,
    pub settings: Settings,
    /// The list's name.
    pub list: String,
    #[ts(type = "string")]
    pub date: Date,
    /// When its last word was asked, in seconds since 1970.
    pub ended: i64,
    /// The time that it took, without breaks.
    pub seconds: u32,
    /// How many of `words` were right.
    pub right: usize,
    /// In the order in which they were first asked.
    pub words: Vec<WordResult>,
    /// Of all the chosen words: how many are known now, how many there are, and how many could
    /// still be practised today.
    pub known: usize,
    pub of: usize,
    pub waiting: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct WordResult {
    /// As the list spells it, whichever way it was asked.
    pub word: String,
    pub prompt: String,
    pub answer: String,
    /// At the first asking, with no help.
    pub right: bool,
    /// By now.
    pub is_known: bool,
    /// The wrong answers, in order.
    pub typed: Vec<String>,
}

impl Solo<'_> {
    /// `None` unless this is the last round, and it is over.
    pub fn recap(&self, round: &Session) -> Option<Recap> {
        let settings = round.origin.settings.as_ref()?;
        let list = self.shelf.as_written(settings).ok()?;
        let deck = Deck::new(settings, &list).ok()?;
        let sitting = self.sitting(round, &deck)?;
        self.recap_of(round, &sitting, &deck, &self.progress_on(&deck, settings))
    }

    pub(crate) fn recap_of(
        &self,
        round: &Session,
        sitting: &Sitting,
        deck: &Deck,
        progress: &Progress,
    ) -> Option<Recap> {
        if !sitting.queue.is_empty() || !round.is_over() {
            return None;
        }
        let result = |word: &String| {
            let (card, climb) = (deck.find(word)?, sitting.climbs.get(word));
            let mut cards = deck.cards.iter().zip(&progress.entries);
            let (_, mastery) = cards.find(|(other, _)| other.word == card.word)?;
            Some(WordResult {
                word: card.word.clone(),
                prompt: card.prompt.clone().unwrap_or_default(),
                answer: card.written.clone(),
                right: !sitting.hard.contains(word),
                is_known: mastery.state == WordState::Known,
                typed: climb.map(|climb| climb.typed.clone()).unwrap_or_default(),
            })
        };
        let words: Vec<_> = sitting.words.iter().filter_map(result).collect();
        let record = self.tolerate(self.store.record(&round.id)).flatten();
        Some(Recap {
            id: sitting.id.clone(),
            settings: round.origin.settings.clone()?,
            list: deck.list.name().to_owned(),
            date: record.map_or(self.now.today(), |record| record.date),
            ended: sitting.millis.unwrap_or_default() / 1000,
            seconds: sitting.seconds,
            right: words.iter().filter(|word| word.right).count(),
            words,
            known: progress.known,
            of: progress.words,
            waiting: progress.waiting(),
        })
    }
}
