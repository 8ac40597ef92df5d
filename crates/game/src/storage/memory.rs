//! A store that lasts as long as the program.

use parking_lot::Mutex;

use super::store::{Changes, Commit, Store, Texts, under};
use crate::Result;

/// A browser fills one from its own storage. A terminal falls back on one if its file is unusable.
#[derive(Default)]
pub struct Memory(Mutex<Texts>);

impl Memory {
    pub fn new(texts: Texts) -> Self {
        Self(Mutex::new(texts))
    }
}

impl Store for Memory {
    fn get(&self, key: &str) -> Result<Option<String>> {
        Ok(self.0.lock().get(key).cloned())
    }

    fn scan(&self, prefix: &str) -> Result<Texts> {
        let texts = self.0.lock();
        Ok(under(&texts, prefix)
            .map(|(key, text)| (key.clone(), text.clone()))
            .collect())
    }

    fn commit(&self, changes: &Changes) -> Result<Commit> {
        let mut texts = self.0.lock();
        for (key, text) in &changes.read {
            if texts.get(key) != text.as_ref() {
                return Ok(Commit::Conflict);
            }
        }
        changes.apply("", &mut texts);
        Ok(Commit::Done)
    }
}
