//! Keeping an answer out of its own hint.

use std::borrow::Cow;

use super::marks::is_article_phrase;
use super::text::{bare, has_letter, word_count};

/// The hint with a gap wherever it has an answer, in any case and with any accents. It is empty
/// if nothing else is left. A short answer counts only as a word, or its plural.
pub fn masked<'h>(hint: &'h str, answers: &[&str]) -> Cow<'h, str> {
    let mut hint = Cow::from(hint);
    // A translation may be much like its word: `glass` for Glas, and `sofa` for das Sofa.
    let is_term = |part: &str| word_count(part) <= 1 + usize::from(is_article_phrase(part.trim()));
    let is_sentence = !hint.split([',', ';', '/']).all(is_term);
    let nouns = answers
        .iter()
        .filter(|answer| is_article_phrase(answer))
        .filter_map(|answer| Some(answer.split_once(' ')?.1));

    for answer in answers.iter().copied().chain(nouns.filter(|_| is_sentence)) {
        let answer: Vec<_> = answer
            .trim_matches(|c: char| !c.is_alphanumeric())
            .chars()
            .map(bare)
            .collect();
        let letters: Vec<_> = hint.chars().map(bare).collect();
        let is_letter = |at: usize| letters.get(at).is_some_and(|c| c.is_alphabetic());
        let is_at = |at: usize| {
            let end = at + answer.len();
            let end = end
                + usize::from(is_sentence && answer.len() > 2 && letters.get(end) == Some(&'s'));
            letters[at..].starts_with(&answer)
                && (is_sentence && answer.len() > 3
                    || !is_letter(at.wrapping_sub(1)) && !is_letter(end))
        };
        if answer.is_empty() || !(0..letters.len()).any(is_at) {
            continue;
        }
        let (mut gapped, mut resume) = (String::new(), 0);
        for (at, character) in hint.chars().enumerate() {
            if at >= resume && is_at(at) {
                gapped.push_str("___");
                resume = at + answer.len();
            } else if at >= resume {
                gapped.push(character);
            }
        }
        hint = if has_letter(&gapped) {
            gapped
        } else {
            String::new()
        }
        .into();
    }
    hint
}
