//! From bytes to text with plain spaces, whose lines end in `\n`.

use std::str::FromStr;

use crate::Alphabet;
use anyhow::{Result, bail, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    IBM866, ISO_8859_7, KOI8_R, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252,
    WINDOWS_1253, WINDOWS_1254,
};

use super::ReadOptions;
use super::log::Log;
use super::text::share;

type Charset = &'static encoding_rs::Encoding;

/// The bytes from which an encoding is told.
const SAMPLE_BYTES: usize = 1 << 16;

/// The code pages of the built-in languages, likeliest first.
const CODE_PAGES: [Charset; 8] = [
    WINDOWS_1252,
    WINDOWS_1254,
    WINDOWS_1253,
    ISO_8859_7,
    WINDOWS_1251,
    KOI8_R,
    MACINTOSH,
    IBM866,
];

/// How files begin that people take for text.
const SIGNATURES: [(&[u8], &str); 8] = [
    (b"%PDF-", "a PDF document"),
    (b"{\\rtf", "an RTF document"),
    (b"\xd0\xcf\x11\xe0", "an old or encrypted Office file"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"GIF89a", "a picture"),
    (b"\xff\xfe\0\0", "UTF-32 text"),
    (b"\0\0\xfe\xff", "UTF-32 text"),
];

const SAVE_AS: &str = "save the words as UTF-8 text, CSV or xlsx";

/// The value of `--encoding`.
#[derive(Clone, Copy, Debug)]
pub struct Encoding(Charset);

impl FromStr for Encoding {
    type Err = String;

    fn from_str(label: &str) -> Result<Self, String> {
        let find = |label: &str| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        let found = find(label).or_else(|| find(&label.replace(['-', '_'], "")));
        let advice = "unknown encoding; try utf-8, utf-16, windows-1252, iso-8859-7 or macintosh";
        found.map(Self).ok_or_else(|| advice.into())
    }
}

/// Decodes a file, and logs its encoding.
pub fn decode(bytes: Vec<u8>, options: &ReadOptions, log: &mut Log) -> Result<String> {
    if let Some((_, kind)) = SIGNATURES.iter().find(|(mark, _)| bytes.starts_with(mark)) {
        bail!("this is {kind}, which cannot be read as a word list; {SAVE_AS}");
    }
    let marked = encoding_rs::Encoding::for_bom(&bytes).map(|(charset, _)| charset);
    let given = options.encoding.map(|encoding| encoding.0);
    let charset = (marked.or(given)).unwrap_or_else(|| detect(&bytes, options, log));
    log.encoding = charset.name();

    let sample = charset.decode(&bytes[..bytes.len().min(SAMPLE_BYTES)]).0;
    ensure!(
        !is_binary(&sample),
        "this is a binary file, not a word list; {SAVE_AS}"
    );
    let text = match charset == UTF_8 {
        true => String::from_utf8(bytes)
            .unwrap_or_else(|damaged| String::from_utf8_lossy(damaged.as_bytes()).into_owned()),
        false => charset.decode(&bytes).0.into_owned(),
    };
    Ok(with_plain_white_space(without_double_encoding(text, log)))
}

fn detect(bytes: &[u8], options: &ReadOptions, log: &mut Log) -> Charset {
    if let Some(charset) = unmarked_utf16(bytes) {
        return charset;
    }
    if is_mostly_utf8(bytes) {
        return UTF_8;
    }
    declared_in_xml(bytes).unwrap_or_else(|| {
        let charset = code_page(bytes, options.language.as_ref());
        let name = charset.name();
        log.warn(format!(
            "the encoding was guessed to be {name}; if letters look wrong, use --encoding"
        ));
        charset
    })
}

/// In UTF-16, every other byte of an alphabet's letters is below the value of a tab.
fn unmarked_utf16(bytes: &[u8]) -> Option<Charset> {
    let (units, _) = bytes[..bytes.len().min(SAMPLE_BYTES)].as_chunks::<2>();
    let is_high = |side: usize| share(units, |unit| unit[side] < b'\t') > 0.7;
    match (is_high(0), is_high(1)) {
        (true, false) => Some(UTF_16BE),
        (false, true) => Some(UTF_16LE),
        _ => None,
    }
}

/// One damaged line must not garble all the others.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().len() - chunk.valid().chars().count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    good >= bad
}

fn declared_in_xml(bytes: &[u8]) -> Option<Charset> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(100)]);
    let (_, value) = start.strip_prefix("<?xml")?.split_once("encoding=")?;
    let Encoding(charset) = value.split(['"', '\'']).nth(1)?.parse().ok()?;
    charset.is_single_byte().then_some(charset)
}

/// The detector is made for web pages and errs on a few words. So its guess gives way to a code
/// page in which the words are spelled with the letters of one language.
fn code_page(bytes: &[u8], language: Option<&Alphabet>) -> Charset {
    let words = bytes.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    let telling = words.filter(|word| !word.is_ascii());
    let spaced = telling.flat_map(|word| word.iter().chain(b" "));
    let sample = Vec::from_iter(spaced.copied().take(SAMPLE_BYTES / 4));

    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, true);
    let guess = detector.guess(None, Utf8Detection::Deny);

    let alphabets = language.map_or(Alphabet::built_in(), std::slice::from_ref);
    let spells_a_language = |charset: &Charset| {
        let text = charset.decode_without_bom_handling(&sample).0;
        let fit = |alphabet| {
            share(text.split_whitespace(), |word| {
                is_spelled_in(alphabet, word)
            })
        };
        alphabets.iter().any(|alphabet| fit(alphabet) > 0.9)
    };
    let mut candidates = [guess].into_iter().chain(CODE_PAGES);
    candidates.find(spells_a_language).unwrap_or(guess)
}

fn is_spelled_in(alphabet: &Alphabet, word: &str) -> bool {
    let word = word.trim_matches(|c| "“”„‘’«»¿¡…–—•€£°".contains(c));
    let mut after_small = word.chars().skip_while(|c| !c.is_lowercase());
    word.chars().all(|c| alphabet.owns(c) || c == '’')
        && !after_small.any(char::is_uppercase)
        && (alphabet.code() != "el" || could_be_greek(word))
}

/// Russian and Greek fill the same bytes. Russian а is the rare ΰ, and т is the final ς.
fn could_be_greek(word: &str) -> bool {
    let has_vowel = word
        .to_lowercase()
        .contains(|c| "αεηιουωάέήίόύώ".contains(c));
    has_vowel && !word.contains('ΰ') && !word.trim_end_matches('ς').contains('ς')
}

/// A few control characters, such as colour codes, spoil only their own lines.
fn is_binary(sample: &str) -> bool {
    let is_odd = |c: char| c.is_ascii_control() && !c.is_whitespace() && !"\x1a\x1b".contains(c);
    let odd = sample.chars().filter(|&c| is_odd(c)).count();
    odd > sample.lines().count().min(sample.len() / 20)
}

/// Mends `bÃ¥l`: UTF-8 that a spreadsheet opened as Windows-1252 and saved again.
fn without_double_encoding(text: String, log: &mut Log) -> String {
    if !text.contains(['Ã', 'Î', 'Ð']) {
        return text;
    }
    let (bytes, _, is_lossy) = WINDOWS_1252.encode(&text);
    match String::from_utf8(bytes.into_owned()) {
        Ok(mended) if !is_lossy => {
            log.warn("letters garbled by being encoded twice are mended");
            mended
        }
        _ => text,
    }
}

/// A web page or a word processor may put a no-break space beside a dash or a colon, which must
/// still be seen as a separator.
fn with_plain_white_space(mut text: String) -> String {
    // DOS ends a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\x1a').len());
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    let line_ends = ["\r\n", "\r", "\u{85}", "\u{2028}", "\u{2029}"].map(|end| (end, "\n"));
    let spaces = ["\u{a0}", "\u{2007}", "\u{2009}", "\u{202f}"].map(|space| (space, " "));
    for (odd, plain) in line_ends.into_iter().chain(spaces) {
        if text.contains(odd) {
            text = text.replace(odd, plain);
        }
    }
    text
}
