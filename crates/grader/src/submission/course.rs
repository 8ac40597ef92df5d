//! Makes a submission's copy ready to build: it gets the course's own files, and loses what only
//! its editor could read.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use messages::say;

use super::files::{self, file_name, walk};
use super::sources::{Kind, Sources, kind};

/// Copies each file over the student's own of that name. Otherwise it goes beside their source, and
/// data also goes to the top, where compiled programs are run.
pub fn supply(folder: &Path, course_files: &[PathBuf]) -> Result<()> {
    let handed_in = walk(folder, |_| true)?;
    let sources = Sources::read(folder);
    let folders = sources.files.iter().map(|file| file.folder());
    let beside = folders.min_by_key(|path| path.iter().count());
    for file in course_files {
        let name = file_name(file);
        let mut targets = handed_in.clone();
        targets.retain(|path| file_name(path) == name);
        if targets.is_empty() {
            targets.push(beside.unwrap_or(Path::new("")).join(&name));
        }
        if kind(file).is_none() {
            targets.push(name.into());
        }
        for target in targets {
            files::copy(file, &folder.join(target)).context(file.display().to_string())?;
        }
    }
    Ok(())
}

/// Removes the byte-order marks that `javac` refuses, and returns a note on each.
pub fn remove_byte_order_marks(folder: &Path, sources: &Sources) -> Result<Vec<String>> {
    let mut notes = Vec::new();
    for file in sources.files.iter().filter(|file| file.kind == Kind::Java) {
        let path = folder.join(&file.path);
        if let Some(rest) = fs::read(&path)?.strip_prefix("\u{feff}".as_bytes()) {
            fs::write(path, rest)?;
            notes.push(say!("grade-note-bom", file = file_name(&file.path)));
        }
    }
    Ok(notes)
}
