//! A try as a text that survives a chat program. Teachers keep codes, so every later release must
//! read them. `docs/site.md` has the layout.

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD as BASE64;
use game::players::PlayerId;
use jiff::ToSpan;
use output::printable;

use super::tries::{Answer, FIRST_DAY, Try, hash};

const VERSION: u8 = 2;
const IS_TEST: u64 = 1;
const IS_TURNED: u64 = 2;
const LONGEST_TEXT: usize = 60;
/// Chat programs read signs as formatting, so a code has letters in their place.
const ESCAPES: [(&str, &str); 3] = [("Z", "Za"), ("+", "Zb"), ("/", "Zc")];
/// How many signs may stand where a code's hyphen was.
const WIDEST_GAP: usize = 4;

/// Why what starts like a code cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

/// A code as it was made, and what it says.
pub type Reading = Result<(String, Try), Unreadable>;

pub fn write(sent: &Try) -> String {
    let id = |id: Option<&String>| id.and_then(|id| u64::from_str_radix(id, 16).ok());
    let flags = IS_TEST * u64::from(sent.is_test) + IS_TURNED * u64::from(sent.is_turned);
    let mut body = Vec::new();
    push(&mut body, 1, flags);
    push(&mut body, 4, sent.ended.into());
    for count in [sent.known, sent.total, sent.answers.len()] {
        push(&mut body, 2, count.min(u16::MAX.into()) as u64);
    }
    push(&mut body, 8, id(sent.homework.as_ref()).unwrap_or(0));
    let pupil = sent.pupil.as_ref().map(|pupil| &pupil.0);
    push(&mut body, 8, id(pupil).unwrap_or(0));
    push(&mut body, 2, sent.number.into());
    push(&mut body, 2, (sent.day - FIRST_DAY).get_days() as u64);

    let mut lines = vec![cell(&sent.name), cell(&sent.title)];
    for answer in &sent.answers {
        let mark = 2 * u64::from(answer.key) + u64::from(answer.is_right);
        push(&mut body, 3, mark);
        if !answer.is_right {
            let typed: Vec<_> = answer.typed.iter().map(|text| cell(text)).collect();
            lines.push(typed.join("\t"));
        }
    }
    body.extend(lines.join("\n").bytes());
    spell(VERSION, &body)
}

/// Reads every code in a text, such as a whole chat. Each comes with the byte at which it starts.
pub fn find(text: &str) -> Vec<(usize, Reading)> {
    let places = text.match_indices(['H', 'h']).map(|(at, _)| at);
    let starts: Vec<usize> = places.filter(|&at| is_start(text, at)).collect();
    let ends = starts.iter().copied().skip(1).chain([text.len()]);
    let found = starts.iter().zip(ends);
    found.map(|(&at, end)| (at, read(&text[at..end]))).collect()
}

/// Whether a code starts here. Phones and word processors change its capitals and its hyphen, but
/// the letters after the hyphen begin with an `A`, for the top bits of the length.
fn is_start(text: &str, at: usize) -> bool {
    let [_, b'M' | b'm', b'1'..=b'9', ..] = text.as_bytes()[at..] else {
        return false;
    };
    let rest = &text[at + "HM1".len()..];
    let is_gap = |sign: &char| !sign.is_ascii_alphanumeric();
    let gap = rest.chars().take(WIDEST_GAP).take_while(is_gap).count();
    let has_dash = rest.chars().take(gap).any(|sign| "-‐‑‒–—−".contains(sign));
    let starts_word = text[..at]
        .chars()
        .next_back()
        .is_none_or(|sign| is_gap(&sign));
    has_dash || starts_word && matches!(rest.chars().nth(gap), Some('A' | 'a'))
}

/// Reads the code at the start of a text, however it was wrapped or quoted, and whatever follows.
pub fn read(text: &str) -> Reading {
    let mut signs = text.to_owned();
    signs.retain(|sign| sign.is_ascii_alphanumeric());
    let [_, _, digit @ b'1'..=b'9', ..] = *signs.as_bytes() else {
        return Err(Unreadable::Damaged);
    };
    let version = digit - b'0';
    if version > VERSION {
        return Err(Unreadable::Newer);
    }
    let mut base64 = signs.split_off("HM1".len());
    for (sign, escape) in ESCAPES.into_iter().rev() {
        base64 = base64.replace(escape, sign);
    }
    // With zeros to fill its last group of four, any such text is base64.
    base64.push_str(&"A".repeat(base64.len().next_multiple_of(4) - base64.len()));
    let bytes = BASE64.decode(base64).map_err(|_| Unreadable::Damaged)?;
    let body = checked_body(&bytes).ok_or(Unreadable::Damaged)?;
    let sent = parse(version, body).ok_or(Unreadable::Damaged)?;
    Ok((spell(version, body), sent))
}

fn spell(version: u8, body: &[u8]) -> String {
    let mut bytes = Vec::new();
    push(&mut bytes, 3, body.len() as u64);
    push(&mut bytes, 4, hash(body).into());
    bytes.extend(body);
    let mut letters = BASE64.encode(bytes);
    for (sign, escape) in ESCAPES {
        letters = letters.replace(sign, escape);
    }
    format!("HM{version}-{letters}")
}

fn checked_body(mut bytes: &[u8]) -> Option<&[u8]> {
    let length = take(&mut bytes, 3)?;
    let checksum = take(&mut bytes, 4)?;
    let body = bytes.get(..length as usize)?;
    (u64::from(hash(body)) == checksum).then_some(body)
}

fn parse(version: u8, mut body: &[u8]) -> Option<Try> {
    let body = &mut body;
    let flags = take(body, 1)?;
    let ended = take(body, 4)? as u32;
    let mut sent = Try {
        is_test: flags & IS_TEST != 0,
        is_turned: flags & IS_TURNED != 0,
        ended,
        known: take(body, 2)? as usize,
        total: take(body, 2)? as usize,
        number: 1,
        day: Try::day_in_utc(ended),
        ..Try::default()
    };
    let asked = take(body, 2).filter(|&count| count > 0)?;
    if version > 1 {
        let id = |number: u64| (number != 0).then(|| format!("{number:016x}"));
        sent.homework = id(take(body, 8)?);
        sent.pupil = id(take(body, 8)?).map(PlayerId);
        sent.number = take(body, 2)? as u16;
        sent.day = FIRST_DAY.saturating_add((take(body, 2)? as i32).days());
    }
    let marks: Vec<u64> = (0..asked).map(|_| take(body, 3)).collect::<Option<_>>()?;

    let texts = String::from_utf8_lossy(body);
    let mut lines = texts.split('\n');
    sent.name = cell(lines.next()?);
    sent.title = cell(lines.next()?);
    for mark in marks {
        let is_right = mark % 2 == 1;
        let typed = if is_right { "" } else { lines.next()? };
        sent.answers.push(Answer {
            key: (mark / 2) as u32,
            is_right,
            typed: typed.split_terminator('\t').map(cell).collect(),
        });
    }
    Some(sent)
}

/// A text that is short, and free of the line breaks and tabs that part the texts.
fn cell(text: &str) -> String {
    printable(text).trim().chars().take(LONGEST_TEXT).collect()
}

/// Adds the last `size` bytes of a number, the highest first.
fn push(bytes: &mut Vec<u8>, size: usize, number: u64) {
    bytes.extend(&number.to_be_bytes()[size_of::<u64>() - size..]);
}

/// Takes a number that [`push`] added off the front.
fn take(bytes: &mut &[u8], size: usize) -> Option<u64> {
    let taken = bytes.split_off(..size)?.iter();
    Some(taken.fold(0, |number, &byte| number << 8 | u64::from(byte)))
}
