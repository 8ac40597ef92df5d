//! Where a learner's answer differs from the right one.

use serde::Serialize;
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;

/// A run of what was typed.
#[derive(Serialize, TS)]
pub struct Piece {
    pub text: String,
    pub fit: Fit,
}

#[derive(PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Fit {
    Right,
    Wrong,
    /// The text is an underscore for each letter that was left out.
    Missing,
}

/// Marks the faults in what was typed. It gives away no letter of the answer.
pub fn differences(typed: &str, answer: &str) -> Vec<Piece> {
    let typed = trimmed_signs(typed);
    let answer = trimmed_signs(answer);
    let edits = edits(&typed, &answer);
    let mut pieces: Vec<Piece> = Vec::new();
    // The places in what was typed and in the answer, which follow a cheapest run of edits.
    let mut at = 0;
    let mut to = 0;
    while at < typed.len() || to < answer.len() {
        let has_both = at < typed.len() && to < answer.len();
        let is_right = has_both && is_same(typed[at], answer[to]);
        let is_replaced = has_both && edits[at + 1][to + 1] < edits[at][to];
        let is_extra = at < typed.len() && edits[at + 1][to] < edits[at][to];
        let (sign, fit) = if is_right {
            (typed[at], Fit::Right)
        } else if is_replaced || is_extra {
            (typed[at], Fit::Wrong)
        } else {
            ('_', Fit::Missing)
        };
        at += usize::from(fit != Fit::Missing);
        to += usize::from(is_right || is_replaced || !is_extra);
        match pieces.last_mut() {
            Some(piece) if piece.fit == fit => piece.text.push(sign),
            _ => pieces.push(Piece {
                text: sign.into(),
                fit,
            }),
        }
    }
    pieces
}

/// The signs of a text, without the punctuation at its ends.
fn trimmed_signs(text: &str) -> Vec<char> {
    let trimmed = text.trim_matches(|sign: char| !sign.is_alphanumeric());
    trimmed.nfc().collect()
}

/// The edit distance between the two texts from each pair of places to their ends.
pub fn edits(typed: &[char], answer: &[char]) -> Vec<Vec<usize>> {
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

#[cfg(test)]
mod tests {
    use super::*;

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
