//! Bringing a store of an earlier format up to today's.

use game::storage::Texts;
use rusqlite::Connection;

use crate::cause::Cause;
use crate::system;

/// "Hang" in ASCII, which tells our file from another program's.
const APPLICATION_ID: i32 = 0x4861_6e67;
pub const FORMAT: usize = 4;
/// Everything is JSON under a key, as in a browser. docs/storage.md lists the keys.
const SCHEMA: &str = "CREATE TABLE texts (key TEXT PRIMARY KEY, text TEXT NOT NULL) STRICT";
/// From format 1, 2 and 3 to the next. Those formats had a table for each kind of thing.
const OLD_MIGRATIONS: [&str; 3] = [
    include_str!("format-2.sql"),
    include_str!("format-3.sql"),
    include_str!("format-4.sql"),
];

/// The format of a store, which is 0 for an empty file. It fails unless we may write to the file.
pub fn format(store: &Connection) -> Result<usize, Cause> {
    let pragma = |name| store.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    let format = pragma("user_version")? as usize;
    let tables: i64 =
        store.query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))?;
    if format > FORMAT {
        Err(Cause::Newer { format })
    } else if pragma("application_id")? != APPLICATION_ID && tables > 0 {
        Err(Cause::Foreign)
    } else {
        Ok(format)
    }
}

/// Call it in a transaction. It reads the format itself, since another game may have come first.
pub fn migrate(store: &Connection) -> Result<(), Cause> {
    let found = format(store)?;
    if found == FORMAT {
        return Ok(());
    }
    if found <= OLD_MIGRATIONS.len() {
        store.execute_batch(SCHEMA)?;
    }
    if (1..=OLD_MIGRATIONS.len()).contains(&found) {
        store.execute_batch(&OLD_MIGRATIONS[found - 1..].concat())?;
        give_ids(store)?;
    }
    store.pragma_update(None, "application_id", APPLICATION_ID)?;
    Ok(store.pragma_update(None, "user_version", FORMAT as i32)?)
}

/// Converts the texts that `format-4.sql` has made from the old tables.
fn give_ids(store: &Connection) -> Result<(), Cause> {
    let old: Texts = store
        .prepare("DELETE FROM texts RETURNING key, text")?
        .query_map([], |row| <(String, String)>::try_from(row))?
        .collect::<Result<_, _>>()?;
    // The fault may be ours, so nobody is told that the store is damaged and should be replaced.
    let new = archive::upgrade(&old, system::now(), &mut system::dice()).map_err(|error| {
        Cause::Unusable {
            detail: error.to_string(),
        }
    })?;
    let mut insert = store.prepare("INSERT INTO texts VALUES (?, ?)")?;
    for row in new {
        insert.execute(row)?;
    }
    Ok(())
}
