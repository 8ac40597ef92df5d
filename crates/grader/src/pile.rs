//! Splits what `--in` names into submissions.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use messages::say;
use output::printable;
use tempfile::TempDir;

use super::archive::{self, Allowance, is_zip};
use super::{regex, workspace};

const DOWNLOAD_MEGABYTES: u64 = 4000;

pub struct Submission {
    pub name: String,
    /// Each file or folder, and its place in the copy.
    pub parts: Vec<(PathBuf, PathBuf)>,
}

#[derive(Default)]
pub struct Pile {
    pub submissions: Vec<Submission>,
    /// Where the downloads were unpacked.
    unpacked: Vec<TempDir>,
}

impl Pile {
    pub fn gather(patterns: &[PathBuf]) -> Result<Self> {
        let (mut pile, mut left_out) = (Self::default(), Vec::new());
        for pattern in patterns {
            for path in expand(pattern)? {
                let name = path.display().to_string();
                left_out.extend(pile.add(path).context(name)?);
            }
        }
        let shown = |path: &PathBuf| printable(&path.to_string_lossy());
        if pile.submissions.is_empty() {
            let path = shown(left_out.first().unwrap_or(&patterns[0]));
            bail!(say!("grade-no-folder", path = path));
        }
        for path in &left_out {
            output::note(say!("grade-no-submission", path = shown(path)));
        }
        Ok(pile)
    }

    /// Gives what belongs to no submission.
    fn add(&mut self, path: PathBuf) -> Result<Vec<PathBuf>> {
        let name = path.display().to_string();
        if path.is_dir() {
            // A folder that cannot be read is reported when it is copied.
            let children = children(&path).unwrap_or_default();
            if is_download(children.iter().map(|child| file_name(child))) {
                return Ok(self.add_download(children));
            }
            self.push(name, path, PathBuf::new());
        } else if self.add_labelled(&path) {
            return Ok(Vec::new());
        } else if !is_zip(&path) {
            return Ok(vec![path]);
        } else if archive::top_names(&path).is_ok_and(is_download) {
            let folder = TempDir::with_prefix(workspace::PREFIX)?;
            archive::unpack(
                &path,
                folder.path(),
                &mut Allowance::new(DOWNLOAD_MEGABYTES),
            )?;
            let strays = self.add_download(children(folder.path())?);
            self.unpacked.push(folder);
            return Ok(strays
                .iter()
                .map(|stray| path.join(file_name(stray)))
                .collect());
        } else {
            let place = file_name(&path).into();
            self.push(name, path, place);
        }
        Ok(Vec::new())
    }

    fn add_download(&mut self, mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
        paths.retain(|path| !self.add_labelled(path));
        paths
    }

    /// False unless the name says whose it is.
    fn add_labelled(&mut self, path: &Path) -> bool {
        let Some((student, place)) = label(&file_name(path)) else {
            return false;
        };
        let mut earlier = self.submissions.iter_mut();
        match earlier.rfind(|submission| submission.name == student) {
            Some(submission) => submission.parts.push((path.into(), place.into())),
            None => self.push(student, path.into(), place.into()),
        }
        true
    }

    fn push(&mut self, name: String, path: PathBuf, place: PathBuf) {
        let parts = vec![(path, place)];
        self.submissions.push(Submission { name, parts });
    }
}

/// Windows's shells leave `*` to the program.
fn expand(pattern: &Path) -> Result<Vec<PathBuf>> {
    if pattern.exists() {
        return Ok(vec![pattern.into()]);
    }
    let pattern = pattern.to_string_lossy();
    let options = glob::MatchOptions {
        require_literal_leading_dot: true,
        ..Default::default()
    };
    let matches = glob::glob_with(&pattern, options).into_iter().flatten();
    let paths = matches.collect::<Result<Vec<_>, _>>()?;
    let path = printable(&pattern);
    ensure!(!paths.is_empty(), say!("grade-not-found", path = path));
    Ok(paths)
}

fn children(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.retain(|path| !archive::is_litter(&file_name(path)));
    paths.sort();
    Ok(paths)
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

fn is_download(names: impl IntoIterator<Item = String>) -> bool {
    let labels: Vec<_> = names.into_iter().map(|name| label(&name)).collect();
    2 * labels.iter().flatten().count() > labels.len()
}

/// Whose a file or folder from Canvas or Moodle is, and the name that its author gave it.
fn label(name: &str) -> Option<(String, String)> {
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
        // Canvas numbers a file that is handed in again, which Java and imports cannot bear.
        let file = regex!(r"(?:-\d+)+(\.\w+)?$").replace(file, "$1");
        (parts[1].to_owned(), file.into_owned())
    };
    (file != "..").then_some((student, file))
}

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
        assert_eq!(label(name), Some((student.into(), file.into())), "{name}");
    }
    for name in ["main.c", "hw_1.zip", "2024_10_05_notes.txt", "a_1_2_.."] {
        assert_eq!(label(name), None, "{name}");
    }
}
