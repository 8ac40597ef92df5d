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

use super::daily_number;
use super::link::{Link, Outcome};
use super::session::Mark;
use dice::digest;

const MARKS: [Mark; 3] = [Mark::Hit, Mark::Miss, Mark::Blunder];
const WON: u8 = 128;
const PREFIX: char = 'd';
const CHECK_LENGTH: usize = 4;
/// With the route before it, this makes 40 characters.
const LONGEST: usize = 33;

/// Any other link, and a result that does not fit, has no short form.
pub fn pack(link: &Link) -> Option<String> {
    let Link::Daily {
        date,
        language,
        result,
    } = link
    else {
        return None;
    };
    let misses = u8::try_from(result.misses).ok().filter(|&few| few < WON)?;
    let mut bytes = Vec::from(<[u8; 2]>::try_from(language.as_bytes()).ok()?);
    bytes.extend(i16::try_from(daily_number::of(*date)).ok()?.to_be_bytes());
    bytes.push(misses + WON * u8::from(result.won));
    bytes.push(result.par.try_into().ok()?);
    for four in result.marks.chunks(4) {
        let add = |byte: u8, mark: &Mark| byte << 2 | code(*mark);
        bytes.push(four.iter().rev().fold(0, add));
    }
    let body = BASE64.encode(bytes);
    Some(format!("{PREFIX}{body}{}", check(&body))).filter(|text| text.len() <= LONGEST)
}

/// The link at the start of `text`, and its own text. A chat may add signs after it.
pub fn find(text: &str) -> Option<(Link, String)> {
    let lengths = (0..=text.len().min(LONGEST)).rev();
    let mut starts = lengths.filter_map(|length| text.get(..length));
    starts.find_map(|start| Some((unpack(start)?, start.to_owned())))
}

fn unpack(text: &str) -> Option<Link> {
    let text = text.strip_prefix(PREFIX)?;
    let (body, ending) = text.split_at_checked(text.len().checked_sub(CHECK_LENGTH)?)?;
    let bytes = BASE64.decode(body).ok()?;
    let (&[first, second, high, low, misses, par], marks) = bytes.split_first_chunk()?;
    let codes = marks
        .iter()
        .flat_map(|byte| [0, 2, 4, 6].map(|shift| byte >> shift & 3));
    let mark = |wanted| MARKS.into_iter().find(|&mark| code(mark) == wanted);
    (ending == check(body)).then_some(Link::Daily {
        date: daily_number::day(i16::from_be_bytes([high, low]).into())?,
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

    fn result(year: i16, guesses: usize) -> Link {
        Link::Daily {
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

    fn text_of(link: &Link) -> String {
        let address = link.at("").unwrap();
        address.strip_prefix("#/open/").unwrap().to_owned()
    }

    #[test]
    fn a_daily_result_adds_at_most_forty_characters_and_comes_back_whole() {
        for (year, guesses) in [2001, 2026, 2100].into_iter().cycle().zip(0..=60) {
            let link = result(year, guesses);
            assert!(link.at("").unwrap().len() <= 40);
            assert_eq!(Link::read(&text_of(&link)).unwrap(), link);
        }
    }

    #[test]
    fn the_form_stays_as_it_was_released() {
        assert_eq!(text_of(&result(2026, 6)), "dZGEBZ4cEeQ47dc3");
    }

    #[test]
    fn a_day_too_far_off_for_a_short_link_gets_a_long_one() {
        let link = result(9000, 5);
        assert_eq!(Link::read(&text_of(&link)).unwrap(), link);
    }

    #[test]
    fn signs_that_follow_a_link_are_no_part_of_it() {
        let link = result(2026, 9);
        assert_eq!(
            Link::read(&format!("{}).Try", text_of(&link))).unwrap(),
            link
        );
    }

    #[test]
    fn a_cut_or_changed_link_is_refused() {
        let text = text_of(&result(2026, 11));
        for at in 0..text.len() {
            assert!(Link::read(&text[..at]).is_err(), "cut at {at}");
            let mut changed = text.clone();
            changed.replace_range(at..=at, if &text[at..=at] == "x" { "y" } else { "x" });
            assert!(Link::read(&changed).is_err(), "changed at {at}");
        }
    }
}
