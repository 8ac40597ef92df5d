//! How close a learner's answer is to the right one, and where the two differ.

use lists::is_article;
use serde::Serialize;
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// How close an answer is, from the closest to the farthest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Closeness {
    Right,
    Capital,
    Accent,
    Article,
    /// A letter or two.
    Spelling,
    Wrong,
}

/// A run of what was typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Piece {
    pub text: String,
    pub fit: Fit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Fit {
    Right,
    Wrong,
    /// The text is an underscore for each letter that was left out.
    Missing,
}

/// Judges how close `typed` is to `answer`.
///
/// Punctuation does not count. Nor does a capital too many, which phones add, unless `minds_case`.
pub fn closeness(typed: &str, answer: &str, minds_case: bool) -> Closeness {
    let has_article = noun(answer).is_some();
    let wanted = essence(answer);
    let mut given = essence(typed);
    // An article that the list does not give cannot be checked.
    if let Some(bare) = noun(typed)
        && !has_article
        && unaccented(bare) == unaccented(answer)
    {
        given = essence(bare);
    }
    if small(&given) == small(&wanted) {
        // The capital of `Le chien` or `LE CHIEN` is a habit of the list's author.
        let is_shouted = !wanted.contains(char::is_lowercase) && wanted.contains(' ');
        let unchecked = if has_article { 1 } else { 0 };
        let mut pairs = given.chars().zip(wanted.chars()).skip(unchecked);
        let is_right =
            pairs.all(|(given, wanted)| given == wanted || given.is_uppercase() && !minds_case);
        return if is_right || is_shouted {
            Closeness::Right
        } else {
            Closeness::Capital
        };
    }
    let is_alike = unaccented(&given) == unaccented(&wanted) || is_spelt_out(&given, &wanted);
    if is_alike && spelling(&given) != spelling(&wanted) {
        return Closeness::Accent;
    }
    let given_noun = bare_letters(typed);
    let wanted_noun = bare_letters(answer);
    if given_noun == wanted_noun && !is_alike && has_article {
        return Closeness::Article;
    }
    let allowed = match wanted_noun.len() {
        0..=2 => 0,
        3..=4 => 1,
        5..=11 => 2,
        _ => 3,
    };
    if is_alike || edits(&given_noun, &wanted_noun)[0][0] <= allowed {
        Closeness::Spelling
    } else {
        Closeness::Wrong
    }
}

/// Marks the faults in what was typed. It gives away no letter of the answer.
pub fn differences(typed: &str, answer: &str) -> Vec<Piece> {
    let typed = trimmed_signs(typed);
    let answer = trimmed_signs(answer);
    let edits = edits(&typed, &answer);
    let mut pieces = Vec::new();
    // The places in what was typed and in the answer, which follow a cheapest run of edits.
    let mut at = 0;
    let mut to = 0;
    while at < typed.len() || to < answer.len() {
        let has_both = at < typed.len() && to < answer.len();
        if has_both && is_same(typed[at], answer[to]) {
            add_sign(&mut pieces, typed[at], Fit::Right);
            at += 1;
            to += 1;
        } else if has_both && edits[at + 1][to + 1] < edits[at][to] {
            add_sign(&mut pieces, typed[at], Fit::Wrong);
            at += 1;
            to += 1;
        } else if at < typed.len() && edits[at + 1][to] < edits[at][to] {
            add_sign(&mut pieces, typed[at], Fit::Wrong);
            at += 1;
        } else {
            add_sign(&mut pieces, '_', Fit::Missing);
            to += 1;
        }
    }
    pieces
}

/// Adds a sign to the last piece, or starts another if that has a different fit.
fn add_sign(pieces: &mut Vec<Piece>, sign: char, fit: Fit) {
    match pieces.last_mut() {
        Some(piece) if piece.fit == fit => piece.text.push(sign),
        _ => pieces.push(Piece {
            text: sign.into(),
            fit,
        }),
    }
}

/// The signs of a text, without the punctuation at its ends.
fn trimmed_signs(text: &str) -> Vec<char> {
    let trimmed = text.trim_matches(|sign: char| !sign.is_alphanumeric());
    trimmed.nfc().collect()
}

/// The small letters of a text, without their accents or an article.
fn bare_letters(text: &str) -> Vec<char> {
    unaccented(noun(text).unwrap_or(text)).chars().collect()
}

/// The edit distance between the two texts from each pair of places to their ends.
fn edits(typed: &[char], answer: &[char]) -> Vec<Vec<usize>> {
    let mut table = vec![vec![0; answer.len() + 1]; typed.len() + 1];
    for at in (0..=typed.len()).rev() {
        for to in (0..=answer.len()).rev() {
            table[at][to] = match (typed.get(at), answer.get(to)) {
                (Some(&one), Some(&other)) if is_same(one, other) => table[at + 1][to + 1],
                (Some(_), Some(_)) => {
                    1 + table[at + 1][to + 1]
                        .min(table[at + 1][to])
                        .min(table[at][to + 1])
                }
                _ => typed.len() - at + answer.len() - to,
            };
        }
    }
    table
}

fn is_same(typed: char, wanted: char) -> bool {
    typed == wanted
        || typed.to_lowercase().eq([wanted])
        || !typed.is_alphanumeric() && !wanted.is_alphanumeric()
}

/// The words, with single spaces. Few keyboards have œ, and `to go` is as good as `go`.
fn essence(text: &str) -> String {
    let text = text
        .nfc()
        .collect::<String>()
        .replace('œ', "oe")
        .replace('Œ', "Oe");
    let words = text.split(|sign: char| !sign.is_alphanumeric() && !is_combining_mark(sign));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    match &words[..] {
        ["to" | "To" | "the" | "The", rest @ ..] if !rest.is_empty() => rest.join(" "),
        all => all.join(" "),
    }
}

/// The text in small letters. Unicode alone would make an i and a loose dot of the Turkish İ.
fn small(text: &str) -> String {
    text.replace('İ', "i").to_lowercase()
}

/// What follows the article, if there is one. Any language's will do, since a short list seldom
/// shows which it is in.
pub fn noun(text: &str) -> Option<&str> {
    let (at, gap) = text.match_indices([' ', '\'', '’']).next()?;
    let is_one = match gap {
        " " => is_article(&text[..at].to_lowercase()),
        _ => text[..at].eq_ignore_ascii_case("l") || text[..at].eq_ignore_ascii_case("un"),
    };
    is_one.then(|| &text[at + gap.len()..])
}

/// Whether two texts differ only as Groesse does from Größe, which German allows.
pub fn is_spelt_out(typed: &str, answer: &str) -> bool {
    let plain = |text| spelling(text).replace('\u{308}', "e").replace('ß', "ss");
    plain(typed) == plain(answer)
}

/// The small letters and their accents.
fn spelling(text: &str) -> String {
    let small = small(text);
    let parts = small.nfd();
    parts
        .filter(|&part| part.is_alphabetic() || is_combining_mark(part))
        .collect()
}

fn unaccented(text: &str) -> String {
    spelling(text).replace(is_combining_mark, "")
}

#[cfg(test)]
mod tests {
    use super::Closeness::*;
    use super::*;

    #[test]
    fn each_kind_of_slip_is_told_from_the_others() {
        for (typed, answer, expected) in [
            ("Der Hund", "der Hund", Right),
            ("le chien", "Le chien", Right),
            ("le chien", "chien", Right),
            ("l'eau", "l’eau", Right),
            ("la soeur", "la sœur", Right),
            ("ca\u{327} va", "ca\u{327} va ?", Right),
            ("go", "to go", Right),
            ("der hund", "der Hund", Capital),
            ("sie", "Sie", Capital),
            ("l'ecole", "l'école", Accent),
            ("die Tuer", "die Tür", Accent),
            ("die Hund", "der Hund", Article),
            ("Hund", "der Hund", Article),
            ("le eau", "l'eau", Article),
            ("derHund", "der Hund", Spelling),
            ("le chein", "le chien", Spelling),
            ("le chat", "le chien", Wrong),
            ("", "y", Wrong),
        ] {
            assert_eq!(closeness(typed, answer, false), expected, "{typed}");
        }
        assert_eq!(closeness("Sie", "sie", true), Capital);
    }

    #[test]
    fn differences_mark_wrong_extra_and_missing_letters() {
        let marked = |typed, answer| {
            differences(typed, answer)
                .iter()
                .map(|piece| match piece.fit {
                    Fit::Wrong => format!("[{}]", piece.text),
                    _ => piece.text.clone(),
                })
                .collect::<String>()
        };
        assert_eq!(marked("la pome", "la pomme"), "la pom_e");
        assert_eq!(marked("L'ecolle", "l’école"), "L'[e]col[l]e");
        assert_eq!(marked("die hund", "der Hund"), "d[ie] [h]und");
    }
}
