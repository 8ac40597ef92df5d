//! What the mid end needs kept. A store decides nothing.

mod memory;
mod notes;
pub mod roster;
mod transfer;

use std::sync::Arc;

pub use memory::Memory;
pub use notes::Notes;
use serde::{Deserialize, Serialize};
pub use transfer::{Imported, Visitor};

use super::Result;
use super::deal::Deal;
use super::moves::Move;
use super::origin::Origin;
use super::player::Player;
use super::session::{Board, Record};

pub const TOP_TEN: usize = 10;

/// A session as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: String,
    pub player: Player,
    pub practice: bool,
    pub origin: Origin,
    /// The deal's digest.
    pub deal: String,
    pub moves: Vec<Move>,
    pub is_over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Save {
    Saved,
    /// Somebody else has saved first, and nothing was written.
    Conflict,
}

/// Only [`relabel`](Self::relabel) may take longer as a history grows.
pub trait Store {
    fn game(&self, id: &str) -> Result<Option<SavedGame>>;

    /// A device's games that are not archived, the one that was saved last first.
    fn games(&self, device: &str) -> Result<Vec<SavedGame>>;

    /// The games whose ids begin with `prefix`, archived or not.
    fn games_under(&self, prefix: &str) -> Result<Vec<SavedGame>>;

    /// Saves a game with its deal and any record, all or nothing. A record that is new to the
    /// game's player is added to their [tallies](super::tally). It is a conflict unless the moves
    /// begin with those that are stored, so no save replaces moves that it has not seen.
    fn put_game(&self, game: &SavedGame, deal: &Arc<Deal>, record: Option<&Record>)
    -> Result<Save>;

    /// Its record stays.
    fn drop_game(&self, id: &str) -> Result<()>;

    /// Takes a game out of [`games`](Self::games) until it is saved again.
    fn archive_game(&self, id: &str) -> Result<()>;

    fn deal(&self, digest: &str) -> Result<Arc<Deal>>;

    /// The record of a game that is still stored.
    fn record(&self, id: &str) -> Result<Option<Record>>;

    /// The ids and records of the highest merit. Of two equals the newer is first, so that a full
    /// board of clean wins still admits another.
    fn top_ten(&self, board: Board) -> Result<Vec<(String, Record)>>;

    /// Puts the player's name on all their games and records.
    fn relabel(&self, player: &Player) -> Result<()>;

    /// A text that a device keeps under a key.
    fn item(&self, device: &str, key: &str) -> Result<Option<String>>;

    /// `None` removes it.
    fn put_item(&self, device: &str, key: &str, text: Option<&str>) -> Result<()>;

    /// In order.
    fn keys(&self, device: &str, prefix: &str) -> Result<Vec<String>>;
}
