//! The fast path for dictionaries: lines of one word, which need no tidying and have no marks.

use crate::limits::ENTRY_CHARS;

/// A line that is nothing but a word.
pub struct BareWord {
    pub bytes: usize,
    /// The length of the line, including its line end.
    pub line_bytes: usize,
    pub is_a_to_z: bool,
}

/// Measures the first line of a text, if it is a bare word and has a line end.
#[inline(always)]
pub fn first_line(text: &str) -> Option<BareWord> {
    let a_to_z = text.as_bytes().first_chunk().map_or(0, leading_a_to_z);
    let bytes = match text.as_bytes().get(a_to_z)? {
        b'\n' | b'\r' => a_to_z,
        _ => a_to_z + text[a_to_z..].find(|c| !is_plain(c))?,
    };
    let line_bytes = match text.as_bytes()[bytes..] {
        [b'\n', ..] => bytes + 1,
        [b'\r', b'\n', ..] => bytes + 2,
        _ => return None,
    };
    if bytes == 0 || bytes > ENTRY_CHARS {
        return None;
    }
    Some(BareWord {
        bytes,
        line_bytes,
        is_a_to_z: bytes == a_to_z,
    })
}

/// Whether a character is an apostrophe, or a Latin, Greek or Cyrillic letter that NFC leaves
/// alone.
fn is_plain(c: char) -> bool {
    matches!(c, '\'' | 'a'..='z' | 'A'..='Z' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ' | 'Ά' | 'Έ'..='ώ' | 'Ѐ'..='џ')
}

/// Counts the leading ASCII letters. All bytes are tested at once, since a loop would mispredict
/// its end on every word.
#[inline(always)]
fn leading_a_to_z(bytes: &[u8; 16]) -> usize {
    const EACH: u128 = u128::MAX / 255;
    let all = u128::from_le_bytes(*bytes);
    let small = all & (EACH * 0x7f) | (EACH * 0x20);
    // The top bit of each byte says whether it has reached a, and whether it has passed z.
    let from_a = small + EACH * (0x80 - 0x61);
    let past_z = small + EACH * (0x80 - 0x7b);
    let others = (!from_a | past_z | all) & (EACH * 0x80);
    others.trailing_zeros() as usize / 8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn testing_letters_at_once_is_like_testing_each() {
        for odd in 0..=u8::MAX {
            for at in 0..16 {
                let mut bytes = [b'z'; 16];
                bytes[at] = odd;
                let letters = bytes.iter().take_while(|byte| byte.is_ascii_alphabetic());
                assert_eq!(leading_a_to_z(&bytes), letters.count());
            }
        }
    }
}
