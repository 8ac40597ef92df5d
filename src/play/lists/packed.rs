//! A list as it is stored and sent. It opens with no guessing, and without the readers of files.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::draft::Draft;
use super::{ReadOptions, WordList};
use crate::Alphabet;

/// Stores and links hold this, so later releases must open it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Packed {
    pub name: String,
    #[serde(flatten)]
    pub alphabet: PackedAlphabet,
    /// The alphabet of the meanings, for the list [turned](WordList::turned) round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub meanings: Option<PackedAlphabet>,
    /// An entry a line: its text, category and hint, with tabs between them.
    pub entries: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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

    pub fn unpack(&self) -> Result<Alphabet, crate::Error> {
        let known = Alphabet::for_language(&self.language);
        known.map_or_else(|| Alphabet::derive([self.letters.as_str()]), Ok)
    }
}

impl WordList {
    pub fn pack(&self) -> Packed {
        let line = |entry: super::Entry| {
            let [category, hint] = [entry.category, entry.hint].map(Option::unwrap_or_default);
            format!("{}\t{category}\t{hint}", entry.text)
                .trim_end()
                .to_owned()
                + "\n"
        };
        Packed {
            name: self.name.clone(),
            alphabet: PackedAlphabet::of(&self.alphabet),
            meanings: None,
            entries: self.entries().into_iter().map(line).collect(),
        }
    }

    /// Checks it as it would a file, since a link can hold anything.
    pub fn unpack(packed: &Packed) -> Result<Self> {
        let mut draft = Draft::default();
        for (number, line) in (1..).zip(packed.entries.lines()) {
            let mut cells = line.split('\t');
            let [text, category, hint] = [(); 3].map(|()| cells.next().unwrap_or_default());
            draft.push(number, text, category, hint)?;
        }
        let options = ReadOptions {
            language: Some(packed.alphabet.unpack()?),
            ..ReadOptions::default()
        };
        draft.finish(super::printable(&packed.name), &options)
    }
}
