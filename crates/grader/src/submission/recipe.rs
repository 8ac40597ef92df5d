//! Works out how to build and start a submission: as the flags say, or as its files suggest.

use std::borrow::Cow;
use std::iter;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use itertools::Itertools;
use messages::say;

use super::files::file_name;
use super::sources::{Kind, Source, Sources};
use super::workspace::find_on_path;
use crate::assignment::Assignment;
use crate::{process, regex};

/// How many of a submission's files are tried as its entry point.
const MAX_CANDIDATES: usize = 4;
/// On Windows, `python3` only opens the Microsoft Store.
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const C_COMPILER: &str = if cfg!(windows) { "gcc" } else { "cc" };
const CPP_COMPILER: &str = if cfg!(windows) { "g++" } else { "c++" };
pub const MAKE: &str = "make -B";
const PATH_SEPARATOR: &str = if cfg!(windows) { ";" } else { ":" };
/// The name of a compiler's output. No student's file has it, so nothing stale is ever run.
const OUTPUT: &str = "graded-program";

/// One way to build and start a submission.
#[derive(Default)]
pub struct Recipe {
    /// Where it is built and run, relative to the submission's folder.
    pub folder: PathBuf,
    pub build: Option<Command>,
    /// The build command, as reports show it.
    pub build_line: Option<String>,
    /// The words that start the program. If empty, the executable that the build makes is run.
    pub command: Vec<String>,
    /// The entry point that suggested this recipe, unless the flags gave it.
    pub source: Option<String>,
    /// What the student is told if this is the recipe that works.
    pub note: Option<String>,
}

impl Recipe {
    /// Returns the recipes to try, the likeliest first. One that needs a tool that this computer
    /// lacks is an `Err`.
    pub fn candidates(sources: &Sources, assignment: &Assignment) -> Vec<Result<Self>> {
        let terms = &assignment.terms;
        if !terms.command.is_empty() {
            return vec![Ok(Self {
                build: terms.build.as_deref().map(process::shell),
                build_line: terms.build.clone(),
                command: terms.command.clone(),
                ..Self::default()
            })];
        }
        let files = &sources.files;
        files
            .iter()
            .filter(|file| is_entry_point(file, files))
            .sorted_by_key(|file| {
                let is_build_file = matches!(file.kind, Kind::Cargo | Kind::Makefile);
                let reads_no_input = file.kind == Kind::Python && !file.text.contains("input");
                let is_courses = |given| file_name(given) == file_name(&file.path);
                (
                    !terms.with.iter().any(is_courses),
                    is_test(&file.path),
                    !is_build_file,
                    reads_no_input,
                    name_rank(&file.path),
                )
            })
            .take(MAX_CANDIDATES)
            .flat_map(|entry| {
                let usual = Self::for_entry_point(entry, files, &terms.with);
                let lenient =
                    (entry.kind == Kind::Cpp).then(|| Self::with_all_headers(entry, files));
                iter::once(usual).chain(lenient)
            })
            .collect()
    }

    /// One compiler's headers include others, so C++ that a student could build may lack some here.
    fn with_all_headers(entry: &Source, files: &[Source]) -> Result<Self> {
        let mut recipe = Self {
            source: Some(entry.path.display().to_string()),
            note: Some(say!("grade-note-headers")),
            ..Self::default()
        };
        recipe.set_build([c_build(entry, files), words("-include bits/stdc++.h")].concat())?;
        Ok(recipe)
    }

    fn for_entry_point(entry: &Source, files: &[Source], course_files: &[PathBuf]) -> Result<Self> {
        let mut recipe = Self {
            source: Some(entry.path.display().to_string()),
            ..Self::default()
        };
        if !matches!(entry.kind, Kind::Java | Kind::C | Kind::Cpp) {
            recipe.folder = entry.folder().into();
        }
        match entry.kind {
            Kind::Cargo => {
                recipe.set_build(words(&format!(
                    "cargo build --release --quiet --target-dir {OUTPUT}"
                )))?;
            }
            Kind::Makefile => recipe.set_build(words(MAKE))?,
            Kind::C | Kind::Cpp => recipe.set_build(c_build(entry, files))?,
            Kind::Java => {
                let mut class_path = vec![format!("{OUTPUT}-classes")];
                let names = course_files.iter().map(file_name);
                class_path.extend(names.filter(|name| name.ends_with(".jar")));
                let class_path = vec!["-cp".into(), class_path.join(PATH_SEPARATOR)];
                recipe.set_build([java_build(entry, files), class_path.clone()].concat())?;
                recipe.command = [words("java"), class_path, vec![java_class(entry)]].concat();
            }
            Kind::Python | Kind::Other => {
                recipe.command = words(&format!("{PYTHON} -u"));
                recipe
                    .command
                    .push(argument(file_name(&entry.path).as_ref()));
            }
        }
        if let Some(runtime) = recipe.command.first() {
            find_tool(runtime)?;
        }
        Ok(recipe)
    }

    fn set_build(&mut self, words: Vec<String>) -> Result<()> {
        let mut command = Command::new(find_tool(&words[0])?);
        command.args(&words[1..]);
        self.build = Some(command);
        self.build_line = Some(words.join(" "));
        Ok(())
    }
}

/// Counts the folders, side by side, that each have a program of their own.
pub fn count_projects(Sources { files, .. }: &Sources) -> usize {
    let is_program = |file: &&Source| is_entry_point(file, files) && !is_test(&file.path);
    let folders = files.iter().filter(is_program).map(Source::folder);
    let folders = folders.unique().collect_vec();
    let is_outermost = |folder: &&&Path| {
        !folders
            .iter()
            .any(|other| other != *folder && folder.starts_with(other))
    };
    folders.iter().filter(is_outermost).count()
}

/// Counts the source files that are a whole program each.
pub fn count_programs(Sources { files, .. }: &Sources) -> usize {
    let is_program = |file: &&Source| match file.kind {
        Kind::Cargo | Kind::Makefile => false,
        Kind::Python if !file.text.contains("input") => false,
        _ => is_entry_point(file, files) && !is_test(&file.path),
    };
    files.iter().filter(is_program).count()
}

/// Picks the game among the executables that a build made, and returns the word that starts it.
pub fn likeliest_program(built: impl Iterator<Item = PathBuf>) -> Option<String> {
    let program = built.min_by_key(|path| (is_test(path), name_rank(path)))?;
    Some(Path::new(".").join(program).display().to_string())
}

fn find_tool(name: &str) -> Result<PathBuf> {
    find_on_path(name).context(say!("grade-no-tool", tool = name))
}

fn is_entry_point(file: &Source, files: &[Source]) -> bool {
    match file.kind {
        Kind::Cargo | Kind::Makefile => true,
        Kind::C | Kind::Cpp => has_main(file),
        Kind::Java => {
            // An editor's template leaves an empty `main` in each new class.
            has_main(file) && !regex!(r"main\s*\([^)]*\)\s*\{\s*\}").is_match(&code(file))
        }
        Kind::Python => {
            let imports_file = |line: &str| {
                let mut names = line.split(|sign: char| !sign.is_alphanumeric() && sign != '_');
                line.contains("import ") && names.any(|name| name == file.stem())
            };
            let mut others = files.iter().filter(|other| other.path != file.path);
            file.text.contains("__main__")
                || !others.any(|other| other.text.lines().any(imports_file))
        }
        Kind::Other => false,
    }
}

/// Returns C, C++ or Java source without its comments.
fn code(file: &Source) -> Cow<'_, str> {
    regex!(r"(?s)/\*.*?\*/|//[^\n]*").replace_all(&file.text, "")
}

fn has_main(file: &Source) -> bool {
    regex!(r"(?m)(^|\b(int|void)\s+)main\s*\(").is_match(&code(file))
}

fn is_test(path: &Path) -> bool {
    regex!(r"(^|[^A-Za-z])(test|TEST)|Test").is_match(&path.to_string_lossy())
}

/// Returns a key that sorts the likeliest name for a game first, and then the shallowest path.
fn name_rank(path: &Path) -> (usize, usize) {
    let name = file_name(path).to_lowercase();
    let likely = ["main", "hangman", "game", "play"];
    let rank = likely.iter().position(|word| name.contains(word));
    (rank.unwrap_or(likely.len()), path.iter().count())
}

/// Returns the `javac` command. It names every class but the tests, so that it does not matter
/// which folders they are in.
fn java_build(entry: &Source, files: &[Source]) -> Vec<String> {
    let mut encoding = "UTF-8";
    let mut paths = Vec::new();
    for file in files {
        let is_duplicate = file.path != entry.path && file.stem() == entry.stem();
        let is_unit_test =
            is_test(&file.path) && file.text.contains("org.junit") || file.text.contains("@Test");
        if file.kind == Kind::Java && !is_duplicate && !is_unit_test {
            paths.push(argument(&file.path));
            if file.text.contains(char::REPLACEMENT_CHARACTER) {
                encoding = "ISO-8859-1";
            }
        }
    }
    [
        words(&format!("javac -d {OUTPUT}-classes -encoding {encoding}")),
        paths,
    ]
    .concat()
}

/// Returns the name of a Java file's class, with its package.
fn java_class(file: &Source) -> String {
    match regex!(r"(?m)^\s*package\s+([\w.]+)\s*;").captures(&file.text) {
        Some(package) => format!("{}.{}", &package[1], file.stem()),
        None => file.stem(),
    }
}

/// Returns the command that compiles C or C++. It does not optimise, since students do not test
/// their programs that way.
///
/// It adds each file in the entry point's folder that has no `main`, is no test, and is not
/// included by another.
fn c_build(entry: &Source, files: &[Source]) -> Vec<String> {
    let mut build = if entry.kind == Kind::C {
        words(&format!("{C_COMPILER} -o {OUTPUT}"))
    } else {
        words(&format!("{CPP_COMPILER} -std=gnu++17 -o {OUTPUT}"))
    };
    let headers = files.iter().filter(|file| file.kind == Kind::Other);
    let header_folders = headers
        .map(Source::folder)
        .filter(|&folder| folder != entry.folder() && !is_test(folder));
    for folder in header_folders.dedup() {
        build.push(format!("-I./{}", folder.display()));
    }
    for file in files {
        let name = format!("{}\"", file_name(&file.path));
        let includes_file = |line: &str| line.contains("#include") && line.contains(&name);
        let is_helper = file.kind == entry.kind
            && file.path.starts_with(entry.folder())
            && !has_main(file)
            && !is_test(&file.path)
            && !files
                .iter()
                .any(|other| other.text.lines().any(includes_file));
        if file.path == entry.path || is_helper {
            build.push(argument(&file.path));
        }
    }
    build.push("-lm".into());
    build
}

fn words(line: &str) -> Vec<String> {
    line.split(' ').map(str::to_owned).collect()
}

/// Turns a path into an argument that no tool takes for an option.
fn argument(path: &Path) -> String {
    let name = path.display().to_string();
    if name.starts_with(['-', '@']) {
        format!("./{name}")
    } else {
        name
    }
}
