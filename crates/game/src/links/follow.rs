//! From a link to a game.

use std::sync::Arc;

use dice::Dice;
use lists::WordList;

use super::link::{Challenge, LIST_NAME, Link};
use super::short::DailyLink;
use crate::deal::{self, Deal, Met, evil};
use crate::games::{Origin, SoloGame};
use crate::session::Session;
use crate::settings::{ListId, Mode, Settings};
use crate::{Fault, Result, Solo};

impl Solo<'_> {
    /// Opens the game that a link leads to. Followed again, it leads back to the same one.
    pub fn follow(&mut self, text: &str) -> Result<SoloGame> {
        let (link, text) = Link::read(text)?;
        let mut game = match &link {
            Link::Daily(daily) => self.open_sent_daily(daily)?,
            Link::Challenge(challenge) => self.open_once(&text, || {
                deal_challenge(challenge).map_err(|_| Fault::DamagedLink.into())
            })?,
            Link::Word(list) => self.open_once(&text, || {
                let settings = Settings::new(Mode::Classic, ListId::default());
                let dice = &mut Dice::from_phrase(&text);
                deal::draw(&settings, &WordList::unpack(list)?, &mut Met::new(), dice)
            })?,
        };
        if let Some(result) = link.result()
            && !result.is_by(&self.player.id)
            && game.origin.friend.as_ref() != Some(result)
        {
            game.origin.friend = Some(result.clone());
            self.save(&mut game)?;
        }
        Ok(game)
    }

    /// Opens the day's game that a link names. The sender's day may be the receiver's tomorrow,
    /// and the first try then counts for that day.
    fn open_sent_daily(&mut self, link: &DailyLink) -> Result<SoloGame> {
        let is_new = self.day(&link.language, link.date)?.first_try.is_none();
        let mut game = self.open_daily(&link.language, Some(link.date))?;
        if is_new && game.origin.is_first_try && self.today().tomorrow().ok() == Some(link.date) {
            game.session.practice = false;
            self.save(&mut game)?;
        }
        Ok(game)
    }

    /// The player's game from a link, which is dealt only the first time.
    fn open_once(&mut self, link: &str, deal: impl FnOnce() -> Result<Deal>) -> Result<SoloGame> {
        let key = self.player.id.key(&format!("link/{}", dice::digest(link)));
        if let Some(id) = self.tx.get::<String>(&key)?
            && let Some(saved) = self.saved_game(&id)?
        {
            return self.restore(saved);
        }
        let mut deal = deal()?;
        deal.terms.ranked = false;
        let session = Session::new(self.dice.id(), Arc::new(deal), Vec::new())?;
        self.tx.put(&key, &session.id)?;
        self.open(session, Origin::default())
    }
}

fn deal_challenge(challenge: &Challenge) -> Result<Deal> {
    let settings = Settings {
        difficulty: challenge.difficulty,
        host: Some(challenge.host),
        ties: challenge.ties,
        lives: Some(challenge.lives.max(1)),
        ..Settings::new(Mode::Evil, ListId::default())
    };
    let words = deal::lexicon(&challenge.alphabet, &challenge.words)?;
    evil::on_opening(&settings, LIST_NAME, &words, challenge.placed.clone())
}
