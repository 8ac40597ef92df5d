//! The word lists that are measured.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use evil_hangman::{Alphabet, Lexicon, Position, Shape};

const INSANE: &str = "/usr/share/dict/american-english-insane";

/// Lower-case a-z words, in memory and in a file of their own.
pub struct List {
    pub name: &'static str,
    pub path: PathBuf,
    text: String,
}

pub struct Lists {
    pub insane: List,
    pub built_in: List,
    pub nifty: Option<List>,
    pub hard: Vec<List>,
}

impl Lists {
    pub fn find() -> Result<Self> {
        let built_in =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/lists/data/words/en-large.txt");
        let hard = [
            published("hard-3.txt", "solver")?,
            published("hard-5.txt", "solver")?,
        ];
        Ok(Self {
            insane: List::read("wamerican-insane", Path::new(INSANE))
                .context("the yardstick needs Debian's package wamerican-insane")?,
            built_in: List::read("built-in", &built_in)?,
            nifty: published("nifty-dictionary.txt", "wordlists")?,
            hard: hard.into_iter().flatten().collect(),
        })
    }
}

fn published(name: &'static str, folder: &str) -> Result<Option<List>> {
    let data = env::var_os("HANGMAN_TEST_DATA");
    match data.map(|data| Path::new(&data).join(folder).join(name)) {
        Some(path) if path.exists() => List::read(name, &path).map(Some),
        _ => {
            println!("Skipping {name}: there is no $HANGMAN_TEST_DATA/{folder}/{name}");
            Ok(None)
        }
    }
}

impl List {
    fn read(name: &'static str, source: &Path) -> Result<Self> {
        let all = fs::read_to_string(source).context(source.display().to_string())?;
        let is_plain = |word: &&str| word.bytes().all(|byte| byte.is_ascii_lowercase());
        let text: String = all
            .lines()
            .filter(is_plain)
            .flat_map(|word| [word, "\n"])
            .collect();
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::write(&path, &text)?;
        Ok(Self { name, path, text })
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.text.lines()
    }

    /// The blank position of each length, shortest first.
    pub fn openings(&self) -> Vec<Position> {
        let lengths = 2..=self.words().map(str::len).max().unwrap_or(0);
        let openings = lengths.filter_map(|length| opening(self.words(), length));
        openings.collect()
    }
}

pub fn opening<'a>(words: impl Iterator<Item = &'a str>, length: usize) -> Option<Position> {
    let lexicon = Lexicon::new(&Alphabet::english(), &Shape::word(length), words).ok()?;
    Some(Position::new(&lexicon))
}
