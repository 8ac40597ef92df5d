//! Finds the submissions in what `--in` names.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use messages::say;
use output::printable;
use tempfile::TempDir;

use super::files::{self, PREFIX, Quota, file_name};
use crate::regex;

const DOWNLOAD_MEGABYTES: u64 = 4000;

/// What one student handed in.
pub struct Submission {
    pub name: String,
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

    /// Adds a download from Canvas or Moodle, one file of such a download, or one student's folder
    /// or zip.
    fn add(&mut self, path: &Path) -> Result<()> {
        let name = path.display().to_string();
        if path.is_dir() {
            // A folder that cannot be read is reported when it is copied.
            let children = children(path).unwrap_or_default();
            if is_download(children.iter().map(file_name).collect()) {
                self.add_download(path, children);
            } else {
                self.push(name, path, String::new());
            }
        } else if let Some((student, file)) = parse_name(&file_name(path)) {
            self.add_part(student, path, file);
        } else if !files::is_zip(path) {
            self.left_out.push(path.into());
        } else if files::top_level_names(path).is_ok_and(is_download) {
            let folder = TempDir::with_prefix(PREFIX)?;
            files::unzip(path, folder.path(), &mut Quota::new(DOWNLOAD_MEGABYTES))?;
            self.add_download(path, children(folder.path())?);
            self.unpacked.push(folder);
        } else {
            self.push(name, path, file_name(path));
        }
        Ok(())
    }

    fn add_download(&mut self, download: &Path, children: Vec<PathBuf>) {
        for child in children {
            let name = file_name(&child);
            match parse_name(&name) {
                Some((student, file)) => self.add_part(student, &child, file),
                None => self.left_out.push(download.join(name)),
            }
        }
    }

    /// Adds a file or folder to a student's submission, which it creates if need be.
    fn add_part(&mut self, student: String, path: &Path, target: String) {
        match self.all.iter_mut().rfind(|earlier| earlier.name == student) {
            Some(submission) => submission.parts.push((path.into(), target)),
            None => self.push(student, path, target),
        }
    }

    fn push(&mut self, name: String, path: &Path, target: String) {
        let parts = vec![(path.into(), target)];
        self.all.push(Submission { name, parts });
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

/// Lists a folder in sorted order, without junk.
fn children(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths: Vec<_> = fs::read_dir(folder)?
        .map_ok(|entry| entry.path())
        .try_collect()?;
    paths.retain(|path| !files::is_junk(&file_name(path)));
    paths.sort();
    Ok(paths)
}

/// Returns whether most of these file names were given by Canvas or Moodle.
fn is_download(names: Vec<String>) -> bool {
    2 * names.iter().filter_map(|name| parse_name(name)).count() > names.len()
}

/// Splits a file name from Canvas or Moodle into the student and the file's original name.
fn parse_name(name: &str) -> Option<(String, String)> {
    let moodle = regex!(r"^(.+?)_assignsubmission_[a-z]+_?(.*)$");
    // The student's name, whether it was late, their id, and the file's id.
    let canvas = regex!(
        r"^((?:LATE_)?anon_[[:alnum:]]+|.*?[^\d_].*?_\d+)_(?:\d+_(.+)|((?:text|link)\.html))$"
    );
    let (student, file) = if let Some(parts) = moodle.captures(name) {
        (parts[1].to_owned(), parts[2].to_owned())
    } else {
        let parts = canvas.captures(name)?;
        let file = parts.get(2).or(parts.get(3))?.as_str();
        // Canvas numbers a file that is handed in again, which breaks Java's classes and imports.
        let file = regex!(r"(?:-\d+)+(\.\w+)?$").replace(file, "$1");
        (parts[1].to_owned(), file.into_owned())
    };
    if file == ".." {
        None
    } else {
        Some((student, file))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn canvas_and_moodle_say_whose_a_file_is() {
        for (name, student, file) in [
            ("doejo_12_345_my_game.py", "doejo_12", "my_game.py"),
            ("doejo_12_345_hw_1_2_a.py", "doejo_12", "hw_1_2_a.py"),
            (
                "doejo_LATE_12_345_Game-2.java",
                "doejo_LATE_12",
                "Game.java",
            ),
            ("doejo_12_345_Makefile-1", "doejo_12", "Makefile"),
            ("doejo_12_text.html", "doejo_12", "text.html"),
            ("anon_a1B2c_345_a.c", "anon_a1B2c", "a.c"),
            ("LATE_anon_a1B2c_345_a.c", "LATE_anon_a1B2c", "a.c"),
            ("Søren Å_7_assignsubmission_file", "Søren Å_7", ""),
            ("Jo Doe_7_assignsubmission_file_", "Jo Doe_7", ""),
            ("Jo Doe_7_assignsubmission_file_a_b.c", "Jo Doe_7", "a_b.c"),
        ] {
            assert_eq!(
                parse_name(name),
                Some((student.into(), file.into())),
                "{name}"
            );
        }
        for name in ["main.c", "hw_1.zip", "2024_10_05_notes.txt", "a_1_2_.."] {
            assert_eq!(parse_name(name), None, "{name}");
        }
    }
}
