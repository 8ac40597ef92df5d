//! Finds the submissions in what `--in` names.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use messages::say;
use output::printable;
use tempfile::TempDir;

use super::files::{self, PREFIX, Quota, file_name};
use super::platforms::{INDEXES, Part, Submitters, parse_name};

const DOWNLOAD_MEGABYTES: u64 = 4000;

/// What one student handed in.
pub struct Submission {
    pub name: String,
    /// As the platform names them, or else the last part of the path.
    pub student: String,
    /// What the platform knows them by.
    pub id: Option<String>,
    /// Each file or folder, and the path that it gets in the workspace.
    pub(super) parts: Vec<(PathBuf, String)>,
}

#[derive(Default)]
pub struct Submissions {
    pub all: Vec<Submission>,
    /// The files that belong to no submission.
    left_out: Vec<PathBuf>,
    /// The unpacked downloads, which are removed when this is dropped.
    unpacked: Vec<TempDir>,
}

impl Submissions {
    /// Finds the submissions in paths or glob patterns, and notes what it leaves out. It fails if
    /// there are none.
    pub fn find(patterns: &[PathBuf]) -> Result<Self> {
        let mut found = Self::default();
        for pattern in patterns {
            for path in expand_glob(pattern)? {
                found.add(&path).context(path.display().to_string())?;
            }
        }
        let shown = |path: &PathBuf| printable(&path.to_string_lossy());
        if found.all.is_empty() {
            let path = found.left_out.first().unwrap_or(&patterns[0]);
            bail!(say!("grade-no-folder", path = shown(path)));
        }
        for path in &found.left_out {
            output::note(say!("grade-no-submission", path = shown(path)));
        }
        Ok(found)
    }

    /// Adds a platform's download, one file of such a download, or one student's folder or zip.
    fn add(&mut self, path: &Path) -> Result<()> {
        if let Some(part) = parse_name(&file_name(path)).filter(|_| path.is_file()) {
            self.add_part(part, path);
        } else if !path.is_dir() && !files::is_zip(path) {
            self.left_out.push(path.into());
        } else if let Some(inner) = find_download(path) {
            self.add_download(path, &inner)?;
        } else if let Some(part) = parse_name(&file_name(path)) {
            self.add_part(part, path);
        } else {
            let name = path.display().to_string();
            let target = if path.is_dir() { "" } else { &file_name(path) };
            self.all.push(Submission {
                student: path.file_name().map_or(name.clone(), file_name),
                name,
                id: None,
                parts: vec![(path.into(), target.into())],
            });
        }
        Ok(())
    }

    fn add_download(&mut self, download: &Path, inner: &Path) -> Result<()> {
        let mut folder = download.join(inner);
        if !download.is_dir() {
            let unpacked = TempDir::with_prefix(PREFIX)?;
            files::unzip(
                download,
                unpacked.path(),
                &mut Quota::new(DOWNLOAD_MEGABYTES),
            )?;
            folder = unpacked.path().join(inner);
            self.unpacked.push(unpacked);
        }
        let submitters = Submitters::read(&folder)?;
        for name in files::names_in(&folder, Path::new(""))? {
            match parse_name(&name) {
                Some(part) => self.add_part(submitters.identify(part), &folder.join(name)),
                None if INDEXES.contains(&name.as_str()) => {}
                None => self.left_out.push(download.join(name)),
            }
        }
        Ok(())
    }

    /// Adds a file or folder to a student's submission, which it creates if need be.
    fn add_part(&mut self, part: Part, path: &Path) {
        let copy = (path.into(), part.file);
        let mut all = self.all.iter_mut();
        match all.rfind(|earlier| earlier.name == part.submission) {
            Some(earlier) => earlier.parts.push(copy),
            None => self.all.push(Submission {
                name: part.submission,
                student: part.student,
                id: part.id,
                parts: vec![copy],
            }),
        }
    }
}

/// Returns the paths that a pattern matches. Windows's shells leave `*` to the program.
fn expand_glob(pattern: &Path) -> Result<Vec<PathBuf>> {
    if pattern.exists() {
        return Ok(vec![pattern.into()]);
    }
    let pattern = pattern.to_string_lossy();
    let options = glob::MatchOptions {
        require_literal_leading_dot: true,
        ..Default::default()
    };
    let matches = glob::glob_with(&pattern, options).into_iter().flatten();
    let paths: Vec<_> = matches.try_collect()?;
    ensure!(
        !paths.is_empty(),
        say!("grade-not-found", path = printable(&pattern))
    );
    Ok(paths)
}

/// Returns the folder within a zip or folder in which a platform has given most of the names.
fn find_download(container: &Path) -> Option<PathBuf> {
    let mut inner = PathBuf::new();
    loop {
        // What cannot be read is reported when it is copied.
        let names = files::names_in(container, &inner).ok()?;
        let is_index = |name: &&String| INDEXES.contains(&name.as_str());
        let known = names.iter().filter_map(|name| parse_name(name)).count();
        if 2 * known > names.len() - names.iter().filter(is_index).count() {
            return Some(inner);
        }
        inner.push(names.iter().exactly_one().ok()?);
    }
}
