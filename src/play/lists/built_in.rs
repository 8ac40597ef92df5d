//! The lists inside the binary.

use crate::Alphabet;

use super::{ReadOptions, WordList};

/// The languages that have a word list.
pub const LANGUAGES: [&str; 5] = ["en", "da", "el", "es", "fr"];

pub(super) const LARGE_ENGLISH: &str = include_str!("../../../data/words/en-large.txt");

/// Common words, commonest first.
pub fn words(code: &str) -> Option<WordList> {
    let file = match code {
        "en" => include_str!("../../../data/words/en.txt"),
        "da" => include_str!("../../../data/words/da.txt"),
        "el" => include_str!("../../../data/words/el.txt"),
        "es" => include_str!("../../../data/words/es.txt"),
        "fr" => include_str!("../../../data/words/fr.txt"),
        _ => return None,
    };
    load(code, "words", file)
}

/// The words for evil hangman, where more words make a better host.
pub fn evil_words(code: &str) -> Option<WordList> {
    match code {
        "en" => load(code, "words (large)", LARGE_ENGLISH),
        _ => words(code),
    }
}

/// Words and phrases with categories.
pub fn puzzles(code: &str) -> Option<WordList> {
    let file = match code {
        "en" => include_str!("../../../data/puzzles/en.tsv"),
        "da" => include_str!("../../../data/puzzles/da.tsv"),
        "el" => include_str!("../../../data/puzzles/el.tsv"),
        _ => return None,
    };
    load(code, "puzzles", file)
}

fn load(code: &str, kind: &str, file: &str) -> Option<WordList> {
    let alphabet = Alphabet::for_language(code)?;
    let name = format!("built-in {} {kind}", alphabet.name());
    let options = ReadOptions {
        language: Some(alphabet),
        ..ReadOptions::default()
    };
    let list = WordList::parse(&name, file.into(), &options);
    Some(list.expect("a test reads every built-in list"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_every_built_in_list_is_an_entry() {
        let lists = LANGUAGES.map(|code| [words(code), evil_words(code), puzzles(code)]);
        let lists = Vec::from_iter(lists.into_iter().flatten().flatten());
        assert_eq!(lists.len(), 13);
        for list in lists {
            assert_eq!(list.notes(), [""; 0]);
            assert_eq!(list.entries().len(), list.texts().count(), "{}", list.name);
            assert_eq!(list.has_clues(), list.name.ends_with("puzzles"));
        }
    }
}
