//! One request's view of a store.

use std::cell::RefCell;
use std::sync::Arc;

use messages::say;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::store::{Changes, Commit, Store, Texts};
use crate::{Error, Result};

/// Reads from a store, and collects writes without making them.
///
/// Dropping it discards the writes, so a request that fails writes nothing. Writing takes
/// `&mut self`, so code that is only given a `&Transaction` cannot write.
pub struct Transaction {
    store: Arc<dyn Store>,
    changes: RefCell<Changes>,
}

/// Runs `work` in a transaction, and commits what it wrote.
///
/// No lock is held meanwhile, since `work` may search for a while. If somebody else has changed a
/// text that it read, it is run again.
pub fn transact<T>(
    store: &Arc<dyn Store>,
    mut work: impl FnMut(&mut Transaction) -> Result<T>,
) -> Result<T> {
    loop {
        let mut transaction = Transaction::new(store);
        let value = work(&mut transaction)?;
        if transaction.commit()? == Commit::Done {
            return Ok(value);
        }
    }
}

impl Transaction {
    pub fn new(store: &Arc<dyn Store>) -> Self {
        Self::resume(store, Changes::default())
    }

    /// Goes on from changes that the store could not take earlier.
    pub fn resume(store: &Arc<dyn Store>, changes: Changes) -> Self {
        Self {
            store: Arc::clone(store),
            changes: RefCell::new(changes),
        }
    }

    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        self.text(key)?.map(|text| parse(key, &text)).transpose()
    }

    pub fn get_or_default<T: DeserializeOwned + Default>(&self, key: &str) -> Result<T> {
        Ok(self.get(key)?.unwrap_or_default())
    }

    /// Reads a value that no write depends on, so that a change to it is no conflict.
    pub fn peek<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        let text = match self.changes.borrow().written.get(key) {
            Some(written) => written.clone(),
            None => self.store.get(key)?,
        };
        text.map(|text| parse(key, &text)).transpose()
    }

    /// The values whose keys start with `prefix`, in order, each with the rest of its key.
    pub fn scan<T: DeserializeOwned>(&self, prefix: &str) -> Result<Vec<(String, T)>> {
        let mut values = Vec::new();
        for (key, text) in self.texts(prefix)? {
            values.push((key[prefix.len()..].to_owned(), parse(&key, &text)?));
        }
        Ok(values)
    }

    /// The values whose keys start with `prefix`, in the order of their keys.
    pub fn values<T: DeserializeOwned>(&self, prefix: &str) -> Result<Vec<T>> {
        let texts = self.texts(prefix)?;
        texts.iter().map(|(key, text)| parse(key, text)).collect()
    }

    pub fn text(&self, key: &str) -> Result<Option<String>> {
        let mut changes = self.changes.borrow_mut();
        if let Some(text) = changes.written.get(key).or(changes.read.get(key)) {
            return Ok(text.clone());
        }
        let text = self.store.get(key)?;
        changes.read.insert(key.to_owned(), text.clone());
        Ok(text)
    }

    /// The texts whose keys start with `prefix`. Unlike single texts, they are not checked again
    /// at the commit.
    pub fn texts(&self, prefix: &str) -> Result<Texts> {
        let mut texts = self.store.scan(prefix)?;
        self.changes.borrow().apply(prefix, &mut texts);
        Ok(texts)
    }

    pub fn put(&mut self, key: &str, value: &impl Serialize) -> Result<()> {
        self.set_text(key, Some(serde_json::to_string(value)?))
    }

    /// Writes a value without reading the old one, so that a change to that is no conflict.
    pub fn overwrite(&mut self, key: &str, value: &impl Serialize) -> Result<()> {
        let text = serde_json::to_string(value)?;
        let written = &mut self.changes.get_mut().written;
        written.insert(key.to_owned(), Some(text));
        Ok(())
    }

    pub fn remove(&mut self, key: &str) -> Result<()> {
        self.set_text(key, None)
    }

    pub fn remove_all(&mut self, prefix: &str) -> Result<()> {
        for key in self.texts(prefix)?.into_keys() {
            self.changes.get_mut().written.insert(key, None);
        }
        Ok(())
    }

    /// Sets or removes a text. Setting the text that a key has already is no write.
    pub fn set_text(&mut self, key: &str, text: Option<String>) -> Result<()> {
        if self.text(key)? != text {
            self.changes.get_mut().written.insert(key.to_owned(), text);
        }
        Ok(())
    }

    pub fn has_writes(&self) -> bool {
        !self.changes.borrow().written.is_empty()
    }

    /// Hands the writes to the store. Without any, the store is not touched.
    pub fn commit(&self) -> Result<Commit> {
        if !self.has_writes() {
            return Ok(Commit::Done);
        }
        self.store.commit(&self.changes.borrow())
    }

    pub fn into_changes(self) -> Changes {
        self.changes.into_inner()
    }
}

fn parse<T: DeserializeOwned>(key: &str, text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|_| {
        Error::Store(say!(
            "store-trouble",
            file = key,
            cause = say!("store-damaged")
        ))
    })
}
