//! What counts as one letter in a language.

mod definition;
mod for_lists;
#[doc(hidden)]
pub mod unicode;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock, OnceLock};

use foldhash::HashMap;

use crate::Error;
use crate::letter::Letter;
use definition::Definition;
pub(crate) use unicode::composed;

/// Latin, Greek, Cyrillic, Hebrew and Arabic lie below this.
const LOW_CHARACTERS: usize = 0x700;

static BUILT_IN: LazyLock<Vec<Alphabet>> =
    LazyLock::new(|| Definition::built_in().map(Alphabet::new).collect());

/// The letters of a language, the spellings that fold into them, and their phone keys.
///
/// Clones share their data.
///
/// ```
/// # use hangman_rules as evil_hangman;
/// use evil_hangman::Alphabet;
///
/// let danish = Alphabet::for_language("da").unwrap();
/// assert_eq!(danish.letter("É"), Ok('e'));
/// assert_eq!(danish.letter("Å"), Ok('å'));
/// assert_eq!(danish.keypad("programmering i c"), "7764726637464 4 2");
/// ```
#[derive(Clone, Debug)]
pub struct Alphabet(Arc<Language>);

#[derive(Debug)]
struct Language {
    definition: Definition,
    /// Made on first use, since a run needs few of the built-in languages.
    tables: OnceLock<Tables>,
}

#[derive(Debug)]
struct Tables {
    /// The letter of each byte.
    ascii: [Letter; 256],
    /// Every character that the language itself writes, in both cases.
    own: HashMap<char, Vec<Letter>>,
    /// Those of them that are one letter, by their code, which is quicker than hashing.
    low: Vec<Option<Letter>>,
}

/// One cell of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Glyph {
    Letter(Letter),
    /// Shown from the start: a space, a digit, punctuation.
    Symbol(char),
    /// A letter that no guess in this alphabet could reveal.
    Foreign(char),
}

impl Alphabet {
    /// The alphabets that come with the library, English first.
    pub fn built_in() -> &'static [Alphabet] {
        &BUILT_IN
    }

    /// The letters a to z.
    pub fn english() -> Self {
        BUILT_IN[0].clone()
    }

    /// The built-in alphabet with this ISO 639-1 code.
    pub fn for_language(code: &str) -> Option<Self> {
        BUILT_IN.iter().find(|known| known.code() == code).cloned()
    }

    /// The alphabet of exactly the letters in `texts`. Only case is folded.
    ///
    /// # Errors
    /// If there is no letter, or more than 64.
    pub fn derive<'t>(texts: impl IntoIterator<Item = &'t str>) -> Result<Self, Error> {
        let mut found = BTreeSet::new();
        for text in texts {
            let text = composed(text);
            let letters = text.chars().filter(|&c| unicode::is_letter(c));
            found.extend(letters.map(unicode::small));
        }
        if found.is_empty() {
            return Err(Error::NoLetters);
        }
        if found.len() > Letter::LIMIT {
            return Err(Error::TooManyLetters(found.len()));
        }
        let mut letters: Vec<_> = found.into_iter().collect();
        letters.sort_by_key(|&letter| unicode::base(letter));
        let key = |letter| BUILT_IN.iter().find_map(|known| known.key(letter));
        Ok(Self::new(Definition::derived(letters, key)))
    }

    fn new(definition: Definition) -> Self {
        let tables = OnceLock::new();
        Self(Arc::new(Language { definition, tables }))
    }

    #[inline]
    fn tables(&self) -> &Tables {
        self.0.tables.get_or_init(|| {
            let own = self.0.definition.own_characters();
            let mut low = vec![None; LOW_CHARACTERS];
            for (&character, letters) in &own {
                if let [letter] = letters[..]
                    && let Some(place) = low.get_mut(character as usize)
                {
                    *place = Some(letter);
                }
            }
            let mut ascii = [Letter::NONE; 256];
            for (place, letter) in ascii.iter_mut().zip(&low[..128]) {
                *place = letter.unwrap_or(Letter::NONE);
            }
            Tables { own, low, ascii }
        })
    }

    /// The language's ISO 639-1 code, or `und` for a derived alphabet.
    pub fn code(&self) -> &str {
        self.0.definition.code
    }

    /// The language's English name, or `derived`.
    pub fn name(&self) -> &str {
        self.0.definition.name
    }

    /// The small letters, in the language's order.
    pub fn letters(&self) -> &[char] {
        &self.0.definition.letters
    }

    /// Whether the language itself writes this character. French owns é; English only borrows it.
    pub fn owns(&self, character: char) -> bool {
        let Tables { own, low, .. } = self.tables();
        matches!(low.get(character as usize), Some(Some(_))) || own.contains_key(&character)
    }

    /// The letter that a player means by `typed`, whatever its case and accents.
    ///
    /// # Errors
    /// Unless `typed` is exactly one letter of this alphabet.
    pub fn letter(&self, typed: &str) -> Result<char, Error> {
        let typed = composed(typed);
        let mut characters = typed.chars();
        match (characters.next(), characters.next()) {
            (Some(only), None) => Ok(self.plain(self.guess(only)?)),
            _ => Err(Error::NotOneLetter),
        }
    }

    /// The phone key that carries a letter.
    pub fn key(&self, letter: char) -> Option<char> {
        self.0.definition.keys[self.guess(letter).ok()?.index()]
    }

    /// One character for each cell of `text`: a letter's phone key (`_` if it has none), and
    /// anything else as it is.
    pub fn keypad(&self, text: &str) -> String {
        let mut keys = String::new();
        self.for_each_cell(&composed(text), |glyph, _| {
            keys.push(match glyph {
                Glyph::Letter(letter) => self.0.definition.keys[letter.index()].unwrap_or('_'),
                Glyph::Symbol(symbol) => symbol,
                Glyph::Foreign(_) => '_',
            });
        });
        keys
    }

    #[doc(hidden)]
    pub fn plain(&self, letter: Letter) -> char {
        self.letters()[letter.index()]
    }

    /// The letter that a typed character guesses. This is stricter than reading a list, since a
    /// stray ø must not cost an English player the letter o.
    #[doc(hidden)]
    pub fn guess(&self, typed: char) -> Result<Letter, Error> {
        if !unicode::is_letter(typed) {
            return Err(Error::NotOneLetter);
        }
        let borrowed = !self.owns(typed) && unicode::stand_in(unicode::small(typed)).is_some();
        match self.fold(typed).as_deref() {
            Some(&[letter]) if !borrowed => Ok(letter),
            Some([_, _, ..]) if !borrowed => Err(Error::NotOneLetter),
            _ => Err(self.foreign(typed)),
        }
    }

    /// The letters of `text`, without its spaces and punctuation.
    #[doc(hidden)]
    pub fn letters_of(&self, text: &str) -> Result<Vec<Letter>, Error> {
        let mut letters = Vec::new();
        let mut foreign = None;
        self.for_each_cell(&composed(text), |glyph, _| match glyph {
            Glyph::Letter(letter) => letters.push(letter),
            Glyph::Symbol(_) => {}
            Glyph::Foreign(letter) => foreign = foreign.or(Some(letter)),
        });
        match foreign {
            Some(letter) => Err(self.foreign(letter)),
            None if letters.is_empty() => Err(Error::NoLetters),
            None => Ok(letters),
        }
    }

    pub(crate) fn foreign(&self, letter: char) -> Error {
        Error::ForeignLetter {
            letter,
            kind: unicode::kind(letter),
            alphabet: self.0.definition.name,
        }
    }

    /// Appends the letters of a word that is nothing but ASCII letters of this alphabet, and says
    /// whether it is one. This is much faster than visiting its cells.
    #[inline]
    pub(crate) fn push_ascii(&self, word: &str, letters: &mut Vec<Letter>) -> bool {
        let ascii = &self.tables().ascii;
        let start = letters.len();
        let mut highest = 0;
        letters.extend(word.as_bytes().iter().map(|&byte| {
            let letter = ascii[usize::from(byte)];
            highest |= letter.index();
            letter
        }));
        let fits = highest < Letter::LIMIT && !word.is_empty();
        if !fits {
            letters.truncate(start);
        }
        fits
    }

    /// Visits each cell of a composed text with its spelling. A combining mark stays with the
    /// character before it, and a ligature is a cell for each of its letters.
    #[inline]
    #[doc(hidden)]
    pub fn for_each_cell(&self, text: &str, mut visit: impl FnMut(Glyph, &str)) {
        if text.is_ascii() {
            let ascii = &self.tables().low[..128];
            for (at, byte) in text.bytes().enumerate() {
                let glyph = match ascii[usize::from(byte)] {
                    Some(letter) => Glyph::Letter(letter),
                    None if byte.is_ascii_alphabetic() => Glyph::Foreign(byte.into()),
                    None => Glyph::Symbol(byte.into()),
                };
                // Unlike an index, `get` costs nothing if the spelling is not used.
                visit(glyph, text.get(at..at + 1).unwrap_or_default());
            }
        } else {
            self.for_each_unicode_cell(text, visit);
        }
    }

    fn for_each_unicode_cell(&self, text: &str, mut visit: impl FnMut(Glyph, &str)) {
        let low = &self.tables().low;
        let mut characters = text.char_indices().peekable();
        while let Some((start, first)) = characters.next() {
            while characters
                .next_if(|&(_, c)| unicode::is_attached(c))
                .is_some()
            {}
            let end = characters.peek().map_or(text.len(), |&(at, _)| at);
            let spelling = &text[start..end];
            if let Some(&Some(letter)) = low.get(first as usize) {
                visit(Glyph::Letter(letter), spelling);
                continue;
            }
            match self.fold(first).as_deref() {
                Some(&[letter]) => visit(Glyph::Letter(letter), spelling),
                Some(ligature) => {
                    for &letter in ligature {
                        let part = unicode::in_case_of(first, self.plain(letter));
                        visit(Glyph::Letter(letter), part.encode_utf8(&mut [0; 4]));
                    }
                }
                None if unicode::is_letter(first) => visit(Glyph::Foreign(first), spelling),
                None => visit(Glyph::Symbol(first), spelling),
            }
        }
    }

    /// The letters that a character stands for. The language's own table comes first, so å is never
    /// a in Danish, and only a borrowed letter loses its accents.
    fn fold(&self, character: char) -> Option<Cow<'_, [Letter]>> {
        let own = |c: char| self.tables().own.get(&c).map(Vec::as_slice);
        if let Some(letters) = own(character) {
            return Some(Cow::Borrowed(letters));
        }
        if !unicode::is_letter(character) {
            return None;
        }
        if let Some(letters) = own(unicode::small(character)) {
            return Some(Cow::Borrowed(letters));
        }
        let parts: Option<Vec<_>> = unicode::unaccented(character).chars().map(own).collect();
        let letters = parts?.concat();
        (!letters.is_empty()).then_some(Cow::Owned(letters))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ascii_path_reads_like_the_general_one() {
        let ascii: String = (0..128).map(char::from).collect();
        for alphabet in Alphabet::built_in() {
            let (mut fast, mut general) = (Vec::new(), Vec::new());
            alphabet.for_each_cell(&ascii, |glyph, text| fast.push((glyph, text.to_owned())));
            alphabet.for_each_unicode_cell(&ascii, |glyph, text| {
                general.push((glyph, text.to_owned()));
            });
            assert_eq!(fast, general, "{}", alphabet.name());
        }
    }
}
