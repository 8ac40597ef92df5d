//! Deals are stored once, however many games use them, and shared in memory too.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use parking_lot::Mutex;

use super::opening::Deal;
use crate::storage::Transaction;
use crate::{Fault, Result};

const CACHED_WORDS: usize = 2_000_000;
/// What a deal weighs beside its words, in words.
const OVERHEAD: usize = 200;

/// A digest names the same deal in every store, so one cache serves them all.
static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);

/// It is emptied when it is full. The deals that are still in use then come back from the store.
#[derive(Default)]
struct Cache {
    deals: HashMap<String, Arc<Deal>>,
    words: usize,
}

impl Cache {
    fn insert(&mut self, deal: &Arc<Deal>) {
        if self.deals.contains_key(deal.digest()) {
            return;
        }
        if self.words > CACHED_WORDS {
            *self = Self::default();
        }
        self.words += OVERHEAD + deal.opening().words().len();
        self.deals
            .insert(deal.digest().to_owned(), Arc::clone(deal));
    }
}

/// Stores a deal for one more game.
pub fn keep(tx: &mut Transaction, deal: &Arc<Deal>) -> Result<()> {
    let digest = deal.digest();
    CACHE.lock().insert(deal);
    let uses: u64 = tx.get_or_default(&uses_key(digest))?;
    if uses == 0 {
        tx.put(&deal_key(digest), deal)?;
    }
    tx.put(&uses_key(digest), &(uses + 1))
}

/// Notes that a game is gone, and removes its deal if no other game uses that.
pub fn release(tx: &mut Transaction, digest: &str) -> Result<()> {
    let uses: u64 = tx.get_or_default(&uses_key(digest))?;
    if uses > 1 {
        return tx.put(&uses_key(digest), &(uses - 1));
    }
    tx.remove(&uses_key(digest))?;
    tx.remove(&deal_key(digest))
}

/// Returns the stored deal that has this digest.
pub fn load(tx: &Transaction, digest: &str) -> Result<Arc<Deal>> {
    if let Some(deal) = CACHE.lock().deals.get(digest) {
        return Ok(Arc::clone(deal));
    }
    let deal: Arc<Deal> = tx.get(&deal_key(digest))?.ok_or(Fault::DamagedDeal)?;
    deal.digest.get_or_init(|| digest.to_owned());
    CACHE.lock().insert(&deal);
    Ok(deal)
}

fn deal_key(digest: &str) -> String {
    format!("deal/{digest}")
}

fn uses_key(digest: &str) -> String {
    format!("deal/{digest}/uses")
}
