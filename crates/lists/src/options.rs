//! What the user has said about a file.

use super::decode::Encoding;
use super::layout::{Cards, Columns, Layout, Separator};
use super::message::Problem;
use super::part::Part;
use super::text::excerpt;
use rules::Alphabet;

/// All that is left out is told from the file's content.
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

/// The value of `--lang`.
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
    /// Reads the terminal's flags, each followed by its value. Of two alike, the later counts.
    pub fn from_args(args: &[String]) -> Result<Self, Problem> {
        let (mut options, mut args) = (Self::default(), args.iter());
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

    /// The flags for these options with this layout.
    pub(super) fn args_with(&self, layout: &Layout, part: &Part) -> Vec<String> {
        let is_text = part.cells.is_none() || layout.separator != Separator::None;
        let values = [
            ("--columns", Some(layout.columns.to_string())),
            ("--separator", is_text.then(|| layout.separator.to_string())),
            (
                "--card-separator",
                (layout.cards != Cards::Line).then(|| layout.cards.to_string()),
            ),
            (
                "--lang",
                self.language
                    .as_ref()
                    .map(|alphabet| alphabet.code().into()),
            ),
            (
                "--encoding",
                self.encoding.map(|encoding| encoding.0.name().into()),
            ),
        ];
        let sheets = self
            .sheets
            .iter()
            .map(|name| ("--sheet", Some(name.clone())));
        let values = values
            .into_iter()
            .chain(sheets)
            .filter_map(|(flag, value)| Some([flag.into(), value?]));
        let switches = [
            ("--strict-accents", self.strict_accents),
            ("--skip-capitalised", self.skip_capitalised),
        ];
        let set = switches.into_iter().filter(|&(_, is_on)| is_on);
        (values.flatten().chain(set.map(|(flag, _)| flag.into()))).collect()
    }
}
