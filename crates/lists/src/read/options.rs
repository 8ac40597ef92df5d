//! What the user has said about a file.

use super::decode::Encoding;
use super::grid::{Cards, Separator};
use super::roles::Columns;
use crate::message::Problem;
use rules::Alphabet;

/// The user's choices for reading a file. Whatever is left out is detected from the content.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub language: Option<Alphabet>,
    pub encoding: Option<Encoding>,
    pub columns: Option<Columns>,
    pub separator: Option<Separator>,
    pub cards: Option<Cards>,
    /// The names or numbers of the sheets to read.
    pub sheets: Vec<String>,
    pub strict_accents: bool,
    pub skip_capitalised: bool,
}

/// Parses the value of `--lang`.
pub fn language(code: &str) -> Result<Alphabet, Problem> {
    Alphabet::for_language(&code.to_ascii_lowercase()).ok_or_else(|| {
        let mut known: Vec<_> = Alphabet::built_in().iter().map(Alphabet::code).collect();
        known.sort_unstable();
        Problem::UnknownLanguage {
            known: known.join(", "),
        }
    })
}

impl ReadOptions {
    /// Returns the flags that give these options.
    pub(crate) fn args(&self) -> Vec<String> {
        let mut values = vec![
            ("--columns", self.columns.as_ref().map(Columns::to_string)),
            (
                "--separator",
                self.separator.as_ref().map(Separator::to_string),
            ),
            (
                "--card-separator",
                self.cards.as_ref().map(Cards::to_string),
            ),
            (
                "--lang",
                self.language.as_ref().map(|known| known.code().into()),
            ),
            (
                "--encoding",
                self.encoding.map(|known| known.0.name().into()),
            ),
        ];
        values.extend(
            self.sheets
                .iter()
                .map(|name| ("--sheet", Some(name.clone()))),
        );
        let mut args = Vec::new();
        for (flag, value) in values {
            if let Some(value) = value {
                args.extend([flag.into(), value]);
            }
        }
        if self.strict_accents {
            args.push("--strict-accents".into());
        }
        if self.skip_capitalised {
            args.push("--skip-capitalised".into());
        }
        args
    }
}
