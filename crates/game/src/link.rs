//! What a link carries in its fragment: a version, then JSON in zlib and base64. People keep
//! links, so every later release must open them.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use jiff::civil::Date;
use miniz_oxide::deflate;
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress, inflate_flags};
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

use super::deal::{Difficulty, EvilHost, ListId, Opponent, Settings, Ties};
use super::edition::Edition;
use super::session::{Mark, Review, Session};
use super::{Fault, Result, ensure, short_link};
use lists::{Packed, PackedAlphabet, WordList};
use output::printable;
use rules::Shape;

const VERSION: char = '1';
/// The most that a link holds, once unpacked.
const MOST_BYTES: usize = 1 << 20;
/// The name of the list behind a challenge or a friend's word.
pub const LIST_NAME: &str = "?";
const ROUTE: &str = "#/open/";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Link {
    Daily {
        date: Date,
        language: String,
        result: Outcome,
    },
    /// An evil opening with its own copy of the words.
    Challenge {
        alphabet: PackedAlphabet,
        words: Vec<String>,
        placed: Vec<char>,
        difficulty: Difficulty,
        host: EvilHost,
        ties: Ties,
        lives: u64,
        result: Outcome,
    },
    /// A list of one entry.
    Word(Packed),
    List {
        list: Packed,
        settings: Settings,
        #[serde(default)]
        edition: Edition,
    },
}

/// How the sender did. It names no letter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub won: bool,
    pub misses: u32,
    pub par: u32,
    pub marks: Vec<Mark>,
}

impl Link {
    /// The result of a daily game, or a challenge to any other evil one.
    pub fn to_game(session: &Session, review: &Review) -> Option<Self> {
        let (view, deal) = (session.view(), session.deal());
        let Opponent::Evil { host, ties } = deal.terms.opponent else {
            return None;
        };
        let result = Outcome {
            won: view.ending?.won,
            misses: view.misses as u32,
            par: view.par?.misses as u32,
            marks: review.marks(),
        };
        Some(match view.date {
            Some(date) => Self::Daily {
                date,
                language: view.language,
                result,
            },
            None => Self::Challenge {
                alphabet: PackedAlphabet::of(deal.alphabet()),
                words: deal.opening().words().map(str::to_owned).collect(),
                placed: deal.terms.placed.clone(),
                difficulty: view.difficulty?,
                host,
                ties,
                lives: view.lives,
                result,
            },
        })
    }

    /// How the sender did, if the link says.
    pub fn result(&self) -> Option<&Outcome> {
        match self {
            Self::Daily { result, .. } | Self::Challenge { result, .. } => Some(result),
            Self::Word(_) | Self::List { .. } => None,
        }
    }

    pub fn to_word(word: &str, hint: &str, alphabet: &rules::Alphabet) -> Result<Self> {
        let (word, language) = (printable(word), super::wording::language(alphabet));
        Shape::of(alphabet, &word).map_err(|_| Fault::NotAWord { language })?;
        let entries = format!("{word}\t\t{}\n", printable(hint));
        Ok(Self::Word(
            WordList::unpack(&Packed {
                name: LIST_NAME.to_owned(),
                alphabet: PackedAlphabet::of(alphabet),
                meanings: None,
                entries,
            })?
            .pack(),
        ))
    }

    /// It carries only the units that the settings choose. `made` is when the list last changed.
    pub fn to_list(list: &WordList, settings: &Settings, made: i64) -> Self {
        let (list, edition) = Edition::cut(&list.pack(), settings, made);
        Self::List {
            list,
            edition,
            settings: Settings {
                list: ListId::Unchosen,
                ..settings.clone()
            },
        }
    }

    /// The address at a site. Any fragment that the site's own address has is left out.
    pub fn at(&self, site: &str) -> Result<String> {
        let site = site.split('#').next().unwrap_or_default();
        if let Some(short) = short_link::pack(self) {
            return Ok(format!("{site}{ROUTE}{short}"));
        }
        let json = serde_json::to_vec(self)?;
        ensure(json.len() <= MOST_BYTES, Fault::LinkTooLarge)?;
        let packed = BASE64.encode(deflate::compress_to_vec_zlib(&json, 9));
        Ok(format!("{site}{ROUTE}{VERSION}{packed}"))
    }

    /// `text` is what follows the route.
    pub fn read(text: &str) -> Result<Self, Fault> {
        Ok(Self::find(text)?.0)
    }

    /// The link at the start of `text`, and its text as it was made. Mail and chat programs wrap,
    /// quote and percent-encode a link, and take in the signs that follow it. zlib's stream shows
    /// where it ends, and its checksum whether it was cut or edited.
    pub fn find(text: &str) -> Result<(Self, String), Fault> {
        let text = link_signs(text);
        if let Some(found) = short_link::find(&text) {
            return Ok(found);
        }
        let packed = match text.strip_prefix(VERSION) {
            Some(packed) => packed,
            None if text.starts_with(|sign| ('2'..='9').contains(&sign)) => {
                return Err(Fault::NewerLink);
            }
            None => return Err(Fault::DamagedLink),
        };
        // With zeros to fill its last group of four, any such text is base64.
        let zeros = "A".repeat(packed.len().next_multiple_of(4) - packed.len());
        let packed = BASE64
            .decode(format!("{packed}{zeros}"))
            .map_err(|_| Fault::DamagedLink)?;

        let mut json = vec![0; MOST_BYTES];
        let flags = inflate_flags::TINFL_FLAG_PARSE_ZLIB_HEADER
            | inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
        match decompress(&mut DecompressorOxide::new(), &packed, &mut json, 0, flags) {
            (TINFLStatus::Done, read, written) => {
                let link =
                    serde_json::from_slice(&json[..written]).map_err(|_| Fault::DamagedLink)?;
                Ok((link, format!("{VERSION}{}", BASE64.encode(&packed[..read]))))
            }
            (TINFLStatus::HasMoreOutput, ..) => Err(Fault::LinkTooLarge),
            _ => Err(Fault::DamagedLink),
        }
    }
}

/// Only the signs that a link is written in. One that was forwarded may be encoded twice.
fn link_signs(text: &str) -> String {
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let mut signs = decode(&decode(text));
    signs.retain(|sign| sign.is_ascii_alphanumeric() || sign == '-' || sign == '_');
    signs
}
