//! Small values that are kept for a player, for a list, or for a player on a list.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Store;
use crate::Result;
use crate::deal::ListId;

pub const PREFIX: &str = "note/";

/// Values under keys. They are exported with the rest of a player's progress, and an import adds
/// those whose keys are new. Deleting a list deletes the notes on it.
pub struct Notes<'a> {
    store: &'a dyn Store,
    device: &'a str,
    prefix: String,
}

impl<'a> Notes<'a> {
    pub fn new(
        store: &'a dyn Store,
        device: &'a str,
        list: Option<&ListId>,
        player: Option<&str>,
    ) -> Self {
        let list = list.map_or("*".to_owned(), ListId::to_string);
        Self {
            store,
            device,
            prefix: item_key(&list, player.unwrap_or_default(), ""),
        }
    }

    /// Removes everybody's notes on a list.
    pub fn forget_list(store: &dyn Store, device: &str, list: &ListId) -> Result<()> {
        let keys = store.keys(device, &format!("{PREFIX}{list}\t"))?;
        keys.iter()
            .try_for_each(|key| store.put_item(device, key, None))
    }

    /// Copies everybody's notes on a list to another.
    pub fn copy_list(store: &dyn Store, device: &str, from: &ListId, to: &ListId) -> Result<()> {
        let prefix = format!("{PREFIX}{from}\t");
        for key in store.keys(device, &prefix)? {
            let copy = format!("{PREFIX}{to}\t{}", &key[prefix.len()..]);
            store.put_item(device, &copy, store.item(device, &key)?.as_deref())?;
        }
        Ok(())
    }

    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        let json = self.store.item(self.device, &self.item_key(key))?;
        Ok(json.as_deref().map(serde_json::from_str).transpose()?)
    }

    pub fn put(&self, key: &str, value: &impl Serialize) -> Result<()> {
        let json = serde_json::to_string(value)?;
        self.store
            .put_item(self.device, &self.item_key(key), Some(&json))
    }

    pub fn remove(&self, key: &str) -> Result<()> {
        self.store.put_item(self.device, &self.item_key(key), None)
    }

    /// The keys that begin with `prefix`, in order, with their values.
    pub fn all<T: DeserializeOwned>(&self, prefix: &str) -> Result<Vec<(String, T)>> {
        let mut found = Vec::new();
        for item in self.store.keys(self.device, &self.item_key(prefix))? {
            let key = &item[self.prefix.len()..];
            found.extend(self.get(key)?.map(|value| (key.to_owned(), value)));
        }
        Ok(found)
    }

    fn item_key(&self, key: &str) -> String {
        format!("{}{key}", self.prefix)
    }
}

/// Tabs part the three, since a list's name and a player's id can hold any other sign.
pub fn item_key(list: &str, player: &str, key: &str) -> String {
    format!("{PREFIX}{list}\t{player}\t{key}")
}
