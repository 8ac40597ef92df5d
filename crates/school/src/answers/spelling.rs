//! What counts in the spelling of an answer, and what nobody is expected to type.

use rules::unicode::is_mark;
use unicode_normalization::UnicodeNormalization;

/// Abbreviations that stand for any object, as in `to rely on sb.`
const PLACEHOLDERS: &str = "sb sth s.b s.o s.th smb smth sby etw jd jdn jdm jds jmd jmdn jmdm jmds \
    qn qc qqn qqch qch qcn qcs alg ngn ngt iem кого- кому- кем- ком- чего- чему- чем- чём- что-";
/// The words that they are short for.
const OBJECTS: &str = "somebody someone something etwas jemand jemanden jemandem jemandes quelqu'un \
    quelque chose algo alguien qualcuno qualcosa någon något iemand iets";

/// Reduces a text to its words, each letter in one of the codes that keyboards have for it.
pub fn words(text: &str, language: &str) -> Vec<String> {
    let mut plain = String::new();
    // The accent that some type for an apostrophe must go first, or it would join a letter.
    for sign in text.replace(['´', '`', 'ʼ', 'ʻ', 'ʹ'], "'").nfkc() {
        let is_after_cyrillic = plain.ends_with(|last| ('Ѐ'..='ӿ').contains(&last));
        match sign {
            // Stress marks, and the vowel points of Hebrew and Arabic, are only aids to reading.
            '\u{300}' | '\u{301}' if is_after_cyrillic => {}
            '\u{591}'..='\u{5c7}' | '\u{64b}'..='\u{652}' | '\u{670}' if is_mark(sign) => {}
            'ـ' => {}
            'ā' | 'ē' | 'ī' | 'ō' | 'ū' | 'Ā' | 'Ē' | 'Ī' | 'Ō' | 'Ū' if language == "la" =>
            {
                plain.extend([sign].into_iter().nfd().next());
            }
            'ё' if language == "ru" => plain.push('е'),
            'œ' => plain.push_str("oe"),
            'Œ' => plain.push_str("Oe"),
            'ş' => plain.push('ș'),
            'Ş' => plain.push('Ș'),
            'ţ' => plain.push('ț'),
            'Ţ' => plain.push('Ț'),
            'ي' => plain.push('ی'),
            'ك' => plain.push('ک'),
            _ => plain.push(sign),
        }
    }
    let words = plain.split(|sign: char| !sign.is_alphanumeric() && !is_mark(sign));
    words
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// Spells a number in one way, so that `1,000.5` is `1000,5`. Any other text gives `None`.
pub fn number(text: &str) -> Option<String> {
    if text.contains(char::is_alphabetic) || !text.contains(|sign: char| sign.is_ascii_digit()) {
        return None;
    }
    let text = text
        .replace(['−', '–'], "-")
        .replace(['%', '€', '£', '$'], "");
    let mut groups = text.trim().split_terminator([',', '.', ':', ' ', '\'']);
    let mut plain = groups.next()?.to_owned();
    for group in groups {
        let is_thousands = group.len() == 3;
        plain += if is_thousands { "" } else { "," };
        plain += group;
    }
    Some(plain)
}

/// Whether a text has an abbreviation such as `sb.`, or a choice such as `somebody/something`.
pub fn has_placeholder(text: &str) -> bool {
    text.split(' ').any(|word| {
        let choices = || word.split('/');
        choices().any(|choice| is_among(PLACEHOLDERS, choice))
            || word.contains('/') && choices().all(|choice| is_among(OBJECTS, choice))
    })
}

/// Drops the placeholders, whether they are abbreviated or spelt out.
pub fn without_placeholders(text: &str) -> String {
    let words = text.split([' ', '/']);
    let kept = words.filter(|word| !is_among(PLACEHOLDERS, word) && !is_among(OBJECTS, word));
    kept.collect::<Vec<_>>().join(" ")
}

fn is_among(known: &str, word: &str) -> bool {
    let word = word.to_lowercase().replace('’', "'").replace('\u{301}', "");
    let word = word
        .trim_matches(['(', ')', '[', ']'])
        .trim_end_matches("'s");
    // A Russian one starts with a pronoun of any case: `кому-л.`, `кого-нибудь`.
    let word = word.split_inclusive('-').next().unwrap_or_default();
    known
        .split_whitespace()
        .any(|known| known == word.trim_end_matches('.'))
}

/// Puts a text in small letters. In Turkish, I is the capital of ı, and İ that of i.
pub fn small(text: &str, is_turkish: bool) -> String {
    let dotless = if is_turkish { "ı" } else { "i" };
    text.replace('I', dotless).replace('İ', "i").to_lowercase()
}

/// Returns the letters and digits of a text in small letters, without their accents.
pub fn unaccented(text: &str) -> Vec<char> {
    let parts = text
        .nfd()
        .filter(|&part| part.is_alphanumeric() && !is_mark(part));
    parts
        .map(|part| if part == 'ı' { 'i' } else { part })
        .collect()
}

/// Whether two texts in small letters differ only as groesse does from größe.
pub fn is_spelt_out(typed: &str, answer: &str) -> bool {
    let plain = |text: &str| {
        text.nfd()
            .collect::<String>()
            .replace('\u{308}', "e")
            .replace('ß', "ss")
    };
    plain(typed) == plain(answer)
}
