//! What a link to a game carries.

use lists::{Packed, PackedAlphabet, WordList};
use output::printable;
use rules::{Alphabet, Shape, Ties};
use serde::{Deserialize, Serialize};

use super::codec;
use super::short::{self, DailyLink};
use crate::deal::Opponent;
use crate::players::PlayerId;
use crate::review::{Mark, Outcome};
use crate::session::Session;
use crate::settings::{Difficulty, EvilHost};
use crate::{Fault, Result};

/// The name of the list behind a challenge or a friend's word.
pub(super) const LIST_NAME: &str = "?";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Link {
    Daily(DailyLink),
    Challenge(Challenge),
    /// A list of one entry.
    Word(Packed),
}

/// An evil opening with its own copy of the words, and how the sender did on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    pub alphabet: PackedAlphabet,
    pub words: Vec<String>,
    pub placed: Vec<char>,
    pub difficulty: Difficulty,
    pub host: EvilHost,
    pub ties: Ties,
    pub lives: u64,
    pub result: Outcome,
}

impl Link {
    /// The result of a daily game, or a challenge to any other evil one.
    pub fn to_game(session: &Session, marks: &[Mark], sender: &PlayerId) -> Option<Self> {
        let deal = session.deal();
        let terms = &deal.terms;
        let Opponent::Evil { host, ties } = terms.opponent else {
            return None;
        };
        let mut result = Outcome::of(session)?;
        result.marks = marks.to_vec();
        result.seal = Some(result.seal_by(sender));
        Some(match terms.date {
            Some(date) => Self::Daily(DailyLink {
                date,
                language: deal.alphabet().code().to_owned(),
                result,
            }),
            None => Self::Challenge(Challenge {
                alphabet: PackedAlphabet::of(deal.alphabet()),
                words: deal.opening().words().map(str::to_owned).collect(),
                placed: terms.placed.clone(),
                difficulty: terms.difficulty?,
                host,
                ties,
                lives: terms.lives,
                result,
            }),
        })
    }

    pub fn to_word(word: &str, clue: &str, alphabet: &Alphabet) -> Result<Self> {
        let word = printable(word);
        if Shape::of(alphabet, &word).is_err() {
            let language = lists::language_name(alphabet);
            return Err(Fault::NotAWord { language }.into());
        }
        let list = WordList::unpack(&Packed {
            name: LIST_NAME.to_owned(),
            alphabet: PackedAlphabet::of(alphabet),
            meanings: None,
            entries: format!("{word}\t\t{}\n", printable(clue)),
        })?;
        Ok(Self::Word(list.pack()))
    }

    /// How the sender did, if the link says.
    pub fn result(&self) -> Option<&Outcome> {
        match self {
            Self::Daily(daily) => Some(&daily.result),
            Self::Challenge(challenge) => Some(&challenge.result),
            Self::Word(_) => None,
        }
    }

    /// The link's address at a site.
    pub fn at(&self, site: &str) -> Result<String> {
        if let Self::Daily(daily) = self
            && let Some(text) = short::pack(daily)
        {
            return Ok(codec::address(site, &text));
        }
        Ok(codec::address(site, &codec::write(self)?))
    }

    /// Reads what follows the route in an address. Returns the link, and its text as it was made.
    pub fn read(text: &str) -> Result<(Self, String), Fault> {
        match short::find(&codec::link_signs(text)) {
            Some((daily, text)) => Ok((Self::Daily(daily), text)),
            None => codec::read(text),
        }
    }
}
