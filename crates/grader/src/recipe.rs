//! How to build and start a submission: as the flags say, or as its files suggest.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::assignment::Assignment;
use super::sources::{Kind, Source, Sources};
use super::workspace::installed;
use super::{process, regex};

/// How many of a submission's files are tried as its start.
const MOST_RECIPES: usize = 4;
/// Windows's `python3` only opens its shop.
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// What a compiler writes. No student's file has this name, so nothing stale is ever run.
const BUILT: &str = "graded-program";

enum Build {
    None,
    Shell(String),
    Words(Vec<String>),
}

pub struct Recipe {
    /// Where it is built and run, from the submission's folder.
    pub folder: PathBuf,
    build: Build,
    /// Empty, for the program that the build makes.
    command: Vec<String>,
    /// The file that suggested it, unless the flags gave it.
    source: Option<PathBuf>,
}

impl Recipe {
    /// The likeliest first.
    pub fn all(sources: &Sources, assignment: &Assignment) -> Vec<Self> {
        let flags = &assignment.flags;
        if !flags.command.is_empty() {
            return vec![Self {
                folder: PathBuf::new(),
                build: flags.build.clone().map_or(Build::None, Build::Shell),
                command: flags.command.clone(),
                source: None,
            }];
        }
        let starts = sources.files.iter().filter(|file| is_start(file, sources));
        let mut starts: Vec<_> = starts.collect();
        starts.sort_by_key(|file| {
            let has_own_build = matches!(file.kind, Kind::Cargo | Kind::Makefile);
            let is_deaf = file.kind == Kind::Python && !file.text.contains("input");
            (
                is_test(&file.path),
                !has_own_build,
                is_deaf,
                unlikeliness(&file.path),
            )
        });
        starts.truncate(MOST_RECIPES);
        let recipes = starts.iter().map(|start| Self::starting_at(start, sources));
        recipes.collect()
    }

    fn starting_at(start: &Source, sources: &Sources) -> Self {
        let mut folder = start.folder();
        let (build, command) = match start.kind {
            Kind::Cargo => (
                words("cargo build --release --quiet --target-dir", BUILT),
                Vec::new(),
            ),
            Kind::Makefile => (words("make", "-B"), Vec::new()),
            Kind::Java => {
                folder = Path::new("");
                java(start, sources)
            }
            Kind::C | Kind::Cpp => {
                folder = Path::new("");
                (c(start, sources), Vec::new())
            }
            Kind::Python | Kind::Other => {
                let script = argument(start.path.strip_prefix(folder).unwrap_or(&start.path));
                (Vec::new(), words(&format!("{PYTHON} -u"), &script))
            }
        };
        Self {
            folder: folder.into(),
            build: if build.is_empty() {
                Build::None
            } else {
                Build::Words(build)
            },
            command,
            source: Some(start.path.clone()),
        }
    }

    /// What this computer lacks for a recipe that we chose.
    pub fn missing_tool(&self) -> Option<&str> {
        self.source.as_ref()?;
        let compiler = match &self.build {
            Build::Words(words) => words.first(),
            Build::None | Build::Shell(_) => None,
        };
        let mut tools = compiler.into_iter().chain(self.command.first());
        tools
            .find(|tool| installed(tool).is_none())
            .map(String::as_str)
    }

    pub fn build(&self) -> Option<Command> {
        match &self.build {
            Build::None => None,
            Build::Shell(line) => Some(process::shell(line)),
            Build::Words(words) => {
                let mut command = Command::new(installed(&words[0])?);
                command.args(&words[1..]);
                Some(command)
            }
        }
    }

    pub fn build_line(&self) -> Option<String> {
        match &self.build {
            Build::None => None,
            Build::Shell(line) => Some(line.clone()),
            Build::Words(words) => Some(words.join(" ")),
        }
    }

    /// What starts the program, given the executables that the build made.
    pub fn command(&self, built: impl Iterator<Item = PathBuf>) -> Option<Vec<String>> {
        if !self.command.is_empty() {
            return Some(self.command.clone());
        }
        let program = built.min_by_key(|path| (is_test(path), unlikeliness(path)))?;
        Some(vec![Path::new(".").join(program).display().to_string()])
    }

    /// The file that was chosen as the program's start.
    pub fn source(&self) -> Option<String> {
        self.source.as_ref().map(|path| path.display().to_string())
    }
}

fn is_start(file: &Source, sources: &Sources) -> bool {
    match file.kind {
        Kind::Cargo | Kind::Makefile => true,
        Kind::Java | Kind::C | Kind::Cpp => has_main(file),
        Kind::Python => {
            let imports = |line: &str| {
                let mut names = line.split(|sign: char| !sign.is_alphanumeric() && sign != '_');
                line.contains("import ") && names.any(|name| name == file.stem())
            };
            let mut others = sources.files.iter().filter(|other| other.path != file.path);
            file.text.contains("__main__") || !others.any(|other| other.text.lines().any(imports))
        }
        Kind::Other => false,
    }
}

fn has_main(file: &Source) -> bool {
    let code = regex!(r"(?s)/\*.*?\*/|//[^\n]*").replace_all(&file.text, "");
    regex!(r"(?m)(^|\b(int|void)\s+)main\s*\(").is_match(&code)
}

fn is_test(path: &Path) -> bool {
    regex!(r"(^|[^A-Za-z])(test|TEST)|Test").is_match(&path.to_string_lossy())
}

/// Sorts the likeliest name for a game first, and then the path with the fewest folders.
fn unlikeliness(path: &Path) -> (usize, usize) {
    let name = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let likely = ["main", "hangman", "game", "play"];
    let rank = likely.iter().position(|word| name.contains(word));
    (rank.unwrap_or(likely.len()), path.iter().count())
}

/// Every class but the tests, so that it does not matter which folders they are in.
fn java(start: &Source, sources: &Sources) -> (Vec<String>, Vec<String>) {
    let is_needed = |file: &&Source| {
        let is_rival = file.path != start.path && file.stem() == start.stem();
        file.kind == Kind::Java && !is_rival && !file.text.contains("org.junit")
    };
    let files: Vec<_> = sources.files.iter().filter(is_needed).collect();
    let is_utf8 = !files.iter().any(|file| file.text.contains('\u{fffd}'));
    let encoding = if is_utf8 { "UTF-8" } else { "ISO-8859-1" };
    let mut build = words(&format!("javac -d {BUILT}-classes -encoding"), encoding);
    build.extend(files.iter().map(|file| argument(&file.path)));

    let package = regex!(r"(?m)^\s*package\s+([\w.]+)\s*;").captures(&start.text);
    let package = package.map(|found| format!("{}.", &found[1]));
    let class = package.unwrap_or_default() + &start.stem();
    (build, words(&format!("java -cp {BUILT}-classes"), &class))
}

/// With every file that has no `main` of its own and that no other includes. It is not optimised,
/// since students do not try theirs so.
fn c(start: &Source, sources: &Sources) -> Vec<String> {
    let is_needed = |file: &&Source| {
        let name = file.path.file_name().unwrap_or_default().to_string_lossy();
        let includes =
            |line: &str| line.contains("#include") && line.contains(&format!("{name}\""));
        let is_included = sources
            .files
            .iter()
            .any(|other| other.text.lines().any(includes));
        let is_part = file.kind == start.kind && file.path.starts_with(start.folder());
        file.path == start.path
            || is_part && !is_included && !has_main(file) && !is_test(&file.path)
    };
    let compiler = match (start.kind, cfg!(windows)) {
        (Kind::C, false) => "cc",
        (Kind::C, true) => "gcc",
        (_, false) => "c++ -std=gnu++17",
        (_, true) => "g++ -std=gnu++17",
    };
    let mut build = words(&format!("{compiler} -o"), BUILT);
    let headers = sources.files.iter().filter(|file| file.kind == Kind::Other);
    let mut folders: Vec<_> = headers.map(Source::folder).collect();
    folders.retain(|folder| *folder != start.folder() && !is_test(folder));
    folders.dedup();
    build.extend(
        folders
            .iter()
            .map(|folder| format!("-I./{}", folder.display())),
    );
    let files = sources.files.iter().filter(is_needed);
    build.extend(files.map(|file| argument(&file.path)).chain(["-lm".into()]));
    build
}

/// The words of `line`, and a last one that may hold spaces.
fn words(line: &str, last: &str) -> Vec<String> {
    line.split(' ').chain([last]).map(str::to_owned).collect()
}

/// A file's name must not be taken for an option.
fn argument(path: &Path) -> String {
    let name = path.display().to_string();
    if name.starts_with(['-', '@']) {
        format!("./{name}")
    } else {
        name
    }
}
