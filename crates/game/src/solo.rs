//! One player during one request.

use std::sync::Arc;

use dice::Dice;
use jiff::civil::{Date, DateTime};
use lists::WordList;
use messages::say;
use serde::Deserialize;

use crate::players::{Name, Player, PlayerId, Roster};
use crate::settings::ListId;
use crate::storage::Transaction;
use crate::{Fault, Result};

/// The time, as it comes in with each request.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Moment {
    /// Since 1970.
    pub millis: i64,
    /// On the wall clock.
    pub local: DateTime,
    /// The minutes until the next local midnight. The wall clock cannot tell on a day when it changes.
    pub minutes_left_today: i64,
}

impl Moment {
    pub fn today(self) -> Date {
        self.local.date()
    }
}

/// What a front end supplies with a request.
#[derive(Clone)]
pub struct Client {
    /// The browser or computer that asks.
    pub device: String,
    /// Whose lists its players share. It is the device, unless a server's teacher is at it.
    pub shelf: String,
    /// `None` stands for the device's current player.
    pub player: Option<PlayerId>,
    pub now: Moment,
    /// A fresh text that nobody can guess, from which every draw and id follows.
    pub luck: String,
    /// Whether the store is one that a browser may erase after a week without a visit.
    pub may_forget: bool,
    /// The lists that the front end has read from files, and that are not kept in the store.
    pub files: Vec<(ListId, Arc<WordList>)>,
}

/// A player with a transaction. Each feature adds its own methods, and those that write take
/// `&mut self`.
pub struct Solo<'a> {
    pub tx: &'a mut Transaction,
    pub device: &'a str,
    pub shelf: &'a str,
    pub player: Player,
    pub now: Moment,
    pub dice: Dice,
    pub may_forget: bool,
    pub(crate) files: &'a [(ListId, Arc<WordList>)],
}

impl Client {
    /// The device of the terminal's players.
    pub const TERMINAL: &str = "terminal";
    /// The device in every browser that has no server, so that an export fits any of them.
    pub const BROWSER: &str = "browser";

    /// A client for the device's current player, with no files.
    pub fn new(device: &str, now: Moment, luck: String) -> Self {
        Self {
            device: device.to_owned(),
            shelf: device.to_owned(),
            player: None,
            now,
            luck,
            may_forget: false,
            files: Vec::new(),
        }
    }

    /// Runs `work` for the player.
    ///
    /// On a new device, the first player is added only once a request has written something.
    pub fn run<T>(
        &self,
        tx: &mut Transaction,
        work: impl FnOnce(&mut Solo) -> Result<T>,
    ) -> Result<T> {
        let roster = Roster::load(tx, &self.device)?;
        let mut dice = Dice::from_phrase(&self.luck);
        let player = match self.player.as_ref().or(roster.current.as_ref()) {
            Some(id) if roster.ids.contains(id) => Player::load(tx, id)?,
            Some(_) => return Err(Fault::NoSuchPlayer.into()),
            None => Player {
                id: PlayerId::random(&mut dice),
                name: None,
            },
        };
        let mut solo = Solo {
            tx,
            device: &self.device,
            shelf: &self.shelf,
            player,
            now: self.now,
            dice,
            may_forget: self.may_forget,
            files: &self.files,
        };
        let value = work(&mut solo)?;
        if roster.ids.is_empty() && solo.tx.has_writes() && solo.roster()?.ids.is_empty() {
            solo.become_player(solo.player.clone())?;
        }
        Ok(value)
    }
}

impl Solo<'_> {
    pub fn today(&self) -> Date {
        self.now.today()
    }

    /// The same request for another player. The device's current player does not change.
    pub fn as_player(&mut self, player: Player) -> Solo<'_> {
        Solo {
            tx: self.tx,
            device: self.device,
            shelf: self.shelf,
            player,
            now: self.now,
            dice: self.dice.or_seeded(None),
            may_forget: self.may_forget,
            files: self.files,
        }
    }

    pub fn roster(&self) -> Result<Roster> {
        Roster::load(self.tx, self.device)
    }

    /// Everybody on this device.
    pub fn players(&self) -> Result<Vec<Player>> {
        self.roster()?.players(self.tx)
    }

    /// Gives the player another name. No two on a device have the same, so that a name can be
    /// typed to choose one.
    pub fn rename(&mut self, name: Name) -> Result<()> {
        let holder = self.player_called(&name)?;
        if holder.is_some_and(|holder| holder.id != self.player.id) {
            return Err(name_in_use(&name));
        }
        self.player.name = Some(name);
        self.player.save(self.tx)
    }

    /// Adds a player who starts with nothing, and goes on as them.
    pub fn add_player(&mut self, name: Name) -> Result<()> {
        if self.player_called(&name)?.is_some() {
            return Err(name_in_use(&name));
        }
        let newcomer = Player {
            id: PlayerId::random(&mut self.dice),
            name: Some(name),
        };
        self.become_player(newcomer)?;
        // With two on the device, each needs a name to be told apart by.
        for mut player in self.players()? {
            if player.name.is_none() {
                player.name = Some(self.numbered_name()?);
                player.save(self.tx)?;
            }
        }
        Ok(())
    }

    pub fn switch_player(&mut self, id: &PlayerId) -> Result<()> {
        if !self.roster()?.ids.contains(id) {
            return Err(Fault::NoSuchPlayer.into());
        }
        self.become_player(Player::load(self.tx, id)?)
    }

    /// Goes on as whoever has this name, as `--name` does. A new name goes to the player who has
    /// none yet, so that taking a name loses nothing, or else to a new player.
    pub fn choose_player(&mut self, name: Name) -> Result<()> {
        if let Some(known) = self.player_called(&name)? {
            return self.become_player(known);
        }
        let mut players = self.players()?.into_iter();
        match players.find(|player| player.name.is_none()) {
            Some(unnamed) => self.become_player(Player {
                name: Some(name),
                ..unnamed
            }),
            None => self.add_player(name),
        }
    }

    /// Goes on as a player, who is added to the device if they are new.
    pub fn become_player(&mut self, player: Player) -> Result<()> {
        let mut roster = self.roster()?;
        roster.choose(&player.id);
        roster.save(self.tx, self.device)?;
        self.player = player;
        self.player.save(self.tx)
    }

    fn player_called(&self, name: &Name) -> Result<Option<Player>> {
        let mut players = self.players()?.into_iter();
        Ok(players.find(|player| player.is_called(name)))
    }

    /// The first of "Player 1", "Player 2" and so on that nobody has.
    fn numbered_name(&self) -> Result<Name> {
        let mut number = 1;
        loop {
            let name = Name::unchecked(say!("numbered-player", number = number));
            if self.player_called(&name)?.is_none() {
                return Ok(name);
            }
            number += 1;
        }
    }
}

fn name_in_use(name: &Name) -> crate::Error {
    let name = name.to_string();
    Fault::NameInUse { name }.into()
}
