//! Reads a submission's source files, and finds the word list that they name.

use std::fs;
use std::path::{Path, PathBuf};

use messages::say;
use regex_lite::Regex;

use super::files::{file_name, walk};
use crate::assignment::Assignment;
use crate::regex;

/// The size above which a file is taken to be generated, and is ignored.
const MAX_SOURCE_BYTES: u64 = 300_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Cargo,
    Makefile,
    Java,
    Cpp,
    C,
    Python,
    /// A header, or another language. It is never an entry point, but may name the word list.
    Other,
}

pub struct Source {
    /// Relative to the submission's folder.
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
    /// Reads the source files in a folder, except those that tools have generated or fetched.
    pub fn read(folder: &Path) -> Self {
        let generated = regex!(r"^(\..*|target|venv|node_modules|CMakeFiles|cmake-build.*)$");
        let paths = walk(folder, |name| !generated.is_match(name)).unwrap_or_default();
        Self {
            folder: folder.into(),
            files: paths
                .iter()
                .filter_map(|path| Source::read(folder, path))
                .collect(),
            paths,
        }
    }

    /// Returns the paths at which the program may look for its word list.
    ///
    /// These are the assignment's path, and each path in the source with the same file name. If
    /// there are none and `--list` is not given, those in the source that look like word lists count.
    pub fn list_paths(&self, assignment: &Assignment) -> Vec<PathBuf> {
        let quoted = regex!(r#"["']([\w./\\ -]{1,100})["']"#);
        let mut paths = Vec::new();
        for file in &self.files {
            for found in quoted.captures_iter(&file.text) {
                paths.push(PathBuf::from(found[1].replace(r"\\", r"\")));
            }
        }
        let list = assignment.list_path();
        let names_list = |path: &PathBuf| have_same_name(path, list);
        if assignment.terms.list.is_some() || paths.iter().any(names_list) {
            paths.retain(names_list);
        } else {
            paths.retain(|path| self.looks_like_word_list(path));
        }
        paths.insert(0, list.into());
        paths
    }

    /// Counts the words of the longest list among the files with one of these names.
    pub fn longest_list(&self, names: &[PathBuf]) -> usize {
        let is_list = |path: &&PathBuf| names.iter().any(|name| have_same_name(path, name));
        let count = |path| {
            let bytes = fs::read(self.folder.join(path)).unwrap_or_default();
            String::from_utf8_lossy(&bytes).split_whitespace().count()
        };
        self.paths
            .iter()
            .filter(is_list)
            .map(count)
            .max()
            .unwrap_or(0)
    }

    /// Says why a program cannot have read our list, if its source shows that.
    pub fn why_unreadable(&self) -> Option<String> {
        let any = |pattern: &Regex| self.files.iter().any(|file| pattern.is_match(&file.text));
        let outside = regex!(r#"["'](/|~|[A-Za-z]:[\\/]|\.\./\.\./)[^"'\n]*\.(txt|dat|csv)["']"#);
        let reads_file = regex!(r"(?i)open\b|fstream|file|path|resource|read_to_string");
        let many_words = regex!(r#"(["'][A-Za-z ]+["'],\s*){3}|\.split\("#);
        if any(outside) {
            Some(say!("grade-cause-outside"))
        } else {
            (!any(reads_file) && any(many_words)).then(|| say!("grade-cause-own-words"))
        }
    }

    /// Says why no recipe suits.
    pub fn why_no_program(&self) -> String {
        let language = self.files.iter().find_map(|file| match file.kind {
            Kind::Java => Some("Java"),
            Kind::Cpp => Some("C++"),
            Kind::C => Some("C"),
            _ => None,
        });
        match language {
            Some(language) => say!("grade-no-main", language = language),
            None => say!("grade-no-program"),
        }
    }

    /// Returns whether a path has a word list's usual name, or names a file that starts with words.
    fn looks_like_word_list(&self, named: &Path) -> bool {
        let usual = regex!(r"(?i)(dict|word|puzzle|phrase)[^/\\ ]*\.(txt|dat)$");
        let holds_words = |path: &PathBuf| {
            let mut start = fs::read(self.folder.join(path)).unwrap_or_default();
            start.truncate(200);
            regex!(r#"^(?:\d+\s*\n)?(?:(?:[A-Za-z'-]+|".*")\s*\n){5}"#)
                .is_match(&String::from_utf8_lossy(&start))
        };
        usual.is_match(&named.to_string_lossy())
            || self
                .paths
                .iter()
                .any(|path| have_same_name(path, named) && holds_words(path))
    }
}

impl Source {
    /// Reads a file. Returns `None` if it is no source file, is too large or cannot be read.
    fn read(folder: &Path, path: &Path) -> Option<Self> {
        let kind = kind(path)?;
        let full_path = folder.join(path);
        if full_path.metadata().ok()?.len() > MAX_SOURCE_BYTES {
            return None;
        }
        let text = encoding_rs::UTF_8
            .decode(&fs::read(full_path).ok()?)
            .0
            .into();
        Some(Self {
            path: path.into(),
            kind,
            text,
        })
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// Returns the file's name without its extension.
    pub fn stem(&self) -> String {
        self.path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into()
    }
}

fn have_same_name(one: &Path, other: &Path) -> bool {
    file_name(one).eq_ignore_ascii_case(&file_name(other))
}

pub fn kind(path: &Path) -> Option<Kind> {
    let name = path.file_name()?.to_str()?.to_ascii_lowercase();
    Some(match name.as_str() {
        "cargo.toml" => Kind::Cargo,
        "makefile" => Kind::Makefile,
        _ => match name.rsplit('.').next()? {
            "java" => Kind::Java,
            "cpp" | "cc" | "cxx" => Kind::Cpp,
            "c" => Kind::C,
            "py" => Kind::Python,
            "h" | "hpp" | "rs" | "js" | "ts" | "cs" | "go" | "rb" | "kt" | "hs" => Kind::Other,
            _ => return None,
        },
    })
}
