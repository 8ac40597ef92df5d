//! Opening the file. Nothing is written until it is known to be ours, sound, and no newer than
//! we are.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::backup::Backup;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as KEEP_LOG_ON_CLOSE;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use crate::cause::Cause;
use crate::migrate::{FORMAT, format, migrate};

/// How long to wait for other games that are writing.
pub const PATIENCE: Duration = Duration::from_secs(20);
/// The most that SQLite holds in memory: the games of some thousands of players.
const CACHE_KIBIBYTES: i32 = 16_000;

pub fn connect(path: &Path) -> Result<Connection, Cause> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    // An administrator could write to a read-only file, but must not.
    let is_protected = fs::metadata(path).is_ok_and(|file| file.permissions().readonly());
    let flags = if is_protected {
        OpenFlags::SQLITE_OPEN_READ_ONLY
    } else {
        // SQLite gave these the mode of the file, which may have been read-only then.
        make_private(path, &["-wal", "-shm"]);
        OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE
    };
    let mut connection =
        Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(PATIENCE)?;

    // Closing would otherwise move the log into a file that may turn out not to be ours.
    connection.set_db_config(KEEP_LOG_ON_CLOSE, true)?;
    let found = format(&*connection.transaction()?)?;
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(Cause::Damaged);
    }
    connection.set_db_config(KEEP_LOG_ON_CLOSE, false)?;

    if is_protected && found < FORMAT {
        return migrated_copy(&connection);
    }
    if !is_protected {
        make_private(path, &["", "-wal", "-shm"]);
    }
    // With the log, this keeps every commit through a kill, and the file sound through a power cut.
    connection.pragma_update(None, "synchronous", "NORMAL")?;
    connection.pragma_update(None, "cache_size", -CACHE_KIBIBYTES)?;
    connection.pragma_update(None, "secure_delete", true)?;
    if found < FORMAT {
        connection.pragma_update(None, "journal_mode", "WAL")?;
        let migration = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        migrate(&migration)?;
        migration.commit()?;
    }
    connection.busy_timeout(Duration::ZERO)?;
    Ok(connection)
}

/// Makes the files with these suffixes the owner's alone, since the store holds the teacher's
/// secret and the pupils' names. A file system without modes refuses, and can still be used.
fn make_private(path: &Path, suffixes: &[&str]) {
    #[cfg(unix)]
    let permissions = std::os::unix::fs::PermissionsExt::from_mode(0o600);
    #[cfg(not(unix))]
    let Ok(permissions) = fs::metadata(path).map(|file| file.permissions()) else {
        return;
    };
    for suffix in suffixes {
        let mut file = path.as_os_str().to_owned();
        file.push(suffix);
        fs::set_permissions(file, fs::Permissions::clone(&permissions)).ok();
    }
}

/// An old store that cannot be written to can still be read.
fn migrated_copy(file: &Connection) -> Result<Connection, Cause> {
    let mut copy = Connection::open_in_memory()?;
    Backup::new(file, &mut copy)?.step(-1)?;
    migrate(&copy)?;
    copy.pragma_update(None, "query_only", true)?;
    Ok(copy)
}
