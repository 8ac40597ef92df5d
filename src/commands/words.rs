//! The lists and letters that flags name.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use game::deal;
use game::settings::{ListId, Mode, Settings};
use lists::WordList;
use rules::Alphabet;
use terminal::ListFile;
use unicode_normalization::UnicodeNormalization;

use crate::cli::{Reading, Words};

/// Reads a list, and passes on what its owner should know about how it was read.
pub fn open(path: &Path, reading: &Reading) -> Result<ListFile> {
    let file = ListFile::read(path, &reading.options())?;
    file.list.notes().into_iter().for_each(output::note);
    Ok(file)
}

/// Reads the named file, or else takes the built-in list for evil games.
pub fn evil_list(words: &Words) -> Result<Arc<WordList>> {
    match &words.file {
        Some(path) => Ok(open(path, &words.reading)?.list),
        None => built_in(Mode::Evil, words.category.clone(), &words.reading),
    }
}

/// Finds the list that serves a game when no file is named.
pub fn built_in(mode: Mode, category: Option<String>, reading: &Reading) -> Result<Arc<WordList>> {
    let list = deal::built_in_list(&Settings {
        category,
        ..Settings::new(mode, language(reading.lang.as_ref()))
    })?;
    if reading.strict_accents {
        return Ok(Arc::new(WordList::clone(&list).with_strict_accents()?));
    }
    Ok(list)
}

/// Names the built-in lists of the language that `--lang` has chosen.
pub fn language(chosen: Option<&Alphabet>) -> ListId {
    chosen.map_or_else(ListId::default, |alphabet| alphabet.code().into())
}

/// Reads the letters in an option's value. Spaces and commas are ignored.
pub fn letters(option: &str, typed: &str, alphabet: &Alphabet) -> Result<Vec<char>> {
    let mut letters = Vec::new();
    for character in typed.nfc().filter(|&c| !c.is_whitespace() && c != ',') {
        let letter = alphabet.letter(&character.to_string());
        letters.push(letter.with_context(|| format!("{option} holds {character:?}"))?);
    }
    Ok(letters)
}
