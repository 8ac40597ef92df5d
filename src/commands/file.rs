//! A word list in a file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use lists::{FILE_BYTES, ReadOptions, WordList};
use messages::messages;

messages! {
    enum Unopened: "file" {
        NotFound,
        Folder,
        Unreadable { cause: String },
    }
}

/// An error is one line: the file, the cause and what to do.
pub fn read(path: &Path, options: &ReadOptions) -> Result<WordList> {
    let bytes = load(path).map_err(|error| match error.kind() {
        _ if path.is_dir() => Unopened::Folder,
        io::ErrorKind::NotFound => Unopened::NotFound,
        _ => Unopened::Unreadable {
            cause: error.to_string(),
        },
    });
    let bytes = bytes.with_context(|| path.display().to_string())?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    WordList::parse(&name, bytes, options)
}

/// At most one byte past the limit, since a pipe or a device may have no end.
fn load(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(FILE_BYTES) as usize + 1);
    file.take(FILE_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
