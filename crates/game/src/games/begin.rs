//! Beginning a game in the light of the player's past.

use std::sync::Arc;

use jiff::civil::Date;
use lists::{WordList, built_in};

use super::saved::{Origin, SoloGame};
use crate::deal::{self, Deal, Met, evil};
use crate::session::Session;
use crate::settings::{ListId, Mode, Settings};
use crate::{Fault, Result, Solo, daily};

impl Solo<'_> {
    /// Begins a game. A puzzle is one that the player has not met, and a daily game is their first
    /// try, its continuation, or practice.
    pub fn begin(&mut self, settings: &Settings) -> Result<SoloGame> {
        let list = match evil::practice_words(settings) {
            Some(list) => list?,
            None => self.list_for(settings)?,
        };
        let origin = Origin {
            settings: Some(settings.clone()),
            ..Origin::default()
        };
        if settings.mode == Mode::Daily {
            return self.begin_daily(settings.date.unwrap_or(self.today()), &list, origin);
        }
        let deal = self.draw(settings, &list)?;
        let session = Session::new(self.dice.id(), Arc::new(deal), Vec::new())?;
        self.open(session, origin)
    }

    /// Goes to a day's game, which is today's without a date: its first try even if that is over,
    /// or else a new game.
    pub fn open_daily(&mut self, language: &str, date: Option<Date>) -> Result<SoloGame> {
        if let Some(game) = self.first_try(language, date.unwrap_or(self.today()))? {
            return Ok(game);
        }
        self.begin(&Settings {
            date,
            ..Settings::new(Mode::Daily, language.into())
        })
    }

    /// Begins another game of the same kind as this one.
    pub fn next(&mut self, id: &str) -> Result<SoloGame> {
        let game = self.game(id)?;
        if let Some(settings) = game.origin.settings
            && self.has_list(&settings.list)?
        {
            return self.begin(&settings.next());
        }
        // The list has gone, or the game came from a link and never had one.
        let deal = game.session.deal();
        let mut settings = Settings::new(deal.terms.mode, ListId::default());
        settings.difficulty = deal.terms.difficulty.unwrap_or_default();
        if built_in::LANGUAGES.contains(&deal.alphabet().code()) {
            settings.list = deal.alphabet().code().into();
        }
        self.begin(&settings.next())
    }

    /// Begins a finished evil game again as practice, from just before a turn that is counted
    /// from 1. With `perfectly`, the program plays the rest.
    pub fn retry(&mut self, id: &str, turn: usize, perfectly: bool) -> Result<SoloGame> {
        let game = self.game(id)?;
        let old = game.session;
        if !old.is_over() || !old.deal().terms.mode.is_evil() {
            return Err(Fault::NothingToReview.into());
        }
        let mut moves = old.moves().to_vec();
        moves.retain(|made| !made.is_hint());
        if !(1..=moves.len()).contains(&turn) {
            return Err(Fault::NoSuchTurn { turns: moves.len() }.into());
        }
        moves.truncate(turn - 1);
        let mut session = Session::new(self.dice.id(), Arc::clone(old.deal()), moves)?;
        session.calls = old.calls.clone();
        session.calls.retain(|call| call.turns < turn);
        session.practice = true;
        session.is_shown = perfectly;
        if perfectly {
            session.play_perfectly();
        }
        let origin = Origin {
            settings: game.origin.settings,
            review_of: Some(old.id),
            ..Origin::default()
        };
        self.open(session, origin)
    }

    fn has_list(&self, id: &ListId) -> Result<bool> {
        Ok(id.language().is_some() || self.lists()?.iter().any(|label| label.id == *id))
    }

    /// The player's first game of a day. It may be gone, since a server drops its oldest games.
    fn first_try(&self, language: &str, date: Date) -> Result<Option<SoloGame>> {
        let Some(id) = self.day(language, date)?.first_try else {
            return Ok(None);
        };
        self.saved_game(&id)?
            .map(|game| self.restore(game))
            .transpose()
    }

    fn begin_daily(&mut self, date: Date, list: &WordList, mut origin: Origin) -> Result<SoloGame> {
        let language = list.alphabet().code();
        if let Some(game) = self.first_try(language, date)?
            && !game.session.is_over()
        {
            return Ok(game);
        }
        let mut day = self.day(language, date)?;
        let mut session = Session::new(self.dice.id(), daily::deal(date, list)?, Vec::new())?;
        origin.is_first_try =
            day.first_try.is_none() && day.result.is_none_or(|result| result.is_practice);
        session.practice = !origin.is_first_try || date != self.today();
        if origin.is_first_try {
            day.first_try = Some(session.id.clone());
            day.save(self.tx, &self.player.id, language, date)?;
        }
        self.open(session, origin)
    }

    fn draw(&mut self, settings: &Settings, list: &WordList) -> Result<Deal> {
        if settings.mode.is_evil() || settings.seed.is_some() {
            return deal::draw(settings, list, &mut Met::new(), &mut self.dice);
        }
        let key = self.player.id.key(&format!("met/{}", list.id()));
        let mut met = self.tx.get_or_default(&key)?;
        let deal = deal::draw(settings, list, &mut met, &mut self.dice)?;
        self.tx.put(&key, &met)?;
        Ok(deal)
    }
}
