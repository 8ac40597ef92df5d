//! The lists that come with the program.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use messages::assets::{Asset, Missing};
use rules::Alphabet;

use super::WordList;
use super::packed::{Packed, PackedAlphabet};
use messages::asset;

/// The languages that have a word list.
pub const LANGUAGES: [&str; 5] = ["en", "da", "el", "es", "fr"];

macro_rules! files {
    ($($path:literal),*) => {
        &[$(asset!($path, include_str!(concat!("../../data/", $path)))),*]
    };
}

const FILES: &[Asset] = files![
    "puzzles/da.tsv",
    "puzzles/el.tsv",
    "puzzles/en.tsv",
    "words/da.txt",
    "words/el.txt",
    "words/en.txt",
    "words/en-daily.txt",
    "words/en-large.txt",
    "words/es.txt",
    "words/fr.txt"
];

/// The licences of the sources that the lists were made from.
pub const LICENCES: [&str; 7] = [
    include_str!("../../data/licenses/dicollecte.txt"),
    include_str!("../../data/licenses/frequencywords.txt"),
    include_str!("../../data/licenses/pyspellchecker.txt"),
    include_str!("../../data/licenses/scowl.txt"),
    include_str!("../../data/licenses/spacy-lookups-data.txt"),
    include_str!("../../data/licenses/wordnet.txt"),
    include_str!("../../data/licenses/wspanish.txt"),
];

/// The lists that have been parsed, by their paths.
static LOADED: Mutex<BTreeMap<&str, Arc<WordList>>> = Mutex::new(BTreeMap::new());

/// The text of a file in `data`, or `None` if there is no such file.
fn asset(path: &str) -> Option<&'static Asset> {
    FILES.iter().find(|file| file.path == path)
}

/// Returns the text of the largest English list, which has a word a line.
pub(crate) fn english_dictionary() -> Result<&'static str, Missing> {
    asset("words/en-large.txt").map_or(Ok(""), Asset::text)
}

/// Loads a language's common words, commonest first, or returns `None` if it has no list.
pub fn words(code: &str) -> Option<Result<Arc<WordList>>> {
    load(code, "words", "words", &format!("words/{code}.txt"))
}

/// Loads the words for evil hangman, where more words make a better host.
pub fn evil_words(code: &str) -> Option<Result<Arc<WordList>>> {
    let path = format!("words/{code}-large.txt");
    load(code, "large", "words (large)", &path).or_else(|| words(code))
}

/// Loads the words for the daily game, which leaves out inflections.
pub fn daily_words(code: &str) -> Option<Result<Arc<WordList>>> {
    let path = format!("words/{code}-daily.txt");
    load(code, "daily", "words (daily)", &path).or_else(|| words(code))
}

/// Loads a language's words and phrases with categories, or returns `None` if it has none.
pub fn puzzles(code: &str) -> Option<Result<Arc<WordList>>> {
    load(code, "puzzles", "puzzles", &format!("puzzles/{code}.tsv"))
}

/// Finds the language of the built-in list that has this name.
pub fn language_of(name: &str) -> Option<&'static Alphabet> {
    let (language, _) = name.strip_prefix("built-in ")?.split_once(' ')?;
    Alphabet::built_in()
        .iter()
        .find(|alphabet| alphabet.name() == language)
}

/// Parses a list once and caches it, or returns `None` if there is no such list.
///
/// Its id is `code/kind`. Its name, such as "built-in English `title`", is stored in records, so
/// it is never translated.
fn load(code: &str, kind: &str, title: &str, path: &str) -> Option<Result<Arc<WordList>>> {
    let alphabet = Alphabet::for_language(code)?;
    let file = asset(path)?;
    let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(list) = loaded.get(file.path) {
        return Some(Ok(Arc::clone(list)));
    }
    let list = parse(file, &alphabet, kind, title);
    if let Ok(list) = &list {
        loaded.insert(file.path, Arc::clone(list));
    }
    Some(list)
}

/// Parses a file whose lines are those of [`Packed::entries`].
fn parse(file: &Asset, alphabet: &Alphabet, kind: &str, title: &str) -> Result<Arc<WordList>> {
    let mut list = WordList::unpack(&Packed {
        name: format!("built-in {} {title}", alphabet.name()),
        alphabet: PackedAlphabet::of(alphabet),
        meanings: None,
        entries: file.text()?.into(),
    })?;
    list.id = format!("{}/{kind}", alphabet.code()).into();
    list.log.format = if list.has_clues() { "tsv" } else { "plain" };
    list.log.encoding = "UTF-8";
    Ok(Arc::new(list))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_every_built_in_list_is_an_entry() {
        let lists = LANGUAGES.map(|code| {
            [
                words(code),
                evil_words(code),
                puzzles(code),
                daily_words(code),
            ]
        });
        let lists: Vec<_> = lists
            .into_iter()
            .flatten()
            .flatten()
            .map(Result::unwrap)
            .collect();
        assert_eq!(lists.len(), 18);
        let ids = [0, 1, 2].map(|index| lists[index].id());
        assert_eq!(ids, ["en/words", "en/large", "en/puzzles"]);
        for list in lists {
            assert_eq!(list.notes(), [""; 0]);
            assert_eq!(list.entries().len(), list.texts().count(), "{}", list.name);
            assert_eq!(list.has_clues(), list.name.ends_with("puzzles"));
        }
    }
}
