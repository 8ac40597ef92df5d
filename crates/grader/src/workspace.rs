//! The temporary copy in which a submission is built and run.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

use anyhow::{Context, Result};
use messages::say;
use tempfile::TempDir;

use super::archive::{self, Allowance, is_executable, is_litter, is_zip};
use super::pile::Submission;
use super::sources::Sources;

pub const PREFIX: &str = "hangman-grade-";
const MOST_MEGABYTES: u64 = 500;
/// With less room than this on the disk, a failed build proves nothing.
const SPARE_BYTES: usize = 8 << 20;

/// Holds the copy, and beside it whatever the program puts in `TMPDIR`.
pub struct Workspace {
    root: TempDir,
    folder: PathBuf,
}

impl Workspace {
    pub fn new() -> io::Result<Self> {
        let root = TempDir::with_prefix(PREFIX)?;
        let folder = root.path().join("submission");
        fs::create_dir(&folder)?;
        Ok(Self { root, folder })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The copy holds no link, so nothing written into it reaches the original: a link to a file
    /// becomes that file, and other links are left out. So are pipes and devices.
    pub fn fill(&mut self, submission: &Submission) -> Result<()> {
        let mut allowance = Allowance::new(MOST_MEGABYTES);
        let mut copies = Vec::new();
        for (part, place) in &submission.parts {
            let place = self.folder.join(place);
            if part.is_file() {
                allowance.spend(part.metadata()?.len())?;
                copies.push((part.clone(), place));
                continue;
            }
            for entry in walk(part, |name| !name.starts_with(PREFIX))? {
                allowance.spend(part.join(&entry).metadata()?.len())?;
                copies.push((part.join(&entry), place.join(entry)));
            }
        }
        for (from, to) in copies {
            archive::copy(&from, &to).with_context(|| from.display().to_string())?;
        }
        self.unpack_zips(&mut allowance)
    }

    /// A zip beside source files is only data. One that holds a single folder stands for it.
    fn unpack_zips(&mut self, allowance: &mut Allowance) -> Result<()> {
        let mut entries = walk(&self.folder, |_| false)?;
        entries.retain(|entry| is_zip(&self.folder.join(entry)));
        if entries.is_empty() || !Sources::read(&self.folder).is_empty() {
            return Ok(());
        }
        for entry in &entries {
            let unpacked = archive::unpack(&self.folder.join(entry), &self.folder, allowance);
            unpacked.with_context(|| entry.display().to_string())?;
        }
        if let [zip] = &entries[..]
            && let [only] = &Vec::from_iter(archive::top_names(&self.folder.join(zip))?)[..]
            && self.folder.join(only).is_dir()
            && !matches!(only.as_str(), "src" | "")
        {
            self.folder.push(only);
        }
        Ok(())
    }

    pub fn ensure_room(&self) -> io::Result<()> {
        fs::write(self.root.path().join("spare"), vec![1; SPARE_BYTES])
    }
}

/// The files and folders in a folder, as paths from it. Only folders that `is_entered` are listed.
pub fn walk(root: &Path, is_entered: impl Fn(&str) -> bool) -> io::Result<Vec<PathBuf>> {
    let (mut found, mut folders) = (Vec::new(), vec![PathBuf::new()]);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(root.join(&folder))? {
            let entry = entry?;
            let (path, name) = (folder.join(entry.file_name()), entry.file_name());
            let name = name.to_string_lossy();
            if is_litter(&name) {
                continue;
            } else if entry.file_type()?.is_dir() && is_entered(&name) {
                folders.push(path.clone());
            } else if !entry.path().is_file() {
                continue;
            }
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}

/// A program in a workspace.
pub struct Program {
    /// The words that start it.
    pub command: Vec<String>,
    /// Where it is built and run.
    pub folder: PathBuf,
    root: PathBuf,
    /// Each place where it may look for its list.
    lists: Vec<PathBuf>,
}

impl Program {
    pub fn new(workspace: &Workspace, subfolder: &Path) -> Self {
        let folder = workspace.folder.join(subfolder);
        Self {
            command: Vec::new(),
            folder: folder.components().collect(),
            root: workspace.root.path().into(),
            lists: Vec::new(),
        }
    }

    /// Keeps the names that lead to a file inside the workspace.
    pub fn expect_lists(&mut self, names: impl IntoIterator<Item = PathBuf>) {
        for name in names {
            let mut path = PathBuf::new();
            for part in self.folder.join(name).components() {
                match part {
                    Component::ParentDir => drop(path.pop()),
                    part => path.push(part),
                }
            }
            let is_blocked = path.is_dir() || path.ancestors().skip(1).any(Path::is_file);
            if path.starts_with(&self.root) && !is_blocked && !self.lists.contains(&path) {
                self.lists.push(path);
            }
        }
    }

    /// Replaces whatever has one of the list's names, be it read-only or a link that the build made.
    pub fn offer(&self, list: &str) -> io::Result<()> {
        for path in &self.lists {
            fs::create_dir_all(path.parent().unwrap_or(path))?;
            fs::remove_file(path).ok();
            fs::write(path, list)?;
        }
        Ok(())
    }

    /// Each with its time, so that a build's own can be told from those that were handed in.
    pub fn executables(&self) -> Vec<(PathBuf, Option<SystemTime>)> {
        let is_entered = |name: &str| !matches!(name, "deps" | "CMakeFiles");
        let mut paths = walk(&self.folder, is_entered).unwrap_or_default();
        paths.retain(|path| is_executable(&self.folder.join(path)));
        let dated = |path: PathBuf| {
            let time = self
                .folder
                .join(&path)
                .metadata()
                .and_then(|file| file.modified());
            (path, time.ok())
        };
        paths.into_iter().map(dated).collect()
    }

    pub fn start(&self, words: &[String]) -> Result<Command, String> {
        let mut command = Command::new(self.locate(&words[0])?);
        command.args(&words[1..]);
        Ok(self.prepare(command))
    }

    pub fn prepare(&self, mut command: Command) -> Command {
        command.current_dir(&self.folder).env("TMPDIR", &self.root);
        command.env("TERM", "dumb").env_remove("RUST_BACKTRACE");
        // On Windows, Python could otherwise print no emoji into a pipe.
        command.env("PYTHONUTF8", "1");
        command
    }

    /// The submission's own file comes first. Left to itself, a system might find this very
    /// program, which passes every check.
    fn locate(&self, name: &str) -> Result<PathBuf, String> {
        if let Some(own) = in_folder(&self.folder, name) {
            return Ok(own);
        }
        if name.contains(std::path::is_separator) {
            return Ok(self.folder.join(name));
        }
        let installed = installed(name).filter(|path| !is_grader(path));
        installed.ok_or_else(|| say!("grade-not-in-submission", name = name))
    }
}

/// A program on the `PATH`.
pub fn installed(name: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    let mut folders = env::split_paths(&folders).filter(|folder| folder.is_absolute());
    folders.find_map(|folder| in_folder(&folder, name))
}

fn in_folder(folder: &Path, name: &str) -> Option<PathBuf> {
    let paths = [name.to_owned(), format!("{name}{EXE_SUFFIX}")].map(|name| folder.join(name));
    paths.into_iter().find(|path| is_executable(path))
}

/// This program, a link to it, or another copy of it.
fn is_grader(path: &Path) -> bool {
    let stem = |path: &Path| Some(path.canonicalize().ok()?.file_stem()?.to_ascii_lowercase());
    let own = env::current_exe().ok().and_then(|own| stem(&own));
    stem(path).is_some_and(|stem| stem == "hangman" || Some(stem) == own)
}
