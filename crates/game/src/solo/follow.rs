//! From a link to a game.

use std::sync::Arc;

use super::Solo;
use crate::deal::{self, Deal, ListId, Met, Mode, Settings};
use crate::link::{LIST_NAME, Link};
use crate::session::Session;
use crate::{Fault, Result};
use dice::Dice;
use lists::WordList;

impl Solo<'_> {
    /// The game that a link leads to. Followed again, it leads back to the same one.
    pub fn follow(&self, text: &str) -> Result<Session> {
        let (link, text) = Link::find(text)?;
        let id = dice::digest(&format!("{text} {} {}", self.player.device, self.player.id));
        if let Ok(session) = self.game(&id) {
            return Ok(session);
        }
        let mut deal = match link {
            Link::Daily { date, language, .. } => {
                let tried = self
                    .tried(&language, date)
                    .map(|tried| self.game(&tried.game));
                let settings = Settings {
                    list: ListId::BuiltIn(language),
                    date: Some(date),
                    ..Settings::new(Mode::Daily)
                };
                return tried.unwrap_or_else(|| self.begin(&settings));
            }
            Link::List { .. } => return self.begin_homework(&self.receive(&link)?, &id),
            Link::Challenge {
                alphabet,
                words,
                placed,
                difficulty,
                host,
                ties,
                lives,
                ..
            } => {
                let settings = Settings {
                    difficulty,
                    host: Some(host),
                    ties,
                    lives: Some(lives.max(1)),
                    ..Settings::new(Mode::Evil)
                };
                let deal = deal::lexicon(&alphabet, &words)
                    .and_then(|words| deal::on_opening(&settings, LIST_NAME, &words, placed));
                deal.map_err(|_| Fault::DamagedLink)?
            }
            Link::Word(list) => Deal::draw(
                &Settings::new(Mode::Classic),
                &WordList::unpack(&list)?,
                &mut Met::new(),
                &mut Dice::from_phrase(&text),
            )?,
        };
        deal.terms.ranked = false;
        let mut session = self.session(Arc::new(deal));
        session.id = id;
        Ok(self.open(session))
    }
}
