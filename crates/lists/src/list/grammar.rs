//! The grammar that vocabulary lists abbreviate: articles, genders and endings.

use std::sync::LazyLock;

use foldhash::HashSet;
use rules::Alphabet;
use serde::{Deserialize, Serialize};

use crate::text::{base_letter, has_letter, word_count};

/// Abbreviations for genders, numbers and parts of speech.
const GRAMMAR: &str = "m f n c pl sg mf nm nf mpl fpl nt v vb vt vi adj adv prep conj pron inv irr \
    s sm sf agg avv sust subst rz cz przym reg masc fem neut sing plur noun verb adjective adverb м ж ср мн ὁ ἡ τό";

/// Endings that may follow a slash without a hyphen.
const ENDINGS: &str = "a as o os e es s in innen ne le se ve te ère euse rice trice ive \
    ienne ière essa esa ana um ka я ая ое η α ο";

/// Pairs of `old>new`, where the new ending replaces the old one. Any other ending is appended.
const REPLACED: &str = "o>a os>as e>a a>o i>e teur>trice eur>rice eur>euse eux>euse x>se f>ve \
    if>ive ien>ienne ier>ière és>esa án>ana er>ère \
    tore>trice e>essa us>a us>um y>a ý>á ый>ая ий>ая ой>ая ый>ое ος>η ος>α ος>ο ός>ή ός>ιά ός>ό";

static ARTICLES: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let alphabets = Alphabet::built_in().iter();
    alphabets
        .flat_map(|alphabet| alphabet.field("articles"))
        .collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Gender {
    Masculine,
    Feminine,
    Neuter,
}

/// Reads the genders in a mark such as `m`, `n.f.`, `f pl` or `m/n`.
pub fn genders(mark: &str) -> Vec<Gender> {
    let mark = mark.to_lowercase();
    let of_choice = |choice: &str| {
        let has = |names: &[&str]| choice.split([' ', '.']).any(|word| names.contains(&word));
        // Beside another gender, `n` stands for noun.
        if has(&["m", "nm", "mpl", "masc", "м"]) {
            Some(Gender::Masculine)
        } else if has(&["f", "nf", "fpl", "fem", "ж"]) {
            Some(Gender::Feminine)
        } else {
            has(&["n", "nt", "neut", "ср"]).then_some(Gender::Neuter)
        }
    };
    mark.split(['/', ',']).filter_map(of_choice).collect()
}

/// Whether one text may be the other's plural or past: `der Mann`, `die Männer`.
pub fn is_form(head: &str, form: &str) -> bool {
    let [word, other] = [head, form].map(|text| text.rsplit(' ').next().unwrap_or_default());
    let same =
        (word.chars().zip(other.chars())).take_while(|&(a, b)| base_letter(a) == base_letter(b));
    word_count(head).max(word_count(form)) <= 2
        && same.count() >= word.chars().count().min(3)
        && !word.eq_ignore_ascii_case(other)
}

/// Whether a word is an article in any built-in language.
pub fn is_article(word: &str) -> bool {
    word.len() <= 5 && ARTICLES.contains(word.to_lowercase().as_str())
}

/// Splits a text into its article and the rest. Any language's will do, since a short list seldom
/// shows which it is in.
pub fn split_article(text: &str) -> Option<(&str, &str)> {
    let (at, gap) = text.match_indices([' ', '\'', '’']).next()?;
    let (article, rest) = text.split_at(at + gap.len());
    let article = article.trim_end();
    is_article(&article.replace('’', "'")).then_some((article, rest))
}

/// Whether a text is only abbreviations of grammar, and articles.
pub fn is_grammar(text: &str) -> bool {
    let mut words = text
        .split([' ', '.', '/', ','])
        .filter(|word| !word.is_empty());
    let is_known =
        |word: &str| GRAMMAR.split_whitespace().any(|known| known == word) || is_article(word);
    has_letter(text) && words.all(|word| word.len() < 10 && is_known(&word.to_lowercase()))
}

/// Whether a text is written as a suffix, such as `-en` or `¨e`.
pub fn is_suffix(text: &str) -> bool {
    text.starts_with(['-', '–', '¨', '~', '⸚']) && !text.contains(' ')
}

pub fn is_ending(text: &str) -> bool {
    is_suffix(text) || ENDINGS.split_whitespace().any(|known| known == text)
}

/// Replaces a word's ending, as for `amigo, -a`, or returns `None` if [`REPLACED`] has no such
/// pair.
pub fn replace_ending(word: &str, ending: &str) -> Option<String> {
    let ending = ending.trim_start_matches('-');
    for pair in REPLACED.split_whitespace() {
        let (old, new) = pair.split_once('>')?;
        if new == ending
            && let Some(stem) = word.strip_suffix(old)
        {
            return Some([stem, ending].concat());
        }
    }
    None
}

/// Gives a word another ending, by replacing its own or by appending.
pub fn with_ending(word: &str, ending: &str) -> String {
    let ending = ending.trim_start_matches('-');
    // The French e of `ami(e)` is appended, although the Italian one replaces an i.
    if ending != "e"
        && let Some(replaced) = replace_ending(word, ending)
    {
        return replaced;
    }
    [word, ending].concat()
}
