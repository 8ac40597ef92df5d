//! The mid end's two stores in one SQLite file. It holds SQL, and no rule.

mod deals;
mod file;
mod folder;
mod games;
mod players;
mod rooms;
mod settings;
mod sql;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use file::{PATIENCE, RETRY};
pub use folder::data_folder;
use game::Result;
pub use games::Whose;
use rusqlite::Connection;
use sql::{Cause, Queries, Sql, extends, json, text};

/// Threads can share it. Each failure is an `Error::Store`.
pub struct Database {
    path: PathBuf,
    connection: Mutex<Connection>,
    deals: Mutex<deals::Cache>,
    sheets: Mutex<rooms::Cache>,
    /// Whether the log may still hold something that was deleted.
    has_traces: AtomicBool,
    /// SQLite refuses a checkpoint during another, rather than waiting.
    checkpointing: Mutex<()>,
    defers_commits: bool,
    /// How often deferred writes have been undone.
    rollbacks: AtomicU64,
}

impl Database {
    /// Opens the store in the data folder, and makes it if there is none.
    pub fn open() -> Result<Self> {
        Self::open_in(&data_folder()?)
    }

    pub fn open_in(folder: &Path) -> Result<Self> {
        let path = folder.join(folder::FILE);
        let connection = file::connect(&path).map_err(|cause| cause.in_file(&path))?;
        Ok(Self {
            path,
            connection: connection.into(),
            deals: Mutex::default(),
            sheets: Mutex::default(),
            has_traces: true.into(),
            checkpointing: Mutex::default(),
            defers_commits: false,
            rollbacks: 0.into(),
        })
    }

    /// From now on a write is safe only after a [`commit`](Self::commit), and only if the number
    /// of [`rollbacks`](Self::rollbacks) is what it was before the write.
    pub fn defer_commits(&mut self) {
        self.defers_commits = true;
    }

    pub fn commit(&self) -> Result<()> {
        self.read(commit)
    }

    pub fn rollbacks(&self) -> u64 {
        self.rollbacks.load(Ordering::Relaxed)
    }

    /// Returns a job to repeat on a thread of its own. It moves SQLite's log into the file, which
    /// a move would otherwise do now and then, waiting for the disk.
    pub fn take_over_checkpoints(&self) -> Result<impl Fn() -> Result<()>> {
        let aside = self.read(|_| Ok(Connection::open(&self.path)?))?;
        self.read(|store| Ok(store.pragma_update(None, "wal_autocheckpoint", 0)?))?;
        Ok(move || {
            const CHECKPOINT: &str = "PRAGMA wal_checkpoint(PASSIVE)";
            // Each pass leaves only what came in during it. The log starts afresh once none did.
            let alone = lock(&self.checkpointing);
            let passes = aside
                .execute_batch(CHECKPOINT)
                .and_then(|()| aside.execute_batch(CHECKPOINT));
            passes.map_err(|error| Cause::from(error).in_file(&self.path))?;
            drop(alone);
            if self.has_traces.load(Ordering::Relaxed) {
                self.empty_log()
            } else {
                self.read(|store| {
                    commit(store)?;
                    Ok(store.execute_batch(CHECKPOINT)?)
                })
            }
        })
    }

    /// Leaves everything in the one file, unless another program is reading. It waits for none.
    pub fn empty_log(&self) -> Result<()> {
        let _alone = lock(&self.checkpointing);
        self.read(|store| {
            commit(store)?;
            store.busy_timeout(Duration::ZERO)?;
            let is_held = store.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
            self.has_traces
                .store(!matches!(is_held, Ok(false)), Ordering::Relaxed);
            store.busy_timeout(PATIENCE)?;
            Ok(is_held.map(drop)?)
        })
    }

    fn read<T>(&self, queries: impl FnOnce(&Connection) -> Sql<T>) -> Result<T> {
        self.run(&lock(&self.connection), queries)
    }

    /// A failure undoes all that is not committed, as SQLite may have done already.
    fn run<T>(&self, store: &Connection, queries: impl FnOnce(&Connection) -> Sql<T>) -> Result<T> {
        let has_deferred = !store.is_autocommit();
        queries(store).map_err(|cause| {
            store.execute_batch("ROLLBACK").ok();
            *lock(&self.sheets) = rooms::Cache::default();
            self.rollbacks
                .fetch_add(has_deferred.into(), Ordering::Relaxed);
            cause.in_file(&self.path)
        })
    }

    /// Makes all of the changes or none. While another program is writing, it waits without the
    /// connection, so that reads go on.
    fn write<T>(&self, changes: impl FnOnce(&Connection) -> Sql<T>) -> Result<T> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let store = lock(&self.connection);
            if self.run(&store, begin)? {
                return self.run(&store, |store| {
                    let value = changes(store)?;
                    if !self.defers_commits {
                        commit(store)?;
                    }
                    Ok(value)
                });
            }
            drop(store);
            self.give_up_at(deadline)?;
            // In the server, this hands the thread's other requests to another thread.
            tokio::task::block_in_place(|| thread::sleep(RETRY));
        }
    }

    /// Waits until no other program is writing, and takes up no thread meanwhile.
    pub async fn writable(&self) -> Result<()> {
        let deadline = Instant::now() + PATIENCE;
        let is_free = |store: &Connection| {
            Ok(!store.is_autocommit() || (begin(store)? && commit(store).is_ok()))
        };
        while !self.read(is_free)? {
            self.give_up_at(deadline)?;
            tokio::time::sleep(10 * RETRY).await;
        }
        Ok(())
    }

    fn give_up_at(&self, deadline: Instant) -> Result<()> {
        if Instant::now() < deadline {
            Ok(())
        } else {
            Err(Cause::Held.in_file(&self.path))
        }
    }

    /// Parses outside the lock, so that a long history holds up no move.
    fn parse<T: serde::de::DeserializeOwned>(&self, json: &str) -> Result<T> {
        serde_json::from_str(json).map_err(|_| Cause::Damaged.in_file(&self.path))
    }
}

/// Takes the write lock, unless another program has it. It does not wait.
fn begin(store: &Connection) -> Sql<bool> {
    if !store.is_autocommit() {
        return Ok(true);
    }
    store.busy_timeout(Duration::ZERO)?;
    let begun = store.run("BEGIN IMMEDIATE", []);
    store.busy_timeout(PATIENCE)?;
    match begun {
        Err(Cause::Held) => Ok(false),
        begun => begun.map(|_| true),
    }
}

fn commit(store: &Connection) -> Sql<()> {
    if !store.is_autocommit() {
        store.run("COMMIT", [])?;
    }
    Ok(())
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
