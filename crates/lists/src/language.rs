//! Which alphabet a list is written in.

use anyhow::{Result, bail};
use foldhash::HashSet;
use whatlang::{Detector, Lang};

use super::limits::SAMPLE;
use super::message::{Note, Problem};
use super::scripts::{self, SCRIPTS};
use super::text::{bare, has_letter, share};
use crate::built_in;
use rules::unicode::is_letter;
use rules::{Alphabet, Error, Shape};

/// So few entries with other letters say nothing about a list.
const STRAYS: f64 = 0.01;
/// Fewer words than this say too little about their spelling habits.
const WORDS_TO_TELL_RIVALS: usize = 8;
/// How sure the detector must be to choose a language over a more widely taught one.
const CONFIDENCE: f64 = 0.25;

/// The alphabet that the file states, or the one that its letters suggest, or one made of them.
/// There is a note unless the texts are plain English.
pub fn choose<'t>(
    count: usize,
    text: impl Fn(usize) -> &'t str,
    stated: Option<&Alphabet>,
) -> Result<(Alphabet, Option<Note>)> {
    let spread = (0..count).step_by(count / SAMPLE + 1).map(&text);
    let sample: Vec<_> = spread.filter(|text| has_letter(text)).collect();
    let stated = stated.filter(|it| share(&sample, |text| Shape::of(it, text).is_ok()) >= 0.5);
    let Some(alphabet) = stated
        .cloned()
        .map_or_else(|| from_letters(&sample), |it| Ok(Some(it)))?
    else {
        // Ancient Greek has too many accented letters for a key each.
        let can_play =
            |known: &&Alphabet| share(&sample, |text| Shape::of(known, text).is_ok()) > 0.7;
        let alphabet = match derive((0..count).map(text), &sample) {
            Err(error) => {
                return Ok((
                    Alphabet::built_in()
                        .iter()
                        .find(can_play)
                        .ok_or(error)?
                        .clone(),
                    None,
                ));
            }
            Ok(derived) => derived,
        };
        let letters = String::from_iter(alphabet.letters());
        return Ok((alphabet, Some(Note::DerivedAlphabet { letters })));
    };
    let language = crate::language_name(&alphabet);
    let note = match stated {
        _ if alphabet.code() == "en" && unowned(&alphabet, &sample) <= STRAYS => None,
        Some(_) => Some(Note::StatedLanguage { language }),
        None => Some(Note::GuessedLanguage { language }),
    };
    Ok((alphabet, note))
}

/// The list's own letters, and the rest of its script's so that the keyboard gives nothing away.
fn derive<'t>(texts: impl Iterator<Item = &'t str>, sample: &[&str]) -> Result<Alphabet> {
    let own = match Alphabet::derive(texts) {
        Err(Error::TooManyLetters(count)) => bail!(Problem::TooManySigns { count }),
        other => other?,
    };
    let letters = sample
        .iter()
        .flat_map(|text| text.chars())
        .filter(|&c| is_letter(c));
    let used: Vec<_> = letters.map(scripts::of).collect();
    let script = SCRIPTS
        .iter()
        .find(|&script| share(&used, |it| *it == Some(script)) > 0.5);
    let base = script.into_iter().flat_map(|it| it.base).cloned().flatten();
    let all: String = base.chain(own.letters().iter().copied()).collect();
    Ok(Alphabet::derive([all.as_str()]).unwrap_or(own))
}

fn from_letters(sample: &[&str]) -> Result<Option<Alphabet>> {
    let english = Alphabet::english();
    let accented = unowned(&english, sample);
    if accented <= STRAYS || accented < 1.0 && is_english_with_loans(sample, accented)? {
        return Ok(Some(english));
    }
    let misses: Vec<_> = Alphabet::built_in()
        .iter()
        .map(|alphabet| (alphabet, unowned(alphabet, sample)))
        .collect();
    let fewest = misses.iter().map(|&(_, missed)| missed).fold(1.0, f64::min);
    let within = |margin: f64| {
        let close = misses
            .iter()
            .filter(|(_, missed)| missed - fewest <= margin);
        close.map(|&(alphabet, _)| alphabet).collect::<Vec<_>>()
    };
    // A language may have all the letters but those of a few loanwords.
    let loans = (accented / 3.0).min(0.1_f64.max(1.01 / sample.len() as f64));
    let (mut tied, near) = (within(STRAYS), within(loans.max(STRAYS)));
    let text = sample.join(" ");
    // French writes æ, but only as a ligature.
    let is_ligature = |alphabet: &Alphabet, c| {
        !char::is_ascii(&c) && alphabet.owns(c) && alphabet.guess(c).is_err()
    };
    tied.sort_by_cached_key(|alphabet| text.chars().any(|c| is_ligature(alphabet, c)));
    let alphabet = likeliest(tied[0], &near, &text);

    // A word with letters of its own among this language's suggests a neighbouring language.
    // One wholly in another script is just a stray.
    let is_mixed = |text: &str| text.chars().any(|c| alphabet.owns(c));
    let misspelled = share(sample, |text| !is_owned(alphabet, text) && is_mixed(text));
    let unwinnable = share(sample, |text| {
        Shape::of(alphabet, text).is_err() && is_mixed(text)
    });
    let is_convincing = fewest < 0.4
        && misspelled <= loans.max(0.1)
        && misspelled < accented / 2.0
        && unwinnable <= 3.0 * STRAYS;
    Ok(is_convincing.then(|| alphabet.clone()))
}

fn is_owned(alphabet: &Alphabet, text: &str) -> bool {
    // The accents and breathings of Ancient Greek make no new letters.
    let is_ancient = |c| ('\u{1f00}'..='\u{1fff}').contains(&c) && alphabet.owns(bare(c));
    text.chars()
        .all(|c| alphabet.owns(c) || !is_letter(c) || is_ancient(c))
}

fn unowned(alphabet: &Alphabet, sample: &[&str]) -> f64 {
    share(sample, |text| !is_owned(alphabet, text))
}

/// Letters alone cannot tell "café, naïve, dog" from French, but a dictionary can.
fn is_english_with_loans(sample: &[&str], accented: f64) -> Result<bool> {
    let key = |word: &str| {
        word.trim_matches(|c: char| !c.is_alphabetic())
            .chars()
            .map(bare)
            .collect::<String>()
    };
    let words = sample.iter().flat_map(|text| text.split([' ', '-']));
    let words: Vec<_> = words.map(|word| (word.is_ascii(), key(word))).collect();
    let mut unknown: HashSet<_> = words.iter().map(|it| it.1.as_str()).collect();
    for word in built_in::file("words/en-large.txt")
        .transpose()?
        .unwrap_or_default()
        .lines()
    {
        unknown.remove(word);
    }
    let is_english = |(_, word): &(bool, String)| !unknown.contains(word.as_str());
    let plain: Vec<_> = words.iter().filter(|it| it.0).collect();
    // The dictionary lacks rare loans, so the words around them may speak for them.
    let is_vouched_for = plain.len() >= 4 && accented < 0.5 && share(plain, is_english) > 0.9;
    // Otherwise, the more entries have accents, the more of the words must be English.
    Ok(is_vouched_for || share(&words, is_english) >= (0.35 + accented).min(0.75))
}

/// The first alphabet that has the list's letters, unless the spelling of the words speaks for
/// another that is `near`. For a less widely taught one, it must speak clearly.
fn likeliest<'a>(first: &'a Alphabet, near: &[&'a Alphabet], text: &str) -> &'a Alphabet {
    let language = |alphabet: &Alphabet| Lang::from_code(alphabet.field("detect").next()?);
    let detect = |among: &[&Alphabet]| {
        let languages = among.iter().filter_map(|alphabet| language(alphabet));
        Detector::with_allowlist(languages.collect()).detect(text)
    };
    let rank = |code: &str| near.iter().position(|alphabet| alphabet.code() == code);
    let is_telling = near.len() > 1
        && language(first).is_some()
        && text.split(' ').count() >= WORDS_TO_TELL_RIVALS;
    let rival = is_telling
        .then(|| detect(near))
        .flatten()
        .and_then(|detected| {
            near.iter()
                .find(|alphabet| language(alphabet) == Some(detected.lang()))
        });
    let is_clear = |rival: &&&Alphabet| {
        rank(rival.code()) < rank(first.code())
            || detect(&[first, rival]).is_some_and(|detected| detected.confidence() >= CONFIDENCE)
    };
    rival.filter(is_clear).unwrap_or(&first)
}
