//! The players on a device, and which of them a name chooses.

use std::collections::HashSet;

use super::Store;
use crate::Result;
use crate::player::{Name, Player};
use crate::session::Record;

/// Each player's name is an item under their id, so two who arrive at once do not collide.
pub const PREFIX: &str = "player/";

pub struct Roster {
    device: String,
    pub players: Vec<Player>,
}

impl Roster {
    pub fn read(store: &dyn Store, device: &str) -> Result<Self> {
        let player = |key: String| {
            Ok(Player {
                name: Name::stored(store.item(device, &key)?.unwrap_or_default()),
                id: key[PREFIX.len()..].to_owned(),
                device: device.to_owned(),
            })
        };
        let players = store.keys(device, PREFIX)?.into_iter().map(player);
        Ok(Self {
            players: players.collect::<Result<_>>()?,
            device: device.to_owned(),
        })
    }

    /// The players of some records from before players had ids, when a name was the key. Each
    /// gets the first spelling of their name.
    pub fn of_old_records<'a>(device: &str, records: impl Iterator<Item = &'a Record>) -> Self {
        let (mut spellings, mut ids) = (HashSet::new(), HashSet::new());
        let players = records
            .filter(|record| spellings.insert(&record.name))
            .map(|record| Player::new(device, Name::stored(record.name.clone())))
            .filter(|player| ids.insert(player.id.clone()));
        Self {
            device: device.to_owned(),
            players: players.collect(),
        }
    }

    /// The ids that such a record counts for, its own player's first. A game that was played
    /// without a name counted for everybody on its device.
    pub fn owners_of_old(&self, record: &Record) -> Vec<String> {
        let name = Name::stored(record.name.clone());
        let others = self.players.iter().filter(|other| !other.name.is_none());
        let heirs = others
            .filter(|_| name.is_none())
            .map(|heir| heir.id.clone());
        [name.key()].into_iter().chain(heirs).collect()
    }

    pub fn with_id(&self, id: &str) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    pub fn called(&self, name: &Name) -> Option<&Player> {
        let mut players = self.players.iter();
        players.find(|player| name.is(player.name.as_str()))
    }

    /// The player of this name. A new name goes to the player who has none yet, if there is one,
    /// so that taking a name loses nothing.
    pub fn choose(&self, name: Name) -> Player {
        let known = self.called(&name).or_else(|| self.called(&Name::default()));
        match known {
            Some(known) => Player {
                name,
                ..known.clone()
            },
            None if name.is_none() => Player::new(&self.device, name),
            None => self.newcomer(name),
        }
    }

    /// A player with an id that nobody has. Somebody who was renamed keeps their old name's id.
    pub fn newcomer(&self, name: Name) -> Player {
        let mut player = Player::new(&self.device, name);
        while self.with_id(&player.id).is_some() {
            player.id.push('+');
        }
        player
    }

    /// Whether [`enrol`] would tell the roster something new.
    pub fn lacks(&self, player: &Player) -> bool {
        self.with_id(&player.id)
            .is_none_or(|known| known.name.is_none() && !player.name.is_none())
    }
}

pub fn item_key(player: &Player) -> String {
    format!("{PREFIX}{}", player.id)
}

pub fn enrol(store: &dyn Store, player: &Player) -> Result<()> {
    let name = Some(player.name.as_str());
    store.put_item(&player.device, &item_key(player), name)
}
