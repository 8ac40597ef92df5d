//! Lists, copies and unzips students' files, within a size limit and inside one folder.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use is_executable::is_executable;
use itertools::Itertools;
use messages::say;
use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

use crate::process::SPAWNING;

/// How the name of each of our temporary folders starts.
pub const PREFIX: &str = "hangman-grade-";

/// The least that a file or folder counts for, so that a quota also limits their number.
const BLOCK_BYTES: u64 = 4096;

/// A limit on how much is written to disk.
pub struct Quota {
    megabytes: u64,
    bytes_left: u64,
}

impl Quota {
    pub fn new(megabytes: u64) -> Self {
        Self {
            megabytes,
            bytes_left: megabytes * 1_000_000,
        }
    }

    /// Counts one file or folder, and fails if that exceeds the limit.
    pub fn spend(&mut self, bytes: u64) -> Result<()> {
        let left = self.bytes_left.checked_sub(bytes.max(BLOCK_BYTES));
        self.bytes_left = left.with_context(|| say!("grade-too-large", most = self.megabytes))?;
        Ok(())
    }
}

/// Returns the last part of a path as text, which is empty if there is none.
pub fn file_name(path: impl AsRef<Path>) -> String {
    let name = path.as_ref().file_name().unwrap_or_default();
    name.to_string_lossy().into()
}

pub fn is_zip(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("zip") && path.is_file()
}

/// Returns whether git or macOS left a file or folder of this name among a student's own.
pub fn is_junk(name: &str) -> bool {
    matches!(name, ".git" | "__MACOSX" | ".DS_Store") || name.starts_with("._")
}

/// Lists the files and folders below `root`, sorted and relative to it.
///
/// It leaves out junk, links to folders, pipes, devices, and each folder whose name `should_enter`
/// rejects.
pub fn walk(root: &Path, should_enter: impl Fn(&str) -> bool) -> Result<Vec<PathBuf>> {
    let is_wanted = |entry: &DirEntry| {
        let name = file_name(entry.path());
        let is_entered = entry.file_type().is_dir() && should_enter(&name);
        !is_junk(&name) && (is_entered || entry.path().is_file())
    };
    let walker = WalkDir::new(root).min_depth(1).sort_by_file_name();
    let mut paths = Vec::new();
    for entry in walker.into_iter().filter_entry(is_wanted) {
        // Callers tell whose fault an error is from the `io::Error`.
        let entry = entry.map_err(|error| error.into_io_error().expect("no link is followed"))?;
        paths.push(entry.path().strip_prefix(root)?.into());
    }
    Ok(paths)
}

/// Returns the names in the folder `inner` of a zip or a folder, without junk.
pub fn names_in(container: &Path, inner: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    if container.is_dir() {
        for entry in fs::read_dir(container.join(inner))? {
            names.push(file_name(entry?.path()));
        }
    } else {
        for name in open_zip(container)?.file_names() {
            let path = PathBuf::from(name?.replace('\\', "/"));
            let rest = path.strip_prefix(inner).into_iter().flatten();
            names.extend(rest.take(1).map(|name| name.to_string_lossy().into()));
        }
    }
    Ok(names
        .into_iter()
        .filter(|name| !is_junk(name))
        .sorted()
        .dedup()
        .collect())
}

/// Unpacks a zip into a folder, leaving out links and keeping any file that is already there.
///
/// Nothing is written if the zip is too large, or has a path that leads out of the folder.
pub fn unzip(zip: &Path, folder: &Path, quota: &mut Quota) -> Result<()> {
    let mut archive = open_zip(zip)?;
    let mut files = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        let name = String::from_utf8_lossy(entry.name_raw());
        let path = entry
            .enclosed_name()
            .with_context(|| say!("grade-path-leaves", path = name))?;
        if entry.is_file() && !path.iter().any(|part| is_junk(&part.to_string_lossy())) {
            quota.spend(entry.size())?;
            files.push((index, folder.join(path)));
        }
    }
    for (index, path) in files {
        if !path.exists() {
            let entry = archive.by_index(index)?;
            let is_program = entry.unix_mode().is_some_and(|mode| mode & 0o100 != 0);
            // A zip can lie about a size.
            let size = entry.size();
            write(&path, entry.take(size), is_program, None)?;
        }
    }
    Ok(())
}

fn open_zip(zip: &Path) -> Result<ZipArchive<BufReader<File>>> {
    Ok(ZipArchive::new(BufReader::new(File::open(zip)?))?)
}

/// Copies a file, or creates a folder. A file keeps its modification time, which `make` reads.
pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_dir() {
        return fs::create_dir_all(to);
    }
    let modified = from.metadata()?.modified()?;
    write(to, File::open(from)?, is_executable(from), Some(modified))
}

/// Writes a file, and creates the folders that it lies in.
fn write(
    path: &Path,
    mut contents: impl Read,
    is_program: bool,
    modified: Option<SystemTime>,
) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let _spawning = if is_program {
        Some(SPAWNING.lock())
    } else {
        None
    };
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, if is_program { 0o755 } else { 0o644 });
    let mut file = options.write(true).create(true).truncate(true).open(path)?;
    io::copy(&mut contents, &mut file)?;
    if let Some(time) = modified {
        file.set_modified(time)?;
    }
    Ok(())
}
