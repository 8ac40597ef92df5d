//! Which alphabet a list is written in.

use crate::{Alphabet, Shape};
use anyhow::{Result, anyhow};
use foldhash::HashSet;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use whatlang::{Detector, Lang};

use super::limits::SAMPLE;
use super::log::Log;
use super::table::Name;
use super::text::{has_letter, share};

/// The languages that can own the same accents, likeliest first. Norwegian has the letters of
/// Danish, and a list of words seldom tells the two apart.
const RIVALS: [(&str, Lang); 7] = [
    ("de", Lang::Deu),
    ("da", Lang::Dan),
    ("fr", Lang::Fra),
    ("sv", Lang::Swe),
    ("fi", Lang::Fin),
    ("es", Lang::Spa),
    ("tr", Lang::Tur),
];

/// So few entries with other letters than a to z say nothing about a list.
const STRAYS: f64 = 0.01;

/// Fewer words than this say too little about their spelling habits.
const WORDS_TO_TELL_RIVALS: usize = 8;

/// The alphabet that the file states, or the one that its letters suggest, or one made of them.
pub fn choose<'t>(
    texts: impl ExactSizeIterator<Item = &'t str> + Clone,
    stated: Option<&str>,
    log: &mut Log,
) -> Result<Alphabet> {
    let spread = texts.clone().step_by(texts.len() / (2 * SAMPLE) + 1);
    let sample = Vec::from_iter(spread.filter(|text| has_letter(text)));
    let stated = stated
        .and_then(code_of)
        .map(|code| Alphabet::for_language(&code));
    let (alphabet, source) = match stated {
        Some(Some(alphabet)) if plays_most(&alphabet, &sample) => (alphabet, "as the file says"),
        Some(None) if !sample.iter().all(|text| text.is_ascii()) => return derive(texts, log),
        _ => match from_letters(&sample) {
            Some(alphabet) => (alphabet, "going by its letters"),
            None => return derive(texts, log),
        },
    };
    let name = alphabet.name();
    let note = format!("the language is {name}, {source}; use --lang to change it");
    if alphabet.code() != "en" || share(&sample, |text| !is_owned(&alphabet, text)) > STRAYS {
        log.warn(note);
    }
    Ok(alphabet)
}

/// The code in `da`, `da_DK`, `da-DK`, `Danish` or `dansk`.
fn code_of(tag: &str) -> Option<String> {
    let code = tag.split(['_', '-', '@']).next()?.trim().to_lowercase();
    match code.as_str() {
        "no" | "nn" => Some("nb".into()),
        _ if code.len() == 2 => Some(code),
        _ => Name::of(tag).language.map(String::from),
    }
}

fn plays_most(alphabet: &Alphabet, sample: &[&str]) -> bool {
    share(sample, |text| Shape::of(alphabet, text).is_ok()) >= 0.5
}

fn derive<'t>(texts: impl Iterator<Item = &'t str>, log: &mut Log) -> Result<Alphabet> {
    let alphabet = Alphabet::derive(texts)
        .map_err(|error| anyhow!("{error}; name its language with --lang, or split the list"))?;
    let letters = String::from_iter(alphabet.letters());
    log.warn(format!(
        "the alphabet is derived from the list ({letters}); use --lang to choose another"
    ));
    Ok(alphabet)
}

fn from_letters(sample: &[&str]) -> Option<Alphabet> {
    let english = Alphabet::english();
    let accented = share(sample, |text| !is_owned(&english, text));
    if accented <= STRAYS || is_english_with_loans(sample, accented) {
        return Some(english);
    }
    let fit = |alphabet| (alphabet, share(sample, |text| is_owned(alphabet, text)));
    let fits = Vec::from_iter(Alphabet::built_in().iter().map(fit));
    let best = fits.iter().map(|&(_, fit)| fit).fold(0.0, f64::max);
    let tied = fits.iter().filter(|&&(_, fit)| best - fit <= STRAYS);
    let alphabet = likeliest(&Vec::from_iter(tied.map(|&(tied, _)| tied)), sample);

    // A word with letters of its own among this language's suggests a neighbouring language.
    // One wholly in another script is just a stray.
    let misspelled = share(sample, |text| {
        !is_owned(alphabet, text) && text.chars().any(|c| alphabet.owns(c))
    });
    let is_convincing = best > 0.6 && misspelled <= 0.1 && misspelled < accented / 2.0;
    is_convincing.then(|| alphabet.clone())
}

fn is_owned(alphabet: &Alphabet, text: &str) -> bool {
    (text.chars()).all(|c| alphabet.owns(c) || !c.is_alphabetic())
}

/// Letters alone cannot tell "café, naïve, dog" from French, but a dictionary can.
fn is_english_with_loans(sample: &[&str], accented: f64) -> bool {
    if accented == 1.0 {
        return false;
    }
    let english = crate::play::assets::get("data/words/en-large.txt").and_then(Result::ok);
    let dictionary = HashSet::from_iter(english.unwrap_or_default().lines());
    let is_english = |word: &str| {
        let word = word.trim_matches(|c: char| !c.is_alphabetic());
        let bare = word.nfd().filter(|&c| !is_combining_mark(c));
        dictionary.contains(String::from_iter(bare).to_lowercase().as_str())
    };
    let words = sample.iter().flat_map(|text| text.split([' ', '-']));
    let plain = Vec::from_iter(words.clone().filter(|word| word.is_ascii()));
    // The dictionary lacks rare loans, so the words around them may speak for them.
    let is_vouched_for = plain.len() >= 4 && accented < 0.5 && share(plain, is_english) > 0.9;
    // Otherwise, the more entries have accents, the more of the words must be English.
    is_vouched_for || share(words, is_english) >= (0.35 + accented).min(0.75)
}

/// One of several alphabets that all have the list's letters.
fn likeliest<'a>(tied: &[&'a Alphabet], sample: &[&str]) -> &'a Alphabet {
    let text = sample.join(" ");
    // Danish writes é, but French has no æ, ø or å to be missing.
    let is_unmissed = |alphabet: &Alphabet| {
        let mut extra = alphabet.letters().iter().filter(|c| !c.is_ascii());
        extra.clone().count() == 0 || extra.any(|&c| text.to_lowercase().contains(c))
    };
    let find = |code| tied.iter().copied().find(|tied| tied.code() == code);
    let rivals = RIVALS.map(|(code, language)| Some((find(code)?, language)));
    let mut rivals = Vec::from_iter(rivals.into_iter().flatten());
    rivals.sort_by_key(|(alphabet, _)| !is_unmissed(alphabet));

    let detector = Detector::with_allowlist(rivals.iter().map(|rival| rival.1).collect());
    let is_telling = rivals.len() > 1 && text.split(' ').count() >= WORDS_TO_TELL_RIVALS;
    let detected = is_telling.then(|| detector.detect_lang(&text)).flatten();
    let chosen = rivals.iter().find(|rival| Some(rival.1) == detected);
    chosen.or(rivals.first()).map_or(tied[0], |rival| rival.0)
}
