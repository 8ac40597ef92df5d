//! What people call their columns and sheets, in the built-in languages.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};

use super::layout::Role;
use super::text::{bare, start_of};
use rules::Alphabet;
use rules::unicode::is_mark;

/// No more of a cell is looked at.
const NAME_CHARS: usize = 60;

/// What a header cell says. `Danish word` says both things.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Name {
    /// An example, a plural or a level is to be skipped.
    pub role: Option<Role>,
    pub language: Option<&'static str>,
}

static NAMES: LazyLock<HashMap<String, Name>> = LazyLock::new(|| {
    let mut names = HashMap::default();
    for alphabet in Alphabet::built_in() {
        for (field, role, language) in [
            ("text", Some(Role::Text), None),
            ("category", Some(Role::Category), None),
            ("hint", Some(Role::Hint), None),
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

static ARTICLES: LazyLock<HashSet<&str>> = LazyLock::new(|| words("articles").collect());

impl Name {
    /// The meaning of a cell of known words, apart from numbers and a remark in brackets.
    pub fn of(cell: &str) -> Self {
        let cell = folded(
            start_of(cell, NAME_CHARS)
                .split('(')
                .next()
                .unwrap_or_default(),
        );
        let mut name = Self::default();
        for word in cell
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
        {
            let is_numbering =
                name.role.is_some_and(|role| role != Role::Category) && word.parse::<u8>().is_ok();
            match Self::of_word(word) {
                _ if name.role == Some(Role::Skip) => break,
                // The last is the head: a `word group` is a group, and `en français` is French.
                Some(next) => {
                    (name.role, name.language) =
                        (next.role.or(name.role), next.language.or(name.language));
                }
                None if is_numbering => {}
                None => return Self::default(),
            }
        }
        name
    }

    /// A long name may have a short ending, as in `meanings` and `Türkçesi`.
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

fn words(field: &str) -> impl Iterator<Item = &'static str> {
    Alphabet::built_in()
        .iter()
        .flat_map(move |alphabet| alphabet.field(field))
}

/// Without case and accents, which capitals often lack.
fn folded(text: &str) -> String {
    text.chars()
        .filter(|&c| !is_mark(c))
        .map(bare)
        .map(|c| if c == 'ı' { 'i' } else { c })
        .collect()
}

pub fn is_article(word: &str) -> bool {
    word.len() <= 5 && ARTICLES.contains(word.to_lowercase().as_str())
}

/// Whether a sheet's name, without its number, is in a field of some language.
pub fn is_sheet_name(field: &str, name: &str) -> bool {
    let stem =
        folded(name.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ')).replace(' ', "");
    words(field).any(|word| folded(word) == stem)
}

/// Whether a cell starts as `Unit 3` or `Unit 3: Food` does.
pub fn is_numbered_category(cell: &str) -> bool {
    let Some(number) = cell.find(|c: char| c.is_ascii_digit()) else {
        return false;
    };
    Name::of(&cell[..number]).role == Some(Role::Category)
}

pub fn is_text_heading(cell: &str) -> bool {
    Name::of(cell).role == Some(Role::Text)
}

/// Whether a row is a header beyond doubt: it names two different things.
pub fn is_header<'a>(cells: impl IntoIterator<Item = &'a str>) -> bool {
    let mut known = cells
        .into_iter()
        .map(Name::of)
        .filter(|name| name.is_known());
    (known.next()).is_some_and(|first| known.any(|name| name != first))
}

/// The alphabet of `da`, `da_DK`, `Danish` or `dansk`.
pub fn language(tag: &str) -> Option<Alphabet> {
    let code = tag.split(['_', '-', '@']).next()?.trim().to_lowercase();
    let code = if ["no", "nn"].contains(&&*code) {
        "nb"
    } else {
        &code
    };
    Alphabet::for_language(code).or_else(|| Alphabet::for_language(Name::of(tag).language?))
}
