//! What the terminal remembers from one run to the next.

use game::Result;
use game::settings::{Difficulty, ListId, Mode, Picture};
use game::storage::Transaction;
use serde::{Deserialize, Serialize};

const KEY: &str = "device/terminal/preferences";

/// The look, and the menu's last choices. An absent field takes its default, so a new one needs no
/// migration.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub picture: Picture,
    pub hide_count: bool,
    pub mode: Mode,
    pub list: Option<ListId>,
    pub difficulty: Difficulty,
    /// Only the menus of earlier releases chose a category and a length.
    pub category: Option<String>,
    pub length: Option<usize>,
}

impl Preferences {
    pub fn load(tx: &Transaction) -> Result<Self> {
        tx.get_or_default(KEY)
    }

    pub fn save(&self, tx: &mut Transaction) -> Result<()> {
        tx.put(KEY, self)
    }
}
