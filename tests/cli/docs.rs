//! The README and the guides say only what the program does.
//!
//! - A block of `sh`, or a line that starts with `$`, is run. What is shown under a `$` must be printed.
//! - A block such as `text words.txt` is a file, which the page's later examples may use.
//! - A flag must be in the program's help.
//! - Bold text is one of our controls, unless it ends as a sentence or a clause does.

use std::path::{Path, PathBuf};
use std::{env, fs};

use regex_lite::Regex;

use crate::support::Home;

/// Only the examples that start with one of these are run. The others build or install something.
const PROGRAMS: [&str; 4] = ["hangman ", "printf ", "echo ", "python3 scripts/"];
/// These need a file of the reader's own, or would take a port and never end.
const NOT_RUN: [&str; 4] = [
    "submissions.zip",
    "french.xlsx",
    "hangman serve",
    "hangman teach",
];
/// What follows one of these in an example is typed by the player.
const PROMPTS: [&str; 3] = [
    "How many total guesses? ",
    "Your name? ",
    "Guess a letter: ",
];

struct Page {
    path: PathBuf,
    prose: String,
    blocks: Vec<Block>,
}

struct Block {
    info: String,
    text: String,
}

#[derive(Debug, Default)]
struct Example {
    command: String,
    typed: String,
    shown: Vec<String>,
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(root().join(folder)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .collect()
}

fn pages() -> impl Iterator<Item = Page> {
    let mut paths = files_in("docs", "md");
    paths.push(root().join("README.md"));
    paths.into_iter().map(Page::read)
}

/// The first group of each match.
fn find<'t>(pattern: &str, text: &'t str) -> Vec<&'t str> {
    let pattern = Regex::new(pattern).unwrap();
    let groups = pattern.captures_iter(text);
    groups.map(|found| found.get(1).unwrap().as_str()).collect()
}

impl Page {
    fn read(path: PathBuf) -> Self {
        let text = fs::read_to_string(&path).unwrap();
        let prose = text.split("```").step_by(2).collect::<String>();
        let blocks = text.split("```").skip(1).step_by(2).map(|block| {
            let (info, text) = block.split_once('\n').unwrap();
            Block {
                info: info.to_owned(),
                text: text.replace("\\\n", ""),
            }
        });
        Self {
            path,
            prose: prose.split_whitespace().collect::<Vec<_>>().join(" "),
            blocks: blocks.collect(),
        }
    }
}

impl Block {
    fn examples(&self) -> Vec<Example> {
        let mut examples: Vec<Example> = Vec::new();
        for line in self.text.lines() {
            if let Some(command) = line
                .strip_prefix("$ ")
                .or((self.info == "sh").then_some(line))
            {
                examples.push(Example {
                    command: command.to_owned(),
                    ..Example::default()
                });
            } else if let Some(example) = examples.last_mut() {
                example.show(line);
            }
        }
        examples
    }
}

impl Example {
    fn show(&mut self, line: &str) {
        let prompt = PROMPTS.into_iter().find(|prompt| line.starts_with(prompt));
        if let Some(prompt) = prompt {
            self.typed += &format!("{}\n", &line[prompt.len()..]);
        }
        self.shown.push(prompt.unwrap_or(line).to_owned());
    }

    fn can_run(&self) -> bool {
        PROGRAMS.iter().any(|name| self.command.starts_with(name))
            && !NOT_RUN.iter().any(|name| self.command.contains(name))
    }

    fn run(&self, home: &Home) -> Result<(), String> {
        let programs = Path::new(env!("CARGO_BIN_EXE_hangman")).parent().unwrap();
        let path = format!("{}:{}", programs.display(), env::var("PATH").unwrap());
        let output = assert_cmd::Command::new("sh")
            .args(["-c", &self.command])
            .current_dir(home.path())
            .env("PATH", path)
            .env("HANGMAN_DATA_DIR", home.data())
            .write_stdin(self.typed.clone())
            .output()
            .unwrap();
        let said = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
        if !output.status.success() && !said.contains("the input ended before") {
            return Err(said);
        }
        let mut rest = said.as_str();
        for line in &self.shown {
            let found = rest.split_once(line);
            rest = found.ok_or(format!("no {line:?} in:\n{said}"))?.1;
        }
        Ok(())
    }
}

#[test]
fn every_example_runs_and_prints_what_is_shown() {
    let mut faults = Vec::new();
    let mut run = 0;
    for page in pages() {
        let home = Home::new();
        std::os::unix::fs::symlink(root().join("scripts"), home.path().join("scripts")).unwrap();
        for block in &page.blocks {
            if let Some(name) = block.info.strip_prefix("text ") {
                home.write(name, &block.text);
            }
            for example in block.examples().iter().filter(|example| example.can_run()) {
                run += 1;
                if let Err(fault) = example.run(&home) {
                    faults.push(format!("{:?}: {}\n{fault}", page.path, example.command));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
    assert!(run >= 20, "only {run} examples were found");
}

#[test]
fn every_command_and_flag_is_known() {
    let home = Home::new();
    let general = home.play("--help", "").out;
    let commands = find(r"(?m)^  ([a-z]+)  +[A-Z]", &general);
    let help_of = |command: &str| home.play(&format!("help {command}"), "").out;
    let every_help = commands
        .iter()
        .map(|name| help_of(name))
        .collect::<String>()
        + &general;

    let mut unknown = Vec::new();
    for page in pages() {
        let mut lines = find("`([^`]+)`", &page.prose);
        lines.extend(page.blocks.iter().flat_map(|block| block.text.lines()));
        for line in lines {
            // What follows `--` or a pipe is another program's, and what follows `#` is a comment.
            for call in find(r"(?:^|\$ |\| |/)(hangman .*?)(?: -- | \| | # |$)", line) {
                let help = match find("^hangman ([a-z]+)(?: |$)", call)[..] {
                    [name] if commands.contains(&name) => help_of(name),
                    [name] => {
                        unknown.push(format!("{:?}: {name}", page.path));
                        continue;
                    }
                    _ => general.clone(),
                };
                unknown.extend(unknown_flags(&page, call, &help));
            }
            if line.starts_with("--") {
                unknown.extend(unknown_flags(&page, line, &every_help));
            }
        }
    }
    assert_eq!(unknown, [""; 0]);
}

fn unknown_flags(page: &Page, line: &str, help: &str) -> Vec<String> {
    let known = find(r"(?m)^ +(?:-\w, )?(--[a-z-]+)", help);
    let flags = find("(?:^| )(--[a-z][a-z-]*)", line).into_iter();
    flags
        .filter(|flag| !known.contains(flag))
        .map(|flag| format!("{:?}: {flag} in {line}", page.path))
        .collect()
}

#[test]
fn every_control_is_known() {
    let files = files_in("crates/messages/locales/en", "ftl");
    let messages: String = files
        .iter()
        .map(|file| fs::read_to_string(file).unwrap())
        .collect();
    // A control may be followed by a name or a number, as in "Play as { $name }".
    let labels = find(r"(?m)(?: = |\] )(.+?):?(?: \(?\{ \$\w+ \}\)?)?$", &messages);

    let mut unknown = Vec::new();
    for page in pages() {
        let bold = find(r"\*\*(.+?)\*\*", &page.prose);
        let quoted = find(r#"(?i)(?:press|choose|tick|tap)\w* "(.+?)""#, &page.prose);
        for control in bold.into_iter().chain(quoted) {
            let is_label = control.contains(char::is_alphabetic) && !control.ends_with(['.', ',']);
            if is_label && !labels.contains(&control) {
                unknown.push(format!("{:?}: {control}", page.path));
            }
        }
    }
    assert_eq!(unknown, [""; 0]);
}
