//! Who is playing on this device, and who else can be chosen.

use serde::Serialize;
use ts_rs::TS;

use super::Item;
use crate::player::Player;
use crate::solo::Solo;
use crate::{Result, wording};

#[derive(Serialize, TS)]
pub struct Players {
    /// The name for later requests to carry. It is empty if the player has none.
    pub name: String,
    /// Each `id` is a name to switch to.
    pub others: Vec<Item>,
}

impl Players {
    pub fn new(solo: &Solo, playing: &Player) -> Result<Self> {
        let (known, others): (Vec<_>, Vec<_>) =
            (solo.players()?.into_iter()).partition(|player| player.id == playing.id);
        let mut names = known.iter().chain([playing]).map(|player| &player.name);
        let item = |other: Player| Item {
            name: wording::name(other.name.as_str()),
            id: other.name.to_string(),
        };
        Ok(Self {
            name: names
                .find(|name| !name.is_none())
                .map(ToString::to_string)
                .unwrap_or_default(),
            others: others.into_iter().map(item).collect(),
        })
    }
}
