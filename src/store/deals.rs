//! Deals are stored once, however many games use them, and shared in memory too.

use std::collections::HashMap;
use std::mem;
use std::sync::Arc;

use game::Result;
use game::deal::Deal;
use rusqlite::{Connection, Params};

use super::{Cause, Database, Queries, Sql, lock, text};

/// The words in one generation of the cache.
const CACHED_WORDS: usize = 1_000_000;
/// What a deal weighs beside its words, in words.
const OVERHEAD: usize = 200;

/// When the newer generation is full it becomes the older, so a deal in use is never dropped.
#[derive(Default)]
pub struct Cache {
    newer: HashMap<String, Arc<Deal>>,
    older: HashMap<String, Arc<Deal>>,
    words: usize,
}

impl Cache {
    fn get(&mut self, digest: &str) -> Option<Arc<Deal>> {
        let found = self.newer.get(digest).cloned();
        found.or_else(|| self.older.remove(digest).map(|deal| self.keep(&deal)))
    }

    pub fn keep(&mut self, deal: &Arc<Deal>) -> Arc<Deal> {
        if let Some(known) = self.newer.get(deal.digest()) {
            return Arc::clone(known);
        }
        if self.words > CACHED_WORDS {
            (self.older, self.words) = (mem::take(&mut self.newer), 0);
        }
        self.words += OVERHEAD + deal.opening().words().len();
        self.newer
            .insert(deal.digest().to_owned(), Arc::clone(deal));
        Arc::clone(deal)
    }
}

impl Database {
    /// It is rebuilt outside every lock, since a large one takes time.
    pub(super) fn find_deal(&self, digest: &str) -> Result<Arc<Deal>> {
        if let Some(deal) = lock(&self.deals).get(digest) {
            return Ok(deal);
        }
        let json = self
            .read(|store| store.first("SELECT deal FROM deals WHERE digest = ?", [digest], text))?;
        let deal = Deal::from_json(&json.unwrap_or_default())
            .map_err(|_| Cause::Damaged.in_file(&self.path))?;
        Ok(lock(&self.deals).keep(&Arc::new(deal)))
    }
}

pub fn insert(store: &Connection, deal: &Deal) -> Sql<()> {
    if store
        .first(
            "SELECT digest FROM deals WHERE digest = ?",
            [deal.digest()],
            text,
        )?
        .is_none()
    {
        store.run(
            "INSERT INTO deals VALUES (?, ?)",
            [deal.digest(), &deal.to_json()],
        )?;
    }
    Ok(())
}

/// Runs a `DELETE … RETURNING deal`, and drops those deals that nothing else uses.
pub fn release(store: &Connection, delete: &str, values: impl Params) -> Sql<()> {
    for digest in store.all(delete, values, text)? {
        store.run(
            "DELETE FROM deals WHERE digest = ?1
                AND NOT EXISTS (SELECT 1 FROM recent_games WHERE deal = ?1)
                AND NOT EXISTS (SELECT 1 FROM rounds WHERE deal = ?1)",
            [digest],
        )?;
    }
    Ok(())
}
