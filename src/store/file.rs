//! Opening the file. Nothing is written until it is known to be ours, sound, and no newer than
//! we are.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use rusqlite::backup::Backup;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as KEEP_LOG_ON_CLOSE;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use super::players;
use super::sql::{Cause, Sql, text};

/// "Hang" in ASCII, which tells our file from another program's.
const APPLICATION_ID: i32 = 0x4861_6e67;
/// Entry `n` brings a store from format `n` to `n + 1`. A released entry never changes.
const MIGRATIONS: [&str; 3] = [
    include_str!("format-1.sql"),
    include_str!("format-2.sql"),
    include_str!("format-3.sql"),
];
/// How long to wait for other games that are writing.
pub const PATIENCE: Duration = Duration::from_secs(20);
/// How soon to try again.
pub const RETRY: Duration = Duration::from_millis(5);
/// The most that SQLite holds in memory: the games of some thousands of players.
const CACHE_KIBIBYTES: i32 = 16_000;

pub fn connect(path: &Path) -> Sql<Connection> {
    path.parent().map(fs::create_dir_all).transpose()?;
    // An administrator could write to a read-only file, but must not.
    let protected = fs::metadata(path).is_ok_and(|file| file.permissions().readonly());
    let flags = if protected {
        OpenFlags::SQLITE_OPEN_READ_ONLY
    } else {
        OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE
    };
    if !protected {
        // SQLite gave these the mode of the file, which may have been read-only then.
        ["-wal", "-shm"]
            .iter()
            .for_each(|suffix| drop(make_private(path, suffix)));
    }
    let mut connection =
        Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(PATIENCE)?;
    connection.set_prepared_statement_cache_capacity(64);
    connection.set_db_config(KEEP_LOG_ON_CLOSE, true)?;
    let found = format(&*connection.transaction()?)?;
    if connection.query_row("PRAGMA quick_check(1)", [], text)? != "ok" {
        return Err(Cause::Damaged);
    }
    connection.set_db_config(KEEP_LOG_ON_CLOSE, false)?;
    if !protected {
        // A file system without modes refuses this, and can still be used.
        ["", "-wal", "-shm"]
            .iter()
            .for_each(|suffix| drop(make_private(path, suffix)));
    }
    if found < MIGRATIONS.len() && protected {
        return migrated_copy(&connection);
    } else if found < MIGRATIONS.len() {
        use_write_ahead_log(&connection)?;
        let migration = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        migrate(&migration)?;
        migration.commit()?;
    }
    // With the log, this keeps every commit through a kill, and the file sound through a power cut.
    connection.pragma_update(None, "synchronous", "NORMAL")?;
    connection.pragma_update(None, "cache_size", -CACHE_KIBIBYTES)?;
    connection.pragma_update(None, "foreign_keys", true)?;
    connection.pragma_update(None, "secure_delete", true)?;
    Ok(connection)
}

/// For the owner alone, since the store holds the teacher's secret and the pupils' names.
fn make_private(path: &Path, suffix: &str) -> io::Result<()> {
    let mut file = path.as_os_str().to_owned();
    file.push(suffix);
    #[cfg(unix)]
    let permissions = std::os::unix::fs::PermissionsExt::from_mode(0o600);
    #[cfg(not(unix))]
    let permissions = fs::metadata(path)?.permissions();
    fs::set_permissions(file, permissions)
}

fn format(store: &Connection) -> Sql<usize> {
    let pragma = |name| store.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    let (owner, format) = (pragma("application_id")?, pragma("user_version")? as usize);
    let tables: i64 =
        store.query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))?;
    if format > MIGRATIONS.len() {
        Err(Cause::Newer { format })
    } else if owner != APPLICATION_ID && tables > 0 {
        Err(Cause::Foreign)
    } else {
        Ok(format)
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
                thread::sleep(RETRY);
            }
            result => return result,
        }
    }
}

/// The format is read again under the write lock, since another game may have come first.
fn migrate(store: &Connection) -> Sql<()> {
    let found = format(store)?;
    for migration in &MIGRATIONS[found..] {
        store.execute_batch(migration)?;
    }
    if found < 3 {
        players::identify(store)?;
    }
    store.pragma_update(None, "application_id", APPLICATION_ID)?;
    Ok(store.pragma_update(None, "user_version", MIGRATIONS.len() as i32)?)
}

/// An old store that cannot be written to can still be read.
fn migrated_copy(file: &Connection) -> Sql<Connection> {
    let mut copy = Connection::open_in_memory()?;
    Backup::new(file, &mut copy)?.step(-1)?;
    migrate(&copy)?;
    copy.pragma_update(None, "query_only", true)?;
    Ok(copy)
}
