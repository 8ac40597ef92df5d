//! What a failure of the file means to a player.

use std::io;
use std::path::Path;

use game::Error;
use messages::{messages, say};
use rusqlite::ErrorCode;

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
        let file = path.display().to_string();
        let text = say!("store-trouble", file = file, cause = self.to_string());
        match self {
            Self::Held => Error::Busy(text),
            _ => Error::Store(text),
        }
    }
}

impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Self {
        // A full disk also shows as a failure to size or write the files beside the store.
        let cannot_grow = matches!(
            error.sqlite_error().map(|error| error.extended_code.get()),
            Some(rusqlite::ffi::SQLITE_IOERR_SHMSIZE | rusqlite::ffi::SQLITE_IOERR_WRITE)
        );
        if cannot_grow {
            return Self::DiskFull;
        }
        match error.sqlite_error_code() {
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
