//! A daily result in so few bytes that its link fits on one line of a chat.
//!
//! | Bytes | Hold |
//! |---|---|
//! | 2 | The language's code |
//! | 2 | The game's number, signed and big-endian |
//! | 1 | The misses, plus 128 for a win |
//! | 1 | Par |
//! | any | The marks, four to a byte from its low bits. A zero is no mark |
//!
//! The text is `d`, those bytes in base64, and the start of their digest, which shows a cut or an
//! edit. People keep links, so every later release must open them.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use dice::digest;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::daily;
use crate::review::{Mark, Outcome};

const MARKS: [Mark; 3] = [Mark::Hit, Mark::Miss, Mark::Blunder];
const WON: u8 = 128;
const PREFIX: char = 'd';
const CHECK_LENGTH: usize = 4;
/// With the route before it, this makes 40 characters.
const LONGEST: usize = 33;

/// A day's game, and how the sender did on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DailyLink {
    pub date: Date,
    pub language: String,
    pub result: Outcome,
}

/// Writes a link in its short form, or returns `None` if it does not fit.
pub fn pack(link: &DailyLink) -> Option<String> {
    let DailyLink {
        date,
        language,
        result,
    } = link;
    let language: [u8; 2] = language.as_bytes().try_into().ok()?;
    let number = i16::try_from(daily::number::of(*date)).ok()?;
    let misses = u8::try_from(result.misses).ok()?;
    if misses >= WON {
        return None;
    }
    let mut bytes = language.to_vec();
    bytes.extend(number.to_be_bytes());
    bytes.push(if result.won { misses + WON } else { misses });
    bytes.push(result.par.try_into().ok()?);
    for four in result.marks.chunks(4) {
        let add = |byte: u8, mark: &Mark| byte << 2 | code(*mark);
        bytes.push(four.iter().rev().fold(0, add));
    }
    let body = BASE64.encode(bytes);
    let text = format!("{PREFIX}{body}{}", check(&body));
    (text.len() <= LONGEST).then_some(text)
}

/// Reads the link at the start of `text`, to which a chat may have added signs. Returns the link,
/// and its text as it was made.
pub fn find(text: &str) -> Option<(DailyLink, String)> {
    let lengths = (0..=text.len().min(LONGEST)).rev();
    let mut starts = lengths.filter_map(|length| text.get(..length));
    starts.find_map(|start| Some((unpack(start)?, start.to_owned())))
}

fn unpack(text: &str) -> Option<DailyLink> {
    let text = text.strip_prefix(PREFIX)?;
    let (body, ending) = text.split_at_checked(text.len().checked_sub(CHECK_LENGTH)?)?;
    if ending != check(body) {
        return None;
    }
    let bytes = BASE64.decode(body).ok()?;
    let (&[first, second, high, low, misses, par], marks) = bytes.split_first_chunk()?;
    let codes = marks
        .iter()
        .flat_map(|byte| [0, 2, 4, 6].map(|shift| byte >> shift & 3));
    let mark = |wanted| MARKS.into_iter().find(|&mark| code(mark) == wanted);
    Some(DailyLink {
        date: daily::number::day(i16::from_be_bytes([high, low]).into())?,
        language: String::from_utf8(vec![first, second]).ok()?,
        result: Outcome {
            won: misses >= WON,
            misses: (misses % WON).into(),
            par: par.into(),
            marks: codes.filter_map(mark).collect(),
        },
    })
}

fn code(mark: Mark) -> u8 {
    match mark {
        Mark::Hit => 1,
        Mark::Miss => 2,
        Mark::Blunder => 3,
    }
}

fn check(body: &str) -> String {
    digest(body)[..CHECK_LENGTH].to_owned()
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::links::Link;

    fn read(text: &str) -> Result<DailyLink, crate::Fault> {
        match Link::read(text)? {
            (Link::Daily(daily), _) => Ok(daily),
            other => panic!("{other:?}"),
        }
    }

    fn result(year: i16, guesses: usize) -> DailyLink {
        DailyLink {
            date: date(year, 12, 25),
            language: "da".to_owned(),
            result: Outcome {
                won: guesses.is_multiple_of(2),
                misses: 7,
                par: 4,
                marks: MARKS.into_iter().cycle().take(guesses).collect(),
            },
        }
    }

    fn text_of(link: &DailyLink) -> String {
        let address = Link::Daily(link.clone()).at("").unwrap();
        address.strip_prefix("#/open/").unwrap().to_owned()
    }

    #[test]
    fn a_daily_result_adds_at_most_forty_characters_and_comes_back_whole() {
        for (year, guesses) in [2001, 2026, 2100].into_iter().cycle().zip(0..=60) {
            let link = result(year, guesses);
            assert!(Link::Daily(link.clone()).at("").unwrap().len() <= 40);
            assert_eq!(read(&text_of(&link)).unwrap(), link);
        }
    }

    #[test]
    fn the_form_stays_as_it_was_released() {
        assert_eq!(text_of(&result(2026, 6)), "dZGEBZ4cEeQ47dc3");
    }

    #[test]
    fn a_day_too_far_off_for_a_short_link_gets_a_long_one() {
        let link = result(9000, 5);
        assert_eq!(read(&text_of(&link)).unwrap(), link);
    }

    #[test]
    fn signs_that_follow_a_link_are_no_part_of_it() {
        let link = result(2026, 9);
        assert_eq!(read(&format!("{}).Try", text_of(&link))).unwrap(), link);
    }

    #[test]
    fn a_cut_or_changed_link_is_refused() {
        let text = text_of(&result(2026, 11));
        for at in 0..text.len() {
            assert!(read(&text[..at]).is_err(), "cut at {at}");
            let mut changed = text.clone();
            changed.replace_range(at..=at, if &text[at..=at] == "x" { "y" } else { "x" });
            assert!(read(&changed).is_err(), "changed at {at}");
        }
    }
}
