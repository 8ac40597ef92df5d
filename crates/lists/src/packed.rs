//! A list as it is stored and sent, and the lists made from one. None needs the readers of files.

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ts_rs::TS;

use super::draft::Draft;
use super::lines::Lines;
use super::list::{Entry, WordList};
use super::message::Problem;
use super::rows::Sink;
use super::text::word_count;
use rules::{Alphabet, Error};

/// Stores and links hold this, so later releases must open it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Packed {
    pub name: String,
    #[serde(flatten)]
    pub alphabet: PackedAlphabet,
    /// The alphabet of the meanings, for the list [turned](WordList::turned) round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub meanings: Option<PackedAlphabet>,
    /// An entry a line: its text, its category, its meaning, and the text with its marks if it has
    /// any, with tabs between them.
    pub entries: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PackedAlphabet {
    pub language: String,
    pub letters: String,
}

impl PackedAlphabet {
    pub fn of(alphabet: &Alphabet) -> Self {
        Self {
            language: alphabet.code().to_owned(),
            letters: alphabet.letters().iter().collect(),
        }
    }

    /// A language with more letters than its own was packed with strict accents.
    pub fn is_strict(&self) -> bool {
        Alphabet::for_language(&self.language)
            .is_some_and(|known| self.letters.chars().count() > known.letters().len())
    }

    pub fn unpack(&self) -> Result<Alphabet, rules::Error> {
        match Alphabet::for_language(&self.language) {
            Some(known) if self.is_strict() => known.with_strict_accents(&self.letters),
            Some(known) => Ok(known),
            None => Alphabet::derive([self.letters.as_str()]),
        }
    }
}

impl WordList {
    pub fn pack(&self) -> Packed {
        let line = |entry: Entry| {
            let written = if entry.written() == entry.text {
                ""
            } else {
                entry.written()
            };
            let cells = [
                entry.text,
                entry.category.unwrap_or_default(),
                entry.written_meaning,
                written,
            ];
            cells.join("\t").trim_end().to_owned() + "\n"
        };
        Packed {
            name: self.name.clone(),
            alphabet: PackedAlphabet::of(&self.alphabet),
            meanings: self.meanings.as_ref().map(PackedAlphabet::of),
            entries: self.unique_entries().map(line).collect(),
        }
    }

    /// Checks it as it would a file, since a link can hold anything.
    pub fn unpack(packed: &Packed) -> Result<Self> {
        let (mut draft, mut lines) = (Draft::default(), Lines::of(&packed.entries));
        draft.is_restored = true;
        while let Some((number, line)) = lines.next() {
            let mut cells = line.trim_end_matches('\r').split('\t');
            let [text, category, meaning, written] =
                [(); 4].map(|()| cells.next().unwrap_or_default());
            draft.add(number, text, written, category, meaning)?;
            draft.bare_words(&mut lines)?;
        }
        draft.settle()?;
        let meanings = packed.meanings.as_ref().map(PackedAlphabet::unpack);
        draft.finish(
            &packed.name,
            packed.alphabet.unpack()?,
            meanings.transpose()?,
        )
    }

    /// `en/words` or the like for a built-in list, and a SHA-256 of the content for any other.
    pub fn id(&self) -> &str {
        self.id.get_or_init(|| {
            let digest = Sha256::digest(self.pack().entries);
            digest.iter().map(|byte| format!("{byte:02x}")).collect()
        })
    }

    /// The list turned round: the meanings are the answers, and the words their meanings.
    pub fn turned(&self) -> Result<Self> {
        let mut draft = Draft::default();
        for (line, entry) in (1..)
            .zip(self.unique_entries())
            .filter(|(_, entry)| entry.meaning().is_some())
        {
            let category = entry.category.unwrap_or_default();
            draft.entry(
                line,
                &as_variants(entry.written_meaning),
                category,
                entry.written(),
            )?;
        }
        ensure!(!draft.content.words.is_empty(), Problem::NoMeanings);
        draft.settle()?;
        let alphabet = self.meanings.as_ref().unwrap_or(&self.alphabet);
        draft.finish(&self.name, alphabet.clone(), Some(self.alphabet.clone()))
    }

    /// The same list, with each accented letter a letter of its own.
    pub fn with_strict_accents(mut self) -> Result<Self> {
        // A derived alphabet folds no accent to begin with.
        let strict = |alphabet: &Alphabet, text: String| match alphabet.code() {
            "und" => Ok(alphabet.clone()),
            _ => alphabet.with_strict_accents(&text),
        };
        self.alphabet = match strict(&self.alphabet, self.texts().collect()) {
            Err(Error::TooManyLetters(count)) => bail!(Problem::TooManyAccents { count }),
            other => other?,
        };
        let meanings = self
            .unique_entries()
            .map(|entry| entry.written_meaning)
            .collect();
        self.meanings = self
            .meanings
            .map(|loose| strict(&loose, meanings).unwrap_or(loose));
        self.id = Default::default();
        Ok(self)
    }
}

/// `pretty, nice` is two answers. A longer part is the rest of a sentence.
fn as_variants(meaning: &str) -> String {
    let parts: Vec<_> = meaning.split([',', ';']).map(str::trim).collect();
    let is_term =
        |part: &&str| (1..=3).contains(&word_count(part)) && part.starts_with(char::is_alphabetic);
    let are_terms =
        parts.iter().all(is_term) && !meaning.contains('(') && !meaning.ends_with(['.', '!', '?']);
    if are_terms {
        parts.join(" / ")
    } else {
        meaning.into()
    }
}
