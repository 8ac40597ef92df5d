//! What the user has said about a file.

use super::decode::Encoding;
use super::grid::layout::{Cards, Columns, Layout, Separator};
use super::grid::part::Part;
use crate::message::Problem;
use crate::text::excerpt;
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
    /// Parses the terminal's flags, each followed by its value. If one is repeated, the later
    /// counts.
    pub fn from_args(args: &[String]) -> Result<Self, Problem> {
        let mut options = Self::default();
        let mut args = args.iter();
        while let Some(flag) = args.next() {
            let mut value = || args.next().map_or("", String::as_str);
            match flag.as_str() {
                "--columns" => options.columns = Some(value().parse()?),
                "--separator" => options.separator = Some(value().parse()?),
                "--card-separator" => options.cards = Some(value().parse()?),
                "--sheet" => options.sheets.push(value().into()),
                "--lang" => options.language = Some(language(value())?),
                "--encoding" => options.encoding = Some(value().parse()?),
                "--strict-accents" => options.strict_accents = true,
                "--skip-capitalised" => options.skip_capitalised = true,
                other => {
                    return Err(Problem::UnknownOption {
                        name: excerpt(other),
                    });
                }
            }
        }
        Ok(options)
    }

    /// Returns the flags that select this layout and keep the other options.
    pub(super) fn args_with(&self, layout: &Layout, part: &Part) -> Vec<String> {
        let mut args = vec!["--columns".into(), layout.columns.to_string()];
        let mut push = |flag: &str, value: &str| args.extend([flag.into(), value.into()]);
        if part.is_split_by(layout) {
            push("--separator", &layout.separator.to_string());
        }
        if layout.cards != Cards::Line {
            push("--card-separator", &layout.cards.to_string());
        }
        if let Some(alphabet) = &self.language {
            push("--lang", alphabet.code());
        }
        if let Some(Encoding(charset)) = self.encoding {
            push("--encoding", charset.name());
        }
        for sheet in &self.sheets {
            push("--sheet", sheet);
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
