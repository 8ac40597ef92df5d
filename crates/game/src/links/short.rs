//! A daily result in so few bytes that its link fits on one line of a chat.
//!
//! | Bytes | Hold |
//! |---|---|
//! | 2 | The language's code |
//! | 2 | The game's number, signed and big-endian |
//! | 1 | The misses, plus 128 for a win |
//! | 1 | Par |
//! | 1 | The hints, plus 128 for practice |
//! | 2, 2 | The words that were named, and the size of the hand |
//! | 3 | The sender's seal |
//! | any | The marks, four to a byte from its low bits. A zero is no mark |
//!
//! The text is `e`, those bytes in base64, and the start of their digest, which shows a cut or an
//! edit. People keep links, so every later release must open them. Those of release 1.1.0 start
//! with `d`, and have the marks right after par.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use dice::digest;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::daily;
use crate::review::{Mark, Outcome};
use crate::session::Named;

const MARKS: [Mark; 3] = [Mark::Hit, Mark::Miss, Mark::Blunder];
/// The bit that a flag takes in the byte of a count.
const FLAG: u8 = 128;
const PREFIX: char = 'e';
const RELEASED_PREFIX: char = 'd';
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
    let named = result.named?;
    let mut bytes = language.to_vec();
    bytes.extend(number.to_be_bytes());
    bytes.push(with_flag(result.misses, result.won)?);
    bytes.push(result.par.try_into().ok()?);
    bytes.push(with_flag(result.hints, result.practice)?);
    for count in [named.words, named.of] {
        bytes.extend(u16::try_from(count).ok()?.to_be_bytes());
    }
    bytes.extend(result.seal?);
    for four in result.marks.chunks(4) {
        let add = |byte: u8, mark: &Mark| byte << 2 | code(*mark);
        bytes.push(four.iter().rev().fold(0, add));
    }
    let body = format!("{PREFIX}{}", BASE64.encode(bytes));
    let text = format!("{body}{}", check(&body));
    (text.len() <= LONGEST).then_some(text)
}

fn with_flag(count: u32, flag: bool) -> Option<u8> {
    let count = u8::try_from(count).ok().filter(|&count| count < FLAG)?;
    Some(if flag { count + FLAG } else { count })
}

/// Reads the link at the start of `text`, to which a chat may have added signs. Returns the link,
/// and its text as it was made.
pub fn find(text: &str) -> Option<(DailyLink, String)> {
    let lengths = (0..=text.len().min(LONGEST)).rev();
    let mut starts = lengths.filter_map(|length| text.get(..length));
    starts.find_map(|start| Some((unpack(start)?, start.to_owned())))
}

fn unpack(text: &str) -> Option<DailyLink> {
    let (signed, ending) = text.split_at_checked(text.len().checked_sub(CHECK_LENGTH)?)?;
    let body = signed.strip_prefix([PREFIX, RELEASED_PREFIX])?;
    let is_released = signed.starts_with(RELEASED_PREFIX);
    // A check that covers today's prefix keeps one form from passing for the other.
    if ending != check(if is_released { body } else { signed }) {
        return None;
    }
    let bytes = BASE64.decode(body).ok()?;
    let (&[first, second, high, low, misses, par], mut rest) = bytes.split_first_chunk()?;
    let mut result = Outcome {
        won: misses >= FLAG,
        misses: (misses % FLAG).into(),
        par: par.into(),
        ..Outcome::default()
    };
    if !is_released {
        let (&[hints, a, b, c, d, seal @ ..], marks) = rest.split_first_chunk::<8>()?;
        result.hints = (hints % FLAG).into();
        result.practice = hints >= FLAG;
        result.named = Some(Named {
            words: u16::from_be_bytes([a, b]).into(),
            of: u16::from_be_bytes([c, d]).into(),
        });
        result.seal = Some(seal);
        rest = marks;
    }
    let codes = rest
        .iter()
        .flat_map(|byte| [0, 2, 4, 6].map(|shift| byte >> shift & 3));
    let mark = |wanted| MARKS.into_iter().find(|&mark| code(mark) == wanted);
    result.marks = codes.filter_map(mark).collect();
    Some(DailyLink {
        date: daily::number::day(i16::from_be_bytes([high, low]).into())?,
        language: String::from_utf8(vec![first, second]).ok()?,
        result,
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
                hints: 2,
                practice: guesses.is_multiple_of(3),
                named: Some(Named { words: 14, of: 300 }),
                seal: Some([1, 2, 3]),
            },
        }
    }

    fn text_of(link: &DailyLink) -> String {
        let address = Link::Daily(link.clone()).at("").unwrap();
        address.strip_prefix("#/open/").unwrap().to_owned()
    }

    #[test]
    fn a_daily_result_adds_at_most_forty_characters_and_comes_back_whole() {
        for (year, guesses) in [2001, 2026, 2100].into_iter().cycle().zip(0..=28) {
            let link = result(year, guesses);
            assert!(Link::Daily(link.clone()).at("").unwrap().len() <= 40);
            assert_eq!(read(&text_of(&link)).unwrap(), link);
        }
    }

    #[test]
    fn a_link_of_release_1_1_opens() {
        let mut sent = result(2026, 6);
        sent.result = Outcome {
            hints: 0,
            practice: false,
            named: None,
            seal: None,
            ..sent.result
        };
        assert_eq!(read("dZGEBZ4cEeQ47dc3").unwrap(), sent);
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
