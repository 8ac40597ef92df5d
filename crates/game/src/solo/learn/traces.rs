//! Which of a player's tallies is a card's.

use std::collections::HashSet;

use crate::deal::{Card, Deck};
use crate::solo::Solo;
use crate::tally::{Homographs, OldWord, Trace};

impl Solo<'_> {
    /// The trace of each card, if its word has been met.
    pub(super) fn traces(&self, deck: &Deck) -> Vec<Option<Trace>> {
        let mut old_keys = HashSet::new();
        let trace = |card: &Card| {
            // The first releases asked only the first of `sie` and `Sie`.
            let old_key = OldWord::key_of(&card.answer);
            let was_asked = old_keys.insert(old_key.clone()) || deck.is_turned;
            let old = || {
                self.tolerate(self.tally::<OldWord>(&old_key))?
                    .filter(|_| was_asked)
            };
            let own = self
                .homographs(deck, card)
                .get(&deck.subject(card))
                .cloned();
            let mut trace = own.or_else(|| Some(old()?.0))?;
            // The clock was wrong. Saving the correction lets the word fall due.
            if trace.day > self.now.today() {
                trace.day = self.now.today();
                self.keep_trace(deck, card, trace.clone());
            }
            Some(trace)
        };
        deck.cards.iter().map(trace).collect()
    }

    pub(super) fn keep_trace(&self, deck: &Deck, card: &Card, trace: Trace) {
        let (mut words, subject) = (self.homographs(deck, card), deck.subject(card));
        if words.get(&subject) != Some(&trace) {
            words.set(&subject, trace);
            self.tolerate(self.put_tally(&Homographs::key_of(&subject), &words));
        }
    }

    fn homographs(&self, deck: &Deck, card: &Card) -> Homographs {
        self.tally_or_empty(&Homographs::key_of(&deck.subject(card)))
    }
}
