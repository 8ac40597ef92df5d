use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const NINE_WORDS: &str = "4\nALLY\nBETA\nCOOL\nDEAL\nELSE\nFLEW\nGOOD\nHOPE\nIBEX\n";

/// An empty working folder with a data folder of its own.
pub struct Home(TempDir);

#[derive(Debug, PartialEq)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let home = Self::new();
        home.write(name, contents);
        home
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn data(&self) -> PathBuf {
        self.path().join("data")
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path().join(name), contents).unwrap();
    }

    /// `args` are separated by spaces.
    pub fn command(&self, args: &str) -> Command {
        let args = match args.strip_prefix("grade") {
            Some(flags) if !cfg!(target_os = "linux") => format!("grade --no-sandbox{flags}"),
            _ => args.to_owned(),
        };
        let mut command = Command::new(env!("CARGO_BIN_EXE_hangman"));
        command
            .args(args.split_whitespace())
            .current_dir(self.path());
        command.env("HANGMAN_DATA_DIR", self.data());
        command
    }

    pub fn run(&self, args: &str, input: impl Into<Vec<u8>>) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(args));
        let output = command.write_stdin(input).output().unwrap();
        Run {
            code: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Types each of the space-separated `guesses` on a line, and expects exit status 0.
    #[track_caller]
    pub fn play(&self, args: &str, guesses: &str) -> Run {
        let run = self.run(args, guesses.replace(' ', "\n") + "\n");
        assert_eq!(run.code, 0, "{run:#?}");
        run
    }

    #[track_caller]
    pub fn json(&self, args: &str) -> Value {
        serde_json::from_str(&self.play(args, "").out).unwrap()
    }

    pub fn history(&self) -> Vec<Value> {
        serde_json::from_value(self.json("scores --history --json")).unwrap()
    }
}

impl Run {
    /// What follows `label` on each line that holds it.
    pub fn values(&self, label: &str) -> Vec<&str> {
        let lines = self.out.lines();
        lines
            .filter_map(|line| Some(line.split_once(label)?.1))
            .collect()
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(self.out.contains(text), "no {text:?} in:\n{}", self.out);
        self
    }

    /// One line on standard error, and this exit status.
    #[track_caller]
    pub fn fails(&self, code: i32, text: &str) {
        assert!(self.err.contains(text), "no {text:?} in {self:#?}");
        assert_eq!(
            (self.code, self.err.lines().count()),
            (code, 1),
            "{self:#?}"
        );
    }
}

/// Every English letter, commonest first: enough to end any game.
pub const EVERY_LETTER: &str = "e s i a r n t o l c d u g p m h b y f v k w z x q j";

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(name)
}

/// A file of other people's, for the ignored tests that `.ci/run` adds.
pub fn published(name: &str) -> PathBuf {
    let folder = std::env::var_os("HANGMAN_TEST_DATA").expect("HANGMAN_TEST_DATA names a folder");
    Path::new(&folder).join(name)
}
