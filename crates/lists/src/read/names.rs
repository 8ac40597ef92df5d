//! Recognising the names that people give their columns and sheets, in the built-in languages.

use std::sync::LazyLock;

use foldhash::HashMap;
use rules::unicode::is_mark;

use super::grid::layout::Role;
use crate::text::{base_letter, start_of};
use rules::Alphabet;

/// How much of a cell is searched for a name.
const NAME_CHARS: usize = 60;

/// What a header cell says about its column. `Danish word` gives both a role and a language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Name {
    /// It is [`Role::Skip`] for a column of examples, plurals or levels.
    pub role: Option<Role>,
    pub language: Option<&'static str>,
}

/// Every known header word, in [`folded`] form.
static NAMES: LazyLock<HashMap<String, Name>> = LazyLock::new(|| {
    let mut names = HashMap::default();
    for alphabet in Alphabet::built_in() {
        for (field, role, language) in [
            ("text", Some(Role::Text), None),
            ("category", Some(Role::Category), None),
            ("hint", Some(Role::Meaning), None),
            ("aside", Some(Role::Skip), None),
            ("called", None, Some(alphabet.code())),
            ("fillers", None, None),
        ] {
            for word in alphabet.field(field) {
                names.entry(folded(word)).or_insert(Name { role, language });
            }
        }
    }
    for code in Alphabet::built_in().iter().map(Alphabet::code) {
        let language = Some(code);
        names.insert(
            code.into(),
            Name {
                role: None,
                language,
            },
        );
    }
    names
});

impl Name {
    /// Interprets a header cell, ignoring numbers and a remark in brackets. If the cell has any
    /// unknown word, the name is empty.
    pub fn of(cell: &str) -> Self {
        let start = start_of(cell, NAME_CHARS);
        let cell = folded(start.split('(').next().unwrap_or_default());
        let words = cell.split(|c: char| !c.is_alphanumeric());
        let mut name = Self::default();
        for word in words.filter(|word| !word.is_empty()) {
            if name.role == Some(Role::Skip) {
                break;
            }
            // `Meaning 2` names a column, but `Unit 2` names a category of words.
            let may_be_numbered = name.role.is_some_and(|role| role != Role::Category);
            if let Some(next) = Self::of_word(word) {
                // The last word wins: a `word group` is a group, and `en français` is French.
                name.role = next.role.or(name.role);
                name.language = next.language.or(name.language);
            } else if !may_be_numbered || word.parse::<u8>().is_err() {
                return Self::default();
            }
        }
        name
    }

    /// Looks up one word. A long one may have a short ending, as in `meanings` and `Türkçesi`.
    fn of_word(word: &str) -> Option<Self> {
        let letters = word.chars().count();
        let lengths = (letters.saturating_sub(2).max(5).min(letters)..=letters).rev();
        lengths
            .map(|length| start_of(word, length))
            .find_map(|stem| NAMES.get(stem).copied())
    }

    pub fn is_known(self) -> bool {
        self != Self::default()
    }
}

/// Removes case and accents, since capitals often lack their accents.
fn folded(text: &str) -> String {
    text.chars()
        .filter(|&c| !is_mark(c))
        .map(base_letter)
        .map(|c| if c == 'ı' { 'i' } else { c })
        .collect()
}

/// Whether a sheet's name, without its number, is in this field of `alphabets.txt` for some
/// language.
pub fn is_sheet_name(field: &str, name: &str) -> bool {
    let stem =
        folded(name.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ')).replace(' ', "");
    let alphabets = Alphabet::built_in().iter();
    alphabets
        .flat_map(|alphabet| alphabet.field(field))
        .any(|word| folded(word) == stem)
}

/// Whether a cell starts as `Unit 3` or `Unit 3: Food` does.
pub fn is_numbered_category(cell: &str) -> bool {
    let Some(number) = cell.find(|c: char| c.is_ascii_digit()) else {
        return false;
    };
    Name::of(&cell[..number]).role == Some(Role::Category)
}

/// Whether a row is a header beyond doubt: it names two different things.
pub fn is_header<'a>(cells: impl IntoIterator<Item = &'a str>) -> bool {
    let mut known = cells
        .into_iter()
        .map(Name::of)
        .filter(|name| name.is_known());
    known
        .next()
        .is_some_and(|first| known.any(|name| name != first))
}

/// Finds the alphabet for a tag such as `da`, `da_DK`, `Danish` or `dansk`.
pub fn language(tag: &str) -> Option<Alphabet> {
    let code = tag.split(['_', '-', '@']).next()?.trim().to_lowercase();
    let code = match code.as_str() {
        "no" | "nn" => "nb",
        other => other,
    };
    Alphabet::for_language(code).or_else(|| Alphabet::for_language(Name::of(tag).language?))
}
