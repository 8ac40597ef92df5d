//! The store in SQLite.

use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use game::storage::{Changes, Commit, Store, Texts};
use game::{Error, Result};
use parking_lot::Mutex;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior};

use crate::cause::Cause;
use crate::file::{self, PATIENCE};
use crate::folder::{self, data_folder};

/// How soon to try again.
const RETRY: Duration = Duration::from_millis(5);

/// Threads can share it. It never waits for another program, and fails with [`Error::Busy`]
/// instead, so that reads go on meanwhile.
pub struct Database {
    path: PathBuf,
    connection: Mutex<Connection>,
}

impl Database {
    /// Opens the store in the data folder, and makes it if there is none.
    pub fn open() -> Result<Self> {
        Self::open_in(&data_folder()?)
    }

    pub fn open_in(folder: &Path) -> Result<Self> {
        let path = folder.join(folder::FILE);
        // Many games may make a store at once, and SQLite does not wait its turn to switch to the log.
        let connection = patiently(|| file::connect(&path).map_err(|cause| cause.in_file(&path)))?;
        Ok(Self {
            path,
            connection: connection.into(),
        })
    }

    /// Moves SQLite's log into the file, so that the log holds nothing that was deleted. It fails
    /// with [`Error::Busy`] while another program is using the log.
    pub fn empty_log(&self) -> Result<()> {
        let checkpoint = "PRAGMA wal_checkpoint(TRUNCATE)";
        if self.run(|sql| sql.query_row(checkpoint, [], |row| row.get(0)))? {
            return Err(Cause::Held.in_file(&self.path));
        }
        Ok(())
    }

    fn run<T>(&self, statements: impl FnOnce(&mut Connection) -> rusqlite::Result<T>) -> Result<T> {
        statements(&mut self.connection.lock())
            .map_err(|error| Cause::from(error).in_file(&self.path))
    }
}

impl Store for Database {
    fn get(&self, key: &str) -> Result<Option<String>> {
        self.run(|sql| text(sql, key))
    }

    fn scan(&self, prefix: &str) -> Result<Texts> {
        // Unlike `LIKE`, a range is found through the index.
        let bounds = [prefix.to_owned(), format!("{prefix}{}", char::MAX)];
        self.run(|sql| {
            sql.prepare_cached("SELECT key, text FROM texts WHERE key >= ? AND key < ?")?
                .query_map(bounds, |row| <(String, String)>::try_from(row))?
                .collect()
        })
    }

    fn commit(&self, changes: &Changes) -> Result<Commit> {
        self.run(|sql| {
            let sql = sql.transaction_with_behavior(TransactionBehavior::Immediate)?;
            for (key, expected) in &changes.read {
                if text(&sql, key)? != *expected {
                    return Ok(Commit::Conflict);
                }
            }
            for (key, text) in &changes.written {
                match text {
                    Some(text) => sql.prepare_cached(UPSERT)?.execute([key, text])?,
                    None => sql
                        .prepare_cached("DELETE FROM texts WHERE key = ?")?
                        .execute([key])?,
                };
            }
            sql.commit()?;
            Ok(Commit::Done)
        })
    }
}

/// Unlike `REPLACE`, it leaves the index alone when the key is there.
const UPSERT: &str = "INSERT INTO texts VALUES (?1, ?2) ON CONFLICT DO UPDATE SET text = ?2";

fn text(sql: &Connection, key: &str) -> rusqlite::Result<Option<String>> {
    sql.prepare_cached("SELECT text FROM texts WHERE key = ?")?
        .query_row([key], |row| row.get(0))
        .optional()
}

/// Tries `work` again while another program holds the store, for up to [`PATIENCE`].
pub fn patiently<T>(mut work: impl FnMut() -> Result<T>) -> Result<T> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match work() {
            Err(Error::Busy(_)) if Instant::now() < deadline => thread::sleep(RETRY),
            outcome => return outcome,
        }
    }
}
