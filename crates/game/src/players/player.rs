//! One player, and where their things are kept.

use std::fmt;

use dice::Dice;
use messages::say;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::name::Name;
use crate::Result;
use crate::storage::Transaction;

/// Random, and never changed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct PlayerId(pub String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    /// The first player on a device needs none.
    pub name: Option<Name>,
}

impl PlayerId {
    pub fn random(dice: &mut Dice) -> Self {
        Self(dice.id())
    }

    /// The key of one of the player's values.
    pub fn key(&self, rest: &str) -> String {
        format!("player/{self}/{rest}")
    }

    /// The starts of all the keys that belong to the player.
    pub fn prefixes(&self) -> [String; 4] {
        ["player", "game", "archived", "record"].map(|kind| format!("{kind}/{self}/"))
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl Player {
    pub fn load(tx: &Transaction, id: &PlayerId) -> Result<Self> {
        Ok(Self {
            id: id.clone(),
            name: tx.get_or_default(&id.key("name"))?,
        })
    }

    pub fn save(&self, tx: &mut Transaction) -> Result<()> {
        tx.put(&self.id.key("name"), &self.name)
    }

    pub fn is_called(&self, name: &Name) -> bool {
        self.name.as_ref().is_some_and(|own| own.is_like(name))
    }

    /// The name to show: their own, or else "Player" in the interface's language.
    pub fn label(&self) -> String {
        match &self.name {
            Some(name) => name.to_string(),
            None => say!("no-name"),
        }
    }
}
