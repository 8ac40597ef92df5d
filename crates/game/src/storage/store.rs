//! What a front end must supply in order to keep anything.

use std::collections::BTreeMap;

use crate::Result;

/// Texts by their keys.
pub type Texts = BTreeMap<String, String>;

pub trait Store: Send + Sync {
    fn get(&self, key: &str) -> Result<Option<String>>;

    /// Every text whose key starts with `prefix`.
    fn scan(&self, prefix: &str) -> Result<Texts>;

    /// Makes all of the changes, or none of them.
    fn commit(&self, changes: &Changes) -> Result<Commit>;
}

/// What a transaction has read and written. `None` stands for a key that has no text.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    /// The texts that the writes were worked out from.
    pub read: BTreeMap<String, Option<String>>,
    pub written: BTreeMap<String, Option<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Commit {
    Done,
    /// A text that was read has been changed by somebody else, so nothing was written.
    Conflict,
}

impl Changes {
    /// Applies the writes whose keys start with `prefix` to some texts.
    pub fn apply(&self, prefix: &str, texts: &mut Texts) {
        for (key, text) in under(&self.written, prefix) {
            match text {
                Some(text) => texts.insert(key.clone(), text.clone()),
                None => texts.remove(key),
            };
        }
    }
}

/// The entries of a map whose keys start with `prefix`.
pub(super) fn under<'a, T>(
    map: &'a BTreeMap<String, T>,
    prefix: &'a str,
) -> impl Iterator<Item = (&'a String, &'a T)> {
    map.range(prefix.to_owned()..)
        .take_while(move |(key, _)| key.starts_with(prefix))
}
