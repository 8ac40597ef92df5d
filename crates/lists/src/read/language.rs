//! Detecting which alphabet a list is written in.

use std::cmp::Reverse;

use anyhow::{Result, bail};
use foldhash::HashSet;
use rules::{Alphabet, Error, Shape};
use whatlang::{Detector, Lang};

use crate::limits::SAMPLE;
use crate::list::built_in;
use crate::message::{Note, Problem, language_name};
use crate::scripts;
use crate::text::{base_letter, has_letter, share};
use rules::unicode::is_letter;

/// The share of entries that may have foreign letters without changing the list's language.
const STRAYS: f64 = 0.01;
/// The fewest words from which spelling can tell two languages with the same letters apart.
const WORDS_TO_TELL_RIVALS: usize = 8;
/// How many of the built-in languages, from English on, are most often taught.
const WIDELY_TAUGHT: usize = 6;
/// How sure the detector must be to choose a language over a more widely taught one.
const CONFIDENCE: f64 = 0.25;

/// Chooses the alphabet for `count` texts: the one that the file states, or the one that its
/// letters suggest, or one made of them. A note names the choice, unless it is plain English.
///
/// Texts without accents are taken for English, unless their articles show otherwise. Only
/// those that `are_translated` are also looked up, since a dictionary must be read at once.
pub fn choose<'t>(
    count: usize,
    text: impl Fn(usize) -> &'t str,
    stated: Option<&Alphabet>,
    are_translated: bool,
) -> Result<(Alphabet, Option<Note>)> {
    let spread = (0..count).step_by(count / SAMPLE + 1).map(&text);
    let sample: Vec<_> = spread.filter(|text| has_letter(text)).collect();
    let playable = |alphabet: &Alphabet| share(&sample, |text| Shape::of(alphabet, text).is_ok());
    let stated = stated.filter(|alphabet| playable(alphabet) >= 0.5);
    let known = match stated {
        Some(alphabet) => Some(alphabet.clone()),
        None => from_letters(&sample, are_translated)?,
    };
    if let Some(alphabet) = known {
        if alphabet.code() == "en" && unowned(&alphabet, &sample) <= STRAYS {
            return Ok((alphabet, None));
        }
        let language = language_name(&alphabet);
        let note = match stated {
            Some(_) => Note::StatedLanguage { language },
            None => Note::GuessedLanguage { language },
        };
        return Ok((alphabet, Some(note)));
    }
    match derive((0..count).map(text)) {
        Ok(alphabet) => {
            let letters = alphabet.letters().iter().collect();
            Ok((alphabet, Some(Note::DerivedAlphabet { letters })))
        }
        Err(error) => {
            // Some entries in Chinese, say, must not keep the others from being played.
            let fallback = Alphabet::built_in()
                .iter()
                .find(|known| playable(known) > 0.7);
            Ok((fallback.ok_or(error)?.clone(), None))
        }
    }
}

/// Makes an alphabet of the list's own letters, and adds the rest of their script so that the
/// keyboard gives nothing away.
fn derive<'t>(texts: impl Iterator<Item = &'t str>) -> Result<Alphabet> {
    let own = match Alphabet::derive(texts) {
        Err(Error::TooManyLetters(count)) => bail!(Problem::TooManySigns { count }),
        other => other?,
    };
    let letters: String = own.letters().iter().collect();
    let used: Vec<_> = letters.chars().filter_map(scripts::of).collect();
    let is_main = |script: &&_| share(&used, |found| found == *script) > 0.5;
    let script = used.iter().find(is_main).unwrap_or(&"");
    Ok(Alphabet::derive([script, letters.as_str()]).unwrap_or(own))
}

/// Finds the built-in alphabet that best fits the sample's letters, if any fits well.
fn from_letters(sample: &[&str], are_translated: bool) -> Result<Option<Alphabet>> {
    let english = Alphabet::english();
    let accented = unowned(&english, sample);
    if accented <= STRAYS
        && let Some(other) = without_accents(sample, are_translated)?
    {
        return Ok(Some(other.clone()));
    }
    if accented <= STRAYS || accented < 1.0 && is_english(sample, accented)? {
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
    let mut tied = within(STRAYS);
    let near = within(loans.max(STRAYS));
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

/// Finds the language of texts that have no accents and are not English, by their articles or else
/// by their spelling.
fn without_accents(sample: &[&str], are_translated: bool) -> Result<Option<&'static Alphabet>> {
    let taught = &Alphabet::built_in()[..WIDELY_TAUGHT];
    let articles = |alphabet: &Alphabet| {
        let firsts = sample.iter().filter_map(|text| text.split_once(' '));
        firsts
            .filter(|(first, _)| {
                alphabet
                    .field("articles")
                    .any(|article| first.eq_ignore_ascii_case(article))
            })
            .count()
    };
    // Of languages that have as many, the first is taken.
    if let Some(most) = taught.iter().min_by_key(|known| Reverse(articles(known)))
        && articles(most) > articles(&taught[0]) + 1
    {
        return Ok(Some(most));
    }
    if !are_translated || sample.len() < WORDS_TO_TELL_RIVALS || is_english(sample, 0.0)? {
        return Ok(None);
    }
    let others: Vec<_> = taught[1..].iter().collect();
    let detected =
        detect(&others, &sample.join(" ")).filter(|(_, confidence)| *confidence >= CONFIDENCE);
    Ok(detected.map(|(alphabet, _)| alphabet))
}

/// Whether the language itself writes every letter of a text.
fn is_owned(alphabet: &Alphabet, text: &str) -> bool {
    // The accents and breathings of Ancient Greek make no new letters.
    let is_ancient = |c| ('\u{1f00}'..='\u{1fff}').contains(&c) && alphabet.owns(base_letter(c));
    text.chars()
        .all(|c| alphabet.owns(c) || !is_letter(c) || is_ancient(c))
}

/// Returns the share of the texts that have a letter which the language does not write.
fn unowned(alphabet: &Alphabet, sample: &[&str]) -> f64 {
    share(sample, |text| !is_owned(alphabet, text))
}

/// Whether a sample is English, perhaps with some accented loanwords. Letters alone cannot tell
/// "café, naïve, dog" from French, but a dictionary can.
fn is_english(sample: &[&str], accented: f64) -> Result<bool> {
    let key = |word: &str| {
        word.trim_matches(|c: char| !c.is_alphabetic())
            .chars()
            .map(base_letter)
            .collect::<String>()
    };
    let words = sample.iter().flat_map(|text| text.split([' ', '-']));
    let words: Vec<_> = words.map(|word| (word.is_ascii(), key(word))).collect();
    // Striking words from a small set is cheaper than making a set of the dictionary.
    let mut unknown: HashSet<_> = words.iter().map(|(_, key)| key.as_str()).collect();
    for word in built_in::english_dictionary()?.lines() {
        unknown.remove(word);
    }
    let is_english = |(_, word): &(bool, String)| !unknown.contains(word.as_str());
    let plain: Vec<_> = words.iter().filter(|(is_ascii, _)| *is_ascii).collect();
    // The dictionary lacks rare loans, so the words around them may speak for them.
    let is_vouched_for = plain.len() >= 4 && accented < 0.5 && share(plain, is_english) > 0.9;
    // Otherwise, the more entries have accents, the more of the words must be English.
    Ok(is_vouched_for || share(&words, is_english) >= (0.35 + accented).min(0.75))
}

/// Returns `first`, unless the spelling of the text suggests another of the `near` alphabets.
/// These are in order of how widely they are taught, and a later one needs clearer evidence.
fn likeliest<'a>(first: &'a Alphabet, near: &[&'a Alphabet], text: &str) -> &'a Alphabet {
    let is_detectable = first.field("detect").next().is_some();
    if near.len() < 2 || !is_detectable || text.split(' ').count() < WORDS_TO_TELL_RIVALS {
        return first;
    }
    let Some((rival, _)) = detect(near, text) else {
        return first;
    };
    let rank = |code: &str| near.iter().position(|alphabet| alphabet.code() == code);
    let is_better = rank(rival.code()) < rank(first.code())
        || detect(&[first, rival], text).is_some_and(|(_, confidence)| confidence >= CONFIDENCE);
    if is_better { rival } else { first }
}

/// Finds which of some languages a text is spelt like, and how sure that is.
fn detect<'a>(among: &[&'a Alphabet], text: &str) -> Option<(&'a Alphabet, f64)> {
    let language = |alphabet: &Alphabet| Lang::from_code(alphabet.field("detect").next()?);
    let languages = among.iter().filter_map(|alphabet| language(alphabet));
    let detected = Detector::with_allowlist(languages.collect()).detect(text)?;
    let found = among
        .iter()
        .find(|alphabet| language(alphabet) == Some(detected.lang()))?;
    Some((found, detected.confidence()))
}
