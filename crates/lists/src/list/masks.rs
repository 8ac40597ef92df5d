//! Keeping an answer out of what is shown while it is asked for.

use super::grammar::{is_article, split_article};
use crate::text::{base_letter, replace_between, word_count};

const GAP: &str = "___";

/// Returns a game's clue, unless it says nothing once the answers are masked.
pub fn clue(hint: &str, answers: &[&str]) -> Option<String> {
    let clue = masked(hint, answers);
    (!is_only_a_gap(&clue)).then_some(clue)
}

/// Returns the meaning by which a learner is asked for a word. A translation that is spelt like
/// its word is still its meaning, so only a description is masked.
pub fn question(meaning: &str, answers: &[&str]) -> String {
    let plain = replace_between(meaning, "(", ")", |_| "");
    let mut senses = plain.split([',', ';', '/']);
    if senses.any(|sense| is_only_a_gap(&masked(sense, answers))) {
        return meaning.to_owned();
    }
    masked(meaning, answers)
}

/// Whether a masked text has nothing but gaps and articles.
fn is_only_a_gap(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphanumeric());
    text.contains(GAP) && words.all(|word| word.len() < 2 || is_article(word))
}

/// Replaces each answer in a hint with a gap, whatever its case and accents.
fn masked(hint: &str, answers: &[&str]) -> String {
    // A translation may be much like its word: `glass` for Glas, and `sofa` for das Sofa. So only
    // a sentence is searched for parts of words, and for a noun without its article.
    let is_sentence = !hint.split([',', ';', '/']).all(is_single_word);
    let mut hint = hint.to_owned();
    for answer in answers {
        mask(&mut hint, answer, is_sentence);
    }
    for answer in answers {
        if is_sentence && let Some((_, noun)) = split_article(answer) {
            mask(&mut hint, noun, is_sentence);
        }
    }
    hint
}

/// Whether a text is at most one word, apart from an article.
fn is_single_word(text: &str) -> bool {
    word_count(split_article(text.trim()).map_or(text, |(_, noun)| noun)) <= 1
}

/// Masks one answer. A short one counts only as a whole word, or in a sentence as its plural.
fn mask(hint: &mut String, answer: &str, is_sentence: bool) {
    let answer = answer.trim_matches(|c: char| !c.is_alphanumeric());
    let answer: Vec<_> = answer.chars().map(base_letter).collect();
    let letters: Vec<_> = hint.chars().map(base_letter).collect();
    let is_letter = |at: usize| letters.get(at).is_some_and(|c| c.is_alphabetic());
    let is_match = |start: usize| {
        if !letters[start..].starts_with(&answer) {
            return false;
        }
        let mut end = start + answer.len();
        if is_sentence && answer.len() > 2 && letters.get(end) == Some(&'s') {
            end += 1;
        }
        let is_whole_word = (start == 0 || !is_letter(start - 1)) && !is_letter(end);
        is_whole_word || is_sentence && answer.len() > 3
    };
    if answer.is_empty() {
        return;
    }
    let mut gapped = String::new();
    let mut gap_end = 0;
    for (at, character) in hint.chars().enumerate() {
        if at < gap_end {
            continue;
        }
        if is_match(at) {
            gapped.push_str(GAP);
            gap_end = at + answer.len();
        } else {
            gapped.push(character);
        }
    }
    *hint = gapped;
}
