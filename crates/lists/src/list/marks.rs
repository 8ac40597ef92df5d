//! Parsing the marks that a vocabulary list writes beside a word: `perro (m)`, `amigo/a`,
//! `der Tisch, -e`.

use std::sync::LazyLock;

use foldhash::HashSet;
use rules::Alphabet;

use crate::text::{base_letter, has_letter, is_capitalised, word_count};

/// Abbreviations for genders, numbers and parts of speech.
const GRAMMAR: &str = "m f n c pl sg mf nm nf mpl fpl nt v vb vt vi adj adv prep conj pron inv irr \
    reg masc fem neut sing plur noun verb adjective adverb м ж ср мн ὁ ἡ τό";

/// Endings that may follow a slash without a hyphen.
const ENDINGS: &str = "a as o os e es s in innen ne le se ve te ère euse rice trice essa esa um ka \
    я ая ое η α ο";

/// Pairs of `old>new`, where the new ending replaces the old one. Any other ending is appended.
const REPLACED: &str = "o>a os>as e>a a>o i>e teur>trice eur>rice eur>euse eux>euse x>se f>ve er>ère \
    tore>trice e>essa us>a us>um y>a ý>á ый>ая ий>ая ой>ая ый>ое ος>η ος>α ος>ο ός>ή ός>ιά ός>ό";

static ARTICLES: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let alphabets = Alphabet::built_in().iter();
    alphabets
        .flat_map(|alphabet| alphabet.field("articles"))
        .collect()
});

/// A word, separated from its marks and variants.
#[derive(Debug, Default, PartialEq)]
pub struct Marked {
    pub text: String,
    /// The marks, each in its brackets.
    pub marks: Vec<String>,
    /// The other whole answers.
    pub variants: Vec<String>,
}

/// Which signs separate the forms or synonyms of a word. It is decided once for a whole list.
#[derive(Clone, Copy, Default)]
pub struct Style {
    pub commas: bool,
    pub slashes: bool,
}

impl Style {
    /// Detects the style from all the words and their meanings. In doubt, texts are kept whole.
    pub fn of<'t>(entries: impl Iterator<Item = (&'t str, &'t str)>) -> Self {
        let mut comma_votes = 0;
        let mut before_slashes = Vec::new();
        for (written, meaning) in entries {
            let Some(word) = outside_brackets(written) else {
                continue;
            };
            comma_votes += comma_vote(&word, meaning);
            if let Some((first, _)) = word.split_once('/')
                && !is_article(first)
            {
                before_slashes.push(first.to_owned());
            }
        }
        // In `ab/holen` and `ab/fahren`, the slash only marks a prefix, and prefixes repeat.
        let slashes = before_slashes.len();
        let distinct: HashSet<_> = before_slashes.iter().collect();
        Self {
            commas: comma_votes >= 2,
            slashes: slashes < 3 || 3 * distinct.len() > 2 * slashes,
        }
    }

    /// Recovers the style from a parsed answer: a sign that is still in it was no separator.
    pub fn from_answer(text: &str) -> Self {
        Self {
            commas: !text.contains([',', ';']),
            slashes: !text.contains('/'),
        }
    }
}

/// Scores how strongly one entry suggests that commas separate synonyms or forms.
fn comma_vote(word: &str, meaning: &str) -> i32 {
    let parts: Vec<_> = word.split([',', ';']).map(str::trim).collect();
    if parts.len() < 2 || meaning.is_empty() || is_tail(parts[1]) {
        return 0;
    }
    if !are_terms(&parts) {
        return -1;
    }
    // A phrase has a capital, and its translation has the comma too.
    let is_mirrored = meaning.contains(',') && !is_form(parts[0], parts[1]);
    let is_even = parts
        .iter()
        .all(|part| word_count(part) == word_count(parts[0]));
    match (is_mirrored, is_capitalised(word)) {
        (false, false) => 2,
        (false, true) => 1,
        (true, false) if is_even => 1,
        (true, _) => -1,
    }
}

/// Separates a word from its marks, or returns `None` if it has none. An entry without a meaning
/// may be a title or a saying, so less of it is taken for a mark.
pub fn parse(written: &str, has_meaning: bool, style: Style) -> Option<Marked> {
    if !written.bytes().any(|byte| b"([{/,; ".contains(&byte)) {
        return None;
    }
    let mut word = Marked {
        text: written.into(),
        ..Marked::default()
    };
    let has_alternatives = has_meaning && style.slashes;
    word.take_pronunciation();
    word.take_brackets(has_meaning);
    if has_alternatives {
        word.take_others(" / ");
    }
    word.take_tail(has_meaning);
    if has_meaning && style.commas {
        word.take_others(";");
        word.take_others(",");
    }
    word.take_slashes(has_alternatives);
    if word.text == written || !has_letter(&word.text) {
        return None;
    }
    Some(word)
}

impl Marked {
    /// Takes the pronunciation off `island /ˈaɪlənd/`.
    fn take_pronunciation(&mut self) {
        if self.text.ends_with('/')
            && let Some(at) = self.text.find(" /")
        {
            self.marks.push(self.text[at + 1..].into());
            self.text.truncate(at);
        }
    }

    /// Takes the brackets off `perro (m)`, `(to) run`, `ami(e)` and `rêver (de [qch])`.
    fn take_brackets(&mut self, has_meaning: bool) {
        let mut from = 0;
        while let Some((open, close)) = brackets(&self.text, from) {
            let before = &self.text[..open];
            let mark = &self.text[open..=close];
            let inside = &self.text[open + 1..close];
            let after = &self.text[close + 1..];
            let is_round = mark.starts_with('(');
            let is_ending = is_round
                && before.ends_with(char::is_alphabetic)
                && !["m", "f", "pl"].contains(&inside)
                && inside.chars().count() <= 5
                && inside
                    .trim_start_matches('-')
                    .chars()
                    .all(char::is_lowercase);
            if !has_letter(inside) || is_round && !(has_meaning || is_ending || is_grammar(inside))
            {
                from = close + 1;
                continue;
            }
            if is_ending {
                self.variants.push(with_ending(before, inside) + after);
            } else if is_round && before.is_empty() {
                self.variants.push(format!("{inside}{after}"));
            } else if is_article(inside) {
                self.variants.push(format!("{inside} {}", before.trim()));
            }
            self.marks.push(mark.into());
            let rest = [before, after]
                .concat()
                .replace("  ", " ")
                .replace(" ,", ",");
            self.text = rest.trim().into();
            from = 0;
        }
    }

    /// Takes a trailing ending or gender off `der Tisch, -e` and `chien n.m.`.
    fn take_tail(&mut self, has_meaning: bool) {
        let after_comma = (self.text.split_once(','))
            .filter(|(_, tail)| is_tail(tail.split(',').next().unwrap_or_default().trim()));
        let last_word = self.text.rsplit_once(' ').filter(|&(_, last)| {
            let is_gender = ["m", "f", "n", "nm", "nf", "pl"].contains(&last);
            let is_short =
                last.ends_with('.') && is_grammar(last) && !is_article(last.trim_end_matches('.'));
            has_meaning && (is_gender || is_short || is_suffix(last) && has_letter(last))
        });
        if let Some((head, tail)) = after_comma.or(last_word) {
            let tail = tail.trim();
            self.marks.insert(0, format!("({tail})"));
            if is_suffix(tail) {
                self.variants.extend(replace_ending(head, tail));
            }
            self.text = head.trim().into();
        }
    }

    /// Takes off what follows a separator. The synonyms in `begin, start` become variants, and the
    /// forms in `sing, sang, sung` a mark.
    fn take_others(&mut self, separator: &str) {
        let parts: Vec<_> = self.text.split(separator).map(str::trim).collect();
        let is_slash = separator.contains('/');
        let are_others = is_slash && parts.iter().all(|part| is_word(part) && !is_ending(part))
            || are_terms(&parts);
        if parts.len() < 2 || !are_others {
            return;
        }
        let initial = |part: &str| part.rsplit(' ').next().and_then(|word| word.chars().next());
        let are_forms = match parts[..] {
            [word, form] => !is_slash && is_form(word, form),
            [word, _, participle] => initial(word) == initial(participle),
            _ => false,
        };
        if are_forms {
            self.marks.push(format!("({})", parts[1..].join(", ")));
        } else {
            for &part in &parts[1..] {
                let marked = parse(part, true, Style::default());
                self.variants
                    .push(marked.map_or(part.into(), |word| word.text));
            }
        }
        self.text = parts[0].into();
    }

    /// Expands `amigo/a`, `el/la estudiante`, `sofa/couch` and `to be hungry/thirsty` into
    /// variants. Without `has_alternatives`, a slash only counts before an ending.
    fn take_slashes(&mut self, has_alternatives: bool) {
        if !self.text.contains('/') {
            return;
        }
        let sides: Vec<_> = self.text.split('/').map(str::trim).collect();
        let text = sides.join("/");
        let words: Vec<_> = text.split(' ').collect();
        // Each side of `el niño/la niña` or `to go/to leave` is a whole answer.
        let is_whole = |side: &&str| {
            let first = side.split_once(' ');
            is_word(side) && first.is_some_and(|(first, _)| is_article(first) || first == words[0])
        };
        let mut forms = if has_alternatives && sides.iter().all(is_whole) {
            sides.into_iter().map(String::from).collect()
        } else {
            self.expand_words(&words, has_alternatives)
        };
        if forms.len() > 1 {
            self.text = forms.remove(0);
            self.variants.extend(forms);
        }
    }

    /// Returns the forms of a phrase. Form `n` has choice `n` of each word, or else its last
    /// choice.
    fn expand_words(&mut self, words: &[&str], has_alternatives: bool) -> Vec<String> {
        let mut choices = Vec::new();
        for (at, &word) in words.iter().enumerate() {
            let parts: Vec<_> = word.split('/').collect();
            let stem = parts[0];
            let endings = &parts[1..];
            let is_inflected = stem.chars().count() > 2
                && !is_article(stem)
                && endings.iter().all(|ending| is_ending(ending));
            // Before the last word, `hello/good morning` cannot be told from `make/do homework`.
            let are_alternatives = parts.iter().all(|part| is_article(part))
                || at + 1 == words.len() && parts.iter().all(|part| is_word(part));
            if is_inflected {
                let mut inflections = vec![stem.to_owned()];
                for ending in endings {
                    self.marks
                        .push(format!("(-{})", ending.trim_start_matches('-')));
                    inflections.push(with_ending(stem, ending));
                }
                choices.push(inflections);
            } else if has_alternatives && are_alternatives {
                choices.push(parts.into_iter().map(String::from).collect());
            } else {
                choices.push(vec![word.to_owned()]);
            }
        }
        let form = |n: usize| {
            let chosen: Vec<_> = choices
                .iter()
                .map(|word| &*word[n.min(word.len() - 1)])
                .collect();
            chosen.join(" ")
        };
        let count = choices.iter().map(Vec::len).max().unwrap_or_default();
        (0..count).map(form).collect()
    }
}

/// Finds the first opening bracket at or after `from`, and the bracket that closes it.
fn brackets(text: &str, from: usize) -> Option<(usize, usize)> {
    let open = from + text[from..].find(['(', '[', '{'])?;
    let mut depth = 0;
    for (at, character) in text[open..].char_indices() {
        match character {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return Some((open, open + at));
        }
    }
    None
}

/// Removes all that is in brackets, or returns `None` if the brackets are not in pairs.
pub fn outside_brackets(text: &str) -> Option<String> {
    let mut rest = text.to_owned();
    while let Some((open, close)) = brackets(&rest, 0) {
        rest.replace_range(open..=close, "");
    }
    if rest.contains(['(', '[', '{', ')', ']', '}']) {
        return None;
    }
    Some(rest)
}

/// Whether a text is one to three words, and starts with a letter.
pub fn is_term(text: &str) -> bool {
    (1..=3).contains(&word_count(text)) && text.starts_with(char::is_alphabetic)
}

/// Whether all the parts are terms, and none ends like a sentence.
fn are_terms(parts: &[&str]) -> bool {
    parts
        .iter()
        .all(|part| is_term(part) && !part.ends_with(['.', '!', '?']))
}

/// Whether one side of a slash is an ordinary word, unlike those of `AC/DC` and `km/h`.
fn is_word(text: &str) -> bool {
    text.chars().count() > 1
        && !text.contains(['<', '>', ':', '='])
        && text.chars().any(|c| c.is_alphabetic() && !c.is_uppercase())
}

/// Whether a text after a comma is an ending or a gender.
fn is_tail(text: &str) -> bool {
    is_suffix(text) || is_grammar(text) && !is_capitalised(text)
}

/// Whether one text may be the other's plural or past: `der Mann`, `die Männer`.
fn is_form(head: &str, form: &str) -> bool {
    let [word, other] = [head, form].map(|text| text.rsplit(' ').next().unwrap_or_default());
    let same =
        (word.chars().zip(other.chars())).take_while(|&(a, b)| base_letter(a) == base_letter(b));
    word_count(head).max(word_count(form)) <= 2
        && same.count() >= 2
        && !word.eq_ignore_ascii_case(other)
}

/// Whether a word is an article in any built-in language.
pub fn is_article(word: &str) -> bool {
    word.len() <= 5 && ARTICLES.contains(word.to_lowercase().as_str())
}

/// Returns the rest of a text whose first word is an article.
pub fn after_article(text: &str) -> Option<&str> {
    let (first, rest) = text.split_once(' ')?;
    is_article(first).then_some(rest)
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

fn is_ending(text: &str) -> bool {
    is_suffix(text) || ENDINGS.split_whitespace().any(|known| known == text)
}

/// Replaces a word's ending, as for `amigo, -a`, or returns `None` if [`REPLACED`] has no such
/// pair.
fn replace_ending(word: &str, ending: &str) -> Option<String> {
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
fn with_ending(word: &str, ending: &str) -> String {
    let ending = ending.trim_start_matches('-');
    // The French e of `ami(e)` is appended, although the Italian one replaces an i.
    if ending != "e"
        && let Some(replaced) = replace_ending(word, ending)
    {
        return replaced;
    }
    [word, ending].concat()
}
