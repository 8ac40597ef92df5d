//! Writes other people's files to disk, within a limit of size and inside one folder.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::Path;
use std::sync::PoisonError;

use anyhow::{Context, Result};
use messages::say;
use zip::ZipArchive;

use super::process::SPAWNING;

/// What a file or folder counts for at least, which also limits their number.
const BLOCK: u64 = 4096;

/// How much may still be written.
pub struct Allowance {
    megabytes: u64,
    bytes_left: u64,
}

impl Allowance {
    pub fn new(megabytes: u64) -> Self {
        Self {
            megabytes,
            bytes_left: megabytes * 1_000_000,
        }
    }

    pub fn spend(&mut self, bytes: u64) -> Result<()> {
        let left = self.bytes_left.checked_sub(bytes.max(BLOCK));
        self.bytes_left = left.with_context(|| say!("grade-too-large", most = self.megabytes))?;
        Ok(())
    }
}

pub fn is_zip(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("zip") && path.is_file()
}

/// What git and macOS leave among a student's files.
pub fn is_litter(name: &str) -> bool {
    matches!(name, ".git" | "__MACOSX" | ".DS_Store") || name.starts_with("._")
}

/// The files and folders that lie in no other.
pub fn top_names(zip: &Path) -> Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for name in open(zip)?.file_names() {
        names.extend(name?.split(['/', '\\']).next().map(str::to_owned));
    }
    names.retain(|name| !is_litter(name));
    Ok(names)
}

/// Leaves out links, and keeps a file that is already there. Nothing is written if the zip is too
/// large or has a path that leads out of the folder.
pub fn unpack(zip: &Path, folder: &Path, allowance: &mut Allowance) -> Result<()> {
    let mut archive = open(zip)?;
    let mut files = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        let name = String::from_utf8_lossy(entry.name_raw());
        let path = entry.enclosed_name();
        let path = path.with_context(|| say!("grade-path-leaves", path = name.as_ref()))?;
        let is_wanted = !path.iter().any(|part| is_litter(&part.to_string_lossy()));
        if entry.is_file() && is_wanted {
            allowance.spend(entry.size())?;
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

/// A file keeps its time, by which `make` tells a stale program from a fresh one.
pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    let original = from.metadata()?;
    if original.is_dir() {
        return fs::create_dir_all(to);
    }
    let modified = Some(original.modified()?);
    write(to, File::open(from)?, is_executable(from), modified)
}

fn write(
    path: &Path,
    mut contents: impl Read,
    is_program: bool,
    modified: Option<std::time::SystemTime>,
) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let _spawning = is_program.then(|| SPAWNING.lock().unwrap_or_else(PoisonError::into_inner));
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, if is_program { 0o755 } else { 0o644 });
    let mut file = options.write(true).create(true).truncate(true).open(path)?;
    io::copy(&mut contents, &mut file)?;
    modified.map_or(Ok(()), |time| file.set_modified(time))
}

#[cfg(unix)]
pub fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    let file = path.metadata();
    file.is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

#[cfg(windows)]
pub fn is_executable(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    let is_runnable = |known: &&str| extension.eq_ignore_ascii_case(known);
    ["exe", "bat", "cmd"].iter().any(is_runnable) && path.is_file()
}

fn open(zip: &Path) -> Result<ZipArchive<BufReader<File>>> {
    Ok(ZipArchive::new(BufReader::new(File::open(zip)?))?)
}
