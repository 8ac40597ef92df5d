//! Deals are stored once, however many games use them, and shared in memory too.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError};

use anyhow::Result;
use rusqlite::Transaction;

use super::Store;
use crate::dice::digest;
use crate::session::Deal;

/// The cache starts afresh once it stands for this many bytes of JSON.
const CACHE_BYTES: usize = 8 << 20;

#[derive(Default)]
pub struct Cache {
    deals: HashMap<String, Arc<Deal>>,
    bytes: usize,
}

impl Store {
    /// The deal with this digest. It is rebuilt outside every lock, since a large one takes time.
    pub(super) fn deal(&self, digest: &str) -> Result<Arc<Deal>> {
        let cache = || self.deals.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(deal) = cache().deals.get(digest) {
            return Ok(Arc::clone(deal));
        }
        let query = "SELECT deal FROM deals WHERE digest = ?";
        let json: String =
            self.read(|store| Ok(store.query_row(query, [digest], |row| row.get(0))?))?;
        let deal = Arc::new(Deal::from_json(&json)?);

        let mut cache = cache();
        if cache.bytes > CACHE_BYTES {
            *cache = Cache::default();
        }
        cache.bytes += json.len();
        Ok(Arc::clone(
            cache.deals.entry(digest.to_owned()).or_insert(deal),
        ))
    }
}

/// Returns the digest to refer to it by.
pub fn insert(store: &Transaction, deal: &Deal) -> Result<String> {
    let json = deal.to_json()?;
    let digest = digest(&json);
    store.execute(
        "INSERT OR IGNORE INTO deals VALUES (?, ?)",
        [&digest, &json],
    )?;
    Ok(digest)
}

/// Runs a `DELETE … RETURNING deal`, and drops those deals that nothing else uses.
pub fn release(store: &Transaction, delete: &str, params: impl rusqlite::Params) -> Result<()> {
    let mut delete = store.prepare_cached(delete)?;
    let digests = delete.query_map(params, |row| row.get(0))?;
    for digest in digests.collect::<Result<Vec<String>, _>>()? {
        store.execute(
            "DELETE FROM deals WHERE digest = ?1
             AND NOT EXISTS (SELECT 1 FROM recent_games WHERE deal = ?1)
             AND NOT EXISTS (SELECT 1 FROM rounds WHERE deal = ?1)",
            [digest],
        )?;
    }
    Ok(())
}
