//! Recognising the names that people give their columns and sheets, in the built-in languages.

use std::sync::LazyLock;

use foldhash::HashMap;
use rules::unicode::is_mark;

use super::roles::Role;
use crate::text::{base_letter, is_sentence, start_of, word_count};
use rules::Alphabet;

/// How much of a cell is searched for a name.
const NAME_CHARS: usize = 60;
const OTHER_LANGUAGES: &str = include_str!("../../data/other-languages.txt");

/// What a header cell says about its column. `Danish word` gives both a role and a language.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Name {
    /// It is [`Role::Skip`] for a column of examples, plurals or levels.
    pub role: Option<Role>,
    pub language: Option<&'static str>,
    /// A bit for each built-in language in which it is the name of a role.
    tongues: u64,
}

/// Every known header word, in [`folded`] form.
static NAMES: LazyLock<HashMap<String, Name>> = LazyLock::new(|| {
    let mut names = HashMap::<_, Name>::default();
    for (bit, alphabet) in Alphabet::built_in().iter().enumerate() {
        for (field, role, language) in [
            ("text", Some(Role::Text), None),
            ("category", Some(Role::Category), None),
            ("hint", Some(Role::Meaning), None),
            ("aside", Some(Role::Skip), None),
            ("called", None, Some(alphabet.code())),
            ("fillers", None, None),
        ] {
            for word in alphabet.field(field) {
                let name = names.entry(folded(word)).or_insert(Name {
                    role,
                    language,
                    tongues: 0,
                });
                name.tongues |= u64::from(name.role.is_some()) << bit;
            }
        }
    }
    let built_in = Alphabet::built_in().iter().map(Alphabet::code);
    for line in built_in.chain(
        OTHER_LANGUAGES
            .lines()
            .filter(|line| !line.starts_with('#')),
    ) {
        let language = line.split(' ').next();
        for word in line.split(' ') {
            names.insert(
                folded(word),
                Name {
                    language,
                    ..Name::default()
                },
            );
        }
    }
    names
});

impl Name {
    /// Interprets a header cell, ignoring numbers and a remark in brackets. If the cell has any
    /// unknown word, the name is empty.
    pub fn of(cell: &str) -> Self {
        // French `Comment ça va ?` starts like a column of comments.
        if is_sentence(cell) && word_count(cell) > 1 {
            return Self::default();
        }
        let start = start_of(cell, NAME_CHARS);
        let cell = folded(start.split('(').next().unwrap_or_default());
        let words = cell.split(|c: char| !c.is_alphanumeric());
        let mut name = Self::default();
        for word in words.filter(|word| !word.is_empty()) {
            if name.role == Some(Role::Skip) {
                break;
            }
            // Among other words, `la` is an article and not the code of Latin.
            if word.len() == 2
                && cell.trim().contains(' ')
                && NAMES.get(word).is_some_and(|code| code.role.is_none())
            {
                continue;
            }
            // `Meaning 2` names a column, but `Unit 2` names a category of words.
            let may_be_numbered = name.role.is_some_and(|role| role != Role::Category);
            if let Some(next) = Self::of_word(word) {
                // The last word wins: a `word group` is a group, and `en français` is French.
                name.role = next.role.or(name.role);
                name.language = next.language.or(name.language);
                name.tongues |= next.tongues;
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

    pub fn with_role(role: Role) -> Self {
        Self {
            role: Some(role),
            ..Self::default()
        }
    }

    pub fn is_known(self) -> bool {
        self.role.is_some() || self.language.is_some()
    }

    /// Whether two names are of different columns, and are not a word with its translation.
    pub fn is_unlike(&self, other: &Self) -> bool {
        let is_one_tongue = self.tongues & other.tongues != 0;
        self.language != other.language || self.role != other.role && is_one_tongue
    }
}

/// Removes case and accents, since capitals often lack their accents.
pub fn folded(text: &str) -> String {
    text.chars()
        .filter(|&c| !is_mark(c))
        .map(base_letter)
        .map(|c| if c == 'ı' { 'i' } else { c })
        .collect()
}

/// Whether a name, without its number, is in this field of `alphabets.txt` for some language.
pub fn is_listed(field: &str, name: &str) -> bool {
    let stem =
        folded(name.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ')).replace(' ', "");
    let alphabets = Alphabet::built_in().iter();
    alphabets
        .flat_map(|alphabet| alphabet.field(field))
        .any(|word| folded(word) == stem)
}

/// Whether a text is worded as the title of a list, such as `Vocabulary`.
pub fn is_title(text: &str) -> bool {
    let mut words = start_of(text, NAME_CHARS).split(|c: char| !c.is_alphabetic());
    !text.starts_with(char::is_lowercase) && words.any(|word| is_listed("titles", word))
}

/// Whether a cell starts as `Unit 3` or `Unit 3: Food` does.
pub fn is_numbered_category(cell: &str) -> bool {
    let Some(number) = cell.find(|c: char| c.is_ascii_digit()) else {
        return false;
    };
    Name::of(&cell[..number]).role == Some(Role::Category) && !cell.starts_with(char::is_lowercase)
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
