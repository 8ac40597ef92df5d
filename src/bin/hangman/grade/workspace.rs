//! The temporary copy in which a submission is built and run.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::PoisonError;

use anyhow::{Context, Result, ensure};
use evil_hangman::say;
use tempfile::TempDir;

use super::process::SPAWNING;

const MOST_MEGABYTES: u64 = 500;
/// What a file or folder counts for at least, which also limits their number.
const BLOCK: u64 = 4096;

/// Holds the copy, and beside it whatever the program puts in `TMPDIR`.
pub struct Workspace(TempDir);

impl Workspace {
    pub fn new() -> io::Result<Self> {
        TempDir::with_prefix("hangman-grade-").map(Self)
    }

    /// The copy holds no link, so nothing written into it reaches the original: a link to a file
    /// becomes that file, and other links are left out. So are `.git`, pipes and devices.
    pub fn copy(&self, submission: &Path) -> Result<()> {
        let mut entries = Vec::new();
        let (mut folders, mut bytes) = (vec![PathBuf::new()], 0);
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(submission.join(&folder))? {
                let entry = entry?;
                let (name, path) = (entry.file_name(), entry.path());
                let is_ours = Some(name.as_os_str()) == self.0.path().file_name();
                if entry.file_type()?.is_dir() && name != ".git" && !is_ours {
                    folders.push(folder.join(&name));
                } else if !path.is_file() {
                    continue;
                }
                bytes += path.metadata()?.len().max(BLOCK);
                let most = MOST_MEGABYTES;
                ensure!(
                    bytes <= most * 1_000_000,
                    say!("grade-too-large", most = most)
                );
                entries.push(folder.join(name));
            }
        }
        fs::create_dir(self.folder())?;
        for entry in entries {
            copy_entry(&submission.join(&entry), &self.folder().join(&entry))
                .with_context(|| entry.display().to_string())?;
        }
        Ok(())
    }

    /// Replaces whatever has this name, be it read-only or a link that the build made.
    pub fn write(&self, name: &Path, contents: &str) -> io::Result<()> {
        let path = self.folder().join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::remove_file(&path).ok();
        fs::write(path, contents)
    }

    pub fn command(&self, program: &str, arguments: &[impl AsRef<OsStr>]) -> Command {
        // Platforms differ on which folder a relative path starts from.
        let mut command = match program.contains(std::path::is_separator) {
            true => Command::new(self.folder().join(program)),
            false => Command::new(program),
        };
        command.args(arguments).current_dir(self.folder());
        command.env("TMPDIR", self.0.path());
        command
    }

    pub fn shell(&self, line: &str) -> Command {
        match cfg!(windows) {
            true => self.command("cmd", &["/C", line]),
            false => self.command("sh", &["-c", line]),
        }
    }

    fn folder(&self) -> PathBuf {
        self.0.path().join("submission")
    }
}

/// A file keeps its time, by which `make` tells a stale program from a fresh one.
fn copy_entry(from: &Path, to: &Path) -> io::Result<()> {
    let original = from.metadata()?;
    if original.is_dir() {
        return fs::create_dir(to);
    }
    let _spawning = SPAWNING.lock().unwrap_or_else(PoisonError::into_inner);
    let mut copy = File::create_new(to)?;
    io::copy(&mut File::open(from)?, &mut copy)?;
    copy.set_modified(original.modified()?)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let mode = original.permissions().mode() & 0o777 | 0o600;
        copy.set_permissions(PermissionsExt::from_mode(mode))?;
    }
    Ok(())
}
