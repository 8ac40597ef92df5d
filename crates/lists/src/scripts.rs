//! The scripts that have an alphabet, for lists in a language that is not built in.

use std::ops::RangeInclusive;

use crate::text::base_letter;
use rules::Alphabet;
use rules::unicode::is_letter;

#[derive(PartialEq)]
pub struct Script {
    pub name: &'static str,
    block: RangeInclusive<char>,
    /// The letters that any of its languages may be expected to have.
    pub base: &'static [RangeInclusive<char>],
}

const fn script(
    name: &'static str,
    block: RangeInclusive<char>,
    base: &'static [RangeInclusive<char>],
) -> Script {
    Script { name, block, base }
}

pub static SCRIPTS: [Script; 17] = [
    script("latin", 'A'..='\u{2af}', &['a'..='z']),
    script("greek", '\u{370}'..='\u{3ff}', &['α'..='ω']),
    script("cyrillic", '\u{400}'..='\u{52f}', &['а'..='я']),
    script("armenian", '\u{530}'..='\u{58f}', &['ա'..='ֆ']),
    script("hebrew", '\u{590}'..='\u{5ff}', &['\u{5d0}'..='\u{5ea}']),
    script(
        "arabic",
        '\u{600}'..='\u{6ff}',
        &['\u{627}'..='\u{63a}', '\u{641}'..='\u{64a}'],
    ),
    script(
        "devanagari",
        '\u{900}'..='\u{97f}',
        &['\u{905}'..='\u{939}'],
    ),
    script("bengali", '\u{980}'..='\u{9ff}', &['\u{985}'..='\u{9b9}']),
    script("gurmukhi", '\u{a00}'..='\u{a7f}', &['\u{a05}'..='\u{a39}']),
    script("gujarati", '\u{a80}'..='\u{aff}', &['\u{a85}'..='\u{ab9}']),
    script("tamil", '\u{b80}'..='\u{bff}', &['\u{b85}'..='\u{bb9}']),
    script("telugu", '\u{c00}'..='\u{c7f}', &['\u{c05}'..='\u{c39}']),
    script("kannada", '\u{c80}'..='\u{cff}', &['\u{c85}'..='\u{cb9}']),
    script("malayalam", '\u{d00}'..='\u{d7f}', &['\u{d05}'..='\u{d39}']),
    script(
        "thai",
        '\u{e00}'..='\u{e7f}',
        &['\u{e01}'..='\u{e2e}', '\u{e40}'..='\u{e44}'],
    ),
    script(
        "lao",
        '\u{e80}'..='\u{eff}',
        &['\u{e81}'..='\u{eae}', '\u{ec0}'..='\u{ec4}'],
    ),
    script("georgian", '\u{10a0}'..='\u{10ff}', &['ა'..='ჰ']),
];

/// Finds the script that a letter belongs to.
pub fn of(letter: char) -> Option<&'static Script> {
    let letter = base_letter(letter);
    SCRIPTS.iter().find(|script| script.block.contains(&letter))
}

/// Whether all the letters of a text are of scripts that have an alphabet.
pub fn is_known(text: &str) -> bool {
    text.chars()
        .filter(|&c| is_letter(c))
        .all(|c| of(c).is_some())
}

/// Splits a line at the space before the first word in another script than its first letter's.
pub fn at_change(line: &str) -> Option<(&str, &str)> {
    let mut letters = line.char_indices().filter(|&(_, c)| is_letter(c));
    let script = of(letters.next()?.1);
    let (at, _) = letters.find(|&(_, c)| of(c) != script)?;
    Some(line.split_at(line[..at].rfind(' ')?))
}

/// Whether words in this alphabet are written from the right.
pub fn is_right_to_left(alphabet: &Alphabet) -> bool {
    let letters = alphabet.letters();
    let from_the_right = letters
        .iter()
        .filter(|c| ('\u{590}'..='\u{8ff}').contains(c));
    2 * from_the_right.count() > letters.len()
}
