//! The files in `data/alphabets`, whose format `docs/languages.md` describes.

use foldhash::HashMap;

use super::unicode;
use crate::letter::Letter;

/// English comes first. Where a list fits several languages equally, the earlier one is chosen.
pub const FILES: [&str; 11] = [
    include_str!("../../data/alphabets/en.txt"),
    include_str!("../../data/alphabets/da.txt"),
    include_str!("../../data/alphabets/nb.txt"),
    include_str!("../../data/alphabets/sv.txt"),
    include_str!("../../data/alphabets/fi.txt"),
    include_str!("../../data/alphabets/el.txt"),
    include_str!("../../data/alphabets/de.txt"),
    include_str!("../../data/alphabets/es.txt"),
    include_str!("../../data/alphabets/fr.txt"),
    include_str!("../../data/alphabets/tr.txt"),
    include_str!("../../data/alphabets/ru.txt"),
];

#[derive(Debug)]
pub struct Definition {
    pub code: &'static str,
    pub name: &'static str,
    pub letters: Vec<char>,
    /// The phone key of each letter.
    pub keys: Vec<Option<char>>,
    /// Other characters of the language, each with the letters that it stands for.
    folds: Vec<(char, &'static str)>,
}

impl Definition {
    /// Panics on a malformed file: they are compiled in, and every test reads them all.
    pub fn parse(file: &'static str) -> Self {
        let field = |name| file.lines().find_map(|line| line.strip_prefix(name));
        let required = |name| field(name).expect("a field is missing").trim();
        let folds = field("folds").unwrap_or_default().split_whitespace();
        let keys = required("keys").chars();
        let definition = Self {
            code: required("code"),
            name: required("name"),
            letters: required("letters").chars().collect(),
            keys: keys
                .map(|key| Some(key).filter(char::is_ascii_digit))
                .collect(),
            folds: folds
                .map(|fold| fold.split_once('=').expect("a fold is written é=e"))
                .map(|(from, to)| (from.parse().expect("a fold is of one character"), to))
                .collect(),
        };
        assert!(definition.letters.len() <= Letter::LIMIT);
        assert_eq!(definition.letters.len(), definition.keys.len());
        definition
    }

    pub fn derived(letters: Vec<char>, key: impl Fn(char) -> Option<char>) -> Self {
        Self {
            code: "und",
            name: "derived",
            keys: letters.iter().copied().map(key).collect(),
            letters,
            folds: Vec::new(),
        }
    }

    /// The letters, the folds, and the capital of each.
    pub fn own_characters(&self) -> HashMap<char, Vec<Letter>> {
        let mut own = HashMap::default();
        for (index, &letter) in self.letters.iter().enumerate() {
            own.insert(letter, vec![Letter::new(index)]);
        }
        for &(from, to) in &self.folds {
            own.insert(from, to.chars().map(|letter| own[&letter][0]).collect());
        }
        let folded = self.folds.iter().map(|&(from, _)| from);
        for small in self.letters.iter().copied().chain(folded) {
            // A stated fold wins: the Turkish I is ı, although Unicode makes it of i.
            let letters = own[&small].clone();
            own.entry(unicode::capital(small)).or_insert(letters);
        }
        own
    }
}
