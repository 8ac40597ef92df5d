//! The form in which a list is stored and sent, and the lists that are derived from another.

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ts_rs::TS;

use super::WordList;
use super::draft::Draft;
use super::entry::Entry;
use crate::message::Problem;
use crate::text::{Lines, non_empty};
use rules::{Alphabet, Error};

/// A list in serialisable form. Stores and links hold this, so later releases must open it.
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

/// An alphabet in serialisable form: a language's code, and its letters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PackedAlphabet {
    pub language: String,
    pub letters: String,
}

impl Packed {
    /// Splits a line of the entries into its text, category, meaning and text as it is written.
    pub(crate) fn cells(line: &str) -> [&str; 4] {
        let mut cells = line.trim_end_matches('\r').split('\t');
        let [text, category, meaning, written] =
            std::array::from_fn(|_| cells.next().unwrap_or_default());
        [text, category, meaning, non_empty(written).unwrap_or(text)]
    }
}

impl PackedAlphabet {
    pub fn of(alphabet: &Alphabet) -> Self {
        Self {
            language: alphabet.code().to_owned(),
            letters: alphabet.letters().iter().collect(),
        }
    }

    /// Whether it was packed with strict accents, and so has more letters than its language.
    pub fn is_strict(&self) -> bool {
        Alphabet::for_language(&self.language)
            .is_some_and(|known| self.letters.chars().count() > known.letters().len())
    }

    pub fn unpack(&self) -> Result<Alphabet, Error> {
        match Alphabet::for_language(&self.language) {
            Some(known) if self.is_strict() => known.with_strict_accents(&self.letters),
            Some(known) => Ok(known),
            None => Alphabet::derive([self.letters.as_str()]),
        }
    }
}

impl WordList {
    /// Converts the list to its serialisable form, without its duplicates.
    pub fn pack(&self) -> Packed {
        Packed {
            name: self.name.clone(),
            alphabet: PackedAlphabet::of(&self.alphabet),
            meanings: self.meanings.as_ref().map(PackedAlphabet::of),
            entries: self.unique_entries().map(packed_line).collect(),
        }
    }

    /// Rebuilds a packed list. Its entries are checked like a file's, since a link can hold
    /// anything.
    pub fn unpack(packed: &Packed) -> Result<Self> {
        let mut draft = Draft::default();
        let mut lines = Lines::of(&packed.entries);
        while let Some((number, line)) = lines.next() {
            let [text, category, meaning, written] = Packed::cells(line);
            draft.add(number, Some(text), written, category, meaning)?;
            draft.add_bare_words(&mut lines)?;
        }
        let alphabet = packed.alphabet.unpack()?;
        let meanings = packed.meanings.as_ref().map(PackedAlphabet::unpack);
        draft.finish(&packed.name, alphabet, meanings.transpose()?)
    }

    /// Returns `en/words` or the like for a built-in list, and a SHA-256 of the content for any
    /// other.
    pub fn id(&self) -> &str {
        self.id.get_or_init(|| {
            let digest = Sha256::digest(self.pack().entries);
            digest.iter().map(|byte| format!("{byte:02x}")).collect()
        })
    }

    /// Turns the list round, so that the meanings are the answers and the words their meanings.
    pub fn turned(&self) -> Result<Self> {
        let mut draft = Draft::default();
        for (line, entry) in (1..).zip(self.unique_entries()) {
            if let Some(meaning) = entry.meaning {
                let answer = entry.meaning_term().map(|term| term.text);
                let category = entry.category.unwrap_or_default();
                draft.add(line, answer.as_deref(), meaning, category, entry.written)?;
            }
        }
        ensure!(!draft.content.words.is_empty(), Problem::NoMeanings);
        let alphabet = self.meanings_alphabet();
        draft.finish(&self.name, alphabet.clone(), Some(self.alphabet.clone()))
    }

    /// Makes each accented letter a letter of its own, which a player must guess separately.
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
            .filter_map(|entry| entry.meaning)
            .collect();
        self.meanings = self
            .meanings
            .map(|loose| strict(&loose, meanings).unwrap_or(loose));
        self.id = Default::default();
        Ok(self)
    }
}

/// Formats an entry as a line of [`Packed::entries`].
fn packed_line(entry: Entry) -> String {
    let written = if entry.written == entry.text {
        ""
    } else {
        entry.written
    };
    let category = entry.category.unwrap_or_default();
    let line = [
        entry.text,
        category,
        entry.meaning.unwrap_or_default(),
        written,
    ]
    .join("\t");
    line.trim_end().to_owned() + "\n"
}
