//! Finds the submissions in what `--in` names.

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
    /// As the platform names them, or else the last part of the path.
    pub student: String,
    /// Their number on Canvas or Moodle.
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
        if let Some((student, file)) = parse_name(&file_name(path)).filter(|_| path.is_file()) {
            self.add_part(student, path, file);
        } else if !path.is_dir() && !files::is_zip(path) {
            self.left_out.push(path.into());
        } else if let Some(inner) = find_download(path) {
            self.add_download(path, &inner)?;
        } else if let Some((student, file)) = parse_name(&file_name(path)) {
            self.add_part(student, path, file);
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
        for name in files::names_in(&folder, Path::new(""))? {
            match parse_name(&name) {
                Some((student, file)) => self.add_part(student, &folder.join(name), file),
                None => self.left_out.push(download.join(name)),
            }
        }
        Ok(())
    }

    /// Adds a file or folder to a student's submission, which it creates if need be.
    fn add_part(&mut self, name: String, path: &Path, target: String) {
        if let Some(earlier) = self.all.iter_mut().rfind(|earlier| earlier.name == name) {
            return earlier.parts.push((path.into(), target));
        }
        let parts = regex!(r"^(.+?)(?:_LATE|_late)?_(\d+)$").captures(&name);
        // Gradescope's number is not the student's.
        let parts = parts.filter(|parts| &parts[1] != "submission");
        self.all.push(Submission {
            student: parts.as_ref().map_or(&*name, |parts| &parts[1]).into(),
            id: parts.map(|parts| parts[2].into()),
            name,
            parts: vec![(path.into(), target)],
        });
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
        let is_index =
            |name: &&String| ["index.html", "submission_metadata.yml"].contains(&&***name);
        let known = names.iter().filter_map(|name| parse_name(name)).count();
        if 2 * known > names.len() - names.iter().filter(is_index).count() {
            return Some(inner);
        }
        inner.push(names.iter().exactly_one().ok()?);
    }
}

/// Splits a name that a platform has given into the student and the file's original name. Where
/// each attempt is kept, its time is part of the student's name, so that no two are mixed.
fn parse_name(name: &str) -> Option<(String, String)> {
    let moodle = regex!(r"^(.+?)_assignsubmission_[a-z]+_?(.*)$");
    let blackboard = regex!(r"^.+?_(.+_attempt_\d{4}(?:-\d\d){5})[_.](.+)$");
    let brightspace = regex!(r"^\d+-\d+ - (.+? - .*?\d{4}.*?)(?: - (.+))?$");
    let gradescope = regex!(r"^(submission_\d+)$");
    // The student's name, whether it was late, their id, and the file's id. A group's name may end
    // in a small number.
    let canvas = regex!(
        r"^((?:LATE_)?anon_[[:alnum:]]+|.*?[^\d_].*?(?:_\d{1,2})?_\d+)_(?:\d+_(.+)|((?:text|link)\.html))$"
    );
    let mut others = [moodle, blackboard, brightspace, gradescope].into_iter();
    let (student, file) = if let Some(parts) = others.find_map(|form| form.captures(name)) {
        let file = parts.get(2).map_or("", |file| file.as_str());
        (parts[1].to_owned(), file.to_owned())
    } else {
        let parts = canvas.captures(name)?;
        let file = parts.get(2).or(parts.get(3))?.as_str();
        // Canvas numbers a file that is handed in again, which breaks Java's classes and imports.
        let file = regex!(r"(?:-\d+)+(\.\w+)?$").replace(file, "$1");
        (parts[1].to_owned(), file.into_owned())
    };
    (file != "..").then_some((student, file))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_platform_says_whose_a_file_is() {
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
            ("Team_1_8012_345_Game.java", "Team_1_8012", "Game.java"),
            (
                "Team_1_LATE_8012_345_Game.java",
                "Team_1_LATE_8012",
                "Game.java",
            ),
            (
                "HW 3_jdoe_attempt_2026-10-05-23-59-01_a_b.c",
                "jdoe_attempt_2026-10-05-23-59-01",
                "a_b.c",
            ),
            (
                "71-902 - Jo Doe - Oct 5, 2026 1159 PM",
                "Jo Doe - Oct 5, 2026 1159 PM",
                "",
            ),
            (
                "71-902 - Jo Doe - Oct 5, 2026 1159 PM - a.c",
                "Jo Doe - Oct 5, 2026 1159 PM",
                "a.c",
            ),
            ("submission_4412", "submission_4412", ""),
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
