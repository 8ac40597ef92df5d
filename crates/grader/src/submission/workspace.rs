//! The temporary copy in which a submission is built and run.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;
use std::{env, fs};

use anyhow::{Context, Result};
use is_executable::is_executable;
use messages::say;
use path_clean::clean;
use tempfile::TempDir;

use super::files::{self, PREFIX, Quota, walk};
use super::{Sources, Submission};
use crate::sandbox::Sandbox;

const SUBMISSION_MEGABYTES: u64 = 500;
/// With less free disk space than this, a failed build proves nothing.
const SPARE_BYTES: usize = 8 << 20;

pub struct Workspace {
    /// Holds the copy, and beside it whatever the program puts in `TMPDIR`.
    root: TempDir,
    /// The copy.
    pub folder: PathBuf,
}

impl Workspace {
    pub fn new() -> Result<Self> {
        let root = TempDir::with_prefix(PREFIX)?;
        let folder = root.path().join("submission");
        fs::create_dir(&folder)?;
        Ok(Self { root, folder })
    }

    /// Copies a submission into the workspace, and unpacks its zips.
    ///
    /// The copy holds no link, so nothing written into it reaches the original: a link to one of
    /// the submission's files becomes that file, and other links are left out.
    pub fn copy_in(&mut self, submission: &Submission) -> Result<()> {
        let mut copies = Vec::new();
        for (part, target) in &submission.parts {
            let target = self.folder.join(target);
            if part.is_file() {
                copies.push((part.clone(), target));
                continue;
            }
            // The temporary folder may lie inside the submission.
            for entry in walk(part, |name| !name.starts_with(PREFIX))? {
                if stays_inside(&part.join(&entry), part) {
                    copies.push((part.join(&entry), target.join(entry)));
                }
            }
        }
        let mut quota = Quota::new(SUBMISSION_MEGABYTES);
        for (from, _) in &copies {
            quota.spend(from.metadata()?.len())?;
        }
        for (from, to) in copies {
            files::copy(&from, &to).context(from.display().to_string())?;
        }
        self.unpack_zips(&mut quota)
    }

    /// Unpacks the zips at the top of the copy, unless there are source files: then they are data.
    fn unpack_zips(&mut self, quota: &mut Quota) -> Result<()> {
        let mut zips = walk(&self.folder, |_| false)?;
        zips.retain(|path| files::is_zip(&self.folder.join(path)));
        if zips.is_empty() || !Sources::read(&self.folder).files.is_empty() {
            return Ok(());
        }
        for zip in &zips {
            files::unzip(&self.folder.join(zip), &self.folder, quota)
                .context(zip.display().to_string())?;
        }
        // A student who zips a project's folder means that folder to be the submission.
        if let [zip] = &zips[..]
            && let [only] = &files::names_in(&self.folder.join(zip), Path::new(""))?[..]
            && self.folder.join(only).is_dir()
            && !matches!(only.as_str(), "src" | "")
        {
            self.folder.push(only);
        }
        Ok(())
    }

    pub fn count_zips(&self) -> usize {
        let paths = walk(&self.folder, |_| true).unwrap_or_default();
        paths
            .iter()
            .filter(|path| files::is_zip(&self.folder.join(path)))
            .count()
    }

    /// Fails if the disk is nearly full.
    pub fn ensure_disk_space(&self) -> Result<()> {
        Ok(tempfile::tempfile()?.write_all(&vec![1; SPARE_BYTES])?)
    }
}

/// A student's program in a workspace.
pub struct Program {
    /// The words that start it.
    pub command: Vec<String>,
    /// Where it is built and run.
    pub folder: PathBuf,
    workspace_root: PathBuf,
    sandbox: Option<Sandbox>,
    /// Each place where it may look for its word list.
    list_paths: Vec<PathBuf>,
}

impl Program {
    pub fn new(
        workspace: &Workspace,
        subfolder: &Path,
        command: Vec<String>,
        sandbox: Option<Sandbox>,
    ) -> Self {
        Self {
            command,
            folder: workspace.folder.join(subfolder).components().collect(),
            workspace_root: workspace.root.path().into(),
            sandbox,
            list_paths: Vec::new(),
        }
    }

    /// Sets where the word list is written, ignoring paths that cannot be a file in the workspace.
    pub fn set_list_paths(&mut self, paths: Vec<PathBuf>) {
        for path in paths {
            let path = clean(self.folder.join(path));
            let is_inside = path.starts_with(&self.workspace_root);
            let is_blocked = path.is_dir() || path.ancestors().skip(1).any(Path::is_file);
            if is_inside && !is_blocked && !self.list_paths.contains(&path) {
                self.list_paths.push(path);
            }
        }
    }

    /// Writes the word list wherever the program may look for it.
    pub fn write_list(&self, list: &str) -> Result<()> {
        for path in &self.list_paths {
            // The program may have put a link in place of a folder.
            let mut folders = path.ancestors().skip(1);
            let existing = folders.find(|folder| folder.symlink_metadata().is_ok());
            if !existing.is_some_and(|folder| stays_inside(folder, &self.workspace_root)) {
                continue;
            }
            fs::create_dir_all(path.parent().unwrap_or(path))?;
            // What is there may be read-only, or a link that the build made.
            fs::remove_file(path).ok();
            File::create_new(path)?.write_all(list.as_bytes())?;
        }
        Ok(())
    }

    /// Lists the executable files in the program's folder, each with its modification time.
    pub fn executables(&self) -> BTreeMap<PathBuf, SystemTime> {
        let should_enter = |name: &str| !matches!(name, "deps" | "CMakeFiles");
        let mut executables = BTreeMap::new();
        for path in walk(&self.folder, should_enter).unwrap_or_default() {
            let full_path = self.folder.join(&path);
            if is_executable(&full_path)
                && let Ok(modified) = full_path.metadata().and_then(|file| file.modified())
            {
                executables.insert(path, modified);
            }
        }
        executables
    }

    pub fn allow_running(&self) {
        if let Some(sandbox) = self.sandbox {
            sandbox.allow_running(&self.workspace_root);
        }
    }

    /// Confines a command, and sets its folder and environment, to build or run this program.
    pub fn configure(&self, mut command: Command) -> Command {
        if let Some(sandbox) = self.sandbox {
            command = sandbox.wrap(&command, &self.workspace_root);
        }
        command
            .current_dir(&self.folder)
            .env("TMPDIR", &self.workspace_root)
            .env("TERM", "dumb")
            .env_remove("RUST_BACKTRACE")
            // On Windows, Python could otherwise print no emoji into a pipe.
            .env("PYTHONUTF8", "1");
        command
    }

    /// Finds the file that a command's first word names: in the submission, or else on the `PATH`.
    pub fn locate(&self, name: &str) -> Result<PathBuf> {
        let own = self.folder.join(name);
        if let Ok(path) = which::which(&own) {
            return Ok(path);
        }
        // Our own `hangman` may be on the PATH, and would pass every check.
        find_on_path(name)
            .filter(|path| !is_grader(path) && !name.contains(std::path::is_separator))
            .context(say!("grade-not-in-submission", name = name))
    }
}

/// Returns whether a path lies in a folder, wherever its links lead.
fn stays_inside(path: &Path, folder: &Path) -> bool {
    let real = [path, folder].map(Path::canonicalize);
    matches!(real, [Ok(path), Ok(folder)] if path.starts_with(&folder))
}

/// Finds an installed program. Relative folders on the `PATH` do not count.
pub fn find_on_path(name: &str) -> Option<PathBuf> {
    which::which_all_global(name)
        .ok()?
        .find(|path| path.is_absolute())
}

/// Returns whether a file is this program, a link to it, or another copy of it.
fn is_grader(path: &Path) -> bool {
    let stem = |path: &Path| Some(path.canonicalize().ok()?.file_stem()?.to_ascii_lowercase());
    let own = env::current_exe().ok().and_then(|own| stem(&own));
    stem(path).is_some_and(|stem| stem == "hangman" || Some(stem) == own)
}
