//! Running statements, and what their failures mean to a player.

use std::io;
use std::path::Path;

use game::Error;
use messages::{messages, say};
use rusqlite::{Connection, ErrorCode, OptionalExtension, Params, Row};

/// What a statement gives, before the file's name is added to its error.
pub type Sql<T> = Result<T, Cause>;

messages! {
    pub enum Cause: "store" {
        Newer { format: usize },
        Damaged,
        Foreign,
        ReadOnly,
        DiskFull,
        Held,
        Unusable { detail: String },
    }
}

impl Cause {
    /// The error names the file, the cause and what to do.
    pub fn in_file(self, path: &Path) -> Error {
        let (file, cause) = (path.display().to_string(), self.to_string());
        Error::Store(say!("store-trouble", file = file, cause = cause))
    }
}

impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Self {
        // A full disk also shows as a failure to size or write the files beside the store.
        let cannot_grow = matches!(
            error.sqlite_error().map(|error| error.extended_code.get()),
            Some(rusqlite::ffi::SQLITE_IOERR_SHMSIZE | rusqlite::ffi::SQLITE_IOERR_WRITE)
        );
        match error.sqlite_error_code() {
            _ if matches!(error, rusqlite::Error::FromSqlConversionFailure(..)) => Self::Damaged,
            _ if cannot_grow => Self::DiskFull,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            Some(ErrorCode::ReadOnly) => Self::ReadOnly,
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::DatabaseBusy) => Self::Held,
            _ => Self::Unusable {
                detail: error.to_string(),
            },
        }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull => Self::DiskFull,
            _ => Self::Unusable {
                detail: error.to_string(),
            },
        }
    }
}

impl From<serde_json::Error> for Cause {
    fn from(_: serde_json::Error) -> Self {
        Self::Damaged
    }
}

/// Statements that are prepared once.
pub trait Queries {
    fn run(&self, sql: &str, values: impl Params) -> Sql<usize>;
    fn first<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Sql<Option<T>>;
    fn all<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Sql<Vec<T>>;
}

impl Queries for Connection {
    fn run(&self, sql: &str, values: impl Params) -> Sql<usize> {
        Ok(self.prepare_cached(sql)?.execute(values)?)
    }

    fn first<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Sql<Option<T>> {
        Ok(self
            .prepare_cached(sql)?
            .query_row(values, read)
            .optional()?)
    }

    fn all<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Sql<Vec<T>> {
        Ok(self
            .prepare_cached(sql)?
            .query_map(values, read)?
            .collect::<Result<_, _>>()?)
    }
}

pub fn text(row: &Row) -> rusqlite::Result<String> {
    row.get(0)
}

/// A column of JSON.
pub fn json<T: serde::de::DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    let damaged = |error| {
        rusqlite::Error::FromSqlConversionFailure(
            column,
            rusqlite::types::Type::Text,
            Box::new(error),
        )
    };
    serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(damaged)
}

/// Whether one JSON array of moves begins with another's.
pub fn extends(moves: &str, stored: &str) -> bool {
    stored
        .strip_suffix(']')
        .is_some_and(|start| moves.starts_with(start))
}
