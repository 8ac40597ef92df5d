//! Facts about characters that hold in every language.

use std::borrow::Cow;

use unicode_normalization::char::is_combining_mark;

use unicode_normalization::{UnicodeNormalization, is_nfc};

/// The text in NFC, where an accented letter is one character.
#[inline]
pub fn composed(text: &str) -> Cow<'_, str> {
    // Nothing below U+0300, whose first byte is 0xCC, composes.
    if text.is_ascii() || text.bytes().all(|byte| byte < 0xcc) || is_nfc(text) {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.nfc().collect())
    }
}

pub fn is_mark(character: char) -> bool {
    character >= '\u{300}' && is_combining_mark(character)
}

/// Whether a character belongs to the one before it, as a mark and the Persian half-space do.
pub fn is_attached(character: char) -> bool {
    is_mark(character) || matches!(character, '\u{200c}' | '\u{200d}')
}

/// Whether a character is a letter. Unicode's "alphabetic" is too wide: it takes in apostrophes
/// such as ʼ, the ordinal º and some marks.
pub fn is_letter(character: char) -> bool {
    character.is_alphabetic()
        && !character.is_numeric()
        && !is_mark(character)
        && !matches!(character, 'ª' | 'º' | '\u{2b0}'..='\u{2ff}')
}

/// The capital of a letter, if that is one character. So ß stays ß and does not become SS.
pub fn capital(letter: char) -> char {
    let mut capital = letter.to_uppercase();
    match (capital.next(), capital.next()) {
        (Some(only), None) => only,
        _ => letter,
    }
}

/// The small form of a letter, as one character. Going through the capital makes σ of ς, but must
/// not make i of the dotless ı.
pub fn small(letter: char) -> char {
    match letter {
        'ı' => letter,
        _ => capital(letter).to_lowercase().next().unwrap_or(letter),
    }
}

pub fn in_case_of(model: char, letter: char) -> char {
    if model.is_uppercase() {
        capital(letter)
    } else {
        letter
    }
}

/// The letter under the accents, by which a derived alphabet is sorted.
pub fn base(letter: char) -> char {
    unaccented(letter).chars().next().unwrap_or(letter)
}

/// The small, bare letters that stand for `letter` in a language that lacks it.
pub fn unaccented(letter: char) -> String {
    let mut bare = String::new();
    for part in std::iter::once(letter).nfkd().filter(|&c| is_letter(c)) {
        match stand_in(small(part)) {
            Some(letters) => bare.push_str(letters),
            None => bare.push(small(part)),
        }
    }
    bare
}

/// The usual spelling of the Latin letters that Unicode does not decompose.
pub fn stand_in(letter: char) -> Option<&'static str> {
    Some(match letter {
        'æ' => "ae",
        'œ' => "oe",
        'ß' => "ss",
        'þ' => "th",
        'ð' | 'đ' => "d",
        'ı' => "i",
        'ł' => "l",
        'ø' => "o",
        _ => return None,
    })
}

/// Names a letter's script, for an error message.
pub fn kind(letter: char) -> &'static str {
    match letter {
        'µ' | '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}' => "a Greek letter",
        'A'..='\u{24f}' | '\u{1e00}'..='\u{1eff}' => "a Latin letter",
        '\u{400}'..='\u{52f}' => "a Cyrillic letter",
        _ => "a letter of another script",
    }
}
