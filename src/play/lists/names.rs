//! What people call their columns and sheets, in the built-in languages.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};

use super::layout::Role;
use super::text::bare;
use crate::Alphabet;
use crate::alphabet::unicode::is_mark;

/// A longer cell is content.
const NAME_BYTES: usize = 60;

/// What a header cell says. `Danish word` says both things.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Name {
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
            ("called", None, Some(alphabet.code())),
            ("fillers", None, None),
        ] {
            for word in alphabet.field(field) {
                names.entry(folded(word)).or_insert(Name { role, language });
            }
        }
    }
    names
});

static ARTICLES: LazyLock<HashSet<&str>> = LazyLock::new(|| words("articles").collect());

impl Name {
    /// The meaning of a cell of known words, apart from numbers and a remark in brackets.
    pub fn of(cell: &str) -> Self {
        if cell.len() > NAME_BYTES {
            return Self::default();
        }
        let cell = folded(cell.split('(').next().unwrap_or_default());
        let mut words = cell
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty());
        let name = words.try_fold(Self::default(), |name, word| {
            let is_numbering = name.role == Some(Role::Text) && word.parse::<u8>().is_ok();
            let next = if is_numbering {
                &name
            } else {
                NAMES.get(word)?
            };
            // The last is the head: a `word group` is a group.
            Some(Self {
                role: next.role.or(name.role),
                language: name.language.or(next.language),
            })
        });
        name.unwrap_or_default()
    }

    pub fn is_known(self) -> bool {
        self != Self::default()
    }
}

fn words(field: &str) -> impl Iterator<Item = &'static str> {
    Alphabet::built_in()
        .iter()
        .flat_map(move |it| it.field(field))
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
    word.len() <= 4 && ARTICLES.contains(word.to_lowercase().as_str())
}

/// Whether a sheet's name, without its number, is in a field of some language.
pub fn is_sheet_name(field: &str, name: &str) -> bool {
    let stem =
        folded(name.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ')).replace(' ', "");
    words(field).any(|word| folded(word) == stem)
}

/// Whether a cell starts as `Unit 3: Food` does.
pub fn is_numbered_category(cell: &str) -> bool {
    let label = cell.split_once(':').unwrap_or_default().0;
    label
        .trim_end()
        .rsplit_once(' ')
        .is_some_and(|(word, number)| {
            number.parse::<u8>().is_ok() && Name::of(word).role == Some(Role::Category)
        })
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
