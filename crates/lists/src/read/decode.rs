//! Decoding bytes to text that has plain spaces, and lines that end in `\n`.

use std::borrow::Cow;
use std::str::FromStr;

use anyhow::{Result, bail, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding as Charset, UTF_8};
use memchr::memmem;

use crate::list::log::Log;
use crate::message::{Note, Problem};
use rules::Alphabet;

/// The detector reads this far past the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 1 << 14;

/// The value of `--encoding`.
#[derive(Clone, Copy, Debug)]
pub struct Encoding(pub(super) &'static Charset);

impl FromStr for Encoding {
    type Err = Problem;

    fn from_str(label: &str) -> Result<Self, Problem> {
        let find = |label: &str| Charset::for_label_no_replacement(label.as_bytes());
        let found = find(label).or_else(|| find(&label.replace(['-', '_'], "")));
        found.map(Self).ok_or(Problem::UnknownEncoding)
    }
}

/// Decodes a file, and logs its encoding.
pub fn decode<'b>(
    bytes: &'b [u8],
    given: Option<Encoding>,
    language: Option<&Alphabet>,
    log: &mut Log,
) -> Result<Cow<'b, str>> {
    match bytes {
        [b'%', b'P', b'D', b'F', b'-', ..] => bail!(Problem::Document { format: "PDF" }),
        [b'{', b'\\', b'r', b't', b'f', ..] => bail!(Problem::Document { format: "RTF" }),
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] | [b'G', b'I', b'F', b'8', ..] => {
            bail!(Problem::Picture)
        }
        _ => {}
    }
    let chosen = given.map_or_else(|| guess(bytes, language), |given| given.0);
    let (text, used, _) = chosen.decode(bytes);
    ensure!(!is_binary(&text), Problem::Binary);
    log.encoding = used.name();
    // If the two differ, a byte-order mark has settled the matter.
    if given.is_none() && used == chosen && used != UTF_8 {
        log.warn(Note::GuessedEncoding {
            encoding: used.name(),
        });
    }
    Ok(with_plain_white_space(text))
}

/// Detects the encoding. The language, if known, favours the code pages of its country.
fn guess(bytes: &[u8], language: Option<&Alphabet>) -> &'static Charset {
    let ascii = Charset::ascii_valid_up_to(bytes);
    let end = bytes.len().min(ascii + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[ascii.saturating_sub(16)..end], end == bytes.len());
    let country = language.and_then(|alphabet| alphabet.field("country").next());
    detector.guess(country.map(str::as_bytes), Utf8Detection::Allow)
}

/// Whether a text has too many control characters to be a list. A few, such as colour codes,
/// spoil only their own lines.
fn is_binary(text: &str) -> bool {
    let sample = &text.as_bytes()[..text.len().min(SAMPLE_BYTES)];
    let odd = sample
        .iter()
        .filter(|byte| matches!(byte, ..b'\t' | 0x0e..0x1a | 0x1c..b' '));
    let lines = memchr::memchr_iter(b'\n', sample).count();
    odd.count() > lines.min(sample.len() / 20)
}

/// Replaces unusual line ends and spaces with plain ones. A web page or a word processor may put a
/// no-break space beside a dash or a colon, which must still be seen as a separator.
fn with_plain_white_space(mut text: Cow<str>) -> Cow<str> {
    let bytes = text.as_bytes();
    if memchr::memchr_iter(b'\r', bytes).any(|at| bytes.get(at + 1) != Some(&b'\n')) {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    let line_ends = ["\u{85}", "\u{2028}", "\u{2029}"].map(|end| (end, "\n"));
    let spaces =
        ["\u{a0}", "\u{2007}", "\u{2009}", "\u{202f}", "\u{3000}"].map(|space| (space, " "));
    // Each of those starts with one of three bytes, so most files need only this one search.
    if memchr::memchr3(0xc2, 0xe2, 0xe3, text.as_bytes()).is_some() {
        for (odd, plain) in line_ends.into_iter().chain(spaces) {
            if memmem::find(text.as_bytes(), odd.as_bytes()).is_some() {
                text = text.replace(odd, plain).into();
            }
        }
    }
    text
}
