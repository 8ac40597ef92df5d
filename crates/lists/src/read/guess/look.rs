//! Scoring one text as an answer, as a meaning and as a category.

use std::hash::{Hash, Hasher};
use std::rc::Rc;
use std::sync::OnceLock;

use anyhow::Result;
use foldhash::{HashMap, HashSet};

use crate::limits::{CLUE_CHARS, ENTRY_CHARS};
use crate::list::built_in;
use crate::list::marks::{
    self, Style, after_article, is_article, is_grammar, is_suffix, outside_brackets,
};
use crate::read::grid::cells::{has_plain_separator, is_sign};
use crate::read::grid::layout::Separator;
use crate::scripts::{self, Script};
use crate::text::{
    base_letter, has_digit, has_letter, is_capitalised, share, start_of, word_count,
};

/// The values in a column of tick boxes.
const TICKS: [&str; 12] = [
    "yes", "no", "true", "false", "#n/a", "ok", "ja", "nein", "nej", "oui", "non", "si",
];
/// Signs of phonetic writing that no alphabet has.
const PHONETIC: [char; 9] = ['ˈ', 'ˌ', 'ː', 'ɪ', 'ʊ', 'ʃ', 'ʌ', 'ɒ', 'ɑ'];

/// A cache of looks, so that each text is scored once however many layouts give it.
#[derive(Default)]
pub struct Looks(HashMap<String, Rc<Look>>);

/// What a text looks like.
pub struct Look {
    pub text: String,
    /// The text without brackets, case and accents.
    folded: String,
    pub words: usize,
    /// Whether it is one word, or an article and a word.
    pub is_term: bool,
    pub script: Option<&'static Script>,
    /// The share of its words that are English, found on first use.
    english: OnceLock<f64>,
    /// From 0 for rubbish to 1 for a plain word.
    pub as_answer: f64,
    as_headword: OnceLock<f64>,
    /// From 0 for a number, a mark or a sound to 1 for a translation.
    pub as_meaning: f64,
    /// Whether it is a tick, a mark or a single letter, which names no category.
    pub is_label: bool,
}

impl Looks {
    pub fn of(&mut self, text: &str) -> Rc<Look> {
        let text = start_of(text, CLUE_CHARS);
        if let Some(look) = self.0.get(text) {
            return Rc::clone(look);
        }
        let look = Rc::new(Look::of(text));
        self.0.insert(text.into(), Rc::clone(&look));
        look
    }
}

impl Look {
    fn of(text: &str) -> Self {
        let outside = outside_brackets(text);
        let plain = outside
            .as_deref()
            .filter(|rest| has_letter(rest))
            .unwrap_or(text);
        let folded: String = plain.trim().chars().map(base_letter).collect();
        let words = word_count(text);
        let letters = || folded.chars().filter(|c| c.is_alphabetic());
        let script = letters().next().and_then(scripts::of);
        let is_sound = plain.contains(PHONETIC) || text.starts_with('/') && text.ends_with('/');
        let is_label = is_grammar(plain)
            || is_suffix(text)
            || letters().count() < 2 && script.is_some()
            || TICKS.contains(&&*folded);
        let is_sentence = words > 2 && text.ends_with(['.', '!', '?']);
        let has_digit = has_digit(plain);
        let commas = plain.matches([',', ';']).count();
        let is_odd = |c: char| is_sign(c) && !"-‐/&+%:´`·°".contains(c);

        let label_penalty = if is_capitalised(text) && text.len() > 1 {
            0.2
        } else {
            0.6
        };
        let separator_penalty = if plain.contains(':') { 0.3 } else { 0.7 };
        let digit_penalty = if words > 1 { 0.2 } else { 0.7 };
        // Each fault that applies takes this share off the score as an answer.
        let faults = [
            (1.0, !has_letter(text) || text.len() > 2 * ENTRY_CHARS),
            (0.7, outside.is_none() || text.matches('"').count() % 2 == 1),
            (0.7, plain.contains(is_odd) || plain.contains("//")),
            (0.7, has_tight_comma(plain)),
            (0.7, is_sound),
            (0.6, letters().any(|letter| scripts::of(letter) != script)),
            (0.6, script.is_none()),
            (label_penalty, is_label),
            (separator_penalty, has_plain_separator(plain)),
            (digit_penalty, has_digit),
            (0.18 * commas.min(3) as f64, true),
            (0.1, is_sentence || plain.len() + 4 < text.len()),
            (0.05 * words.saturating_sub(2).min(16) as f64, true),
        ];
        // An enumeration may as well be the words of a category.
        let items: Vec<_> = plain.split(',').collect();
        let is_enumeration = items.len() > 2 && share(&items, |item| word_count(item) <= 2) > 0.9;
        let as_meaning = if !has_letter(text) || is_sound {
            0.0
        } else if is_label {
            if is_article(plain) { 0.1 } else { 0.0 }
        } else if has_digit && words == 1 {
            0.2
        } else if text.contains('\n') {
            1.0 / text.lines().count() as f64
        } else if text.contains('\t') {
            0.2
        } else if Separator::Dash.is_in(plain) {
            0.6
        } else if is_enumeration {
            3.0 / (items.len() + 1) as f64
        } else if is_sentence || outside.is_none() || plain.contains(is_odd) {
            0.8
        } else {
            1.0
        };
        let applying = faults.iter().filter(|(_, applies)| *applies);
        Self {
            text: text.into(),
            words,
            is_term: !after_article(&folded).unwrap_or(&folded).contains(' '),
            script,
            english: OnceLock::new(),
            as_answer: applying.map(|(fault, _)| 1.0 - fault).product(),
            as_headword: OnceLock::new(),
            as_meaning,
            is_label,
            folded,
        }
    }

    /// Scores the text as an answer that has a meaning, so that its marks and synonyms come off.
    pub fn as_headword(&self) -> f64 {
        *self.as_headword.get_or_init(|| {
            let style = Style {
                commas: !has_tight_comma(&self.text),
                slashes: true,
            };
            if !has_plain_separator(&self.text)
                && let Some(marked) = marks::parse(&self.text, true, style)
            {
                self.as_answer.max(0.95 * Self::of(&marked.text).as_answer)
            } else {
                self.as_answer
            }
        })
    }

    pub fn has_accents(&self) -> bool {
        self.text
            .contains(|c: char| c.is_alphabetic() && !c.is_ascii())
    }

    /// Whether it is a form of a word, or a sentence that uses the word.
    pub fn echoes(&self, word: &Self) -> bool {
        let longest = word.folded.split(' ').max_by_key(|part| part.len());
        let longest = longest.unwrap_or_default();
        let stem = start_of(longest, longest.chars().count().saturating_sub(2).max(4));
        stem.len() > 2 && self.folded.contains(stem)
    }

    pub fn english(&self, dictionary: &HashSet<&str>) -> f64 {
        *self.english.get_or_init(|| {
            let small = self.text.to_lowercase();
            let words = small.split(|c: char| !c.is_alphabetic());
            // Many languages share the shortest words.
            share(words.filter(|word| word.len() > 2), |word| {
                dictionary.contains(word)
            })
        })
    }
}

/// Whether a letter directly follows a comma, as programs write it and people do not.
fn has_tight_comma(text: &str) -> bool {
    let mut after_commas = text.split([',', ';']).skip(1);
    after_commas.any(|rest| rest.starts_with(char::is_alphabetic))
}

/// Returns the set of English words. Most glossaries have English on one side.
pub fn english_words() -> Result<&'static HashSet<&'static str>> {
    static WORDS: OnceLock<HashSet<&str>> = OnceLock::new();
    let file = built_in::english_dictionary()?;
    Ok(WORDS.get_or_init(|| file.lines().collect()))
}

// `Looks` makes only one look of each text, so addresses can be compared.
impl PartialEq for Look {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Look {}

impl Hash for Look {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        std::ptr::hash(self, hasher);
    }
}
