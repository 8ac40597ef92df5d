//! Renaming a player, becoming somebody else, and what is kept for each.

use super::Solo;
use crate::deal::ListId;
use crate::player::{Name, Player};
use crate::store::Notes;
use crate::store::roster::{self, Roster};
use crate::tally::{self, Tally};
use crate::{Fault, Result, ensure};
use messages::say;

impl Solo<'_> {
    /// Everybody who has played or been named on this device.
    pub fn players(&self) -> Result<Vec<Player>> {
        Ok(self.roster()?.players)
    }

    /// Everything stays theirs, and the top tens show the new name. From now on that name is the
    /// one that chooses them.
    pub fn rename(&self, name: Name) -> Result<Player> {
        ensure(!name.is_none(), Fault::BadName { most: Name::LIMIT })?;
        let roster = self.roster()?;
        let holder = roster.called(&name);
        let is_free = holder.is_none_or(|holder| holder.id == self.player.id);
        ensure(
            is_free,
            Fault::NameInUse {
                name: name.to_string(),
            },
        )?;
        let player = Player {
            name,
            ..self.player.clone()
        };
        self.save_name(&player)?;
        Ok(player)
    }

    /// The player of this name, or else a new one who starts with nothing.
    pub fn switch_to(&self, name: Name) -> Result<Player> {
        let roster = self.roster()?;
        if let Some(known) = roster.called(&name) {
            return Ok(known.clone());
        }
        ensure(!name.is_none(), Fault::BadName { most: Name::LIMIT })?;
        // A game without a name counts as everybody's, so the newcomer must find none.
        if let Some(mut first) = roster.with_id(&Name::default().key()).cloned() {
            if first.name.is_none() {
                first.name = numbered_name(|free| *free != name && roster.called(free).is_none());
            }
            self.save_name(&first)?;
        }
        let player = roster.newcomer(name);
        roster::enrol(self.store, &player)?;
        Ok(player)
    }

    pub fn notes(&self) -> Notes<'_> {
        Notes::new(self.store, &self.player.device, None, Some(&self.player.id))
    }

    /// This player's own notes on a list.
    pub fn notes_on(&self, list: &ListId) -> Notes<'_> {
        Notes::new(
            self.store,
            &self.player.device,
            Some(list),
            Some(&self.player.id),
        )
    }

    /// One of this player's tallies, once a game has been added to it.
    pub fn tally<T: Tally>(&self, key: &str) -> Result<Option<T>> {
        let Player { id, device, .. } = &self.player;
        let json = self.store.item(device, &tally::item_key(id, key))?;
        Ok(json.as_deref().map(serde_json::from_str).transpose()?)
    }

    /// Corrects a tally, until a migration or an import works it out afresh.
    pub fn put_tally(&self, key: &str, value: &impl Tally) -> Result<()> {
        let Player { id, device, .. } = &self.player;
        let json = serde_json::to_string(value)?;
        self.store
            .put_item(device, &tally::item_key(id, key), Some(&json))
    }

    fn save_name(&self, player: &Player) -> Result<()> {
        roster::enrol(self.store, player)?;
        self.store.relabel(player)
    }

    fn roster(&self) -> Result<Roster> {
        Roster::read(self.store, &self.player.device)
    }
}

/// The first of "Player 1", "Player 2" and so on that is free.
fn numbered_name(is_free: impl Fn(&Name) -> bool) -> Name {
    let mut names = (1..).map(|number| Name::stored(say!("numbered-player", number = number)));
    names.find(is_free).unwrap_or_default()
}
