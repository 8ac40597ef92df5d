//! Where the store is.

use std::path::{Path, PathBuf};
use std::{env, fs};

use etcetera::BaseStrategy;
use game::{Error, Result};
use messages::say;
use rusqlite::{Connection, MAIN_DB};
use tempfile::NamedTempFile;

use crate::cause::Cause;

pub const FILE: &str = "hangman.db";

pub fn data_folder() -> Result<PathBuf> {
    if let Some(folder) = env::var_os("HANGMAN_DATA_DIR").filter(|folder| !folder.is_empty()) {
        return Ok(folder.into());
    }
    let platform = etcetera::base_strategy::choose_native_strategy()
        .map_err(|_| Error::Store(say!("no-home-folder")))?;
    let usual = platform.data_dir().join("hangman");
    if !cfg!(windows) {
        return Ok(usual);
    }
    // Schools put Roaming AppData on a network share, where SQLite's log is unsafe. etcetera
    // calls Local AppData the cache.
    let local = platform.cache_dir().join("hangman");
    carry_over(&usual, &local).map_err(|cause| cause.in_file(&usual.join(FILE)))?;
    Ok(local)
}

/// Copies a store, with the moves in its log, to a folder that has none. The copy appears whole
/// or not at all, and the original stays.
fn carry_over(from: &Path, to: &Path) -> Result<(), Cause> {
    let (old, new) = (from.join(FILE), to.join(FILE));
    if new.exists() || !old.try_exists()? {
        return Ok(());
    }
    fs::create_dir_all(to)?;
    let copy = NamedTempFile::new_in(to)?.into_temp_path();
    Connection::open(old)?.backup(MAIN_DB, &copy, None::<fn(_)>)?;
    match copy.persist_noclobber(&new) {
        // Another game that started at the same moment may have come first.
        Err(failure) if !new.exists() => Err(failure.error.into()),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use game::storage::{Changes, Store};

    use super::*;
    use crate::Database;

    #[test]
    fn a_store_is_carried_over_once_with_its_log() {
        let home = tempfile::tempdir().unwrap();
        let [roaming, local] = ["Roaming", "Local"].map(|name| home.path().join(name));
        let keys = || Database::open_in(&local).unwrap().scan("").unwrap();
        carry_over(&roaming, &local).unwrap();
        assert!(!local.exists());

        let still_open = Database::open_in(&roaming).unwrap();
        for key in ["before", "after"] {
            let mut changes = Changes::default();
            changes.written.insert(key.to_owned(), Some("1".to_owned()));
            still_open.commit(&changes).unwrap();
            carry_over(&roaming, &local).unwrap();
            assert_eq!(keys().into_keys().collect::<Vec<_>>(), ["before"]);
        }
        assert_eq!(fs::read_dir(&local).unwrap().count(), 1);
    }

    #[test]
    fn a_damaged_store_is_not_replaced_by_an_empty_one() {
        let [roaming, local] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        fs::write(roaming.path().join(FILE), [7; 5000]).unwrap();
        assert!(carry_over(roaming.path(), local.path()).is_err());
        assert_eq!(fs::read_dir(local.path()).unwrap().count(), 0);
    }
}
