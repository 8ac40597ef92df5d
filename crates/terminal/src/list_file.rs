//! A word list in a file.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use anyhow::Context;
use game::settings::ListId;
use game::{Error, Result, Solo};
use lists::{FILE_BYTES, ReadOptions, WordList};
use messages::messages;

messages! {
    enum Unopened: "file" {
        NotFound,
        Folder,
        Unreadable { cause: String },
    }
}

pub struct ListFile {
    /// The list's id while it is not kept.
    pub id: ListId,
    pub list: Arc<WordList>,
    /// The full path, and on further lines the sheets that were chosen. A pipe has none that lasts.
    source: Option<String>,
}

impl ListFile {
    /// Reads a file. An error is one line: the file, the cause and what to do.
    pub fn read(path: &Path, options: &ReadOptions) -> anyhow::Result<Self> {
        let bytes = load(path)
            .map_err(|error| Unopened::new(path, &error))
            .with_context(|| path.display().to_string())?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let list = Arc::new(WordList::parse(&name, bytes, options)?);
        match fs::canonicalize(path) {
            Ok(full) if full.is_file() => {
                let mut lines = vec![full.display().to_string()];
                lines.extend_from_slice(&options.sheets);
                let source = lines.join("\n");
                Ok(Self {
                    id: ListId::of_file(&source),
                    list,
                    source: Some(source),
                })
            }
            _ => Ok(Self::without_path(list)),
        }
    }

    /// Takes a list that has no path to be known by, and so is known by its words.
    pub fn without_path(list: Arc<WordList>) -> Self {
        Self {
            id: ListId::of_file(list.id()),
            list,
            source: None,
        }
    }

    /// Keeps the list by its path, and returns its id. One without a path is not kept.
    pub(crate) fn keep(&self, solo: &mut Solo) -> Result<ListId> {
        let exists = |source: &str| Path::new(source.lines().next().unwrap_or_default()).exists();
        match &self.source {
            Some(source) => solo.keep_file(&self.list, source, exists),
            None => Ok(self.id.clone()),
        }
    }

    /// Keeps the list if there is room for it, and returns the id that it has either way. The
    /// profile must [use](crate::Profile::use_file) the file.
    pub fn keep_if_possible(&self, solo: &mut Solo) -> Result<ListId> {
        match self.keep(solo) {
            Err(Error::Fault(_)) => Ok(self.id.clone()),
            outcome => outcome,
        }
    }
}

impl Unopened {
    fn new(path: &Path, error: &io::Error) -> Self {
        if path.is_dir() {
            Self::Folder
        } else if error.kind() == io::ErrorKind::NotFound {
            Self::NotFound
        } else {
            Self::Unreadable {
                cause: error.to_string(),
            }
        }
    }
}

/// Reads at most one byte past the limit, since a pipe or a device may have no end.
fn load(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(FILE_BYTES) as usize + 1);
    file.take(FILE_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
