//! Everything that is kept between runs, in one SQLite file.

mod deals;
mod games;
mod preferences;
mod rooms;
mod scores;
mod seats;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use anyhow::{Context, Result, anyhow};
use etcetera::BaseStrategy;
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};

pub use games::{Finish, begin};
pub use preferences::Preferences;
pub use rooms::Room;
pub use scores::Scores;
pub use seats::{Admission, Seat};

const FILE: &str = "hangman.db";
/// "Hang" in ASCII, which tells our file from another program's.
const APPLICATION_ID: i32 = 0x4861_6e67;
/// Entry `n` brings a store from version `n` to `n + 1`. A released entry never changes.
const MIGRATIONS: [&str; 1] = [include_str!("schema.sql")];
/// How long to wait for other games that are writing.
const PATIENCE: Duration = Duration::from_secs(20);

/// Threads can share a store. Each error names the file, the cause and what to do.
pub struct Store {
    path: PathBuf,
    connection: Mutex<Connection>,
    deals: Mutex<deals::Cache>,
}

/// Reasons to leave a file alone that SQLite does not report as errors.
#[derive(Debug, thiserror::Error)]
enum Unfit {
    #[error("was written by a newer release (format {0}). Upgrade to use it")]
    Newer(usize),
    #[error("is damaged. Restore it from a backup, or move it away to start afresh")]
    Damaged,
    #[error("belongs to another program. Move it away, or set HANGMAN_DATA_DIR")]
    Foreign,
}

impl Store {
    /// Opens the store in the data folder, and makes it if there is none.
    pub fn open() -> Result<Self> {
        Self::open_in(&data_folder()?)
    }

    pub fn open_in(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE);
        let connect = || {
            fs::create_dir_all(folder)?;
            connect(&path)
        };
        let connection = Mutex::new(connect().map_err(|error| explain(&path, &error))?);
        Ok(Self {
            path,
            connection,
            deals: Mutex::default(),
        })
    }

    /// Moves the latest changes from SQLite's log into the file, which then holds everything.
    pub fn empty_log(&self) -> Result<()> {
        self.connection()
            .execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")
            .map_err(|error| explain(&self.path, &error.into()))
    }

    fn connection(&self) -> MutexGuard<'_, Connection> {
        self.connection
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs queries on one consistent state of the store.
    fn read<T>(&self, queries: impl FnOnce(&Transaction) -> Result<T>) -> Result<T> {
        self.transact(TransactionBehavior::Deferred, queries)
    }

    /// Makes all of the changes or none.
    fn write<T>(&self, changes: impl FnOnce(&Transaction) -> Result<T>) -> Result<T> {
        self.transact(TransactionBehavior::Immediate, changes)
    }

    fn transact<T>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Transaction) -> Result<T>,
    ) -> Result<T> {
        let mut connection = self.connection();
        let attempt = || {
            let transaction = connection.transaction_with_behavior(behavior)?;
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        };
        attempt().map_err(|error| explain(&self.path, &error))
    }
}

/// A moment in the past, as the store writes it.
fn millis_ago(period: Duration) -> i64 {
    jiff::Timestamp::now().as_millisecond() - period.as_millis() as i64
}

fn data_folder() -> Result<PathBuf> {
    match env::var_os("HANGMAN_DATA_DIR") {
        Some(folder) if !folder.is_empty() => Ok(folder.into()),
        _ => etcetera::base_strategy::choose_native_strategy()
            .map(|platform| platform.data_dir().join("hangman"))
            .context("there is no home folder. Set HANGMAN_DATA_DIR to a folder for the scores"),
    }
}

/// Nothing is written until the file is known to be ours, sound, and no newer than we are.
fn connect(path: &Path) -> Result<Connection> {
    // An administrator could write to a read-only file, but must not.
    let protected = fs::metadata(path).is_ok_and(|file| file.permissions().readonly());
    let flags = if protected {
        OpenFlags::SQLITE_OPEN_READ_ONLY
    } else {
        OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE
    };
    let mut connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(PATIENCE)?;
    let found = version(&connection.transaction()?)?;
    let health: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if health != "ok" {
        return Err(Unfit::Damaged.into());
    }
    if found < MIGRATIONS.len() {
        use_write_ahead_log(&connection)?;
        migrate(connection.transaction_with_behavior(TransactionBehavior::Immediate)?)?;
    }
    // With the log, this keeps every commit through a kill, and the file sound through a power cut.
    connection.pragma_update(None, "synchronous", "NORMAL")?;
    connection.pragma_update(None, "foreign_keys", true)?;
    connection.pragma_update(None, "secure_delete", true)?;
    Ok(connection)
}

fn version(store: &Transaction) -> Result<usize> {
    let pragma = |name| store.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    let (owner, version) = (pragma("application_id")?, pragma("user_version")? as usize);
    let tables: i64 =
        store.query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))?;
    if version > MIGRATIONS.len() {
        Err(Unfit::Newer(version).into())
    } else if owner != APPLICATION_ID && tables > 0 {
        Err(Unfit::Foreign.into())
    } else {
        Ok(version)
    }
}

/// SQLite does not wait for its turn at this switch, and many games may make a store at once.
fn use_write_ahead_log(connection: &Connection) -> rusqlite::Result<()> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match connection.pragma_update(None, "journal_mode", "WAL") {
            Err(error)
                if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
                    && Instant::now() < deadline =>
            {
                thread::sleep(Duration::from_millis(5));
            }
            result => return result,
        }
    }
}

/// The version is read again under the write lock, since another game may have come first.
fn migrate(store: Transaction) -> Result<()> {
    for migration in &MIGRATIONS[version(&store)?..] {
        store.execute_batch(migration)?;
    }
    store.pragma_update(None, "application_id", APPLICATION_ID)?;
    store.pragma_update(None, "user_version", MIGRATIONS.len() as i32)?;
    Ok(store.commit()?)
}

fn explain(path: &Path, error: &anyhow::Error) -> anyhow::Error {
    let code = error
        .downcast_ref()
        .and_then(rusqlite::Error::sqlite_error_code);
    let problem = match code {
        _ if error.is::<Unfit>() => error.to_string(),
        _ if error.is::<serde_json::Error>() => Unfit::Damaged.to_string(),
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Unfit::Damaged.to_string(),
        Some(ErrorCode::ReadOnly) => {
            "is read-only. Allow writing to it and its folder, or set HANGMAN_DATA_DIR".to_owned()
        }
        Some(ErrorCode::DiskFull) => "is on a full disk. Free some space".to_owned(),
        Some(ErrorCode::DatabaseBusy) => "is held by another program. Close that one".to_owned(),
        _ => format!("cannot be used ({error}). Set HANGMAN_DATA_DIR to a writable folder"),
    };
    anyhow!("the store {} {problem}", path.display())
}
