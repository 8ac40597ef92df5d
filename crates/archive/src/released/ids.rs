//! The new ids of the players and lists that used to be known by their names.

use std::collections::BTreeMap;

use game::players::PlayerId;
use game::settings::ListId;
use game::storage::Transaction;
use game::{Result, Solo};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Set while the store has notes on a server's files, which used to be known by their places on the
/// command line.
pub const HAS_SERVED_FILES: &str = "released/has-served-files";

/// The new ids on one device. They are kept, since its browser may bring more old data later.
#[derive(Default, Serialize, Deserialize)]
pub struct NewIds {
    pub players: BTreeMap<String, PlayerId>,
    pub lists: BTreeMap<String, ListId>,
}

impl NewIds {
    pub fn load(solo: &Solo) -> Result<Self> {
        solo.tx.get_or_default(&key(solo))
    }

    pub fn save(&self, solo: &mut Solo) -> Result<()> {
        solo.tx.put(&key(solo), self)
    }

    /// A list's new id. A built-in list keeps its own, and so for now does a file.
    pub fn list(&self, old: &str) -> ListId {
        match self.lists.get(old) {
            Some(id) => id.clone(),
            None if old.is_empty() => ListId::default(),
            None => old.into(),
        }
    }
}

/// Gives the notes that were kept on the first, second and later files of a server to the files
/// that it now has in those places. It does so only once.
pub fn claim_served_files(tx: &mut Transaction, files: &[ListId]) -> Result<()> {
    if files.is_empty() || !tx.get_or_default::<bool>(HAS_SERVED_FILES)? {
        return Ok(());
    }
    let mut texts = tx.texts("device/")?;
    texts.extend(tx.texts("player/")?);
    for (key, text) in texts {
        let mut parts: Vec<&str> = key.split('/').collect();
        let [_, _, "list", place, ..] = parts[..] else {
            continue;
        };
        let Some(file) = place.parse().ok().and_then(|place: usize| files.get(place)) else {
            continue;
        };
        let mut value: Value = serde_json::from_str(&text)?;
        for pointer in ["/plan/list", "/list"] {
            if let Some(list) = value.pointer_mut(pointer) {
                *list = file.0.as_str().into();
            }
        }
        parts[3] = &file.0;
        tx.put(&parts.join("/"), &value)?;
        tx.remove(&key)?;
    }
    tx.remove(HAS_SERVED_FILES)
}

fn key(solo: &Solo) -> String {
    format!("device/{}/released-ids", solo.device)
}
