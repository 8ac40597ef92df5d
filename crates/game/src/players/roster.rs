//! The players who share a browser or a computer.

use serde::{Deserialize, Serialize};

use super::player::{Player, PlayerId};
use crate::Result;
use crate::storage::Transaction;

#[derive(Default, Serialize, Deserialize)]
pub struct Roster {
    /// In the order in which they were added.
    pub ids: Vec<PlayerId>,
    /// Whoever was chosen last. It is `None` only while there is nobody.
    pub current: Option<PlayerId>,
}

impl Roster {
    pub fn load(tx: &Transaction, device: &str) -> Result<Self> {
        tx.get_or_default(&key(device))
    }

    pub fn save(&self, tx: &mut Transaction, device: &str) -> Result<()> {
        tx.put(&key(device), self)
    }

    pub fn players(&self, tx: &Transaction) -> Result<Vec<Player>> {
        self.ids.iter().map(|id| Player::load(tx, id)).collect()
    }

    /// Makes a player the current one, and adds them if they are new.
    pub fn choose(&mut self, id: &PlayerId) {
        if !self.ids.contains(id) {
            self.ids.push(id.clone());
        }
        self.current = Some(id.clone());
    }
}

fn key(device: &str) -> String {
    format!("device/{device}/players")
}
