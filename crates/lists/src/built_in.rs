//! The lists that come with the program.

use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;

use super::list::WordList;
use super::packed::{Packed, PackedAlphabet};
use messages::asset;
use messages::assets::{Asset, Missing};
use rules::Alphabet;

/// The languages that have a word list.
pub const LANGUAGES: [&str; 5] = ["en", "da", "el", "es", "fr"];

macro_rules! files {
    ($($path:literal),*) => {
        &[$(asset!($path, include_str!(concat!("../data/", $path)))),*]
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
    include_str!("../data/licenses/dicollecte.txt"),
    include_str!("../data/licenses/frequencywords.txt"),
    include_str!("../data/licenses/pyspellchecker.txt"),
    include_str!("../data/licenses/scowl.txt"),
    include_str!("../data/licenses/spacy-lookups-data.txt"),
    include_str!("../data/licenses/wordnet.txt"),
    include_str!("../data/licenses/wspanish.txt"),
];

static LOADED: Mutex<Vec<(String, Arc<WordList>)>> = Mutex::new(Vec::new());

/// The text of a file in `data`, or `None` if there is no such file.
pub(crate) fn file(path: &str) -> Option<Result<&'static str, Missing>> {
    FILES.iter().find(|file| file.path == path).map(Asset::text)
}

/// Common words, commonest first.
pub fn words(code: &str) -> Option<Result<Arc<WordList>>> {
    load(code, "words", &format!("words/{code}.txt"))
}

/// The words for evil hangman, where more words make a better host.
pub fn evil_words(code: &str) -> Option<Result<Arc<WordList>>> {
    let large = format!("words/{code}-large.txt");
    load(code, "words (large)", &large).or_else(|| words(code))
}

/// The words for the daily game, which leaves out inflections.
pub fn daily_words(code: &str) -> Option<Result<Arc<WordList>>> {
    let daily = format!("words/{code}-daily.txt");
    load(code, "words (daily)", &daily).or_else(|| words(code))
}

/// Words and phrases with categories.
pub fn puzzles(code: &str) -> Option<Result<Arc<WordList>>> {
    load(code, "puzzles", &format!("puzzles/{code}.tsv"))
}

/// The language of the built-in list that has this name.
pub fn language_of(name: &str) -> Option<&'static Alphabet> {
    let (language, _) = name.strip_prefix("built-in ")?.split_once(' ')?;
    Alphabet::built_in().iter().find(|it| it.name() == language)
}

/// An asset with a word a line, or a TSV whose header names its `text`, `category` and `hint`.
///
/// Records hold the list's name, "built-in English `name`", so it is never translated. Its id is
/// the code and the last word of `name`.
fn load(code: &str, name: &str, asset_path: &str) -> Option<Result<Arc<WordList>>> {
    let (alphabet, file) = (Alphabet::for_language(code)?, file(asset_path)?);
    let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, list)) = loaded.iter().find(|(path, _)| path == asset_path) {
        return Some(Ok(Arc::clone(list)));
    }
    Some(file.map_err(Into::into).and_then(|file| {
        let mut list = WordList::unpack(&Packed {
            name: format!("built-in {} {name}", alphabet.name()),
            alphabet: PackedAlphabet::of(&alphabet),
            meanings: None,
            entries: in_packed_order(file),
        })?;
        let kind = name.rsplit(' ').next().unwrap_or(name);
        list.id = format!("{code}/{}", kind.trim_matches(['(', ')'])).into();
        list.log.format = if list.has_clues() { "tsv" } else { "plain" };
        list.log.encoding = "UTF-8";
        let list = Arc::new(list);
        loaded.push((asset_path.into(), Arc::clone(&list)));
        Ok(list)
    }))
}

fn in_packed_order(file: &str) -> String {
    let Some((header, rows)) = file.split_once('\n').filter(|it| it.0.contains('\t')) else {
        return file.into();
    };
    let columns = ["text", "category", "hint"].map(|it| header.split('\t').position(|at| at == it));
    let line = |row: &str| {
        columns
            .map(|at| row.split('\t').nth(at?))
            .map(Option::unwrap_or_default)
            .join("\t")
            + "\n"
    };
    rows.lines().map(line).collect()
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
