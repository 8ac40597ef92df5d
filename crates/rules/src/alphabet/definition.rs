//! The languages in `alphabets.txt`, whose format `docs/languages.md` describes.

use foldhash::HashMap;

use super::unicode;
use crate::letter::Letter;

const FILE: &str = include_str!("../../alphabets.txt");

#[derive(Clone, Debug)]
pub struct Definition {
    pub code: &'static str,
    pub name: &'static str,
    pub letters: Vec<char>,
    /// The phone key of each letter.
    pub keys: Vec<Option<char>>,
    /// Other characters of the language, each with the letters that it stands for.
    folds: Vec<(char, &'static str)>,
    /// The language's lines in the file.
    pub lines: &'static str,
}

/// The words on every line of a field.
pub fn field(lines: &'static str, name: &str) -> impl Iterator<Item = &'static str> {
    let values = lines
        .lines()
        .filter_map(move |line| line.strip_prefix(name)?.strip_prefix(' '));
    values.flat_map(str::split_ascii_whitespace)
}

impl Definition {
    pub fn built_in() -> impl Iterator<Item = Self> {
        FILE.split("\n\n").skip(1).map(Self::parse)
    }

    /// Panics on a malformed language: the file is compiled in, and every test reads it.
    fn parse(lines: &'static str) -> Self {
        let line = |name| lines.lines().find_map(|line| line.strip_prefix(name));
        let required = |name| line(name).expect("a field is missing").trim();
        let folds = field(lines, "folds");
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
            lines,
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
            lines: "",
        }
    }

    /// The characters whose fold only takes an accent off. Romanian's ş for ș is not one.
    pub fn accented(&self) -> impl Iterator<Item = char> {
        use unicode_normalization::UnicodeNormalization;
        let is_accented = |&&(from, to): &&(char, &str)| {
            let parts: String = [from].into_iter().nfd().collect();
            !from.is_uppercase() && to.nfd().all(|part| parts.contains(part))
        };
        self.folds.iter().filter(is_accented).map(|&(from, _)| from)
    }

    /// Makes an accented letter a letter of its own. It gets the phone key of `plain`, and sorts
    /// after the other accented forms of that.
    pub fn promote(&mut self, letter: char, plain: char) {
        let at = self
            .letters
            .iter()
            .position(|&other| other == plain)
            .unwrap_or_default();
        let kin = self.letters[at + 1..]
            .iter()
            .take_while(|&&other| unicode::base(other) == plain);
        let place = at + 1 + kin.count();
        self.letters.insert(place, letter);
        self.keys.insert(place, self.keys[at]);
        self.folds.retain(|&(from, _)| from != letter);
    }

    /// Maps each letter, each fold, and the capital of each to the letters that it stands for.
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
