//! A submission's source files, and what they tell about it.

use std::fs;
use std::path::{Path, PathBuf};

use super::assignment::Assignment;
use super::regex;
use super::workspace::walk;

/// A larger file was written by no student.
const MOST_BYTES: u64 = 300_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Cargo,
    Makefile,
    Java,
    Cpp,
    C,
    Python,
    /// A header, or another language: it starts no recipe, but may name the list.
    Other,
}

pub struct Source {
    /// From the submission's folder.
    pub path: PathBuf,
    pub kind: Kind,
    pub text: String,
}

pub struct Sources {
    folder: PathBuf,
    /// Every file, source or not.
    paths: Vec<PathBuf>,
    pub files: Vec<Source>,
}

impl Sources {
    /// Leaves out what tools have made or fetched.
    pub fn read(folder: &Path) -> Self {
        let made = regex!(r"^(\..*|target|venv|node_modules|CMakeFiles|cmake-build.*)$");
        let paths = walk(folder, |name| !made.is_match(name)).unwrap_or_default();
        let read = |path: &PathBuf| {
            let (kind, whole) = (kind(path)?, folder.join(path));
            let is_small = whole.metadata().ok()?.len() <= MOST_BYTES;
            let bytes = is_small.then(|| fs::read(whole).ok())??;
            Some(Source {
                path: path.clone(),
                kind,
                text: String::from_utf8_lossy(&bytes).into(),
            })
        };
        Self {
            folder: folder.into(),
            files: paths.iter().filter_map(read).collect(),
            paths,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    /// The list's name, and each way in which the source spells it. If it never does, and no flag
    /// names the list, the files that it names and that seem to be lists.
    pub fn list_names(&self, assignment: &Assignment) -> Vec<PathBuf> {
        let quoted = regex!(r#"["']([\w./\\ -]{1,100})["']"#);
        let found = self
            .files
            .iter()
            .flat_map(|file| quoted.captures_iter(&file.text));
        let named: Vec<_> = found
            .map(|found| PathBuf::from(found[1].replace(r"\\", r"\")))
            .collect();

        let list = assignment.list();
        let mut names: Vec<_> = named
            .iter()
            .filter(|name| is_namesake(name, list))
            .collect();
        if names.is_empty() && assignment.flags.list.is_none() {
            names.extend(named.iter().filter(|name| self.seems_a_list(name)));
        }
        let names = names.into_iter().cloned();
        [list.into()].into_iter().chain(names).collect()
    }

    /// By its name, or because the submission has such a file and it holds only words.
    fn seems_a_list(&self, name: &Path) -> bool {
        let usual = regex!(r"(?i)(dict|word|puzzle|phrase)[^/\\ ]*\.(txt|dat)$");
        let holds_words = |path: &PathBuf| {
            let bytes = fs::read(self.folder.join(path)).unwrap_or_default();
            let start = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
            regex!(r#"^(?:(?:[A-Za-z'-]+|".*")\s*\n){5}"#).is_match(&start)
        };
        let mut namesakes = self.paths.iter().filter(|path| is_namesake(path, name));
        usual.is_match(&name.to_string_lossy()) || namesakes.any(holds_words)
    }
}

impl Source {
    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub fn stem(&self) -> String {
        self.path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into()
    }
}

fn is_namesake(one: &Path, other: &Path) -> bool {
    let names = one.file_name().zip(other.file_name());
    names.is_some_and(|(one, other)| one.eq_ignore_ascii_case(other))
}

fn kind(path: &Path) -> Option<Kind> {
    let name = path.file_name()?.to_str()?.to_ascii_lowercase();
    Some(match name.rsplit('.').next()? {
        _ if name == "cargo.toml" => Kind::Cargo,
        _ if name == "makefile" => Kind::Makefile,
        "java" => Kind::Java,
        "cpp" | "cc" | "cxx" => Kind::Cpp,
        "c" => Kind::C,
        "py" => Kind::Python,
        "h" | "hpp" | "rs" | "js" | "ts" | "cs" | "go" | "rb" | "kt" | "hs" => Kind::Other,
        _ => return None,
    })
}
